// The countdown, the race and its results.
#include "kart.h"

static void announce(rp_world *world, const char *sound) {
    rp_sound_3d(world, sound, rp_position_3d(world, rp_find(world, "player")));
}

static void start_level(rp_world *world) {
    *RP_STATE(world, kart_state) = (kart_state){0};
    kart_line_up(world);
    kart_rank(world);
    kart_follow(world, true);
}

static void take_buttons(rp_world *world) {
    RP_GET(world, kart_kart, rp_find(world, "player"))->buttons = RP_CORE(world)->held[0];
}

static void update_countdown(rp_world *world) {
    int32_t left = RP_TUNING(world, kart_tuning)->countdown_ticks - rp_scene_ticks(world);
    take_buttons(world);
    if (left <= 0) {
        announce(world, "go");
        rp_go_to_scene(world, "race");
    } else if (left <= KART_COUNT_TICKS && left % RP_TICKS_PER_SECOND == 0) {
        announce(world, "count");
    }
}

static void update_race(rp_world *world) {
    RP_STATE(world, kart_state)->clock++;
    take_buttons(world);
}

static void settle_karts(rp_world *world) {
    kart_rank(world);
    kart_follow(world, false);
}

// From here on the player's kart drives itself, as a rival does.
static void end_race(rp_world *world, rp_actor player, bool qualified) {
    const kart_line *line = &kart_track_of(world)->lines[0];
    RP_ADD(world, kart_rival, player)->node =
        (kart_nearest_stretch(line, rp_position(world, player)) + 1) % line->count;
    rp_set_music(world, "");
    announce(world, qualified ? "win" : "lose");
    rp_effect_3d(world, qualified ? "confetti" : "", rp_position_3d(world, player),
                 RP_GET(world, rp_transform, player)->rotation);
    rp_go_to_scene(world, "results");
    if (!qualified) {
        rp_end_game(world, RP_LOST);
    } else if (rp_is_last_level(world)) {
        rp_finish_level(world);
    }
}

static void settle_race(rp_world *world) {
    const kart_tuning *tuning = RP_TUNING(world, kart_tuning);
    kart_state *state = RP_STATE(world, kart_state);
    int32_t qualify = kart_track_of(world)->race.qualify;
    rp_actor player = rp_find(world, "player");
    const kart_racer *racer = RP_GET(world, kart_racer, player);
    settle_karts(world);
    if (state->closes_at == 0 && state->finishers >= qualify && racer->finished == 0) {
        state->closes_at = state->clock + tuning->grace_ticks;
    }
    if (racer->finished > 0) {
        int32_t paid = sizeof tuning->points / sizeof *tuning->points;
        RP_CORE(world)->score += racer->place <= paid ? tuning->points[racer->place - 1] : 0;
        end_race(world, player, racer->place <= qualify);
    } else if (state->closes_at > 0 && state->clock >= state->closes_at) {
        end_race(world, player, false);
    }
}

static void update_results(rp_world *world) {
    RP_STATE(world, kart_state)->clock++;
    if (rp_scene_ticks(world) >= RP_TUNING(world, kart_tuning)->results_ticks) {
        rp_finish_level(world);
    }
}

const rp_game kart_game = {
    .id = "kart",
    .rules = 1,
    .players = 1,
    .max_actors = 16,
    .width = 1280,
    .height = 720,
    .buttons = RP_LIST("gas", "left", "right"),
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1}, {0}},
    .tuning = RP_FIELDS(KART_TUNING),
    .state = RP_FIELDS(KART_STATE),
    .components = kart_components,
    .scenes = (const rp_scene[]){{"countdown", .update = update_countdown},
                                 {"race", .update = update_race, .settle = settle_race},
                                 {"results", .update = update_results, .settle = settle_karts},
                                 {0}},
    .roles = (const rp_role[]){{"player", "racer"}, {"camera", "eye"}, {0}},
    .start_level = start_level,
    .load_level = kart_load_level,
    .level_keys = RP_LIST("terrain", "race"),
    .invariants = kart_audit,
    .progress = kart_progress,
};
