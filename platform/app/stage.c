#include "app/stage.h"

#include <SDL.h>
#include <reprise/host.h>
#include <reprise/viewing.h>
#include <stdlib.h>

// The view sees the last so many ticks of a seek, so that its particles are there. With the reel's
// interval, that makes under 300 steps.
enum { RUN_UP_TICKS = 55 };

// Long work looks for a request to quit after so many ticks.
enum { QUIT_CHECK_TICKS = 500 };

static const rp_artist *artist_for(const rp_theatre *theatre, const rp_game *game) {
    const rp_artist *const *artist = theatre->artists;
    while (*artist != NULL && (*artist)->game != game) {
        artist++;
    }
    return *artist;
}

static rp_stage *raise_curtain(const rp_theatre *theatre, rp_stage plan, rp_error *error) {
    rp_stage *stage = rp_allocate(1, sizeof *stage);
    *stage = plan;
    stage->world = rp_world_create(stage->content, &stage->setup);
    stage->artist = artist_for(theatre, stage->setup.game);
    stage->view = rp_view_create(theatre->canvas, &rp_content_game(stage->content)->reader,
                                 stage->world, stage->artist, error);
    if (stage->view == NULL) {
        rp_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

rp_stage *rp_stage_play(const rp_theatre *theatre, const rp_setup *setup, rp_content *content,
                        rp_error *error) {
    rp_stage *stage = raise_curtain(theatre, (rp_stage){*setup, NULL, content}, error);
    if (stage != NULL) {
        stage->reel = rp_reel_start(stage->world, RP_REEL_BUDGET);
    }
    return stage;
}

rp_stage *rp_stage_watch(const rp_theatre *theatre, rp_replay *replay, rp_error *error) {
    rp_stage *stage =
        raise_curtain(theatre, (rp_stage){replay->setup, replay, replay->content}, error);
    if (stage != NULL) {
        stage->in_use = rp_mark_in_use(replay->path);
        stage->golden_path = rp_golden_path(replay->path);
        stage->reel = rp_reel_of_replay(
            replay, &theatre->library.reader,
            rp_path_exists(stage->golden_path) ? stage->golden_path : NULL, RP_REEL_BUDGET);
    }
    return stage;
}

void rp_stage_destroy(rp_stage *stage) {
    if (stage == NULL) {
        return;
    }
    rp_soundtrack_stop(&stage->soundtrack, true);
    rp_unlock(stage->in_use);
    free(stage->golden_path);
    rp_reel_free(stage->reel);
    rp_view_destroy(stage->view);
    rp_world_destroy(stage->world);
    if (stage->replay != NULL || stage->origin != NULL) {
        rp_replay_free(stage->replay != NULL ? stage->replay : stage->origin);
    } else {
        rp_content_free(stage->content);
    }
    free(stage);
}

bool rp_stage_is_interrupted(const rp_stage *stage) {
    return stage->tick % QUIT_CHECK_TICKS == 0 && SDL_QuitRequested();
}

bool rp_stage_is_at_end(const rp_stage *stage) {
    return stage->tick == (stage->replay != NULL ? stage->replay->ticks : RP_MAX_REPLAY_TICKS);
}

static void advance(rp_stage *stage, const rp_frame *frame) {
    rp_step(stage->world, frame);
    stage->tick++;
    stage->steps++;
}

static void record(rp_stage *stage, const rp_frame *frame) {
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_add(stage->recorders[i], frame, stage->world);
        }
    }
}

static void wind_to(rp_stage *stage, int32_t tick) {
    stage->tick = rp_reel_approach(stage->reel, stage->world, stage->tick, tick);
    while (stage->tick < tick) {
        advance(stage, rp_reel_frame(stage->reel, stage->tick + 1));
    }
}

void rp_stage_commit(rp_stage *stage) {
    int32_t tick = stage->tick;
    if (stage->replay != NULL || tick == rp_reel_about(stage->reel).ticks) {
        return;
    }
    // The recorders were started together, so they go back to the same tick.
    int32_t kept = tick;
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        kept = stage->recorders[i] != NULL ? rp_recorder_cut(stage->recorders[i], tick) : kept;
    }
    wind_to(stage, kept);
    while (stage->tick < tick) {
        const rp_frame *frame = rp_reel_frame(stage->reel, stage->tick + 1);
        advance(stage, frame);
        record(stage, frame);
    }
    rp_reel_cut(stage->reel, tick);
}

void rp_stage_step(rp_stage *stage, const rp_frame *live) {
    if (rp_stage_is_at_end(stage)) {
        rp_view_idle(stage->view, stage->world);
        rp_soundtrack_stop(&stage->soundtrack, false);
        return;
    }
    if (stage->replay != NULL) {
        advance(stage, rp_reel_frame(stage->reel, stage->tick + 1));
    } else {
        rp_stage_commit(stage);
        advance(stage, live);
        rp_reel_add(stage->reel, live, stage->world);
        record(stage, live);
    }
    rp_view_observe(stage->view, stage->world);
    rp_soundtrack_observe(&stage->soundtrack, stage->world);
}

// False if the program was asked to quit on the way.
static bool index_to(rp_reel *reel, int32_t tick) {
    while (tick - rp_reel_about(reel).indexed > QUIT_CHECK_TICKS) {
        if (SDL_QuitRequested()) {
            return false;
        }
        rp_reel_index(reel, QUIT_CHECK_TICKS);
    }
    return true;
}

void rp_stage_seek(rp_stage *stage, int32_t tick) {
    tick = rp_clamp(tick, 0, rp_reel_about(stage->reel).ticks);
    if (tick < stage->tick || tick > stage->tick + RUN_UP_TICKS) {
        if (!index_to(stage->reel, tick)) {
            return;
        }
        wind_to(stage, rp_max(tick - RUN_UP_TICKS, 0));
        rp_view_forget(stage->view, stage->world);
    }
    while (stage->tick < tick) {
        advance(stage, rp_reel_frame(stage->reel, stage->tick + 1));
        rp_view_observe(stage->view, stage->world);
    }
    rp_soundtrack_rejoin(&stage->soundtrack, stage->world);
}

void rp_stage_restart_live(rp_stage *stage) {
    rp_reel_free(stage->reel);
    rp_world_destroy(stage->world);
    stage->origin = stage->replay;
    stage->replay = NULL;
    stage->world = rp_world_create(stage->content, &stage->setup);
    stage->reel = rp_reel_start(stage->world, RP_REEL_BUDGET);
    stage->tick = 0;
}

void rp_stage_follow_origin(rp_stage *stage, int32_t tick) {
    while (stage->tick < tick && !rp_stage_is_interrupted(stage)) {
        const rp_frame *frame = &rp_replay_span(stage->origin, stage->tick + 1)->frame;
        advance(stage, frame);
        rp_reel_add(stage->reel, frame, stage->world);
        record(stage, frame);
    }
}
