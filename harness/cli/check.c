// `check`: loads each file as the programs would, and plays nothing.
#include "check.h"

#include <reprise/bindings.h>
#include <reprise/media.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_map(const char *path) {
    return rp_ends_with(path, ".txt") || rp_ends_with(path, ".csv") || rp_is_tiled_map(path);
}

// A map is a level, and says nothing of its game.
static bool summarize(const rp_library *library, const char *path, rp_file_summary *summary,
                      rp_error *error) {
    *summary = (rp_file_summary){.kind = RP_WORLD_FILE};
    return is_map(path) || rp_summarize_file(&library->reader, path, summary, error);
}

static bool check_level(rp_checker *state, const rp_library *library, const rp_game *game,
                        const char *path, rp_error *error) {
    if (is_map(path) && !rp_game_has_maps(game)) {
        return rp_fail(error, (rp_place){path},
                       "a level of %s is a .json world file; if this is a height map or another "
                       "table, check the level that names it",
                       game->id);
    }
    rp_content *content = rp_content_load(library, game, game->rules, path, error);
    bool ok = content != NULL && rp_check_shown(state, content, error);
    if (ok) {
        rp_keep_warnings(state, rp_content_warnings(content));
    }
    rp_content_free(content);
    return ok;
}

static bool check_loose_file(rp_checker *state, const rp_library *library, const rp_game *game,
                             const char *path, const rp_file_summary *summary, rp_error *error) {
    rp_file_kind kind = summary->kind;
    if (kind == RP_BINDINGS_FILE) {
        // The game's own file may be the broken one, and is then still checked.
        rp_bindings own;
        rp_bindings bindings = {.game = game};
        if (rp_default_bindings(&own, library, game, error)) {
            bindings.offers = own.offers;
        }
        return rp_bindings_read(&bindings, &library->reader, path, error);
    }
    if (kind == RP_ASSET_FILE) {
        return rp_check_asset_file(library, game, summary->asset, path, &state->warnings, error);
    }
    if (kind == RP_PREFAB_FILE) {
        return rp_check_prefab_file(library, game, path, &state->warnings, error);
    }
    return check_level(state, library, game, path, error);
}

static const rp_game *choose_game(const rp_checker *state, const char *path, const char *place,
                                  const rp_file_summary *summary, rp_error *error) {
    const rp_library *library = &state->call->library;
    const char *given = rp_flag(&state->call->arguments, "--game");
    if (given != NULL) {
        return rp_find_game(library, given, (rp_place){"--game", 0}, error);
    }
    if (*summary->game != '\0') {
        return rp_find_game(library, summary->game, (rp_place){path, summary->game_line}, error);
    }
    rp_fail(error, (rp_place){path, 1}, "say which game this is for, with %s--game%s",
            is_map(path) ? "" : "a \"game\" key or ",
            rp_ends_with(path, ".csv")
                ? "; or, if it is a height map or another table, check the level that names it"
                : "");
    return rp_enclosing_game(library, place);
}

static bool check_content(rp_checker *state, const rp_bundle *bundle, const char *path,
                          const char *place, rp_error *error) {
    const rp_library *library = bundle != NULL ? &bundle->library : &state->call->library;
    rp_file_summary summary;
    if (!summarize(library, path, &summary, error)) {
        return false;
    }
    if (summary.kind == RP_SHEET_FILE) {
        return bundle != NULL ||
               rp_fail(error, (rp_place){path},
                       "this is Aseprite's data; put it in a game's sprites/ with its PNG, under "
                       "the same name, and check the game's folder");
    }
    const rp_game *game = bundle != NULL && bundle->game != NULL
                              ? bundle->game
                              : choose_game(state, path, place, &summary, error);
    return game != NULL && check_loose_file(state, library, game, path, &summary, error);
}

static bool check_carried(rp_checker *state, const rp_replay *replay, rp_error *error) {
    rp_buffer path = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < replay->carried.count; i++) {
        rp_buffer_truncate(&path, 0);
        rp_buffer_printf(&path, "%s/%s", state->call->library.assets, replay->carried.items[i]);
        ok = rp_check_media(&rp_content_game(replay->content)->reader, path.data, NULL, error) ||
             rp_fail(error, (rp_place){replay->path}, "it carries a bad file: %s", error->text);
    }
    rp_buffer_free(&path);
    return ok;
}

static bool check_replay(rp_checker *state, const char *path, rp_error *error) {
    const rp_library *library = &state->call->library;
    rp_replay *replay = rp_replay_load(library, path, error);
    bool ok = replay != NULL;
    if (ok) {
        rp_keep_warnings(state, &replay->warnings);
        rp_keep_warnings(state, rp_content_warnings(replay->content));
        rp_keep_warnings(state, &replay->notes);
        rp_keep_warnings(state, &replay->changes);
        ok = (library->assets_named || check_carried(state, replay, error)) &&
             (rp_check_shown(state, replay->content, error) ||
              rp_fail(error, (rp_place){path}, "the window cannot show it: %s", error->text));
    }
    rp_replay_free(replay);
    return ok;
}

// A file that no game has read, such as a level that is not listed yet, is loaded by itself.
static bool check_alone(rp_checker *state, const rp_bundle *bundle, const char *path,
                        const char *place, rp_error *error) {
    if (rp_ends_with(path, ".json") || is_map(path)) {
        return check_content(state, bundle, path, place, error);
    }
    if (rp_is_media_file(path)) {
        return rp_check_media(&state->call->library.reader, path, &state->warnings, error);
    }
    return rp_check_is_replay(path, error) && check_replay(state, path, error);
}

// NAME.objects.csv and the like are checked with the map NAME.
static bool is_table(const char *path) {
    char *stem = rp_with_ending(path, "");
    char *name = rp_duplicate(rp_base_name(stem));
    bool table = false;
    stem[rp_base_name(stem) - stem] = '\0';
    for (const char *const *ending = RP_LIST(".csv", ".tmx", ".tmj"); *ending != NULL; ending++) {
        char *map = rp_with_ending(name, *ending);
        table = table || (rp_ends_with(path, ".csv") && strchr(name, '.') != NULL &&
                          rp_folder_holds(stem, map));
        free(map);
    }
    free(stem);
    free(name);
    return table;
}

// In a folder, a text or CSV file is a map only where a game with maps is known.
static bool is_worth_checking(const rp_checker *state, const rp_bundle *bundle, const char *place) {
    if (!is_map(place)) {
        return rp_ends_with(place, ".replay") || rp_ends_with(place, ".obj") ||
               rp_ends_with(place, ".json") ||
               (bundle != NULL && rp_starts_with(place + strlen(bundle->folder), "/collision/") &&
                rp_ends_with(place, ".png"));
    }
    const rp_library *library = &state->call->library;
    const char *given = rp_flag(&state->call->arguments, "--game");
    const rp_game *game = given != NULL && bundle == NULL
                              ? rp_find_game(library, given, (rp_place){0}, &(rp_error){""})
                              : rp_enclosing_game(library, place);
    return game != NULL && rp_game_has_maps(game) && !is_table(place) &&
           (bundle == NULL || rp_starts_with(place + strlen(bundle->folder), "/levels/"));
}

// One that rp_check_shown found bad has been counted.
static bool is_bad_media(const rp_checker *state, const char *place) {
    for (size_t i = 0; i < state->bad_media.count; i++) {
        const char *problem = state->bad_media.items[i];
        if (rp_starts_with(problem, place) && problem[strlen(place)] == ':') {
            return true;
        }
    }
    return false;
}

static void count(rp_checker *state, bool ok, const rp_error *error) {
    if (!ok && strcmp(error->text, state->last_printed.text) != 0) {
        rp_refuse(error);
        state->last_printed = *error;
    }
    state->good += ok;
    state->bad += !ok;
}

// Returns whether there was anything to say of it. `named` is false for a file of a folder.
static bool check_file(rp_checker *state, const char *path, bool named) {
    char *place = rp_place_of(path);
    bool is_asset = rp_path_exists(path) && !rp_ends_with(path, ".replay");
    const rp_bundle *bundle = is_asset ? rp_bundle_of(state, place) : NULL;
    bool wanted = named || is_worth_checking(state, bundle, place);
    bool unread = bundle != NULL && bundle->ok && !rp_bundle_uses(bundle, place);
    rp_error error;
    if (unread) {
        rp_note_unread(state, bundle, path, place);
    }
    if (wanted && (bundle == NULL || unread)) {
        count(state, check_alone(state, bundle, path, place, &error), &error);
    } else if (bundle != NULL && !unread && !is_bad_media(state, place)) {
        count(state, bundle->ok, &bundle->error);
    }
    free(place);
    return wanted || bundle != NULL;
}

static void check_path(rp_checker *state, const char *path) {
    if (!rp_is_folder(path)) {
        check_file(state, path, true);
        return;
    }
    rp_error error;
    rp_strings found = {0};
    bool listed = rp_find_files(path, RP_LIST(""), &found, &error);
    bool any = false;
    for (size_t i = 0; i < found.count; i++) {
        any = check_file(state, found.items[i], false) || any;
    }
    if (listed && !any) {
        listed = rp_fail(&error, (rp_place){path, 0},
                         "there is no replay, level or prefab in this folder");
    }
    if (!listed) {
        rp_refuse(&error);
        state->bad++;
    }
    rp_strings_free(&found);
}

int rp_command_check(const rp_invocation *call) {
    rp_checker state = {.call = call};
    for (int i = 0; i < call->arguments.count; i++) {
        if (call->arguments.items[i].flag == NULL) {
            check_path(&state, call->arguments.items[i].value);
        }
    }
    rp_strings_sort(&state.warnings);
    rp_print_verdict(&(rp_verdict){.warnings = state.warnings});
    rp_strings_free(&state.warnings);
    printf("%zu valid, %zu invalid\n", state.good, state.bad);
    rp_bundle_free(&state.bundle);
    rp_strings_free(&state.bad_media);
    free(state.shown);
    return state.bad > 0 ? RP_EXIT_BAD_INPUT : RP_EXIT_OK;
}
