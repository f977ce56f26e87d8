// Parcels and mirrors: taking, carrying, dropping, and sending back.
#include "portals.h"

enum {
    HELD_AHEAD = 88,
    HELD_BELOW = 32,
    MOST_LIFT = 20,
    CRUSHING_SPEED = 300,
    PARTING_SPEED = 120
};
#define WIDEST_GRASP (RP_UNIT_ONE / 10 * 7) // the cosine of the angle from the view

rp_actor portals_held_parcel(const rp_world *world) {
    RP_EACH (actor, world, portals_parcel) {
        if (RP_GET(world, portals_parcel, actor)->held) {
            return actor;
        }
    }
    return RP_NO_ACTOR;
}

// The one nearest to the middle of the view, with no wall in the way.
rp_actor portals_parcel_in_reach(const rp_world *world, rp_actor player) {
    rp_space view = rp_transform_space(RP_GET(world, rp_transform, player));
    rp_actor found = RP_NO_ACTOR;
    rp_unit best = WIDEST_GRASP;
    RP_EACH (actor, world, portals_parcel) {
        rp_ray ray = rp_segment(view.origin, rp_position_3d(world, actor));
        rp_unit facing = rp_dir_dot(ray.way, view.axes.forward);
        portals_impact impact;
        if (ray.length <= RP_TUNING(world, portals_tuning)->arm && facing > best &&
            !portals_cast(world, ray, 0, &impact)) {
            found = actor;
            best = facing;
        }
    }
    return found;
}

// What is dropped keeps the player's speed, so it can be thrown.
void portals_take_or_drop(rp_world *world, rp_actor player) {
    rp_actor held = portals_held_parcel(world);
    rp_actor actor = held != RP_NO_ACTOR ? held : portals_parcel_in_reach(world, player);
    rp_vec3 at = rp_position_3d(world, player);
    if (actor == RP_NO_ACTOR) {
        return;
    }
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    bool beyond_a_portal = !rp_vec3_shorter_than(rp_vec3_sub(rp_position_3d(world, actor), at),
                                                 RP_FIXED(HELD_AHEAD + HELD_BELOW));
    RP_GET(world, portals_parcel, actor)->held = held == RP_NO_ACTOR;
    mover->velocity = beyond_a_portal ? RP_VEC3(0) : RP_GET(world, portals_mover, player)->velocity;
    mover->grounded = false;
    rp_sound_3d(world, held == RP_NO_ACTOR ? "take" : "drop", at);
}

// It is pushed out afresh from the eye in each tick. So it slides along walls and goes through
// portals as the player would, and nothing can come between the two.
static void carry(rp_world *world, rp_actor actor) {
    const rp_transform *eye = RP_GET(world, rp_transform, rp_find(world, "player"));
    rp_angle lift =
        (rp_angle)rp_clamp((int32_t)eye->pitch, 0, (int32_t)rp_degrees(RP_FIXED(MOST_LIFT)));
    *RP_GET(world, rp_transform, actor) =
        (rp_transform){eye->position, eye->rotation, .scale = RP_ONE};
    RP_GET(world, portals_mover, actor)->met = 0;
    portals_sweep(world, actor, RP_VEC3(0, 0, -RP_FIXED(HELD_BELOW)));
    portals_sweep(
        world, actor,
        RP_VEC3(RP_FIXED(HELD_AHEAD), 0, rp_mul_unit(RP_FIXED(HELD_AHEAD), rp_sin(lift))));
}

static void send_back(rp_world *world, rp_actor actor) {
    portals_parcel *parcel = RP_GET(world, portals_parcel, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_sound_3d(world, "returned", transform->position);
    rp_effect_3d(world, "returned", transform->position, 0);
    rp_effect_3d(world, "returned", parcel->home, 0);
    *transform = (rp_transform){parcel->home, parcel->home_rotation, .scale = RP_ONE};
    RP_GET(world, portals_mover, actor)->velocity = RP_VEC3(0);
    parcel->held = false;
}

static void crush_turrets(rp_world *world, rp_actor actor) {
    rp_solid own =
        rp_sphere(rp_position_3d(world, actor), RP_GET(world, portals_mover, actor)->radius);
    RP_EACH (turret, world, portals_turret) {
        rp_solid under = rp_volume_solid(world, turret);
        if (rp_solids_overlap(&own, &under)) {
            rp_send(world, turret,
                    (rp_message){RP_MESSAGE_DAMAGE, actor,
                                 .damage = {RP_GET(world, rp_health, turret)->most, actor}});
        }
    }
}

// On the ground it slows, rights itself, and slides off any other that it overlaps.
static void rest(rp_world *world, rp_actor actor) {
    portals_mover *mover = RP_GET(world, portals_mover, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec2 *velocity = &mover->velocity.xy;
    *velocity = rp_vec2_sub(
        *velocity, rp_vec2_limit(*velocity, rp_per_tick(RP_TUNING(world, portals_tuning)->grip)));
    transform->pitch = (rp_angle)((int32_t)transform->pitch / 2);
    transform->roll = (rp_angle)((int32_t)transform->roll / 2);
    RP_EACH (other, world, portals_parcel) {
        rp_vec3 away = rp_vec3_sub(transform->position, rp_position_3d(world, other));
        if (other != actor && RP_GET(world, portals_mover, other)->grounded &&
            rp_vec3_shorter_than(away, 2 * mover->radius)) {
            rp_dir way = rp_direction_of(away.x + (other < actor ? 1 : -1), away.y, 0);
            *velocity = rp_dir_times(way, RP_FIXED(PARTING_SPEED)).xy;
        }
    }
}

static void update_parcel(rp_world *world, rp_actor actor) {
    const portals_mover *mover = RP_GET(world, portals_mover, actor);
    if (RP_GET(world, portals_parcel, actor)->held) {
        carry(world, actor);
    } else if (mover->grounded) {
        rest(world, actor);
    } else if (!rp_vec3_shorter_than(mover->velocity, RP_FIXED(CRUSHING_SPEED))) {
        crush_turrets(world, actor);
    }
    if ((mover->met & (1U << portals_material_sludge | 1U << portals_material_curtain)) != 0) {
        send_back(world, actor);
    }
}

static void mark_parcel_home(rp_world *world, rp_actor actor) {
    portals_parcel *parcel = RP_GET(world, portals_parcel, actor);
    parcel->home = rp_position_3d(world, actor);
    parcel->home_rotation = RP_GET(world, rp_transform, actor)->rotation;
}

const rp_component portals_parcel_component = {
    .name = "parcel",
    RP_DESCRIBES(portals_parcel, PORTALS_PARCEL_FIELDS),
    .required = RP_LIST("mover"),
    .start = mark_parcel_home,
    .update = update_parcel,
};
