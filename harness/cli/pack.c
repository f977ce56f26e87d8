// pack: a replay, line for line, with the user's files that it needs in its header.
#include <reprise/own_assets.h>
#include <stdio.h>

#include "command.h"

static bool check_output(const rp_invocation *call, const char *path, rp_error *error) {
    if (path == NULL || !rp_ends_with(path, ".replay")) {
        return rp_fail(error, (rp_place){call->program},
                       "name the file to write, as -o NAME.replay");
    }
    return rp_may_write(path, rp_flag(&call->arguments, "--force") != NULL, NULL, error);
}

int rp_command_pack(const rp_invocation *call) {
    const char *path = rp_flag(&call->arguments, "-o");
    rp_error error;
    rp_buffer out = {0};
    rp_strings carried = {0};
    rp_replay *replay =
        check_output(call, path, &error)
            ? rp_replay_load(&call->library, rp_plain_word(&call->arguments, 0), &error)
            : NULL;
    bool ok =
        replay != NULL && rp_write_packed(&out, &call->library.reader, replay, &carried, &error) &&
        rp_make_folders_for(path, &error) && rp_replace_file(path, out.data, out.size, &error);
    if (ok) {
        rp_print_notes(replay);
        for (size_t i = 0; i < carried.count; i++) {
            rp_make_printable(carried.items[i]);
            printf("carries %s\n", carried.items[i]);
        }
        printf("wrote %zu bytes\n", out.size);
    }
    rp_strings_free(&carried);
    rp_buffer_free(&out);
    rp_replay_free(replay);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}
