// The score, lives, gauges and banners, and the sparks that no event asks for.
#include <stdio.h>

#include "parts.h"

enum { MOST_ICONS = 6, TITLE_TICKS = 150, GOAL_TICKS = 360, FIREWORK_TICKS = 14 };

static void decorate(rp_view *view, const rp_world *world) {
    RP_EACH (ship, world, asteroids_ship) {
        const rp_move *move = RP_GET(world, rp_move, ship);
        rp_angle astern = RP_GET(world, rp_transform, ship)->rotation + RP_HALF_TURN;
        if (move->acceleration.x != 0 || move->acceleration.y != 0) {
            rp_vec2 nozzle =
                rp_vec2_add(rp_position(world, ship), rp_vec2_polar(astern, RP_FIXED(24)));
            rp_view_effect(view, "exhaust", rp_to_point(nozzle), rp_to_radians(astern));
        }
    }
    RP_EACH (actor, world, asteroids_warning) {
        if (!RP_GET(world, asteroids_warning, actor)->front) {
            rp_view_effect(view, "comet_dust", rp_to_point(rp_position(world, actor)), 0);
        }
    }
    int32_t now = rp_now(world);
    if (RP_CORE(world)->status == RP_WON && RP_STATE(world, asteroids_state)->stage > 0 &&
        now % FIREWORK_TICKS == 0) {
        rp_view_effect(
            view, "firework",
            (rp_point){(float)(80 + now % 860 * 43 % 860), (float)(80 + now % 600 * 29 % 600)}, 0);
    }
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    int32_t age = rp_scene_ticks(world);
    char headline[32];
    char bonus[48] = "";
    (void)snprintf(headline, sizeof headline, "WAVE %d", (int)state->wave);
    if (state->bonus > 0 && RP_CORE(world)->status != RP_LOST) {
        (void)snprintf(bonus, sizeof bonus, "AIM %d%%   BONUS %d", asteroids_accuracy(world),
                       asteroids_earned_bonus(world));
    }
    if (rp_in_scene(world, "wave")) {
        rp_draw_banner(easel, 190, age, TITLE_TICKS, headline, rp_world_level(world)->title);
        // The window tells the goal of the level that a play starts on.
        if (state->stage > 0 && RP_CORE(world)->cleared > 0 && age < GOAL_TICKS) {
            rp_draw_text(easel->canvas, (rp_point){512, 290}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                         "%s", rp_world_level(world)->goal);
        }
    } else if (rp_in_scene(world, "rest")) {
        rp_draw_banner(easel, 190, age, RP_TUNING(world, asteroids_tuning)->rest_ticks,
                       "WAVE CLEAR", bonus);
    } else {
        bool won = RP_CORE(world)->status == RP_WON;
        rp_draw_banner(easel, 190, age, INT32_MAX, won ? "THE SKY IS CLEAR" : "GAME OVER", bonus);
    }
}

static void draw_power(const rp_easel *easel, const char *sprite, rp_point at, int32_t ticks) {
    int32_t full = rp_max(RP_TUNING(easel->world, asteroids_tuning)->power_ticks, ticks);
    if (ticks > 0) {
        rp_draw_sprite(easel, sprite, (rp_stamp){at, .scale = 0.5F});
        asteroids_draw_gauge(easel->canvas, (rp_rect){at.x - 9, at.y + 14, 18, 2},
                             (float)ticks / (float)full, RP_WHITE);
    }
}

// Each player has a place along the top: two on the left, and two on the right.
static void draw_gauges(const rp_easel *easel, int player) {
    static const float lefts[RP_MAX_PLAYERS] = {20, 840, 220, 640};
    const rp_world *world = easel->world;
    const asteroids_ship *ship = RP_FIND(world, asteroids_ship, rp_player_actor(world, player));
    int32_t jump_ticks = RP_TUNING(world, asteroids_tuning)->jump_ticks;
    if (ship == NULL || jump_ticks == 0) {
        return;
    }
    float x = lefts[player];
    rp_color color = asteroids_player_color(player);
    float ready = 1 - (float)rp_min(ship->jump_wait, jump_ticks) / (float)jump_ticks;
    rp_draw_text(easel->canvas, (rp_point){x, 60}, (rp_pen){2, color, RP_LEFT}, "GUN");
    asteroids_draw_gauge(easel->canvas, (rp_rect){x + 60, 56, 100, 8},
                         asteroids_charge_left(world, ship), color);
    rp_draw_text(easel->canvas, (rp_point){x, 80}, (rp_pen){2, color, RP_LEFT}, "JUMP");
    asteroids_draw_gauge(easel->canvas, (rp_rect){x + 60, 76, 100, 8}, ready,
                         rp_faded(color, ready < 1 ? 0.5F : 1));
    draw_power(easel, "pickup_fan", (rp_point){x + 122, 104}, ship->fan_ticks);
    draw_power(easel, "pickup_rapid", (rp_point){x + 150, 104}, ship->rapid_ticks);
    if (rp_players(world) > 1) {
        rp_draw_text(easel->canvas, (rp_point){x, 100}, (rp_pen){2, color, RP_LEFT}, "P%d %d",
                     player + 1, (int)RP_CORE(world)->score_of[player]);
    }
}

// The boss's strength, or else a pip for each stage of the wave.
static void draw_progress(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const asteroids_target *boss = RP_FIND(world, asteroids_target, rp_find(world, "boss"));
    if (boss != NULL) {
        asteroids_draw_gauge(easel->canvas, (rp_rect){412, 48, 200, 12},
                             asteroids_strength_left(boss), PINK);
        return;
    }
    int32_t stage = RP_STATE(world, asteroids_state)->stage;
    int32_t last = stage;
    RP_EACH (actor, world, asteroids_arrival) {
        const asteroids_arrival *arrival = RP_GET(world, asteroids_arrival, actor);
        last = rp_max(last, arrival->every == 0 ? arrival->stage : 0);
    }
    for (int i = 0; i < last; i++) {
        asteroids_draw_gauge(easel->canvas, (rp_rect){515 + (float)(2 * i - last) * 11, 48, 16, 4},
                             i < stage ? 1.0F : 0, MINT);
    }
}

static void draw_hud(const rp_easel *easel) {
    const asteroids_state *state = RP_STATE(easel->world, asteroids_state);
    float width = (float)asteroids_game.width;
    rp_draw_text(easel->canvas, (rp_point){20, 28}, (rp_pen){3, RP_WHITE, RP_LEFT}, "%06d",
                 (int)RP_CORE(easel->world)->score);
    rp_draw_text(easel->canvas, (rp_point){width / 2, 28}, (rp_pen){2, MINT, RP_CENTRED}, "WAVE %d",
                 (int)state->wave);
    int icons = state->lives > MOST_ICONS ? 1 : state->lives;
    for (int i = 0; i < icons; i++) {
        rp_draw_sprite(easel, "ship_icon", (rp_stamp){.at = {width - 32 - 26 * (float)i, 28}});
    }
    if (state->lives > MOST_ICONS) {
        rp_draw_text(easel->canvas, (rp_point){width - 50, 28}, (rp_pen){2, RP_WHITE, RP_RIGHT},
                     "%d ×", (int)state->lives);
    }
    for (int player = 0; player < rp_players(easel->world); player++) {
        draw_gauges(easel, player);
    }
    draw_progress(easel);
    draw_banner(easel);
}

const rp_artist asteroids_artist = {
    &asteroids_game,        decorate,
    asteroids_draw_marks,   draw_hud,
    asteroids_draw_overlay, .draw_backdrop = asteroids_draw_warnings};
