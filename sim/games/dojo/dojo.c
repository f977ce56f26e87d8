// The trials, their demonstrations, and the game's descriptor.
#include "dojo.h"

// Nobody is knocked out in training: health is topped up each tick.
enum { ENDLESS_HEALTH = 99999, TRIAL_POINTS = 100 };
enum { LONGEST_SHOW = 420, SHOW_AFTERMATH = 45 };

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

static void drive(rp_world *world, uint32_t held) {
    rp_fighter *student = DOJO_FIGHTER(world, "player");
    rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    dojo_hold(student, held);
    if (rp_players(world) > 1 && dojo_current_trial(world) == NULL) {
        dojo_hold(dummy, RP_CORE(world)->held[1]);
    } else {
        dojo_follow_habit(world, dummy);
    }
    student->always_hits = rp_option_value(world, DOJO_FIRST_ACTIVE);
    student->health = dummy->health = ENDLESS_HEALTH;
    dojo_turn_page(world);
}

static void give_controls(rp_world *world) {
    drive(world, RP_CORE(world)->held[0]);
}

static void take_places(rp_world *world) {
    const dojo_tuning *tuning = RP_TUNING(world, dojo_tuning);
    dojo_state *state = RP_STATE(world, dojo_state);
    const dojo_trial *trial = dojo_current_trial(world);
    rp_fixed back = trial != NULL ? trial->further / 2 : 0;
    state->progress = state->dropped_step = state->guarded = state->fault = 0;
    rp_reset_fighter(world, rp_find(world, "player"), (rp_vec2){tuning->student_x - back, 0}, 1);
    rp_reset_fighter(world, rp_find(world, "dummy"), (rp_vec2){tuning->dummy_x + back, 0}, 1);
}

static bool is_last_trial(const rp_world *world) {
    return RP_STATE(world, dojo_state)->trial + 1 >= RP_COUNT(world, dojo_trial);
}

static void go_on(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    if (!is_last_trial(world)) {
        state->trial++;
        take_places(world);
        rp_go_to_scene(world, state->demonstrates ? "show" : "training");
    } else if (dojo_bout_of(world) != NULL) {
        state->trial++;
        state->progress = state->fault = 0;
        rp_go_to_scene(world, "bow");
    } else {
        RP_CORE(world)->score += state->clock / RP_TICKS_PER_SECOND;
        rp_finish_level(world);
        rp_go_to_scene(world, "over");
    }
}

// With no bout, skipping alone would clear the level.
static bool skips(rp_world *world) {
    return rp_pressed(world, 0, DOJO_SKIP) && dojo_bout_of(world) != NULL;
}

static void start_show(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    take_places(world);
    state->shown_step = state->shown_tick = 0;
}

static void show(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    const dojo_trial *trial = dojo_current_trial(world);
    drive(world,
          trial != NULL ? dojo_perform(world, trial, &state->shown_step, &state->shown_tick) : 0);
}

static bool presses_an_attack(const rp_world *world) {
    bool pressed = false;
    for (int button = 0; button < DOJO_ATTACK_BUTTONS; button++) {
        pressed = pressed || rp_pressed(world, 0, button);
    }
    return pressed;
}

static void watch_show(rp_world *world) {
    const dojo_trial *trial = dojo_current_trial(world);
    dojo_measure(world);
    if (trial != NULL && dojo_follow_trial(world, trial)) {
        rp_go_to_scene(world, "shown");
    } else if (skips(world)) {
        go_on(world);
    } else if (trial == NULL || presses_an_attack(world) || rp_scene_ticks(world) >= LONGEST_SHOW) {
        take_places(world);
        rp_go_to_scene(world, "training");
    }
}

static void await_turn(rp_world *world) {
    dojo_measure(world);
    if (rp_scene_ticks(world) >= SHOW_AFTERMATH) {
        take_places(world);
        rp_sound(world, "tick", (rp_vec2){0, 0});
        rp_go_to_scene(world, "training");
    }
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

void dojo_lose(rp_world *world) {
    rp_end_game(world, RP_LOST);
    rp_set_music(world, "");
    rp_sound(world, "lose", (rp_vec2){0, 0});
    rp_go_to_scene(world, "over");
}

static void run_clock(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    if (state->clock > 0 && --state->clock == 0) {
        dojo_lose(world);
    } else if (state->clock > 0 && rp_clock_hurries(state->clock, DOJO_LAST_SECONDS)) {
        rp_sound(world, "tick", (rp_vec2){0, 0});
    }
}

static void judge_trial(rp_world *world, const dojo_trial *trial) {
    dojo_state *state = RP_STATE(world, dojo_state);
    rp_fighter *dummy = DOJO_FIGHTER(world, "dummy");
    if (dummy->struck_by != 0 && rp_option_value(world, DOJO_SKILL) == dojo_skill_easy) {
        dummy->stun += RP_TUNING(world, dojo_tuning)->easy_stun;
    }
    if (dojo_follow_trial(world, trial)) {
        RP_CORE(world)->score += TRIAL_POINTS * (dojo_step_count(trial) + trial->after_block);
        state->passed++;
        rp_go_to_scene(world, "passed");
    } else if (rp_pressed(world, 0, DOJO_SHOW)) {
        rp_go_to_scene(world, "show");
    } else if (skips(world)) {
        go_on(world);
    } else {
        run_clock(world);
    }
}

static void judge(rp_world *world) {
    const dojo_trial *trial = dojo_current_trial(world);
    dojo_measure(world);
    if (trial != NULL) {
        judge_trial(world, trial);
    } else {
        tick_off_move(world, DOJO_FIGHTER(world, "player"));
        RP_CORE(world)->score =
            rp_max(RP_CORE(world)->score, DOJO_FIGHTER(world, "dummy")->combo_damage);
    }
}

static void applaud(rp_world *world) {
    rp_vec2 at = rp_position(world, rp_find(world, "player"));
    bool earns_belt = is_last_trial(world) && dojo_bout_of(world) == NULL;
    rp_sound(world, earns_belt ? "belt" : "trial", at);
    rp_effect(world, "confetti", at, 0U - RP_QUARTER_TURN);
    // Finishing the level counts its last trial.
    RP_CORE(world)->cleared +=
        RP_TUNING(world, dojo_tuning)->counts_trials && !is_last_trial(world);
}

static void cheer(rp_world *world) {
    rp_fighter *student = DOJO_FIGHTER(world, "player");
    dojo_stand_still(world);
    if (student->stance == RP_IDLE && RP_CORE(world)->status != RP_LOST &&
        RP_STATE(world, dojo_state)->round_winner != 2) {
        rp_take_stance(student, RP_CHEERING);
    }
}

static void await_next_trial(rp_world *world) {
    dojo_measure(world);
    if (rp_scene_ticks(world) >= RP_TUNING(world, dojo_tuning)->cheer_ticks) {
        go_on(world);
    }
}

static void start_game(rp_world *world) {
    RP_STATE(world, dojo_state)->rematches =
        RP_TUNING(world, dojo_tuning)->rematches[rp_option_value(world, DOJO_SKILL)];
}

static void start_level(rp_world *world) {
    dojo_state *state = RP_STATE(world, dojo_state);
    *state = (dojo_state){.clock = state->clock,
                          .best_combo = state->best_combo,
                          .demonstrates = state->demonstrates,
                          .ending = state->ending,
                          .page = state->page,
                          .rematches = state->rematches};
    rp_sound(world, "gong", (rp_vec2){0, 0});
    if (dojo_current_trial(world) == NULL && dojo_bout_of(world) != NULL) {
        rp_go_to_scene(world, "bow");
    } else if (dojo_current_trial(world) != NULL && state->demonstrates) {
        rp_go_to_scene(world, "show");
    }
}

#define FIGHTING_BUTTONS "lp", "mp", "hp", "lk", "mk", "hk", "up", "down", "left", "right"
#define CANCEL_OPTION \
    { "cancel", RP_LIST("on_hit", "first_active"), 0, RP_LIST("practice") }
#define LIST_OPTION \
    { "list", RP_LIST("normal", "special", "unique", "hidden"), RP_SPECIAL, RP_LIST("practice") }

const rp_game dojo_game = {
    .id = "dojo",
    .rules = 2,
    .earlier =
        (const rp_revision[]){
            {.rules = 1,
             .players = 1,
             .max_actors = 48,
             .buttons = RP_LIST(FIGHTING_BUTTONS),
             .options =
                 (const rp_option[]){{"dummy", RP_LIST("stand", "crouch", "block", "jump", "spar"),
                                      0, RP_LIST("practice")},
                                     CANCEL_OPTION,
                                     LIST_OPTION,
                                     {0}}},
            {0}},
    .players = 2,
    .max_actors = 48,
    .width = DOJO_WIDTH,
    .height = DOJO_HEIGHT,
    .buttons = RP_LIST(FIGHTING_BUTTONS, "show", "skip", "list"),
    .options = (const rp_option[]){{"dummy", DOJO_HABITS, 0, RP_LIST("practice")},
                                   CANCEL_OPTION,
                                   LIST_OPTION,
                                   {"skill", RP_WORDS(dojo_skill), dojo_skill_normal,
                                    RP_LIST("white", "yellow", "green", "brown", "black")},
                                   {0}},
    .tuning = RP_FIELDS(DOJO_TUNING),
    .state = RP_FIELDS(DOJO_STATE),
    .components = dojo_components,
    .scenes = (const rp_scene[]){{"training", .update = give_controls, .settle = judge},
                                 {"passed", applaud, cheer, await_next_trial},
                                 {"over", .update = cheer},
                                 {"show", start_show, show, watch_show},
                                 {"shown", .update = dojo_stand_still, .settle = await_turn},
                                 {"bow", dojo_bow, dojo_stand_still, dojo_await_bell},
                                 {"bout", .update = dojo_control_bout, .settle = dojo_referee},
                                 {"fall", .update = dojo_stand_still, .settle = dojo_await_verdict},
                                 {"ending", .update = cheer, .settle = dojo_celebrate},
                                 {0}},
    .roles = (const rp_role[]){{"player", "fighter"}, {"dummy", "fighter"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .invariants = dojo_audit,
    .progress = dojo_progress,
};
