// Lives, the clock, and how a run ends.
#include "runner.h"

enum { HURRY_SECONDS = 10 };

static runner_body player_of(rp_world *world) {
    return runner_body_of(world, rp_find(world, "player"));
}

static void start_game(rp_world *world) {
    RP_STATE(world, runner_state)->lives =
        rp_max(RP_TUNING(world, runner_tuning)->lives + runner_by_skill(world, 2, 0, -1), 1);
}

static void start_act(rp_world *world) {
    RP_STATE(world, runner_state)->rewarded = false;
}

static void show_hero(rp_world *world) {
    runner_body body = player_of(world);
    runner_pose(&body);
    runner_aim_camera(&body);
}

// Rings come back with each life, so that a late checkpoint is never bare.
static void enter_run(rp_world *world) {
    runner_state *state = RP_STATE(world, runner_state);
    runner_body body = player_of(world);
    *state = (runner_state){
        .lives = state->lives, .rewarded = state->rewarded, .allowed_ticks = state->allowed_ticks};
    RP_EACH (ring, world, runner_scattered) {
        rp_destroy(world, ring);
    }
    RP_EACH (drop, world, runner_lobbed) {
        rp_destroy(world, drop);
    }
    runner_reset_bosses(world);
    runner_start_run(&body);
    rp_snap_camera(world);
    show_hero(world);
}

static void reach_goal(rp_world *world) {
    const runner_tuning *tuning = RP_TUNING(world, runner_tuning);
    const runner_state *state = RP_STATE(world, runner_state);
    RP_CORE(world)->score += state->rings * tuning->kept_ring_points +
                             runner_seconds_left(state) * tuning->second_points;
    rp_cheer_level(world);
}

static void watch_clock(const runner_body *body, runner_state *state) {
    int32_t left = state->allowed_ticks - ++state->ticks;
    if (state->allowed_ticks == 0) {
        return;
    }
    if (left <= 0) {
        runner_end_run(body, runner_fate_late);
    } else if (rp_clock_hurries(left, HURRY_SECONDS)) {
        rp_sound(body->world, "hurry", *body->at);
    }
}

static void settle_run(rp_world *world) {
    runner_state *state = RP_STATE(world, runner_state);
    runner_body body = player_of(world);
    if (body.hero->stance != runner_stance_reeling) {
        runner_take_rings(&body);
    }
    runner_touch_zones(&body);
    watch_clock(&body, state);
    if (body.at->y - body.tuning->radii.y > runner_course_of(world)->size.y) {
        runner_end_run(&body, runner_fate_fallen);
    }
    runner_pose(&body);
    runner_aim_camera(&body);
    if (body.hero->fate == runner_fate_alive) {
        return;
    }
    if (body.hero->fate == runner_fate_safe) {
        reach_goal(world);
    } else {
        rp_lose_life(world, &state->lives);
    }
}

static void update_pause(rp_world *world) {
    rp_go_after(world, RP_TUNING(world, runner_tuning)->pause_ticks, "run");
}

static void update_cheer(rp_world *world) {
    rp_finish_after(world, RP_TUNING(world, runner_tuning)->cheer_ticks);
}

const rp_game runner_game = {
    .id = "runner",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 256,
                                      .buttons = RP_LIST("left", "right", "down", "jump")},
                                     {0}},
    .players = 1,
    .max_actors = RUNNER_MOST_ACTORS,
    .width = 640,
    .height = 360,
    .buttons = RP_LIST("left", "right", "down", "jump"),
    .options = (const rp_option[]){{"skill", RP_WORDS(runner_skill), runner_skill_normal}, {0}},
    .tuning = RP_FIELDS(RUNNER_TUNING),
    .state = RP_FIELDS(RUNNER_STATE),
    .components = runner_components,
    .scenes = (const rp_scene[]){{"run", .enter = enter_run, .settle = settle_run},
                                 {"pause", .update = update_pause, .settle = show_hero},
                                 {"cheer", .update = update_cheer, .settle = show_hero},
                                 {"over", .settle = show_hero},
                                 {0}},
    .roles = (const rp_role[]){{"player", "hero"}, {0}},
    .start = start_game,
    .start_level = start_act,
    .load_level = runner_load_level,
    .level_keys = RP_LIST("course", "look", "backdrop", "pieces"),
    .invariants = runner_audit,
    .progress = runner_progress,
};
