// Waves, lives and the score.
#include "asteroids.h"

enum { WIDTH = 1024, HEIGHT = 768 };

rp_vec2 asteroids_centre(const rp_world *world) {
    return rp_vec2_scale(RP_CORE(world)->arena, RP_ONE / 2);
}

void asteroids_add_score(rp_world *world, rp_actor ship, int points) {
    int32_t step = RP_TUNING(world, asteroids_tuning)->extra_life_score;
    int32_t *score = &RP_CORE(world)->score;
    if (RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    int32_t earned = (*score + points) / step - *score / step;
    *score += points;
    if (rp_players(world) > 1 && ship != RP_NO_ACTOR) {
        RP_CORE(world)->score_of[RP_GET(world, asteroids_ship, ship)->player - 1] += points;
    }
    if (earned > 0) {
        RP_STATE(world, asteroids_state)->lives += earned;
        rp_sound(world, "extra_life", asteroids_centre(world));
    }
}

int asteroids_accuracy(const rp_world *world) {
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    return rp_clamp(rp_mul_div(state->hits, 100, rp_max(state->shots, 1)), 0, 100);
}

int asteroids_earned_bonus(const rp_world *world) {
    return RP_STATE(world, asteroids_state)->bonus * asteroids_accuracy(world) / 100;
}

static void start_game(rp_world *world) {
    const asteroids_tuning *tuning = RP_TUNING(world, asteroids_tuning);
    RP_CORE(world)->arena = (rp_vec2){RP_FIXED(WIDTH), RP_FIXED(HEIGHT)};
    RP_STATE(world, asteroids_state)->lives =
        tuning->lives + tuning->spare_lives[rp_option_value(world, ASTEROIDS_SKILL)] +
        tuning->partner_lives * (rp_players(world) - 1);
}

static void enter_wave(rp_world *world) {
    asteroids_state *state = RP_STATE(world, asteroids_state);
    state->saucer_wait = state->shots = state->hits = 0;
    for (int player = 0; player < rp_players(world); player++) {
        if (rp_is_active(world, rp_player_actor(world, player))) {
            asteroids_shield_ship(world, rp_player_actor(world, player));
        }
    }
    asteroids_scatter(world, "rock_large", state->rocks);
    asteroids_bring_regulars(world);
    if (RP_COUNT(world, asteroids_target) == 0) {
        asteroids_bring_next_stage(world);
    }
}

static void update_wave(rp_world *world) {
    asteroids_state *state = RP_STATE(world, asteroids_state);
    asteroids_await_respawns(world);
    if (state->saucer_ticks > 0 && RP_COUNT(world, asteroids_saucer) == 0 &&
        ++state->saucer_wait >= state->saucer_ticks) {
        state->saucer_wait = 0;
        asteroids_launch_saucer(world);
    }
}

static void end_game(rp_world *world, const char *jingle) {
    rp_set_music(world, "");
    rp_sound(world, jingle, asteroids_centre(world));
    rp_go_to_scene(world, "over");
}

// Shots still in flight may not kill a ship that has done its work.
static void remove_enemy_shots(rp_world *world) {
    RP_EACH (shot, world, rp_hazard) {
        if (!RP_HAS(world, asteroids_ship, RP_GET(world, rp_hazard, shot)->owner)) {
            rp_destroy(world, shot);
        }
    }
    RP_EACH (blast, world, asteroids_blast) {
        RP_GET(world, asteroids_blast, blast)->spares_ships = true;
    }
}

static void settle_wave(rp_world *world) {
    if (RP_STATE(world, asteroids_state)->lives <= 0) {
        rp_end_game(world, RP_LOST);
        end_game(world, "lose");
    } else if (RP_COUNT(world, asteroids_target) == 0 && !asteroids_bring_next_stage(world)) {
        remove_enemy_shots(world);
        asteroids_add_score(world, RP_NO_ACTOR, asteroids_earned_bonus(world));
        if (rp_is_last_level(world) && !RP_STATE(world, asteroids_state)->endless) {
            rp_finish_level(world);
            rp_effect(world, "victory", asteroids_centre(world), 0);
            end_game(world, "win");
        } else {
            rp_sound(world, "wave_clear", asteroids_centre(world));
            rp_go_to_scene(world, "rest");
        }
    }
}

static void grow_wave(rp_world *world) {
    const asteroids_tuning *tuning = RP_TUNING(world, asteroids_tuning);
    asteroids_state *state = RP_STATE(world, asteroids_state);
    RP_CORE(world)->cleared++;
    state->wave++;
    state->rocks = rp_min(state->rocks + 1, tuning->most_rocks);
    state->pace = rp_min(state->pace + tuning->pace_gain, tuning->top_pace);
    state->snipers = rp_min(state->snipers + tuning->sniper_gain, 100);
}

static void update_rest(rp_world *world) {
    asteroids_await_respawns(world);
    if (rp_scene_ticks(world) < RP_TUNING(world, asteroids_tuning)->rest_ticks) {
        return;
    }
    if (RP_STATE(world, asteroids_state)->endless) {
        grow_wave(world);
        rp_go_to_scene(world, "wave");
    } else {
        rp_finish_level(world);
    }
}

const rp_game asteroids_game = {
    .id = "asteroids",
    .rules = 2,
    .earlier = (const rp_revision[]){{.rules = 1,
                                      .players = 1,
                                      .max_actors = 128,
                                      .buttons = RP_LIST("left", "right", "thrust", "fire")},
                                     {0}},
    .players = RP_MAX_PLAYERS,
    .max_actors = 256,
    .width = WIDTH,
    .height = HEIGHT,
    .buttons = RP_LIST("left", "right", "thrust", "fire", "hyperspace"),
    .options = (const rp_option[]){{"skill", RP_LIST("easy", "normal", "hard"), 1}, {0}},
    .tuning = RP_FIELDS(ASTEROIDS_TUNING),
    .state = RP_FIELDS(ASTEROIDS_STATE),
    .components = asteroids_components,
    .scenes = (const rp_scene[]){{"wave", .enter = enter_wave, .update = update_wave,
                                  .settle = settle_wave},
                                 {"rest", .update = update_rest},
                                 {.name = "over"},
                                 {0}},
    .roles = (const rp_role[]){{"player", "ship"}, {0}},
    .start = start_game,
    .start_level = asteroids_place_ships,
    .invariants = asteroids_audit,
    .progress = asteroids_progress,
};
