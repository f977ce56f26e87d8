// The move list, the trial card and the combo counter.
#include "artist.h"

#include <stdio.h>

#define LINE 26.0F

enum { LIST_LINES = 5, LIST_COLUMNS = 3, COMBO_SHOWN_TICKS = 120, LOW_SECONDS = 10 };

// In a trial it is the page of the move to come, and in practice the pages take turns.
static int page_of(const rp_world *world) {
    const dojo_trial *trial = dojo_current_trial(world);
    int chosen = rp_option_value(world, DOJO_LIST);
    if (chosen > 0) {
        return chosen - 1;
    }
    if (trial == NULL) {
        return rp_now(world) / RP_TUNING(world, dojo_tuning)->page_ticks % RP_CATEGORIES;
    }
    int step = rp_min(RP_STATE(world, dojo_state)->progress, dojo_step_count(trial) - 1);
    const rp_attack *next = rp_find_attack(dojo_moves(world), trial->steps[rp_max(step, 0)]);
    return next != NULL ? next->data.category : RP_NORMAL;
}

static void draw_tabs(const rp_easel *easel, rp_rect box, int page) {
    static const char *const titles[RP_CATEGORIES] = {"NORMAL", "SPECIAL", "UNIQUE"};
    for (int i = 0; i < RP_CATEGORIES; i++) {
        float x = box.x + box.width / 2 + 140 * (float)(i - 1);
        rp_draw_text(easel->canvas, (rp_point){x, box.y + 20},
                     (rp_pen){2, i == page ? DOJO_GOLD : 0x807890FFU, RP_CENTRED}, "%s", titles[i]);
        if (i == page) {
            rp_draw_rect(easel->canvas, (rp_rect){x - 52, box.y + 32, 104, 2}, DOJO_GOLD);
        }
    }
}

static void draw_move_list(const rp_easel *easel) {
    const rp_rect box = {198, 144, 786, 180};
    const rp_world *world = easel->world;
    const rp_move_list *list = dojo_moves(world);
    const dojo_state *state = RP_STATE(world, dojo_state);
    int page = page_of(world);
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += list->attacks[i].data.category == page;
    }
    int columns = count > 2 * LIST_LINES ? LIST_COLUMNS : 2;
    int lines = (count + columns - 1) / columns;
    float pitch = lines > LIST_LINES ? LINE * LIST_LINES / (float)lines : LINE;
    float width = (box.width - 16) / (float)columns;
    dojo_draw_panel(easel, box);
    draw_tabs(easel, box, page);
    for (int i = 0, shown = 0; i < list->count; i++) {
        const rp_attack *attack = &list->attacks[i];
        if (attack->data.category != page) {
            continue;
        }
        int column = shown / rp_max(lines, 1);
        rp_point at = {box.x + 32 + width * (float)column,
                       box.y + 54 + pitch * (float)(shown++ - column * lines)};
        bool last = attack->name == state->timeline[state->timeline[1] != 0];
        rp_draw_text(easel->canvas, (rp_point){at.x - 20, at.y}, (rp_pen){2, DOJO_GOOD}, "%s",
                     dojo_has_tried(state, attack->name) ? "✓" : "");
        rp_draw_text(easel->canvas, at, (rp_pen){2, last ? DOJO_GOLD : DOJO_PAPER}, "%s",
                     attack->title);
        dojo_draw_command(easel, attack, (rp_point){at.x + 152, at.y});
    }
}

static void draw_trial(const rp_easel *easel, const dojo_trial *trial, rp_rect box) {
    const rp_world *world = easel->world;
    const dojo_state *state = RP_STATE(world, dojo_state);
    int seconds = (state->clock + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
    rp_draw_text(easel->canvas, (rp_point){box.x + 14, box.y + 20}, (rp_pen){2, DOJO_GOLD},
                 "%s %d/%d", rp_world_level(world)->title, (int)state->trial + 1,
                 RP_COUNT(world, dojo_trial));
    rp_draw_text(easel->canvas, (rp_point){box.x + box.width - 14, box.y + 20},
                 (rp_pen){2, seconds > LOW_SECONDS ? DOJO_PAPER : DOJO_BAD, RP_RIGHT}, "%d:%02d",
                 seconds / 60, seconds % 60);
    for (int i = 0; i < dojo_step_count(trial); i++) {
        const rp_attack *attack = rp_find_attack(dojo_moves(world), trial->steps[i]);
        rp_point at = {box.x + 14, box.y + 50 + 46 * (float)i};
        const char *mark = i == state->progress ? "▶" : "";
        rp_pen pen = {2, i < state->progress ? DOJO_GOOD : DOJO_PAPER};
        rp_draw_text(easel->canvas, at, pen, "%s", i < state->progress ? "✓" : mark);
        if (attack != NULL) {
            rp_draw_text(easel->canvas, (rp_point){at.x + 22, at.y}, pen, "%s", attack->title);
            dojo_draw_command(easel, attack, (rp_point){at.x + 44, at.y + 21});
        }
    }
}

static void draw_card(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const dojo_state *state = RP_STATE(world, dojo_state);
    const dojo_trial *trial = dojo_current_trial(world);
    rp_rect box = {990, 144, 282, 42 + 46 * (float)rp_max(trial ? dojo_step_count(trial) : 0, 3)};
    dojo_draw_panel(easel, box);
    if (trial != NULL) {
        draw_trial(easel, trial, box);
        return;
    }
    int tried = 0;
    while (tried < RP_MAX_ATTACKS && state->tried[tried] != 0) {
        tried++;
    }
    char text[160];
    (void)snprintf(text, sizeof text, "Dummy: %s", DOJO_HABITS[rp_option_value(world, DOJO_DUMMY)]);
    rp_pen pen = {2, DOJO_PAPER};
    rp_point at = {box.x + 14, box.y + 20};
    rp_draw_text(easel->canvas, at, (rp_pen){2, DOJO_GOLD}, "%s", rp_world_level(world)->title);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 34}, pen, "Moves tried: %d/%d", tried,
                 dojo_moves(world)->count);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 34 + LINE}, pen, "Best combo: %d",
                 (int)state->best_combo);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 34 + 2 * LINE}, pen, "%s", text);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 34 + 3 * LINE}, pen, "Cancel: %s",
                 rp_option_value(world, DOJO_FIRST_ACTIVE) ? "first active" : "on hit");
}

static void draw_result(const rp_easel *easel) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    const rp_fighter *dummy = DOJO_FIGHTER(easel->world, "dummy");
    int age = rp_now(easel->world) - state->contact_at;
    dojo_draw_panel(easel, (rp_rect){990, 672, 282, 40});
    rp_draw_text(easel->canvas, (rp_point){1004, 692}, (rp_pen){2, DOJO_DIM}, "Frame advantage");
    if (state->free_at[0] != 0 && state->free_at[1] != 0) {
        rp_draw_text(easel->canvas, (rp_point){1258, 692},
                     (rp_pen){3, state->advantage >= 0 ? DOJO_GOOD : DOJO_BAD, RP_RIGHT}, "%+d",
                     (int)state->advantage);
    }
    if (dummy->combo > 1 && age < COMBO_SHOWN_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){1256, 372},
                     (rp_pen){age < 4 ? 7.0F : 6.0F, DOJO_GOLD, RP_RIGHT}, "%d HITS",
                     (int)dummy->combo);
        rp_draw_text(easel->canvas, (rp_point){1256, 416}, (rp_pen){3, DOJO_PAPER, RP_RIGHT},
                     "%d damage", (int)dummy->combo_damage);
    }
}

static void draw_hud(const rp_easel *easel) {
    const rp_world *world = easel->world;
    dojo_draw_timeline(easel);
    dojo_draw_buffer(easel);
    dojo_draw_pad(easel);
    draw_move_list(easel);
    draw_card(easel);
    draw_result(easel);
    if (rp_in_scene(world, "passed")) {
        bool last = RP_STATE(world, dojo_state)->trial + 1 == RP_COUNT(world, dojo_trial);
        rp_draw_banner(
            easel, 560, rp_scene_ticks(world) - 10, RP_TUNING(world, dojo_tuning)->cheer_ticks - 10,
            last ? "BELT EARNED" : "WELL DONE", last ? rp_world_level(world)->title : "");
    }
}

static void decorate(rp_view *view, const rp_world *world) {
    RP_EACH (missile, world, rp_missile) {
        rp_view_effect(view, "ember", rp_to_point(rp_position(world, missile)), 0);
    }
    const rp_fighter *student = DOJO_FIGHTER(world, "player");
    const rp_attack *attack = rp_current_attack(world, student);
    rp_box box;
    if (attack != NULL && attack->data.category == RP_SPECIAL &&
        rp_hit_box(world, rp_find(world, "player"), &box) != NULL) {
        rp_view_effect(view, "ember", rp_to_point(box.centre), 0);
    }
}

static void draw_overlay(const rp_easel *easel) {
    RP_EACH (actor, easel->world, rp_fighter) {
        const rp_fighter *fighter = RP_GET(easel->world, rp_fighter, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 18}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                     "%s %d", RP_STANCE_NAMES[fighter->stance],
                     (int)(fighter->stun > 0 ? fighter->stun : fighter->frame));
    }
}

const rp_artist dojo_artist = {&dojo_game, decorate, .draw_hud = draw_hud,
                               .draw_overlay = draw_overlay, .hints_at = RP_HINTS_BELOW};
