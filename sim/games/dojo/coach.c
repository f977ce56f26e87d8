// Follows an attempt at a trial, and names what went wrong with it.
#include "dojo.h"

// For so long after a combo ends, its next move still counts as a late try at going on.
enum { LATE_TRY_TICKS = 40 };

static void find_fault(dojo_state *state, dojo_fault fault, int step) {
    state->fault = (int32_t)fault;
    state->fault_step = step;
}

static bool is_late_try(const dojo_state *state, int32_t now) {
    return state->progress == 0 && state->dropped_step > 0 &&
           now - state->dropped_at < LATE_TRY_TICKS;
}

static dojo_fault why_not(const rp_attack *wanted, const rp_attack *made, const rp_inputs *inputs) {
    const rp_command *command = &wanted->command;
    if (wanted->data.where == RP_IN_AIR && made->data.where != RP_IN_AIR) {
        return DOJO_ON_THE_GROUND;
    }
    if (wanted->data.where == RP_ON_GROUND && made->data.where == RP_IN_AIR) {
        return DOJO_IN_THE_AIR;
    }
    if ((inputs->chord & command->buttons[0]) == 0 ||
        (command->buttons[1] != 0 && (inputs->chord & command->buttons[1]) == 0)) {
        return DOJO_WRONG_BUTTON;
    }
    if (made->command.demand >= command->demand) {
        return DOJO_EXTRA_DIRECTION;
    }
    if (command->charged) {
        return DOJO_SHORT_CHARGE;
    }
    return command->step_count > 1 ? DOJO_BROKEN_MOTION : DOJO_NO_DIRECTION;
}

static void watch_student(rp_world *world, const dojo_trial *trial) {
    dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    const rp_inputs *inputs = RP_GET(world, rp_inputs, rp_find(world, "player"));
    const rp_attack *made = rp_current_attack(world, student);
    int step = is_late_try(state, rp_now(world)) ? state->dropped_step : state->progress;
    const rp_attack *wanted = rp_find_attack(rp_fighter_info_of(world, student)->moves,
                                             trial->steps[rp_min(step, DOJO_STEPS - 1)]);
    if (wanted == NULL || made == NULL || student->frozen) {
        return;
    }
    bool starts_over = state->progress == 0 && made->name == trial->steps[0];
    if (student->frame == 1 && (made == wanted || starts_over)) {
        find_fault(state, DOJO_NO_FAULT, 0);
    } else if (student->frame == 1) {
        find_fault(state, why_not(wanted, made, inputs), step);
        state->fault_move = made->name;
    } else if (student->frame == made->data.startup + made->data.active + 1 &&
               (made == wanted || starts_over) && !student->connected && made->data.missile == 0) {
        find_fault(state, DOJO_MISSED, made == wanted ? step : 0);
    } else if (step > 0 && inputs->pressed != 0 && inputs->press_wait == RP_PRESS_TICKS) {
        // The press is about to be forgotten. Had it fitted a cancel, that would have started.
        bool cancels = student->connected && dojo_cancels_into(world, made, wanted);
        find_fault(state, cancels ? why_not(wanted, &(rp_attack){0}, inputs) : DOJO_EARLY, step);
        state->fault_move = 0;
    }
}

bool dojo_cancels_into(const rp_world *world, const rp_attack *first, const rp_attack *second) {
    return (first->cancels >> (second - dojo_moves(world)->attacks) & 1U) != 0;
}

// The opening lasts until the dummy could act again.
static void watch_guard(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    if (student->blocked != 0) {
        state->guarded = true;
        find_fault(state, DOJO_NO_FAULT, 0);
    } else if (rp_can_act(DOJO_FIGHTER(world, "dummy"))) {
        state->guarded = false;
    }
    if (student->struck_by != 0) {
        find_fault(state, DOJO_UNGUARDED, 0);
    }
}

// Other hits may come between the steps, as long as the combo holds.
bool dojo_follow_trial(rp_world *world, const dojo_trial *trial) {
    dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    int32_t now = rp_now(world);
    if (state->progress > 0 &&
        (dummy->stance != RP_HURT || (dummy->struck_by != 0 && dummy->combo == 1))) {
        state->dropped_at = now;
        state->dropped_step = rp_min(state->progress, DOJO_STEPS - 1);
        state->progress = 0;
        if (state->fault == DOJO_NO_FAULT) {
            find_fault(state, DOJO_DROPPED, state->dropped_step);
        }
    }
    watch_student(world, trial);
    if (trial->after_block) {
        watch_guard(world);
    }
    if (trial->after_block && !state->guarded) {
        if (dummy->struck_by != 0) {
            find_fault(state, DOJO_UNGUARDED, 0);
        }
        return false;
    }
    if (dummy->struck_by != 0 && is_late_try(state, now) &&
        dummy->struck_by == trial->steps[state->dropped_step]) {
        find_fault(state, DOJO_LATE, state->dropped_step);
        state->late_by = now - state->dropped_at + 1;
    }
    if (dummy->struck_by != 0 && state->progress < DOJO_STEPS &&
        dummy->struck_by == trial->steps[state->progress]) {
        state->progress++;
        find_fault(state, DOJO_NO_FAULT, 0);
    }
    return state->progress >= dojo_step_count(trial);
}
