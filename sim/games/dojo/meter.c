// The timeline and the frame advantage. Both count what the fighters did, not what they should do.
#include "dojo.h"

static void set_row(dojo_state *state, int row, rp_name move) {
    state->timeline[row] = move;
    state->startup_bars[row] = state->active_bars[row] = state->recovery_bars[row] = 0;
}

static void open_row(dojo_state *state, const rp_fighter *student) {
    if (student->cancelled && state->timeline[1] != 0) {
        state->timeline[0] = state->timeline[1];
        state->startup_bars[0] = state->startup_bars[1];
        state->active_bars[0] = state->active_bars[1];
        state->recovery_bars[0] = state->recovery_bars[1];
    } else if (!student->cancelled) {
        set_row(state, 0, student->move);
    }
    set_row(state, 1, student->cancelled ? student->move : 0);
}

static void add_bar(dojo_state *state, const rp_fighter *student) {
    if (student->stance != RP_ATTACKING || student->frozen) {
        return;
    }
    if (student->frame == 1) {
        open_row(state, student);
    }
    int row = state->timeline[1] != 0;
    state->startup_bars[row] += student->phase == RP_STARTUP;
    state->active_bars[row] += student->phase == RP_STRIKING;
    state->recovery_bars[row] += student->phase == RP_RECOVERY;
}

static bool was_reached(const rp_fighter *fighter) {
    return fighter->struck_by != 0 || fighter->blocked != 0;
}

// Someone who starts a move at the first chance is never seen idle.
static bool was_free(const rp_fighter *fighter) {
    return rp_can_act(fighter) ||
           (fighter->stance == RP_ATTACKING && fighter->frame == 1 && !fighter->cancelled);
}

void dojo_measure(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    int32_t now = rp_now(world);
    add_bar(state, student);
    int32_t *free_at = state->free_at;
    if (was_reached(student) || was_reached(dummy)) {
        state->contact_at = now;
        state->advantage = free_at[0] = free_at[1] = 0;
    } else if (state->contact_at != 0) {
        free_at[0] = free_at[0] == 0 && was_free(student) ? now : free_at[0];
        free_at[1] = free_at[1] == 0 && was_free(dummy) ? now : free_at[1];
        state->advantage = free_at[0] != 0 && free_at[1] != 0 ? free_at[1] - free_at[0] : 0;
    }
    state->best_combo = rp_max(state->best_combo, dummy->combo);
}
