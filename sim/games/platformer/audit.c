// What must always hold, and how near the end of a level is.
#include "platformer.h"

void platformer_audit(const rp_world *world, rp_audit *audit) {
    const platformer_state *state = RP_STATE(world, platformer_state);
    rp_actor player = rp_find(world, "player");
    rp_box seen = rp_visible_box(world);
    rp_audit_bodies(world, audit);
    rp_audit_lives(world, audit, state->lives);
    rp_require(audit, rp_abs(rp_position(world, player).x - seen.centre.x) <= seen.half.x, player,
               "is beyond a side of the picture");
    rp_require(audit,
               (RP_GET(world, platformer_hero, player)->fate == platformer_fate_alive) ==
                   rp_in_scene(world, "run"),
               player, "plays on after its run has ended, or is stopped before");
    rp_require(audit,
               rp_is_within(state->coins, 0, RP_TUNING(world, platformer_tuning)->life_coins - 1),
               RP_NO_ACTOR, "the count of coins is out of range");
    rp_require(audit, rp_is_within(state->ticks_left, 0, state->allowed_ticks), RP_NO_ACTOR,
               "the timer is out of range");
    rp_require(audit, state->gate == 0 || rp_position(world, player).x >= state->gate, player,
               "has passed a boss's gate");
    RP_EACH (actor, world, platformer_boss) {
        const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
        rp_require(audit, boss->taken < boss->hits, actor, "fights on after its last hit");
        rp_require(audit, rp_position(world, actor).y <= boss->home.y, actor, "is under its floor");
    }
}

rp_progress platformer_progress(const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    rp_actor goal = rp_find(world, "goal");
    const rp_body *body = RP_GET(world, rp_body, player);
    int32_t fate = RP_GET(world, platformer_hero, player)->fate;
    rp_fixed end =
        goal != RP_NO_ACTOR ? rp_position(world, goal).x : rp_map_size(rp_world_map(world)).x;
    int32_t left =
        fate == platformer_fate_safe ? 0 : rp_floor(rp_abs(end - rp_position(world, player).x));
    RP_EACH (actor, world, platformer_boss) {
        const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
        left += (boss->hits - boss->taken) * platformer_game.width;
    }
    return (rp_progress){-left / 16, rp_on_ground(body) ? 0 : 1U + (body->velocity.y < 0),
                         fate != platformer_fate_alive && fate != platformer_fate_safe};
}
