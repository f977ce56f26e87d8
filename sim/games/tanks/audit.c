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
    rp_audit_lives(world, audit, tanks_failure_of(world) == TANKS_NO_FAILURE ? 1 : 0);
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

rp_progress tanks_progress(const rp_world *world) {
    enum { WAVE_WORTH = 2000 }; // more than the armour that one brings
    int32_t armour = 0;
    RP_EACH (foe, world, tanks_crew) {
        const rp_health *health = RP_FIND(world, rp_health, foe);
        armour += health != NULL ? health->points : 0;
    }
    const tanks_state *state = RP_STATE(world, tanks_state);
    int32_t own = RP_GET(world, rp_health, tanks_player(world))->points;
    return (rp_progress){own - 2 * armour + WAVE_WORTH * state->wave, (uint32_t)state->wave};
}
