// The command that opens the window at a tick, as a POSIX shell would take it.
#include <reprise/product.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"

static void add_word(rp_buffer *line, const char *word) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:@";
    bool quoted = word[strspn(word, plain)] != '\0';
    // A path that starts with a dash would be taken for a flag.
    rp_buffer_printf(line, " %s%s", *word == '-' ? "./" : "", quoted ? "'" : "");
    for (const char *at = word; *at != '\0'; at++) {
        rp_buffer_append(line, *at == '\'' ? "'\\''" : at, *at == '\'' ? strlen("'\\''") : 1);
    }
    rp_buffer_add(line, quoted ? "'" : "");
}

void rp_add_window_command(rp_strings *lines, const rp_invocation *call, const char *replay,
                           const char *assets, int32_t tick) {
    char *window = rp_window_program(call->called);
    rp_buffer line = {0};
    rp_buffer_add(&line, " ");
    add_word(&line, window);
    rp_buffer_add(&line, " --replay");
    add_word(&line, replay);
    rp_buffer_printf(&line, " --tick %d", (int)tick);
    if (assets != NULL) {
        rp_buffer_add(&line, " --assets");
        add_word(&line, assets);
    }
    rp_make_printable(line.data);
    rp_strings_add(lines, line.data);
    rp_buffer_free(&line);
    free(window);
}
