// The two boards beside the field, the banners, and what each driver sees.
#include <crossing/crossing.h>
#include <reprise/view.h>

#define CREAM 0xFFF2CCFFU
#define LIME 0xA8E84CFFU
#define RED 0xFF6050FFU

// The middles of the boards in the frame's picture.
#define LEFT_BOARD 56.0F
#define RIGHT_BOARD 584.0F

enum { TITLE_TICKS = 130, HURRY_SECONDS = 8, MOST_ICONS = 9, ICONS_A_ROW = 3 };

static void draw_label(const rp_easel *easel, float x, float y, const char *label) {
    rp_draw_text(easel->canvas, (rp_point){x, y}, (rp_pen){2, LIME, RP_CENTRED}, "%s", label);
}

static void draw_icons(const rp_easel *easel, float y, int count, int lit, const char *on,
                       const char *off) {
    for (int i = 0; i < count; i++) {
        int row = i / ICONS_A_ROW;
        rp_point at = {LEFT_BOARD + (float)(i % ICONS_A_ROW - 1) * 26, y + (float)row * 24};
        rp_draw_sprite(easel, i < lit ? on : off, (rp_stamp){at});
    }
}

static void draw_timer(const rp_easel *easel) {
    const crossing_state *state = RP_STATE(easel->world, crossing_state);
    int seconds = (state->ticks_left + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
    float height = 2 * (float)(int)(100 * (float)state->ticks_left / (float)state->allowed_ticks);
    rp_color color = seconds <= HURRY_SECONDS ? RED : LIME;
    draw_label(easel, RIGHT_BOARD, 92, "TIME");
    rp_draw_text(easel->canvas, (rp_point){RIGHT_BOARD, 122},
                 (rp_pen){4, seconds <= HURRY_SECONDS ? RED : CREAM, RP_CENTRED}, "%d", seconds);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 14, 150, 28, 208}, 0x1C1008FFU);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 10, 354 - height, 20, height}, color);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 8, 354 - height, 4, height}, 0xFFFFFF60U);
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    if (rp_in_scene(world, "cheer")) {
        rp_draw_backed_banner(easel, 130, age, RP_TUNING(world, crossing_tuning)->cheer_ticks,
                              "ALL HOME", "and a frog to spare");
    } else if (rp_in_scene(world, "over")) {
        rp_draw_backed_banner(easel, 100, age, INT32_MAX,
                              RP_CORE(world)->status == RP_WON ? "ALL HOME" : "CROAKED", "");
    } else {
        int32_t since = rp_now(world) - RP_STATE(world, crossing_state)->level_entered;
        // Play has begun, so it lies over the homes and not over the traffic.
        rp_draw_backed_banner(easel, -30, since, TITLE_TICKS, "", rp_world_level(world)->title);
    }
}

static void draw_hud(const rp_easel *easel) {
    const crossing_state *state = RP_STATE(easel->world, crossing_state);
    int lives = rp_min(state->lives, MOST_ICONS);
    draw_banner(easel);
    draw_label(easel, LEFT_BOARD, 92, "SCORE");
    rp_draw_text(easel->canvas, (rp_point){LEFT_BOARD, 116}, (rp_pen){2, CREAM, RP_CENTRED}, "%05d",
                 (int)RP_CORE(easel->world)->score);
    draw_label(easel, LEFT_BOARD, 164, "HOMES");
    draw_icons(easel, 192, CROSSING_HOMES, state->homes, "icon_flower", "icon_pad");
    draw_label(easel, LEFT_BOARD, 262, "FROGS");
    draw_icons(easel, 290, lives, lives, "icon_frog", "");
    draw_timer(easel);
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_angle angle = rp_degrees(RP_TUNING(world, crossing_tuning)->wary_angle);
    rp_point edge = rp_to_point(rp_vec2_polar(angle, RP_FIXED(56)));
    RP_EACH (actor, world, crossing_lane) {
        const crossing_lane *lane = RP_GET(world, crossing_lane, actor);
        rp_point at = rp_drawn_position(easel, actor);
        for (int side = -1; lane->vehicle && side <= 1; side += 2) {
            rp_point end = {at.x + (lane->leftward ? -edge.x : edge.x),
                            at.y + (float)side * edge.y};
            rp_draw_line(easel->canvas, at, end, lane->wary ? 2 : 1, lane->wary ? RED : CREAM);
        }
    }
}

const rp_artist crossing_artist = {&crossing_game, NULL,         NULL,
                                   draw_hud,       draw_overlay, .hints_at = RP_HINTS_BELOW};
