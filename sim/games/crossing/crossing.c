// Trips, homes, lives and the timer.
#include "crossing.h"

static void start_game(rp_world *world) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    RP_STATE(world, crossing_state)->lives =
        tuning->lives + tuning->skill_lives[crossing_skill(world)];
}

static void start_level(rp_world *world) {
    RP_CORE(world)->arena = (rp_vec2){rp_map_size(rp_world_map(world)).x, 0};
    RP_STATE(world, crossing_state)->homes = 0;
    RP_STATE(world, crossing_state)->level_entered = rp_now(world);
    if (crossing_is_race(world)) {
        crossing_start_race(world);
    }
}

static void enter_trip(rp_world *world) {
    RP_STATE(world, crossing_state)->ticks_left = crossing_allowed_ticks(world);
    for (int player = 0; player < rp_players(world); player++) {
        if (RP_HAS(world, crossing_frog, rp_player_actor(world, player))) {
            crossing_start_trip(world, rp_player_actor(world, player));
        }
    }
}

void crossing_cheer(rp_world *world) {
    rp_set_music(world, "");
    rp_sound(world, "win", rp_visible_box(world).centre);
    rp_go_to_scene(world, "cheer");
}

static void fill_home(rp_world *world) {
    const crossing_tuning *tuning = RP_TUNING(world, crossing_tuning);
    crossing_state *state = RP_STATE(world, crossing_state);
    RP_CORE(world)->score +=
        tuning->home_points + state->ticks_left / RP_TICKS_PER_SECOND * tuning->second_points;
    if (++state->homes < CROSSING_HOMES) {
        return;
    }
    RP_CORE(world)->score += tuning->level_points;
    rp_effect(world, "cheer", rp_visible_box(world).centre, 0);
    if (crossing_is_endless(world)) {
        crossing_cheer(world);
    } else {
        rp_cheer_level(world);
    }
}

static void settle_trip(rp_world *world) {
    if (crossing_is_race(world)) {
        crossing_settle_race(world);
        return;
    }
    crossing_state *state = RP_STATE(world, crossing_state);
    rp_actor actor = rp_find(world, "player");
    const crossing_frog *frog = RP_GET(world, crossing_frog, actor);
    if (frog->fate == crossing_fate_alive && --state->ticks_left <= 0) {
        crossing_end_trip(world, actor, crossing_fate_late);
    }
    if (frog->fate == crossing_fate_alive) {
        rp_sound(world, rp_clock_hurries(state->ticks_left, CROSSING_HURRY_SECONDS) ? "hurry" : "",
                 rp_position(world, actor));
        return;
    }
    rp_go_to_scene(world, "pause");
    if (frog->fate == crossing_fate_home) {
        fill_home(world);
    } else {
        rp_lose_life(world, &state->lives);
    }
}

static void update_pause(rp_world *world) {
    rp_go_after(world, RP_TUNING(world, crossing_tuning)->pause_ticks, "trip");
}

static void update_cheer(rp_world *world) {
    if (rp_scene_ticks(world) >= RP_TUNING(world, crossing_tuning)->cheer_ticks) {
        RP_STATE(world, crossing_state)->lives++;
        rp_finish_level_looping(world);
    }
}

const rp_game crossing_game = {
    .id = "crossing",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = CROSSING_MOST_ACTORS,
                                      .buttons = RP_LIST("up", "down", "left", "right")},
                                     {0}},
    .players = CROSSING_PLAYERS,
    .max_actors = CROSSING_MOST_ACTORS,
    .width = 640,
    .height = 448,
    .buttons = RP_LIST("up", "down", "left", "right"),
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1},
                                   {"rounds", RP_WORDS(crossing_rounds), crossing_rounds_one},
                                   {0}},
    .tuning = RP_FIELDS(CROSSING_TUNING),
    .state = RP_FIELDS(CROSSING_STATE),
    .components = crossing_components,
    .scenes = (const rp_scene[]){{"trip", .enter = enter_trip, .settle = settle_trip},
                                 {"pause", .update = update_pause},
                                 {"cheer", .update = update_cheer},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "frog"}, {0}},
    .start = start_game,
    .start_level = start_level,
    .spent_cells = CROSSING_SIDE * CROSSING_SIDE,
    .load_level = crossing_load_level,
    .invariants = crossing_audit,
    .progress = crossing_progress,
};
