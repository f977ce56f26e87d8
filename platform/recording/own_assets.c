// Telling the user's own assets from those that the game comes with.
#include <reprise/host.h>
#include <reprise/media.h>
#include <reprise/needs.h>
#include <reprise/own_assets.h>
#include <reprise/revisions.h>
#include <stdlib.h>
#include <string.h>

typedef struct comparison {
    const rp_game_info *info;
    char *usual;
    rp_finder finder;
    rp_strings chosen; // the folders of options' values that the game does not come with
} comparison;

// The length of the assets folder's path, with its slash.
static size_t root_length(const rp_game_info *info) {
    return strlen(info->folder) - strlen(info->game->id);
}

char *rp_usual_assets(const rp_content *content) {
    const rp_game_info *info = rp_content_game(content);
    rp_error unused;
    rp_reader disk = rp_disk_reader();
    char *own = rp_find_assets(NULL, &unused);
    rp_buffer path = {0};
    bool has_game = false;
    if (own != NULL) {
        rp_buffer_add(&path, own);
        rp_follow_path(&disk, &path, info->game->id, &has_game, NULL, &unused);
    }
    rp_buffer_truncate(&path, 0);
    rp_buffer_append(&path, has_game ? own : info->folder,
                     has_game ? strlen(own) : root_length(info) - 1);
    free(own);
    return path.data;
}

static bool is_asset(const comparison *self, const char *path) {
    return strncmp(path, self->info->folder, strlen(self->info->folder)) == 0;
}

// Finds the file that another machine would read in its place, under the same rules.
static bool find_usual(comparison *self, const char *path, rp_buffer *usual) {
    const rp_game_info *info = self->info;
    int rules = 0;
    const char *relative = rp_path_in_game(info->folder, path, &rules);
    bool shipped = relative != NULL;
    for (size_t i = 0; i < self->chosen.count; i++) {
        shipped = shipped && !rp_starts_with(path, self->chosen.items[i]);
    }
    rules = rules > 0 ? rp_min(rules, info->rules) : info->rules;
    rp_buffer folder = {0};
    rp_buffer_add(&folder, self->usual);
    shipped = shipped && rp_finder_follow(&self->finder, &folder, info->game->id) &&
              rp_find_in_revision(&self->finder,
                                  (rp_revision_folder){folder.data, rules, info->game->rules},
                                  relative, usual);
    rp_buffer_free(&folder);
    return shipped;
}

// A sound is the same sound in any format.
static bool has_usual(void *context, const char *path) {
    rp_buffer usual = {0};
    bool has = find_usual(context, path, &usual);
    for (size_t i = 0; !has && rp_is_sound_file(path) && rp_sound_endings[i] != NULL; i++) {
        char *twin = rp_with_ending(path, rp_sound_endings[i]);
        has = find_usual(context, twin, &usual);
        free(twin);
    }
    rp_buffer_free(&usual);
    return has;
}

// Line ends and byte-order marks make no difference.
static bool read_to_compare(const rp_reader *reader, const char *path, rp_buffer *bytes) {
    rp_error unused;
    return rp_ends_with(path, ".png") || rp_ends_with(path, ".tga")
               ? reader->read(reader->context, path, bytes, &unused)
               : rp_read_text(reader, path, bytes, &unused);
}

static bool is_usual(comparison *self, const char *path) {
    if (rp_is_sound_file(path)) {
        return has_usual(self, path);
    }
    rp_buffer usual = {0};
    rp_buffer mine = {0};
    rp_buffer theirs = {0};
    bool same =
        find_usual(self, path, &usual) && read_to_compare(&self->info->reader, path, &mine) &&
        read_to_compare(self->finder.reader, usual.data, &theirs) && mine.size == theirs.size &&
        memcmp(rp_buffer_text(&mine), rp_buffer_text(&theirs), mine.size) == 0;
    rp_buffer_free(&usual);
    rp_buffer_free(&mine);
    rp_buffer_free(&theirs);
    return same;
}

static bool comes_with_game(const rp_game *game, const char *value) {
    bool found = false;
    for (const rp_option *option = game->options; option->name != NULL; option++) {
        found = found || rp_find_word(option->values, value) >= 0;
    }
    return found;
}

static void find_chosen(const rp_packing *play, rp_strings *folders) {
    const rp_option *options = rp_setup_revision(play->setup).options;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        const char *value = rp_option_text(play->setup, i);
        int index = rp_content_find(play->content, options[i].asset, rp_name_of(value));
        const char *file =
            index >= 0 ? rp_content_file(play->content, options[i].asset, index) : NULL;
        if (file != NULL && !comes_with_game(play->setup->game, value)) {
            rp_strings_add(folders, file);
            if (rp_asset_is_folder(options[i].asset)) {
                folders->items[folders->count - 1][rp_base_name(file) - file] = '\0';
            }
        }
    }
}

static bool is_the_usual_folder(const comparison *self) {
    char *root = rp_duplicate(self->info->folder);
    root[root_length(self->info)] = '\0';
    bool same = self->info->reader.may_name == NULL && rp_is_same_file(root, self->usual);
    free(root);
    return same;
}

// A picture or a mesh that is carried takes no notice of a JSON file that is not, so the one that
// describes it goes along even if it is as usual.
static bool describes_own_file(const comparison *self, const char *path, const rp_strings *own) {
    const char *json = rp_path_in_game(self->info->folder, path, &(int){0});
    bool found = false;
    if (json == NULL || !rp_ends_with(json, ".json") || rp_starts_with(json, "levels/")) {
        return false;
    }
    for (size_t i = 0; !found && i < own->count; i++) {
        const char *file = rp_path_in_game(self->info->folder, own->items[i], &(int){0});
        char *twin = rp_with_ending(file != NULL ? file : "", ".json");
        found = rp_is_media_file(own->items[i]) && rp_same_word(twin, json);
        free(twin);
    }
    return found;
}

bool rp_find_own_assets(const rp_packing *play, rp_strings *paths, rp_error *error) {
    rp_reader disk = rp_disk_reader();
    comparison self = {rp_content_game(play->content), rp_usual_assets(play->content), {&disk}};
    rp_strings needed = {0};
    find_chosen(play, &self.chosen);
    bool ok = (self.chosen.count == 0 && is_the_usual_folder(&self)) ||
              rp_find_needs(play->content, play->setup, play->played,
                            (rp_known_files){&self, has_usual}, &needed, error);
    for (size_t i = 0; ok && i < needed.count; i++) {
        if (is_asset(&self, needed.items[i]) && !is_usual(&self, needed.items[i])) {
            rp_strings_add(paths, needed.items[i]);
        }
    }
    for (size_t i = 0; ok && i < needed.count; i++) {
        if (describes_own_file(&self, needed.items[i], paths)) {
            rp_strings_add(paths, needed.items[i]);
        }
    }
    rp_strings_sort(paths);
    rp_finder_close(&self.finder, &(rp_error){""});
    rp_strings_free(&needed);
    rp_strings_free(&self.chosen);
    free(self.usual);
    return ok;
}
