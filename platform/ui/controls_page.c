// Rebinding. Choosing a control waits a few seconds for a press, so any device can call it off.
#include <math.h>

#include "ui/widgets.h"
#include "user/store.h"

enum { GAME = RP_CONTROLS, CONTEXT, RESET, BACK };

#define CAPTURE_SECONDS 4.0F

static rp_title *shown_title(rp_app *app) {
    return &app->titles[app->ui.controls_title];
}

void rp_open_controls(rp_app *app, int title) {
    bool shared = app->session.stage != NULL ? app->session.mapper.players > 1
                                             : app->titles[title].choice.players > 1;
    rp_context keys = shared ? RP_KEYBOARD_P1 : RP_KEYBOARD;
    app->ui.controls_title = title;
    app->ui.controls_context = app->skin.device != RP_KEYBOARD_DEVICE ? RP_GAMEPAD : keys;
    rp_ui_push(app, &rp_controls_screen);
}

static void build(rp_app *app, rp_menu *menu) {
    static const char *const contexts[] = {"Keyboard and mouse", "Gamepad",
                                           "Player 1's keys",    "Player 2's keys",
                                           "Player 3's keys",    "Player 4's keys"};
    const rp_title *title = shown_title(app);
    if (app->title_count > 1) {
        rp_add_choice(menu, GAME, "Game", rp_content_game(title->content)->title);
    }
    rp_add_choice(menu, CONTEXT, "Device", contexts[app->ui.controls_context]);
    for (int control = 0; control < RP_CONTROLS; control++) {
        if (rp_control_is_used(&title->bindings, control) ||
            rp_control_is_used(&title->default_bindings, control)) {
            rp_add_row(menu, RP_CUSTOM_ROW, control, title->bindings.labels[control]);
        }
    }
    rp_add_row(menu, RP_BUTTON_ROW, RESET,
               app->one_game ? "Reset the controls" : "Reset this game's controls");
    rp_add_row(menu, RP_BUTTON_ROW, BACK, "Back");
    rp_lay_out_dialog(menu, 640, 0);
}

static void save(rp_app *app) {
    rp_title *title = shown_title(app);
    rp_error error;
    title->bindings_unsaved = !rp_user_bindings_save(&title->bindings, app->user_folder, &error);
    if (title->bindings_unsaved) {
        rp_report(app, &error);
    }
}

// The change is made to what is stored now, as another window may have saved. So no key is left
// with two jobs.
static void rebind(rp_app *app, rp_source source) {
    rp_title *title = shown_title(app);
    rp_lock *lock = rp_store_lock(app->user_folder);
    if (!title->bindings_unsaved) {
        rp_user_bindings_refresh(&title->bindings, app->user_folder);
    }
    rp_rebind(&title->bindings, app->ui.controls_context, app->ui.capturing, source);
    save(app);
    rp_unlock(lock);
}

static void choose(rp_app *app, int id, int step) {
    rp_ui *ui = &app->ui;
    if (id == GAME || id == CONTEXT) {
        ui->controls_title =
            rp_wrap(ui->controls_title + (id == GAME ? step : 0), app->title_count);
        int contexts = rp_context_count(shown_title(app)->game);
        int context =
            (int)ui->controls_context < contexts ? (int)ui->controls_context : RP_KEYBOARD;
        ui->controls_context = (rp_context)rp_wrap(context + (id == CONTEXT ? step : 0), contexts);
    } else if (id == RESET) {
        shown_title(app)->bindings = shown_title(app)->default_bindings;
        save(app);
    } else if (id == BACK) {
        rp_ui_pop(app);
    } else {
        ui->capturing = id;
        ui->capture_seconds_left = CAPTURE_SECONDS;
    }
}

bool rp_controls_capture(rp_app *app, rp_edge edge) {
    rp_ui *ui = &app->ui;
    if (rp_ui_top(app) != &rp_controls_screen || ui->capture_seconds_left <= 0) {
        return false;
    }
    if (!edge.down) {
        return true;
    }
    ui->capture_seconds_left = 0;
    rp_source source = edge.source;
    if (ui->capturing >= RP_FIRST_RANGE && source >= RP_STICK_LEFT_LEFT) {
        source = (rp_source)(RP_STICK_LEFT_X + (source - RP_STICK_LEFT_LEFT) / 2);
    }
    bool reserved =
        rp_source_is_reserved(&shown_title(app)->bindings, ui->controls_context, source);
    if (rp_source_suits(source, ui->controls_context) && !reserved) {
        rebind(app, source);
        rp_ui_sound(app, "menu_accept");
        return true;
    }
    rp_ui_sound(app, "menu_back");
    if (reserved && source != RP_KEY_ESCAPE && source != RP_PAD_START) {
        rp_notify(app, "That one has a job of its own.");
    }
    return true;
}

static void draw(rp_app *app, const rp_menu *menu) {
    rp_draw_dialog(app, menu, "Controls", 0);
}

static void draw_row(rp_app *app, const rp_menu_row *row, rp_rect box) {
    const rp_ui *ui = &app->ui;
    const rp_binding *binding = &shown_title(app)->bindings.controls[ui->controls_context][row->id];
    rp_rect value = rp_value_box(box);
    rp_point at = {value.x + value.width / 2, box.y + box.height / 2};
    if (ui->capture_seconds_left > 0 && ui->capturing == row->id) {
        rp_draw_text(app->window.canvas, at, (rp_pen){2, RP_TEAL, RP_CENTRED}, "Press a %s… %d",
                     ui->controls_context == RP_GAMEPAD ? "button" : "key",
                     (int)ceilf(ui->capture_seconds_left));
    } else if (binding->count == 0) {
        rp_draw_text(app->window.canvas, at, (rp_pen){2, RP_DIM, RP_CENTRED}, "Nothing");
    } else {
        at.x -= rp_binding_prompt(&app->skin, at, binding, RP_MAX_SOURCES, "", false) / 2;
        rp_binding_prompt(&app->skin, at, binding, RP_MAX_SOURCES, "", true);
    }
}

const rp_screen rp_controls_screen = {build, choose, rp_ui_pop, draw, draw_row};
