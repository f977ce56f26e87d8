// What must always hold, and how near the end of a level is.
#include "asteroids.h"

#define LONGEST_MUZZLE RP_FIXED(64)

static void audit_ship(const rp_world *world, rp_audit *audit, int player) {
    rp_actor actor = rp_player_actor(world, player);
    const asteroids_ship *ship = RP_FIND(world, asteroids_ship, actor);
    if (ship == NULL) {
        return;
    }
    // The engine and the wells add to the speed after it is limited.
    rp_fixed fastest = ship->top_speed + rp_per_tick(ship->thrust) + RP_ONE;
    RP_EACH_PRESENT (well, world, asteroids_well) {
        fastest += rp_per_tick(RP_GET(world, asteroids_well, well)->pull);
    }
    rp_require(audit, rp_is_active(world, actor) == (asteroids_lost_ticks(world, player) == 0),
               actor, "flies while it is lost, or is gone while it is not");
    rp_require(audit,
               rp_scene_ticks(world) == 0 || !rp_is_active(world, actor) ||
                   rp_vec2_shorter_than(RP_GET(world, rp_move, actor)->velocity, fastest),
               actor, "is over its top speed");
}

void asteroids_audit(const rp_world *world, rp_audit *audit) {
    rp_audit_wrapping(world, audit, LONGEST_MUZZLE);
    rp_audit_lives(world, audit, RP_STATE(world, asteroids_state)->lives);
    for (int player = 0; player < rp_players(world); player++) {
        audit_ship(world, audit, player);
    }
    RP_EACH (saucer, world, asteroids_saucer) {
        rp_require(audit, rp_is_within(rp_position(world, saucer).y, 0, RP_CORE(world)->arena.y),
                   saucer, "has left by the top or the bottom");
    }
    rp_require(audit,
               rp_in_scene(world, "wave") || RP_CORE(world)->status == RP_LOST ||
                   RP_COUNT(world, asteroids_target) == 0,
               RP_NO_ACTOR, "a wave has ended with something left to shoot");
}

rp_progress asteroids_progress(const rp_world *world) {
    const rp_transform *ship = RP_GET(world, rp_transform, rp_find(world, "player"));
    int32_t measure = RP_CORE(world)->score;
    RP_EACH (target, world, asteroids_target) {
        measure += RP_GET(world, asteroids_target, target)->damage;
    }
    return (rp_progress){measure, ship->rotation / RP_QUARTER_TURN,
                         RP_STATE(world, asteroids_state)->lost_ticks > 0};
}
