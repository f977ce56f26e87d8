// The HUD, the banners, the ending, and what the foes are about to do.
#include <math.h>

#include "props.h"

#define HUD_Y 24.0F
#define BANNER_Y 88.0F

enum { TITLE_TICKS = 110, HURRY_SECONDS = 30, FADE_TICKS = 14 };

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

static bool has_acorns(const rp_world *world) {
    return rp_content_find(rp_world_content(world), RP_ASSET_PREFAB, rp_name_of("acorn")) >= 0;
}

// The hollow oak, with a friend at its door for every three acorns brought home.
static void draw_ending(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int acorns = RP_STATE(world, platformer_state)->acorns;
    int levels = rp_min(RP_CORE(world)->cleared, 12);
    int32_t age = rp_scene_ticks(world);
    float middle = easel->size.x / 2;
    float shown = fminf((float)age / (2 * FADE_TICKS), 1);
    rp_color tint = rp_faded(0xFFFFFFFFU, shown);
    rp_draw_rect(easel->canvas, (rp_rect){0, 0, easel->size.x, easel->size.y},
                 rp_faded(NIGHT, shown));
    rp_draw_sprite(easel, "summit_sky", (rp_stamp){.tint = tint});
    rp_draw_sprite(easel, "near", (rp_stamp){.tint = rp_faded(0x7080B0FFU, shown)});
    rp_draw_sprite(easel, "home", (rp_stamp){{middle, 392}, .tint = tint});
    for (int i = 0; i <= rp_min(acorns / 3, 4); i++) {
        float x = middle + (i % 2 == 0 ? -1.0F : 1.0F) * (70 + 27 * (float)i);
        rp_draw_sprite(
            easel, "hero_cheer",
            (rp_stamp){{x, 378}, .tint = tint, .age = age + 7 * i, .mirrored = x > middle});
    }
    for (int i = 0; i < levels; i++) {
        rp_point at = {middle + 30 * ((float)i - (float)(levels - 1) / 2), 164};
        rp_draw_sprite(easel, i < acorns && age > 6 * i ? "icon_acorn" : "icon_no_acorn",
                       (rp_stamp){at, .tint = tint});
    }
    rp_draw_backed_banner(easel, BANNER_Y - 12, age, INT32_MAX, "HOME AND DRY",
                          acorns >= levels ? "With every acorn: a feast all winter!"
                                           : "Some golden acorns are still out there.");
}

static void draw_banner(const rp_easel *easel, const platformer_hero *hero) {
    const rp_world *world = easel->world;
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    if (rp_in_scene(world, "cheer")) {
        announce(easel, tuning->cheer_ticks, "FLAG RAISED", rp_world_level(world)->title);
    } else if (RP_CORE(world)->status == RP_WON && has_acorns(world) &&
               !rp_world_level(world)->alone) {
        draw_ending(easel);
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

static void draw_belongings(const rp_easel *easel, const platformer_hero *hero) {
    const platformer_state *state = RP_STATE(easel->world, platformer_state);
    if (has_acorns(easel->world)) {
        draw_counter(easel, 188, "icon_acorn", state->acorns, CREAM);
    }
    if (state->power != platformer_power_none) {
        rp_draw_sprite_panel(easel, "panel", (rp_rect){278, HUD_Y - 16, 44, 32}, PANEL_CORNER);
        rp_draw_sprite(easel, state->power == platformer_power_leaf ? "icon_leaf" : "icon_conkers",
                       (rp_stamp){{300, HUD_Y}});
    }
    for (int i = 0; i < hero->spare; i++) {
        rp_draw_sprite(easel, "icon_heart", (rp_stamp){{20 + 16 * (float)i, HUD_Y + 28}});
    }
}

static void draw_boss_hits(const rp_easel *easel) {
    const rp_world *world = easel->world;
    rp_actor actor = RP_FIRST(world, platformer_boss);
    const platformer_boss *boss = RP_FIND(world, platformer_boss, actor);
    if (boss == NULL || RP_STATE(world, platformer_state)->gate == 0) {
        return;
    }
    float width = 16 + 18 * (float)boss->hits;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){460 - width / 2, HUD_Y - 16, width, 32},
                         PANEL_CORNER);
    for (int i = 0; i < boss->hits; i++) {
        rp_point at = {477 - width / 2 + 18 * (float)i, HUD_Y};
        rp_draw_sprite(easel, "icon_heart",
                       (rp_stamp){at, .tint = i < boss->hits - boss->taken ? 0 : 0x404060FFU});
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
    draw_boss_hits(easel);
    if (hero != NULL) {
        draw_belongings(easel, hero);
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
    RP_EACH (actor, world, platformer_foe) {
        const platformer_foe *foe = RP_GET(world, platformer_foe, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_point reach = {rp_to_float(foe->reach.x), rp_to_float(foe->reach.y)};
        rp_point home = {rp_to_float(foe->home.x), rp_to_float(foe->home.y)};
        if (foe->habit == platformer_habit_patrol) {
            rp_draw_line(easel->canvas, home, (rp_point){home.x + reach.x, home.y + reach.y}, 1,
                         GOLD);
        } else if (foe->habit != platformer_habit_none) {
            rp_draw_outline(easel->canvas,
                            (rp_rect){at.x - reach.x, at.y - reach.y, 2 * reach.x, 2 * reach.y}, 1,
                            rp_faded(GOLD, 0.4F));
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 28}, pen, "%s %d",
                         RP_WORDS(platformer_phase)[foe->phase], (int)rp_floor(foe->clock));
        }
    }
    RP_EACH (actor, world, platformer_boss) {
        const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 64}, pen, "%s: %s %d",
                     RP_WORDS(platformer_move)[boss->script[boss->step]],
                     RP_WORDS(platformer_phase)[boss->phase], (int)(boss->length - boss->clock));
    }
    RP_EACH (actor, world, platformer_ledge) {
        const platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
        rp_point at = rp_drawn_position(easel, actor);
        float half = rp_to_float(ledge->width) / 2;
        rp_draw_line(easel->canvas, (rp_point){at.x - half, at.y}, (rp_point){at.x + half, at.y}, 2,
                     platformer_ledge_holds(world, ledge) ? GOLD : RED);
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

const rp_artist platformer_artist = {&platformer_game, NULL, platformer_draw_props, draw_hud,
                                     draw_overlay};
