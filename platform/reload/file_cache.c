#include "reload/file_cache.h"

#include <reprise/host.h>
#include <reprise/name.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry {
    char *path;
    bool is_folder, failed;
    uint64_t stamp; // at the last look
    rp_buffer bytes;
    rp_strings names;
} entry;

typedef struct file_load {
    entry *entries;
    size_t count;
} file_load;

struct rp_file_cache {
    file_load accepted, tried;
    bool open, changed;
};

static void forget(file_load *files) {
    for (size_t i = 0; i < files->count; i++) {
        free(files->entries[i].path);
        rp_buffer_free(&files->entries[i].bytes);
        rp_strings_free(&files->entries[i].names);
    }
    free(files->entries);
    *files = (file_load){0};
}

static const entry *find(const file_load *files, const char *path, bool is_folder) {
    for (size_t i = 0; i < files->count; i++) {
        const entry *each = &files->entries[i];
        if (each->is_folder == is_folder && strcmp(each->path, path) == 0) {
            return each;
        }
    }
    return NULL;
}

static const entry *find_kept(const rp_file_cache *cache, const char *path, bool is_folder) {
    return find(cache->open ? &cache->tried : &cache->accepted, path, is_folder);
}

// A folder's own time would move with every editor's hidden file.
static uint64_t stamp_of_names(const rp_strings *names) {
    uint64_t sum = 0;
    for (size_t i = 0; i < names->count; i++) {
        sum += rp_name_of(names->items[i]);
    }
    return sum;
}

static const entry *keep_file(rp_file_cache *cache, const char *path) {
    entry *added = RP_APPEND(cache->tried.entries, cache->tried.count);
    // The stamp comes first, so that a write during the reading counts as a change.
    *added = (entry){rp_duplicate(path), .stamp = rp_file_stamp(path)};
    added->failed = !rp_read_file(path, &added->bytes, &(rp_error){""});
    return added;
}

static bool read_part(void *context, const char *path, size_t offset, size_t most, rp_buffer *bytes,
                      rp_error *error) {
    rp_file_cache *cache = context;
    const entry *file = find_kept(cache, path, false);
    file =
        file == NULL && cache->open && *rp_base_name(path) != '.' ? keep_file(cache, path) : file;
    if (file == NULL || file->failed) {
        return rp_disk_reader().read_part(NULL, path, offset, most, bytes, error);
    }
    size_t start = offset < file->bytes.size ? offset : file->bytes.size;
    size_t left = file->bytes.size - start;
    rp_buffer_append(bytes, rp_buffer_text(&file->bytes) + start, left < most ? left : most);
    return true;
}

static bool read_whole(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    return read_part(context, path, 0, SIZE_MAX, bytes, error);
}

static const entry *keep_folder(rp_file_cache *cache, const char *path) {
    entry *added = RP_APPEND(cache->tried.entries, cache->tried.count);
    *added = (entry){rp_duplicate(path), .is_folder = true};
    rp_disk_reader().list(NULL, path, &added->names);
    added->stamp = stamp_of_names(&added->names);
    return added;
}

static void list(void *context, const char *path, rp_strings *names) {
    rp_file_cache *cache = context;
    const entry *folder = find_kept(cache, path, true);
    folder = folder == NULL && cache->open ? keep_folder(cache, path) : folder;
    if (folder == NULL) {
        rp_disk_reader().list(NULL, path, names);
    }
    for (size_t i = 0; folder != NULL && i < folder->names.count; i++) {
        rp_strings_add(names, folder->names.items[i]);
    }
}

rp_file_cache *rp_file_cache_create(void) {
    rp_file_cache *cache = rp_allocate(1, sizeof *cache);
    cache->open = true;
    return cache;
}

void rp_file_cache_free(rp_file_cache *cache) {
    forget(&cache->accepted);
    forget(&cache->tried);
    free(cache);
}

rp_reader rp_file_cache_reader(rp_file_cache *cache) {
    return (rp_reader){cache, read_whole, list, read_part};
}

void rp_file_cache_open(rp_file_cache *cache) {
    forget(&cache->tried);
    cache->open = true;
}

void rp_file_cache_close(rp_file_cache *cache, bool accepted) {
    cache->open = false;
    if (accepted) {
        forget(&cache->accepted);
        cache->accepted = cache->tried;
        cache->tried = (file_load){0};
    }
}

static bool is_same(const entry *a, const entry *b) {
    return b != NULL && a->failed == b->failed && a->bytes.size == b->bytes.size &&
           memcmp(rp_buffer_text(&a->bytes), rp_buffer_text(&b->bytes), a->bytes.size) == 0;
}

void rp_file_cache_compare(const rp_file_cache *cache, rp_strings *paths) {
    for (size_t i = 0; i < cache->tried.count; i++) {
        const entry *now = &cache->tried.entries[i];
        if (!now->is_folder && !is_same(now, find(&cache->accepted, now->path, false))) {
            rp_strings_add(paths, now->path);
        }
    }
    for (size_t i = 0; i < cache->accepted.count; i++) {
        const entry *old = &cache->accepted.entries[i];
        if (!old->is_folder && !old->failed && !rp_path_exists(old->path)) {
            rp_strings_add(paths, old->path);
        }
    }
}

static uint64_t present_stamp(const entry *watched) {
    if (!watched->is_folder) {
        return rp_file_stamp(watched->path);
    }
    rp_strings names = {0};
    rp_disk_reader().list(NULL, watched->path, &names);
    uint64_t stamp = stamp_of_names(&names);
    rp_strings_free(&names);
    return stamp;
}

// Returns whether a file is still being written. A busy folder must not hold a reload back.
static bool look_at(rp_file_cache *cache, file_load *files) {
    bool busy = false;
    for (size_t i = 0; i < files->count; i++) {
        entry *watched = &files->entries[i];
        uint64_t stamp = present_stamp(watched);
        cache->changed = cache->changed || stamp != watched->stamp;
        busy = busy || (stamp != watched->stamp && !watched->is_folder);
        watched->stamp = stamp;
    }
    return busy;
}

bool rp_file_cache_poll(rp_file_cache *cache) {
    bool noticed = cache->changed;
    bool busy = look_at(cache, &cache->accepted);
    busy = look_at(cache, &cache->tried) || busy;
    bool due = noticed && !busy;
    cache->changed = cache->changed && !due;
    return due;
}
