// Hearts, keys, tools, a boss's bar, and the screens between levels.
#include <math.h>

#include "artist.h"

#define WIDTH QUEST_WIDTH
#define HEIGHT QUEST_HEIGHT

enum { TITLE_TICKS = 170, FADE_TICKS = 30, LOW_HEARTS = 2, DOOR_TICKS = 18 };

static void draw_wealth(const rp_easel *easel, float right) {
    const quest_state *state = RP_STATE(easel->world, quest_state);
    bool purse = RP_TUNING(easel->world, quest_tuning)->purse;
    int32_t score = RP_CORE(easel->world)->score;
    rp_pen pen = {2, QUEST_PAPER, RP_LEFT};
    rp_draw_sprite(easel, "hud_key", (rp_stamp){.at = {35, 58}});
    rp_draw_text(easel->canvas, (rp_point){56, 58}, pen, "%d", (int)state->keys);
    rp_draw_sprite(easel, "hud_gem", (rp_stamp){.at = {92, 58}});
    rp_draw_text(easel->canvas, (rp_point){107, 58}, pen, "%d", (int)(purse ? state->gems : score));
    if (purse) {
        rp_draw_text(easel->canvas, (rp_point){right - 14, 58}, (rp_pen){2, QUEST_GOLD, RP_RIGHT},
                     "%d", (int)score);
    }
    if ((state->perks & quest_perk_tonic) != 0) {
        rp_draw_sprite(easel, "hud_tonic", (rp_stamp){.at = {158, 57}});
    }
}

// It gives its right edge.
static float draw_purse(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const rp_health *health = RP_GET(world, rp_health, quest_player(world));
    int hearts = rp_min(health->most, QUEST_MOST_HEARTS);
    int sparks = RP_STATE(world, quest_state)->sparks;
    float width = fmaxf(24 * (float)(hearts + sparks) + 22,
                        RP_TUNING(world, quest_tuning)->purse ? 240 : 166);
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
    draw_wealth(easel, 10 + width);
    return 10 + width;
}

// Classic has no tools, and so no box for them.
static void draw_tools(const rp_easel *easel, float left) {
    static const char *const icons[QUEST_TOOLS] = {"hud_bow", "hud_bombs", "hud_lantern",
                                                   "hud_hook"};
    const quest_state *state = RP_STATE(easel->world, quest_state);
    int count = __builtin_popcount(state->tools);
    if (count == 0) {
        return;
    }
    rp_draw_sprite_panel(easel, "panel", (rp_rect){left, 10, 38 * (float)count + 22, 68},
                         QUEST_PANEL_CORNER);
    for (int tool = 0, place = 0; tool < QUEST_TOOLS; tool++) {
        if ((state->tools >> tool & 1U) == 0) {
            continue;
        }
        float x = left + 30 + 38 * (float)place++;
        bool chosen = tool == state->tool;
        if (chosen) {
            rp_draw_rect(easel->canvas, (rp_rect){x - 18, 20, 36, 34}, 0x5C4C80FFU);
            rp_draw_outline(easel->canvas, (rp_rect){x - 18, 20, 36, 34}, 2, QUEST_GOLD);
            rp_draw_text(easel->canvas, (rp_point){x, 64}, (rp_pen){1, QUEST_PAPER, RP_CENTRED},
                         "%.6s", quest_key_name(easel, QUEST_USE, "USE"));
        }
        rp_draw_sprite(easel, icons[tool],
                       (rp_stamp){{x, 37}, .tint = chosen ? RP_WHITE : 0x9890B0FFU});
    }
}

static const char *name_of_room(const rp_world *world) {
    const quest_room *room = quest_framed_room(world);
    return room != NULL
               ? quest_notice_at(world, (rp_cell){room->from[0], room->from[1]}, QUEST_ROOM_NAME)
               : "";
}

// In the strip below the arena.
static void draw_boss_bar(const rp_easel *easel, rp_actor actor) {
    const rp_health *health = RP_GET(easel->world, rp_health, actor);
    rp_rect bar = {WIDTH / 2 - 60, HEIGHT - 22, 18 * (float)rp_min(health->most, 22), 12};
    float pip = bar.width / (float)health->most;
    rp_draw_text(easel->canvas, (rp_point){bar.x - 16, bar.y + 6},
                 (rp_pen){2, QUEST_GOLD, RP_RIGHT}, "%s", name_of_room(easel->world));
    for (int i = 0; i < rp_min(health->most, 200); i++) {
        rp_rect one = {bar.x + pip * (float)i, bar.y, pip * 8 / 9, bar.height};
        rp_draw_rect(easel->canvas, one, i < health->points ? 0xE8484CFFU : 0x4A3050FFU);
        one.height = 4;
        rp_draw_rect(easel->canvas, one, i < health->points ? 0xFF9C7CFFU : 0x4A3050FFU);
    }
}

static void draw_caption(const rp_easel *easel) {
    RP_EACH (actor, easel->world, quest_boss) {
        if (RP_GET(easel->world, quest_boss, actor)->move != quest_move_sleep) {
            draw_boss_bar(easel, actor);
            return;
        }
    }
    rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, HEIGHT - 16},
                 (rp_pen){2, 0x9890B0FFU, RP_CENTRED}, "%s", name_of_room(easel->world));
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
    const quest_state *state = RP_STATE(easel->world, quest_state);
    const quest_tuning *tuning = RP_TUNING(easel->world, quest_tuning);
    int32_t homing = RP_GET(easel->world, quest_hero, quest_player(easel->world))->homing;
    bool rekindled = rp_now(easel->world) - age == state->warped_at && state->warped_at > 0;
    draw_caption(easel);
    quest_draw_chart(easel);
    RP_EACH (actor, easel->world, quest_guardian) {
        if (RP_GET(easel->world, quest_guardian, actor)->phase != QUEST_ASLEEP) {
            draw_guardian_bar(easel, actor);
        }
    }
    draw_title(easel, age);
    quest_draw_words(easel);
    if (RP_CORE(easel->world)->cleared > 0 || rekindled) {
        darken(easel, 1 - (float)age / FADE_TICKS);
    }
    if (state->warped_at > 0) {
        darken(easel, 1 - (float)(rp_now(easel->world) - state->warped_at) / DOOR_TICKS);
    }
    if (homing > 0 && homing < tuning->reset_ticks) {
        darken(easel, (float)homing / (float)tuning->reset_ticks);
    }
}

// The villagers come out to meet Wick, under a tally of the journey.
static void draw_homecoming(const rp_easel *easel, int32_t age) {
    static const char *const folk[] = {"rabbit", "badger", "frog", "mole", "owl", "mouse"};
    const quest_state *state = RP_STATE(easel->world, quest_state);
    int32_t seconds = (rp_now(easel->world) - age) / RP_TICKS_PER_SECOND;
    for (int i = 0; i < 6; i++) {
        float side = i % 2 == 0 ? -1 : 1;
        float away = fmaxf(110 + 30 * (float)i, 420 + 30 * (float)i - (float)(age - 60) * 2);
        float hop = fmaxf(sinf((float)age / 7 + (float)i * 2), 0) * 10;
        rp_draw_sprite(easel, folk[i],
                       (rp_stamp){{WIDTH / 2 + side * away, 500 - hop},
                                  .scale = 1.5F,
                                  .age = age,
                                  .mirrored = side > 0});
    }
    if (age > 250) {
        rp_draw_text(easel->canvas, (rp_point){WIDTH / 2, HEIGHT - 22},
                     (rp_pen){2, QUEST_PAPER, RP_CENTRED},
                     "Time %d:%02d     Secrets %d     Score %d", (int)(seconds / 60),
                     (int)(seconds % 60), (int)state->secrets, (int)RP_CORE(easel->world)->score);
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
    if (RP_TUNING(easel->world, quest_tuning)->purse) {
        draw_homecoming(easel, age);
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
    draw_tools(easel, draw_purse(easel) + 4);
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
