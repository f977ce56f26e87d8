// `check`: loads each file as the programs would, and plays nothing.
#include <reprise/bindings.h>
#include <reprise/finder.h>
#include <reprise/image.h>
#include <reprise/mesh.h>
#include <reprise/needs.h>
#include <reprise/revisions.h>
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
    rp_strings warnings;
    size_t good, bad;
} checker;

static void keep_warnings(checker *state, const rp_strings *warnings) {
    for (size_t i = 0; i < warnings->count; i++) {
        rp_strings_add(&state->warnings, warnings->items[i]);
    }
}

// Frees content, and says whether there was any.
static bool finish_with(checker *state, rp_content *content) {
    bool loaded = content != NULL;
    if (loaded) {
        keep_warnings(state, rp_content_warnings(content));
    }
    rp_content_free(content);
    return loaded;
}

// Looks for a file in any letter case, and fails only if there are two.
static bool look_for(const char *folder, const char *name, bool *found, rp_strings *warnings,
                     rp_error *error) {
    rp_reader disk = rp_disk_reader();
    rp_buffer path = {0};
    rp_buffer_add(&path, folder);
    bool ok = rp_follow_path(&disk, &path, name, found, warnings, error);
    rp_buffer_free(&path);
    return ok;
}

static bool holds(const char *folder, const char *name) {
    rp_error unused;
    bool found = false;
    look_for(folder, name, &found, NULL, &unused);
    return found;
}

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

static bool read_and_note(void *files, const char *path, rp_buffer *bytes, rp_error *error) {
    rp_strings_add(files, path);
    return rp_read_file(path, bytes, error);
}

// All but the last problem are printed here, and the last is the error.
static bool check_frozen(const rp_library *library, const rp_game *game, rp_error *error) {
    rp_strings problems = {0};
    rp_check_frozen(library, game, &problems);
    bool ok = problems.count == 0;
    if (!ok) {
        rp_print_verdict(&(rp_verdict){.failures = {problems.items, problems.count - 1}});
        rp_fail(error, (rp_place){0}, "%s", problems.items[problems.count - 1]);
    }
    rp_strings_free(&problems);
    return ok;
}

static bool load_revisions(checker *state, const rp_library *library, const rp_game *game,
                           rp_error *error) {
    rp_content *newest = rp_content_load(library, game, game->rules, NULL, error);
    bool ok = newest != NULL;
    for (int rules = game->rules - 1; ok && rules >= 1; rules--) {
        rp_content *old = rp_content_load(library, game, rules, NULL, error);
        if (old != NULL) {
            rp_note_lost_names(old, newest, &state->warnings);
        }
        ok = finish_with(state, old);
    }
    return finish_with(state, newest) && ok;
}

// Loads a game's assets folder under each rules revision, noting the files that are read.
static bool load_bundle(checker *state, rp_library library, const rp_game *game,
                        const char *folder) {
    if (state->bundle == NULL || strcmp(state->bundle, folder) != 0) {
        free(state->bundle);
        rp_strings_free(&state->bundle_files);
        const rp_library unnoted = library;
        library.reader.context = &state->bundle_files;
        library.reader.read = read_and_note;
        library.reader.read_part = NULL;
        state->bundle = rp_duplicate(folder);
        rp_error *error = &state->bundle_error;
        state->bundle_ok = look_for(folder, "bindings.json", NULL, &state->warnings, error) &&
                           look_for(folder, "picture.png", NULL, &state->warnings, error) &&
                           check_frozen(&unnoted, game, error) &&
                           load_revisions(state, &library, game, error);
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

static bool check_loose_file(checker *state, const rp_library *library, const rp_game *game,
                             const char *path, const rp_file_summary *summary, rp_error *error) {
    rp_file_kind kind = summary->kind;
    if (kind == RP_BINDINGS_FILE) {
        rp_bindings bindings = {.game = game};
        return rp_bindings_read(&bindings, &library->reader, path, error);
    }
    if (kind == RP_ASSET_FILE) {
        return rp_check_asset_file(library, game, summary->asset, path, &state->warnings, error);
    }
    if (kind == RP_PREFAB_FILE) {
        return rp_check_prefab_file(library, game, path, &state->warnings, error);
    }
    return finish_with(state, rp_content_load(library, game, game->rules, path, error));
}

// What no old revision reads from rules/ cannot be judged by the newest.
static bool is_kept_copy(const char *folder, const char *path) {
    char *real = rp_real_path(path);
    int rules = 0;
    rp_path_in_game(folder, real, &rules);
    free(real);
    return rules > 0;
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
    } else if (!was_read(state, path) && !is_kept_copy(folder, path)) {
        rp_file_summary summary;
        ok = summarize(&library, path, &summary, error) &&
             check_loose_file(state, &library, game, path, &summary, error);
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
    if (game != NULL && holds(folder, "game.json")) {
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
        ok = game != NULL && check_loose_file(state, library, game, path, &summary, error);
    }
    free(folder);
    return ok;
}

// The JSON files beside common/font.json belong to the window program, and to no game.
static bool is_common_asset(const char *path) {
    char *real = rp_real_path(path);
    real[rp_base_name(real) - real] = '\0';
    bool common =
        rp_ends_with(path, ".json") && rp_ends_with(real, "/common/") && holds(real, "font.json");
    free(real);
    return common;
}

// Among a game's meshes, its texture must be one of that game's.
static bool check_texture(checker *state, const char *path, const char *name, rp_error *error) {
    char *folder = rp_real_path(path);
    bool found = *name == '\0' || enclosing_game(&state->call->library, folder) == NULL ||
                 !holds(folder, "game.json");
    rp_buffer file = {0};
    for (int i = 0; !found && i < 2; i++) {
        rp_buffer_truncate(&file, 0);
        rp_buffer_printf(&file, "textures/%s.%s", name, i == 0 ? "png" : "tga");
        found = holds(folder, file.data);
    }
    rp_buffer_free(&file);
    free(folder);
    return found ||
           rp_fail(error, (rp_place){path}, "its texture, textures/%s.png, is missing", name);
}

static bool check_mesh(checker *state, const char *path, rp_error *error) {
    rp_mesh mesh;
    bool ok = rp_mesh_load(&mesh, &state->call->library.reader, path, error) &&
              check_texture(state, path, mesh.texture, error);
    keep_warnings(state, &mesh.warnings);
    rp_mesh_free(&mesh);
    return ok;
}

static bool check_image(const checker *state, const char *path, rp_error *error) {
    rp_image image;
    bool ok = rp_image_load(&image, &state->call->library.reader, path, error);
    rp_image_free(&image);
    return ok;
}

static bool check_carried(const rp_replay *replay, const char *assets, rp_error *error) {
    rp_buffer path = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < replay->carried.count; i++) {
        rp_buffer_truncate(&path, 0);
        rp_buffer_printf(&path, "%s/%s", assets, replay->carried.items[i]);
        ok = rp_check_media(&rp_content_game(replay->content)->reader, path.data, error) ||
             rp_fail(error, (rp_place){replay->path}, "it carries a bad file: %s", error->text);
    }
    rp_buffer_free(&path);
    return ok;
}

static bool check_replay(checker *state, const char *path, rp_error *error) {
    rp_replay *replay = rp_replay_load(&state->call->library, path, error);
    bool ok = replay != NULL;
    if (ok) {
        keep_warnings(state, &replay->warnings);
        keep_warnings(state, rp_content_warnings(replay->content));
        keep_warnings(state, &replay->notes);
        keep_warnings(state, &replay->changes);
        const rp_library *library = &state->call->library;
        ok = library->assets_named || check_carried(replay, library->assets, error);
    }
    rp_replay_free(replay);
    return ok;
}

static void check_file(checker *state, const char *path) {
    rp_error error;
    bool ok = false;
    if (rp_ends_with(path, ".json") || is_map(path)) {
        ok = check_content(state, path, &error);
    } else if (rp_ends_with(path, ".obj")) {
        ok = check_mesh(state, path, &error);
    } else if (rp_ends_with(path, ".png") || rp_ends_with(path, ".tga")) {
        ok = check_image(state, path, &error);
    } else {
        ok = check_replay(state, path, &error);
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
    char *map = rp_with_ending(rp_base_name(stem), ".csv");
    bool table = rp_ends_with(path, ".csv") && strchr(rp_base_name(stem), '.') != NULL;
    stem[rp_base_name(stem) - stem] = '\0';
    table = table && holds(stem, map);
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
    rp_strings_sort(&state.warnings);
    rp_print_verdict(&(rp_verdict){.warnings = state.warnings});
    rp_strings_free(&state.warnings);
    printf("%zu valid, %zu invalid\n", state.good, state.bad);
    free(state.bundle);
    rp_strings_free(&state.bundle_files);
    return state.bad > 0 ? RP_EXIT_BAD_INPUT : RP_EXIT_OK;
}
