// Scales and sunflowers, and the doors and ferries that they work.
#include "portals.h"

enum { PAN_RADIUS = 70, PAN_HEIGHT = 16, BEAT_TICKS = 30 };

void portals_press(rp_world *world, rp_actor actor) {
    portals_switch *own = RP_GET(world, portals_switch, actor);
    own->left =
        portals_by_skill(world, RP_TUNING(world, portals_tuning)->patience, own->linger) + 1;
}

bool portals_has_power(const rp_world *world, rp_actor machine) {
    bool wired = false;
    bool on = false;
    RP_EACH (actor, world, portals_switch) {
        const portals_switch *own = RP_GET(world, portals_switch, actor);
        wired = wired || own->opens == machine;
        on = on || (own->opens == machine && own->on);
    }
    RP_EACH (actor, world, portals_catcher) {
        const portals_catcher *own = RP_GET(world, portals_catcher, actor);
        wired = wired || own->opens == machine;
        on = on || (own->opens == machine && own->full);
    }
    return on || !wired;
}

static bool bears_weight(const rp_world *world, rp_vec3 pan) {
    bool found = false;
    RP_EACH (actor, world, portals_mover) {
        const portals_mover *mover = RP_GET(world, portals_mover, actor);
        rp_vec3 way = rp_vec3_sub(rp_position_3d(world, actor), pan);
        found = found || (mover->grounded && rp_abs(way.z - mover->legs) < RP_FIXED(PAN_HEIGHT) &&
                          rp_vec2_shorter_than(way.xy, RP_FIXED(PAN_RADIUS)));
    }
    return found;
}

static void update_switch(rp_world *world, rp_actor actor) {
    portals_switch *own = RP_GET(world, portals_switch, actor);
    rp_vec3 at = rp_position_3d(world, actor);
    if (own->sense == portals_sense_weight && bears_weight(world, at)) {
        portals_press(world, actor);
    }
    bool on = own->left > 0 || (own->latches && own->on);
    bool running_down =
        own->left > 0 &&
        own->left <=
            portals_by_skill(world, RP_TUNING(world, portals_tuning)->patience, own->linger);
    if (on != (own->on != 0)) {
        rp_sound_3d(world, on ? "switch_on" : "switch_off", at);
    } else if (running_down && own->left % BEAT_TICKS == 0) {
        rp_sound_3d(world, "timer", at);
    }
    own->on = on;
    own->left = rp_max(own->left - 1, 0);
    if (on && !own->holding) {
        own->holding = portals_unlock(world, own->opens);
    } else if (!on && own->holding) {
        own->holding = !portals_lock(world, own->opens);
    }
}

const rp_component portals_switch_component = {
    .name = "switch",
    RP_DESCRIBES(portals_switch, PORTALS_SWITCH_FIELDS),
    .update = update_switch,
};
