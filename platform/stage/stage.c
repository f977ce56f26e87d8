#include "stage/stage.h"

#include <SDL.h>
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdio.h>
#include <stdlib.h>

// The view sees the last so many ticks of a seek, so that its particles are there. With the
// snapshots' interval, that makes under 300 steps.
enum { RUN_UP_TICKS = 55 };

// Long work looks for a request to quit after so many ticks.
enum { QUIT_CHECK_TICKS = 500 };

static const rp_artist *artist_for(const rp_stage_resources *resources, const rp_game *game) {
    const rp_artist *const *artist = resources->artists;
    while (*artist != NULL && (*artist)->game != game) {
        artist++;
    }
    return *artist;
}

static rp_view *create_view(const rp_stage_resources *resources, const rp_world *world,
                            const rp_game *game, rp_error *error) {
    rp_view *view =
        rp_view_create(resources->canvas, &rp_content_game(rp_world_content(world))->reader, world,
                       artist_for(resources, game), error);
    rp_strings warnings = view != NULL ? rp_view_warnings(view) : (rp_strings){0};
    for (size_t i = 0; i < warnings.count; i++) {
        (void)fprintf(stderr, "%s\n", warnings.items[i]);
    }
    return view;
}

static rp_stage *create(const rp_stage_resources *resources, rp_play *play, rp_error *error) {
    rp_stage *stage = rp_allocate(1, sizeof *stage);
    stage->play = play;
    stage->replay = play->replay;
    stage->artist = artist_for(resources, play->setup.game);
    stage->view = create_view(resources, play->world, play->setup.game, error);
    if (stage->view == NULL) {
        rp_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

static void record(void *context, const rp_frame *frame, const rp_world *world) {
    const rp_stage *stage = context;
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_add(stage->recorders[i], frame, world);
        }
    }
}

// The recorders were started together, so they go back to the same tick.
static int32_t cut_recordings(void *context, int32_t tick) {
    const rp_stage *stage = context;
    int32_t kept = tick;
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        kept = stage->recorders[i] != NULL ? rp_recorder_cut(stage->recorders[i], tick) : kept;
    }
    return kept;
}

static void go_live(rp_stage *stage) {
    stage->replay = NULL;
    rp_play_set_sink(stage->play, (rp_tick_sink){stage, record, cut_recordings});
}

rp_stage *rp_stage_play(const rp_stage_resources *resources, const rp_setup *setup,
                        rp_content *content, rp_error *error) {
    rp_stage *stage = create(resources, rp_play_start(content, setup, RP_SNAPSHOT_BUDGET), error);
    if (stage != NULL) {
        go_live(stage);
    }
    return stage;
}

static void start_check(rp_stage *stage, const rp_reader *reader) {
    rp_error error;
    stage->golden_path = rp_golden_path(stage->replay->path);
    if (rp_path_exists(stage->golden_path)) {
        stage->golden = rp_golden_load(reader, stage->golden_path, &error);
        if (stage->golden == NULL) {
            rp_strings_add(&stage->verdict.failures, error.text);
        }
    }
    stage->check =
        rp_check_start(stage->replay, (rp_check_options){.golden = stage->golden}, &stage->verdict);
}

static void stop_check(rp_stage *stage) {
    if (stage->check != NULL) {
        rp_check_finish(stage->check);
    }
    stage->check = NULL;
}

// A second check says how a failed replay differs, while the first one's verdict is on show.
static void start_explaining(rp_stage *stage) {
    if (stage->verdict.first_bad_tick >= 0) {
        stage->explaining = rp_check_start(
            stage->replay, (rp_check_options){stage->golden, .explain = true}, &stage->explained);
    }
}

static void explain(rp_stage *stage, int32_t ticks) {
    for (; stage->explaining != NULL && ticks > 0; ticks--) {
        if (!rp_check_step(stage->explaining)) {
            rp_check_finish(stage->explaining);
            rp_verdict_free(&stage->verdict);
            stage->verdict = stage->explained;
            stage->explained = (rp_verdict){0};
            stage->explaining = NULL;
        }
    }
}

void rp_stage_check(rp_stage *stage, int32_t ticks) {
    for (; stage->check != NULL && ticks > 0 && rp_check_step(stage->check); ticks--) {
        rp_play_learn(stage->play, rp_check_playback(stage->check)->play);
        stage->checked++;
    }
    if (stage->check != NULL && stage->checked == stage->play->ticks) {
        stop_check(stage);
        start_explaining(stage);
    }
    explain(stage, ticks);
}

rp_stage *rp_stage_watch(const rp_stage_resources *resources, rp_replay *replay, rp_error *error) {
    rp_stage *stage = create(resources, rp_play_load(replay, RP_SNAPSHOT_BUDGET), error);
    if (stage != NULL) {
        stage->in_use = rp_mark_in_use(replay->path);
        start_check(stage, &resources->library.reader);
    }
    return stage;
}

void rp_stage_destroy(rp_stage *stage) {
    if (stage == NULL) {
        return;
    }
    rp_soundtrack_stop(&stage->soundtrack, true);
    rp_unlock(stage->in_use);
    stop_check(stage);
    if (stage->explaining != NULL) {
        rp_check_finish(stage->explaining);
    }
    rp_verdict_free(&stage->explained);
    rp_verdict_free(&stage->verdict);
    rp_golden_free(stage->golden);
    free(stage->golden_path);
    rp_view_destroy(stage->view);
    rp_play_free(stage->play);
    free(stage);
}

bool rp_stage_is_interrupted(const rp_stage *stage) {
    return stage->play->tick % QUIT_CHECK_TICKS == 0 && SDL_QuitRequested();
}

bool rp_stage_is_at_end(const rp_stage *stage) {
    return stage->play->tick == (stage->replay != NULL ? stage->play->ticks : RP_MAX_REPLAY_TICKS);
}

void rp_stage_step(rp_stage *stage, const rp_frame *live) {
    rp_play *play = stage->play;
    if (rp_stage_is_at_end(stage)) {
        rp_view_idle(stage->view, play->world);
        rp_soundtrack_stop(&stage->soundtrack, false);
        return;
    }
    if (stage->replay != NULL) {
        rp_play_advance(play);
    } else if (stage->recordings_lag) {
        rp_play_predict(play, live);
    } else {
        rp_play_step(play, live);
    }
    rp_view_observe(stage->view, play->world);
    rp_soundtrack_observe(&stage->soundtrack, play->world);
}

// False if the program was asked to quit on the way.
static bool check_to(rp_stage *stage, int32_t tick) {
    while (stage->check != NULL && stage->checked < tick) {
        if (tick - stage->checked > QUIT_CHECK_TICKS && SDL_QuitRequested()) {
            return false;
        }
        rp_stage_check(stage, rp_min(tick - stage->checked, QUIT_CHECK_TICKS));
    }
    return true;
}

void rp_stage_seek(rp_stage *stage, int32_t tick) {
    rp_play *play = stage->play;
    tick = rp_clamp(tick, 0, play->ticks);
    if (tick < play->tick || tick > play->tick + RUN_UP_TICKS) {
        if (!check_to(stage, tick)) {
            return;
        }
        rp_play_seek(play, rp_max(tick - RUN_UP_TICKS, 0));
        rp_view_forget(stage->view, play->world);
    }
    while (play->tick < tick) {
        rp_play_advance(play);
        rp_view_observe(stage->view, play->world);
    }
    rp_soundtrack_rejoin(&stage->soundtrack, play->world);
}

void rp_stage_restart_live(rp_stage *stage) {
    stop_check(stage);
    rp_play_seek(stage->play, 0);
    go_live(stage);
}

void rp_stage_follow_origin(rp_stage *stage, int32_t tick) {
    rp_play *play = stage->play;
    while (play->tick < tick && !rp_stage_is_interrupted(stage)) {
        rp_play_advance(play);
        rp_play_confirm(play, play->tick);
    }
    rp_play_cut(play);
}

rp_view *rp_stage_make_view(const rp_stage_resources *resources, const rp_content *content,
                            const rp_setup *setup, rp_error *error) {
    rp_world *start = rp_world_create(content, setup);
    rp_view *view = create_view(resources, start, setup->game, error);
    rp_world_destroy(start);
    return view;
}

void rp_stage_drop_recorders(rp_stage *stage) {
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        rp_recorder_discard(stage->recorders[i]);
        stage->recorders[i] = NULL;
    }
    rp_play_set_sink(stage->play, (rp_tick_sink){0});
    stage->recordings_lag = false;
}

void rp_stage_reload(rp_stage *stage, rp_content *content, rp_view *view) {
    rp_stage_drop_recorders(stage);
    rp_view_destroy(stage->view);
    stage->view = view;
    // The view was made for this setup and content, so they suit each other.
    (void)rp_play_reload(stage->play, content, &(rp_error){""});
}

// A game that is decided stays so.
static int32_t find_decision(rp_play *play) {
    if (RP_CORE(play->world)->status == RP_PLAYING) {
        return 0;
    }
    int32_t decided = play->tick;
    for (int32_t open = 0; open + 1 < decided;) {
        rp_play_seek(play, (open + decided) / 2);
        *(RP_CORE(play->world)->status == RP_PLAYING ? &open : &decided) = play->tick;
    }
    return decided;
}

int32_t rp_stage_rejoin(rp_stage *stage) {
    rp_play *play = stage->play;
    int32_t present = play->tick;
    int32_t decided = find_decision(play);
    rp_play_seek(play, rp_max(present - RUN_UP_TICKS, 0));
    rp_view_forget(stage->view, play->world);
    rp_stage_seek(stage, present);
    go_live(stage);
    stage->recordings_lag = true;
    return decided;
}

void rp_stage_catch_up(rp_stage *stage, int32_t ticks) {
    rp_play *play = stage->play;
    if (!stage->recordings_lag) {
        return;
    }
    rp_play_confirm(play, rp_min(play->confirmed + ticks, play->tick));
    stage->recordings_lag = play->confirmed < play->tick;
    for (int i = 0; !stage->recordings_lag && i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_release(stage->recorders[i]);
        }
    }
}
