#include "support/files.h"

#include <reprise/host.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

// Later entries hide earlier ones.
static rp_strings paths;
static rp_buffer *contents;

void put_bytes(const char *path, const void *bytes, size_t size) {
    contents = rp_grow(contents, paths.count, sizeof *contents);
    rp_buffer_append(&contents[paths.count], bytes, size);
    rp_strings_add(&paths, path);
}

void put_file(const char *path, const char *text) {
    put_bytes(path, text, strlen(text));
}

void put_json(const char *path, const char *format, ...) {
    char text[16384];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ASSERT(length >= 0 && length < COUNT(text), "%s is too long", path);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    put_file(path, text);
}

static rp_buffer on_disk(const char *path) {
    rp_buffer full = {0};
    rp_buffer_printf(&full, "%s/%s", REPRISE_SOURCE_DIR, path);
    return full;
}

static bool read_file(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    (void)context;
    for (size_t i = paths.count; i-- > 0;) {
        if (strcmp(paths.items[i], path) == 0) {
            rp_buffer_append(bytes, rp_buffer_text(&contents[i]), contents[i].size);
            return true;
        }
    }
    rp_buffer full = on_disk(path);
    bool found = rp_read_file(full.data, bytes, error);
    rp_buffer_free(&full);
    return found || rp_fail(error, (rp_place){path, 0}, "no such file");
}

static void list_folder(void *context, const char *folder, rp_strings *names) {
    (void)context;
    size_t length = strlen(folder);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (strncmp(path, folder, length) == 0 && path[length] == '/') {
            rp_strings_add(names, path + length + 1);
            char *name = names->items[names->count - 1];
            name[strcspn(name, "/")] = '\0';
        }
    }
    rp_buffer full = on_disk(folder);
    rp_reader disk = rp_disk_reader();
    disk.list(disk.context, full.data, names);
    rp_buffer_free(&full);
}

void patch_number(const char *path, const char *key, double value) {
    rp_buffer old = {0};
    rp_buffer patched = {0};
    rp_error error;
    ASSERT(read_file(NULL, path, &old, &error), "%s", error.text);
    rp_buffer_printf(&patched, "\"%s\": ", key);
    const char *at = strstr(rp_buffer_text(&old), patched.data);
    ASSERT(at != NULL, "%s has no key %s", path, key);
    at += patched.size;
    rp_buffer_truncate(&patched, 0);
    rp_buffer_append(&patched, old.data, (size_t)(at - old.data));
    rp_buffer_printf(&patched, "%g%s", value, at + strspn(at, "-.0123456789"));
    put_file(path, patched.data);
    rp_buffer_free(&old);
    rp_buffer_free(&patched);
}

const rp_library *test_library(void) {
    static const rp_game *const no_games[] = {NULL};
    static const rp_library library = {no_games, "assets", {NULL, read_file, list_folder}};
    return &library;
}

void free_files(void) {
    for (size_t i = 0; i < paths.count; i++) {
        rp_buffer_free(&contents[i]);
    }
    free(contents);
    contents = NULL;
    rp_strings_free(&paths);
}
