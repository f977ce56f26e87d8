// The live play's recordings: one in the user's folder, and one that --record may name.
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"
#include "user/recordings.h"

enum { USER_RECORDER, NAMED_RECORDER };

static void report_write(rp_app *app, const rp_error *cause, const char *consequence) {
    rp_error error;
    rp_fail(&error, (rp_place){0}, "%s (%s)", cause->text, consequence);
    rp_report(app, &error);
}

static void prune_recordings(const rp_app *app) {
    const rp_replay *origin = app->session.stage->play->replay;
    if (app->session.recording != NULL) {
        rp_prune_recordings(app->user_folder, app->session.recording,
                            origin != NULL ? origin->path : NULL);
    }
}

bool rp_finish_recordings(rp_app *app) {
    rp_stage *stage = app->session.stage;
    bool whole[RP_MAX_RECORDERS] = {false};
    rp_play_cut(stage->play);
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        rp_error error;
        rp_strings carried = {0};
        whole[i] = stage->recorders[i] != NULL &&
                   rp_recorder_finish(stage->recorders[i], stage->play->world, &carried, &error);
        if (stage->recorders[i] != NULL && !whole[i]) {
            report_write(app, &error, "the recording ends early");
            app->lost_recording = app->lost_recording || i == NAMED_RECORDER;
        }
        for (size_t j = 0; i == NAMED_RECORDER && j < carried.count; j++) {
            (void)fprintf(stderr, "%s\n", carried.items[j]);
        }
        rp_strings_free(&carried);
        stage->recorders[i] = NULL;
    }
    // Finishing may have put a new file in the recording's place.
    rp_unlock(app->session.in_use);
    app->session.in_use =
        app->session.recording != NULL ? rp_mark_in_use(app->session.recording) : NULL;
    // Only now is it known whether the play is long enough to take another's place.
    prune_recordings(app);
    return whole[USER_RECORDER];
}

void rp_record_for_user(rp_app *app) {
    rp_stage *stage = app->session.stage;
    rp_error error;
    char *path = rp_new_recording_path(app->user_folder, &stage->play->setup);
    stage->recorders[USER_RECORDER] =
        rp_recorder_start(path, &stage->play->setup, stage->play->world, false, &error);
    if (stage->recorders[USER_RECORDER] == NULL) {
        report_write(app, &error, "this play is not kept among your recordings");
        free(path);
        return;
    }
    app->session.recording = path;
    const rp_error *lack = rp_recorder_lack(stage->recorders[USER_RECORDER]);
    if (lack != NULL) {
        report_write(app, lack, "the recording will play only with these assets");
    }
    app->session.in_use = rp_mark_in_use(path);
    prune_recordings(app);
}

void rp_tend_recordings(rp_app *app) {
    rp_session *session = &app->session;
    if (session->in_use == NULL && session->recording != NULL && !session->stage->recordings_lag) {
        session->in_use = rp_mark_in_use(session->recording);
    }
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        const rp_recorder *recorder = app->session.stage->recorders[i];
        const rp_error *trouble = recorder != NULL ? rp_recorder_trouble(recorder) : NULL;
        if (trouble != NULL && !app->session.troubled[i]) {
            report_write(app, trouble,
                         "the game goes on, and the recording will catch up if room is made");
        }
        app->session.troubled[i] = trouble != NULL;
    }
}

bool rp_flush_recordings(rp_app *app) {
    rp_stage *stage = app->session.stage;
    rp_play_cut(stage->play);
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_flush(stage->recorders[i]);
        }
    }
    const rp_recorder *recorder = stage->recorders[USER_RECORDER];
    return recorder != NULL && rp_recorder_trouble(recorder) == NULL;
}

bool rp_record_to(rp_stage *stage, const char *file, bool force, rp_error *error) {
    stage->recorders[NAMED_RECORDER] =
        rp_recorder_start(file, &stage->play->setup, stage->play->world, force, error);
    return stage->recorders[NAMED_RECORDER] != NULL;
}

void rp_record_again(rp_app *app) {
    rp_stage *stage = app->session.stage;
    const char *paths[] = {
        [USER_RECORDER] = app->session.recording, [NAMED_RECORDER] = app->session.named_recording};
    rp_world *start = rp_world_create(stage->play->content, &stage->play->setup);
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        rp_error error;
        if (paths[i] == NULL) {
            continue;
        }
        stage->recorders[i] = rp_recorder_start_held(paths[i], &stage->play->setup, start, &error);
        if (stage->recorders[i] == NULL) {
            report_write(app, &error, "the recording is from before the change");
        }
        if (i == NAMED_RECORDER) {
            app->lost_recording = stage->recorders[i] == NULL;
        }
    }
    rp_world_destroy(start);
    // The recording is about to be another file, which no lock is on.
    rp_unlock(app->session.in_use);
    app->session.in_use = NULL;
}
