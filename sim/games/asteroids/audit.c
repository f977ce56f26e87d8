// What must always hold, and how near the end of a level is.
#include "asteroids.h"

#define LONGEST_MUZZLE RP_FIXED(64)

void asteroids_audit(const rp_world *world, rp_audit *audit) {
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    rp_actor player = rp_find(world, "player");
    const asteroids_ship *ship = RP_GET(world, asteroids_ship, player);
    // The engine adds to the speed after it is limited.
    rp_fixed fastest = ship->top_speed + rp_per_tick(ship->thrust) + RP_ONE;
    rp_audit_wrapping(world, audit, LONGEST_MUZZLE);
    rp_audit_lives(world, audit, state->lives);
    rp_require(audit, rp_is_active(world, player) == (state->lost_ticks == 0), player,
               "flies while it is lost, or is gone while it is not");
    rp_require(audit,
               rp_scene_ticks(world) == 0 ||
                   rp_vec2_shorter_than(RP_GET(world, rp_move, player)->velocity, fastest),
               player, "is over its top speed");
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
    return (rp_progress){RP_CORE(world)->score, ship->rotation / RP_QUARTER_TURN,
                         RP_STATE(world, asteroids_state)->lost_ticks > 0};
}
