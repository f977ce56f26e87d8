// A game's descriptor: its limits, and what it is under an old revision.
#include <string.h>

#include "content/loader.h"

static bool has_fit_settable_map(const rp_game *game) {
    int columns = game->settable_map.columns;
    int rows = game->settable_map.rows;
    return (columns == 0 && rows == 0) ||
           (rp_min(columns, rows) > 0 && rp_max(columns, rows) <= RP_MAX_MAP_SIDE &&
            columns * rows <= UINT16_MAX + 1);
}

static bool check_limits(const rp_game *game, rp_error *error) {
    size_t ranges = 0;
    size_t options = 0;
    while (game->ranges != NULL && game->ranges[ranges].name != NULL) {
        ranges++;
    }
    while (game->options != NULL && game->options[options].name != NULL) {
        options++;
    }
    const char *problem = NULL;
    if (game->rules < 1 || game->players < 1 || game->players > RP_MAX_PLAYERS) {
        problem = "rules must be 1 or more, and players from 1 to 4";
    } else if (game->least_players < 0 || game->least_players > game->players) {
        problem = "least_players must be from 0 to players";
    } else if (game->max_actors < 1 || game->max_actors > RP_MAX_ACTORS) {
        problem = "max_actors must be from 1 to RP_MAX_ACTORS";
    } else if (game->spent_cells < 0 || game->spent_cells > UINT16_MAX + 1) {
        problem = "spent_cells must be from 0 to 65,536";
    } else if (!has_fit_settable_map(game)) {
        problem = "settable_map must have from 1 to 1,024 columns and rows, and up to 65,536 cells";
    } else if (game->scenes == NULL || game->scenes[0].name == NULL) {
        problem = "it needs a scene";
    } else if (rp_word_count(game->buttons) > RP_MAX_BUTTONS || ranges > RP_MAX_RANGES ||
               options > RP_MAX_OPTIONS) {
        problem = "it has too many buttons, ranges or options";
    }
    return problem == NULL ||
           rp_fail(error, (rp_place){game->id, 0}, "bad descriptor: %s", problem);
}

static bool starts_list(const char *const *old, const char *const *next) {
    size_t count = rp_word_count(old);
    bool same = count <= rp_word_count(next);
    for (size_t i = 0; same && i < count; i++) {
        same = strcmp(old[i], next[i]) == 0;
    }
    return same;
}

static bool starts_ranges(const rp_range *old, const rp_range *next) {
    for (; old != NULL && old->name != NULL; old++, next++) {
        if (next == NULL || next->name == NULL || strcmp(old->name, next->name) != 0) {
            return false;
        }
    }
    return true;
}

static bool starts_options(const rp_option *old, const rp_option *next) {
    for (; old != NULL && old->name != NULL; old++, next++) {
        if (next == NULL || next->name == NULL || strcmp(old->name, next->name) != 0 ||
            old->asset != next->asset || !starts_list(old->values, next->values)) {
            return false;
        }
    }
    return true;
}

static rp_game game_under(const rp_game *game, int rules) {
    rp_revision revision = rp_revision_of(game, rules);
    rp_game copy = *game;
    copy.players = revision.players;
    copy.least_players = revision.least_players;
    copy.max_actors = revision.max_actors;
    copy.buttons = revision.buttons;
    copy.ranges = revision.ranges;
    copy.options = revision.options;
    copy.earlier = NULL;
    return copy;
}

static bool check_earlier(const rp_game *game, const rp_revision *old, rp_error *error) {
    rp_revision next = rp_revision_of(game, old->rules + 1);
    rp_game then = game_under(game, old->rules);
    const char *problem = NULL;
    if (old->rules < 1 || old->rules >= (old[1].rules != 0 ? old[1].rules : game->rules)) {
        problem = "must come before later ones, and be below .rules";
    } else if (!starts_list(old->buttons, next.buttons) ||
               !starts_ranges(old->ranges, next.ranges) ||
               !starts_options(old->options, next.options)) {
        problem =
            "has buttons, ranges, options or values that the next revision's do not start with";
    }
    return problem == NULL
               ? check_limits(&then, error)
               : rp_fail(error, (rp_place){game->id, 0}, "bad descriptor: rules %d in .earlier %s",
                         old->rules, problem);
}

bool rp_take_descriptor(rp_loader *loader) {
    rp_game_info *info = &loader->content->info;
    const rp_game *game = info->game;
    bool ok = check_limits(game, loader->error);
    for (const rp_revision *old = game->earlier; ok && old != NULL && old->rules != 0; old++) {
        ok = check_earlier(game, old, loader->error);
    }
    if (ok && game->earlier != NULL && info->rules < game->rules) {
        rp_game *copy = rp_own(loader->content, 1, sizeof *copy);
        *copy = game_under(game, info->rules);
        info->game = copy;
    }
    return ok;
}
