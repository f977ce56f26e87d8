// The score, lives and banners, the engine's sparks, and the saucers' aim.
#include <asteroids/asteroids.h>
#include <reprise/view.h>
#include <stdio.h>

#define MINT 0x78FFD2FFU
#define PINK 0xFF70D0FFU

enum { MOST_ICONS = 6, TITLE_TICKS = 150 };

static void leave_exhaust(rp_view *view, const rp_world *world) {
    RP_EACH (ship, world, asteroids_ship) {
        const rp_move *move = RP_GET(world, rp_move, ship);
        rp_angle astern = RP_GET(world, rp_transform, ship)->rotation + RP_HALF_TURN;
        if (move->acceleration.x != 0 || move->acceleration.y != 0) {
            rp_vec2 nozzle =
                rp_vec2_add(rp_position(world, ship), rp_vec2_polar(astern, RP_FIXED(24)));
            rp_view_effect(view, "exhaust", rp_to_point(nozzle), rp_to_radians(astern));
        }
    }
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const asteroids_state *state = RP_STATE(world, asteroids_state);
    int32_t age = rp_scene_ticks(world);
    char headline[32];
    (void)snprintf(headline, sizeof headline, "WAVE %d", (int)state->wave);
    if (rp_in_scene(world, "wave")) {
        rp_draw_banner(easel, 190, age, TITLE_TICKS, headline, rp_world_level(world)->title);
    } else if (rp_in_scene(world, "rest")) {
        rp_draw_banner(easel, 190, age, RP_TUNING(world, asteroids_tuning)->rest_ticks,
                       "WAVE CLEAR", "");
    } else {
        bool won = RP_CORE(world)->status == RP_WON;
        rp_draw_banner(easel, 190, age, INT32_MAX, won ? "THE SKY IS CLEAR" : "GAME OVER", "");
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
    draw_banner(easel);
}

// Each saucer's cone of fire, and the zone that a new ship waits to be clear.
static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor ship = rp_find(world, "player");
    if (!rp_is_active(world, ship)) {
        rp_draw_circle(easel->canvas, rp_to_point(asteroids_centre(world)),
                       rp_to_float(RP_TUNING(world, asteroids_tuning)->safe_radius), 2, MINT);
        return;
    }
    RP_EACH (saucer, world, asteroids_saucer) {
        rp_point at = rp_drawn_position(easel, saucer);
        rp_angle error = rp_degrees(RP_GET(world, asteroids_saucer, saucer)->aim_error);
        for (int side = 0; side < 2; side++) {
            rp_vec2 aim = rp_offset_between(world, saucer, ship);
            rp_point edge = rp_to_point(rp_vec2_rotate(aim, side == 0 ? error : 0U - error));
            rp_draw_line(easel->canvas, at, (rp_point){at.x + edge.x, at.y + edge.y}, 1.5F, PINK);
        }
        int wait = rp_max(RP_GET(world, asteroids_gun, saucer)->ready_at - rp_now(world), 0);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 32}, (rp_pen){2, PINK, RP_CENTRED},
                     "fires in %d", wait);
    }
}

const rp_artist asteroids_artist = {&asteroids_game, leave_exhaust, NULL, draw_hud, draw_overlay};
