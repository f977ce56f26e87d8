#include <reprise/host.h>
#include <reprise/recorder.h>
#include <stdlib.h>
#include <string.h>

// `path` with its last folder called replays/ renamed golden/, or NULL if it has none.
static char *in_golden_folder(const char *path) {
    static const char folder[] = "replays/";
    const char *last = NULL;
    for (const char *at = strstr(path, folder); at != NULL; at = strstr(at + 1, folder)) {
        last = at == path || at[-1] == '/' ? at : last;
    }
    if (last == NULL || strstr(last, "/../") != NULL) {
        return NULL;
    }
    rp_buffer moved = {0};
    rp_buffer_printf(&moved, "%.*sgolden/%s", (int)(last - path), path, last + strlen(folder));
    return moved.data;
}

char *rp_golden_path(const char *replay_path) {
    char *beside = rp_with_ending(replay_path, ".golden");
    if (rp_path_exists(beside)) {
        return beside;
    }
    char *moved = in_golden_folder(beside);
    if (moved == NULL) {
        // The path may start inside replays/, as it does when that is the working directory.
        char *absolute = rp_real_path(beside);
        moved = in_golden_folder(absolute);
        free(absolute);
    }
    if (moved == NULL) {
        return beside;
    }
    free(beside);
    return moved;
}
