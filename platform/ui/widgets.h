// What the launcher and the menus are drawn from.
#ifndef REPRISE_PLATFORM_WIDGETS_H
#define REPRISE_PLATFORM_WIDGETS_H

#include "app/app.h"

void rp_ui_backdrop(rp_app *app);

// Places a dialog's rows in the middle of the frame, and draws its panel and title around them.
// `note` is the room under the title.
void rp_lay_out_dialog(rp_menu *menu, float width, float note);
rp_rect rp_draw_dialog(rp_app *app, const rp_menu *menu, const char *title, float note);

// Draws the top screen: its own part, its rows, and the prompts along the bottom.
void rp_draw_menu(rp_app *app);
void rp_draw_notices(rp_app *app, float top);

// Only Escape quits at once; a pad's back button is too easily pressed once too often.
void rp_leave_first_screen(rp_app *app);

// prompts.c

// Hides any text of the game behind a centred row of prompts, and returns the x to draw them at.
float rp_back_prompts(rp_app *app, float y, float width);

// What a player presses, in words, for a HUD. An unbound button has an empty name.
typedef struct rp_key_names {
    char text[RP_MAX_BUTTONS][RP_LABEL_SIZE];
    const char *keys[RP_MAX_BUTTONS];
    const char *page_key; // NULL if a control has taken it
} rp_key_names;
void rp_name_keys(rp_app *app, int player, rp_key_names *names);

// Whether any context binds a control, so that it is worth showing.
bool rp_control_is_used(const rp_bindings *bindings, int control);

// hints.c: the goal and the controls during play.
void rp_draw_play_hints(rp_app *app);
rp_rect rp_play_pixels(rp_app *app); // the part of the window that they leave for the game
void rp_draw_rewind_hint(rp_app *app);

// reloading.c, for --watch.
float rp_draw_reload_errors(rp_app *app); // from the top of the window; returns their bottom
void rp_draw_held_hint(rp_app *app);

// standings.c: how a game ended, for each of its players.
const char *rp_result_headline(const rp_world *world);
float rp_standings_height(const rp_world *world); // 0 if they are a team with one result

// "Score 120"; or for a match "Score 7 - 3", which is empty if it has no scores.
typedef struct rp_score_line {
    char text[96];
} rp_score_line;
rp_score_line rp_describe_score(const rp_world *world);

void rp_draw_standings(rp_canvas *canvas, const rp_world *world, rp_rect box);

// preview.c: the launcher's live picture. It plays the bundled run of the chosen level, or
// with none to offer shows how that level starts.
void rp_show_preview(rp_app *app);
void rp_step_preview(rp_app *app);
rp_rect rp_draw_preview(rp_app *app, rp_rect area);

// "Best 7, won in 1:02", or that there is none.
void rp_draw_best(rp_app *app, rp_point at, rp_align align, const rp_setup *setup,
                  const rp_content *content);

#endif
