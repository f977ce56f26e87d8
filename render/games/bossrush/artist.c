// The score and banners, the cues of an opening and of the dash, and the boss's script.
#include <bossrush/bossrush.h>
#include <math.h>
#include <reprise/view.h>
#include <stdio.h>

#define GOLD 0xFFD060FFU
#define MINT 0x78FFD2FFU
#define PINK 0xFF70D0FFU
#define SHADE 0x0A0614B8U
#define MIDDLE (BOSSRUSH_WIDTH / 2.0F)

enum { TALLY_DELAY = 70, CONFETTI_TICKS = 12, FADE_TICKS = 16, SHADOW_ROWS = 3 };

enum { WIND_STREAKS = 22 };

static void decorate_dash(rp_view *view, const rp_world *world, int player) {
    const bossrush_cat *cat = RP_GET(world, bossrush_cat, bossrush_cat_of(world, player));
    rp_point chest = rp_to_point(bossrush_chest(world, player));
    if (cat->dashing > 0) {
        rp_view_effect(view, "streak", chest, 0);
    } else if (cat->cooldown == 1) {
        rp_view_effect(view, "dash_ready", chest, 0);
    }
}

static void decorate(rp_view *view, const rp_world *world) {
    for (int player = 0; player < bossrush_cats(world); player++) {
        decorate_dash(view, world, player);
    }
    if (RP_CORE(world)->status == RP_WON && rp_now(world) % CONFETTI_TICKS == 0) {
        rp_point at = {(float)(rp_now(world) % BOSSRUSH_WIDTH * 31 % BOSSRUSH_WIDTH), -10};
        rp_view_effect(view, "confetti", at, rp_to_radians(RP_QUARTER_TURN));
    }
}

// On the floor's front, where it covers no sprite. It shrinks as its actor rises.
static void draw_shadow(const rp_easel *easel, rp_actor actor, float radius, float resting_y) {
    rp_point at = rp_drawn_position(easel, actor);
    radius *= 1 - fminf(fmaxf(resting_y - at.y, 0) / 500, 0.6F);
    for (int row = 0; row < SHADOW_ROWS; row++) {
        float half = roundf(radius * (1 - 0.12F * (float)(row * row)));
        rp_rect strip = {at.x - half, rp_to_float(BOSSRUSH_FLOOR) + 2 * (float)row, 2 * half, 2};
        rp_draw_rect(easel->canvas, strip, 0x00000060U);
    }
}

// A word over the boss, and under it how much of the opening is left.
static void draw_opening(const rp_easel *easel, rp_actor actor, const bossrush_step *step) {
    rp_point at = rp_drawn_position(easel, actor);
    float left = (float)(step->warn + step->act + step->open - step->age) / (float)step->open;
    at.y -= 148 + roundf(4 * sinf((float)step->age / 4));
    rp_draw_text(easel->canvas, at, (rp_pen){3, MINT, RP_CENTRED}, "STRIKE!");
    rp_draw_rect(easel->canvas, (rp_rect){at.x - 56 * left, at.y + 18, 112 * left, 4}, MINT);
}

// The advice of the marker that ends first.
static void draw_hint(const rp_easel *easel, int player) {
    const rp_world *world = easel->world;
    const bossrush_marker *first = NULL;
    RP_EACH (actor, world, bossrush_marker) {
        const bossrush_marker *marker = RP_GET(world, bossrush_marker, actor);
        if (marker->hint != 0 && (first == NULL || marker->linger < first->linger)) {
            first = marker;
        }
    }
    if (first != NULL) {
        rp_point feet = rp_drawn_position(easel, bossrush_cat_of(world, player));
        rp_draw_text(easel->canvas, (rp_point){feet.x, feet.y - 72}, (rp_pen){2, GOLD, RP_CENTRED},
                     "%s", rp_text(world, first->hint));
    }
}

static void draw_cat_cues(const rp_easel *easel, int player) {
    rp_actor actor = bossrush_cat_of(easel->world, player);
    const bossrush_cat *cat = RP_GET(easel->world, bossrush_cat, actor);
    rp_point feet = rp_drawn_position(easel, actor);
    draw_shadow(easel, actor, 22, rp_to_float(BOSSRUSH_FLOOR));
    if (bossrush_lives(easel->world, player) > 0) {
        draw_hint(easel, player);
    } else if (bossrush_team_lives(easel->world) > 1) {
        rp_draw_text(easel->canvas, (rp_point){feet.x, feet.y - 52}, (rp_pen){2, PINK, RP_CENTRED},
                     "HELP!");
    }
    if (cat->cooldown > 0 && cat->cooldown_ticks > 0) {
        float half = 16 * (float)cat->cooldown / (float)cat->cooldown_ticks;
        rp_draw_rect(easel->canvas, (rp_rect){feet.x - half, feet.y + 8, 2 * half, 4}, MINT);
    }
}

// Streaks that drift along the floor, as the wind blows at each one's place.
static void draw_wind(const rp_easel *easel) {
    for (int i = 0; i < WIND_STREAKS; i++) {
        int x = (2 * i + 1) * BOSSRUSH_WIDTH / (2 * WIND_STREAKS);
        float speed = rp_to_float(bossrush_wind_at(easel->world, RP_FIXED(x)));
        float life = (float)((rp_now(easel->world) % 24 + i * 7) % 24) / 24;
        if (speed != 0) {
            rp_rect streak = {(float)x + speed * (life - 0.5F) - 20, (float)(470 - i * 53 % 170),
                              40, 2};
            rp_draw_rect(easel->canvas, streak, rp_faded(RP_WHITE, 2.4F * life * (1 - life)));
        }
    }
}

static void draw_world(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor actor = bossrush_find_boss(world);
    const bossrush_boss *boss = RP_GET(world, bossrush_boss, actor);
    draw_shadow(easel, actor, 84, rp_to_float(boss->ground));
    draw_wind(easel);
    if (bossrush_stage_of(world, boss->step) == BOSSRUSH_OPEN) {
        draw_opening(easel, actor, RP_GET(world, bossrush_step, boss->step));
    }
    for (int player = 0; player < bossrush_cats(world); player++) {
        draw_cat_cues(easel, player);
    }
}

static float fade(int32_t ticks) {
    return fminf(fmaxf((float)ticks / FADE_TICKS, 0), 1);
}

// A banner on a dark band, with room for `extra` small lines. It returns its opacity.
static float draw_card(const rp_easel *easel, int32_t age, int32_t ticks, const char *headline,
                       const char *line, int extra) {
    float opacity = fminf(fade(age), fade(ticks - age));
    rp_rect band = {0, 88, BOSSRUSH_WIDTH, 122 + 28 * (float)extra};
    rp_draw_rect(easel->canvas, band, rp_faded(SHADE, opacity));
    rp_draw_outline(easel->canvas, (rp_rect){-4, band.y, band.width + 8, band.height}, 2,
                    rp_faded(GOLD, opacity));
    rp_draw_banner(easel, 130, age, ticks, headline, line);
    return opacity;
}

static void draw_intro(const rp_easel *easel, int32_t age) {
    const rp_world *world = easel->world;
    const rp_level_info *level = rp_world_level(world);
    const rp_content *content = rp_world_content(world);
    char round[32];
    (void)snprintf(round, sizeof round, "FIGHT %d OF %d",
                   rp_content_find(content, RP_ASSET_LEVEL, RP_CORE(world)->level) + 1,
                   rp_content_count(content, RP_ASSET_LEVEL));
    float opacity = draw_card(easel, age, RP_STATE(world, bossrush_state)->intro_ticks,
                              level->title, level->alone ? "CHALLENGE" : round, 1);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 216},
                 (rp_pen){2, rp_faded(RP_WHITE, opacity), RP_CENTRED}, "%s", level->goal);
}

static void draw_tally(const rp_easel *easel, int32_t age) {
    const bossrush_state *state = RP_STATE(easel->world, bossrush_state);
    int32_t ticks = RP_TUNING(easel->world, bossrush_tuning)->defeat_ticks - TALLY_DELAY;
    float opacity =
        draw_card(easel, age - TALLY_DELAY, ticks, "BEATEN!",
                  state->hits == 0 ? "Not a scratch" : rp_world_level(easel->world)->title, 1);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 216},
                 (rp_pen){2, rp_faded(MINT, opacity), RP_CENTRED}, "Speed +%d      Unhurt +%d",
                 (int)state->speed_bonus, (int)state->unhurt_bonus);
}

// The picture dips to black between rooms.
static void draw_curtain(const rp_easel *easel, int32_t age) {
    const rp_world *world = easel->world;
    float light = 1;
    if (rp_in_scene(world, "intro") && RP_CORE(world)->cleared > 0) {
        light = fade(age);
    } else if (rp_in_scene(world, "defeat") && !rp_is_last_level(world)) {
        light = fade(RP_TUNING(world, bossrush_tuning)->defeat_ticks - age);
    }
    rp_draw_rect(easel->canvas, (rp_rect){0, 0, BOSSRUSH_WIDTH, BOSSRUSH_HEIGHT},
                 rp_faded(0x000000FFU, 1 - light));
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    rp_draw_text(easel->canvas, (rp_point){BOSSRUSH_WIDTH - 20, 28},
                 (rp_pen){3, RP_WHITE, RP_RIGHT}, "%06d", (int)RP_CORE(world)->score);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 499}, (rp_pen){2, GOLD, RP_CENTRED}, "%s",
                 rp_world_level(world)->title);
    if (rp_in_scene(world, "intro")) {
        draw_intro(easel, age);
    } else if (rp_in_scene(world, "defeat")) {
        draw_tally(easel, age);
    } else if (RP_CORE(world)->status == RP_WON) {
        draw_card(easel, age, INT32_MAX, "THE HOUSE IS YOURS", "Time for a nap", 0);
    } else if (RP_CORE(world)->status == RP_LOST) {
        draw_card(easel, age, INT32_MAX, "OUT OF LIVES", "Even a cat has only nine", 0);
    }
    draw_curtain(easel, age);
}

static void draw_script(const rp_easel *easel, const bossrush_boss *boss) {
    static const char *const stages[] = {"waiting", "warning", "acting", "open"};
    const rp_world *world = easel->world;
    const bossrush_phase *phase = RP_FIND(world, bossrush_phase, boss->script);
    const bossrush_step *step = RP_FIND(world, bossrush_step, boss->step);
    rp_pen pen = {2, PINK, RP_LEFT};
    if (phase != NULL) {
        rp_draw_text(easel->canvas, (rp_point){12, 68}, pen,
                     "phase %d, until %d%%   next %s   shots %d", (int)boss->phase,
                     (int)phase->until, rp_text(world, phase->steps[phase->next]),
                     RP_COUNT(world, bossrush_shot));
    }
    if (step != NULL) {
        rp_draw_text(easel->canvas, (rp_point){12, 92}, pen, "%s: %s, tick %d of %d + %d + %d",
                     rp_text(world, RP_GET(world, rp_identity, boss->step)->kind),
                     stages[bossrush_stage_of(world, boss->step)], (int)step->age, (int)step->warn,
                     (int)step->act, (int)step->open);
        rp_draw_line(easel->canvas, rp_to_point(boss->from), rp_to_point(boss->goal), 2, MINT);
        rp_draw_circle(easel->canvas, rp_to_point(boss->goal), 8, 2, MINT);
    }
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    draw_script(easel, RP_GET(world, bossrush_boss, bossrush_find_boss(world)));
    RP_EACH (emitter, world, bossrush_emitter) {
        rp_point at = rp_drawn_position(easel, emitter);
        rp_point ahead = rp_to_point(rp_vec2_polar(bossrush_heading(world, emitter), RP_FIXED(70)));
        rp_draw_circle(easel->canvas, at, 5, 2, PINK);
        rp_draw_line(easel->canvas, at, (rp_point){at.x + ahead.x, at.y + ahead.y}, 2, PINK);
    }
}

const rp_artist bossrush_artist = {&bossrush_game, decorate,     draw_world,
                                   draw_hud,       draw_overlay, .hints_at = RP_HINTS_BELOW};
