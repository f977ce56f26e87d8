// What must always hold, and how near the end of a level is.
#include "mission.h"

// Tanks are pushed apart one pair at a time, so in a crush only the inner half of one is clear.
static void audit_hull(const rp_world *world, rp_audit *audit, rp_actor actor) {
    enum { ROOM = 8 };
    const rp_terrain *terrain = rp_world_terrain(world);
    rp_vec3 at = rp_position_3d(world, actor);
    rp_solid own = rp_volume_solid(world, actor);
    rp_solid core = own;
    core.half = RP_VEC3(own.half.x / 2, own.half.y / 2, own.half.z / 2);
    core.radius = own.radius / 2;
    rp_actor found[ROOM];
    int count = rp_find_volumes(world, &core, RP_GET(world, rp_volume, actor)->hits, found, ROOM);
    for (int i = 0; i < rp_min(count, ROOM); i++) {
        rp_require(audit, found[i] == actor || RP_HAS(world, tanks_tree, found[i]), actor,
                   "is inside something solid");
    }
    rp_require(audit, rp_max(rp_abs(at.x), rp_abs(at.y)) <= rp_terrain_end(terrain), actor,
               "is outside the level");
    rp_require(audit,
               rp_abs(at.z - tanks_height_aloft(world, actor) - tanks_ground(world, at.xy)) <=
                   rp_volume_reach(RP_GET(world, rp_volume, actor)),
               actor, "is not on the ground");
}

void tanks_audit(const rp_world *world, rp_audit *audit) {
    const tanks_state *state = RP_STATE(world, tanks_state);
    rp_audit_health(world, audit);
    if (!tanks_is_match(world)) {
        rp_audit_lives(world, audit, tanks_failure_of(world) == TANKS_NO_FAILURE ? 1 : 0);
    }
    RP_EACH (hull, world, tanks_hull) {
        audit_hull(world, audit, hull);
    }
    RP_EACH (shell, world, tanks_shell) {
        rp_vec3 at = rp_position_3d(world, shell);
        rp_require(audit,
                   rp_max(rp_max(rp_abs(at.x), rp_abs(at.y)), rp_abs(at.z)) <= RP_SPACE_LIMIT,
                   shell, "has flown out of space");
    }
    rp_require(audit, state->hits <= state->shots, RP_NO_ACTOR,
               "more shots have hit than were fired");
}

// The foe to go for: the nearest that can be hurt, though one with an errand counts as nearer.
static rp_actor next_foe(const rp_world *world, rp_vec2 from) {
    rp_actor next = RP_NO_ACTOR;
    uint64_t least = UINT64_MAX;
    RP_EACH (foe, world, tanks_crew) {
        uint64_t far = rp_vec2_length_squared(rp_vec2_sub(rp_position(world, foe), from));
        far /= RP_GET(world, tanks_crew, foe)->errand != tanks_errand_hunt ? 8 : 1;
        if (far < least && !tanks_is_immune(world, foe)) {
            least = far;
            next = foe;
        }
    }
    return next;
}

// It is good to be near that foe, with the gun on it and shells on their way to it.
static int32_t outlook_of(const rp_world *world) {
    enum { NEAR = 250, A_UNIT = 30, A_DEGREE = 100, A_SHELL = 20000, NEAR_MISS = 120 };
    rp_actor player = tanks_player(world);
    rp_actor foe = next_foe(world, rp_position(world, player));
    if (foe == RP_NO_ACTOR) {
        return 0;
    }
    rp_vec2 at = rp_position(world, foe);
    rp_vec2 way = rp_vec2_sub(at, rp_position(world, player));
    int64_t turn = tanks_turn(tanks_gun_heading(world, player), rp_vec2_angle(way));
    int32_t degrees = (int32_t)((turn < 0 ? -turn : turn) * 360 >> 32);
    int32_t outlook =
        -A_UNIT * rp_max(rp_floor(rp_vec2_length(way)) - NEAR, 0) - A_DEGREE * degrees;
    RP_EACH (actor, world, tanks_shell) {
        const tanks_shell *shell = RP_GET(world, tanks_shell, actor);
        if (shell->owner == player &&
            rp_vec2_shorter_than(rp_vec2_sub(shell->mark.xy, at), RP_FIXED(NEAR_MISS))) {
            outlook += A_SHELL;
        }
    }
    return outlook;
}

// It counts harm done and not foes left, so that it does not fall when a wave arrives.
rp_progress tanks_progress(const rp_world *world) {
    enum { AN_ESCAPE = 400, A_STOP = 200 };
    rp_actor player = tanks_player(world);
    int32_t measure = RP_CORE(world)->score / 2 + 2 * RP_GET(world, rp_health, player)->points;
    RP_EACH (foe, world, tanks_crew) {
        const rp_health *health = RP_FIND(world, rp_health, foe);
        measure += health != NULL ? 2 * (health->most - health->points) : 0;
    }
    RP_EACH (ward, world, tanks_ward) {
        measure += RP_GET(world, rp_health, ward)->points;
    }
    RP_EACH (lorry, world, tanks_lorry) {
        measure += A_STOP * RP_GET(world, tanks_lorry, lorry)->reached;
    }
    RP_EACH (gate, world, tanks_gate) {
        measure -= AN_ESCAPE * RP_GET(world, tanks_gate, gate)->passed;
    }
    return (rp_progress){measure, (uint32_t)RP_STATE(world, tanks_state)->wave,
                         .outlook = outlook_of};
}
