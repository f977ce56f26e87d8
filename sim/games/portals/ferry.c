// Platforms that go to and fro while they have power, and flights of stairs that rise once.
#include "portals.h"

// The shift is small, and each rider's own move comes next and pushes it clear of any wall.
static void shift_riders(rp_world *world, const rp_solid *deck, rp_vec3 shift) {
    RP_EACH (actor, world, portals_mover) {
        const portals_mover *mover = RP_GET(world, portals_mover, actor);
        rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
        rp_ray down = {*at, rp_dir_opposite(RP_UPWARD), mover->legs + RP_ONE};
        rp_hit hit;
        if (mover->grounded && rp_cast_solid(&down, deck, &hit)) {
            at->xy = rp_vec2_add(at->xy, shift.xy);
        }
    }
}

static void advance(rp_world *world, rp_actor actor) {
    portals_ferry *ferry = RP_GET(world, portals_ferry, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    rp_solid deck = rp_volume_solid(world, actor);
    rp_fixed length = rp_vec3_length(ferry->travel);
    rp_fixed step = rp_per_tick(ferry->speed);
    ferry->along = rp_clamp(ferry->along + (ferry->returning ? -step : step), 0, length);
    rp_vec3 next = rp_vec3_moved(ferry->home, rp_vec3_direction(ferry->travel), ferry->along);
    shift_riders(world, &deck, rp_vec3_sub(next, *at));
    *at = next;
    if (ferry->along == (ferry->returning ? 0 : length)) {
        ferry->returning = !ferry->returning;
        ferry->wait = ferry->rest_ticks;
        rp_sound_3d(world, ferry->stays ? "stairs" : "docked", *at);
        if (ferry->stays) {
            rp_effect_3d(world, "stairs", *at, 0);
            portals_unlock(world, ferry->opens);
        }
    }
}

static void update(rp_world *world, rp_actor actor) {
    portals_ferry *ferry = RP_GET(world, portals_ferry, actor);
    if ((ferry->stays && ferry->returning) || !portals_has_power(world, actor)) {
        return;
    }
    if (ferry->wait > 0) {
        ferry->wait--;
    } else {
        advance(world, actor);
    }
}

static void mark_home(rp_world *world, rp_actor actor) {
    RP_GET(world, portals_ferry, actor)->home = rp_position_3d(world, actor);
}

const rp_component portals_ferry_component = {
    .name = "ferry",
    RP_DESCRIBES(portals_ferry, PORTALS_FERRY_FIELDS),
    .required = RP_LIST("volume"),
    .start = mark_home,
    .update = update,
};
