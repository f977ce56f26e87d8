#include <reprise/host.h>
#include <reprise/own_assets.h>
#include <stdlib.h>
#include <string.h>

typedef struct search {
    const rp_content *content;
    size_t root;      // the length of the assets folder's path, with its slash
    rp_strings paths; // from that folder
} search;

static bool is_audio(const char *path) {
    return rp_ends_with(path, ".ogg") || rp_ends_with(path, ".wav");
}

static bool differs(const char *path, const char *original) {
    rp_buffer own = {0};
    rp_buffer other = {0};
    rp_error unused;
    bool same =
        rp_path_exists(original) &&
        (is_audio(path) || (rp_read_file(path, &own, &unused) &&
                            rp_read_file(original, &other, &unused) && own.size == other.size &&
                            memcmp(rp_buffer_text(&own), rp_buffer_text(&other), own.size) == 0));
    rp_buffer_free(&own);
    rp_buffer_free(&other);
    return !same;
}

// Adds the files below a folder that differ from those of `bundled`, or all if that is NULL.
static bool add_folder(search *self, const char *folder, const char *bundled, rp_error *error) {
    rp_strings found = {0};
    rp_buffer original = {0};
    bool ok =
        !rp_is_folder(folder) || rp_find_files(folder,
                                               RP_LIST(".json", ".txt", ".csv", ".png", ".tga",
                                                       ".obj", ".mtl", ".ogg", ".wav"),
                                               &found, error);
    for (size_t i = 0; ok && i < found.count; i++) {
        const char *path = found.items[i] + self->root;
        rp_buffer_truncate(&original, 0);
        rp_buffer_printf(&original, "%s/%s", bundled != NULL ? bundled : "", path);
        if (bundled == NULL || differs(found.items[i], original.data)) {
            rp_strings_add(&self->paths, path);
        }
    }
    rp_buffer_free(&original);
    rp_strings_free(&found);
    return ok;
}

static bool comes_with_game(const rp_game *game, const char *value) {
    bool found = false;
    for (const rp_option *option = game->options; option->name != NULL; option++) {
        found = found || rp_find_word(option->values, value) >= 0;
    }
    return found;
}

static bool add_options(search *self, const rp_setup *setup, rp_error *error) {
    const rp_option *options = setup->game->options;
    bool ok = true;
    for (int i = 0; ok && options != NULL && options[i].name != NULL; i++) {
        const char *value = rp_option_text(setup, i);
        if (!comes_with_game(setup->game, value)) {
            int index = rp_content_find(self->content, options[i].asset, rp_name_of(value));
            char *folder = rp_duplicate(rp_content_file(self->content, options[i].asset, index));
            *strrchr(folder, '/') = '\0';
            ok = add_folder(self, folder, NULL, error);
            free(folder);
        }
    }
    return ok;
}

bool rp_write_own_assets(rp_buffer *out, const rp_setup *setup, const rp_content *content,
                         const rp_pack *pack, rp_error *error) {
    const rp_game_info *info = rp_content_game(content);
    search self = {content, strlen(info->folder) - strlen(setup->game->id)};
    char *bundled = rp_find_assets(NULL, error);
    rp_buffer path = {0};
    rp_buffer bytes = {0};
    rp_buffer_printf(&path, "%s/%s", bundled != NULL ? bundled : "", setup->game->id);
    // With no bundled game to go by, whoever plays it has the folder from elsewhere.
    bool edited =
        bundled != NULL && rp_is_folder(path.data) && !rp_is_same_file(path.data, info->folder);
    bool ok = add_options(&self, setup, error) &&
              (!edited || add_folder(&self, info->folder, bundled, error));
    rp_pack_assets(pack, &self.paths);
    rp_strings_sort(&self.paths);
    for (size_t i = 0; ok && i < self.paths.count; i++) {
        rp_buffer_truncate(&path, 0);
        rp_buffer_truncate(&bytes, 0);
        rp_buffer_printf(&path, "%.*s%s", (int)self.root, info->folder, self.paths.items[i]);
        ok = info->reader.read(info->reader.context, path.data, &bytes, error);
        rp_buffer_truncate(&path, 0);
        rp_buffer_printf(&path, RP_PACKED_ASSETS "%s", self.paths.items[i]);
        rp_write_file_line(out, path.data, &bytes);
    }
    rp_buffer_free(&path);
    rp_buffer_free(&bytes);
    rp_strings_free(&self.paths);
    free(bundled);
    return ok;
}
