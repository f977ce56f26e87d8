#include <reprise/setup.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"

const rp_game *rp_find_game(const rp_library *library, const char *id, rp_place place,
                            rp_error *error) {
    const char **ids = NULL;
    size_t count = 0;
    const rp_game *found = NULL;
    for (const rp_game *const *game = library->games; *game != NULL; game++) {
        *RP_APPEND(ids, count) = (*game)->id;
        found = rp_same_word((*game)->id, id) ? *game : found;
    }
    if (found == NULL) {
        rp_fail_unknown(error, place, "game", id, ids, count);
    }
    free(ids);
    return found;
}

rp_setup rp_default_setup(const rp_game *game) {
    rp_setup setup = {.game = game, .rules = game->rules};
    for (int i = 0; game->options != NULL && i < RP_MAX_OPTIONS && game->options[i].name != NULL;
         i++) {
        setup.options[i] = game->options[i].initial;
    }
    return setup;
}

static int option_count(const rp_option *options) {
    int count = 0;
    while (options != NULL && count < RP_MAX_OPTIONS && options[count].name != NULL) {
        count++;
    }
    return count;
}

// As the setup's rules have it, or else the first after them that do.
static const rp_option *option_of(const rp_setup *setup, int option) {
    for (int rules = setup->rules; rules < setup->game->rules; rules++) {
        const rp_option *options = rp_revision_of(setup->game, rules).options;
        if (option < option_count(options)) {
            return &options[option];
        }
    }
    return &setup->game->options[option];
}

// An option that was chosen must suit the new rules, and the others take their defaults.
static bool set_rules(rp_setup *setup, int rules, rp_error *error) {
    const rp_setup before = *setup;
    setup->rules = rules;
    bool ok = true;
    for (int i = 0; i < option_count(setup->game->options); i++) {
        setup->options[i] = option_of(setup, i)->initial;
        *setup->option_assets[i] = '\0';
        if (before.option_places[i].file != NULL || !rp_option_is_default(&before, i)) {
            ok = ok &&
                 rp_setup_set_option(setup, option_of(setup, i)->name, rp_option_text(&before, i),
                                     before.option_places[i], error);
        }
    }
    return ok;
}

const char *rp_players_text(int least, int most) {
    static const char *const texts[RP_MAX_PLAYERS][RP_MAX_PLAYERS] = {
        {"1", "1 or 2", "1 to 3", "1 to 4"},
        {"", "2", "2 or 3", "2 to 4"},
        {"", "", "3", "3 or 4"},
        {"", "", "", "4"}};
    return texts[rp_clamp(least, 1, RP_MAX_PLAYERS) - 1][rp_clamp(most, 1, RP_MAX_PLAYERS) - 1];
}

static bool set_level(rp_setup *setup, const char *value, rp_place place, rp_error *error) {
    size_t length = strlen(value);
    if (length == 0 || length >= sizeof setup->level) {
        return rp_fail(error, place, "a level is a name, or a path of under %d bytes", RP_MAX_PATH);
    }
    memmove(setup->level, value, length + 1);
    setup->level_place = place;
    return true;
}

bool rp_setup_set(rp_setup *setup, const char *key, const char *value, rp_place place,
                  rp_error *error) {
    const rp_game *game = setup->game;
    uint64_t number = 0;
    if (rp_same_word(key, "level")) {
        return set_level(setup, value, place, error);
    }
    if (rp_same_word(key, "seed")) {
        return rp_parse_count(value, UINT64_MAX, &setup->seed) ||
               rp_fail(error, place, "the seed \"%.80s\" is not a whole number from 0 to 2^64 - 1",
                       value);
    }
    if (rp_same_word(key, "rules")) {
        if (!rp_parse_count(value, (uint64_t)game->rules, &number) || number == 0) {
            return rp_fail(error, place, "unknown rules \"%.80s\"; this build of %s knows %s%d",
                           value, game->id, game->rules > 1 ? "1 to " : "only ", game->rules);
        }
        return set_rules(setup, (int)number, error);
    }
    if (!rp_same_word(key, "players")) {
        return rp_fail_unknown(error, place, "setting", key,
                               RP_LIST("level", "seed", "rules", "players"), 4);
    }
    int least = rp_max(rp_setup_revision(setup).least_players, 1);
    int most = rp_setup_revision(setup).players;
    if (!rp_parse_count(value, (uint64_t)most, &number) || (int)number < least) {
        return rp_fail(error, place, "%s takes %s player%s, not \"%.80s\"", game->id,
                       rp_players_text(least, most), most > 1 ? "s" : "", value);
    }
    setup->players = (int)number;
    setup->players_place = place;
    return true;
}

bool rp_setup_set_option(rp_setup *setup, const char *name, const char *value, rp_place place,
                         rp_error *error) {
    const rp_option *options = rp_setup_revision(setup).options;
    const char *names[RP_MAX_OPTIONS + 1] = {0};
    for (int i = 0; options != NULL && i < RP_MAX_OPTIONS && options[i].name != NULL; i++) {
        names[i] = options[i].name;
    }
    int option = rp_find_word(names, name);
    for (int i = 0; option < 0 && i < option_count(setup->game->options); i++) {
        if (rp_same_word(setup->game->options[i].name, name)) {
            return rp_fail(error, place, "rules %d has no option \"%s\"; later rules added it",
                           setup->rules, name);
        }
    }
    if (option < 0 || options == NULL) {
        return rp_fail_unknown(error, place, "option", name, names, rp_word_count(names));
    }
    setup->option_places[option] = place;
    if (options[option].asset != RP_ASSET_NONE) {
        // Which assets there are is not known until rp_setup_complete.
        size_t size = strlen(value) + 1;
        if (size == 1 || size > sizeof *setup->option_assets) {
            return rp_fail(error, place, "\"%.80s\" is not a name", value);
        }
        memmove(setup->option_assets[option], value, size);
        return true;
    }
    const char *const *values = options[option].values;
    int chosen = rp_find_word(values, value);
    if (chosen < 0) {
        return rp_fail_unknown(error, place, names[option], value, values, rp_word_count(values));
    }
    setup->options[option] = chosen;
    return true;
}

const char *rp_option_text(const rp_setup *setup, int option) {
    const char *asset = setup->option_assets[option];
    return *asset != '\0' ? asset : option_of(setup, option)->values[setup->options[option]];
}

bool rp_option_is_default(const rp_setup *setup, int option) {
    const rp_option *about = option_of(setup, option);
    return strcmp(rp_option_text(setup, option), about->values[about->initial]) == 0;
}

const char *const *rp_option_values(const rp_content *content, int option, int *count) {
    const rp_option *about = &content->info.game->options[option];
    const rp_asset_list *assets = &content->assets[about->asset];
    *count = about->asset != RP_ASSET_NONE ? assets->count : (int)rp_word_count(about->values);
    return about->asset != RP_ASSET_NONE ? assets->names : about->values;
}

static bool settle_asset_option(rp_setup *setup, const rp_content *content, int option,
                                rp_error *error) {
    const rp_option *about = option_of(setup, option);
    const char *given = rp_option_text(setup, option);
    int count = 0;
    const char *const *values = rp_option_values(content, option, &count);
    int chosen = rp_content_find_word(content, about->asset, given);
    rp_place place = setup->option_places[option];
    return chosen >= 0 ? rp_setup_set_option(setup, about->name, values[chosen], place, error)
                       : rp_fail_unknown(error, place, about->name, given, values, (size_t)count);
}

bool rp_setup_has_level_file(const rp_setup *setup) {
    return strpbrk(setup->level, "/.") != NULL;
}

static const rp_level *choose_level(const rp_setup *setup, const rp_content *content) {
    for (int i = 0; i < rp_content_count(content, RP_ASSET_LEVEL); i++) {
        const rp_level *level = &content->levels[i];
        bool suits = setup->players == 0 || rp_level_takes(&level->info, setup->players);
        if (*setup->level != '\0' ? rp_same_word(level->info.name, setup->level) : suits) {
            return level;
        }
    }
    return *setup->level == '\0' ? content->levels : NULL;
}

const rp_level_info *rp_setup_level(const rp_setup *setup, const rp_content *content) {
    return &(content->custom_level != NULL ? content->custom_level : choose_level(setup, content))
                ->info;
}

// A number that was chosen from a range must suit the levels that follow too.
static bool settle_players(rp_setup *setup, const rp_level *first, rp_error *error) {
    int players = setup->players != 0 ? setup->players : first->info.players;
    bool ranged = first->info.most_players > first->info.players;
    for (const rp_level *level = first; level != NULL; level = ranged ? level->next : NULL) {
        const rp_level_info *info = &level->info;
        if (!rp_level_takes(info, players)) {
            return rp_fail(error, setup->players_place, "the %slevel \"%s\" is for %s player%s",
                           level != first ? "later " : "",
                           level != first ? info->name : setup->level,
                           rp_players_text(info->players, info->most_players),
                           info->most_players > 1 ? "s" : "");
        }
    }
    setup->players = players;
    return true;
}

bool rp_setup_complete(rp_setup *setup, const rp_content *content, rp_error *error) {
    // A caller may have assigned the rules, and left a default that only newer ones have.
    for (int i = 0; i < option_count(setup->game->options); i++) {
        if (i >= option_count(rp_setup_revision(setup).options) ||
            setup->options[i] >= (int)rp_word_count(option_of(setup, i)->values)) {
            setup->options[i] = option_of(setup, i)->initial;
        }
    }
    const rp_level *level = content->custom_level;
    if (level == NULL) {
        level = choose_level(setup, content);
        if (level == NULL) {
            const rp_asset_list *levels = &content->assets[RP_ASSET_LEVEL];
            return rp_fail_unknown(error, setup->level_place, "level", setup->level, levels->names,
                                   (size_t)levels->count);
        }
        set_level(setup, level->info.name, setup->level_place, error);
    }
    if (!settle_players(setup, level, error) || !rp_adopt_written_setup(setup, level, error)) {
        return false;
    }
    const rp_option *options = rp_setup_revision(setup).options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        if (options[i].asset != RP_ASSET_NONE && !settle_asset_option(setup, content, i, error)) {
            return false;
        }
    }
    return true;
}

rp_content *rp_setup_load(rp_setup *setup, const rp_library *library, rp_error *error) {
    const char *file = rp_setup_has_level_file(setup) ? setup->level : NULL;
    if (file != NULL && setup->level_place.line > 0) {
        // A file that cannot be read is the fault of the line that names it.
        rp_buffer bytes = {0};
        bool readable = library->reader.read(library->reader.context, file, &bytes, error);
        rp_buffer_free(&bytes);
        if (!readable) {
            rp_fail(error, setup->level_place, "level %s", error->text);
            return NULL;
        }
    }
    rp_content *content = rp_content_load(library, setup->game, setup->rules, file, error);
    if (content != NULL && !rp_setup_complete(setup, content, error)) {
        rp_content_free(content);
        return NULL;
    }
    return content;
}
