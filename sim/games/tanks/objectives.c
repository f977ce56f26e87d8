// What must be guarded, stopped or broken, besides the foes.
#include "mission.h"
#include "route.h"

enum { OBJECTIVE_RETHINK_TICKS = 90, SOONEST_RETHINK_TICKS = 15 };
#define AT_STOP RP_FIXED(110)
#define AT_WAYPOINT RP_FIXED(45)

tanks_failure tanks_failure_of(const rp_world *world) {
    if (!tanks_is_match(world) &&
        tanks_is_wrecked(world, tanks_nearest_player(world, (rp_vec2){0, 0}))) {
        return TANKS_KNOCKED_OUT;
    }
    RP_EACH (ward, world, tanks_ward) {
        if (RP_GET(world, rp_health, ward)->points == 0) {
            return TANKS_WARD_FELL;
        }
    }
    RP_EACH (actor, world, tanks_gate) {
        const tanks_gate *gate = RP_GET(world, tanks_gate, actor);
        if (gate->passed >= gate->limit) {
            return TANKS_FOES_ESCAPED;
        }
    }
    return TANKS_NO_FAILURE;
}

const rp_component tanks_ward_component = {
    .name = "ward",
    RP_DESCRIBES(tanks_ward, TANKS_WARD),
    .required = RP_LIST("health", "target"),
};

bool tanks_lorries_are_home(const rp_world *world) {
    RP_EACH (actor, world, tanks_lorry) {
        const tanks_lorry *lorry = RP_GET(world, tanks_lorry, actor);
        if (lorry->reached < tanks_stop_count(lorry)) {
            return false;
        }
    }
    return true;
}

bool tanks_is_escorted(const rp_world *world, rp_actor lorry) {
    rp_vec2 at = rp_position(world, lorry);
    return rp_vec2_shorter_than(
        rp_vec2_sub(rp_position(world, tanks_nearest_player(world, at)), at),
        RP_GET(world, tanks_lorry, lorry)->escort);
}

static void drive_on(rp_world *world, rp_actor actor) {
    tanks_lorry *lorry = RP_GET(world, tanks_lorry, actor);
    tanks_hull *hull = RP_GET(world, tanks_hull, actor);
    rp_vec2 at = rp_position(world, actor);
    hull->throttle = 0;
    hull->steering = 0;
    if (lorry->reached >= tanks_stop_count(lorry) || !rp_in_scene(world, "battle") ||
        !tanks_is_escorted(world, actor)) {
        return;
    }
    rp_vec2 stop = lorry->stops[lorry->reached];
    if (rp_vec2_shorter_than(rp_vec2_sub(stop, at), AT_STOP)) {
        lorry->reached++;
        lorry->rethink = 0;
        return;
    }
    lorry->rethink = rp_max(lorry->rethink - 1, 0);
    if (lorry->rethink == 0 ||
        (lorry->rethink <= OBJECTIVE_RETHINK_TICKS - SOONEST_RETHINK_TICKS &&
         rp_vec2_shorter_than(rp_vec2_sub(lorry->waypoint, at), AT_WAYPOINT))) {
        lorry->waypoint = stop;
        lorry->rethink = OBJECTIVE_RETHINK_TICKS;
        tanks_find_route(world, actor, stop, &lorry->waypoint, 1);
    }
    tanks_head_for(world, actor, lorry->waypoint);
}

const rp_component tanks_lorry_component = {
    .name = "lorry",
    RP_DESCRIBES(tanks_lorry, TANKS_LORRY),
    .required = RP_LIST("hull", "ward"),
    .update = drive_on,
};

static void let_through(rp_world *world, rp_actor actor) {
    tanks_gate *gate = RP_GET(world, tanks_gate, actor);
    RP_EACH (foe, world, tanks_crew) {
        rp_vec2 way = rp_vec2_sub(rp_position(world, foe), rp_position(world, actor));
        if (RP_GET(world, tanks_crew, foe)->errand == tanks_errand_run &&
            rp_vec2_shorter_than(way, gate->radius) && rp_in_scene(world, "battle")) {
            gate->passed++;
            rp_effect_3d(world, "landing", rp_position_3d(world, foe), 0);
            rp_sound_3d(world, "escaped", rp_position_3d(world, tanks_player(world)));
            rp_destroy(world, foe);
        }
    }
}

const rp_component tanks_gate_component = {
    .name = "gate",
    RP_DESCRIBES(tanks_gate, TANKS_GATE),
    .update = let_through,
};

const rp_component tanks_pylon_component = {
    .name = "pylon",
    RP_DESCRIBES(tanks_pylon, TANKS_PYLON),
    .required = RP_LIST("crew"),
};

// A pylon is never shielded, or nothing could bring it down.
static void draw_power(rp_world *world, rp_actor actor) {
    rp_health *health = RP_GET(world, rp_health, actor);
    bool powered =
        RP_FIRST(world, tanks_pylon) != RP_NO_ACTOR && !RP_HAS(world, tanks_pylon, actor);
    if (!powered && health->exposure == 0) {
        rp_effect_3d(world, "shattered", rp_position_3d(world, actor), 0);
        rp_sound_3d(world, "shattered", rp_position_3d(world, tanks_player(world)));
    }
    health->exposure = powered ? 0 : 1;
}

const rp_component tanks_shield_component = {
    .name = "shield",
    RP_DESCRIBES(tanks_shield, TANKS_SHIELD),
    .required = RP_LIST("crew"),
    .update = draw_power,
};
