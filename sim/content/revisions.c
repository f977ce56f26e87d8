// Which files a revision sees; <reprise/revisions.h> has the layout.
//
// A frozen revision sees the files that it lists. Any other was added later, either by the game or
// by a user, and nothing tells which. So an unlisted file is declared only when something names it,
// which the revision's own files never do, and a user's level does.
#include <stdlib.h>
#include <string.h>

#include "content/format.h"

bool rp_follow_layer(rp_finder *finder, rp_revision_folder folder, const char *relative,
                     rp_buffer *path) {
    rp_buffer way = {0};
    if (folder.rules < folder.newest) {
        rp_buffer_printf(&way, "rules/%d/", folder.rules);
    }
    rp_buffer_add(&way, relative);
    rp_buffer_truncate(path, 0);
    rp_buffer_add(path, folder.path);
    bool found = rp_finder_follow(finder, path, way.data);
    rp_buffer_free(&way);
    return found;
}

static bool is_carried(const rp_reader *reader, const char *path) {
    return reader->carries != NULL && reader->carries(reader->context, path);
}

bool rp_find_in_revision(rp_finder *finder, rp_revision_folder folder, const char *relative,
                         rp_buffer *path) {
    bool may_carry = finder->reader->carries != NULL && folder.rules < folder.newest;
    for (rp_revision_folder layer = folder; may_carry && layer.rules <= layer.newest;
         layer.rules++) {
        if (rp_follow_layer(finder, layer, relative, path) &&
            is_carried(finder->reader, path->data)) {
            return true;
        }
    }
    for (; folder.rules <= folder.newest; folder.rules++) {
        if (rp_follow_layer(finder, folder, relative, path)) {
            return true;
        }
    }
    return false;
}

const char *rp_path_in_game(const char *folder, const char *file, int *rules) {
    size_t length = strlen(folder);
    *rules = 0;
    if (strncmp(file, folder, length) != 0 || file[length] != '/') {
        return NULL;
    }
    file += length + 1;
    char *end = NULL;
    long number = rp_starts_with(file, "rules/") ? strtol(file + strlen("rules/"), &end, 10) : 0;
    if (number < 1 || number > INT32_MAX || *end != '/') {
        return file;
    }
    *rules = (int)number;
    return end + 1;
}

static int compare_paths(const void *a, const void *b) {
    return rp_compare_words(*(const char *const *)a, *(const char *const *)b);
}

bool rp_read_file_list(rp_loader *loader) {
    const rp_game_info *info = &loader->content->info;
    rp_buffer path = {0};
    rp_json root = {0};
    loader->frozen = info->rules < info->game->rules &&
                     rp_find_revision_file(&loader->finder, info->folder, info->rules, &path);
    bool ok =
        !loader->frozen || rp_open_revision_file(&root, loader->reader, path.data, loader->error);
    if (ok && loader->frozen) {
        rp_json files = rp_json_member(&root, "files");
        for (rp_json file = {0}; rp_json_next(&files, &file);) {
            rp_strings_add(&loader->listed, file.key);
        }
    }
    if (loader->listed.count > 0) {
        qsort(loader->listed.items, loader->listed.count, sizeof(char *), compare_paths);
    }
    rp_json_close(&root);
    rp_buffer_free(&path);
    return ok;
}

bool rp_is_in_revision(const rp_loader *loader, const char *file) {
    const char *path = rp_path_in_game(loader->content->info.folder, file, &(int){0});
    return !loader->frozen || is_carried(loader->reader, file) ||
           (path != NULL && loader->listed.count > 0 &&
            bsearch(&path, loader->listed.items, loader->listed.count, sizeof path,
                    compare_paths) != NULL);
}

const rp_unlisted *rp_find_unlisted(const rp_loader *loader, rp_asset kind, const char *word) {
    for (size_t i = 0; i < loader->unlisted_count; i++) {
        if (loader->unlisted[i].kind == kind && rp_same_word(loader->unlisted[i].name, word)) {
            return &loader->unlisted[i];
        }
    }
    return NULL;
}

bool rp_admit(rp_loader *loader, rp_asset kind, const char *word) {
    const rp_unlisted *asset = rp_find_unlisted(loader, kind, word);
    if (asset == NULL || rp_content_find_word(loader->content, kind, word) >= 0) {
        return true;
    }
    if (!rp_declare_file(loader, kind, asset->name, asset->file)) {
        return false;
    }
    if (kind == RP_ASSET_SPRITE) {
        return rp_read_plain_sprites(loader, rp_content_count(loader->content, kind) - 1);
    }
    // What is declared before its kind is read, or while prefabs are, is read with the others.
    if (kind == RP_ASSET_PREFAB) {
        return loader->phase < RP_AFTER_PREFABS || loader->reading_count > 0 ||
               rp_read_prefabs(loader);
    }
    const rp_asset_format *format = rp_format_of(kind);
    return format == NULL || loader->phase < RP_AFTER_TILES ||
           rp_read_asset(loader, format, rp_content_count(loader->content, kind) - 1);
}

// The newest descriptor names the values that the game comes with, so the rest are the user's.
static bool is_users_choice(const rp_loader *loader, const rp_unlisted *asset) {
    const rp_option *options = loader->content->info.game->options;
    bool taken = false;
    for (; options != NULL && options->name != NULL; options++) {
        taken = taken || options->asset == asset->kind;
    }
    for (options = loader->newest->options; taken && options != NULL && options->name != NULL;
         options++) {
        taken = options->asset != asset->kind || rp_find_word(options->values, asset->name) < 0;
    }
    return taken;
}

static bool has_text(const rp_strings *list, const char *text) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0) {
            return true;
        }
    }
    return false;
}

bool rp_admit_choices(rp_loader *loader, const rp_strings *only, rp_strings *admitted) {
    bool ok = true;
    for (size_t i = 0; ok && i < loader->unlisted_count; i++) {
        const rp_unlisted *asset = &loader->unlisted[i];
        if (is_users_choice(loader, asset) && (only == NULL || has_text(only, asset->file))) {
            rp_strings_add(admitted, asset->file);
            ok = rp_admit(loader, asset->kind, asset->name);
        }
    }
    return ok;
}
