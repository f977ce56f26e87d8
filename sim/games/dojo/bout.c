// A bout: one round against the dummy's mind, or the best of three between two players.
#include "dojo.h"

#define START_X RP_FIXED(220)
#define MIDDLE_X RP_FIXED(80)

enum { BOUT_POINTS = 500, HEALTH_POINTS = 5, ROUNDS_TO_WIN = 2, CONFETTI_TICKS = 45 };

const rp_component dojo_bout_component = {.name = "bout", RP_DESCRIBES(dojo_bout, DOJO_BOUT)};

static rp_actor actor_of(const rp_world *world, int side) {
    return rp_find(world, side == 0 ? "player" : "dummy");
}

static rp_fighter *fighter_of(rp_world *world, int side) {
    return RP_GET(world, rp_fighter, actor_of(world, side));
}

int32_t dojo_full_health(const rp_world *world, int side) {
    const dojo_tuning *tuning = RP_TUNING(world, dojo_tuning);
    const dojo_bout *bout = RP_FIND(world, dojo_bout, RP_FIRST(world, dojo_bout));
    return bout != NULL && (side == 1 || rp_players(world) > 1)
               ? bout->health
               : tuning->health + tuning->trial_health * RP_STATE(world, dojo_state)->passed;
}

static void line_up(rp_world *world) {
    for (int side = 0; side < 2; side++) {
        rp_vec2 at = {MIDDLE_X + (side == 0 ? -START_X : START_X), 0};
        rp_reset_fighter(world, actor_of(world, side), at, dojo_full_health(world, side));
    }
}

void dojo_bow(rp_world *world) {
    dojo_bout *mind = dojo_bout_of(world);
    line_up(world);
    if (mind != NULL) {
        mind->plan = mind->plan_age = mind->misses = mind->hiding = mind->ready = 0;
        mind->last_seen = 0;
    }
    RP_STATE(world, dojo_state)->round_winner = 0;
    rp_set_music(world, "bout");
}

void dojo_await_bell(rp_world *world) {
    if (rp_scene_ticks(world) >= RP_TUNING(world, dojo_tuning)->bow_ticks) {
        rp_sound(world, "gong", (rp_vec2){0, 0});
        rp_go_to_scene(world, "bout");
    }
}

void dojo_control_bout(rp_world *world) {
    rp_fighter *student = fighter_of(world, 0);
    rp_fighter *rival = fighter_of(world, 1);
    dojo_bout *mind = rp_players(world) == 1 ? dojo_bout_of(world) : NULL;
    dojo_hold(student, RP_CORE(world)->held[0]);
    dojo_hold(rival, mind != NULL ? dojo_think(world, mind) : RP_CORE(world)->held[1]);
    student->guards &= !dojo_is_grabbing(world, rival);
    rival->guards &= !dojo_is_grabbing(world, student) || (mind != NULL && dojo_is_wary(mind));
    if (mind != NULL) {
        rival->weakness =
            RP_TUNING(world, dojo_tuning)->weakness[rp_option_value(world, DOJO_SKILL)];
    }
    dojo_turn_page(world);
}

// A student must floor the rival in time. Between two players, the healthier takes the round.
void dojo_referee(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    int32_t own = fighter_of(world, 0)->health;
    int32_t other = fighter_of(world, 1)->health;
    int32_t left = RP_TUNING(world, dojo_tuning)->bout_ticks - rp_scene_ticks(world);
    dojo_measure(world);
    if (own > 0 && other > 0 && left > 0) {
        rp_sound(world, rp_clock_hurries(left, DOJO_LAST_SECONDS) ? "tick" : "", (rp_vec2){0, 0});
        return;
    }
    if (rp_players(world) == 1) {
        state->round_winner = other == 0 && own > 0 ? 1 : 2;
    } else if (own != other) {
        state->round_winner = own > other ? 1 : 2;
    }
    if (state->round_winner != 0) {
        state->wins[state->round_winner - 1]++;
    }
    if (state->round_winner == 1 && rp_players(world) == 1) {
        RP_CORE(world)->score += BOUT_POINTS + HEALTH_POINTS * own;
    }
    rp_sound(world, state->round_winner == 1 || rp_players(world) > 1 ? "belt" : "gong",
             (rp_vec2){0, 0});
    rp_go_to_scene(world, "fall");
}

static void finish(rp_world *world) {
    rp_finish_level(world);
    rp_go_to_scene(world, "over");
}

static void end_round_of_one(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    if (state->round_winner == 1 && state->ending > 0) {
        line_up(world);
        rp_go_to_scene(world, "ending");
    } else if (state->round_winner == 1) {
        finish(world);
    } else if (state->rematches > 0) {
        state->rematches--;
        rp_go_to_scene(world, "bow");
    } else {
        dojo_lose(world);
    }
}

void dojo_await_verdict(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    rp_fighter *winner =
        state->round_winner != 0 ? fighter_of(world, state->round_winner - 1) : NULL;
    if (winner != NULL && winner->stance == RP_IDLE) {
        rp_take_stance(winner, RP_CHEERING);
    }
    if (rp_scene_ticks(world) < RP_TUNING(world, dojo_tuning)->fall_ticks) {
        return;
    }
    if (rp_players(world) == 1) {
        end_round_of_one(world);
    } else if (winner != NULL && state->wins[state->round_winner - 1] >= ROUNDS_TO_WIN) {
        RP_CORE(world)->winner = state->round_winner;
        finish(world);
    } else {
        rp_go_to_scene(world, "bow");
    }
}

void dojo_celebrate(rp_world *world) {
    if (rp_scene_ticks(world) % CONFETTI_TICKS == 1) {
        rp_effect(world, "confetti", rp_position(world, actor_of(world, 0)), 0U - RP_QUARTER_TURN);
    }
    if (rp_scene_ticks(world) >= RP_STATE(world, dojo_state)->ending) {
        finish(world);
    }
}
