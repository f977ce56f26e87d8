#include "web/outgoing.h"

#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/own_assets.h>
#include <reprise/recorder.h>
#include <stdlib.h>

static bool holds(const rp_replay *replay, rp_check_options options, rp_error *error) {
    rp_verdict verdict = {0};
    rp_check_replay(replay, options, &verdict);
    bool held = verdict.failures.count == 0 ||
                rp_fail(error, (rp_place){0}, "%s", verdict.failures.items[0]);
    rp_verdict_free(&verdict);
    return held;
}

static bool finished_golden(rp_buffer *text, const rp_library *library, const rp_replay *replay,
                            rp_error *error) {
    char *path = rp_golden_path(replay->path);
    bool missing = !rp_path_exists(path);
    rp_golden *golden = missing ? NULL : rp_golden_load(&library->reader, path, error);
    bool ok = missing && holds(replay, (rp_check_options){.new_golden = text}, error);
    if (golden != NULL && rp_golden_is_finished(golden)) {
        ok = rp_read_file(path, text, error);
    } else if (golden != NULL) {
        ok = holds(replay, (rp_check_options){golden, .allow_unfinished = true}, error) &&
             holds(replay, (rp_check_options){.new_golden = text}, error);
    }
    rp_golden_free(golden);
    free(path);
    return ok;
}

bool rp_write_outgoing(const rp_library *library, const char *path, const char *to,
                       rp_error *error) {
    rp_replay *replay = rp_replay_load(library, path, error);
    char *golden_path = rp_with_ending(to, RP_GOLDEN_ENDING);
    rp_buffer packed = {0};
    rp_buffer golden = {0};
    rp_strings carried = {0};
    bool ok = replay != NULL &&
              rp_write_packed(&packed, &library->reader, replay, &carried, error) &&
              finished_golden(&golden, library, replay, error) &&
              rp_replace_file(to, packed.data, packed.size, error) &&
              rp_replace_file(golden_path, golden.data, golden.size, error);
    rp_strings_free(&carried);
    rp_buffer_free(&packed);
    rp_buffer_free(&golden);
    free(golden_path);
    rp_replay_free(replay);
    return ok;
}
