// What is laid over a game: its goal and controls, or that it is being rewound.
#include <math.h>
#include <stdio.h>

#include "ui/widgets.h"

#define LINE 36.0F
#define GOAL_LINE 30.0F
#define EDGE 20.0F
#define SHADE 0x060818E8U

enum { SLIDE_TICKS = 14 };

enum { MOST_PROMPTS = RP_CONTROLS + 2 };

// A player's name, each control and the way to pause. One that does not apply has no width.
static float draw_prompt(rp_app *app, rp_point at, int player, int prompt, bool drawn) {
    const rp_mapper *mapper = &app->session.mapper;
    const rp_bindings *bindings = mapper->bindings;
    const rp_binding *controls = bindings->controls[rp_mapper_context(mapper, player)];
    if (prompt == 0) {
        const char *need = rp_mapper_pads_lacking(mapper) > 0
                               ? " needs a gamepad"
                               : ": press a button on a free gamepad";
        char name[64];
        (void)snprintf(name, sizeof name, "Player %d%s", player + 1,
                       rp_mapper_needs_pad(mapper, player) ? need : "");
        return mapper->players > 1 ? rp_binding_prompt(&app->skin, at, controls, 0, name, drawn)
                                   : 0;
    }
    if (prompt == MOST_PROMPTS - 1) {
        return player == mapper->players - 1
                   ? rp_command_prompt(&app->skin, at, RP_KEY_ENTER, RP_PAD_START, "Pause", drawn)
                   : 0;
    }
    const rp_binding *control = &controls[prompt - 1];
    // Old rules lack the buttons that came later.
    const rp_game *game = rp_content_game(rp_world_content(app->session.stage->play->world))->game;
    return control->count > 0 && rp_control_name(game, prompt - 1) != NULL
               ? rp_binding_prompt(&app->skin, at, control, 1, bindings->labels[prompt - 1], drawn)
               : 0;
}

// In centred lines that fit the window. Gives the size of them all.
static rp_point draw_controls(rp_app *app, float top, bool drawn) {
    rp_point size = {0, 0};
    for (int player = 0; player < app->session.mapper.players; player++) {
        for (int first = 0, end = 0; first < MOST_PROMPTS; first = end) {
            float width = 0;
            for (; end < MOST_PROMPTS; end++) {
                float more = draw_prompt(app, (rp_point){0, 0}, player, end, false);
                if (width > 0 && more > 0 && width + more + EDGE > app->skin.shown.width) {
                    break;
                }
                width += more;
            }
            rp_point at = {(RP_FRAME_WIDTH - width + EDGE) / 2, top + size.y + LINE / 2};
            for (int prompt = first; prompt < end; prompt++) {
                at.x += draw_prompt(app, at, player, prompt, drawn);
            }
            size = (rp_point){fmaxf(size.x, width), size.y + LINE};
        }
    }
    return size;
}

// On a split screen they would hide one player's picture, and not the others'.
static float hints_at(const rp_app *app) {
    const rp_artist *artist = app->session.stage->artist;
    if (rp_world_split(app->session.stage->play->world).count > 1) {
        return RP_HINTS_BELOW;
    }
    return artist != NULL ? artist->hints_at : 0;
}

// It leaves by the nearer edge.
static float plate_top(const rp_app *app, float height) {
    float in_view = fminf((float)app->session.hint_ticks / SLIDE_TICKS, 1);
    rp_rect shown = app->skin.shown;
    if (hints_at(app) == 0 || hints_at(app) == RP_HINTS_BELOW) {
        return roundf(shown.y + shown.height - height * in_view);
    }
    return roundf(shown.y - height + (height + hints_at(app) * shown.height) * in_view);
}

rp_rect rp_play_pixels(rp_app *app) {
    if (app->session.hint_ticks <= 0 || hints_at(app) != RP_HINTS_BELOW) {
        return rp_window_pixels(&app->window);
    }
    rp_rect picture = app->skin.shown;
    picture.height = plate_top(app, GOAL_LINE + draw_controls(app, 0, false).y) - picture.y;
    return rp_ui_pixels(app, picture);
}

// The plate is no wider than its words.
void rp_draw_play_hints(rp_app *app) {
    const rp_session *session = &app->session;
    if (session->hint_ticks <= 0) {
        return;
    }
    rp_canvas *canvas = app->window.canvas;
    const char *goal = rp_world_level(session->stage->play->world)->goal;
    rp_point controls = draw_controls(app, 0, false);
    rp_rect plate = {.width = fmaxf(rp_text_width(canvas, 2, goal) + EDGE, controls.x) + EDGE,
                     .height = GOAL_LINE + controls.y};
    plate.x = roundf((RP_FRAME_WIDTH - plate.width) / 2);
    plate.y = plate_top(app, plate.height);
    rp_draw_rect(canvas, plate, SHADE);
    rp_draw_text(canvas, (rp_point){RP_FRAME_WIDTH / 2, plate.y + GOAL_LINE / 2},
                 (rp_pen){2, RP_AMBER, RP_CENTRED}, "%s", goal);
    draw_controls(app, plate.y + GOAL_LINE, true);
}

void rp_draw_rewind_hint(rp_app *app) {
    int seconds = app->session.stage->play->tick / RP_TICKS_PER_SECOND;
    rp_rect shown = app->skin.shown;
    rp_rect plate = {RP_FRAME_WIDTH / 2 - 110, shown.y + shown.height - 2 * LINE - EDGE, 220,
                     2 * LINE - EDGE};
    rp_draw_rect(app->window.canvas, shown, 0x20408030U);
    rp_draw_rect(app->window.canvas, plate, SHADE);
    rp_draw_text(app->window.canvas, (rp_point){RP_FRAME_WIDTH / 2, plate.y + plate.height / 2},
                 (rp_pen){3, RP_TEAL, RP_CENTRED}, "◀◀ %d:%02d", seconds / 60, seconds % 60);
}
