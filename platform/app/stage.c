#include "app/stage.h"

#include <stdlib.h>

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
    stage->view = rp_view_create(theatre->canvas, &theatre->library.reader, stage->world,
                                 stage->artist, error);
    if (stage->view == NULL) {
        rp_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

rp_stage *rp_stage_play(const rp_theatre *theatre, const rp_setup *setup, rp_content *content,
                        rp_error *error) {
    return raise_curtain(theatre, (rp_stage){*setup, NULL, content}, error);
}

rp_stage *rp_stage_watch(const rp_theatre *theatre, rp_replay *replay, rp_error *error) {
    return raise_curtain(theatre, (rp_stage){replay->setup, replay, replay->content}, error);
}

void rp_stage_destroy(rp_stage *stage) {
    if (stage == NULL) {
        return;
    }
    rp_soundtrack_stop(&stage->soundtrack, true);
    rp_view_destroy(stage->view);
    rp_world_destroy(stage->world);
    if (stage->replay != NULL) {
        rp_replay_free(stage->replay);
    } else {
        rp_content_free(stage->content);
    }
    free(stage);
}

bool rp_stage_is_at_end(const rp_stage *stage) {
    return stage->tick == (stage->replay != NULL ? stage->replay->ticks : RP_MAX_REPLAY_TICKS);
}

void rp_stage_step(rp_stage *stage, const rp_frame *live) {
    if (rp_stage_is_at_end(stage)) {
        rp_view_idle(stage->view, stage->world);
        rp_soundtrack_stop(&stage->soundtrack, false);
        return;
    }
    stage->tick++;
    const rp_frame *frame =
        stage->replay != NULL ? &rp_replay_span(stage->replay, stage->tick)->frame : live;
    rp_step(stage->world, frame);
    for (int i = 0; i < RP_MAX_RECORDERS; i++) {
        if (stage->recorders[i] != NULL) {
            rp_recorder_add(stage->recorders[i], frame, stage->world);
        }
    }
    rp_view_observe(stage->view, stage->world);
    rp_soundtrack_observe(&stage->soundtrack, stage->world);
}
