// Hearts, keys, the words of signs, the guardian's bar, and the screens between levels.
#include <math.h>

#include "artist.h"

#define WIDTH ((float)quest_game.width)
#define HEIGHT ((float)quest_game.height)
#define READING_DISTANCE RP_FIXED(60)

enum { TITLE_TICKS = 170, FADE_TICKS = 30, LOW_HEARTS = 2 };

static void draw_purse(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const rp_health *health = RP_GET(world, rp_health, quest_player(world));
    rp_pen pen = {2, QUEST_PAPER, RP_LEFT};
    int hearts = rp_min(health->most, QUEST_MOST_HEARTS);
    int sparks = RP_STATE(world, quest_state)->sparks;
    float width = fmaxf(24 * (float)(hearts + sparks) + 22, 166);
    rp_draw_sprite_panel(easel, "panel", (rp_rect){10, 10, width, 68}, QUEST_PANEL_CORNER);
    for (int i = 0; i < sparks; i++) {
        rp_draw_sprite(
            easel, "flame",
            (rp_stamp){{35 + 24 * (float)(hearts + i), 31}, .scale = 0.5F, .age = rp_now(world)});
    }
    for (int i = 0; i < hearts; i++) {
        rp_draw_sprite(easel, i < health->points ? "hud_heart" : "hud_heart_lost",
                       (rp_stamp){{33 + 24 * (float)i, 31},
                                  .age = health->points <= LOW_HEARTS ? rp_now(world) : 0});
    }
    rp_draw_sprite(easel, "hud_key", (rp_stamp){.at = {35, 58}});
    rp_draw_text(easel->canvas, (rp_point){56, 58}, pen, "%d",
                 (int)RP_STATE(world, quest_state)->keys);
    rp_draw_sprite(easel, "hud_gem", (rp_stamp){.at = {92, 58}});
    rp_draw_text(easel->canvas, (rp_point){107, 58}, pen, "%d", (int)RP_CORE(world)->score);
}

// It keeps clear of the hero, and of the hints along the bottom of the picture.
static void draw_words(const rp_easel *easel, const char *text) {
    const rp_world *world = easel->world;
    rp_fixed below = rp_position(world, quest_player(world)).y - rp_visible_box(world).centre.y;
    rp_pen pen = {2, 0, RP_LEFT};
    int lines = rp_draw_paragraph(easel->canvas, (rp_point){0, 0}, pen, 560, 5, text);
    float height = (float)lines * RP_LINE_HEIGHT * pen.size + 28;
    float top = below > RP_FIXED(70) ? 140 : HEIGHT - 62 - height;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){WIDTH / 2 - 300, top, 600, height},
                         QUEST_PANEL_CORNER);
    pen.color = QUEST_PAPER;
    rp_draw_paragraph(easel->canvas, (rp_point){WIDTH / 2 - 280, top + 25}, pen, 560, 5, text);
}

static const char *words_at_hand(const rp_world *world) {
    const rp_map *map = rp_world_map(world);
    const quest_notices *notices = map->data;
    rp_actor player = quest_player(world);
    for (int i = 0; i < notices->count; i++) {
        rp_vec2 way =
            rp_vec2_sub(rp_cell_centre(map, notices->items[i].cell), rp_position(world, player));
        if (rp_vec2_shorter_than(way, READING_DISTANCE)) {
            return notices->items[i].text;
        }
    }
    rp_cell here = quest_cell_of(world, player);
    rp_cell ahead = quest_ahead(RP_GET(world, quest_figure, player)->facing);
    bool locked =
        rp_tile_is(rp_tile_at(world, (rp_cell){here.x + ahead.x, here.y + ahead.y}), "door") &&
        RP_STATE(world, quest_state)->keys == 0;
    return locked ? "It is locked. The map shows where the keys are." : NULL;
}

static void draw_guardian_bar(const rp_easel *easel, rp_actor actor) {
    const rp_health *health = RP_GET(easel->world, rp_health, actor);
    rp_rect bar = {WIDTH / 2 - 150, HEIGHT - 60, 300, 12};
    rp_draw_sprite_panel(easel, "panel", (rp_rect){bar.x - 14, bar.y - 36, bar.width + 28, 62},
                         QUEST_PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, bar.y - 16},
                 (rp_pen){2, QUEST_GOLD, RP_CENTRED}, "THE SNUFFER");
    rp_draw_rect(easel->canvas, bar, 0x4A3050FFU);
    bar.width *= (float)health->points / (float)health->most;
    rp_draw_rect(easel->canvas, bar, 0xE8484CFFU);
    bar.height = 4;
    rp_draw_rect(easel->canvas, bar, 0xFF9C7CFFU);
}

static void darken(const rp_easel *easel, float opacity) {
    rp_draw_rect(easel->canvas, (rp_rect){0, 0, WIDTH, HEIGHT},
                 rp_faded(QUEST_NIGHT, fmaxf(fminf(opacity, 1), 0)));
}

static void draw_title(const rp_easel *easel, int32_t age) {
    float opacity = fminf((float)(TITLE_TICKS - age) / FADE_TICKS, 1);
    if (opacity > 0) {
        rp_draw_rect(easel->canvas, (rp_rect){0, 142, WIDTH, 56},
                     rp_faded(QUEST_NIGHT, 0.7F * opacity));
        rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, 170},
                     (rp_pen){4, rp_faded(QUEST_GOLD, opacity), RP_CENTRED}, "%s",
                     rp_world_level(easel->world)->title);
    }
}

static void draw_exploring(const rp_easel *easel, int32_t age) {
    const char *words = words_at_hand(easel->world);
    quest_draw_chart(easel);
    RP_EACH (actor, easel->world, quest_guardian) {
        if (RP_GET(easel->world, quest_guardian, actor)->phase != QUEST_ASLEEP) {
            draw_guardian_bar(easel, actor);
        }
    }
    draw_title(easel, age);
    if (words != NULL) {
        draw_words(easel, words);
    }
    if (RP_CORE(easel->world)->cleared > 0 || RP_STATE(easel->world, quest_state)->sparks <
                                                  RP_TUNING(easel->world, quest_tuning)->sparks) {
        darken(easel, 1 - (float)age / FADE_TICKS);
    }
}

// The words are above the picture, where the menu that follows leaves them in sight.
static void draw_ending(const rp_easel *easel, int32_t age) {
    static const char *const lines[] = {"Wick carried the flame home through the night.",
                                        "The beacon burns again, and the vale is warm."};
    darken(easel, (float)age / FADE_TICKS);
    rp_color shown = rp_faded(RP_WHITE, fmaxf((float)(age - FADE_TICKS) / FADE_TICKS, 0));
    if (age > FADE_TICKS) {
        rp_draw_sprite(easel, "ending", (rp_stamp){{WIDTH / 2, 336}, .tint = shown, .age = age});
    }
    for (int i = 0; i < 2 && age > 70 * (i + 1); i++) {
        rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, 36 + 28 * (float)i},
                     (rp_pen){2, QUEST_PAPER, RP_CENTRED}, "%s", lines[i]);
    }
    if (age > 210) {
        rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, 114}, (rp_pen){4, QUEST_GOLD, RP_CENTRED},
                     "THE END");
    }
}

void quest_draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    rp_draw_sprite(easel, "vignette", (rp_stamp){.at = {WIDTH / 2, HEIGHT / 2}});
    draw_purse(easel);
    if (rp_in_scene(world, "explore")) {
        draw_exploring(easel, age);
    } else if (rp_in_scene(world, "ending")) {
        draw_ending(easel, age);
    } else if (rp_in_scene(world, "fainted")) {
        int32_t ticks = RP_TUNING(world, quest_tuning)->faint_ticks;
        darken(easel, (float)age / (float)ticks);
        rp_draw_banner(easel, 170, age, ticks, "A SPARK REMAINS", "");
    } else if (rp_in_scene(world, "fallen")) {
        darken(easel, fminf((float)age / 90, 0.55F));
        rp_draw_banner(easel, 170, age, INT32_MAX, "SNUFFED OUT", "");
    } else if (rp_is_last_level(world)) {
        rp_draw_banner(easel, 170, age, INT32_MAX, "THE WAY IS FOUND", "");
    } else {
        darken(easel, (float)age / (float)RP_TUNING(world, quest_tuning)->descent_ticks);
    }
}
