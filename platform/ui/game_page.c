// One game in the launcher: what to play, its goal, its controls and its best score. In a product
// of one game, this is the title screen.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "ui/game_page.h"

#define DETAILS_LEFT 584.0F
#define DETAILS_WIDTH 656.0F
#define DETAILS_BOTTOM 690.0F

// The descriptor as the chosen edition has it.
static const rp_game *game_of(const rp_title *title) {
    return rp_content_game(title->content)->game;
}

static int level_index(const rp_title *title) {
    return rp_content_find(title->content, RP_ASSET_LEVEL, rp_name_of(title->choice.level));
}

static bool is_offered(const rp_title *title, int option) {
    const char *const *levels = game_of(title)->options[option].levels;
    return levels == NULL || rp_find_word(levels, title->choice.level) >= 0;
}

static void set_option(rp_title *title, int option, const char *value) {
    rp_error unused;
    rp_setup_set_option(&title->choice, game_of(title)->options[option].name, value, (rp_place){0},
                        &unused);
}

// An option that is out of sight must not count against a best score.
static void reset_hidden_options(rp_title *title) {
    const rp_option *options = game_of(title)->options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        if (!is_offered(title, i)) {
            set_option(title, i, options[i].values[options[i].initial]);
        }
    }
}

static void change_option(rp_title *title, int option, int step) {
    int count = 0;
    const char *const *values = rp_option_values(title->content, option, &count);
    for (int i = 0; i < count; i++) {
        if (strcmp(values[i], rp_option_text(&title->choice, option)) == 0) {
            set_option(title, option, values[rp_wrap(i + step, count)]);
            return;
        }
    }
}

static void add_edition(rp_menu *menu, const rp_title *title) {
    int rules = title->choice.rules;
    char between[sizeof "Rules 2147483647"];
    (void)snprintf(between, sizeof between, "Rules %u", (unsigned)rules);
    const char *old = rules == 1 ? "Classic" : between;
    rp_add_choice(menu, RP_EDITION_ROW, "Edition", rules == title->game->rules ? "Latest" : old);
}

// The title screen has what the launcher's first screen would.
static void add_last_rows(const rp_app *app, rp_menu *menu) {
    rp_add_row(menu, RP_BUTTON_ROW, RP_CONTROLS_ROW, "Controls");
    if (app->one_game) {
        rp_add_row(menu, RP_BUTTON_ROW, RP_RECORDINGS_ROW, "Recordings");
        rp_add_row(menu, RP_BUTTON_ROW, RP_SETTINGS_ROW, "Settings");
    }
    if (!app->one_game || !RP_IN_BROWSER) {
        rp_add_row(menu, RP_BUTTON_ROW, RP_BACK_ROW, app->one_game ? "Quit" : "Back");
    }
}

static void build(rp_app *app, rp_menu *menu) {
    const rp_title *title = &app->titles[app->title];
    const rp_option *options = game_of(title)->options;
    const rp_score *best = rp_best_score(&app->scores, &title->choice, title->content);
    rp_add_row(menu, RP_BUTTON_ROW, RP_PLAY_ROW, "Play");
    if (title->game->rules > 1) {
        add_edition(menu, title);
    }
    if (!app->one_game || rp_content_count(title->content, RP_ASSET_LEVEL) > 1) {
        rp_add_choice(menu, RP_LEVEL_ROW, "Level",
                      rp_content_level(title->content, level_index(title))->title);
    }
    if (game_of(title)->players > rp_max(game_of(title)->least_players, 1)) {
        static const char *const numbers[RP_MAX_PLAYERS] = {"One", "Two", "Three", "Four"};
        rp_add_choice(menu, RP_PLAYERS_ROW, "Players", numbers[title->choice.players - 1]);
    }
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        if (is_offered(title, i)) {
            rp_add_choice(menu, i, options[i].name, rp_option_text(&title->choice, i));
        }
    }
    if (rp_is_offered(app, RP_DEMO)) {
        rp_add_row(menu, RP_BUTTON_ROW, RP_WATCH_ROW, "Watch a run");
    }
    if (best != NULL && *best->replay != '\0') {
        rp_add_row(menu, RP_BUTTON_ROW, RP_WATCH_BEST_ROW, "Watch your best");
    }
    add_last_rows(app, menu);
    menu->first_row = (rp_rect){40, 196, 500, 48};
    menu->most_visible = 8;
    if (rp_has_fighter_select(game_of(title))) {
        rp_lay_out_select(title, menu);
    }
}

static void choose_level(rp_title *title, const rp_level_info *level) {
    rp_error unused;
    rp_setup_set(&title->choice, "level", level->name, (rp_place){0}, &unused);
    title->choice.players = rp_clamp(title->choice.players, level->players, level->most_players);
    reset_hidden_options(title);
}

// Moves through the levels to the next that is for `players`, or for any number if that is 0, and
// that has the title `named`, unless that is NULL. Returns whether there was one.
static bool change_level(rp_title *title, int step, int players, const char *named) {
    int count = rp_content_count(title->content, RP_ASSET_LEVEL);
    int from = level_index(title);
    for (int i = 1; i <= count; i++) {
        const rp_level_info *level =
            rp_content_level(title->content, rp_wrap(from + i * step, count));
        if ((players == 0 || rp_level_takes(level, players)) &&
            (named == NULL || strcmp(level->title, named) == 0)) {
            choose_level(title, level);
            return true;
        }
    }
    return false;
}

// Goes to the next number that some level takes. The level stays if it can, or else its stage does.
static void change_players(rp_title *title, int step) {
    const rp_level_info *level = rp_content_level(title->content, level_index(title));
    int most = game_of(title)->players;
    int from = title->choice.players - 1;
    for (int i = 1; i < most; i++) {
        int players = 1 + rp_wrap(from + i * step, most);
        if (rp_level_takes(level, players) || change_level(title, 1, players, level->title) ||
            change_level(title, 1, players, NULL)) {
            title->choice.players = players;
            return;
        }
    }
}

// Each edition has its own levels, options and scores. The level stays, if both have it.
static void change_edition(rp_app *app, rp_title *title, int step) {
    rp_error error;
    rp_setup choice = rp_default_setup(title->game);
    char rules[sizeof "-2147483648"];
    (void)snprintf(rules, sizeof rules, "%d",
                   1 + rp_wrap(title->choice.rules - 1 + step, title->game->rules));
    rp_content *content = rp_setup_set(&choice, "rules", rules, (rp_place){0}, &error)
                              ? rp_setup_load(&choice, &app->resources.library, &error)
                              : NULL;
    if (content == NULL) {
        rp_report(app, &error);
        return;
    }
    int level = rp_content_find_word(content, RP_ASSET_LEVEL, title->choice.level);
    rp_content_free(title->content);
    title->content = content;
    title->choice = choice;
    if (level >= 0) {
        choose_level(title, rp_content_level(content, level));
    }
}

static void choose(rp_app *app, int id, int step) {
    rp_title *title = &app->titles[app->title];
    switch (id) {
    case RP_PLAY_ROW:
        rp_play_anew(app, &title->choice);
        break;
    case RP_EDITION_ROW:
        change_edition(app, title, step);
        break;
    case RP_LEVEL_ROW:
        change_level(title, step, rp_has_fighter_select(game_of(title)) ? title->choice.players : 0,
                     NULL);
        break;
    case RP_PLAYERS_ROW:
        change_players(title, step);
        break;
    case RP_WATCH_ROW:
        rp_start_demo(app, &title->choice, title->choice.level);
        break;
    case RP_WATCH_BEST_ROW:
        rp_start_best_demo(app, rp_best_score(&app->scores, &title->choice, title->content));
        break;
    case RP_CONTROLS_ROW:
        rp_open_controls(app, app->title);
        break;
    case RP_RECORDINGS_ROW:
        rp_open_recordings(app);
        break;
    case RP_SETTINGS_ROW:
        rp_ui_push(app, &rp_settings_screen);
        break;
    case RP_BACK_ROW:
        if (app->one_game) {
            app->quitting = true;
        } else {
            rp_ui_pop(app);
        }
        break;
    default:
        change_option(title, id, step);
    }
}

// Its logo or its title, made smaller if it would not fit.
static void draw_name(rp_app *app, const rp_title *title, rp_rect box) {
    rp_canvas *canvas = app->window.canvas;
    float y = box.y + box.height / 2;
    if (title->logo >= 0) {
        rp_point size = rp_atlas_size(app->skin.atlas, title->logo);
        float scale = fminf(fminf(box.width / size.x, box.height / size.y), 1);
        rp_draw_picture(
            canvas, app->skin.atlas, title->logo,
            (rp_stamp){{box.x + size.x * scale / 2, y}, .scale = scale, .age = app->skin.ticks});
        return;
    }
    const char *name = rp_content_game(title->content)->title;
    float fitting = floorf(box.width / fmaxf(rp_text_width(canvas, 1, name), 1));
    rp_draw_text(canvas, (rp_point){box.x, y},
                 (rp_pen){fmaxf(fminf(fitting, 6), 2), RP_AMBER, RP_LEFT}, "%s", name);
}

// The picture gives way to the controls of many players.
static void draw_details(rp_app *app) {
    const rp_game *game = app->titles[app->title].game;
    rp_rect area = {DETAILS_LEFT, 46, DETAILS_WIDTH, 432};
    rp_rect column = rp_letterbox(area, (float)game->width, (float)game->height);
    rp_point at = {column.x, column.y + column.height + 32};
    if (rp_draw_briefing(app, at, column.width, 16, false) > DETAILS_BOTTOM) {
        float needed = rp_draw_briefing(app, (rp_point){0, 32}, area.width, 16, false);
        area.height = fmaxf(fminf(DETAILS_BOTTOM - area.y - needed, column.height), 120);
        column = area;
        at = (rp_point){area.x, area.y + area.height + 32};
    }
    rp_draw_preview(app, area);
    rp_draw_briefing(app, at, column.width, 16, true);
}

static void draw(rp_app *app, const rp_menu *menu) {
    rp_canvas *canvas = app->window.canvas;
    const rp_title *title = &app->titles[app->title];
    const rp_game_info *info = rp_content_game(title->content);
    rp_show_preview(app);
    rp_ui_backdrop(app);
    if (rp_has_fighter_select(game_of(title))) {
        rp_draw_select(app, menu);
        rp_draw_briefing(app, (rp_point){40, 594}, RP_FRAME_WIDTH - 80, 4, true);
        return;
    }
    draw_name(app, title, (rp_rect){menu->first_row.x, 26, menu->first_row.width, 88});
    rp_draw_paragraph(canvas, (rp_point){menu->first_row.x, 130}, (rp_pen){2, RP_DIM, RP_LEFT},
                      menu->first_row.width, 2, info->about);
    rp_draw_best(app, (rp_point){menu->first_row.x, 652}, RP_LEFT, &title->choice, title->content);
    draw_details(app);
}

static void back(rp_app *app) {
    (app->one_game ? rp_leave_first_screen : rp_ui_pop)(app);
}

const rp_screen rp_game_screen = {build, choose, back, draw, NULL};
