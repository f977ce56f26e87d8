// The stack of screens, and how input moves through them.
#include <math.h>
#include <stdio.h>

#include "app/app.h"

#define ROW_GAP 6.0F
#define REPEAT_AFTER 0.38F
#define REPEAT_EVERY 0.09F

// A dialog over a game needs only the middle of the frame.
#define DIALOG_WIDTH 900.0F

rp_menu_row *rp_add_row(rp_menu *menu, rp_row_kind kind, int id, const char *label) {
    menu->count = rp_min(menu->count + 1, RP_MAX_ROWS);
    rp_menu_row *row = &menu->rows[menu->count - 1];
    *row = (rp_menu_row){.kind = kind, .id = id};
    (void)snprintf(row->label, sizeof row->label, "%s", label);
    row->label[0] = (char)SDL_toupper(row->label[0]);
    return row;
}

void rp_add_choice(rp_menu *menu, int id, const char *label, const char *value) {
    rp_menu_row *row = rp_add_row(menu, RP_CHOICE_ROW, id, label);
    (void)snprintf(row->value, sizeof row->value, "%s", value);
    row->value[0] = (char)SDL_toupper(row->value[0]);
    for (char *gap = SDL_strchr(row->value, '_'); gap != NULL; gap = SDL_strchr(gap, '_')) {
        *gap = ' ';
    }
}

rp_rect rp_row_box(const rp_menu *menu, int position) {
    if (position >= 0 && position < menu->count && menu->rows[position].box.width > 0) {
        return menu->rows[position].box;
    }
    rp_rect box = menu->first_row;
    box.y += (float)position * (box.height + ROW_GAP);
    return box;
}

rp_rect rp_value_box(rp_rect row) {
    float width = fminf(row.width * 0.62F, 320);
    return (rp_rect){row.x + row.width - width - 8, row.y, width, row.height};
}

void rp_ui_push(rp_app *app, const rp_screen *screen) {
    app->ui.depth = rp_min(app->ui.depth + 1, RP_MAX_SCREENS);
    app->ui.stack[app->ui.depth - 1] = (rp_open_screen){.screen = screen};
    app->ui.held = (rp_edge){0};
}

void rp_ui_pop(rp_app *app) {
    app->ui.depth = rp_max(app->ui.depth - 1, 0);
    app->ui.held = (rp_edge){0};
}

const rp_screen *rp_ui_top(const rp_app *app) {
    return app->ui.depth > 0 ? app->ui.stack[app->ui.depth - 1].screen : NULL;
}

int rp_ui_focus(const rp_app *app) {
    return app->ui.stack[app->ui.depth - 1].focus;
}

rp_open_screen *rp_ui_build(rp_app *app, rp_menu *menu) {
    rp_open_screen *top = &app->ui.stack[app->ui.depth - 1];
    menu->count = 0;
    menu->most_visible = RP_MAX_ROWS;
    top->screen->build(app, menu);
    top->focus = rp_clamp(top->focus, 0, menu->count - 1);
    top->scroll = rp_clamp(top->scroll, top->focus - menu->most_visible + 1, top->focus);
    top->scroll = rp_clamp(top->scroll, 0, rp_max(menu->count - menu->most_visible, 0));
    return top;
}

void rp_ui_sound(rp_app *app, const char *name) {
    const char *file = rp_audio_file(app->common, RP_ASSET_SOUND, rp_name_of(name));
    if (file != NULL) {
        rp_audio_play(app->audio, file, (rp_sound_options){.volume = 1});
    }
}

bool rp_is_accept(rp_source source) {
    return source == RP_KEY_ENTER || source == RP_KEY_PAD_ENTER || source == RP_KEY_SPACE ||
           source == RP_PAD_A || source == RP_PAD_START;
}

bool rp_is_back(rp_source source) {
    return source == RP_KEY_ESCAPE || source == RP_KEY_BACKSPACE || source == RP_PAD_B ||
           source == RP_MOUSE_RIGHT;
}

static int vertical(rp_source source) {
    bool up = source == RP_KEY_UP || source == RP_KEY_W || source == RP_PAD_UP ||
              source == RP_STICK_LEFT_UP;
    bool down = source == RP_KEY_DOWN || source == RP_KEY_S || source == RP_PAD_DOWN ||
                source == RP_STICK_LEFT_DOWN;
    return (int)down - (int)up;
}

static int horizontal(rp_source source) {
    bool left = source == RP_KEY_LEFT || source == RP_KEY_A || source == RP_PAD_LEFT ||
                source == RP_STICK_LEFT_LEFT;
    bool right = source == RP_KEY_RIGHT || source == RP_KEY_D || source == RP_PAD_RIGHT ||
                 source == RP_STICK_LEFT_RIGHT;
    return (int)right - (int)left;
}

static void focus_on(rp_app *app, rp_open_screen *top, int row) {
    if (top->focus != row) {
        top->focus = row;
        rp_ui_sound(app, "menu_move");
    }
}

static bool has_value(const rp_menu_row *row) {
    return row->kind == RP_CHOICE_ROW || row->kind == RP_SLIDER_ROW;
}

static void choose(rp_app *app, const rp_menu_row *row, int step) {
    rp_ui_top(app)->choose(app, row->id, has_value(row) ? step : 0);
    rp_ui_sound(app, has_value(row) ? "menu_move" : "menu_accept");
}

static void act(rp_app *app, rp_source source) {
    rp_menu menu;
    rp_open_screen *top = rp_ui_build(app, &menu);
    const rp_menu_row *row = &menu.rows[top->focus];
    if (vertical(source) != 0) {
        focus_on(app, top, rp_wrap(top->focus + vertical(source), menu.count));
    } else if (horizontal(source) != 0 && has_value(row)) {
        choose(app, row, horizontal(source));
    } else if (horizontal(source) != 0 && row->box.width > 0) {
        focus_on(app, top, rp_wrap(top->focus + horizontal(source), menu.count));
    } else if (rp_is_accept(source) && row->kind != RP_SLIDER_ROW) {
        choose(app, row, 1);
    } else if (rp_is_back(source)) {
        rp_ui_sound(app, "menu_back");
        top->screen->back(app);
    }
}

void rp_ui_edge(rp_app *app, rp_edge edge) {
    rp_ui *ui = &app->ui;
    // A stick that is pushed along one way and strays into the other does not act twice.
    bool stray = edge.source >= RP_STICK_LEFT_LEFT && ui->held.source >= RP_STICK_LEFT_LEFT &&
                 app->devices.down[ui->held.device][ui->held.source];
    if (!edge.down || stray) {
        return;
    }
    if (vertical(edge.source) != 0 || horizontal(edge.source) != 0) {
        ui->held = edge;
        ui->repeat_in = REPEAT_AFTER;
    }
    ui->cause = edge;
    act(app, edge.source);
}

void rp_ui_scroll(rp_app *app, int rows) {
    rp_menu menu;
    rp_open_screen *top = rp_ui_build(app, &menu);
    focus_on(app, top, rp_clamp(top->focus + rows, 0, menu.count - 1));
}

// Only a slider runs on: a switch such as full screen would flicker.
static bool repeats(rp_app *app, rp_source source) {
    rp_menu menu;
    int focus = rp_ui_build(app, &menu)->focus;
    return vertical(source) != 0 || menu.rows[focus].kind == RP_SLIDER_ROW;
}

void rp_ui_update(rp_app *app, float seconds) {
    rp_ui *ui = &app->ui;
    for (int i = 0; i < RP_MAX_NOTICES; i++) {
        ui->notices[i].seconds_left = fmaxf(ui->notices[i].seconds_left - seconds, 0);
    }
    ui->capture_seconds_left = fmaxf(ui->capture_seconds_left - seconds, 0);
    ui->repeat_in -= seconds;
    if (ui->depth == 0 || !app->devices.down[ui->held.device][ui->held.source]) {
        ui->held = (rp_edge){0};
    } else if (ui->repeat_in <= 0 && repeats(app, ui->held.source)) {
        ui->repeat_in = REPEAT_EVERY;
        act(app, ui->held.source);
    }
}

void rp_ui_measure(rp_app *app) {
    rp_rect pixels = rp_window_pixels(&app->window);
    float needed = app->session.stage != NULL || app->demo != NULL ? DIALOG_WIDTH : RP_FRAME_WIDTH;
    float scale = fminf(pixels.width / needed, pixels.height / RP_FRAME_HEIGHT);
    // The art has two units to its pixel, so steps of a half keep every pixel the same size.
    scale = scale >= 1 ? floorf(scale * 2) / 2 : scale;
    rp_point size = {pixels.width / scale, pixels.height / scale};
    app->skin.shown = (rp_rect){roundf((RP_FRAME_WIDTH - size.x) / 2),
                                roundf((RP_FRAME_HEIGHT - size.y) / 2), size.x, size.y};
}

static void click_row(rp_app *app, const rp_menu_row *row, rp_rect box, float x) {
    rp_rect value = rp_value_box(box);
    float along = (x - value.x - RP_ARROW_WIDTH) / (value.width - 2 * RP_ARROW_WIDTH);
    if (row->kind != RP_SLIDER_ROW) {
        choose(app, row, x >= value.x && along < 0.25F ? -1 : 1);
    } else if (along >= 0 && along <= 1) {
        choose(app, row, (int)lroundf(along * (float)row->notches) - row->notch);
    } else if (x >= value.x) {
        choose(app, row, along < 0 ? -1 : 1);
    }
}

rp_point rp_ui_place(rp_app *app, rp_point pointer) {
    rp_point points = rp_window_points(&app->window);
    rp_ui_measure(app);
    rp_rect shown = app->skin.shown;
    return (rp_point){shown.x + pointer.x / points.x * shown.width,
                      shown.y + pointer.y / points.y * shown.height};
}

rp_rect rp_ui_pixels(const rp_app *app, rp_rect box) {
    rp_rect shown = app->skin.shown;
    float scale = rp_window_pixels(&app->window).width / shown.width;
    return (rp_rect){roundf((box.x - shown.x) * scale), roundf((box.y - shown.y) * scale),
                     box.width * scale, box.height * scale};
}

void rp_ui_point(rp_app *app, rp_point pointer, bool click) {
    rp_point at = rp_ui_place(app, pointer);
    rp_menu menu;
    rp_open_screen *top = rp_ui_build(app, &menu);
    int visible = rp_min(menu.count, menu.most_visible);
    // A click just above or below a list that scrolls reaches the next row.
    for (int position = click ? -1 : 0; position < visible + click; position++) {
        int index = top->scroll + position;
        rp_rect box = rp_row_box(&menu, position);
        if (index < 0 || index >= menu.count || !rp_rect_contains(box, at)) {
            continue;
        }
        focus_on(app, top, index);
        if (click && position >= 0 && position < visible) {
            app->ui.cause = (rp_edge){RP_KEYBOARD_DEVICE, RP_MOUSE_LEFT, true};
            click_row(app, &menu.rows[index], box, at.x);
        }
        return;
    }
}
