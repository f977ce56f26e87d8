// The controls, the dummy's habits, and the trials.
#include "dojo.h"

// Nobody is knocked out in training: health is topped up each tick.
enum { ENDLESS_HEALTH = 99999, TRIAL_POINTS = 100, LAST_SECONDS = 10 };

const rp_component dojo_trial_component = {.name = "trial", RP_DESCRIBES(dojo_trial, DOJO_TRIAL)};

const dojo_trial *dojo_current_trial(const rp_world *world) {
    int before = RP_STATE(world, dojo_state)->trial;
    RP_EACH (actor, world, dojo_trial) {
        if (before-- == 0) {
            return RP_GET(world, dojo_trial, actor);
        }
    }
    return NULL;
}

int dojo_step_count(const dojo_trial *trial) {
    int count = 0;
    while (count < DOJO_STEPS && trial->steps[count] != 0) {
        count++;
    }
    return count;
}

bool dojo_has_tried(const dojo_state *state, rp_name move) {
    for (int i = 0; i < RP_MAX_ATTACKS && state->tried[i] != 0; i++) {
        if (state->tried[i] == move) {
            return true;
        }
    }
    return false;
}

static void follow_buttons(rp_world *world, rp_fighter *student) {
    student->right = rp_axis(world, 0, DOJO_LEFT, DOJO_RIGHT);
    student->down = rp_axis(world, 0, DOJO_UP, DOJO_DOWN);
    student->buttons = RP_CORE(world)->held[0] % (1U << DOJO_ATTACK_BUTTONS);
    student->jump_wish = student->down < 0;
    student->guards = student->right == -rp_facing(student);
    student->always_hits = rp_option_value(world, DOJO_FIRST_ACTIVE);
    student->health = ENDLESS_HEALTH;
}

static void follow_habit(rp_world *world, rp_fighter *dummy) {
    const dojo_trial *trial = dojo_current_trial(world);
    int habit = rp_option_value(world, DOJO_DUMMY);
    habit = habit == DOJO_STANDS && trial != NULL ? trial->dummy : habit;
    bool pokes = rp_now(world) % RP_TUNING(world, dojo_tuning)->spar_ticks == 0;
    dummy->down = habit == DOJO_CROUCHES;
    dummy->guards = habit == DOJO_BLOCKS;
    dummy->jump_wish = habit == DOJO_JUMPS;
    dummy->buttons = habit == DOJO_SPARS && pokes ? 1U << DOJO_LP : 0;
    dummy->health = ENDLESS_HEALTH;
}

static void give_controls(rp_world *world) {
    rp_fighter *student = DOJO_FIGHTER(world, "player");
    rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    follow_buttons(world, student);
    follow_habit(world, dummy);
}

static void measure(rp_world *world) {
    dojo_measure(RP_STATE(world, dojo_state), DOJO_FIGHTER(world, "player"),
                 DOJO_FIGHTER(world, "dummy"), rp_now(world));
}

static void tick_off_move(rp_world *world, const rp_fighter *student) {
    dojo_state *state = RP_STATE(world, dojo_state);
    if (student->move == 0 || dojo_has_tried(state, student->move)) {
        return;
    }
    int count = 0;
    while (count < RP_MAX_ATTACKS - 1 && state->tried[count] != 0) {
        count++;
    }
    state->tried[count] = student->move;
    if (count + 1 == rp_fighter_info_of(world, student)->moves->count) {
        RP_CORE(world)->cleared++;
        rp_sound(world, "belt", (rp_vec2){0, 0});
        rp_effect(world, "confetti", (rp_vec2){0, 0}, 0U - RP_QUARTER_TURN);
    }
}

static void run_clock(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    if (state->clock > 0 && --state->clock == 0) {
        rp_end_game(world, RP_LOST);
        rp_set_music(world, "");
        rp_sound(world, "lose", (rp_vec2){0, 0});
        rp_go_to_scene(world, "over");
    } else if (state->clock > 0 && state->clock <= LAST_SECONDS * RP_TICKS_PER_SECOND &&
               state->clock % RP_TICKS_PER_SECOND == 0) {
        rp_sound(world, "tick", (rp_vec2){0, 0});
    }
}

static void judge(rp_world *world) {
    const dojo_trial *trial = dojo_current_trial(world);
    const rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    measure(world);
    if (trial == NULL) {
        tick_off_move(world, DOJO_FIGHTER(world, "player"));
        RP_CORE(world)->score = rp_max(RP_CORE(world)->score, dummy->combo_damage);
    } else if (dojo_follow_trial(world, trial)) {
        RP_CORE(world)->score += TRIAL_POINTS * dojo_step_count(trial);
        rp_go_to_scene(world, "passed");
    } else {
        run_clock(world);
    }
}

static bool is_last_trial(const rp_world *world) {
    return RP_STATE(world, dojo_state)->trial + 1 >= RP_COUNT(world, dojo_trial);
}

static void applaud(rp_world *world) {
    rp_vec2 at = rp_position(world, rp_find(world, "player"));
    rp_sound(world, is_last_trial(world) ? "belt" : "trial", at);
    rp_effect(world, "confetti", at, 0U - RP_QUARTER_TURN);
    // Finishing the level counts its last trial.
    RP_CORE(world)->cleared += !is_last_trial(world);
}

static void stand_still(rp_world *world) {
    RP_EACH (actor, world, rp_fighter) {
        rp_fighter *fighter = RP_GET(world, rp_fighter, actor);
        fighter->right = fighter->down = fighter->jump_wish = 0;
        fighter->buttons = 0;
    }
    rp_fighter *student = DOJO_FIGHTER(world, "player");
    if (student->stance == RP_IDLE && RP_CORE(world)->status != RP_LOST) {
        rp_take_stance(student, RP_CHEERING);
    }
}

static void await_next_trial(rp_world *world) {
    const dojo_tuning *tuning = RP_TUNING(world, dojo_tuning);
    dojo_state *state = RP_STATE(world, dojo_state);
    measure(world);
    if (rp_scene_ticks(world) < tuning->cheer_ticks) {
        return;
    }
    if (is_last_trial(world)) {
        RP_CORE(world)->score += state->clock / RP_TICKS_PER_SECOND;
        rp_finish_level(world);
        rp_go_to_scene(world, "over");
        return;
    }
    state->trial++;
    state->progress = state->dropped_step = 0;
    rp_reset_fighter(world, rp_find(world, "player"), (rp_vec2){tuning->student_x, 0}, 1);
    rp_reset_fighter(world, rp_find(world, "dummy"), (rp_vec2){tuning->dummy_x, 0}, 1);
    rp_go_to_scene(world, "training");
}

static void start_level(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    *state = (dojo_state){.clock = state->clock, .best_combo = state->best_combo};
    rp_sound(world, "gong", (rp_vec2){0, 0});
}

const rp_game dojo_game = {
    .id = "dojo",
    .rules = 1,
    .players = 1,
    .max_actors = 48,
    .width = DOJO_WIDTH,
    .height = DOJO_HEIGHT,
    .buttons = RP_LIST("lp", "mp", "hp", "lk", "mk", "hk", "up", "down", "left", "right"),
    .options =
        (const rp_option[]){{"dummy", DOJO_HABITS, 0, RP_LIST("practice")},
                            {"cancel", RP_LIST("on_hit", "first_active"), 0, RP_LIST("practice")},
                            {"list", RP_LIST("normal", "special", "unique", "hidden"), RP_SPECIAL,
                             RP_LIST("practice")},
                            {0}},
    .tuning = RP_FIELDS(DOJO_TUNING),
    .state = RP_FIELDS(DOJO_STATE),
    .components = dojo_components,
    .scenes = (const rp_scene[]){{"training", .update = give_controls, .settle = judge},
                                 {"passed", applaud, stand_still, await_next_trial},
                                 {"over", .update = stand_still},
                                 {0}},
    .roles = (const rp_role[]){{"player", "fighter"}, {"dummy", "fighter"}, {0}},
    .start_level = start_level,
    .invariants = dojo_audit,
    .progress = dojo_progress,
};
