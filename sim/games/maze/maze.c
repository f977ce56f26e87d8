// Lives, the clock of scatter and chase, and the end of a maze.
#include "maze.h"

static void start_game(rp_world *world) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    RP_STATE(world, maze_state)->lives = tuning->lives + tuning->skill_lives[maze_skill(world)];
}

static void start_level(rp_world *world) {
    RP_CORE(world)->arena = rp_map_size(rp_world_map(world));
    RP_STATE(world, maze_state)->pellets = maze_plan_of(world)->pellets;
    RP_EACH (wisp, world, maze_wisp) {
        maze_send_home(world, wisp);
    }
}

static void enter_ready(rp_world *world) {
    maze_state *state = RP_STATE(world, maze_state);
    state->hunt_ticks = 0;
    state->fright_ticks = 0;
    state->chasing = false;
    maze_reset_player(world, rp_find(world, "player"));
    RP_EACH (ghost, world, maze_ghost) {
        maze_reset_ghost(world, ghost);
    }
    RP_EACH (gate, world, maze_gate) {
        RP_GET(world, maze_gate, gate)->passing = false;
    }
    rp_snap_camera(world);
    rp_sound(world, "ready", rp_visible_box(world).centre);
}

static void update_ready(rp_world *world) {
    int32_t briefing = RP_STATE(world, maze_state)->briefing_ticks;
    rp_go_after(world, RP_TUNING(world, maze_tuning)->ready_ticks + briefing, "play");
}

static bool is_chase_time(const rp_world *world, int32_t ticks) {
    const int32_t *lengths = RP_TUNING(world, maze_tuning)->phase_ticks;
    int phase = 0;
    for (; phase < MAZE_PHASES && ticks > lengths[phase]; phase++) {
        ticks -= lengths[phase];
    }
    return phase % 2 == 1;
}

// A long tune plays on through a fright, which is then heard as a pulse that quickens at its end.
static void make_music(rp_world *world) {
    enum { PULSE_TICKS = 30 };
    const maze_state *state = RP_STATE(world, maze_state);
    bool ending = state->fright_ticks <= RP_TUNING(world, maze_tuning)->flashing_ticks;
    if (state->tune == 0) {
        rp_set_music(world, state->fright_ticks > 0 ? "blaze" : "haunt");
        return;
    }
    RP_CORE(world)->music = state->tune;
    if (state->fright_ticks % (ending ? PULSE_TICKS / 2 : PULSE_TICKS) == 1) {
        rp_sound(world, "pulse", rp_position(world, rp_find(world, "player")));
    }
}

static void update_play(rp_world *world) {
    maze_state *state = RP_STATE(world, maze_state);
    if (state->fright_ticks > 0) {
        state->fright_ticks--;
    } else {
        state->chasing = is_chase_time(world, ++state->hunt_ticks);
        maze_go_hungry(world);
    }
    make_music(world);
}

static void settle_play(rp_world *world) {
    if (maze_sparks_left(world) > 0) {
        return;
    }
    bool last = rp_is_last_level(world) && !maze_is_endless(world);
    rp_sound(world, "win", rp_visible_box(world).centre);
    rp_effect(world, "cleared", rp_visible_box(world).centre, 0);
    rp_go_to_scene(world, last ? "over" : "cleared");
    if (last) {
        rp_finish_level(world);
    }
}

static void leave_play(rp_world *world) {
    rp_set_music(world, "");
    RP_STATE(world, maze_state)->briefing_ticks = 0;
    maze_feed(world);
    RP_EACH (ghost, world, maze_ghost) {
        rp_set_sprite_flag(world, ghost, RP_SPRITE_HIDDEN, true);
        rp_effect(world, "vanish", rp_position(world, ghost), 0);
    }
    RP_EACH (fruit, world, rp_lifetime) {
        rp_destroy(world, fruit);
    }
}

static void enter_caught(rp_world *world) {
    rp_vec2 at = rp_position(world, rp_find(world, "player"));
    bool last = --RP_STATE(world, maze_state)->lives <= 0;
    rp_sound(world, last ? "lose" : "caught", at);
    rp_effect(world, "caught", at, 0U - RP_QUARTER_TURN);
    if (last) {
        rp_end_game(world, RP_LOST);
        rp_go_to_scene(world, "over");
    }
}

static bool pause_is_over(const rp_world *world) {
    return rp_scene_ticks(world) >= RP_TUNING(world, maze_tuning)->pause_ticks;
}

static void update_caught(rp_world *world) {
    if (pause_is_over(world)) {
        rp_go_to_scene(world, "ready");
    }
}

static void update_cleared(rp_world *world) {
    if (pause_is_over(world)) {
        RP_STATE(world, maze_state)->lives++;
        rp_finish_level_looping(world);
    }
}

const rp_game maze_game = {
    .id = "maze",
    .rules = 2,
    .earlier =
        (const rp_revision[]){
            {.rules = 1, .players = 1, .max_actors = 32, .buttons = RP_HEADING_NAMES}, {0}},
    .players = 1,
    .max_actors = 64,
    .width = 620,
    .height = 524,
    .buttons = RP_HEADING_NAMES,
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1},
                                   {"rounds", RP_WORDS(maze_rounds), maze_rounds_one},
                                   {0}},
    .tuning = RP_FIELDS(MAZE_TUNING),
    .state = RP_FIELDS(MAZE_STATE),
    .components = maze_components,
    .scenes = (const rp_scene[]){{"ready", .enter = enter_ready, .update = update_ready},
                                 {"play", .update = update_play, .settle = settle_play,
                                  .leave = leave_play},
                                 {"caught", .enter = enter_caught, .update = update_caught},
                                 {"cleared", .update = update_cleared},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "player"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .spent_cells = 2048,
    .load_level = maze_load_level,
    .invariants = maze_audit,
    .progress = maze_progress,
};
