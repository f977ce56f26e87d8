// The HUD, the banners, and what the foes are about to do.
#include <platformer/platformer.h>
#include <reprise/view.h>

#define CREAM 0xFFF4D8FFU
#define GOLD 0xFFD048FFU
#define RED 0xFF6858FFU
#define NIGHT 0x1C1228FFU
#define HUD_Y 24.0F
#define BANNER_Y 88.0F

enum { TITLE_TICKS = 110, HURRY_SECONDS = 30, FADE_TICKS = 14, PANEL_CORNER = 4 };

static void draw_counter(const rp_easel *easel, float x, const char *icon, int value,
                         rp_color color) {
    rp_draw_sprite_panel(easel, "panel", (rp_rect){x, HUD_Y - 16, 84, 32}, PANEL_CORNER);
    rp_draw_sprite(easel, icon, (rp_stamp){{x + 18, HUD_Y}});
    rp_draw_text(easel->canvas, (rp_point){x + 56, HUD_Y}, (rp_pen){2, color, RP_CENTRED}, "%d",
                 value);
}

// A dark ribbon keeps the letters readable over clouds and snow.
static void announce(const rp_easel *easel, int32_t ticks, const char *headline, const char *line) {
    int32_t age = rp_scene_ticks(easel->world);
    int32_t shown = rp_clamp(rp_min(age, ticks - age), 0, FADE_TICKS);
    rp_rect ribbon = {0, BANNER_Y - 36, (float)platformer_game.width, *line != '\0' ? 110 : 78};
    if (shown > 0) {
        rp_draw_rect(easel->canvas, ribbon, rp_faded(NIGHT, 0.6F * (float)shown / FADE_TICKS));
        rp_draw_banner(easel, BANNER_Y, age, ticks, headline, line);
    }
}

static void draw_banner(const rp_easel *easel, const platformer_hero *hero) {
    const rp_world *world = easel->world;
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    if (rp_in_scene(world, "cheer")) {
        announce(easel, tuning->cheer_ticks, "FLAG RAISED", rp_world_level(world)->title);
    } else if (rp_in_scene(world, "over")) {
        announce(easel, INT32_MAX, RP_CORE(world)->status == RP_WON ? "HOME AND DRY" : "GAME OVER",
                 "");
    } else if (rp_in_scene(world, "run")) {
        announce(easel, TITLE_TICKS, rp_world_level(world)->title, "");
    } else if (hero->fate == platformer_fate_late) {
        announce(easel, tuning->pause_ticks, "TIME UP", "");
    }
}

// The picture goes dark before the camera jumps back for the next life.
static void draw_fade(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t left = RP_TUNING(world, platformer_tuning)->pause_ticks - rp_scene_ticks(world);
    if (rp_in_scene(world, "pause") && left < FADE_TICKS) {
        rp_rect all = {0, 0, (float)platformer_game.width, (float)platformer_game.height};
        rp_draw_rect(easel->canvas, all, rp_faded(NIGHT, 1 - (float)left / FADE_TICKS));
    }
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const platformer_state *state = RP_STATE(world, platformer_state);
    const platformer_hero *hero = RP_FIND(world, platformer_hero, rp_find(world, "player"));
    int seconds = (state->ticks_left + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
    draw_fade(easel);
    draw_counter(easel, 8, "icon_hero", state->lives, CREAM);
    draw_counter(easel, 98, "coin", state->coins, CREAM);
    draw_counter(easel, 708, "icon_clock", seconds, seconds <= HURRY_SECONDS ? RED : CREAM);
    rp_draw_sprite_panel(easel, "panel", (rp_rect){602, HUD_Y - 16, 100, 32}, PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){653, HUD_Y}, (rp_pen){2, GOLD, RP_CENTRED}, "%06d",
                 (int)RP_CORE(world)->score);
    if (hero != NULL) {
        draw_banner(easel, hero);
    }
}

static void draw_overlay(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_pen pen = {1, CREAM, RP_CENTRED};
    RP_EACH (actor, world, platformer_walker) {
        const platformer_walker *walker = RP_GET(world, platformer_walker, actor);
        rp_point at = rp_drawn_position(easel, actor);
        const char *heading = walker->rightward ? "right" : "left";
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 24}, pen, "%s",
                     walker->awake ? heading : "asleep");
    }
    RP_EACH (actor, world, platformer_cannon) {
        const platformer_cannon *cannon = RP_GET(world, platformer_cannon, actor);
        rp_point at = rp_drawn_position(easel, actor);
        float near = rp_to_float(cannon->near);
        rp_draw_line(easel->canvas, (rp_point){at.x - near, at.y}, (rp_point){at.x + near, at.y}, 1,
                     GOLD);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 24}, pen, "fires in %d",
                     (int)(cannon->period - cannon->charge));
    }
    RP_EACH (actor, world, platformer_post) {
        const platformer_post *post = RP_GET(world, platformer_post, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_line(easel->canvas, (rp_point){at.x, at.y - rp_to_float(post->above)},
                     (rp_point){at.x, at.y + rp_to_float(post->below)}, 1, GOLD);
    }
    RP_EACH (actor, world, platformer_hero) {
        const platformer_hero *hero = RP_GET(world, platformer_hero, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 32}, pen, "grace %d buffer %d",
                     (int)hero->grace, (int)hero->buffer);
    }
}

const rp_artist platformer_artist = {&platformer_game, NULL, NULL, draw_hud, draw_overlay};
