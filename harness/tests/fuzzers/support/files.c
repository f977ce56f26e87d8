#include <jansson.h>
#include <reprise/host.h>
#include <stdlib.h>
#include <string.h>

#include "fuzzing.h"

#define MARK "\n=== "

// Later entries hide earlier ones.
static rp_strings paths;
static rp_buffer *contents;

void put_bytes(const char *path, const void *bytes, size_t size) {
    contents = rp_grow(contents, paths.count, sizeof *contents);
    rp_buffer_append(&contents[paths.count], bytes, size);
    rp_strings_add(&paths, path);
}

void forget_files(void) {
    for (size_t i = 0; i < paths.count; i++) {
        rp_buffer_free(&contents[i]);
    }
    free(contents);
    contents = NULL;
    rp_strings_free(&paths);
}

static size_t find(const uint8_t *data, size_t at, size_t size, const char *text) {
    size_t length = strlen(text);
    while (at + length <= size &&
           (data[at] != (uint8_t)*text || memcmp(data + at, text, length) != 0)) {
        at++;
    }
    return at + length <= size ? at : size;
}

void put_files(const char *first, const uint8_t *data, size_t size) {
    size_t end = find(data, 0, size, MARK);
    put_bytes(first, data, end);
    while (end < size) {
        size_t name = end + strlen(MARK);
        size_t start = find(data, name, size, "\n");
        rp_buffer path = {0};
        rp_buffer_append(&path, data + name, start - name);
        start += start < size;
        end = find(data, start, size, MARK);
        put_bytes(path.data, data + start, end - start);
        rp_buffer_free(&path);
    }
}

// Empty for a path that is not among the bundled assets.
static rp_buffer on_disk(const char *path) {
    rp_buffer full = {0};
    if (strncmp(path, "assets/", strlen("assets/")) == 0 && strstr(path, "..") == NULL) {
        rp_buffer_printf(&full, "%s/%s", REPRISE_SOURCE_DIR, path);
    }
    return full;
}

static void keep_first_level(rp_buffer *text) {
    json_t *game = json_loads(text->data, 0, NULL);
    const char *key = json_object_get(game, "levels") != NULL ? "levels" : "modes";
    json_t *first = json_pack("[O]", json_array_get(json_object_get(game, key), 0));
    json_object_del(game, "modes");
    if (json_is_array(json_object_get(game, "cooperative"))) {
        json_object_del(game, "cooperative");
    }
    json_object_set_new(game, key, first);
    char *dumped = json_dumps(game, 0);
    rp_buffer_truncate(text, 0);
    rp_buffer_add(text, dumped);
    free(dumped);
    json_decref(game);
}

static bool read_file(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    (void)context;
    for (size_t i = paths.count; i-- > 0;) {
        if (strcmp(paths.items[i], path) == 0) {
            rp_buffer_append(bytes, contents[i].data, contents[i].size);
            return true;
        }
    }
    rp_buffer full = on_disk(path);
    bool found = full.size > 0 && rp_read_file(full.data, bytes, error);
    rp_buffer_free(&full);
    if (found && rp_ends_with(path, "/game.json")) {
        keep_first_level(bytes);
    }
    return found || rp_fail(error, (rp_place){path}, "no such file");
}

static bool read_part(void *context, const char *path, size_t offset, size_t most, rp_buffer *bytes,
                      rp_error *error) {
    rp_buffer whole = {0};
    bool ok = read_file(context, path, &whole, error);
    if (offset < whole.size) {
        rp_buffer_append(bytes, whole.data + offset,
                         most < whole.size - offset ? most : whole.size - offset);
    }
    rp_buffer_free(&whole);
    return ok;
}

static void list_folder(void *context, const char *folder, rp_strings *names) {
    (void)context;
    size_t length = strcmp(folder, ".") != 0 ? strlen(folder) : 0;
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (length == 0 || (strncmp(path, folder, length) == 0 && path[length] == '/')) {
            rp_strings_add(names, path + length + (length > 0));
            char *name = names->items[names->count - 1];
            name[strcspn(name, "/")] = '\0';
        }
    }
    rp_buffer full = on_disk(folder);
    if (full.size > 0) {
        rp_disk_reader().list(NULL, full.data, names);
    }
    rp_buffer_free(&full);
}

const rp_library *fuzz_library(void) {
    static const rp_library library = {
        all_games, "assets", {NULL, read_file, list_folder, read_part}};
    return &library;
}
