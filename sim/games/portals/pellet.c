// Pellets, and what fires, charges and catches them.
#include "portals.h"

enum { MUZZLE = 40 };

static void launch(rp_world *world, rp_actor actor) {
    portals_launcher *launcher = RP_GET(world, portals_launcher, actor);
    if (--launcher->wait > 0) {
        return;
    }
    rp_space space = rp_transform_space(RP_GET(world, rp_transform, actor));
    rp_vec3 muzzle = rp_vec3_moved(space.origin, space.axes.forward, RP_FIXED(MUZZLE));
    rp_actor pellet = rp_spawn_3d(world, "pellet", muzzle);
    portals_mover *mover = RP_FIND(world, portals_mover, pellet);
    launcher->wait = launcher->period;
    if (mover != NULL) {
        mover->velocity = rp_dir_times(space.axes.forward, launcher->speed);
        rp_sound_3d(world, "launch", muzzle);
    }
}

static void fizzle(rp_world *world, rp_actor actor) {
    rp_sound_3d(world, "fizzle", rp_position_3d(world, actor));
    rp_effect_3d(world, "fizzle", rp_position_3d(world, actor), 0);
    rp_destroy(world, actor);
}

static void fly(rp_world *world, rp_actor actor) {
    if ((RP_GET(world, portals_mover, actor)->met & ~(1U << portals_material_curtain)) != 0) {
        fizzle(world, actor);
    }
}

static void charge(rp_world *world, rp_actor actor) {
    portals_pellet *pellet = RP_GET(world, portals_pellet, actor);
    if (!pellet->green) {
        pellet->green = true;
        RP_GET(world, portals_mover, actor)->passes |= 1U << portals_material_glass;
        rp_sound_3d(world, "charge", rp_position_3d(world, actor));
        rp_effect_3d(world, "charge", rp_position_3d(world, actor), 0);
    }
}

static void touch(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_CONTACT) {
        return;
    }
    portals_catcher *catcher = RP_FIND(world, portals_catcher, message->from);
    const rp_health *health = RP_FIND(world, rp_health, message->from);
    if (catcher != NULL && !catcher->full) {
        catcher->full = true;
        rp_sound_3d(world, "caught", rp_position_3d(world, message->from));
        rp_effect_3d(world, "charge", rp_position_3d(world, actor), 0);
        portals_unlock(world, catcher->opens);
        rp_destroy(world, actor);
    } else if (health != NULL) {
        int32_t harm =
            portals_by_skill(world, RP_TUNING(world, portals_tuning)->harm, health->most);
        rp_send(world, message->from,
                (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {harm, actor}});
        fizzle(world, actor);
    } else if (catcher == NULL) {
        charge(world, actor);
    }
}

const rp_component portals_launcher_component = {
    .name = "launcher",
    RP_DESCRIBES(portals_launcher, PORTALS_LAUNCHER_FIELDS),
    .update = launch,
};

const rp_component portals_pellet_component = {
    .name = "pellet",
    RP_DESCRIBES(portals_pellet, PORTALS_PELLET_FIELDS),
    .required = RP_LIST("mover"),
    .update = fly,
    .receive = touch,
};

const rp_component portals_catcher_component = {
    .name = "catcher",
    RP_DESCRIBES(portals_catcher, PORTALS_CATCHER_FIELDS),
};
