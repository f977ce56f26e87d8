// What the two layouts of a game's page share.
#ifndef REPRISE_PLATFORM_GAME_PAGE_H
#define REPRISE_PLATFORM_GAME_PAGE_H

#include "ui/widgets.h"

// The ids of its rows. One below these is the number of an option.
enum {
    RP_PLAY_ROW = RP_MAX_OPTIONS,
    RP_EDITION_ROW,
    RP_LEVEL_ROW,
    RP_PLAYERS_ROW,
    RP_WATCH_ROW,
    RP_WATCH_BEST_ROW,
    RP_CONTROLS_ROW,
    RP_RECORDINGS_ROW,
    RP_SETTINGS_ROW,
    RP_BACK_ROW
};

// briefing.c. Returns the y of the line after its last; with `drawn` false it only measures.
float rp_draw_briefing(rp_app *app, rp_point at, float width, float gap, bool drawn);

// select_page.c, for a game whose options are two fighters and at most one other.
bool rp_has_fighter_select(const rp_game *game);
void rp_lay_out_select(const rp_title *title, rp_menu *menu);
void rp_draw_select(rp_app *app, const rp_menu *menu);

#endif
