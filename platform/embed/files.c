// Saving a play, and verifying a replay.
#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/recorder.h>
#include <stdio.h>
#include <stdlib.h>

#include "embed.h"

typedef struct saving {
    const char *path;
    bool force;
} saving;

static reprise_result save(reprise_play *self, void *call, rp_error *error) {
    const saving *asked = call;
    const rp_play *play = self->play;
    rp_play *again = rp_play_bare(play->content, &play->setup);
    rp_recorder *recorder =
        rp_recorder_start(asked->path, &play->setup, again->world, asked->force, error);
    while (recorder != NULL && again->tick < play->tick) {
        const rp_frame *frame = rp_play_frame(play, again->tick + 1);
        rp_play_step(again, frame);
        rp_recorder_add(recorder, frame, again->world);
    }
    reprise_result result = rp_input_result(recorder != NULL);
    if (recorder != NULL && rp_recorder_lack(recorder) != NULL) {
        rp_fail(error, (rp_place){0}, "%s (it is saved, but plays only with these assets)",
                rp_recorder_lack(recorder)->text);
        result = REPRISE_FAILED;
    }
    if (recorder != NULL && !rp_recorder_finish(recorder, again->world, NULL, error)) {
        result = REPRISE_FAILED;
    }
    rp_play_free(again);
    return result;
}

reprise_result reprise_save(reprise_play *play, const char *path, int force, reprise_error *error) {
    return rp_embedded_call(save, play, &(saving){path, force != 0}, error);
}

typedef struct verifying {
    const char *path, *golden, *assets;
} verifying;

static void explain(const rp_verdict *verdict, rp_error *error) {
    rp_buffer text = {0};
    for (size_t i = 0; i < verdict->failures.count; i++) {
        rp_buffer_printf(&text, "%s%s", i > 0 ? "\n" : "", verdict->failures.items[i]);
    }
    for (size_t i = 0; i < verdict->details.count; i++) {
        size_t whole_lines = text.size;
        rp_buffer_printf(&text, "\n  %s", verdict->details.items[i]);
        if (text.size >= sizeof error->text) {
            rp_buffer_truncate(&text, whole_lines);
            break;
        }
    }
    (void)snprintf(error->text, sizeof error->text, "%s", rp_buffer_text(&text));
    rp_buffer_free(&text);
}

static reprise_result compare(const rp_library *library, rp_replay *replay, const char *path,
                              rp_error *error) {
    if (!rp_path_exists(path)) {
        rp_fail(error, (rp_place){replay->path}, "its golden, %s, is missing", path);
        return REPRISE_FAILED;
    }
    rp_reader disk = rp_disk_reader();
    rp_verdict verdict = {0};
    rp_golden *golden = rp_golden_open(&disk, path, error);
    reprise_result result =
        rp_input_result(golden != NULL && rp_check_opened(replay, golden, &verdict, error));
    if (result == REPRISE_OK && verdict.failures.count > 0) {
        rp_explain_opened(library, replay, path, &verdict);
        explain(&verdict, error);
        result = REPRISE_FAILED;
    }
    rp_verdict_free(&verdict);
    rp_golden_free(golden);
    return result;
}

static reprise_result verify(reprise_play *none, void *call, rp_error *error) {
    (void)none;
    const verifying *asked = call;
    rp_library library;
    if (!rp_embedded_library(&library, asked->assets, error)) {
        return REPRISE_BAD_INPUT;
    }
    rp_replay *replay = rp_replay_open(&library, asked->path, error);
    char *golden =
        asked->golden != NULL ? rp_duplicate(asked->golden) : rp_golden_path(asked->path);
    reprise_result result =
        replay != NULL ? compare(&library, replay, golden, error) : REPRISE_BAD_INPUT;
    free(golden);
    rp_replay_free(replay);
    free((char *)library.assets);
    return result;
}

reprise_result reprise_verify(const char *path, const char *golden, const char *assets,
                              reprise_error *error) {
    return rp_embedded_call(verify, NULL, &(verifying){path, golden, assets}, error);
}
