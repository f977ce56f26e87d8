// `check`: loads each file as the programs would, and plays nothing.
#include <reprise/bindings.h>
#include <reprise/mesh.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

// Of the many files of one assets folder, the last folder's result serves for all.
typedef struct checker {
    const rp_invocation *call;
    char *bundle;
    rp_strings bundle_files;
    bool bundle_ok;
    rp_error bundle_error, last_printed;
    size_t good, bad;
} checker;

static const rp_game *game_called(const rp_library *library, const char *name) {
    rp_error unused;
    return rp_find_game(library, name, (rp_place){0}, &unused);
}

// Cuts `path` down to its nearest enclosing folder that is named after a game.
static const rp_game *enclosing_game(const rp_library *library, char *path) {
    for (char *slash = strrchr(path, '/'); slash != NULL; slash = strrchr(path, '/')) {
        *slash = '\0';
        const rp_game *game = game_called(library, rp_base_name(path));
        if (game != NULL) {
            return game;
        }
    }
    return NULL;
}

static bool is_bundle(const char *folder) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/game.json", folder);
    bool found = rp_path_exists(path.data);
    rp_buffer_free(&path);
    return found;
}

static bool read_and_note(void *files, const char *path, rp_buffer *bytes, rp_error *error) {
    rp_strings_add(files, path);
    return rp_read_file(path, bytes, error);
}

// Loads a game's assets folder under each rules revision, noting the files that are read.
static bool load_bundle(checker *state, rp_library library, const rp_game *game,
                        const char *folder) {
    if (state->bundle == NULL || strcmp(state->bundle, folder) != 0) {
        free(state->bundle);
        rp_strings_free(&state->bundle_files);
        library.reader.context = &state->bundle_files;
        library.reader.read = read_and_note;
        state->bundle = rp_duplicate(folder);
        state->bundle_ok = true;
        for (int rules = game->rules; state->bundle_ok && rules >= 1; rules--) {
            rp_content *content =
                rp_content_load(&library, game, rules, NULL, &state->bundle_error);
            state->bundle_ok = content != NULL;
            rp_content_free(content);
        }
    }
    return state->bundle_ok;
}

static bool was_read(const checker *state, const char *path) {
    for (size_t i = 0; i < state->bundle_files.count; i++) {
        if (rp_is_same_file(state->bundle_files.items[i], path)) {
            return true;
        }
    }
    return false;
}

static bool is_map(const char *path) {
    return rp_ends_with(path, ".txt") || rp_ends_with(path, ".csv");
}

// A map is a level, and says nothing of its game.
static bool summarize(const rp_library *library, const char *path, rp_file_summary *summary,
                      rp_error *error) {
    *summary = (rp_file_summary){.kind = RP_WORLD_FILE};
    return is_map(path) || rp_summarize_file(&library->reader, path, summary, error);
}

static bool check_loose_file(const rp_library *library, const rp_game *game, const char *path,
                             rp_file_kind kind, rp_error *error) {
    if (kind == RP_BINDINGS_FILE) {
        rp_bindings bindings = {.game = game};
        return rp_bindings_read(&bindings, &library->reader, path, error);
    }
    if (kind == RP_MOVES_FILE) {
        return rp_check_moves_file(library, game, path, error);
    }
    if (kind == RP_PREFAB_FILE) {
        return rp_check_prefab_file(library, game, path, error);
    }
    rp_content *content = rp_content_load(library, game, game->rules, path, error);
    rp_content_free(content);
    return content != NULL;
}

// A file that the game did not read, such as a level that is not listed yet, is loaded by itself.
static bool check_bundled_file(checker *state, const rp_game *game, const char *folder,
                               const char *path, rp_error *error) {
    char *assets = rp_duplicate(folder);
    assets[rp_max((int)(rp_base_name(folder) - folder) - 1, 0)] = '\0';
    rp_library library = state->call->library;
    library.assets = assets;
    bool ok = load_bundle(state, library, game, folder);
    if (!ok) {
        *error = state->bundle_error;
    } else if (!was_read(state, path)) {
        rp_file_summary summary;
        ok = summarize(&library, path, &summary, error) &&
             check_loose_file(&library, game, path, summary.kind, error);
    }
    free(assets);
    return ok;
}

static bool check_content(checker *state, const char *path, rp_error *error) {
    const rp_library *library = &state->call->library;
    char *folder = rp_real_path(path);
    const rp_game *game = enclosing_game(library, folder);
    rp_file_summary summary;
    bool ok = false;
    if (game != NULL && is_bundle(folder)) {
        ok = check_bundled_file(state, game, folder, path, error);
    } else if (summarize(library, path, &summary, error)) {
        const char *given = rp_flag(&state->call->arguments, "--game");
        const char *id = given != NULL ? given : summary.game;
        if (*id != '\0') {
            game = rp_find_game(library, id,
                                given != NULL ? (rp_place){"--game", 0}
                                              : (rp_place){path, summary.game_line},
                                error);
        } else if (game == NULL) {
            rp_fail(error, (rp_place){path, 1}, "say which game this is for, with %s--game",
                    is_map(path) ? "" : "a \"game\" key or ");
        }
        ok = game != NULL && check_loose_file(library, game, path, summary.kind, error);
    }
    free(folder);
    return ok;
}

// The JSON files beside common/font.json belong to the window program, and to no game.
static bool is_common_asset(const char *path) {
    char *real = rp_real_path(path);
    rp_buffer font = {0};
    rp_buffer_printf(&font, "%.*sfont.json", (int)(rp_base_name(real) - real), real);
    bool common = rp_ends_with(path, ".json") && rp_ends_with(font.data, "/common/font.json") &&
                  rp_path_exists(font.data);
    rp_buffer_free(&font);
    free(real);
    return common;
}

static void check_file(checker *state, const char *path) {
    rp_error error;
    bool ok = false;
    if (rp_ends_with(path, ".json") || is_map(path)) {
        ok = check_content(state, path, &error);
    } else if (rp_ends_with(path, ".obj")) {
        rp_mesh mesh;
        ok = rp_mesh_load(&mesh, &state->call->library.reader, path, &error);
        rp_mesh_free(&mesh);
    } else {
        rp_replay *replay = rp_replay_load(&state->call->library, path, &error);
        ok = replay != NULL;
        rp_replay_free(replay);
    }
    if (!ok && strcmp(error.text, state->last_printed.text) != 0) {
        rp_refuse(&error);
        state->last_printed = error;
    }
    state->good += ok;
    state->bad += !ok;
}

// NAME.objects.csv and the like are checked with NAME.csv.
static bool is_table(const char *path) {
    char *stem = rp_with_ending(path, "");
    char *map = rp_with_ending(stem, ".csv");
    bool table = rp_ends_with(path, ".csv") && strchr(rp_base_name(stem), '.') != NULL &&
                 rp_path_exists(map);
    free(stem);
    free(map);
    return table;
}

// In a folder, a text or CSV file is a map only where a game with maps is known.
static bool is_worth_checking(const checker *state, const char *path) {
    if (!is_map(path)) {
        return !is_common_asset(path);
    }
    const rp_library *library = &state->call->library;
    const char *given = rp_flag(&state->call->arguments, "--game");
    char *folder = rp_real_path(path);
    const rp_game *game =
        given != NULL ? game_called(library, given) : enclosing_game(library, folder);
    free(folder);
    return game != NULL && rp_game_has_maps(game) && !is_table(path);
}

static void check_path(checker *state, const char *path) {
    if (!rp_is_folder(path)) {
        check_file(state, path);
        return;
    }
    rp_error error;
    rp_strings found = {0};
    size_t before = state->good + state->bad;
    bool listed =
        rp_find_files(path, RP_LIST(".replay", ".json", ".txt", ".csv", ".obj"), &found, &error);
    for (size_t i = 0; i < found.count; i++) {
        if (is_worth_checking(state, found.items[i])) {
            check_file(state, found.items[i]);
        }
    }
    bool common = found.count > 0 && is_common_asset(found.items[0]);
    if (listed && !common && state->good + state->bad == before) {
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
    checker state = {.call = call};
    for (int i = 0; i < call->arguments.count; i++) {
        if (call->arguments.items[i].flag == NULL) {
            check_path(&state, call->arguments.items[i].value);
        }
    }
    printf("%zu valid, %zu invalid\n", state.good, state.bad);
    free(state.bundle);
    rp_strings_free(&state.bundle_files);
    return state.bad > 0 ? RP_EXIT_BAD_INPUT : RP_EXIT_OK;
}
