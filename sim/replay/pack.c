#include <reprise/lines.h>
#include <reprise/pack.h>
#include <stdlib.h>
#include <string.h>

#include "content/loader.h"
#include "text/base64.h"

static const char digits[] = RP_BASE64_DIGITS;

enum { MOST_FILES = 4096 };

typedef struct packed_file {
    char *path;        // where it seems to be
    const char *asset; // the end of that, from the assets folder; or NULL
    rp_buffer bytes;
    rp_name key; // of the path in lower case
    bool set_aside;
} packed_file;

struct rp_pack {
    rp_reader outer;
    char *assets, *folder; // each with its last slash
    packed_file *files;
    size_t count;
};

rp_pack *rp_pack_create(const rp_library *library, const char *replay_path) {
    rp_pack *pack = rp_allocate(1, sizeof *pack);
    rp_buffer assets = {0};
    rp_buffer folder = {0};
    rp_buffer_printf(&assets, "%s/", library->assets);
    rp_buffer_printf(&folder, "%s/", replay_path);
    *pack = (rp_pack){library->reader, assets.data, folder.data};
    return pack;
}

void rp_pack_free(rp_pack *pack) {
    if (pack == NULL) {
        return;
    }
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->files[i].path);
        rp_buffer_free(&pack->files[i].bytes);
    }
    free(pack->files);
    free(pack->assets);
    free(pack->folder);
    free(pack);
}

static rp_name key_of(const char *path) {
    char *lower = rp_duplicate(path);
    rp_make_lower(lower);
    rp_name key = rp_name_of(lower);
    free(lower);
    return key;
}

static const packed_file *find_file(const rp_pack *pack, const char *path) {
    rp_name key = key_of(path);
    for (size_t i = 0; i < pack->count; i++) {
        if (pack->files[i].key == key && !pack->files[i].set_aside &&
            rp_same_word(pack->files[i].path, path)) {
            return &pack->files[i];
        }
    }
    return NULL;
}

bool rp_pack_add(rp_pack *pack, const char *name, const char *base64, rp_place place,
                 rp_error *error) {
    char *turned = rp_duplicate(name);
    rp_turn_backslashes(turned);
    bool asset = rp_starts_with(turned, RP_PACKED_ASSETS);
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s%s", asset ? pack->assets : pack->folder,
                     turned + (asset ? strlen(RP_PACKED_ASSETS) : 0));
    free(turned);
    bool repeated = find_file(pack, path.data) != NULL;
    packed_file *file = RP_APPEND(pack->files, pack->count);
    *file = (packed_file){path.data, asset ? path.data + strlen(pack->assets) : NULL,
                          .key = key_of(path.data)};
    if (repeated || pack->count > MOST_FILES) {
        return repeated ? rp_fail(error, place, "an earlier line has the file \"%.200s\" too", name)
                        : rp_fail(error, place, "a replay may carry %d files at most", MOST_FILES);
    }
    return rp_decode_base64(base64, &file->bytes) ||
           rp_fail(error, place, "the file \"%.200s\" is damaged or cut off: it is not Base64",
                   name);
}

static bool is_in_level_folder(const rp_pack *pack, const char *path) {
    size_t length = strlen(pack->folder) - 1;
    return strncmp(path, pack->folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0');
}

static bool read_packed(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    const rp_pack *pack = context;
    const packed_file *file = find_file(pack, path);
    if (file == NULL) {
        return is_in_level_folder(pack, path)
                   ? rp_fail(error, (rp_place){path}, "the replay does not carry this file")
                   : pack->outer.read(pack->outer.context, path, bytes, error);
    }
    rp_buffer_append(bytes, rp_buffer_text(&file->bytes), file->bytes.size);
    return true;
}

static int compare_names(const void *a, const void *b) {
    return rp_compare_words(*(const char *const *)a, *(const char *const *)b);
}

// What follows `folder` and a slash at the start of a path, in any letter case; or NULL.
static const char *path_below(const char *path, const char *folder) {
    size_t length = strlen(folder) - rp_ends_with(folder, "/");
    return rp_starts_with(path, folder) && path[length] == '/' ? path + length + 1 : NULL;
}

// A name that is on the disk too keeps that spelling, so it is listed once, and reads as carried.
static void list_packed(void *context, const char *folder, rp_strings *names) {
    const rp_pack *pack = context;
    if (!is_in_level_folder(pack, folder)) {
        pack->outer.list(pack->outer.context, folder, names);
    }
    size_t on_disk = names->count;
    if (on_disk > 0) {
        qsort(names->items, on_disk, sizeof *names->items, compare_names);
    }
    for (size_t i = 0; i < pack->count; i++) {
        const char *below = path_below(pack->files[i].path, folder);
        char *name = rp_duplicate(below != NULL && !pack->files[i].set_aside ? below : "");
        name[strcspn(name, "/")] = '\0';
        if (*name != '\0' && (on_disk == 0 || bsearch(&name, names->items, on_disk, sizeof name,
                                                      compare_names) == NULL)) {
            rp_strings_add(names, name);
        }
        free(name);
    }
    rp_strings_sort(names);
}

// Whether a path from the assets folder stays in the folder of the game that it starts with.
static bool stays_in_game(const char *path) {
    int depth = 0;
    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(path, '/')) {
        size_t length = (size_t)(slash - path);
        // Windows ignores the dots and spaces that a name ends with.
        bool only_dots = strspn(path, ". ") >= length;
        depth += only_dots ? -(length > 1) : 1;
        if (depth < 1) {
            return false;
        }
        path = slash + 1;
    }
    return true;
}

// A stranger wrote what is carried, so it must not lead to the user's own files.
static bool may_name(void *context, const char *from, const char *path) {
    const rp_pack *pack = context;
    size_t root = strlen(pack->assets);
    return find_file(pack, from) == NULL || find_file(pack, path) != NULL ||
           (strncmp(path, pack->assets, root) == 0 && stays_in_game(path + root));
}

static bool carries(void *context, const char *path) {
    return find_file(context, path) != NULL;
}

rp_reader rp_pack_reader(rp_pack *pack) {
    return (rp_reader){pack, read_packed, list_packed, .may_name = may_name, .carries = carries};
}

const char *rp_pack_level_folder(const rp_pack *pack) {
    for (size_t i = 0; pack != NULL && i < pack->count; i++) {
        if (pack->files[i].asset == NULL) {
            return pack->folder;
        }
    }
    return NULL;
}

static bool is_chosen_and_absent(const rp_pack *pack, const char *path, const rp_setup *setup) {
    const rp_option *options = setup->game->options;
    char *folder = rp_duplicate(path);
    folder[rp_folder_length(path) - 1] = '\0';
    bool chosen = false;
    for (int i = 0; options != NULL && options[i].name != NULL; i++) {
        chosen =
            chosen || (options[i].asset != RP_ASSET_NONE && !rp_option_is_default(setup, i) &&
                       rp_same_word(folder + rp_folder_length(folder), rp_option_text(setup, i)));
    }
    rp_strings there = {0};
    if (chosen) {
        pack->outer.list(pack->outer.context, folder, &there);
    }
    bool absent = there.count == 0;
    rp_strings_free(&there);
    free(folder);
    return chosen && absent;
}

void rp_pack_set_assets_aside(rp_pack *pack, const rp_setup *setup) {
    for (size_t i = 0; i < pack->count; i++) {
        packed_file *file = &pack->files[i];
        file->set_aside = file->asset != NULL && !is_chosen_and_absent(pack, file->path, setup);
    }
}

void rp_pack_assets(const rp_pack *pack, bool set_aside, rp_strings *names) {
    for (size_t i = 0; pack != NULL && i < pack->count; i++) {
        if (pack->files[i].asset != NULL && pack->files[i].set_aside == set_aside) {
            rp_strings_add(names, pack->files[i].asset);
        }
    }
}

void rp_write_file_line(rp_buffer *out, const char *name, const rp_buffer *bytes) {
    const unsigned char *data = (const unsigned char *)rp_buffer_text(bytes);
    rp_buffer_add(out, "file ");
    rp_add_word(out, name);
    rp_buffer_add(out, bytes->size > 0 ? " " : " \"\"");
    for (size_t at = 0; at < bytes->size; at += 3) {
        size_t count = bytes->size - at < 3 ? bytes->size - at : 3;
        uint32_t bits = 0;
        char group[] = "====";
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)data[at + i] << (16 - 8 * i);
        }
        for (size_t i = 0; i <= count; i++) {
            group[i] = digits[bits >> (18 - 6 * i) & 63U];
        }
        rp_buffer_add(out, group);
    }
    rp_buffer_add(out, "\n");
}
