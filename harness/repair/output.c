#include "output.h"

#include <stdlib.h>
#include <string.h>

#include "search/script.h"

char *rp_output_of(const rp_arguments *arguments, const char *replay) {
    const char *folder = rp_flag(arguments, "-o");
    const char *below = rp_base_name(replay);
    for (int i = 0; rp_plain_word(arguments, i) != NULL; i++) {
        const char *path = rp_plain_word(arguments, i);
        const char *rest = replay + strlen(path);
        if (strncmp(replay, path, strlen(path)) == 0 &&
            (*rest == '\0' || *rest == '/' || rp_ends_with(path, "/"))) {
            below = *rest != '\0' ? rest + (*rest == '/') : below;
            break;
        }
    }
    rp_buffer output = {0};
    if (folder != NULL) {
        rp_buffer_printf(&output, "%s%s", folder, rp_ends_with(folder, "/") ? "" : "/");
    }
    rp_buffer_add(&output, folder != NULL ? below : replay);
    return output.data;
}

bool rp_check_outputs_differ(const rp_suite *suite, rp_error *error) {
    char **outputs = rp_allocate(suite->count + 1, sizeof(char *));
    bool ok = true;
    for (size_t i = 0; ok && i < suite->count; i++) {
        outputs[i] = rp_output_of(&suite->call->arguments, suite->cases[i].replay);
        for (size_t other = 0; ok && other < i; other++) {
            ok = strcmp(outputs[i], outputs[other]) != 0 ||
                 rp_fail(error, (rp_place){suite->cases[i].replay},
                         "this replay and %s would both be written as %s",
                         suite->cases[other].replay, outputs[i]);
        }
    }
    for (size_t i = 0; i < suite->count; i++) {
        free(outputs[i]);
    }
    free((void *)outputs);
    return ok;
}

static bool is_unedited_repair(const char *path) {
    return rp_script_is_unedited(path, RP_REPAIR);
}

// A replay whose golden is frozen could not be blessed again.
int rp_check_output(const rp_arguments *arguments, const rp_case *entry, const char *output,
                    rp_error *error) {
    bool in_place = rp_flag(arguments, "-o") == NULL;
    char *mark = rp_find_freeze(output);
    if (mark == NULL && (in_place || rp_is_same_file(output, entry->replay))) {
        mark = rp_find_freeze(entry->golden);
    }
    if (mark != NULL) {
        rp_fail(error, (rp_place){output},
                "%s forbids writing this replay; -o can put a mended copy elsewhere", mark);
        free(mark);
        return RP_EXIT_FAILED;
    }
    bool force = rp_flag(arguments, "--force") != NULL;
    return in_place || rp_may_write(output, force, is_unedited_repair, error) ? RP_EXIT_OK
                                                                              : RP_EXIT_BAD_INPUT;
}
