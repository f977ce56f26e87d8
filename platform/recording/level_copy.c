#include "level_copy.h"

#include <reprise/host.h>
#include <reprise/recorder.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// How far above a level's folder the ways to its files lead.
static int height_of(const rp_strings *files) {
    int most = 0;
    for (size_t i = 0; i < files->count; i++) {
        int height = 0;
        for (const char *part = files->items[i]; strchr(part, '/') != NULL;
             part = strchr(part, '/') + 1) {
            bool stays = *part == '/' || strncmp(part, "./", 2) == 0;
            height += strncmp(part, "../", 3) == 0 ? 1 : stays - 1;
            most = rp_max(most, height);
        }
    }
    return most;
}

static bool copy_through(const rp_reader *reader, const char *from, const char *to,
                         rp_error *error) {
    rp_buffer bytes = {0};
    bool ok = reader->read(reader->context, from, &bytes, error) &&
              rp_make_folders_for(to, error) && rp_replace_file(to, bytes.data, bytes.size, error);
    rp_buffer_free(&bytes);
    return ok;
}

typedef struct trial {
    const char *folder;
    const rp_strings *copies;
    const rp_reader *reader;
    bool removed;
} trial;

static bool read_unless_stray(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    trial *self = context;
    char *real = rp_real_path(path);
    bool stray = strncmp(real, self->folder, strlen(self->folder)) == 0;
    for (size_t i = 0; i < self->copies->count; i++) {
        stray = stray && !rp_is_same_file(self->copies->items[i], path);
    }
    free(real);
    self->removed = stray && remove(path) == 0;
    return !stray && self->reader->read(self->reader->context, path, bytes, error);
}

static void list_for_trial(void *context, const char *folder, rp_strings *names) {
    const rp_reader *reader = ((const trial *)context)->reader;
    reader->list(reader->context, folder, names);
}

// A table that is left from an earlier recording would be read in place of the game's own. So the
// copy is loaded, and whatever else it reads in its folder goes.
static void remove_strays(const char *folder, const rp_strings *copies, const rp_content *content) {
    const rp_game_info *info = rp_content_game(content);
    char *real = rp_real_path(folder);
    char *assets = rp_duplicate(info->folder);
    rp_buffer inside = {0};
    rp_buffer_printf(&inside, "%s/", real);
    assets[rp_base_name(assets) - assets - 1] = '\0';
    trial self = {inside.data, copies, &info->reader, true};
    rp_library library = {NULL, assets, {&self, read_unless_stray, list_for_trial}};
    while (self.removed) {
        self.removed = false;
        rp_content_free(
            rp_content_load(&library, info->game, info->rules, copies->items[0], &(rp_error){""}));
    }
    rp_buffer_free(&inside);
    free(assets);
    free(real);
}

// The copy is as deep in its folder as the level's paths go up.
bool rp_copy_level(const char *replay_path, const rp_content *content, rp_setup *setup,
                   rp_error *error) {
    char *folder = rp_with_ending(replay_path, RP_LEVEL_COPY_ENDING);
    bool reused = rp_path_exists(folder);
    const char *level = rp_content_level_path(content);
    rp_strings files = {0};
    rp_strings copies = {0};
    rp_buffer from = {0};
    rp_buffer to = {0};
    rp_content_level_files(content, &files);
    rp_buffer_append(&from, level, (size_t)(rp_base_name(level) - level));
    rp_buffer_printf(&to, "%s/", folder);
    for (int height = height_of(&files); height > 0; height--) {
        rp_buffer_add(&to, "level/");
    }
    bool ok = true;
    for (size_t i = 0, from_size = from.size, to_size = to.size; ok && i < files.count; i++) {
        rp_buffer_add(&from, files.items[i]);
        rp_buffer_add(&to, files.items[i]);
        ok = copy_through(&rp_content_game(content)->reader, from.data, to.data, error);
        rp_strings_add(&copies, to.data);
        rp_buffer_truncate(&from, from_size);
        rp_buffer_truncate(&to, to_size);
    }
    if (ok && copies.count > 0) {
        if (reused) {
            remove_strays(folder, &copies, content);
        }
        rp_buffer_truncate(&to, 0);
        rp_buffer_printf(&to, "./%s", copies.items[0] + (rp_base_name(folder) - folder));
        ok = rp_setup_set(setup, "level", to.data, (rp_place){replay_path}, error);
    }
    rp_buffer_free(&from);
    rp_buffer_free(&to);
    rp_strings_free(&copies);
    rp_strings_free(&files);
    free(folder);
    return ok;
}
