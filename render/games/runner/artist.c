// The HUD, the banners and the dust.
#include "artist.h"

#include <math.h>
#include <stdio.h>

#define HUD_Y 20.0F
#define BANNER_Y 74.0F

enum { TITLE_TICKS = 100, HURRY_SECONDS = 30, FADE_TICKS = 14, PANEL_CORNER = 6 };

static void decorate(rp_view *view, const rp_world *world) {
    rp_actor player = rp_find(world, "player");
    const runner_hero *hero = RP_GET(world, runner_hero, player);
    rp_fixed height = runner_radii(RP_TUNING(world, runner_tuning), hero).y;
    rp_point feet = rp_to_point(rp_vec2_add(rp_position(world, player),
                                            rp_vec2_polar(hero->angle + RP_QUARTER_TURN, height)));
    if (!hero->grounded || rp_now(world) % 2 != 0) {
        return;
    }
    if (hero->stance == runner_stance_revving) {
        rp_view_effect(view, "spray", feet, hero->leftward ? -0.4F : 3.54F);
    } else if (rp_abs(hero->speed) > RP_FIXED(7) ||
               RP_GET(world, rp_sprite, player)->image == rp_name_of("hero_skid")) {
        rp_view_effect(view, "dust", feet, rp_to_radians(hero->angle + RUNNER_UPWARD));
    }
}

static void draw_counter(const rp_easel *easel, float x, float width, const char *icon,
                         rp_color color, const char *text) {
    rp_draw_sprite_panel(easel, "panel", (rp_rect){x, HUD_Y - 14, width, 28}, PANEL_CORNER);
    rp_draw_sprite(easel, icon, (rp_stamp){{x + 16, HUD_Y}});
    rp_draw_text(easel->canvas, (rp_point){x + width - 8, HUD_Y}, (rp_pen){2, color, RP_RIGHT},
                 "%s", text);
}

static void draw_counters(const rp_easel *easel) {
    const runner_state *state = RP_STATE(easel->world, runner_state);
    bool timed = state->allowed_ticks > 0;
    int seconds = timed ? runner_seconds_left(state) : state->ticks / RP_TICKS_PER_SECOND;
    bool blink = rp_now(easel->world) / 20 % 2 == 1;
    char text[32];
    (void)snprintf(text, sizeof text, "%d", (int)state->rings);
    draw_counter(easel, 6, 80, "ring", state->rings == 0 && blink ? RED : GOLD, text);
    (void)snprintf(text, sizeof text, "%d", (int)state->lives);
    draw_counter(easel, 90, 60, "icon_hero", CREAM, text);
    (void)snprintf(text, sizeof text, "%06d", (int)RP_CORE(easel->world)->score);
    draw_counter(easel, 446, 100, "", CREAM, text);
    (void)snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
    draw_counter(easel, 550, 84, "icon_clock", timed && seconds < HURRY_SECONDS ? RED : CREAM,
                 text);
}

// A ribbon that sweeps in from the right, and out to the left.
static void announce(const rp_easel *easel, int32_t ticks, const char *headline, const char *line) {
    int32_t age = rp_scene_ticks(easel->world);
    float early = (float)rp_max(FADE_TICKS - age, 0) / FADE_TICKS;
    float late = (float)rp_clamp(age - ticks + FADE_TICKS, 0, FADE_TICKS) / FADE_TICKS;
    float width = (float)runner_game.width;
    float x = (early * early - late * late) * width;
    float height = *line != '\0' ? 68 : 46;
    rp_draw_rect(easel->canvas, (rp_rect){x, BANNER_Y - 23, width, height}, rp_faded(NIGHT, 0.72F));
    rp_draw_rect(easel->canvas, (rp_rect){x, BANNER_Y - 23 + height, width, 2}, GOLD);
    rp_draw_text(easel->canvas, (rp_point){x + width / 2, BANNER_Y}, (rp_pen){4, CREAM, RP_CENTRED},
                 "%s", headline);
    rp_draw_text(easel->canvas, (rp_point){x + width / 2, BANNER_Y + 30},
                 (rp_pen){2, GOLD, RP_CENTRED}, "%s", line);
}

static void draw_banner(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const runner_tuning *tuning = RP_TUNING(world, runner_tuning);
    const runner_state *state = RP_STATE(world, runner_state);
    char bonus[64];
    (void)snprintf(bonus, sizeof bonus, "Rings +%d     Time +%d",
                   (int)(state->rings * tuning->kept_ring_points),
                   (int)(runner_seconds_left(state) * tuning->second_points));
    if (rp_in_scene(world, "cheer")) {
        announce(easel, tuning->cheer_ticks, "ACT CLEARED", bonus);
    } else if (rp_in_scene(world, "over")) {
        bool won = RP_CORE(world)->status == RP_WON;
        announce(easel, INT32_MAX, won ? "THE LAST GONG" : "GAME OVER", won ? bonus : "");
    } else if (rp_in_scene(world, "run")) {
        announce(easel, TITLE_TICKS, rp_world_level(world)->title, "");
    } else if (RP_GET(world, runner_hero, rp_find(world, "player"))->fate == runner_fate_late) {
        announce(easel, tuning->pause_ticks, "TIME UP", "");
    }
}

// The picture goes dark before the camera jumps back for the next life.
static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    float left = (float)(RP_TUNING(world, runner_tuning)->pause_ticks - rp_scene_ticks(world));
    if (rp_in_scene(world, "pause")) {
        rp_draw_rect(easel->canvas,
                     (rp_rect){0, 0, (float)runner_game.width, (float)runner_game.height},
                     rp_faded(NIGHT, fmaxf(1 - left / FADE_TICKS, 0)));
    }
    draw_counters(easel);
    runner_draw_notices(easel);
    draw_banner(easel);
}

const rp_artist runner_artist = {&runner_game, decorate, .draw_hud = draw_hud,
                                 .draw_overlay = runner_draw_overlay,
                                 .draw_behind = runner_draw_course};
