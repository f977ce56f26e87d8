// The trial card, the combo counter, and the order of the visualizer's parts.
#include "artist.h"

#define LINE 26.0F
#define STEP_HEIGHT 54.0F

enum { COMBO_SHOWN_TICKS = 120, LOW_SECONDS = 10 };

static const rp_rect card = {1004, 122, 276, 40};

static void draw_step(const rp_easel *easel, const rp_attack *attack, int step, rp_point at) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    bool done = step < state->progress;
    bool failed = state->fault != DOJO_NO_FAULT && step == state->fault_step;
    rp_pen pen = {2, done ? DOJO_GOOD : DOJO_PAPER};
    bool blocks_first = dojo_current_trial(easel->world)->after_block && !state->guarded;
    const char *mark = step == state->progress && !blocks_first ? "▶" : "";
    if (failed && !done) {
        pen.color = DOJO_BAD;
        mark = "!";
    }
    rp_draw_text(easel->canvas, at, pen, "%s", done ? "✓" : mark);
    rp_draw_text(easel->canvas, (rp_point){at.x + 22, at.y}, pen, "%s", attack->title);
    at = (rp_point){at.x + 22, at.y + 24};
    at.x += dojo_draw_command(easel, attack, at) + 10;
    dojo_draw_keys_for(easel, attack, at);
}

static void draw_block_step(const rp_easel *easel, rp_point at) {
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    rp_pen pen = {2, state->guarded ? DOJO_GOOD : DOJO_PAPER};
    bool faces_left = DOJO_FIGHTER(easel->world, "player")->faces_left;
    rp_draw_text(easel->canvas, at, pen, "%s", state->guarded ? "✓" : "▶");
    rp_draw_text(easel->canvas, (rp_point){at.x + 22, at.y}, pen, "Block");
    rp_draw_text(easel->canvas, (rp_point){at.x + 22, at.y + 24}, (rp_pen){2, DOJO_DIM},
                 "hold ↓ and %s", faces_left ? "→" : "←");
}

// A line under the card, for a button that this edition has. Returns its height.
static float draw_offer(const rp_easel *easel, int button, const char *words, float y) {
    const char *key = dojo_key_of(easel, button);
    if (key == NULL) {
        return 0;
    }
    dojo_draw_shade(easel, (rp_rect){card.x, y, card.width, 30});
    float width = dojo_draw_key(easel, key, (rp_point){card.x + 12, y + 13});
    rp_draw_text(easel->canvas, (rp_point){card.x + 22 + width, y + 13}, (rp_pen){2, DOJO_DIM},
                 "%s", words);
    return 30;
}

static void draw_trial(const rp_easel *easel, const dojo_trial *trial) {
    const rp_world *world = easel->world;
    const dojo_state *state = RP_STATE(world, dojo_state);
    int seconds = (state->clock + RP_TICKS_PER_SECOND - 1) / RP_TICKS_PER_SECOND;
    int steps = dojo_step_count(trial);
    float top = card.y + 48 + (trial->after_block ? STEP_HEIGHT : 0);
    float bottom = top - 8 + STEP_HEIGHT * (float)steps;
    dojo_draw_shade(easel, (rp_rect){card.x, card.y, card.width, bottom - card.y});
    if (trial->after_block) {
        draw_block_step(easel, (rp_point){card.x + 12, card.y + 48});
    }
    bottom += draw_offer(easel, DOJO_SHOW, "Show me", bottom);
    if (RP_COUNT(world, dojo_bout) > 0) {
        draw_offer(easel, DOJO_SKIP, "Skip", bottom);
    }
    rp_draw_text(easel->canvas, (rp_point){card.x + 12, card.y + 18}, (rp_pen){2, DOJO_GOLD},
                 "%s %d/%d", rp_world_level(world)->title, (int)state->trial + 1,
                 RP_COUNT(world, dojo_trial));
    if (state->clock > 0 || RP_CORE(world)->status == RP_LOST) {
        rp_draw_text(easel->canvas, (rp_point){card.x + card.width - 12, card.y + 18},
                     (rp_pen){2, seconds > LOW_SECONDS ? DOJO_PAPER : DOJO_BAD, RP_RIGHT},
                     "%d:%02d", seconds / 60, seconds % 60);
    }
    for (int i = 0; i < steps; i++) {
        const rp_attack *attack = rp_find_attack(dojo_moves(world), trial->steps[i]);
        if (attack != NULL) {
            draw_step(easel, attack, i, (rp_point){card.x + 12, top + STEP_HEIGHT * (float)i});
        }
    }
}

static void draw_practice(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const dojo_state *state = RP_STATE(world, dojo_state);
    int tried = 0;
    while (tried < RP_MAX_ATTACKS && state->tried[tried] != 0) {
        tried++;
    }
    rp_pen pen = {2, DOJO_PAPER};
    rp_point at = {card.x + 12, card.y + 48};
    dojo_draw_shade(easel, (rp_rect){card.x, card.y, card.width, card.height + 4 * LINE});
    rp_draw_text(easel->canvas, (rp_point){at.x, card.y + 18}, (rp_pen){2, DOJO_GOLD}, "%s",
                 rp_world_level(world)->title);
    rp_draw_text(easel->canvas, at, pen, "Moves tried: %d/%d", tried, dojo_moves(world)->count);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + LINE}, pen, "Best combo: %d",
                 (int)state->best_combo);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 2 * LINE}, pen, "Dummy: %s",
                 DOJO_HABITS[rp_option_value(world, DOJO_DUMMY)]);
    rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 3 * LINE}, pen, "Cancel: %s",
                 rp_option_value(world, DOJO_FIRST_ACTIVE) ? "first active" : "on hit");
}

static void draw_result(const rp_easel *easel) {
    const rp_rect box = {1060, 664, 220, 56};
    const dojo_state *state = RP_STATE(easel->world, dojo_state);
    const rp_fighter *dummy = DOJO_FIGHTER(easel->world, "dummy");
    float left = box.x + 12;
    float right = box.x + box.width - 12;
    dojo_draw_shade(easel, box);
    rp_draw_text(easel->canvas, (rp_point){left, box.y + 40}, (rp_pen){2, DOJO_DIM}, "Advantage");
    if (state->free_at[0] != 0 && state->free_at[1] != 0) {
        rp_draw_text(easel->canvas, (rp_point){right, box.y + 40},
                     (rp_pen){2, state->advantage >= 0 ? DOJO_GOOD : DOJO_BAD, RP_RIGHT}, "%+d",
                     (int)state->advantage);
    }
    rp_draw_text(easel->canvas, (rp_point){left, box.y + 16}, (rp_pen){2, DOJO_DIM}, "Damage");
    rp_draw_text(easel->canvas, (rp_point){right, box.y + 16}, (rp_pen){2, DOJO_PAPER, RP_RIGHT},
                 "%d", (int)dummy->combo_damage);
    int age = rp_now(easel->world) - state->contact_at;
    if (dummy->combo > 1 && age < COMBO_SHOWN_TICKS) {
        rp_draw_text(easel->canvas, (rp_point){right, box.y - 26},
                     (rp_pen){age < 4 ? 5.0F : 4.0F, DOJO_GOLD, RP_RIGHT}, "%d HITS",
                     (int)dummy->combo);
    }
}

static void draw_hud(const rp_easel *easel) {
    const dojo_trial *trial = dojo_current_trial(easel->world);
    if (rp_in_scene(easel->world, "ending")) {
        dojo_draw_ending(easel);
        return;
    }
    dojo_draw_buffer(easel);
    dojo_draw_pad(easel);
    dojo_draw_advice(easel);
    draw_result(easel);
    if (dojo_is_in_bout(easel->world)) {
        dojo_draw_bout(easel);
        return;
    }
    dojo_draw_timeline(easel);
    if (rp_in_scene(easel->world, "show") || rp_in_scene(easel->world, "shown")) {
        rp_draw_outline(easel->canvas, (rp_rect){1, 1, DOJO_WIDTH - 2, DOJO_HEIGHT - 2}, 3,
                        DOJO_SHOWING);
        rp_draw_text(easel->canvas, (rp_point){600, 290}, (rp_pen){3, DOJO_SHOWING, RP_CENTRED},
                     "DEMONSTRATION");
    }
    if (trial != NULL) {
        draw_trial(easel, trial);
    } else {
        draw_practice(easel);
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
    RP_EACH (actor, easel->world, dojo_bout) {
        const dojo_bout *mind = RP_GET(easel->world, dojo_bout, actor);
        rp_point at = rp_drawn_position(easel, rp_find(easel->world, "dummy"));
        if (rp_in_scene(easel->world, "bout") && rp_players(easel->world) == 1) {
            rp_draw_text(easel->canvas, (rp_point){at.x, at.y - 330},
                         (rp_pen){2, DOJO_GOLD, RP_CENTRED}, "%s%s",
                         RP_WORDS(dojo_plan)[mind->plan], mind->ready ? ", ready" : "");
        }
    }
    RP_EACH (actor, easel->world, rp_fighter) {
        const rp_fighter *fighter = RP_GET(easel->world, rp_fighter, actor);
        rp_point at = rp_drawn_position(easel, actor);
        rp_draw_text(easel->canvas, (rp_point){at.x, at.y + 18}, (rp_pen){2, RP_WHITE, RP_CENTRED},
                     "%s %d", RP_STANCE_NAMES[fighter->stance],
                     (int)(fighter->stun > 0 ? fighter->stun : fighter->frame));
    }
}

const rp_artist dojo_artist = {&dojo_game,
                               decorate,
                               .draw_hud = draw_hud,
                               .draw_overlay = draw_overlay,
                               .hints_at = RP_HINTS_BELOW,
                               .draw_backdrop = dojo_draw_move_list};
