// Where a foe's tank goes.
#include "route.h"

enum { REVERSING_TICKS = 35, DETOUR_TICKS = 45, RETHINK_TICKS = 120, LEAST_RETHINK_TICKS = 12 };
enum { CHARGING_RETHINK_TICKS = 20 };
enum { FULL_STEERING_DEGREES = 12, FULL_THROTTLE_DEGREES = 35 };
#define ARRIVED RP_FIXED(45)
#define CIRCLING_LEG RP_FIXED(170)
#define SLANTING_LEG RP_FIXED(260)

static tanks_plan choose_plan(rp_world *world, rp_actor actor, rp_vec2 to_goal) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    const tanks_gun *gun = RP_GET(world, tanks_gun, actor);
    crew->backing = rp_max(crew->backing - 1, 0);
    if (RP_GET(world, tanks_hull, actor)->blocked_at == rp_now(world) - 1 && crew->backing == 0 &&
        rp_now(world) > 1) {
        crew->backing = REVERSING_TICKS + DETOUR_TICKS;
        crew->clockwise = crew->clockwise != (crew->plan == tanks_plan_circle);
    }
    if (crew->backing > 0) {
        return tanks_plan_back_off;
    }
    if (crew->errand == tanks_errand_run || crew->errand == tanks_errand_ram) {
        return tanks_plan_advance;
    }
    if (gun->wait <= crew->halt_ticks && rp_vec2_shorter_than(to_goal, gun->reach)) {
        return tanks_plan_halt;
    }
    // It does not give up circling as soon as it strays a little.
    rp_fixed keeps = crew->keeps + (crew->plan == tanks_plan_circle ? ARRIVED : 0);
    return rp_vec2_shorter_than(to_goal, keeps) ? tanks_plan_circle : tanks_plan_advance;
}

// Makes a waypoint of a place to one side of `heading`, if it can. It tries its usual side first.
static bool veer(rp_world *world, rp_actor actor, rp_angle heading, rp_angle aside, rp_fixed leg) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    for (int side = 0; side < 2; side++) {
        rp_vec2 way = rp_vec2_polar(heading + (crew->clockwise ? aside : 0U - aside), leg);
        crew->waypoint = rp_vec2_add(rp_position(world, actor), way);
        if (tanks_can_drive_to(world, actor, crew->waypoint)) {
            return true;
        }
        crew->clockwise = !crew->clockwise;
    }
    return false;
}

static void choose_waypoint(rp_world *world, rp_actor actor, rp_vec2 goal) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    rp_angle heading = rp_vec2_angle(rp_vec2_sub(goal, rp_position(world, actor)));
    crew->rethink = RETHINK_TICKS;
    if (crew->plan == tanks_plan_back_off) {
        veer(world, actor, RP_GET(world, rp_transform, actor)->rotation, RP_QUARTER_TURN,
             CIRCLING_LEG);
        return;
    }
    if ((crew->plan == tanks_plan_circle &&
         veer(world, actor, heading, RP_QUARTER_TURN / 8 * 7, CIRCLING_LEG)) ||
        tanks_find_route(world, actor, goal, &crew->waypoint, 1) > 0) {
        return;
    }
    if (crew->errand == tanks_errand_ram) {
        crew->waypoint = goal;
        crew->rethink = CHARGING_RETHINK_TICKS;
        return;
    }
    // Closing in on a slant makes it a harder mark than coming straight on.
    if (crew->errand == tanks_errand_run ||
        !veer(world, actor, heading, RP_QUARTER_TURN / 4, SLANTING_LEG)) {
        crew->waypoint = goal;
    }
}

void tanks_head_for(rp_world *world, rp_actor actor, rp_vec2 point) {
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    int32_t turn = tanks_turn(RP_GET(world, rp_transform, actor)->rotation,
                              rp_vec2_angle(rp_vec2_sub(point, rp_position(world, actor))));
    rp_fixed steering = rp_div(turn, (int32_t)rp_degrees(RP_FIXED(FULL_STEERING_DEGREES)));
    bool lined_up = (uint32_t)rp_abs(turn) < rp_degrees(RP_FIXED(FULL_THROTTLE_DEGREES));
    hull->steering = rp_clamp(steering, -RP_ONE, RP_ONE);
    hull->throttle = lined_up ? RP_ONE : RP_ONE / 6;
}

void tanks_steer(rp_world *world, rp_actor actor, rp_vec2 goal) {
    tanks_crew *crew = RP_GET(world, tanks_crew, actor);
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    rp_vec2 at = rp_position(world, actor);
    int32_t before = crew->plan;
    crew->plan = (int32_t)choose_plan(world, actor, rp_vec2_sub(goal, at));
    if (crew->plan == tanks_plan_halt) {
        return;
    }
    crew->rethink = rp_max(crew->rethink - 1, 0);
    bool arrived = rp_vec2_shorter_than(rp_vec2_sub(crew->waypoint, at), ARRIVED) &&
                   crew->rethink <= RETHINK_TICKS - LEAST_RETHINK_TICKS;
    if (crew->plan != before || crew->rethink == 0 || arrived) {
        choose_waypoint(world, actor, goal);
    }
    tanks_head_for(world, actor, crew->waypoint);
    hull->throttle = crew->backing > DETOUR_TICKS ? -RP_ONE : hull->throttle;
}
