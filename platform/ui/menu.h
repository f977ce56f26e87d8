// Menus. A screen lists its rows afresh whenever they are needed; the code here moves the focus,
// hit-tests the mouse and draws. Menu keys are fixed, so no bindings file can lock a player out.
//
// Screens are laid out in a frame of 1280x720, which is centred in the window.
#ifndef REPRISE_PLATFORM_MENU_H
#define REPRISE_PLATFORM_MENU_H

#include <reprise/canvas.h>

#include "input/devices.h"

#define RP_FRAME_WIDTH 1280.0F
#define RP_FRAME_HEIGHT 720.0F

typedef struct rp_app rp_app;

typedef enum rp_row_kind { RP_BUTTON_ROW, RP_CHOICE_ROW, RP_SLIDER_ROW, RP_CUSTOM_ROW } rp_row_kind;

typedef struct rp_menu_row {
    rp_row_kind kind;
    int id;
    char label[128], value[128]; // more than a row shows, in any script
    int notch, notches;          // of a slider
    rp_rect box; // a place of its own, in a menu that does not scroll; otherwise it has no width
} rp_menu_row;

enum { RP_MAX_ROWS = 64, RP_MAX_SCREENS = 6, RP_MAX_NOTICES = 3 };

typedef struct rp_menu {
    rp_menu_row rows[RP_MAX_ROWS];
    int count;
    rp_rect first_row; // the others follow below it
    int most_visible;
} rp_menu;

typedef struct rp_screen {
    void (*build)(rp_app *app, rp_menu *menu);
    // `step` is 0 for a button, or by how much a choice or a slider changes.
    void (*choose)(rp_app *app, int id, int step);
    void (*back)(rp_app *app);
    void (*draw)(rp_app *app, const rp_menu *menu);                     // under the rows
    void (*draw_row)(rp_app *app, const rp_menu_row *row, rp_rect box); // what a custom row holds
} rp_screen;

typedef struct rp_open_screen {
    const rp_screen *screen;
    int focus, scroll;
} rp_open_screen;

typedef struct rp_notice {
    rp_error message;
    float seconds_left;
} rp_notice;

typedef struct rp_question {
    const char *title;
    void (*action)(rp_app *app); // for a yes
} rp_question;

typedef struct rp_ui {
    rp_open_screen stack[RP_MAX_SCREENS];
    int depth;
    rp_edge held;    // a direction that repeats
    float repeat_in; // seconds
    rp_edge cause;   // the press that is being acted on
    rp_notice notices[RP_MAX_NOTICES];

    rp_question question;
    rp_strings recordings; // the names on that page

    // The controls page.
    int controls_title;
    rp_context controls_context;
    int capturing; // a control
    float capture_seconds_left;
} rp_ui;

rp_menu_row *rp_add_row(rp_menu *menu, rp_row_kind kind, int id, const char *label);
void rp_add_choice(rp_menu *menu, int id, const char *label, const char *value);

// The box of the row that is so many below the first visible one.
rp_rect rp_row_box(const rp_menu *menu, int position);

void rp_ui_push(rp_app *app, const rp_screen *screen);
void rp_ui_pop(rp_app *app);
const rp_screen *rp_ui_top(const rp_app *app); // NULL during play
int rp_ui_focus(const rp_app *app);

// Fills `menu` for the top screen, and brings the focus into view.
rp_open_screen *rp_ui_build(rp_app *app, rp_menu *menu);

bool rp_is_accept(rp_source source);
bool rp_is_back(rp_source source);

void rp_ui_edge(rp_app *app, rp_edge edge);
void rp_ui_scroll(rp_app *app, int rows);
void rp_ui_update(rp_app *app, float seconds);

// The pointer is in the window's points. These go from there to the frame, and from that to pixels.
rp_point rp_ui_place(rp_app *app, rp_point pointer);
rp_rect rp_ui_pixels(const rp_app *app, rp_rect box);
void rp_ui_point(rp_app *app, rp_point pointer, bool click);

// Works out `shown` for the window's size and the top screen.
void rp_ui_measure(rp_app *app);

// The arrows and the bar of a choice or a slider.
rp_rect rp_value_box(rp_rect row);
#define RP_ARROW_WIDTH 28.0F

void rp_ui_sound(rp_app *app, const char *name);

// The screens.
extern const rp_screen rp_home_screen, rp_game_screen, rp_pause_screen, rp_result_screen,
    rp_settings_screen, rp_controls_screen, rp_recordings_screen, rp_question_screen;

// Does something that ends the live play: at once if there is nothing to lose, or else after a yes.
void rp_ask_before_ending(rp_app *app, const char *title, void (*action)(rp_app *app));
bool rp_is_asking(const rp_app *app);
void rp_drop_question(rp_app *app);

void rp_open_recordings(rp_app *app);

void rp_open_controls(rp_app *app, int title);

// While the controls page waits for a key, this takes every press.
bool rp_controls_capture(rp_app *app, rp_edge edge);

#endif
