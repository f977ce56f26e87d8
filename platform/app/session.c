// A play from its start to its result: its recordings, its pauses and its score.
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"

// The world runs on for a moment after the game is decided, for the last explosion and the jingle.
enum { HINT_TICKS = 5 * RP_TICKS_PER_SECOND, AFTERMATH_TICKS = 150, REWIND_SPEED = 2 };
enum { IDLE_TICKS_WORTH_KEEPING = 5 * RP_TICKS_PER_SECOND };

bool rp_is_playing(const rp_app *app) {
    return app->session.stage != NULL && app->ui.depth == 0 && app->demo == NULL;
}

bool rp_has_run_to_lose(const rp_app *app) {
    const rp_session *session = &app->session;
    return session->stage != NULL && session->stage->replay == NULL && !session->over &&
           session->decided_at == 0 &&
           (session->touched || session->stage->play->tick >= IDLE_TICKS_WORTH_KEEPING);
}

static void finish(rp_app *app) {
    rp_session *session = &app->session;
    if (session->stage == NULL || session->over) {
        return;
    }
    session->over = true;
    rp_soundtrack_stop(&session->stage->soundtrack, false);
    if (session->stage->replay == NULL) {
        rp_enter_result(app, rp_finish_recordings(app));
    }
}

// A tab may be closed, or a window killed, with no chance to finish the play.
static void save_progress(rp_app *app) {
    if (app->session.stage->replay == NULL) {
        rp_enter_result(app, rp_flush_recordings(app));
    }
}

void rp_close_session(rp_app *app) {
    finish(app);
    rp_stage_destroy(app->session.stage);
    rp_unlock(app->session.in_use);
    free(app->session.recording);
    free(app->session.named_recording);
    app->session = (rp_session){0};
}

static uint32_t lacked_buttons(const rp_setup *setup) {
    const char *const *buttons = rp_setup_revision(setup).buttons;
    uint32_t lacked = UINT32_MAX;
    for (int i = 0; buttons != NULL && buttons[i] != NULL; i++) {
        lacked <<= 1;
    }
    return lacked;
}

void rp_open_session(rp_app *app, rp_stage *stage) {
    rp_mapper earlier = app->session.mapper;
    rp_close_session(app);
    rp_stage_destroy(app->preview.stage);
    app->preview = (rp_preview){0};
    app->session.stage = stage;
    app->player = (rp_player){stage, &app->skin};
    app->session.hint_ticks = HINT_TICKS;
    app->session.mapper = rp_mapper_start(&app->devices, &app->titles[app->title].bindings,
                                          stage->play->setup.players, app->skin.device);
    app->session.mapper.lacked = lacked_buttons(&stage->play->setup);
    rp_mapper_keep_seats(&app->session.mapper, &earlier);
    rp_unmute_stage(app, stage);
    rp_resume(app);
}

bool rp_start_play(rp_app *app, const rp_setup *setup, rp_content *content, const char *file,
                   bool force, rp_error *error) {
    rp_stage *stage = rp_stage_play(&app->resources, setup, content, error);
    if (stage == NULL) {
        return false;
    }
    if (file != NULL && !rp_record_to(stage, file, force, error)) {
        rp_stage_destroy(stage);
        return false;
    }
    rp_open_session(app, stage);
    app->session.named_recording = file != NULL ? rp_duplicate(file) : NULL;
    rp_record_for_user(app);
    app->session.edited = rp_has_edited_content(app, stage);
    return true;
}

bool rp_start_replay(rp_app *app, rp_replay *replay, int32_t from_tick, rp_error *error) {
    rp_stage *stage = rp_stage_watch(&app->resources, replay, error);
    if (stage == NULL) {
        return false;
    }
    rp_stage_seek(stage, from_tick);
    rp_open_session(app, stage);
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
    rp_open_session(app, stage);
    rp_stage_restart_live(stage);
    rp_record_for_user(app);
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
    rp_tend_recordings(app);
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

static void stop(rp_app *app) {
    app->session.moving = app->session.rewinding = false;
    rp_soundtrack_set_paused(&app->session.stage->soundtrack, true);
    app->ui.depth = 0;
    rp_ui_push(app, &rp_pause_screen);
}

void rp_pause(rp_app *app) {
    if (rp_is_playing(app)) {
        save_progress(app);
        stop(app);
    }
}

void rp_hold_play(rp_app *app) {
    stop(app);
    app->session.held = true;
}

bool rp_is_held(const rp_app *app) {
    return app->session.held && app->demo == NULL && rp_ui_top(app) == &rp_pause_screen;
}

// A change that decides the game sooner keeps the later inputs, since it may be taken back.
void rp_rejoin_play(rp_app *app) {
    rp_session *session = &app->session;
    int32_t decided_before = session->decided_at;
    if (app->ui.depth > 0) {
        rp_hold_play(app);
    }
    rp_record_again(app);
    session->decided_at = rp_stage_rejoin(session->stage);
    session->over = session->moving = false;
    if (session->decided_at > 0 && session->decided_at != decided_before) {
        rp_hold_play(app);
    }
}

void rp_resume(rp_app *app) {
    app->session.held = false;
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
