// The menus over a game: while it is paused, and once it is over.
#include <stdio.h>
#include <string.h>

#include "ui/widgets.h"

enum { RESUME, RETRY, AGAIN, WATCH, REVIEW, CONTROLS, SETTINGS, LEAVE };

#define WIDTH 420.0F
#define GOAL_ROOM 60.0F
#define SCORE_ROOM 76.0F

static bool is_replay(const rp_app *app) {
    return app->session.stage->replay != NULL;
}

static void add_leave(const rp_app *app, rp_menu *menu) {
    rp_add_row(menu, RP_BUTTON_ROW, LEAVE,
               app->direct     ? "Quit"
               : app->one_game ? "Quit to the title"
                               : "Leave the game");
}

static void retry_level(rp_app *app) {
    rp_setup setup = app->session.stage->play->setup;
    (void)snprintf(setup.level, sizeof setup.level, "%s",
                   rp_world_level(app->session.stage->play->world)->name);
    rp_play_anew(app, &setup);
}

// A packed replay's levels may be nowhere else.
static bool lost_in_later_level(const rp_stage *stage) {
    return stage->play->world->core->status == RP_LOST &&
           !rp_setup_has_level_file(&stage->play->setup) &&
           (stage->play->replay == NULL || stage->play->replay->pack == NULL) &&
           strcmp(rp_world_level(stage->play->world)->name, stage->play->setup.level) != 0;
}

static void choose(rp_app *app, int id, int step) {
    const rp_stage *stage = app->session.stage;
    (void)step;
    switch (id) {
    case RESUME:
        rp_resume(app);
        break;
    case RETRY:
        retry_level(app);
        break;
    case AGAIN:
        rp_ask_before_ending(app, "Start again?", rp_restart);
        break;
    case WATCH:
        rp_start_demo(app, &stage->play->setup, rp_world_level(stage->play->world)->name);
        break;
    case REVIEW:
        rp_start_file_demo(app, app->session.recording);
        break;
    case CONTROLS:
        rp_open_controls(app, app->title);
        break;
    case SETTINGS:
        rp_ui_push(app, &rp_settings_screen);
        break;
    default:
        rp_ask_before_ending(app, app->direct ? "Quit?" : "Leave the game?", rp_leave_game);
    }
}

static void build_pause(rp_app *app, rp_menu *menu) {
    rp_add_row(menu, RP_BUTTON_ROW, RESUME, "Resume");
    rp_add_row(menu, RP_BUTTON_ROW, AGAIN, "Start again");
    if (!is_replay(app) && rp_is_offered(app, RP_DEMO)) {
        rp_add_row(menu, RP_BUTTON_ROW, WATCH, "Watch a run");
    }
    if (!is_replay(app)) {
        rp_add_row(menu, RP_BUTTON_ROW, CONTROLS, "Controls");
    }
    rp_add_row(menu, RP_BUTTON_ROW, SETTINGS, "Settings");
    add_leave(app, menu);
    rp_lay_out_dialog(menu, WIDTH, GOAL_ROOM);
}

// The goal, unless some player has nothing to play with.
static void draw_pause_note(rp_app *app, rp_rect note) {
    const rp_mapper *mapper = &app->session.mapper;
    int lacking = !is_replay(app) && mapper->players > 1 ? rp_mapper_pads_lacking(mapper) : 0;
    char need[80];
    (void)snprintf(need, sizeof need, "%d players need %d more gamepad%s", mapper->players, lacking,
                   lacking > 1 ? "s" : "");
    rp_draw_paragraph(app->window.canvas, (rp_point){note.x + note.width / 2, note.y + 6},
                      (rp_pen){2, lacking > 0 ? RP_RED : RP_DIM, RP_CENTRED}, note.width, 2,
                      lacking > 0 ? need : rp_world_level(app->session.stage->play->world)->goal);
}

static void draw_pause(rp_app *app, const rp_menu *menu) {
    rp_rect note = rp_draw_dialog(app, menu, "Paused", GOAL_ROOM);
    draw_pause_note(app, note);
    if (!is_replay(app) && rp_is_offered(app, RP_REWIND)) {
        static const char label[] = "Hold in play to rewind";
        rp_point at = {0, rp_row_box(menu, menu->count).y + 52};
        float width =
            rp_command_prompt(&app->skin, at, RP_KEY_BACKSPACE, RP_PAD_BACK, label, false);
        at.x = rp_back_prompts(app, at.y, width);
        rp_command_prompt(&app->skin, at, RP_KEY_BACKSPACE, RP_PAD_BACK, label, true);
    }
}

static float result_room(const rp_app *app) {
    float standings = rp_standings_height(app->session.stage->play->world);
    return standings > 0 ? standings : SCORE_ROOM;
}

static void build_result(rp_app *app, rp_menu *menu) {
    bool later = lost_in_later_level(app->session.stage);
    if (later) {
        rp_add_row(menu, RP_BUTTON_ROW, RETRY, "Try this level again");
    }
    rp_add_row(menu, RP_BUTTON_ROW, AGAIN, later ? "Start from the top" : "Play again");
    if (app->session.recording != NULL) {
        rp_add_row(menu, RP_BUTTON_ROW, REVIEW, "Watch the replay");
    }
    add_leave(app, menu);
    rp_lay_out_dialog(menu, WIDTH, result_room(app));
    // The game's own banner stays in sight above.
    menu->first_row.y += 72;
}

static void draw_result(rp_app *app, const rp_menu *menu) {
    rp_canvas *canvas = app->window.canvas;
    const rp_stage *stage = app->session.stage;
    rp_rect note =
        rp_draw_dialog(app, menu, rp_result_headline(stage->play->world), result_room(app));
    if (rp_standings_height(stage->play->world) > 0) {
        rp_draw_standings(canvas, stage->play->world, note);
        return;
    }
    rp_point at = {note.x + note.width / 2, note.y + 12};
    rp_draw_text(canvas, at, (rp_pen){3, RP_INK, RP_CENTRED}, "%s",
                 rp_describe_score(stage->play->world).text);
    at.y += 36;
    if (stage->play->setup.players > 1) {
        return;
    }
    if (app->session.is_best) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_TEAL, RP_CENTRED}, "★ A new best ★");
    } else if (app->reloading.on) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_DIM, RP_CENTRED}, "No best score under --watch");
    } else if (app->session.assisted) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_DIM, RP_CENTRED}, "Assisted, so no best score");
    } else if (app->session.edited) {
        rp_draw_text(canvas, at, (rp_pen){2, RP_DIM, RP_CENTRED},
                     "Edited assets, so no best score");
    } else if (!rp_setup_has_level_file(&stage->play->setup)) {
        rp_draw_best(app, at, RP_CENTRED, &stage->play->setup, stage->play->content);
    }
}

const rp_screen rp_pause_screen = {build_pause, choose, rp_resume, draw_pause, NULL};
const rp_screen rp_result_screen = {build_result, choose, rp_leave_game, draw_result, NULL};
