// The question that stands before anything that would end a play. It is over a demo too.
#include "ui/widgets.h"

enum { KEEP, END };

#define WIDTH 480.0F
#define NOTE_ROOM 60.0F

void rp_ask_before_ending(rp_app *app, const char *title, void (*action)(rp_app *app)) {
    if (!rp_has_run_to_lose(app)) {
        action(app);
        return;
    }
    rp_pause(app);
    rp_drop_question(app);
    app->ui.question = (rp_question){title, action};
    rp_ui_push(app, &rp_question_screen);
    if (app->demo != NULL) {
        app->player.paused = true;
        rp_soundtrack_set_paused(&app->demo->soundtrack, true);
    }
}

bool rp_is_asking(const rp_app *app) {
    return rp_ui_top(app) == &rp_question_screen;
}

void rp_drop_question(rp_app *app) {
    if (rp_is_asking(app)) {
        rp_ui_pop(app);
    }
}

static void build(rp_app *app, rp_menu *menu) {
    (void)app;
    rp_add_row(menu, RP_BUTTON_ROW, KEEP, "No, keep my play");
    rp_add_row(menu, RP_BUTTON_ROW, END, "Yes, end my play");
    rp_lay_out_dialog(menu, WIDTH, NOTE_ROOM);
}

static void choose(rp_app *app, int id, int step) {
    (void)step;
    rp_ui_pop(app);
    if (id == END) {
        app->ui.question.action(app);
    }
}

static void draw(rp_app *app, const rp_menu *menu) {
    const rp_stage *stage = app->session.stage;
    rp_rect note = rp_draw_dialog(app, menu, app->ui.question.title, NOTE_ROOM);
    rp_point at = {note.x + note.width / 2, note.y + 6};
    rp_pen pen = {2, RP_DIM, RP_CENTRED};
    int seconds = stage->play->tick / RP_TICKS_PER_SECOND;
    rp_draw_text(app->window.canvas, at, pen, "Your play of %s would end",
                 rp_content_game(stage->play->content)->title);
    at.y += 2 * RP_LINE_HEIGHT;
    rp_score_line score = rp_describe_score(stage->play->world);
    rp_draw_text(app->window.canvas, at, pen, "after %d:%02d.%s%s", seconds / 60, seconds % 60,
                 *score.text != '\0' ? "  " : "", score.text);
}

const rp_screen rp_question_screen = {build, choose, rp_ui_pop, draw, NULL};
