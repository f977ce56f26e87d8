// A player's armour and mines, the score, and the banners.
#include "artist.h"

enum { LOW_ARMOUR = 30, FADE_TICKS = 20 };

// A split screen draws it at a smaller `scale`.
static void draw_status(const rp_easel *easel, rp_actor player, float scale) {
    const rp_health *health = RP_GET(easel->world, rp_health, player);
    const tanks_gun *gun = RP_GET(easel->world, tanks_gun, player);
    rp_color color = health->points <= LOW_ARMOUR ? TANKS_RED : TANKS_GREEN;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){20 * scale, 20 * scale, 366 * scale, 72 * scale},
                         TANKS_PANEL_CORNER);
    rp_draw_sprite(easel, "icon_tank",
                   (rp_stamp){{56 * scale, 55 * scale},
                              .scale = scale,
                              .tint = tanks_player_color(easel->player)});
    tanks_draw_gauge(easel, (rp_rect){88 * scale, 38 * scale, 204 * scale, 20 * scale},
                     (float)health->points / (float)health->most, color);
    tanks_draw_gauge(easel, (rp_rect){88 * scale, 68 * scale, 204 * scale, 6 * scale},
                     1 - (float)gun->wait / (float)gun->reload_ticks,
                     gun->wait == 0 ? TANKS_GOLD : 0x988860FFU);
    rp_draw_text(easel->canvas, (rp_point){338 * scale, 55 * scale},
                 (rp_pen){3 * scale, color, RP_CENTRED}, "%d", (int)health->points);
}

// At the bottom left, under the name of the key that lays one.
static void draw_mines(const rp_easel *easel, rp_actor player) {
    const tanks_driver *driver = RP_GET(easel->world, tanks_driver, player);
    const char *key =
        easel->keys != NULL && driver->most_mines > 0 ? easel->keys[TANKS_MINE] : NULL;
    bool split = tanks_is_split(easel);
    rp_rect box = split ? (rp_rect){13, 64, 0, 30} : (rp_rect){390, 20, 0, 72};
    if (driver->most_mines == 0) {
        return;
    }
    box.width = fmaxf(20 + 28 * (float)driver->most_mines, split ? 0 : 150);
    rp_draw_sprite_panel(easel, "panel", box, TANKS_PANEL_CORNER);
    if (!split) {
        rp_draw_text(easel->canvas, (rp_point){box.x + box.width / 2, 41},
                     (rp_pen){2, TANKS_CREAM, RP_CENTRED}, "MINES%s%.4s", key != NULL ? " " : "",
                     key != NULL ? key : "");
    }
    float left = box.x + box.width / 2 - 14 * (float)driver->most_mines + 4;
    for (int i = 0; i < driver->most_mines; i++) {
        int held = driver->most_mines - driver->laid;
        float share = i == held
                          ? (float)driver->restocking / (float)rp_max(driver->restock_ticks, 1)
                          : (float)(i < held);
        tanks_draw_gauge(easel,
                         (rp_rect){left + 28 * (float)i, split ? 74 : 62, 20, split ? 10 : 14},
                         share, i < held ? TANKS_BLUE : TANKS_UNLIT);
    }
}

static void draw_score(const rp_easel *easel, rp_point at) {
    rp_draw_sprite_panel(easel, "panel", (rp_rect){at.x - 80, at.y - 36, 158, 72},
                         TANKS_PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 13}, (rp_pen){3, TANKS_GOLD, RP_CENTRED},
                 "%06d", (int)RP_CORE(easel->world)->score);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 16}, (rp_pen){2, TANKS_CREAM, RP_CENTRED},
                 "FOES %d", (int)RP_STATE(easel->world, tanks_state)->foes);
}

// Each player's knockouts, over the time that is left.
static void draw_tally(const rp_easel *easel, rp_point at) {
    const rp_world *world = easel->world;
    int players = rp_players(world);
    int32_t left = RP_STATE(world, tanks_state)->par_seconds -
                   (rp_in_scene(world, "battle") ? rp_scene_ticks(world) / RP_TICKS_PER_SECOND : 0);
    rp_draw_sprite_panel(easel, "panel", (rp_rect){at.x - 80, at.y - 36, 158, 72},
                         TANKS_PANEL_CORNER);
    for (int player = 0; player < players; player++) {
        float x = at.x + 17 * (float)(2 * player + 1 - players);
        rp_draw_text(easel->canvas, (rp_point){x, at.y - 13},
                     (rp_pen){3, tanks_player_color(player), RP_CENTRED}, "%d",
                     (int)RP_CORE(world)->score_of[player]);
    }
    if (left > 0 && tanks_is_fighting(world)) {
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 16},
                     (rp_pen){2, TANKS_CREAM, RP_CENTRED}, "%d:%02d", (int)left / 60,
                     (int)left % 60);
    }
}

// It and the ribbon stay above the dialog that ends a play.
static void draw_report(const rp_easel *easel, const char *headline) {
    const tanks_state *state = RP_STATE(easel->world, tanks_state);
    const char *const names[] = {"Armour left", "Accuracy", "Time"};
    const int32_t points[] = {state->armour_bonus, state->accuracy_bonus, state->time_bonus};
    rp_draw_sprite_panel(easel, "panel", (rp_rect){400, 92, 480, 160}, TANKS_PANEL_CORNER);
    rp_draw_text(easel->canvas, (rp_point){640, 122}, (rp_pen){4, TANKS_GOLD, RP_CENTRED}, "%s",
                 headline);
    for (int i = 0; i < 3; i++) {
        float y = 164 + 31 * (float)i;
        rp_draw_text(easel->canvas, (rp_point){440, y}, (rp_pen){3, TANKS_CREAM}, "%s", names[i]);
        rp_draw_text(easel->canvas, (rp_point){840, y}, (rp_pen){3, TANKS_CREAM, RP_RIGHT}, "+%d",
                     (int)points[i]);
    }
}

// A dark ribbon keeps the letters readable over clouds and snow.
static void announce(const rp_easel *easel, int32_t ticks, const char *headline) {
    int32_t age = rp_scene_ticks(easel->world);
    float shown = (float)rp_clamp(rp_min(age, ticks - age), 0, FADE_TICKS) / FADE_TICKS;
    rp_draw_rect(easel->canvas, (rp_rect){0, 140, (float)tanks_game.width, 92},
                 rp_faded(TANKS_NIGHT, 0.55F * shown));
    rp_draw_banner(easel, 182, age, ticks, headline, "");
}

static void draw_epilogue(const rp_easel *easel) {
    const char *words = RP_LEVEL_DATA(easel->world, tanks_mission)->epilogue;
    if (*words != '\0') {
        rp_draw_backed_banner(easel, 590, FADE_TICKS * 3, INT32_MAX, "", words);
    }
}

static void draw_banners(const rp_easel *easel) {
    const rp_world *world = easel->world;
    int32_t age = rp_scene_ticks(world);
    int32_t left = RP_TUNING(world, tanks_tuning)->debriefing_ticks - age;
    if (rp_in_scene(world, "briefing")) {
        announce(easel, RP_STATE(world, tanks_state)->briefing_ticks, rp_world_level(world)->title);
    } else if (tanks_is_match(world)) {
        return;
    } else if (RP_CORE(world)->status == RP_LOST) {
        static const char *const causes[] = {[TANKS_NO_FAILURE] = "",
                                             [TANKS_KNOCKED_OUT] = "KNOCKED OUT",
                                             [TANKS_WARD_FELL] = "OVERRUN",
                                             [TANKS_FOES_ESCAPED] = "THEY GOT AWAY"};
        announce(easel, INT32_MAX, causes[tanks_failure_of(world)]);
    } else if (rp_in_scene(world, "over") || (rp_in_scene(world, "debriefing") && age > 45)) {
        draw_report(easel, rp_is_last_level(world) ? "VICTORY" : "VALLEY CLEARED");
        draw_epilogue(easel);
    }
    if (rp_in_scene(world, "debriefing") && !rp_is_last_level(world) && left < FADE_TICKS) {
        rp_draw_rect(easel->canvas,
                     (rp_rect){0, 0, (float)tanks_game.width, (float)tanks_game.height},
                     rp_faded(TANKS_NIGHT, 1 - (float)left / FADE_TICKS));
    }
}

void tanks_draw_hud(const rp_easel *easel) {
    rp_actor player = tanks_viewer(easel);
    bool split = tanks_is_split(easel);
    if (tanks_is_fighting(easel->world)) {
        tanks_draw_tags(easel);
    }
    draw_status(easel, player, split ? 2.0F / 3 : 1);
    draw_mines(easel, player);
    if (!split) {
        tanks_draw_radar(easel, (rp_point){1180, 100}, 1);
        return;
    }
    tanks_draw_radar(easel, (rp_point){easel->size.x - 66, 66}, 0.72F);
    if (tanks_is_wrecked(easel->world, player) && rp_in_scene(easel->world, "battle")) {
        rp_draw_backed_banner(easel, easel->size.y / 2, FADE_TICKS * 3, INT32_MAX, "KNOCKED OUT",
                              "");
    }
}

void tanks_draw_shared_hud(const rp_easel *easel) {
    bool split = tanks_is_split(easel);
    bool halved = rp_world_split(easel->world).count == 2;
    rp_point board = halved  ? (rp_point){640, 170}
                     : split ? (rp_point){640, 336}
                             : (rp_point){1010, 56};
    if (tanks_is_match(easel->world)) {
        draw_tally(easel, board);
    } else {
        draw_score(easel, board);
    }
    if (rp_in_scene(easel->world, "battle")) {
        if (!split) {
            tanks_draw_objectives(easel);
        }
        tanks_draw_call(easel);
    }
    draw_banners(easel);
}
