// The line along the floor: how to do the trial, why the last try failed, or praise.
#include <stdio.h>

#include "artist.h"

typedef struct advice {
    rp_color colour;
    char headline[96], detail[128];
} advice;

#define SAY(line, ...) (void)snprintf(line, sizeof(line), __VA_ARGS__)

static const rp_attack *step_of(const rp_world *world, const dojo_trial *trial, int step) {
    return rp_find_attack(dojo_moves(world), trial->steps[step]);
}

static void explain_input(const rp_attack *attack, advice *words) {
    const rp_command *command = &attack->command;
    if (attack->data.where == RP_IN_AIR) {
        SAY(words->detail, "Jump, and press on the way down.");
    } else if (command->charged) {
        SAY(words->detail, "Hold the first arrow for a second, then press on the next.");
    } else if (command->step_count > 1) {
        SAY(words->detail, "Roll briskly through the arrows, and press on the last.");
    } else if (command->step_count == 1) {
        SAY(words->detail, "Get close, hold the arrow, and press.");
    } else {
        SAY(words->detail, "Get close, let go of the stick, and press.");
    }
}

// How a step follows the one before it, which the move list decides.
static void explain_join(const rp_world *world, const dojo_trial *trial, int step, advice *words) {
    const rp_attack *before = step > 0 ? step_of(world, trial, step - 1) : NULL;
    const rp_attack *attack = step_of(world, trial, step);
    if (before == NULL) {
        explain_input(attack, words);
    } else if (dojo_cancels_into(world, before, attack)) {
        SAY(words->detail, "Cancel: enter %.16s just as %.16s hits.", attack->title, before->title);
    } else if (before->data.where == RP_IN_AIR) {
        SAY(words->detail, "Hit late in the jump, then %.16s as you land.", attack->title);
    } else {
        SAY(words->detail, "Link: press just as the red bars of %.16s end.", before->title);
    }
}

static void explain_fault(const rp_world *world, const dojo_trial *trial, advice *words) {
    static const char *const causes[] = {[DOJO_WRONG_BUTTON] = "Wrong button",
                                         [DOJO_NO_DIRECTION] = "The arrow was not held",
                                         [DOJO_EXTRA_DIRECTION] = "An arrow too many",
                                         [DOJO_BROKEN_MOTION] = "The roll was short or slow",
                                         [DOJO_SHORT_CHARGE] = "The charge was not done",
                                         [DOJO_ON_THE_GROUND] = "You were on the ground",
                                         [DOJO_IN_THE_AIR] = "You were still in the air"};
    const dojo_state *state = RP_STATE(world, dojo_state);
    const rp_attack *wanted = step_of(world, trial, state->fault_step);
    const rp_attack *made = rp_find_attack(dojo_moves(world), state->fault_move);
    words->colour = DOJO_BAD;
    explain_join(world, trial, state->fault_step, words);
    if (state->fault == DOJO_MISSED) {
        SAY(words->headline, "%.16s missed", wanted->title);
        SAY(words->detail, "%s",
            trial->dummy == DOJO_JUMPS ? "Stand close, and strike as the dummy comes down."
                                       : "Start closer to the dummy.");
    } else if (state->fault == DOJO_EARLY) {
        SAY(words->headline, "%.16s was too early", wanted->title);
    } else if (state->fault == DOJO_LATE) {
        SAY(words->headline, "%.16s was %d frame%s late", wanted->title, (int)state->late_by,
            state->late_by == 1 ? "" : "s");
    } else if (state->fault == DOJO_DROPPED) {
        SAY(words->headline, "The dummy recovered before %.16s", wanted->title);
    } else {
        SAY(words->headline, "%s%s%.16s", causes[state->fault], made != NULL ? ": that was " : "",
            made != NULL ? made->title : "");
        if (state->fault == DOJO_WRONG_BUTTON) {
            SAY(words->detail, "%.16s takes %.12s.", wanted->title, dojo_buttons_of(wanted));
        } else if (state->fault != DOJO_IN_THE_AIR) {
            explain_input(wanted, words);
        }
    }
}

static bool advise_in_bout(const rp_world *world, advice *words) {
    const dojo_bout *mind = RP_FIND(world, dojo_bout, RP_FIRST(world, dojo_bout));
    if (rp_in_scene(world, "bow")) {
        SAY(words->headline, "%s", rp_players(world) > 1 ? "Win two rounds" : "Floor him in time");
        SAY(words->detail, "A guard beats a blow, a shove beats a guard, a blow beats a shove.");
        return true;
    }
    words->colour = DOJO_BAD;
    SAY(words->headline, "He has your measure");
    SAY(words->detail, "Too many misses or repeats. Hold off for a moment.");
    return rp_in_scene(world, "bout") && dojo_is_wary(mind);
}

// What is particular to a trial, and matters more than how its last move is entered.
static void explain_dummy(const dojo_trial *trial, advice *words) {
    if (trial->after_block) {
        SAY(words->headline, "%s", dojo_step_count(trial) > 0 ? "Block, and hit back" : "Block");
        SAY(words->detail, "%s",
            dojo_step_count(trial) > 0 ? "Let go and strike while he recovers."
                                       : "Hold back. With down as well, you stay where you are.");
    } else if (trial->dummy == DOJO_THROWS) {
        SAY(words->detail, "Block or jump each flame, and walk in between them.");
    } else if (trial->dummy == DOJO_BLOCKS) {
        SAY(words->detail, "Only a shove gets through a guard. Press both at once.");
    }
}

static bool advise(const rp_world *world, advice *words) {
    const dojo_state *state = RP_STATE(world, dojo_state);
    const dojo_trial *trial = dojo_current_trial(world);
    if (trial == NULL) {
        return dojo_is_in_bout(world) && advise_in_bout(world, words);
    }
    int steps = dojo_step_count(trial);
    if (RP_CORE(world)->status == RP_LOST) {
        words->colour = DOJO_BAD;
        SAY(words->headline, "OUT OF TIME");
    } else if (rp_in_scene(world, "show") || rp_in_scene(world, "shown")) {
        words->colour = DOJO_SHOWING;
        SAY(words->headline, "Watch how it is done");
        SAY(words->detail, "The presses are on the left. Any attack starts your turn.");
    } else if (!rp_in_scene(world, "training")) {
        words->colour = DOJO_GOOD;
        SAY(words->headline, "%s",
            state->trial + 1 == RP_COUNT(world, dojo_trial) && RP_COUNT(world, dojo_bout) == 0
                ? "BELT EARNED"
                : "WELL DONE");
    } else if (state->fault == DOJO_UNGUARDED) {
        explain_dummy(trial, words);
        words->colour = DOJO_BAD;
        SAY(words->headline, "His blow must be blocked first");
    } else if (state->fault != DOJO_NO_FAULT && step_of(world, trial, state->fault_step) != NULL) {
        explain_fault(world, trial, words);
    } else if (steps > 0) {
        // A combo is over too soon to read in, so the line stays on its last join.
        const rp_attack *last = step_of(world, trial, steps - 1);
        if (last == NULL) {
            return false;
        }
        SAY(words->headline, steps > 1 ? "A combo that ends in %.16s" : "Land %.16s", last->title);
        explain_join(world, trial, steps - 1, words);
        explain_dummy(trial, words);
    } else {
        explain_dummy(trial, words);
    }
    return true;
}

void dojo_draw_advice(const rp_easel *easel) {
    const rp_rect box = {252, 664, 792, 56};
    advice words = {.colour = DOJO_GOLD};
    if (!advise(easel->world, &words)) {
        return;
    }
    bool alone = *words.detail == '\0';
    float middle = box.x + box.width / 2;
    dojo_draw_shade(easel, box);
    rp_draw_text(easel->canvas, (rp_point){middle, box.y + (alone ? 28.0F : 16.0F)},
                 (rp_pen){alone ? 4.0F : 2.0F, words.colour, RP_CENTRED}, "%s", words.headline);
    rp_draw_text(easel->canvas, (rp_point){middle, box.y + 40}, (rp_pen){2, DOJO_PAPER, RP_CENTRED},
                 "%s", words.detail);
}
