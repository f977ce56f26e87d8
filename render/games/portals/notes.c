// The second edition's HUD: the clipboard, prompts, hints, letters, and the final report.
#include <math.h>

#include "artist.h"

enum { LETTER_TICKS = 540, SLIDE_TICKS = 16, REMINDER_TICKS = 1200 };

static void draw_clock(const rp_easel *easel, rp_point at, rp_pen pen, const char *label,
                       int32_t ticks) {
    int seconds = ticks / RP_TICKS_PER_SECOND;
    rp_draw_text(easel->canvas, at, pen, "%s%d:%02d", label, seconds / 60, seconds % 60);
}

// The locks of the way out are drawn as they are over its door: a bar, and then a ring.
void portals_draw_clipboard(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const portals_state *state = RP_STATE(world, portals_state);
    const portals_door *door = RP_FIND(world, portals_door, rp_find(world, "door"));
    for (int i = 0; door != NULL && i < door->locks + door->undone; i++) {
        rp_point at = {40 + (float)i * 24, 63};
        if (i < door->undone) {
            rp_draw_circle(easel->canvas, at, 7, 4, GREEN);
        } else {
            rp_draw_rect(easel->canvas, (rp_rect){at.x - 9, at.y - 3, 18, 7}, RED);
        }
    }
    if (RP_COUNT(world, portals_letter) > 0) {
        rp_draw_sprite(easel, "envelope",
                       (rp_stamp){{130, 63},
                                  .scale = 0.8F,
                                  .tint = rp_faded(CREAM, state->found_at > 0 ? 1 : 0.25F)});
    }
    draw_clock(easel, (rp_point){210, 63}, (rp_pen){2, CREAM, RP_RIGHT}, "",
               rp_now(world) - state->entered_at);
}

static void draw_prompt(const rp_easel *easel, rp_point at, int button, const char *words) {
    if (easel->keys != NULL) {
        const char *key = easel->keys[button];
        float width =
            rp_text_width(easel->canvas, 2, key) + rp_text_width(easel->canvas, 2, words) + 40;
        rp_draw_rect(easel->canvas, (rp_rect){at.x - width / 2, at.y - 16, width, 32}, SHADE);
        rp_draw_text(easel->canvas, (rp_point){at.x - width / 2 + 12, at.y},
                     (rp_pen){2, AMBER, RP_LEFT}, "%s", key);
        rp_draw_text(easel->canvas, (rp_point){at.x + width / 2 - 12, at.y},
                     (rp_pen){2, CREAM, RP_RIGHT}, "%s", words);
    }
}

// It slides in from the right.
static void draw_note(const rp_easel *easel, int32_t age, const char *heading, const char *text) {
    const float width = 380;
    float lines =
        (float)rp_draw_paragraph(easel->canvas, (rp_point){0, 0}, (rp_pen){2}, width - 32, 8, text);
    rp_rect plate = {easel->size.x - (width + 20) * fminf((float)age / SLIDE_TICKS, 1), 52, width,
                     lines * RP_LINE_HEIGHT * 2 + 50};
    rp_draw_rect(easel->canvas, plate, SHADE);
    rp_draw_outline(easel->canvas, plate, 2, rp_faded(AMBER, 0.7F));
    rp_draw_text(easel->canvas, (rp_point){plate.x + 16, plate.y + 22}, (rp_pen){2, AMBER, RP_LEFT},
                 "%s", heading);
    rp_draw_paragraph(easel->canvas, (rp_point){plate.x + 16, plate.y + 50},
                      (rp_pen){2, CREAM, RP_LEFT}, width - 32, 8, text);
}

// The timer that has least left, unless something is keeping it full.
static void draw_countdown(const rp_easel *easel) {
    float least = 1;
    RP_EACH (actor, easel->world, portals_switch) {
        const portals_switch *own = RP_GET(easel->world, portals_switch, actor);
        least = own->on && own->linger > 0 ? fminf(least, portals_timer_share(easel->world, own))
                                           : least;
    }
    if (least < 1) {
        rp_draw_rect(easel->canvas, (rp_rect){easel->size.x / 2 - 154, 20, 308, 20}, SHADE);
        rp_draw_rect(easel->canvas, (rp_rect){easel->size.x / 2 - 150, 24, 300 * least, 12},
                     least < 0.3F ? RED : AMBER);
    }
}

void portals_draw_notes(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const portals_chamber *chamber = RP_LEVEL_DATA(world, portals_chamber);
    const portals_state *state = RP_STATE(world, portals_state);
    int32_t patience =
        RP_TUNING(world, portals_tuning)->hint_seconds[rp_option_value(world, PORTALS_SKILL)] *
        RP_TICKS_PER_SECOND;
    int32_t overdue = rp_now(world) - state->arrived_at - patience;
    int32_t reading = rp_now(world) - state->found_at;
    if (chamber->letter != NULL && state->found_at > 0 && reading < LETTER_TICKS) {
        draw_note(easel, reading, "A LOST LETTER", chamber->letter);
    } else if (chamber->hint != NULL && patience > 0 && overdue > 0) {
        draw_note(easel, overdue, "THE CARETAKER SUGGESTS", chamber->hint);
    }
    if (RP_TUNING(world, portals_tuning)->restarts &&
        rp_now(world) - state->entered_at > REMINDER_TICKS) {
        draw_prompt(easel, (rp_point){120, 104}, PORTALS_RESTART, "Restart");
    }
    if (portals_held_parcel(world) == RP_NO_ACTOR &&
        portals_parcel_in_reach(world, rp_find(world, "player")) != RP_NO_ACTOR) {
        draw_prompt(easel, (rp_point){easel->size.x / 2, easel->size.y / 2 + 64}, PORTALS_GRAB,
                    "Carry");
    }
    draw_countdown(easel);
}

void portals_draw_report(const rp_easel *easel) {
    const rp_world *world = easel->world;
    const portals_state *state = RP_STATE(world, portals_state);
    rp_pen pen = {2, CREAM, RP_LEFT};
    rp_rect plate = {20, easel->size.y - 150, 270, 130};
    rp_draw_rect(easel->canvas, plate, SHADE);
    rp_draw_outline(easel->canvas, plate, 2, rp_faded(AMBER, 0.7F));
    rp_draw_text(easel->canvas, (rp_point){36, plate.y + 24}, (rp_pen){2, AMBER, RP_LEFT},
                 "INSPECTOR'S REPORT");
    draw_clock(easel, (rp_point){36, plate.y + 54}, pen, "Time taken ",
               RP_CORE(world)->scene_entered);
    rp_draw_text(easel->canvas, (rp_point){36, plate.y + 80}, pen, "Letters %d of %d",
                 (int)state->letters, (int)RP_CORE(world)->cleared);
    rp_draw_text(easel->canvas, (rp_point){36, plate.y + 106}, pen, "Mishaps %d",
                 (int)state->mishaps);
}
