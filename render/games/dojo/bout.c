// A bout's bars, clock and announcements, and the ending.
#include <stdio.h>

#include "artist.h"

#define MIDDLE (DOJO_WIDTH / 2.0F)
#define BANNER_Y 250.0F
#define TROUGH 0x30203CFFU

// A bar's length shows the health, so the student sees what her trials were worth.
#define PIXELS_A_POINT 3.8F
#define LONGEST_BAR 540.0F

enum { FIGHT_BANNER_TICKS = 50, BELT_TICKS = 40 };

bool dojo_is_in_bout(const rp_world *world) {
    return dojo_current_trial(world) == NULL && RP_COUNT(world, dojo_bout) > 0;
}

static const rp_fighter *fighter_of(const rp_world *world, int side) {
    return DOJO_FIGHTER(world, side == 0 ? "player" : "dummy");
}

static void draw_span(const rp_easel *easel, int side, float width, rp_color colour) {
    float x = side == 0 ? MIDDLE - 64 - width : MIDDLE + 64;
    rp_draw_rect(easel->canvas, (rp_rect){x, 22, width, 26}, colour);
}

static void draw_side(const rp_easel *easel, int side) {
    const rp_world *world = easel->world;
    const dojo_state *state = RP_STATE(world, dojo_state);
    const rp_fighter *fighter = fighter_of(world, side);
    float full = (float)dojo_full_health(world, side);
    float scale = full * PIXELS_A_POINT < LONGEST_BAR ? PIXELS_A_POINT : LONGEST_BAR / full;
    float left = (float)rp_min(fighter->health, dojo_full_health(world, side));
    float lost = fighter->stance == RP_HURT && left > 0 ? (float)fighter->combo_damage : 0;
    draw_span(easel, side, full * scale, TROUGH);
    draw_span(easel, side, (left + lost < full ? left + lost : full) * scale, DOJO_PAPER);
    draw_span(easel, side, left * scale, left > full / 4 ? DOJO_GOLD : DOJO_BAD);
    rp_point at = {MIDDLE + (side == 0 ? -64.0F : 64.0F), 72};
    rp_pen pen = {3, DOJO_PAPER, side == 0 ? RP_RIGHT : RP_LEFT};
    if (rp_players(world) > 1) {
        rp_draw_text(easel->canvas, at, pen, "%dP  %s%s", side + 1,
                     state->wins[side] > 0 ? "★" : "○", state->wins[side] > 1 ? "★" : "○");
    } else {
        rp_draw_text(easel->canvas, at, pen, "%s", rp_fighter_info_of(world, fighter)->title);
    }
}

static void announce_result(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int winner = RP_STATE(world, dojo_state)->round_winner;
    bool floored = fighter_of(world, 0)->health == 0 || fighter_of(world, 1)->health == 0;
    const char *headline = floored ? "FLOORED" : "TIME";
    char line[64] = "A draw";
    if (rp_players(world) == 1 && winner == 1) {
        headline = "BELT EARNED";
        (void)snprintf(line, sizeof line, "%.48s", rp_world_level(world)->title);
    } else if (rp_players(world) == 1) {
        (void)snprintf(line, sizeof line, "%s",
                       RP_STATE(world, dojo_state)->rematches > 0 ? "Get up, and try him again"
                                                                  : "");
    } else if (winner != 0) {
        (void)snprintf(line, sizeof line, "The round goes to %dP", winner);
    }
    rp_draw_backed_banner(easel, BANNER_Y, rp_scene_ticks(world),
                          RP_TUNING(world, dojo_tuning)->fall_ticks, headline, line);
}

void dojo_draw_bout(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const dojo_tuning *tuning = RP_TUNING(world, dojo_tuning);
    int32_t age = rp_scene_ticks(world);
    bool fights = rp_in_scene(world, "bout");
    dojo_draw_shade(easel, (rp_rect){0, 0, DOJO_WIDTH, 100});
    draw_side(easel, 0);
    draw_side(easel, 1);
    if (rp_players(world) == 1) {
        rp_draw_text(easel->canvas, (rp_point){24, 74}, (rp_pen){2, DOJO_DIM}, "Rematches %d",
                     (int)RP_STATE(world, dojo_state)->rematches);
        rp_draw_text(easel->canvas, (rp_point){DOJO_WIDTH - 24, 74},
                     (rp_pen){2, DOJO_DIM, RP_RIGHT}, "Score %d", (int)RP_CORE(world)->score);
    }
    if (fights || rp_in_scene(world, "bow")) {
        int seconds = (tuning->bout_ticks - (fights ? age : 0) + RP_TICKS_PER_SECOND - 1) /
                      RP_TICKS_PER_SECOND;
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, 48},
                     (rp_pen){5, seconds > DOJO_LAST_SECONDS ? DOJO_PAPER : DOJO_BAD, RP_CENTRED},
                     "%d", seconds);
    }
    if (fights) {
        rp_draw_backed_banner(easel, BANNER_Y, age + 12, FIGHT_BANNER_TICKS, "BEGIN!", "");
    } else if (rp_in_scene(world, "bow")) {
        rp_draw_backed_banner(easel, BANNER_Y, age, tuning->bow_ticks, "THE BOUT",
                              rp_world_level(world)->title);
    } else if (rp_in_scene(world, "fall")) {
        announce_result(easel);
    }
}

// A knot with two tails.
static void draw_belt(const rp_easel *easel, rp_point at, rp_color colour) {
    static const rp_rect parts[] = {
        {-80, -10, 160, 20}, {-34, 8, 18, 46}, {16, 8, 18, 56}, {-18, -16, 36, 34}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        rp_rect part = {at.x + parts[i].x, at.y + parts[i].y, parts[i].width, parts[i].height};
        rp_draw_rect(easel->canvas, part, colour);
        rp_draw_rect(easel->canvas, (rp_rect){part.x, part.y + part.height - 6, part.width, 6},
                     0x00000040U);
        rp_draw_outline(easel->canvas, part, 2, 0xC8B8A0FFU);
    }
}

void dojo_draw_ending(const rp_easel *easel) {
    static const rp_color belts[] = {0xF4F0E8FFU, 0xF0C830FFU, 0x38A058FFU, 0x84502CFFU,
                                     0x201C28FFU};
    int32_t age = rp_scene_ticks(easel->world);
    rp_draw_rect(easel->canvas, (rp_rect){0, 0, DOJO_WIDTH, 300}, 0x100C18C0U);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 50}, (rp_pen){5, DOJO_GOLD, RP_CENTRED},
                 "IRON CRANE");
    for (int i = 0; i < (int)(sizeof belts / sizeof *belts) && age > (i + 1) * BELT_TICKS; i++) {
        draw_belt(easel, (rp_point){MIDDLE + 210 * (float)(i - 2), 130}, belts[i]);
    }
    if (age > 6 * BELT_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){MIDDLE, 248}, (rp_pen){3, DOJO_PAPER, RP_CENTRED},
                     "Brack hands over the keys. Tomorrow, Nima teaches.");
    }
}
