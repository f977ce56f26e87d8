// The page before a match, with the ladder and the player's moves, and the ending.
#include <stdio.h>

#include "artist.h"

#define SHADE 0x181030F0U
#define DIM 0xA8A0C0FFU
#define RUNG_WIDTH 196.0F

enum { MOST_RUNGS = 6, MOVES_A_ROW = 4, MOVE_ROWS = 2 };

// Those that the play has had, this one, and those that follow.
static int match_count(const rp_world *world) {
    const rp_content *content = rp_world_content(world);
    int index = rp_content_find(content, RP_ASSET_LEVEL, RP_CORE(world)->level);
    int count = RP_CORE(world)->cleared + 1;
    while (index >= 0 && !rp_content_level(content, index)->alone &&
           ++index < rp_content_count(content, RP_ASSET_LEVEL)) {
        count += !rp_content_level(content, index)->alone;
    }
    return count;
}

static void draw_rung(const rp_easel *easel, int match, rp_point feet, bool all_beaten) {
    const rp_world *world = easel->world;
    const rp_fighter_info *rival =
        rp_find_fighter(rp_world_content(world), duel_rival_in(world, match));
    int ahead = all_beaten ? -1 : match - RP_CORE(world)->cleared;
    rp_color later = ahead < 0 ? DIM : 0x7068A8FFU;
    rp_draw_sprite_panel(easel, "panel",
                         (rp_rect){feet.x - RUNG_WIDTH / 2 + 3, feet.y - 2, RUNG_WIDTH - 6, 36}, 4);
    rp_draw_portrait(easel->view, rival, ahead < 0 ? "down" : "idle",
                     (rp_stamp){{feet.x + (ahead < 0 ? 0.0F : 20.0F), feet.y},
                                .scale = 0.75F,
                                .tint = ahead == 0 ? RP_WHITE : later,
                                .age = ahead == 0 ? rp_now(world) : DUEL_WIDTH,
                                .mirrored = true});
    rp_draw_fitted(easel->canvas, (rp_point){feet.x, feet.y + 16},
                   (rp_pen){2, ahead == 0 ? GOLD : DIM, RP_CENTRED}, RUNG_WIDTH - 20, rival->title);
}

static void draw_rungs(const rp_easel *easel, float y, bool all_beaten) {
    int last = match_count(easel->world);
    int first = rp_max(rp_min(RP_CORE(easel->world)->cleared - 1, last - MOST_RUNGS), 0);
    int shown = rp_min(last - first, MOST_RUNGS);
    for (int i = 0; i < shown; i++) {
        float along = (float)i - (float)(shown - 1) / 2;
        draw_rung(easel, first + i, (rp_point){MIDDLE + along * RUNG_WIDTH, y - along * 12},
                  all_beaten);
    }
}

// The player starts on the left, so forward is right.
static void draw_input(const rp_easel *easel, rp_point at, const rp_attack *attack) {
    static const char *const arrows[] = {"", "↓←", "↓", "↓→", "←", "", "→", "↑←", "↑", "↑→"};
    const rp_command *command = &attack->command;
    char steps[32] = "";
    if (command->step_count > 1) {
        (void)snprintf(steps, sizeof steps, "Roll %s to %s, ", arrows[command->steps[0]],
                       arrows[command->steps[command->step_count - 1]]);
    } else if (command->step_count == 1) {
        (void)snprintf(steps, sizeof steps, "%s ", arrows[command->steps[0]]);
    }
    int button =
        (attack->command.buttons[0] >> DUEL_SPECIAL & 1U) != 0 ? DUEL_SPECIAL : DUEL_ATTACK;
    rp_draw_text(easel->canvas, at, (rp_pen){2, GUARD, RP_CENTRED}, "%s%s%s", steps,
                 button == DUEL_SPECIAL ? "Special" : "Attack",
                 attack->data.where == RP_IN_AIR ? " in the air" : "");
}

static void draw_moves(const rp_easel *easel, float y) {
    const rp_move_list *list = rp_fighter_info_of(easel->world, fighter_of(easel->world, 0))->moves;
    rp_draw_sprite_panel(easel, "panel", (rp_rect){55, y, DUEL_WIDTH - 110, 140}, 4);
    for (int i = 0; i < rp_min(list->count, MOVES_A_ROW * MOVE_ROWS); i++) {
        int row = i / MOVES_A_ROW;
        rp_point at = {MIDDLE + ((float)(i % MOVES_A_ROW) - 1.5F) * 286, y + 26 + 64 * (float)row};
        rp_draw_fitted(easel->canvas, at, (rp_pen){2, RP_WHITE, RP_CENTRED}, 270,
                       list->attacks[i].title);
        draw_input(easel, (rp_point){at.x, at.y + 24}, &list->attacks[i]);
    }
}

void duel_draw_ladder(const rp_easel *easel) {
    const rp_level_info *level = rp_world_level(easel->world);
    rp_draw_rect(easel->canvas, (rp_rect){0, 0, DUEL_WIDTH, DUEL_HEIGHT}, SHADE);
    rp_draw_fitted(easel->canvas, (rp_point){MIDDLE, 52}, (rp_pen){5, GOLD, RP_CENTRED}, 1100,
                   level->title);
    rp_draw_paragraph(easel->canvas, (rp_point){MIDDLE, 110}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                      1100, 2, level->goal);
    draw_rungs(easel, 350, false);
    draw_moves(easel, 436);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 604}, (rp_pen){2, DIM, RP_CENTRED},
                 "Rematches left: %d        Attack to begin",
                 (int)RP_STATE(easel->world, duel_state)->rematches);
}

void duel_draw_ending(const rp_easel *easel) {
    enum { FADE_TICKS = 40 };
    const rp_world *world = easel->world;
    const rp_fighter_info *champion = rp_fighter_info_of(world, fighter_of(world, 0));
    int age = rp_scene_ticks(world) - FADE_TICKS;
    rp_draw_rect(
        easel->canvas, (rp_rect){0, 0, DUEL_WIDTH, DUEL_HEIGHT},
        rp_faded(0x28102CF0U, (float)rp_min(rp_scene_ticks(world), FADE_TICKS) / FADE_TICKS));
    if (age < 0) {
        return;
    }
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 56}, (rp_pen){5, GOLD, RP_CENTRED},
                 "%.14s holds the high ground", champion->title);
    rp_draw_text(
        easel->canvas, (rp_point){MIDDLE, 110}, (rp_pen){2, RP_WHITE, RP_CENTRED},
        "The storm blows itself out, and the clock strikes six. Nobody else comes up the stairs.");
    rp_draw_portrait(easel->view, champion, "win",
                     (rp_stamp){{MIDDLE, 500}, .scale = 1.25F, .age = age / 2});
    draw_rungs(easel, 620, true);
    rp_draw_text(easel->canvas, (rp_point){MIDDLE, 530}, (rp_pen){3, GOLD, RP_CENTRED}, "%d points",
                 (int)RP_CORE(world)->score);
}
