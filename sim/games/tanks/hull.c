// Standing on the ground, and driving over it.
#include "mission.h"

#define EDGE_MARGIN RP_FIXED(24)
#define LEAST_SPAN RP_FIXED(8)
#define LOUD_BUMP RP_FIXED(90)

// The rise along an actor's length and across its width, by the ground under each end and side.
static void lean(rp_world *world, rp_actor actor) {
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    const rp_volume *volume = RP_FIND(world, rp_volume, actor);
    rp_fixed length = rp_max(volume != NULL ? volume->size.x : 0, LEAST_SPAN);
    rp_fixed width = rp_max(volume != NULL ? volume->size.y : 0, LEAST_SPAN);
    rp_vec2 at = transform->position.xy;
    rp_vec2 nose = rp_vec2_polar(transform->rotation, length / 2);
    rp_vec2 side = {-rp_mul_div(nose.y, width, length), rp_mul_div(nose.x, width, length)};
    rp_fixed front = tanks_ground(world, rp_vec2_add(at, nose));
    rp_fixed back = tanks_ground(world, rp_vec2_sub(at, nose));
    rp_fixed left = tanks_ground(world, rp_vec2_add(at, side));
    rp_fixed right = tanks_ground(world, rp_vec2_sub(at, side));
    transform->position.z =
        rp_max((front + back) / 2, (left + right) / 2) + tanks_height_aloft(world, actor);
    transform->pitch = rp_atan2(front - back, length);
    transform->roll = rp_atan2(rp_mul_unit(left - right, rp_cos(transform->pitch)), width);
}

void tanks_set_down(rp_world *world, rp_actor actor) {
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    at->z = tanks_ground(world, at->xy) + tanks_height_aloft(world, actor);
    if (RP_GET(world, tanks_footing, actor)->leans) {
        lean(world, actor);
    }
}

static void stand(rp_world *world, rp_actor actor) {
    rp_fixed above = rp_position_3d(world, actor).z;
    tanks_set_down(world, actor);
    RP_GET(world, rp_transform, actor)->position.z += above;
}

const rp_component tanks_footing_component = {
    .name = "footing",
    RP_DESCRIBES(tanks_footing, TANKS_FOOTING),
    .start = stand,
};

rp_vec2 tanks_velocity(const rp_world *world, rp_actor actor) {
    const tanks_hull *hull = RP_FIND(world, tanks_hull, actor);
    return hull != NULL && hull->speed != 0
               ? rp_vec2_polar(RP_GET(world, rp_transform, actor)->rotation, hull->speed)
               : (rp_vec2){0, 0};
}

static rp_vec2 within_edges(const rp_terrain *terrain, rp_vec2 at) {
    rp_fixed low = terrain->start + EDGE_MARGIN;
    rp_fixed high = rp_terrain_end(terrain) - EDGE_MARGIN;
    return (rp_vec2){rp_clamp(at.x, low, high), rp_clamp(at.y, low, high)};
}

static bool is_uphill_cliff(const rp_world *world, rp_vec2 from, rp_vec2 to) {
    return tanks_ground(world, to) > tanks_ground(world, from) &&
           tanks_is_cliff(rp_world_terrain(world), RP_TUNING(world, tanks_tuning), to);
}

// What a cliff stops along one axis may still go along the other.
static bool slide(rp_world *world, rp_actor actor, rp_vec2 by) {
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    const rp_vec2 tries[] = {by, {by.x, 0}, {0, by.y}};
    for (int i = 0; i < 3; i++) {
        rp_vec2 wanted = rp_vec2_add(*at, tries[i]);
        rp_vec2 to = within_edges(rp_world_terrain(world), wanted);
        if (!is_uphill_cliff(world, *at, to)) {
            *at = to;
            return i == 0 && to.x == wanted.x && to.y == wanted.y;
        }
    }
    return false;
}

static rp_fixed wanted_speed(const rp_world *world, rp_actor actor) {
    const tanks_tuning *tuning = RP_TUNING(world, tanks_tuning);
    const tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_fixed speed = rp_mul(hull->top_speed, hull->throttle);
    if (RP_HAS(world, tanks_crew, actor)) {
        speed = tanks_by_skill(world, tuning->foe_pace, speed);
    }
    speed = speed < 0 ? rp_mul(speed, tuning->reverse) : speed;
    if (transform->position.z < RP_STATE(world, tanks_state)->water) {
        speed = rp_mul(speed, tuning->wading);
    }
    return speed - rp_mul_unit(rp_mul(rp_abs(speed), tuning->climbing), rp_sin(transform->pitch));
}

static void drive(rp_world *world, rp_actor actor) {
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    if ((hull->throttle | hull->steering | hull->speed) == 0) {
        return;
    }
    rp_fixed degrees = rp_per_tick(rp_mul(hull->turning, hull->steering));
    RP_GET(world, rp_transform, actor)->rotation += rp_degrees(degrees);
    if (!slide(world, actor, rp_vec2_per_tick(tanks_velocity(world, actor)))) {
        hull->blocked_at = rp_now(world);
    }
    lean(world, actor);
    hull->tracks[0] += rp_per_tick(hull->speed) - degrees / 2;
    hull->tracks[1] += rp_per_tick(hull->speed) + degrees / 2;
    rp_fixed most = rp_per_tick(hull->acceleration);
    hull->speed += rp_clamp(wanted_speed(world, actor) - hull->speed, -most, most);
}

static rp_fixed speed_along(const rp_world *world, rp_actor actor, rp_dir way) {
    rp_vec2 velocity = tanks_velocity(world, actor);
    return rp_vec3_along(RP_VEC3(velocity.x, velocity.y, 0), way);
}

// Of two tanks, the one that presses harder gives way. Otherwise it would shove the other into
// walls. One that comes down on another always slides off.
static bool is_pressed_by(const rp_world *world, rp_actor actor, rp_actor other, rp_dir away) {
    const tanks_hull *theirs = RP_FIND(world, tanks_hull, other);
    if (theirs == NULL || RP_HAS(world, tanks_parachute, actor) ||
        (RP_GET(world, rp_volume, other)->hits & RP_GET(world, rp_volume, actor)->layers) == 0) {
        return false;
    }
    if (RP_HAS(world, tanks_parachute, other)) {
        return speed_along(world, actor, away) >= 0;
    }
    return speed_along(world, other, away) + rp_abs(theirs->steering) >
           rp_abs(RP_GET(world, tanks_hull, actor)->steering) - speed_along(world, actor, away) +
               RP_ONE / 16;
}

static void bump(rp_world *world, rp_actor actor, rp_dir away) {
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    rp_fixed closing = -speed_along(world, actor, away);
    if (closing <= rp_abs(hull->speed) * 3 / 4) {
        return;
    }
    if (closing > LOUD_BUMP) {
        rp_sound_3d(world, "bump", rp_position_3d(world, actor));
    }
    hull->speed /= 2;
    hull->blocked_at = rp_now(world);
}

// A tank stays on the ground, so it is pushed out level, by as much as clears the same plane.
static void give_way(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_CONTACT || !RP_HAS(world, rp_volume, message->from) ||
        RP_HAS(world, tanks_tree, message->from)) {
        return;
    }
    rp_solid own = rp_volume_solid(world, actor);
    rp_solid other = rp_volume_solid(world, message->from);
    rp_push push;
    if (!rp_solids_push(&own, &other, &push)) {
        return;
    }
    rp_vec3 from_other = rp_vec3_sub(own.centre, other.centre);
    rp_dir level = rp_abs(push.way.z) < RP_UNIT_ONE / 8 * 7
                       ? rp_direction_of(push.way.x, push.way.y, 0)
                       : rp_direction_of(from_other.x, from_other.y, 0);
    if (is_pressed_by(world, actor, message->from, level)) {
        return;
    }
    rp_unit share = rp_max(rp_dir_dot(level, push.way), RP_UNIT_ONE / 2);
    slide(world, actor, rp_dir_times(level, rp_mul_div(push.depth, RP_UNIT_ONE, share)).xy);
    lean(world, actor);
    bump(world, actor, level);
}

const rp_component tanks_hull_component = {
    .name = "hull",
    RP_DESCRIBES(tanks_hull, TANKS_HULL),
    .required = RP_LIST("footing", "volume"),
    .update = drive,
    .receive = give_way,
};
