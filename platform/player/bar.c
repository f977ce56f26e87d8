// The bar under a replay: the timeline, the buttons, and each player's inputs.
#include <math.h>
#include <stdio.h>

#include "ui/widgets.h"

#define WELL 0x20284CFFU
#define LIT 0xC06010FFU
#define EDGE 16.0F
#define BUTTON 34.0F

// Those from the left end, and then those from the right.
static const rp_player_command buttons[] = {RP_GO_TO_START,  RP_TICK_BACK, RP_PLAY_OR_PAUSE,
                                            RP_TICK_ON,      RP_SLOWER,    RP_FASTER,
                                            RP_LEAVE_PLAYER, RP_TAKE_OVER, RP_INSPECT};
enum { BUTTON_COUNT = sizeof buttons / sizeof *buttons, LEFT_BUTTONS = 6 };

static rp_rect bar_box(const rp_app *app) {
    rp_rect shown = app->ui.shown;
    return (rp_rect){shown.x, shown.y + shown.height - RP_BAR_HEIGHT, shown.width, RP_BAR_HEIGHT};
}

rp_rect rp_player_picture(const rp_app *app) {
    rp_rect picture = app->ui.shown;
    picture.height -= RP_BAR_HEIGHT + rp_report_height(app);
    picture.width -= app->player.inspecting ? RP_INSPECTOR_WIDTH : 0;
    return picture;
}

rp_rect rp_timeline_box(const rp_app *app) {
    rp_rect bar = bar_box(app);
    return (rp_rect){bar.x + EDGE, bar.y + 10, bar.width - 2 * EDGE, 10};
}

// Draws or measures a button that has words.
static float worded(rp_app *app, rp_player_command command, rp_point at, bool drawn) {
    bool demo = app->demo != NULL;
    if (command == RP_LEAVE_PLAYER) {
        return rp_command_prompt(app, at, RP_KEY_ENTER, RP_PAD_START, demo ? "Close" : "Menu",
                                 drawn);
    }
    return command == RP_INSPECT
               ? rp_command_prompt(app, at, RP_KEY_I, RP_PAD_Y, "Inspect", drawn)
               : rp_command_prompt(app, at, RP_KEY_T, RP_PAD_X, "Take over", drawn);
}

rp_rect rp_button_box(rp_app *app, rp_player_command command) {
    rp_rect bar = bar_box(app);
    rp_rect box = {bar.x + EDGE - BUTTON - 4, bar.y + 30, BUTTON, BUTTON};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (i < LEFT_BUTTONS) {
            box.x += BUTTON + 4 + (buttons[i] == RP_SLOWER ? 12.0F : 0) +
                     (buttons[i] == RP_FASTER ? 56.0F : 0);
        } else {
            box.width = worded(app, buttons[i], (rp_point){0, 0}, false);
            box.x = (i == LEFT_BUTTONS ? bar.x + bar.width + 8 : box.x) - box.width;
        }
        if (buttons[i] == command) {
            break;
        }
    }
    return box;
}

static float place_of(const rp_app *app, int32_t tick) {
    rp_rect line = rp_timeline_box(app);
    return line.x +
           line.width * (float)tick / (float)rp_max(rp_watched_stage(app)->replay->ticks, 1);
}

void rp_player_drag(rp_app *app, rp_point at) {
    rp_rect line = rp_timeline_box(app);
    double share = fmin(fmax((at.x - line.x) / line.width, 0), 1);
    int32_t bad = rp_reel_about(rp_watched_stage(app)->reel).bad_tick;
    // One pixel may be many ticks, so the mark draws the pointer to itself.
    bool at_mark = bad >= 0 && fabsf(at.x - place_of(app, bad)) <= 3;
    rp_player_seek(app,
                   at_mark ? bad : (int32_t)lround(share * rp_watched_stage(app)->replay->ticks));
}

void rp_player_click(rp_app *app, rp_point at) {
    rp_rect bar = bar_box(app);
    if (at.y < bar.y) {
        rp_inspector_click(app, at);
    } else if (at.y < bar.y + 28) {
        app->player.dragging = true;
        rp_player_drag(app, at);
    } else {
        for (int i = 0; i < BUTTON_COUNT; i++) {
            if (rp_rect_contains(rp_button_box(app, buttons[i]), at)) {
                app->ui.cause = (rp_edge){RP_KEYBOARD_DEVICE, RP_MOUSE_LEFT, true};
                rp_player_do(app, buttons[i]);
                return;
            }
        }
    }
}

static void draw_timeline(rp_app *app, const rp_stage *stage) {
    rp_canvas *canvas = app->window.canvas;
    rp_reel_info reel = rp_reel_about(stage->reel);
    rp_rect line = rp_timeline_box(app);
    float now = place_of(app, stage->tick);
    rp_draw_rect(canvas, line, WELL);
    rp_draw_rect(canvas,
                 (rp_rect){line.x, line.y, place_of(app, reel.indexed) - line.x, line.height},
                 0x404C80FFU);
    rp_draw_rect(canvas, (rp_rect){line.x, line.y, now - line.x, line.height}, RP_TEAL);
    if (reel.bad_tick >= 0) {
        float x = place_of(app, rp_min(reel.bad_tick, reel.ticks));
        rp_draw_rect(canvas, (rp_rect){x, line.y + 6, line.x + line.width - x, 4}, RP_RED);
        rp_draw_line(canvas, (rp_point){x - 7, line.y - 2}, (rp_point){x + 7, line.y + 12}, 4,
                     RP_RED);
        rp_draw_line(canvas, (rp_point){x + 7, line.y - 2}, (rp_point){x - 7, line.y + 12}, 4,
                     RP_RED);
    }
    rp_draw_rect(canvas, (rp_rect){roundf(now) - 2, line.y - 5, 4, line.height + 10}, RP_WHITE);
}

static void draw_button(rp_app *app, rp_player_command command) {
    static const char *const signs[] = {
        [RP_GO_TO_START] = "|◀", [RP_TICK_BACK] = "←", [RP_PLAY_OR_PAUSE] = "▶",
        [RP_TICK_ON] = "→",      [RP_SLOWER] = "↓",    [RP_FASTER] = "↑"};
    rp_canvas *canvas = app->window.canvas;
    rp_rect box = rp_button_box(app, command);
    rp_point middle = {box.x + box.width / 2, box.y + box.height / 2};
    if (command > RP_FASTER) {
        worded(app, command, (rp_point){box.x, middle.y}, true);
        return;
    }
    rp_ui_panel(app, box, command == RP_PLAY_OR_PAUSE);
    if (command == RP_PLAY_OR_PAUSE && !app->player.paused &&
        !rp_stage_is_at_end(rp_watched_stage(app))) {
        rp_draw_rect(canvas, (rp_rect){middle.x - 6, middle.y - 7, 4, 14}, RP_INK);
        rp_draw_rect(canvas, (rp_rect){middle.x + 2, middle.y - 7, 4, 14}, RP_INK);
    } else {
        rp_draw_text(canvas, middle, (rp_pen){2, RP_INK, RP_CENTRED}, "%s", signs[command]);
    }
}

static float draw_lamp(rp_canvas *canvas, rp_point at, float size, const char *text,
                       const char *widest, bool lit) {
    float width = rp_text_width(canvas, size, widest) + 5 * size;
    rp_draw_rect(canvas, (rp_rect){at.x, at.y - 12, width, 24}, lit ? LIT : WELL);
    rp_draw_text(canvas, (rp_point){at.x + width / 2, at.y},
                 (rp_pen){size, lit ? RP_WHITE : RP_DIM, RP_CENTRED}, "%s", text);
    return width + 2 * size;
}

// Those that made the tick that is shown, by their names in the file. Returns the width.
static float draw_inputs(rp_canvas *canvas, const rp_stage *stage, rp_point at, float size) {
    static const rp_frame none = {0};
    const rp_game *game = stage->setup.game;
    const rp_frame *frame = stage->tick > 0 ? rp_reel_frame(stage->reel, stage->tick) : &none;
    float left = at.x;
    for (int player = 0; player < stage->setup.players; player++) {
        const rp_input *input = &frame->player[player];
        for (int control = 0; control < RP_CONTROLS; control++) {
            const char *name = rp_control_name(game, control);
            char text[2][96];
            if (name != NULL && control < RP_FIRST_RANGE) {
                at.x +=
                    draw_lamp(canvas, at, size, name, name, (input->buttons >> control & 1U) != 0);
            } else if (name != NULL) {
                int value = input->ranges[control - RP_FIRST_RANGE];
                (void)snprintf(text[0], sizeof text[0], "%s %d", name, value);
                (void)snprintf(text[1], sizeof text[1], "%s -000", name);
                at.x += draw_lamp(canvas, at, size, text[0], text[1], value != 0);
            }
        }
        at.x += 10 * size;
    }
    return at.x - left;
}

// It ends at `at`. Returns the width.
static float draw_verdict(rp_app *app, const rp_stage *stage, rp_point at) {
    rp_verdict_label label = rp_label_verdict(stage);
    if (rp_reel_about(stage->reel).bad_tick < 0) {
        rp_draw_text(app->window.canvas, at, (rp_pen){2, label.color, RP_RIGHT}, "%s", label.text);
        return rp_text_width(app->window.canvas, 2, label.text);
    }
    float width = rp_command_prompt(app, at, RP_KEY_G, RP_PAD_RS, label.text, false) - 24;
    at.x -= width;
    rp_command_prompt(app, at, RP_KEY_G, RP_PAD_RS, label.text, true);
    return width;
}

void rp_draw_player(rp_app *app) {
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "×1",  "×2",
                                         "×4",  "×8",  "×16", "×32", "×64"};
    rp_canvas *canvas = app->window.canvas;
    const rp_stage *stage = rp_watched_stage(app);
    rp_rect bar = bar_box(app);
    rp_rect faster = rp_button_box(app, RP_FASTER);
    rp_point at = {faster.x - 30, faster.y + BUTTON / 2};
    int seconds = stage->tick / RP_TICKS_PER_SECOND;
    if (app->player.inspecting) {
        rp_draw_inspector(app);
    }
    rp_draw_report(app);
    rp_draw_rect(canvas, bar, RP_BAR_COLOR);
    draw_timeline(app, stage);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        draw_button(app, buttons[i]);
    }
    rp_draw_text(canvas, at, (rp_pen){2, RP_AMBER, RP_CENTRED}, "%s",
                 speeds[app->player.speed - RP_SLOWEST]);
    at.x += 80;
    bool roomy = rp_button_box(app, RP_INSPECT).x - at.x > 320;
    if (roomy) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_INK, RP_LEFT}, "%d:%02d   tick %d", seconds / 60,
                     seconds % 60, (int)stage->tick);
    } else {
        rp_draw_text(canvas, at, (rp_pen){2, RP_INK, RP_LEFT}, "%d", (int)stage->tick);
    }
    at = (rp_point){bar.x + EDGE, bar.y + bar.height - 20};
    float room =
        bar.width - 2 * EDGE - draw_verdict(app, stage, (rp_point){bar.x + bar.width - EDGE, at.y});
    // Drawing them below the window measures them.
    float width = draw_inputs(canvas, stage, (rp_point){0, at.y + 100}, 2);
    draw_inputs(canvas, stage, at, fminf(2 * room / width, 2));
}
