// Loading an assets folder for `check`, with all that the window would read from it.
#include <reprise/bindings.h>
#include <reprise/finder.h>
#include <reprise/media.h>
#include <reprise/revisions.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

void rp_keep_warnings(rp_checker *state, const rp_strings *warnings) {
    for (size_t i = 0; i < warnings->count; i++) {
        rp_strings_add(&state->warnings, warnings->items[i]);
    }
}

char *rp_place_of(const char *path) {
    rp_buffer place = {0};
    rp_buffer_printf(&place, "%.*s.", (int)(rp_base_name(path) - path), path);
    char *folder = rp_real_path(place.data);
    rp_buffer_truncate(&place, 0);
    rp_buffer_printf(&place, "%s%s%s", folder, rp_ends_with(folder, "/") ? "" : "/",
                     rp_base_name(path));
    free(folder);
    return place.data;
}

// Looks for a file in any letter case, and fails only if there are two. `path` is empty if none.
static bool look_for(const char *folder, const char *name, rp_buffer *path, rp_strings *warnings,
                     rp_error *error) {
    rp_reader disk = rp_disk_reader();
    bool found = false;
    rp_buffer_truncate(path, 0);
    rp_buffer_add(path, folder);
    bool ok = rp_follow_path(&disk, path, name, &found, warnings, error);
    rp_buffer_truncate(path, found ? path->size : 0);
    return ok;
}

bool rp_folder_holds(const char *folder, const char *name) {
    rp_buffer path = {0};
    look_for(folder, name, &path, NULL, &(rp_error){""});
    bool found = path.size > 0;
    rp_buffer_free(&path);
    return found;
}

// Cuts `path` down to its nearest enclosing folder that is named after a game, or is common/.
static bool find_folder(const rp_library *library, char *path, const rp_game **game) {
    for (char *slash = strrchr(path, '/'); slash != NULL; slash = strrchr(path, '/')) {
        *slash = '\0';
        *game = rp_find_game(library, rp_base_name(path), (rp_place){0}, &(rp_error){""});
        if (*game != NULL ||
            (rp_same_word(rp_base_name(path), "common") && rp_folder_holds(path, "font.json"))) {
            return true;
        }
    }
    return false;
}

const rp_game *rp_enclosing_game(const rp_library *library, const char *place) {
    char *folder = rp_duplicate(place);
    const rp_game *game = NULL;
    find_folder(library, folder, &game);
    free(folder);
    return game;
}

static void report_media(rp_checker *state, const char *problem) {
    size_t count = state->bad_media.count;
    rp_strings_add(&state->bad_media, problem);
    rp_strings_sort(&state->bad_media);
    if (state->bad_media.count > count) {
        rp_error error;
        rp_fail(&error, (rp_place){0}, "%s", problem);
        rp_refuse(&error);
        state->bad++;
    }
}

// The font takes room in the texture of every game's sprites. If it is bad, common/ says so.
static void find_problems(rp_checker *state, const rp_content *content, rp_strings *problems) {
    rp_reader disk = rp_disk_reader();
    rp_buffer path = {0};
    rp_image font = {0};
    rp_error unused;
    char *common = rp_find_common(state->call->library.assets);
    look_for(common, "common/font.png", &path, NULL, &unused);
    bool read = path.size > 0 && rp_image_load(&font, &disk, path.data, &unused);
    rp_check_content_media(content, read ? &font : &(rp_image){0}, problems, &state->warnings);
    rp_image_free(&font);
    rp_buffer_free(&path);
    free(common);
}

static void check_media(rp_checker *state, const rp_content *content) {
    rp_strings problems = {0};
    find_problems(state, content, &problems);
    for (size_t i = 0; i < problems.count; i++) {
        report_media(state, problems.items[i]);
    }
    rp_strings_free(&problems);
}

// Many replays share one game's media, and a level can add only sprites to them.
static bool is_new_to_show(rp_checker *state, const rp_content *content) {
    const rp_game_info *info = rp_content_game(content);
    uint32_t digest = rp_name_of(info->folder) + (uint32_t)info->rules;
    for (int i = 0; i < rp_content_count(content, RP_ASSET_SPRITE); i++) {
        digest = digest * 31 + rp_name_of(rp_content_file(content, RP_ASSET_SPRITE, i));
    }
    for (size_t i = 0; i < state->shown_count; i++) {
        if (state->shown[i] == digest) {
            return false;
        }
    }
    *RP_APPEND(state->shown, state->shown_count) = digest;
    return true;
}

bool rp_check_shown(rp_checker *state, const rp_content *content, rp_error *error) {
    rp_strings problems = {0};
    if (rp_content_game(content)->reader.carries != NULL) {
        find_problems(state, content, &problems);
    } else if (is_new_to_show(state, content)) {
        check_media(state, content);
    }
    bool ok = problems.count == 0 || rp_fail(error, (rp_place){0}, "%s", problems.items[0]);
    rp_strings_free(&problems);
    return ok;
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

// Frees content, and says whether there was any.
static bool finish_with(rp_checker *state, rp_content *content) {
    bool loaded = content != NULL;
    if (loaded) {
        rp_keep_warnings(state, rp_content_warnings(content));
        check_media(state, content);
    }
    rp_content_free(content);
    return loaded;
}

static bool load_revisions(rp_checker *state, const rp_library *library, const rp_game *game,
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

// For the files that the window reads and content does not name. Each is optional.
static bool check_beside(rp_checker *state, const rp_reader *reader, const char *const *names) {
    rp_bundle *bundle = &state->bundle;
    rp_buffer path = {0};
    bool ok = true;
    for (rp_error error; ok && *names != NULL; names++) {
        ok = look_for(bundle->folder, *names, &path, &state->warnings, &bundle->error);
        if (!ok || path.size == 0) {
            continue;
        }
        // The font's data is not read if its picture is bad, and is in use all the same.
        rp_strings_add(&bundle->files, path.data);
        bool good =
            rp_same_word(*names, "bindings.json")
                ? rp_bindings_read(&(rp_bindings){.game = bundle->game}, reader, path.data, &error)
                : rp_check_media(reader, path.data, NULL, &error);
        if (!good) {
            report_media(state, error.text);
        }
    }
    rp_buffer_free(&path);
    return ok;
}

static void check_font(rp_checker *state, const rp_library *library) {
    rp_font_sheet font;
    rp_error error;
    if (!rp_font_sheet_load(&font, &library->reader, library->assets, &error)) {
        report_media(state, error.text);
    }
    rp_font_sheet_free(&font);
}

// A game is loaded under each rules revision.
static bool load_bundle(rp_checker *state) {
    rp_bundle *bundle = &state->bundle;
    rp_library noting = bundle->library;
    noting.reader.context = &bundle->files;
    noting.reader.read = read_and_note;
    noting.reader.read_part = NULL;
    if (bundle->game == NULL) {
        check_font(state, &noting);
        return check_beside(state, &noting.reader, RP_LIST("font.png", "font.json")) &&
               finish_with(state, rp_content_load_common(&noting, &bundle->error));
    }
    return check_beside(state, &noting.reader, RP_LIST("bindings.json", "picture.png")) &&
           check_frozen(&bundle->library, bundle->game, &bundle->error) &&
           load_revisions(state, &noting, bundle->game, &bundle->error);
}

const rp_bundle *rp_bundle_of(rp_checker *state, const char *place) {
    rp_bundle *bundle = &state->bundle;
    char *folder = rp_duplicate(place);
    const rp_game *game = NULL;
    bool found = find_folder(&state->call->library, folder, &game);
    bool same = found && bundle->folder != NULL && strcmp(bundle->folder, folder) == 0;
    if (same || !found || (game != NULL && !rp_folder_holds(folder, "game.json"))) {
        free(folder);
        return same ? bundle : NULL;
    }
    rp_bundle_free(bundle);
    *bundle = (rp_bundle){game, folder, rp_duplicate(folder), state->call->library};
    bundle->assets[rp_max((int)(rp_base_name(folder) - folder) - 1, 0)] = '\0';
    bundle->library.assets = bundle->assets;
    bundle->ok = load_bundle(state);
    return bundle;
}

void rp_bundle_free(rp_bundle *bundle) {
    free(bundle->folder);
    free(bundle->assets);
    rp_strings_free(&bundle->files);
}

// What no old revision reads from rules/ cannot be judged by the newest.
bool rp_bundle_uses(const rp_bundle *bundle, const char *place) {
    int rules = 0;
    rp_path_in_game(bundle->folder, place, &rules);
    bool used = rules > 0 ||
                rp_find_word(RP_LIST("tileset.png", "contact-sheet.png"), rp_base_name(place)) >= 0;
    for (size_t i = 0; !used && i < bundle->files.count; i++) {
        const char *file = bundle->files.items[i];
        used =
            rp_same_word(rp_base_name(file), rp_base_name(place)) && rp_is_same_file(file, place);
    }
    return used;
}
