// The launcher's first screen: the games.
#include "ui/widgets.h"

enum { RECORDINGS = -1, SETTINGS = -2, QUIT = -3, VISIBLE_ROWS = 5 };

static const struct {
    const char *name, *about, *icon;
} others[] = {{"Recordings", "Watch, rewind or take over any of your plays.", "icon_recordings"},
              {"Settings", "Sound, screen and controls.", "icon_settings"},
              {"Quit", "Until next time.", "icon_quit"}};

static void build(rp_app *app, rp_menu *menu) {
    for (int i = 0; i < app->title_count; i++) {
        rp_add_row(menu, RP_CUSTOM_ROW, i, "");
    }
    rp_add_row(menu, RP_CUSTOM_ROW, RECORDINGS, "");
    rp_add_row(menu, RP_CUSTOM_ROW, SETTINGS, "");
    rp_add_row(menu, RP_CUSTOM_ROW, QUIT, "");
    menu->first_row = (rp_rect){40, 132, 500, 100};
    menu->most_visible = VISIBLE_ROWS;
}

static void choose(rp_app *app, int id, int step) {
    (void)step;
    if (id == QUIT) {
        app->quitting = true;
    } else if (id == RECORDINGS) {
        rp_open_recordings(app);
    } else if (id == SETTINGS) {
        rp_ui_push(app, &rp_settings_screen);
    } else {
        app->title = id;
        rp_ui_push(app, &rp_game_screen);
    }
}

static void draw(rp_app *app, const rp_menu *menu) {
    rp_canvas *canvas = app->window.canvas;
    int focused = menu->rows[rp_ui_focus(app)].id;
    app->title = focused >= 0 ? focused : app->title;
    const rp_title *title = &app->titles[app->title];
    rp_show_preview(app);
    rp_ui_backdrop(app);
    rp_ui_picture(&app->skin, "logo", (rp_point){290, 70});
    rp_rect box = rp_draw_preview(app, (rp_rect){584, 138, 656, 480});
    rp_draw_text(canvas, (rp_point){box.x, box.y - 38}, (rp_pen){4, RP_INK, RP_LEFT}, "%s",
                 rp_content_game(title->content)->title);
    rp_draw_best(app, (rp_point){box.x + box.width, box.y - 32}, RP_RIGHT, &title->choice,
                 title->content);
    rp_draw_text(canvas, (rp_point){box.x, box.y + box.height + 26}, (rp_pen){2, RP_DIM, RP_LEFT},
                 "%s player%s", rp_players_text(title->game->least_players, title->game->players),
                 title->game->players > 1 ? "s" : "");
    if (app->preview.stage != NULL && app->preview.stage->replay != NULL) {
        rp_draw_text(canvas, (rp_point){box.x + box.width, box.y + box.height + 26},
                     (rp_pen){2, RP_TEAL, RP_RIGHT}, "● Live replay");
    }
}

static void draw_row(rp_app *app, const rp_menu_row *row, rp_rect box) {
    rp_canvas *canvas = app->window.canvas;
    rp_point picture = {box.x + 68, box.y + box.height / 2};
    const char *name = NULL;
    const char *about = NULL;
    if (row->id >= 0) {
        const rp_title *title = &app->titles[row->id];
        name = rp_content_game(title->content)->title;
        about = rp_content_game(title->content)->about;
        rp_draw_picture(canvas, app->skin.atlas, title->picture, (rp_stamp){picture});
    } else {
        name = others[-1 - row->id].name;
        about = others[-1 - row->id].about;
        rp_ui_picture(&app->skin, others[-1 - row->id].icon, picture);
    }
    float width = box.width - 152;
    rp_point at = {box.x + 140, box.y + 50};
    at.y -=
        RP_LINE_HEIGHT * (float)rp_draw_paragraph(canvas, at, (rp_pen){.size = 2}, width, 2, about);
    rp_draw_text(canvas, at, (rp_pen){3, RP_INK, RP_LEFT}, "%s", name);
    rp_draw_paragraph(canvas, (rp_point){at.x, at.y + 30}, (rp_pen){2, RP_DIM, RP_LEFT}, width, 2,
                      about);
}

const rp_screen rp_home_screen = {build, choose, rp_leave_first_screen, draw, draw_row};
