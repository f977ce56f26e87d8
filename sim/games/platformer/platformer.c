// Lives, the timer, and how a run ends.
#include "platformer.h"

enum { HURRY_SECONDS = 10 };

rp_fixed platformer_pace(const rp_world *world) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    const rp_fixed paces[] = {tuning->easy_pace, RP_ONE, tuning->hard_pace};
    return paces[rp_option_value(world, PLATFORMER_SKILL)];
}

static void start_game(rp_world *world) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    const int32_t lives[] = {tuning->easy_lives, tuning->lives, tuning->hard_lives};
    RP_STATE(world, platformer_state)->lives = lives[rp_option_value(world, PLATFORMER_SKILL)];
}

static void enter_run(rp_world *world) {
    platformer_state *state = RP_STATE(world, platformer_state);
    state->ticks_left = state->allowed_ticks;
    platformer_start_run(world, rp_find(world, "player"));
    rp_snap_camera(world);
}

static void reach_flag(rp_world *world) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    int32_t seconds = RP_STATE(world, platformer_state)->ticks_left / RP_TICKS_PER_SECOND;
    RP_CORE(world)->score += tuning->flag_points + seconds * tuning->second_points;
    rp_cheer_level(world);
}

static void settle_run(rp_world *world) {
    platformer_state *state = RP_STATE(world, platformer_state);
    rp_actor actor = rp_find(world, "player");
    const platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_box box = rp_actor_box(world, actor);
    state->ticks_left = rp_max(state->ticks_left - 1, 0);
    if (box.centre.y - box.half.y >= rp_map_size(rp_world_map(world)).y) {
        platformer_end_run(world, actor, platformer_fate_fallen);
    } else if (state->ticks_left == 0) {
        platformer_end_run(world, actor, platformer_fate_late);
    }
    if (hero->fate == platformer_fate_alive) {
        rp_sound(world, rp_clock_hurries(state->ticks_left, HURRY_SECONDS) ? "hurry" : "",
                 box.centre);
        platformer_touch_tiles(world, actor);
        platformer_return_foes(world);
    }
    if (hero->fate == platformer_fate_alive) {
        platformer_pose(world, actor);
    } else if (hero->fate == platformer_fate_safe) {
        reach_flag(world);
    } else {
        state->power = platformer_power_none;
        rp_lose_life(world, &state->lives);
    }
}

static void update_pause(rp_world *world) {
    rp_go_after(world, RP_TUNING(world, platformer_tuning)->pause_ticks, "run");
}

static void update_cheer(rp_world *world) {
    rp_finish_after(world, RP_TUNING(world, platformer_tuning)->cheer_ticks);
}

const rp_game platformer_game = {
    .id = "platformer",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 512,
                                      .buttons = RP_LIST("left", "right", "jump")},
                                     {0}},
    .players = 1,
    .max_actors = 512,
    .width = 800,
    .height = 448,
    .buttons = RP_LIST("left", "right", "jump", "throw"),
    .options =
        (const rp_option[]){{"skill", RP_WORDS(platformer_skill), platformer_skill_normal}, {0}},
    .tuning = RP_FIELDS(PLATFORMER_TUNING),
    .state = RP_FIELDS(PLATFORMER_STATE),
    .components = platformer_components,
    .scenes = (const rp_scene[]){{"run", .enter = enter_run, .settle = settle_run},
                                 {"pause", .update = update_pause, .leave = platformer_reset_foes},
                                 {"cheer", .update = update_cheer},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "hero"}, {0}},
    .start = start_game,
    .spent_cells = 4096,
    .load_level = platformer_load_level,
    .invariants = platformer_audit,
    .progress = platformer_progress,
};
