#include <reprise/finder.h>
#include <reprise/host.h>
#include <reprise/product.h>
#include <stdlib.h>

#include "system.h"

static const char *product = "reprise";
static char *data_folder; // NULL in a program, where it follows from the program's own

void rp_set_product(const char *name) {
    product = name;
}

const char *rp_product(void) {
    return product;
}

static char *beside(const char *file, const char *name) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%.*s%s", (int)(rp_base_name(file) - file), file, name);
    return path.data;
}

static char *data_from(const char *file, const char *up) {
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%.*s%s/share/%s", (int)(rp_base_name(file) - file), file, up, product);
    return path.data;
}

// Debian keeps libraries a folder deeper, in lib/TRIPLET/.
void rp_find_data_from_library(void) {
    char *library = rp_system_module_path();
    char *near = data_from(library, "..");
    char *far = data_from(library, "../..");
    bool is_far = !rp_is_folder(near) && rp_is_folder(far);
    data_folder = is_far ? far : near;
    free(is_far ? near : far);
    free(library);
}

// A shipped game's window program is at the top of its folder, and not in bin/.
static char *data_of_program(const char *program) {
    char *near = data_from(program, ".");
    if (rp_is_folder(near)) {
        return near;
    }
    free(near);
    return data_from(program, "..");
}

char *rp_product_path(const char *below) {
    char *program = rp_program_path();
    char *beside_program = data_of_program(program);
    rp_buffer path = {0};
    rp_buffer_printf(&path, "%s/%s", data_folder != NULL ? data_folder : beside_program, below);
    char *real = rp_real_path(path.data);
    rp_buffer_free(&path);
    free(beside_program);
    free(program);
    return real;
}

static bool holds_common(const char *folder) {
    rp_buffer path = {0};
    rp_reader disk = rp_disk_reader();
    rp_error unused;
    bool holds = false;
    rp_buffer_add(&path, folder);
    rp_follow_path(&disk, &path, "common", &holds, NULL, &unused);
    rp_buffer_free(&path);
    return holds;
}

char *rp_find_common(const char *assets) {
    static const char *const places[] = {"assets", "."};
    for (size_t i = 0; !holds_common(assets) && i < sizeof places / sizeof *places; i++) {
        char *folder = rp_product_path(places[i]);
        if (holds_common(folder)) {
            return folder;
        }
        free(folder);
    }
    return rp_duplicate(assets);
}

// A program that was found on the PATH is taken to have its window there too.
char *rp_window_program(const char *called) {
    char *own = rp_program_path();
    char *real = beside(own, product);
    char *near = beside(called, product);
    bool by_path = rp_base_name(called) != called;
    const char *best = !by_path || !rp_path_exists(real) ? product
                       : rp_is_same_file(near, real)     ? near
                                                         : real;
    char *chosen = rp_duplicate(best);
    free(near);
    free(real);
    free(own);
    return chosen;
}
