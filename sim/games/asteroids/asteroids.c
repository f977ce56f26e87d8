// Waves, lives and the score.
#include "asteroids.h"

enum { WIDTH = 1024, HEIGHT = 768 };

rp_vec2 asteroids_centre(const rp_world *world) {
    return rp_vec2_scale(RP_CORE(world)->arena, RP_ONE / 2);
}

void asteroids_add_score(rp_world *world, int points) {
    int32_t step = RP_TUNING(world, asteroids_tuning)->extra_life_score;
    int32_t *score = &RP_CORE(world)->score;
    if (RP_CORE(world)->status != RP_PLAYING) {
        return;
    }
    int32_t earned = (*score + points) / step - *score / step;
    *score += points;
    if (earned > 0) {
        RP_STATE(world, asteroids_state)->lives += earned;
        rp_sound(world, "extra_life", asteroids_centre(world));
    }
}

void asteroids_lose_life(rp_world *world) {
    RP_STATE(world, asteroids_state)->lives--;
    RP_STATE(world, asteroids_state)->lost_ticks = 1;
}

static void start_game(rp_world *world) {
    RP_CORE(world)->arena = (rp_vec2){RP_FIXED(WIDTH), RP_FIXED(HEIGHT)};
    RP_STATE(world, asteroids_state)->lives = RP_TUNING(world, asteroids_tuning)->lives;
}

static void start_level(rp_world *world) {
    RP_STATE(world, asteroids_state)->lost_ticks = 0;
}

static void enter_wave(rp_world *world) {
    const rp_fixed *distance = RP_TUNING(world, asteroids_tuning)->rock_distance;
    asteroids_state *state = RP_STATE(world, asteroids_state);
    rp_actor ship = rp_find(world, "player");
    rp_vec2 arena = RP_CORE(world)->arena;
    state->saucer_wait = 0;
    if (rp_is_active(world, ship)) {
        asteroids_shield_ship(world, ship);
    }
    for (int i = 0; i < state->rocks; i++) {
        rp_angle bearing = rp_roll_angle(world);
        rp_fixed away = rp_roll(world, distance[0], distance[1]);
        rp_vec2 at = rp_vec2_add(rp_position(world, ship), rp_vec2_polar(bearing, away));
        at = (rp_vec2){rp_wrap(at.x, arena.x), rp_wrap(at.y, arena.y)};
        rp_effect(world, "arrival", at, 0);
        asteroids_launch_rock(world, "rock_large", at, rp_roll_angle(world));
    }
}

static void update_wave(rp_world *world) {
    asteroids_state *state = RP_STATE(world, asteroids_state);
    asteroids_await_respawn(world);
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
}

static void settle_wave(rp_world *world) {
    if (RP_STATE(world, asteroids_state)->lives <= 0) {
        rp_end_game(world, RP_LOST);
        end_game(world, "lose");
    } else if (RP_COUNT(world, asteroids_target) == 0) {
        remove_enemy_shots(world);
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
    asteroids_await_respawn(world);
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
    .rules = 1,
    .players = 1,
    .max_actors = 128,
    .width = WIDTH,
    .height = HEIGHT,
    .buttons = RP_LIST("left", "right", "thrust", "fire"),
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
    .start_level = start_level,
    .invariants = asteroids_audit,
    .progress = asteroids_progress,
};
