// The two boards beside the field, the signals, the banners, the ending, and what each driver sees.
#include <crossing/crossing.h>
#include <reprise/view.h>

#define CREAM 0xFFF2CCFFU
#define LIME 0xA8E84CFFU
#define ORANGE 0xFFA040FFU
#define RED 0xFF6050FFU

// The middles of the boards in the frame's picture.
#define LEFT_BOARD 56.0F
#define RIGHT_BOARD 584.0F

enum { TITLE_TICKS = 130, HURRY_SECONDS = 8, MOST_ICONS = 9, ICONS_A_ROW = 3, SINGERS = 8 };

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
    float height = 2 * (float)(int)(100 * (float)state->ticks_left /
                                    (float)crossing_allowed_ticks(easel->world));
    rp_color color = seconds <= HURRY_SECONDS ? RED : LIME;
    draw_label(easel, RIGHT_BOARD, 92, "TIME");
    rp_draw_text(easel->canvas, (rp_point){RIGHT_BOARD, 122},
                 (rp_pen){4, seconds <= HURRY_SECONDS ? RED : CREAM, RP_CENTRED}, "%d", seconds);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 14, 150, 28, 208}, 0x1C1008FFU);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 10, 354 - height, 20, height}, color);
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 8, 354 - height, 4, height}, 0xFFFFFF60U);
}

// The rails themselves glow too, since a player's eyes are on the frog.
static void draw_signals(const rp_easel *easel) {
    const rp_world *world = easel->world;
    float width = rp_to_float(RP_CORE(world)->arena.x);
    RP_EACH (actor, world, crossing_cycle) {
        const crossing_cycle *cycle = RP_GET(world, crossing_cycle, actor);
        float y = rp_to_float(rp_position(world, actor).y);
        bool flashing = cycle->phase == CROSSING_WARNING || cycle->phase == CROSSING_DANGER;
        if (cycle->threat != crossing_threat_pass) {
            continue;
        }
        for (int side = 0; side < 2; side++) {
            rp_draw_sprite(easel, flashing ? "signal_flashing" : "signal",
                           (rp_stamp){{2 + (width - 4) * (float)side, y}, .age = rp_now(world)});
            if (cycle->phase == CROSSING_WARNING) {
                rp_draw_rect(easel->canvas, (rp_rect){10, y - 8 + 12 * (float)side, width - 20, 2},
                             rp_now(world) / 12 % 2 == side ? RED : CREAM);
            }
        }
    }
}

// A mark slides between two posts, and is in the middle as the tide turns.
static void draw_tide(const rp_easel *easel) {
    const float y = 418;
    float x = RIGHT_BOARD + 30 * rp_to_float(crossing_tide(easel->world));
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 44, y - 32, 88, 46}, 0x1C1008FFU);
    draw_label(easel, RIGHT_BOARD, y - 18, "TIDE");
    rp_draw_rect(easel->canvas, (rp_rect){RIGHT_BOARD - 36, y - 1, 72, 2}, CREAM);
    rp_draw_rect(easel->canvas, (rp_rect){x - 6, y - 6, 12, 12}, 0x78C0F0FFU);
}

static void draw_chorus(const rp_easel *easel) {
    const float top = 180;
    float width = (float)crossing_game.width;
    rp_draw_rect(easel->canvas, (rp_rect){0, top, width, 100}, 0x101838FFU);
    rp_draw_rect(easel->canvas, (rp_rect){0, top + 100, width, 90}, 0x143C70FFU);
    rp_draw_sprite(easel, "moon", (rp_stamp){{width / 2, top + 42}});
    for (int i = 0; i < SINGERS; i++) {
        float x = width * ((float)i + 0.5F) / SINGERS;
        int32_t age = rp_now(easel->world) + 17 * i;
        rp_draw_sprite(easel, "firefly",
                       (rp_stamp){{x + 20, top + 20 + (float)(i * 23 % 50)}, .age = age});
        rp_draw_sprite(easel, "singer",
                       (rp_stamp){{x, top + 104 + 28 * (float)(i % 2)},
                                  .age = age,
                                  .mirrored = x > width / 2});
    }
}

static const char *last_words(const rp_world *world) {
    static const char *const winners[] = {"A DRAW", "GREEN WINS", "ORANGE WINS"};
    if (crossing_is_race(world)) {
        return winners[rp_clamp(RP_CORE(world)->winner, 0, CROSSING_PLAYERS)];
    }
    return RP_CORE(world)->status == RP_WON ? "ALL HOME" : "CROAKED";
}

// Play has begun, so it lies over the homes and not over the traffic.
static void draw_title(const rp_easel *easel) {
    const crossing_state *state = RP_STATE(easel->world, crossing_state);
    const rp_level_info *level = rp_world_level(easel->world);
    int32_t since = rp_now(easel->world) - state->level_entered;
    float width = (float)crossing_game.width;
    rp_draw_backed_banner(easel, -30, since, rp_max(TITLE_TICKS, state->briefing_ticks), "",
                          level->title);
    if (since < state->briefing_ticks) {
        rp_draw_rect(easel->canvas, (rp_rect){0, 42, width, 24}, 0x14102CA0U);
        rp_draw_fitted(easel->canvas, (rp_point){width / 2, 52}, (rp_pen){2, CREAM, RP_CENTRED},
                       width, level->goal);
    }
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    if (rp_in_scene(world, "cheer")) {
        rp_draw_backed_banner(
            easel, 130, age, RP_TUNING(world, crossing_tuning)->cheer_ticks, "ALL HOME",
            crossing_is_race(world) ? "and the race goes on" : "and a frog to spare");
    } else if (rp_in_scene(world, "over")) {
        bool sings = RP_STATE(world, crossing_state)->chorus && RP_CORE(world)->status == RP_WON &&
                     !crossing_is_race(world);
        rp_draw_backed_banner(easel, 100, age, INT32_MAX, last_words(world),
                              sings ? "and they sing until morning" : "");
        if (sings) {
            draw_chorus(easel);
        }
    } else {
        draw_title(easel);
    }
}

static void draw_solo_board(const rp_easel *easel) {
    const crossing_state *state = RP_STATE(easel->world, crossing_state);
    int lives = rp_min(state->lives, MOST_ICONS);
    draw_label(easel, LEFT_BOARD, 92, "SCORE");
    rp_draw_text(easel->canvas, (rp_point){LEFT_BOARD, 116}, (rp_pen){2, CREAM, RP_CENTRED}, "%05d",
                 (int)RP_CORE(easel->world)->score);
    draw_label(easel, LEFT_BOARD, 164, "HOMES");
    draw_icons(easel, 192, CROSSING_HOMES, state->homes, "icon_flower", "icon_pad");
    draw_label(easel, LEFT_BOARD, 262, "FROGS");
    draw_icons(easel, 290, lives, lives, "icon_frog", "");
    if (crossing_is_endless(easel->world)) {
        rp_draw_text(easel->canvas, (rp_point){LEFT_BOARD, 402}, (rp_pen){2, CREAM, RP_CENTRED},
                     "No. %d", (int)RP_CORE(easel->world)->cleared + 1);
    }
}

static void draw_race_board(const rp_easel *easel) {
    draw_label(easel, LEFT_BOARD, 92, "FIRST");
    rp_draw_text(easel->canvas, (rp_point){LEFT_BOARD, 114}, (rp_pen){2, LIME, RP_CENTRED}, "TO %d",
                 (int)RP_TUNING(easel->world, crossing_tuning)->race_homes);
    for (int player = 0; player < CROSSING_PLAYERS; player++) {
        float y = 168 + 104 * (float)player;
        rp_draw_sprite(easel, player == 0 ? "icon_frog" : "icon_rival",
                       (rp_stamp){{LEFT_BOARD, y}, .scale = 2});
        rp_draw_text(easel->canvas, (rp_point){LEFT_BOARD, y + 44},
                     (rp_pen){4, player == 0 ? LIME : ORANGE, RP_CENTRED}, "%d",
                     (int)RP_CORE(easel->world)->score_of[player]);
    }
}

static void draw_hud(const rp_easel *easel) {
    (crossing_is_race(easel->world) ? draw_race_board : draw_solo_board)(easel);
    draw_timer(easel);
    if (RP_STATE(easel->world, crossing_state)->tide_ticks > 0) {
        draw_tide(easel);
    }
    draw_banner(easel);
}

// What would hurt is outlined, and a bar runs out with the present phase.
static void draw_threats(const rp_easel *easel) {
    RP_EACH (actor, easel->world, crossing_cycle) {
        const crossing_cycle *cycle = RP_GET(easel->world, crossing_cycle, actor);
        rp_box box = crossing_threat_box(easel->world, actor, rp_position(easel->world, actor).x);
        rp_point corner = rp_to_point(rp_vec2_sub(box.centre, box.half));
        rp_point half = rp_to_point(box.half);
        rp_color color = cycle->phase == CROSSING_DANGER ? RED : CREAM;
        float left = 1 - (float)cycle->age / (float)rp_max(cycle->ticks[cycle->phase], 1);
        rp_draw_outline(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x, 2 * half.y}, 1,
                        color);
        rp_draw_rect(easel->canvas, (rp_rect){corner.x, corner.y, 2 * half.x * left, 3}, color);
    }
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_angle angle = rp_degrees(RP_TUNING(world, crossing_tuning)->wary_angle);
    rp_point edge = rp_to_point(rp_vec2_polar(angle, RP_FIXED(56)));
    draw_threats(easel);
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

const rp_artist crossing_artist = {&crossing_game, NULL,         draw_signals,
                                   draw_hud,       draw_overlay, .hints_at = RP_HINTS_BELOW};
