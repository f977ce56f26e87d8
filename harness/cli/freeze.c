// `freeze`: records a game's newest rules as they stand, so that work on the next can begin.
#include <reprise/revisions.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

// The default controls and the launcher's picture belong to no revision.
static bool list_files(const char *folder, rp_strings *files, rp_error *error) {
    rp_strings paths = {0};
    bool ok = rp_find_files(folder, RP_LIST(""), &paths, error);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i] + strlen(folder) + 1;
        if (!rp_starts_with(path, "rules/") &&
            rp_find_word(RP_LIST("bindings.json", "picture.png"), path) < 0) {
            rp_strings_add(files, path);
        }
    }
    rp_strings_free(&paths);
    return ok;
}

// Nearly every revision changes game.json, sprites.json and their like, so those are kept at once.
// A copy that is there already is the user's.
static bool keep_lists(const char *folder, const char *kept, const rp_strings *files,
                       rp_error *error) {
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        const char *name = files->items[i];
        rp_buffer from = {0};
        rp_buffer to = {0};
        rp_buffer_printf(&from, "%s/%s", folder, name);
        rp_buffer_printf(&to, "%s/%s", kept, name);
        ok = strchr(name, '/') != NULL || !rp_ends_with(name, ".json") || rp_path_exists(to.data) ||
             rp_copy_file(from.data, to.data, error);
        rp_buffer_free(&from);
        rp_buffer_free(&to);
    }
    return ok;
}

static void print_next_step(const rp_game *game, const char *kept, size_t files) {
    rp_buffer out = {0};
    rp_buffer_printf(
        &out,
        "Froze rules %d of %s, with %zu files, in %s\nNow put this in its descriptor:\n"
        "    .rules = %d,\n    .earlier = (const rp_revision[]){\n",
        game->rules, game->id, files, kept, game->rules + 1);
    for (int rules = 1; rules <= game->rules; rules++) {
        rp_buffer_add(&out, "        ");
        rp_describe_revision(&out, game, rules);
        rp_buffer_add(&out, ",\n");
    }
    rp_buffer_printf(&out,
                     "        {0}},\nBefore you change or remove any other of those files, copy it "
                     "to the same path in rules/%d/.\n",
                     game->rules);
    rp_print(&out);
    rp_buffer_free(&out);
}

static bool freeze(const rp_library *library, const rp_game *game, const char *folder,
                   rp_error *error) {
    rp_buffer kept = {0};
    rp_buffer path = {0};
    rp_buffer text = {0};
    rp_strings files = {0};
    rp_buffer_printf(&kept, "%s/rules/%d", folder, game->rules);
    rp_buffer_printf(&path, "%s/" RP_REVISION_FILE, kept.data);
    bool ok =
        (!rp_path_exists(path.data) ||
         rp_fail(
             error, (rp_place){path.data},
             "rules %d is frozen already: raise .rules, or remove that folder to freeze it anew",
             game->rules)) &&
        list_files(folder, &files, error) &&
        rp_write_revision_file(&text, &library->reader, game, folder, &files, error) &&
        keep_lists(folder, kept.data, &files, error) && rp_make_folders_for(path.data, error) &&
        rp_replace_file(path.data, text.data, text.size, error);
    if (ok) {
        print_next_step(game, kept.data, files.count);
    }
    rp_strings_free(&files);
    rp_buffer_free(&text);
    rp_buffer_free(&path);
    rp_buffer_free(&kept);
    return ok;
}

int rp_command_freeze(const rp_invocation *call) {
    rp_error error;
    const rp_game *game = rp_find_game(&call->library, rp_plain_word(&call->arguments, 0),
                                       (rp_place){call->program}, &error);
    rp_content *content =
        game != NULL ? rp_content_load(&call->library, game, game->rules, NULL, &error) : NULL;
    if (content == NULL) {
        return rp_refuse(&error);
    }
    char *folder = rp_real_path(rp_content_game(content)->folder);
    bool ok = freeze(&call->library, game, folder, &error);
    free(folder);
    rp_content_free(content);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}
