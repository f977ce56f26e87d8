// Goldens that no replay uses, as when a replay is renamed or deleted and its test is lost.
#include <stdlib.h>
#include <string.h>

#include "suite.h"

// A folder that cannot be listed only hides its orphans, which is no reason to stop.
static void find_goldens(const char *folder, rp_strings *found) {
    rp_error ignored;
    if (rp_is_folder(folder)) {
        rp_find_files(folder, RP_LIST(".golden"), found, &ignored);
    }
}

// The goldens of a folder of replays are in it, or where a new replay's in it would be written.
static void find_goldens_of(const char *folder, rp_strings *found) {
    rp_buffer newcomer = {0};
    rp_buffer_printf(&newcomer, "%s%s.new.replay", folder, rp_ends_with(folder, "/") ? "" : "/");
    char *mirror = rp_golden_path(newcomer.data);
    mirror[rp_base_name(mirror) - mirror] = '\0';
    find_goldens(folder, found);
    find_goldens(mirror, found);
    free(mirror);
    rp_buffer_free(&newcomer);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static bool is_among(const rp_strings *sorted, const char *path) {
    char *real = rp_real_path(path);
    bool found = sorted->count > 0 &&
                 bsearch(&real, sorted->items, sorted->count, sizeof real, compare_texts) != NULL;
    free(real);
    return found;
}

// Adds a file's real path to a list, and returns whether it was new.
static bool claim(rp_strings *claimed, const char *path) {
    char *real = rp_real_path(path);
    bool is_new = true;
    for (size_t i = 0; is_new && i < claimed->count; i++) {
        is_new = strcmp(claimed->items[i], real) != 0;
    }
    if (is_new) {
        rp_strings_add(claimed, real);
    }
    free(real);
    return is_new;
}

void rp_suite_find_orphans(rp_suite *suite) {
    const rp_arguments *arguments = &suite->call->arguments;
    const char *given = rp_flag(arguments, "--golden");
    rp_strings found = {0};
    for (int i = 0; rp_plain_word(arguments, i) != NULL; i++) {
        if (rp_is_folder(rp_plain_word(arguments, i)) && given != NULL) {
            find_goldens(given, &found);
            break;
        }
        if (rp_is_folder(rp_plain_word(arguments, i))) {
            find_goldens_of(rp_plain_word(arguments, i), &found);
        }
    }
    rp_strings used = {0};
    rp_strings reported = {0};
    for (size_t i = 0; found.count > 0 && i < suite->count; i++) {
        char *real = rp_real_path(suite->cases[i].golden);
        rp_strings_add(&used, real);
        free(real);
    }
    rp_strings_sort(&used);
    for (size_t i = 0; i < found.count; i++) {
        if (!is_among(&used, found.items[i]) && claim(&reported, found.items[i])) {
            rp_strings_add(&suite->orphans, found.items[i]);
            rp_note(&suite->warnings, (rp_place){found.items[i], 0},
                    "warning: no replay uses this golden");
        }
    }
    rp_strings_free(&found);
    rp_strings_free(&used);
    rp_strings_free(&reported);
}
