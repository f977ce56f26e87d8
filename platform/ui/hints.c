// What is laid over a game: its goal and controls, or that it is being rewound.
#include <math.h>

#include "ui/widgets.h"

#define LINE 36.0F
#define GOAL_LINE 30.0F
#define EDGE 20.0F
#define SHADE 0x060818E8U

enum { SLIDE_TICKS = 14 };

static float draw_player_controls(rp_app *app, rp_point at, int player, bool drawn) {
    const rp_mapper *mapper = &app->session.mapper;
    const rp_bindings *bindings = mapper->bindings;
    const rp_binding *controls = bindings->controls[rp_mapper_context(mapper, player)];
    float left = at.x;
    if (mapper->players > 1) {
        at.x +=
            rp_binding_prompt(app, at, controls, 0, player == 0 ? "Player 1" : "Player 2", drawn);
    }
    for (int control = 0; control < RP_CONTROLS; control++) {
        if (controls[control].count > 0) {
            at.x +=
                rp_binding_prompt(app, at, &controls[control], 1, bindings->labels[control], drawn);
        }
    }
    if (player == mapper->players - 1) {
        at.x += rp_command_prompt(app, at, RP_KEY_ENTER, RP_PAD_START, "Pause", drawn);
    }
    return at.x - left;
}

// It leaves by the nearer edge.
static float plate_top(const rp_app *app, float height, float in_view) {
    const rp_artist *artist = app->session.stage->artist;
    rp_rect shown = app->ui.shown;
    if (artist == NULL || artist->hints_at == 0) {
        return shown.y + shown.height - height * in_view;
    }
    return shown.y - height + (height + artist->hints_at * shown.height) * in_view;
}

// The plate is no wider than its words.
void rp_draw_play_hints(rp_app *app) {
    const rp_session *session = &app->session;
    if (session->hint_ticks <= 0) {
        return;
    }
    rp_canvas *canvas = app->window.canvas;
    const char *goal = rp_world_level(session->stage->world)->goal;
    rp_rect plate = {.width = rp_text_width(canvas, 2, goal) + 2 * EDGE, .height = GOAL_LINE};
    for (int player = 0; player < session->mapper.players; player++) {
        float width = draw_player_controls(app, (rp_point){0, 0}, player, false);
        plate.width = fmaxf(plate.width, width + EDGE);
        plate.height += LINE;
    }
    float in_view = fminf((float)session->hint_ticks / SLIDE_TICKS, 1);
    plate.x = roundf((RP_FRAME_WIDTH - plate.width) / 2);
    plate.y = roundf(plate_top(app, plate.height, in_view));
    rp_draw_rect(canvas, plate, SHADE);
    rp_draw_text(canvas, (rp_point){RP_FRAME_WIDTH / 2, plate.y + GOAL_LINE / 2},
                 (rp_pen){2, RP_AMBER, RP_CENTRED}, "%s", goal);
    for (int player = 0; player < session->mapper.players; player++) {
        float width = draw_player_controls(app, (rp_point){0, 0}, player, false);
        rp_point at = {(RP_FRAME_WIDTH - width + EDGE) / 2,
                       plate.y + GOAL_LINE + LINE * ((float)player + 0.5F)};
        draw_player_controls(app, at, player, true);
    }
}

void rp_draw_rewind_hint(rp_app *app) {
    int seconds = app->session.stage->tick / RP_TICKS_PER_SECOND;
    rp_rect shown = app->ui.shown;
    rp_rect plate = {RP_FRAME_WIDTH / 2 - 110, shown.y + shown.height - 2 * LINE - EDGE, 220,
                     2 * LINE - EDGE};
    rp_draw_rect(app->window.canvas, shown, 0x20408030U);
    rp_draw_rect(app->window.canvas, plate, SHADE);
    rp_draw_text(app->window.canvas, (rp_point){RP_FRAME_WIDTH / 2, plate.y + plate.height / 2},
                 (rp_pen){3, RP_TEAL, RP_CENTRED}, "◀◀ %d:%02d", seconds / 60, seconds % 60);
}
