#include "ui/widgets.h"

#include <math.h>

#define ROW_HEIGHT 44.0F
#define TITLE_ROOM 76.0F
#define MARGIN 24.0F
#define NOTICE_WIDTH 820.0F
#define BACKDROP_TINT 0x404458FFU // dark enough for the menus' text

enum { MOST_DIALOG_ROWS = 10 };

static void draw_plain_backdrop(rp_app *app) {
    enum { BANDS = 24 };
    rp_rect shown = app->skin.shown;
    for (uint32_t band = 0; band < BANDS; band++) {
        rp_color color = 0x0A0E20FFU + (band / 2 << 24 | band / 2 << 16 | band << 8);
        rp_draw_rect(app->window.canvas,
                     (rp_rect){shown.x, shown.y + shown.height * (float)band / BANDS, shown.width,
                               shown.height / BANDS + 1},
                     color);
    }
}

// The common one is Reprise's, so a product of one game has its own or a plain one.
void rp_ui_backdrop(rp_app *app) {
    int picture =
        app->one_game ? app->titles[0].backdrop : rp_atlas_find(app->skin.atlas, "backdrop");
    if (picture < 0) {
        draw_plain_backdrop(app);
        return;
    }
    rp_point size = rp_atlas_size(app->skin.atlas, picture);
    float scale = fmaxf(app->skin.shown.width / size.x, app->skin.shown.height / size.y);
    rp_draw_picture(app->window.canvas, app->skin.atlas, picture,
                    (rp_stamp){{RP_FRAME_WIDTH / 2, RP_FRAME_HEIGHT / 2},
                               .scale = scale * 1.002F,
                               .tint = app->one_game ? BACKDROP_TINT : 0,
                               .age = app->skin.ticks});
}

static float rows_height(const rp_menu *menu) {
    return rp_row_box(menu, rp_min(menu->count, menu->most_visible)).y - menu->first_row.y;
}

void rp_lay_out_dialog(rp_menu *menu, float width, float note) {
    menu->most_visible = MOST_DIALOG_ROWS;
    menu->first_row = (rp_rect){(RP_FRAME_WIDTH - width) / 2, 0, width, ROW_HEIGHT};
    menu->first_row.y =
        2 * roundf((RP_FRAME_HEIGHT - rows_height(menu) + TITLE_ROOM + note - 2 * MARGIN) / 4);
}

rp_rect rp_draw_dialog(rp_app *app, const rp_menu *menu, const char *title, float note) {
    rp_rect first = menu->first_row;
    rp_rect box = {first.x - MARGIN, first.y - TITLE_ROOM - note, first.width + 2 * MARGIN,
                   rows_height(menu) + TITLE_ROOM + note + MARGIN};
    if (app->session.stage == NULL) {
        rp_ui_backdrop(app);
    } else {
        rp_draw_rect(app->window.canvas, app->skin.shown, 0x04061480U);
    }
    rp_ui_panel(&app->skin, box, false);
    rp_draw_text(app->window.canvas, (rp_point){RP_FRAME_WIDTH / 2, box.y + 40},
                 (rp_pen){4, RP_AMBER, RP_CENTRED}, "%s", title);
    return (rp_rect){first.x, first.y - note, first.width, note};
}

static void draw_slider(rp_canvas *canvas, const rp_menu_row *row, rp_rect value, bool lit) {
    float left = value.x + RP_ARROW_WIDTH;
    float step = (value.width - 2 * RP_ARROW_WIDTH) / (float)row->notches;
    for (int notch = 0; notch < row->notches; notch++) {
        rp_color on = lit ? RP_AMBER : RP_TEAL;
        rp_rect bar = {roundf(left + (float)notch * step) + 2, value.y + 14, roundf(step) - 4,
                       value.height - 28};
        rp_draw_rect(canvas, bar, notch < row->notch ? on : 0x00000060U);
    }
    rp_draw_text(canvas, (rp_point){value.x - 8, value.y + value.height / 2},
                 (rp_pen){2, RP_DIM, RP_RIGHT}, "%s", row->value);
}

static void draw_row(rp_app *app, const rp_menu_row *row, rp_rect box, bool lit) {
    rp_canvas *canvas = app->window.canvas;
    float y = box.y + box.height / 2;
    rp_color ink = lit ? RP_AMBER : RP_INK;
    rp_ui_panel(&app->skin, box, lit);
    if (row->kind == RP_BUTTON_ROW) {
        rp_draw_text(canvas, (rp_point){box.x + box.width / 2, y}, (rp_pen){2, ink, RP_CENTRED},
                     lit ? "▶  %s  ◀" : "%s", row->label);
        return;
    }
    float taken = row->kind == RP_CUSTOM_ROW ? rp_text_width(canvas, 2, row->value) : 0;
    rp_draw_fitted(canvas, (rp_point){box.x + 18, y}, (rp_pen){2, ink, RP_LEFT},
                   box.width - 3 * 18 - taken, row->label);
    if (row->kind == RP_CUSTOM_ROW) {
        rp_ui_top(app)->draw_row(app, row, box);
        return;
    }
    rp_rect value = rp_value_box(box);
    rp_pen arrows = {2, lit ? RP_AMBER : RP_DIM, RP_CENTRED};
    rp_draw_text(canvas, (rp_point){value.x + RP_ARROW_WIDTH / 2, y}, arrows, "◀");
    rp_draw_text(canvas, (rp_point){value.x + value.width - RP_ARROW_WIDTH / 2, y}, arrows, "▶");
    if (row->kind == RP_SLIDER_ROW) {
        draw_slider(canvas, row, value, lit);
    } else {
        rp_draw_fitted(canvas, (rp_point){value.x + value.width / 2, y},
                       (rp_pen){2, RP_INK, RP_CENTRED}, value.width - 2 * RP_ARROW_WIDTH,
                       row->value);
    }
}

float rp_back_prompts(rp_app *app, float y, float width) {
    float left = (RP_FRAME_WIDTH - width) / 2;
    if (app->session.stage != NULL) {
        rp_draw_rect(app->window.canvas, (rp_rect){left, y - 18, width, 36}, 0x0A0E20F0U);
    }
    return left + 12;
}

static float prompts_y(const rp_app *app) {
    return app->skin.shown.y + app->skin.shown.height - 30;
}

static float draw_menu_prompts(rp_app *app, float x, bool drawn) {
    rp_point at = {x, prompts_y(app)};
    bool first = app->ui.depth == 1;
    bool keys = app->skin.device == RP_KEYBOARD_DEVICE;
    bool outermost = first && app->session.stage == NULL;
    bool quits = first && keys && (app->direct || outermost);
    at.x += rp_command_prompt(&app->skin, at, RP_KEY_ENTER, RP_PAD_A, "Choose", drawn);
    if (!outermost || (keys && !RP_IN_BROWSER)) {
        at.x += rp_command_prompt(&app->skin, at, RP_KEY_ESCAPE, RP_PAD_B, quits ? "Quit" : "Back",
                                  drawn);
    }
    return at.x - x;
}

void rp_draw_menu(rp_app *app) {
    rp_menu menu;
    const rp_open_screen *top = rp_ui_build(app, &menu);
    int visible = rp_min(menu.count, menu.most_visible);
    top->screen->draw(app, &menu);
    for (int position = 0; position < visible; position++) {
        int index = top->scroll + position;
        draw_row(app, &menu.rows[index], rp_row_box(&menu, position), index == top->focus);
    }
    float middle = menu.first_row.x + menu.first_row.width / 2;
    rp_pen pen = {2, RP_AMBER, RP_CENTRED};
    if (top->scroll > 0) {
        rp_draw_text(app->window.canvas, (rp_point){middle, menu.first_row.y - 10}, pen, "↑");
    }
    if (top->scroll + visible < menu.count) {
        rp_draw_text(app->window.canvas, (rp_point){middle, rp_row_box(&menu, visible).y + 6}, pen,
                     "↓");
    }
    draw_menu_prompts(app, rp_back_prompts(app, prompts_y(app), draw_menu_prompts(app, 0, false)),
                      true);
}

void rp_draw_notices(rp_app *app, float top) {
    enum { MOST_LINES = 4 };
    rp_canvas *canvas = app->window.canvas;
    rp_rect box = {(RP_FRAME_WIDTH - NOTICE_WIDTH) / 2, top + 12, NOTICE_WIDTH, 0};
    for (const rp_notice *notice = app->ui.notices; notice < app->ui.notices + RP_MAX_NOTICES;
         notice++) {
        if (notice->seconds_left <= 0) {
            continue;
        }
        rp_point at = {RP_FRAME_WIDTH / 2, box.y + 24};
        float width = NOTICE_WIDTH - 2 * MARGIN;
        int lines = rp_draw_paragraph(canvas, at, (rp_pen){.size = 2}, width, MOST_LINES,
                                      notice->message.text);
        box.height = (float)(lines + 1) * 2 * RP_LINE_HEIGHT;
        rp_ui_panel(&app->skin, box, true);
        rp_draw_paragraph(canvas, at, (rp_pen){2, RP_INK, RP_CENTRED}, width, MOST_LINES,
                          notice->message.text);
        box.y += box.height + 6;
    }
}

void rp_leave_first_screen(rp_app *app) {
    app->quitting = app->ui.cause.source == RP_KEY_ESCAPE && !RP_IN_BROWSER;
}

void rp_draw_best(rp_app *app, rp_point at, rp_align align, const rp_setup *setup,
                  const rp_content *content) {
    const rp_score *best = rp_best_score(&app->scores, setup, content);
    rp_pen pen = {2, best != NULL ? RP_AMBER : RP_DIM, align};
    if (best == NULL) {
        rp_draw_text(app->window.canvas, at, pen, "%s",
                     setup->players == 1 ? "No best score yet" : "");
    } else if (best->won) {
        int seconds = best->ticks / RP_TICKS_PER_SECOND;
        rp_draw_text(app->window.canvas, at, pen, "★ Best %d, won in %d:%02d", best->score,
                     seconds / 60, seconds % 60);
    } else {
        rp_draw_text(app->window.canvas, at, pen, "★ Best %d", best->score);
    }
}
