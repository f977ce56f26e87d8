// The user's recordings, newest first.
#include <stdio.h>
#include <string.h>

#include "ui/widgets.h"
#include "user/recordings.h"

enum { BACK = -1 };

#define WIDTH 820.0F
#define NOTE_ROOM 36.0F

void rp_open_recordings(rp_app *app) {
    rp_strings_free(&app->ui.recordings);
    rp_list_recordings(app->user_folder, &app->ui.recordings);
    rp_ui_push(app, &rp_recordings_screen);
}

// "Volley: computer" and its time, or else the name that the user gave it.
static void describe(const rp_app *app, const char *name, rp_menu_row *row) {
    const char *subject = rp_recording_subject(name);
    rp_error label;
    rp_fail(&label, (rp_place){0}, "%.*s", (int)(strlen(name) - strlen(".replay")), name);
    for (const rp_title *title = app->titles;
         subject != NULL && title < app->titles + app->title_count; title++) {
        size_t length = strlen(title->game->id);
        if (strncmp(subject, title->game->id, length) == 0 && subject[length] == '-') {
            rp_fail(&label, (rp_place){0}, "%s: %.*s", rp_content_game(title->content)->title,
                    (int)strcspn(subject + length + 1, "."), subject + length + 1);
            (void)snprintf(row->value, sizeof row->value, "%.10s  %.2s:%.2s UTC", name, name + 11,
                           name + 13);
        }
    }
    SDL_utf8strlcpy(row->label, label.text, sizeof row->label);
}

static void build(rp_app *app, rp_menu *menu) {
    const rp_strings *names = &app->ui.recordings;
    for (int i = 0; i < (int)names->count && i < RP_MAX_ROWS - 1; i++) {
        describe(app, names->items[i], rp_add_row(menu, RP_CUSTOM_ROW, i, ""));
    }
    rp_add_row(menu, RP_BUTTON_ROW, BACK, "Back");
    rp_lay_out_dialog(menu, WIDTH, NOTE_ROOM);
}

static void choose(rp_app *app, int id, int step) {
    (void)step;
    if (id == BACK) {
        rp_ui_pop(app);
        return;
    }
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/recordings/%s", app->user_folder, app->ui.recordings.items[id]);
    rp_start_file_demo(app, path.data);
    rp_buffer_free(&path);
}

static void draw(rp_app *app, const rp_menu *menu) {
    rp_rect note = rp_draw_dialog(app, menu, "Recordings", NOTE_ROOM);
    rp_draw_text(app->window.canvas, (rp_point){note.x + note.width / 2, note.y + 4},
                 (rp_pen){2, RP_DIM, RP_CENTRED}, "%s",
                 menu->count > 1 ? "Or drop any replay on this window."
                                 : "Play a game, and it will be here.");
}

static void draw_row(rp_app *app, const rp_menu_row *row, rp_rect box) {
    rp_draw_text(app->window.canvas, (rp_point){box.x + box.width - 18, box.y + box.height / 2},
                 (rp_pen){2, RP_DIM, RP_RIGHT}, "%s", row->value);
}

const rp_screen rp_recordings_screen = {build, choose, rp_ui_pop, draw, draw_row};
