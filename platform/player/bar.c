// The bar under a replay: the timeline, the buttons, and each player's inputs.
#include <math.h>
#include <stdio.h>

#include "player/player.h"

#define WELL 0x20284CFFU
#define LIT 0xC06010FFU
#define EDGE 16.0F
#define BUTTON 34.0F
#define LAMP_ROW 28.0F

enum { PLAYERS_A_ROW = 2 };

// Those from the left end, and then those from the right.
static const rp_player_command buttons[] = {RP_GO_TO_START,  RP_TICK_BACK, RP_PLAY_OR_PAUSE,
                                            RP_TICK_ON,      RP_SLOWER,    RP_FASTER,
                                            RP_LEAVE_PLAYER, RP_TAKE_OVER, RP_INSPECT};
enum { BUTTON_COUNT = sizeof buttons / sizeof *buttons, LEFT_BUTTONS = 6 };

static int lamp_rows(const rp_player *player) {
    return (player->stage->play->setup.players + PLAYERS_A_ROW - 1) / PLAYERS_A_ROW;
}

float rp_bar_height(const rp_player *player) {
    return RP_BAR_HEIGHT + LAMP_ROW * (float)(lamp_rows(player) - 1);
}

static rp_rect bar_box(const rp_player *player) {
    rp_rect shown = player->skin->shown;
    float height = rp_bar_height(player);
    return (rp_rect){shown.x, shown.y + shown.height - height, shown.width, height};
}

rp_rect rp_player_picture(const rp_player *player) {
    rp_rect picture = player->skin->shown;
    picture.height -= rp_bar_height(player) + rp_report_height(player);
    picture.width -= player->inspecting ? RP_INSPECTOR_WIDTH : 0;
    return picture;
}

rp_rect rp_timeline_box(const rp_player *player) {
    rp_rect bar = bar_box(player);
    return (rp_rect){bar.x + EDGE, bar.y + 10, bar.width - 2 * EDGE, 10};
}

// Draws or measures a button that has words.
static float worded(rp_player *player, rp_player_command command, rp_point at, bool drawn) {
    if (command == RP_LEAVE_PLAYER) {
        return rp_command_prompt(player->skin, at, RP_KEY_ENTER, RP_PAD_START,
                                 player->is_demo ? "Close" : "Menu", drawn);
    }
    return command == RP_INSPECT
               ? rp_command_prompt(player->skin, at, RP_KEY_I, RP_PAD_Y, "Inspect", drawn)
               : rp_command_prompt(player->skin, at, RP_KEY_T, RP_PAD_X, "Take over", drawn);
}

rp_rect rp_button_box(rp_player *player, rp_player_command command) {
    rp_rect bar = bar_box(player);
    rp_rect box = {bar.x + EDGE - BUTTON - 4, bar.y + 30, BUTTON, BUTTON};
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (i < LEFT_BUTTONS) {
            box.x += BUTTON + 4 + (buttons[i] == RP_SLOWER ? 12.0F : 0) +
                     (buttons[i] == RP_FASTER ? 56.0F : 0);
        } else {
            box.width = worded(player, buttons[i], (rp_point){0, 0}, false);
            box.x = (i == LEFT_BUTTONS ? bar.x + bar.width + 8 : box.x) - box.width;
        }
        if (buttons[i] == command) {
            break;
        }
    }
    return box;
}

static float place_of(const rp_player *player, int32_t tick) {
    rp_rect line = rp_timeline_box(player);
    return line.x + line.width * (float)tick / (float)rp_max(player->stage->replay->ticks, 1);
}

void rp_player_drag(rp_player *player, rp_point at) {
    rp_rect line = rp_timeline_box(player);
    double share = fmin(fmax((at.x - line.x) / line.width, 0), 1);
    int32_t bad = rp_verdict_tick(&player->stage->verdict);
    // One pixel may be many ticks, so the mark draws the pointer to itself.
    bool at_mark = bad >= 0 && fabsf(at.x - place_of(player, bad)) <= 3;
    rp_player_seek(player, at_mark ? bad : (int32_t)lround(share * player->stage->replay->ticks));
}

rp_player_command rp_player_click(rp_player *player, rp_point at) {
    rp_rect bar = bar_box(player);
    if (at.y < bar.y) {
        rp_inspector_click(player, at);
    } else if (at.y < bar.y + 28) {
        player->dragging = true;
        rp_player_drag(player, at);
    } else {
        for (int i = 0; i < BUTTON_COUNT; i++) {
            if (rp_rect_contains(rp_button_box(player, buttons[i]), at)) {
                return buttons[i];
            }
        }
    }
    return RP_NO_COMMAND;
}

static void draw_timeline(rp_player *player, const rp_stage *stage) {
    rp_canvas *canvas = player->skin->canvas;
    int32_t bad_tick = rp_verdict_tick(&stage->verdict);
    rp_rect line = rp_timeline_box(player);
    float now = place_of(player, stage->play->tick);
    rp_draw_rect(canvas, line, WELL);
    rp_draw_rect(canvas,
                 (rp_rect){line.x, line.y, place_of(player, stage->checked) - line.x, line.height},
                 0x404C80FFU);
    rp_draw_rect(canvas, (rp_rect){line.x, line.y, now - line.x, line.height}, RP_TEAL);
    if (bad_tick >= 0) {
        float x = place_of(player, rp_min(bad_tick, stage->play->ticks));
        rp_draw_rect(canvas, (rp_rect){x, line.y + 6, line.x + line.width - x, 4}, RP_RED);
        rp_draw_line(canvas, (rp_point){x - 7, line.y - 2}, (rp_point){x + 7, line.y + 12}, 4,
                     RP_RED);
        rp_draw_line(canvas, (rp_point){x + 7, line.y - 2}, (rp_point){x - 7, line.y + 12}, 4,
                     RP_RED);
    }
    rp_draw_rect(canvas, (rp_rect){roundf(now) - 2, line.y - 5, 4, line.height + 10}, RP_WHITE);
}

static void draw_button(rp_player *player, rp_player_command command) {
    static const char *const signs[] = {
        [RP_GO_TO_START] = "|◀", [RP_TICK_BACK] = "←", [RP_PLAY_OR_PAUSE] = "▶",
        [RP_TICK_ON] = "→",      [RP_SLOWER] = "↓",    [RP_FASTER] = "↑"};
    rp_canvas *canvas = player->skin->canvas;
    rp_rect box = rp_button_box(player, command);
    rp_point middle = {box.x + box.width / 2, box.y + box.height / 2};
    if (command > RP_FASTER) {
        worded(player, command, (rp_point){box.x, middle.y}, true);
        return;
    }
    rp_ui_panel(player->skin, box, command == RP_PLAY_OR_PAUSE);
    if (command == RP_PLAY_OR_PAUSE && !player->paused && !rp_stage_is_at_end(player->stage)) {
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
static float draw_inputs(rp_canvas *canvas, const rp_stage *stage, int row, rp_point at,
                         float size) {
    static const rp_frame none = {0};
    const rp_game *game = stage->play->setup.game;
    const rp_frame *frame =
        stage->play->tick > 0 ? rp_play_frame(stage->play, stage->play->tick) : &none;
    float left = at.x;
    int players = stage->play->setup.players;
    for (int player = row * PLAYERS_A_ROW; player < rp_min((row + 1) * PLAYERS_A_ROW, players);
         player++) {
        const rp_input *input = &frame->player[player];
        if (players > PLAYERS_A_ROW) {
            rp_draw_text(canvas, at, (rp_pen){size, RP_AMBER, RP_LEFT}, "p%d", player + 1);
            at.x += 16 * size;
        }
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
static float draw_verdict(rp_player *player, const rp_stage *stage, rp_point at) {
    rp_verdict_label label = rp_label_verdict(stage);
    if (rp_verdict_tick(&stage->verdict) < 0) {
        rp_draw_text(player->skin->canvas, at, (rp_pen){2, label.color, RP_RIGHT}, "%s",
                     label.text);
        return rp_text_width(player->skin->canvas, 2, label.text);
    }
    float width = rp_command_prompt(player->skin, at, RP_KEY_G, RP_PAD_RS, label.text, false) - 24;
    at.x -= width;
    rp_command_prompt(player->skin, at, RP_KEY_G, RP_PAD_RS, label.text, true);
    return width;
}

void rp_draw_player(rp_player *player) {
    static const char *const speeds[] = {"1/8", "1/4", "1/2", "×1",  "×2",
                                         "×4",  "×8",  "×16", "×32", "×64"};
    rp_canvas *canvas = player->skin->canvas;
    const rp_stage *stage = player->stage;
    rp_rect bar = bar_box(player);
    rp_rect faster = rp_button_box(player, RP_FASTER);
    rp_point at = {faster.x - 30, faster.y + BUTTON / 2};
    int seconds = stage->play->tick / RP_TICKS_PER_SECOND;
    if (player->inspecting) {
        rp_draw_inspector(player);
    }
    rp_draw_report(player);
    rp_draw_rect(canvas, bar, RP_BAR_COLOR);
    draw_timeline(player, stage);
    for (int i = 0; i < BUTTON_COUNT; i++) {
        draw_button(player, buttons[i]);
    }
    rp_draw_text(canvas, at, (rp_pen){2, RP_AMBER, RP_CENTRED}, "%s",
                 speeds[player->speed - RP_SLOWEST]);
    at.x += 80;
    bool roomy = rp_button_box(player, RP_INSPECT).x - at.x > 320;
    if (roomy) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_INK, RP_LEFT}, "%d:%02d   tick %d", seconds / 60,
                     seconds % 60, (int)stage->play->tick);
    } else {
        rp_draw_text(canvas, at, (rp_pen){2, RP_INK, RP_LEFT}, "%d", (int)stage->play->tick);
    }
    at = (rp_point){bar.x + EDGE, bar.y + bar.height - 20};
    float room = bar.width - 2 * EDGE -
                 draw_verdict(player, stage, (rp_point){bar.x + bar.width - EDGE, at.y});
    // Drawing them below the window measures them.
    float width = draw_inputs(canvas, stage, 0, (rp_point){0, at.y + 100}, 2);
    for (int row = lamp_rows(player) - 1; row >= 0; row--) {
        draw_inputs(canvas, stage, row, at, fminf(2 * room / width, 2));
        at.y -= LAMP_ROW;
    }
}
