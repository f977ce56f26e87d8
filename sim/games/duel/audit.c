// What must always hold, and how near the end of a level is.
#include "duel.h"

void duel_audit(const rp_world *world, rp_audit *audit) {
    const duel_tuning *tuning = RP_TUNING(world, duel_tuning);
    const duel_state *state = RP_STATE(world, duel_state);
    rp_audit_fighters(world, audit);
    RP_EACH (actor, world, rp_fighter) {
        rp_vec2 feet = rp_position(world, actor);
        int32_t health = RP_GET(world, rp_fighter, actor)->health;
        rp_require(audit, rp_abs(feet.x) <= tuning->out_x && feet.y <= tuning->out_y, actor,
                   "is in play outside the ring");
        rp_require(audit, health <= tuning->health, actor, "has more health than it started with");
        rp_require(audit, health > 0 || !rp_in_scene(world, "fight"), actor,
                   "fights on with no health");
    }
    rp_require(audit, rp_max(state->guard[0], state->guard[1]) <= tuning->guard_ticks, RP_NO_ACTOR,
               "a guard is more than whole");
    rp_require(audit,
               rp_max(state->wins[0], state->wins[1]) <=
                   rp_min(state->round, tuning->rounds_to_win),
               RP_NO_ACTOR, "a fighter has won more rounds than there can have been");
}

rp_progress duel_progress(const rp_world *world) {
    const duel_state *state = RP_STATE(world, duel_state);
    const rp_fighter *own = RP_GET(world, rp_fighter, duel_player(world, 0));
    const rp_fighter *rival = RP_GET(world, rp_fighter, duel_player(world, 1));
    int32_t lead = (own->health - rival->health) * 100 / RP_TUNING(world, duel_tuning)->health;
    return (rp_progress){400 * (state->wins[0] - state->wins[1]) + lead, own->move,
                         state->round_winner == 2};
}
