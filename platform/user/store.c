#include "user/store.h"

#include <stdio.h>

bool rp_store_load(const char *folder, const char *name, rp_store_reader *read, void *object,
                   rp_error *error) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s", folder, name);
    bool ok = !rp_path_exists(path.data) || read(object, path.data, error);
    rp_buffer_free(&path);
    return ok;
}

// If the folder cannot be made, the save will say so.
rp_lock *rp_store_lock(const char *folder) {
    rp_buffer path = {0};
    rp_error unused;
    rp_buffer_printf(&path, "%s/", folder);
    rp_lock *lock = rp_make_folders_for(path.data, &unused) ? rp_lock_folder(folder) : NULL;
    rp_buffer_free(&path);
    return lock;
}

static bool set_aside(const char *path, rp_error *error) {
    rp_buffer aside = {0};
    rp_buffer_printf(&aside, "%s.unreadable", path);
    size_t length = aside.size;
    for (int number = 2; rp_path_exists(aside.data); number++) {
        rp_buffer_truncate(&aside, length);
        rp_buffer_printf(&aside, "-%d", number);
    }
    bool ok = rename(path, aside.data) == 0 ||
              rp_fail(error, (rp_place){path, 0}, "cannot set this unreadable file aside");
    rp_buffer_free(&aside);
    return ok;
}

bool rp_store_save(const char *folder, const char *name, const rp_buffer *text,
                   rp_store_reader *read, void *scratch, rp_error *error) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s", folder, name);
    bool ok = rp_make_folders_for(path.data, error) &&
              (rp_store_load(folder, name, read, scratch, error) || set_aside(path.data, error)) &&
              rp_replace_file(path.data, text->data, text->size, error);
    rp_buffer_free(&path);
    return ok;
}
