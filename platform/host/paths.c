// Where things are.
#include <reprise/host.h>
#include <reprise/product.h>
#include <stdlib.h>
#include <string.h>

#include "system.h"

const char *rp_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

char *rp_real_path(const char *path) {
    char *real = rp_system_real_path(*path != '\0' ? path : ".");
    if (real != NULL || *path == '\0') {
        return real != NULL ? real : rp_duplicate(".");
    }
    const char *name = rp_base_name(path);
    char *folder = rp_duplicate(path);
    folder[name - path > 1 ? name - path - 1 : name - path] = '\0';
    char *real_folder = rp_real_path(folder);
    rp_buffer joined = {0};
    rp_buffer_printf(&joined, "%s%s%s", real_folder, rp_ends_with(real_folder, "/") ? "" : "/",
                     name);
    free(real_folder);
    free(folder);
    return joined.data;
}

char *rp_with_ending(const char *path, const char *ending) {
    const char *dot = strrchr(rp_base_name(path), '.');
    rp_buffer changed = {0};
    rp_buffer_append(&changed, path, dot != NULL ? (size_t)(dot - path) : strlen(path));
    rp_buffer_add(&changed, ending);
    return changed.data;
}

char *rp_find_assets(const char *given, rp_error *error) {
    char *folder = NULL;
    if (given != NULL) {
        folder = rp_duplicate(given);
        for (size_t length = strlen(folder); length > 1 && folder[length - 1] == '/'; length--) {
            folder[length - 1] = '\0';
        }
    } else {
        folder = rp_product_path("assets");
    }
    if (!rp_is_folder(folder)) {
        rp_fail(error, (rp_place){folder, 0}, "there is no assets folder here%s",
                given != NULL ? "" : "; name one with --assets DIR");
        free(folder);
        return NULL;
    }
    return folder;
}
