// `run` and `dump`: play one replay, and say where it ends up.
#include <inttypes.h>
#include <stdio.h>

#include "command.h"

int rp_command_run(const rp_invocation *call) {
    rp_error error;
    rp_replay *replay = rp_replay_open(&call->library, rp_plain_word(&call->arguments, 0), &error);
    if (replay == NULL || !rp_check_stock(call, replay, &error)) {
        rp_replay_free(replay);
        return rp_refuse(&error);
    }
    rp_print_notes(replay);
    rp_verdict verdict = {0};
    int status = RP_EXIT_OK;
    if (rp_check_opened(replay, NULL, &verdict, &error)) {
        rp_print_verdict(&verdict);
        printf("ticks %" PRId32 " status %s hash %016" PRIx64 "\n", verdict.ticks,
               rp_status_name(verdict.status), verdict.hash);
        status = verdict.failures.count > 0 ? RP_EXIT_FAILED : RP_EXIT_OK;
    } else {
        status = rp_refuse(&error);
    }
    rp_verdict_free(&verdict);
    rp_replay_free(replay);
    return status;
}

int rp_command_dump(const rp_invocation *call) {
    rp_error error;
    rp_replay *replay = rp_replay_load(&call->library, rp_plain_word(&call->arguments, 0), &error);
    if (replay == NULL) {
        return rp_refuse(&error);
    }
    rp_print_notes(replay);
    int tick = replay->ticks;
    bool ok = rp_flag_count(&call->arguments, "--tick", 0, replay->ticks, &tick, &error) ||
              rp_fail(&error, (rp_place){replay->path, 0}, "%s", error.text);
    if (ok) {
        rp_playback playback = rp_playback_start(replay);
        while (playback.tick < tick) {
            rp_playback_step(&playback);
        }
        rp_buffer out = {0};
        rp_world_write(playback.world, &out);
        rp_print(&out);
        rp_buffer_free(&out);
        rp_playback_stop(&playback);
    }
    rp_replay_free(replay);
    return ok ? RP_EXIT_OK : rp_refuse(&error);
}
