// A play from its start to its result: its recordings, its pauses and its score.
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "user/recordings.h"

// The world runs on for a moment after the game is decided, for the last explosion and the jingle.
enum { HINT_TICKS = 5 * RP_TICKS_PER_SECOND, AFTERMATH_TICKS = 150, REWIND_SPEED = 2 };
enum { IDLE_TICKS_WORTH_KEEPING = 5 * RP_TICKS_PER_SECOND };
enum { USER_RECORDER, NAMED_RECORDER };

bool rp_is_playing(const rp_app *app) {
    return app->session.stage != NULL && app->ui.depth == 0 && app->demo == NULL;
}

bool rp_has_run_to_lose(const rp_app *app) {
    const rp_session *session = &app->session;
    return session->stage != NULL && session->stage->replay == NULL && !session->over &&
           session->decided_at == 0 &&
           (session->touched || session->stage->play->tick >= IDLE_TICKS_WORTH_KEEPING);
}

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

// Returns whether the recording in the user's folder is whole.
static bool finish_recordings(rp_app *app) {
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

static void finish(rp_app *app) {
    rp_session *session = &app->session;
    if (session->stage == NULL || session->over) {
        return;
    }
    session->over = true;
    rp_soundtrack_stop(&session->stage->soundtrack, false);
    if (session->stage->replay == NULL) {
        rp_enter_result(app, finish_recordings(app));
    }
}

// A tab may be closed, or a window killed, with no chance to finish the play.
static void save_progress(rp_app *app) {
    rp_stage *stage = app->session.stage;
    if (stage->replay != NULL) {
        return;
    }
    rp_play_cut(stage->play);
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_flush(stage->recorders[i]);
        }
    }
    const rp_recorder *recorder = stage->recorders[USER_RECORDER];
    rp_enter_result(app, recorder != NULL && rp_recorder_trouble(recorder) == NULL);
}

void rp_close_session(rp_app *app) {
    finish(app);
    rp_stage_destroy(app->session.stage);
    rp_unlock(app->session.in_use);
    free(app->session.recording);
    app->session = (rp_session){0};
}

static void open_session(rp_app *app, rp_stage *stage) {
    rp_mapper earlier = app->session.mapper;
    rp_close_session(app);
    rp_stage_destroy(app->preview.stage);
    app->preview = (rp_preview){0};
    app->session.stage = stage;
    app->player = (rp_player){stage, &app->skin};
    app->session.hint_ticks = HINT_TICKS;
    app->session.mapper = rp_mapper_start(&app->devices, &app->titles[app->title].bindings,
                                          stage->play->setup.players, app->skin.device);
    rp_mapper_keep_seats(&app->session.mapper, &earlier);
    rp_unmute_stage(app, stage);
    rp_resume(app);
}

static void record_for_user(rp_app *app) {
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

bool rp_start_play(rp_app *app, const rp_setup *setup, rp_content *content, const char *file,
                   bool force, rp_error *error) {
    rp_stage *stage = rp_stage_play(&app->resources, setup, content, error);
    if (stage == NULL) {
        return false;
    }
    if (file != NULL) {
        stage->recorders[NAMED_RECORDER] =
            rp_recorder_start(file, setup, stage->play->world, force, error);
        if (stage->recorders[NAMED_RECORDER] == NULL) {
            rp_stage_destroy(stage);
            return false;
        }
    }
    open_session(app, stage);
    record_for_user(app);
    app->session.edited = rp_has_edited_content(app, stage);
    return true;
}

bool rp_start_replay(rp_app *app, rp_replay *replay, int32_t from_tick, rp_error *error) {
    rp_stage *stage = rp_stage_watch(&app->resources, replay, error);
    if (stage == NULL) {
        return false;
    }
    rp_stage_seek(stage, from_tick);
    open_session(app, stage);
    app->player.paused = from_tick > 0;
    return true;
}

void rp_take_over(rp_app *app) {
    rp_stage *stage = rp_watched_stage(app);
    int32_t tick = stage->play->tick;
    rp_error error;
    if (!rp_choose_title(app, stage->play->setup.game, &error)) {
        rp_report(app, &error);
        return;
    }
    *(stage == app->demo ? &app->demo : &app->session.stage) = NULL;
    open_session(app, stage);
    rp_stage_restart_live(stage);
    record_for_user(app);
    rp_stage_follow_origin(stage, tick);
    app->session.assisted = true;
}

void rp_play_anew(rp_app *app, const rp_setup *setup) {
    rp_error error;
    rp_setup fresh = *setup;
    fresh.seed = app->fixed_seed ? setup->seed : rp_fresh_seed();
    rp_content *content = rp_setup_load(&fresh, &app->resources.library, &error);
    if (content == NULL || !rp_start_play(app, &fresh, content, NULL, false, &error)) {
        rp_report(app, &error);
    }
}

void rp_restart(rp_app *app) {
    const rp_stage *stage = app->session.stage;
    // The files of a packed replay are nowhere else.
    const rp_replay *origin = stage->play->replay;
    const rp_replay *source = origin != NULL && origin->pack != NULL ? origin : stage->replay;
    if (source == NULL) {
        rp_play_anew(app, &stage->play->setup);
        return;
    }
    rp_error error;
    rp_replay *replay = rp_replay_load(&app->resources.library, source->path, &error);
    if (replay == NULL || !rp_start_replay(app, replay, 0, &error)) {
        rp_report(app, &error);
    }
}

static void watch_recorders(rp_app *app) {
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

static bool has_input(const rp_frame *frame) {
    return memcmp(frame, &(rp_frame){0}, sizeof *frame) != 0;
}

// What was pressed meanwhile is dropped.
static bool rewind_play(rp_app *app) {
    rp_session *session = &app->session;
    rp_stage *stage = session->stage;
    bool held = app->devices.down[RP_KEYBOARD_DEVICE][RP_KEY_BACKSPACE];
    for (int player = 0; player < session->mapper.players; player++) {
        held = held || app->devices.down[session->mapper.seats[player].device][RP_PAD_BACK];
    }
    session->rewinding = session->rewinding && held && rp_is_offered(app, RP_REWIND);
    if (session->rewinding) {
        session->assisted = true;
        session->moving = false;
        rp_soundtrack_hush(&stage->soundtrack);
        rp_stage_seek(stage, stage->play->tick - REWIND_SPEED);
        rp_mapper_resume(&session->mapper, (rp_edge){0});
        session->decided_at = stage->play->tick < session->decided_at ? 0 : session->decided_at;
    }
    return session->rewinding;
}

void rp_step_session(rp_app *app, int ticks_due) {
    rp_session *session = &app->session;
    rp_stage *stage = session->stage;
    if (session->over) {
        rp_view_idle(stage->view, stage->play->world);
        return;
    }
    if (rewind_play(app)) {
        return;
    }
    rp_frame frame = rp_mapper_frame(&session->mapper, ticks_due);
    rp_stage_step(stage, &frame);
    session->moving = true;
    session->touched = session->touched || has_input(&frame);
    watch_recorders(app);
    session->hint_ticks -= session->hint_ticks > 0;
    if (session->decided_at == 0 && RP_CORE(stage->play->world)->status != RP_PLAYING) {
        session->decided_at = stage->play->tick;
        save_progress(app);
    }
    bool run_out =
        session->decided_at > 0 && stage->play->tick - session->decided_at >= AFTERMATH_TICKS;
    if (run_out || rp_stage_is_at_end(stage)) {
        finish(app);
        rp_ui_push(app, &rp_result_screen);
    }
}

void rp_pause(rp_app *app) {
    if (!rp_is_playing(app)) {
        return;
    }
    save_progress(app);
    app->session.moving = app->session.rewinding = false;
    rp_soundtrack_set_paused(&app->session.stage->soundtrack, true);
    rp_ui_push(app, &rp_pause_screen);
}

void rp_resume(rp_app *app) {
    app->ui.depth = 0;
    rp_mapper_resume(&app->session.mapper, app->ui.cause);
    rp_soundtrack_set_paused(&app->session.stage->soundtrack, false);
}

void rp_leave_game(rp_app *app) {
    if (app->direct) {
        app->quitting = true;
        return;
    }
    rp_close_session(app);
    rp_open_launcher(app, true);
}
