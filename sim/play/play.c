// A play's life, and its one step.
#include <reprise/replay.h>
#include <stdlib.h>

#include "play/history.h"
#include "world/engine.h"

rp_play *rp_play_bare(const rp_content *content, const rp_setup *setup) {
    rp_play *play = rp_allocate(1, sizeof *play);
    *play = (rp_play){*setup, content, rp_world_create(content, setup)};
    return play;
}

static rp_play *with_history(rp_play *play, size_t budget) {
    play->history = rp_allocate(1, sizeof *play->history);
    play->history->budget = budget;
    rp_start_snapshots(play);
    return play;
}

rp_play *rp_play_start(rp_content *content, const rp_setup *setup, size_t budget) {
    rp_play *play = with_history(rp_play_bare(content, setup), budget);
    play->history->content = content;
    return play;
}

rp_play *rp_play_load(rp_replay *replay, size_t budget) {
    rp_play *play = with_history(rp_play_bare(replay->content, &replay->setup), budget);
    play->replay = replay;
    play->ticks = replay->ticks;
    rp_buffer_append(&play->history->spans, replay->spans, replay->span_count * sizeof(rp_span));
    return play;
}

void rp_play_free(rp_play *play) {
    if (play == NULL) {
        return;
    }
    rp_history *history = play->history;
    rp_world_destroy(play->world);
    if (history != NULL) {
        rp_play_free(history->follower);
        rp_free_snapshots(history);
        rp_moment_free(&history->handover);
        rp_buffer_free(&history->spans);
        rp_buffer_free(&history->given);
        rp_content_free(history->content);
    }
    rp_replay_free(play->replay);
    free(history);
    free(play->scratch);
    free(play);
}

void rp_step_world(rp_play *play, const rp_frame *frame) {
    rp_step(play->world, frame);
    play->tick++;
    play->steps++;
}

void rp_play_step(rp_play *play, const rp_frame *frame) {
    if (play->history != NULL) {
        rp_step_with_history(play, frame, true);
    } else {
        rp_step_world(play, frame);
    }
}

static void reset_history(rp_play *play) {
    rp_history *history = play->history;
    play->confirmed = 0;
    history->sink = (rp_tick_sink){0};
    rp_forget_events(history);
    rp_start_snapshots(play);
}

void rp_play_restart(rp_play *play, uint64_t seed) {
    play->setup.seed = seed;
    play->tick = 0;
    rp_world_restart(play->world, &play->setup);
    if (play->history == NULL) {
        return;
    }
    rp_keep_inputs(play, 0);
    reset_history(play);
    if (play->history->follower != NULL) {
        rp_play_restart(play->history->follower, seed);
    }
}

bool rp_play_reload(rp_play *play, rp_content *content, rp_error *error) {
    rp_history *history = play->history;
    rp_setup setup = play->setup;
    int32_t present = play->tick;
    if (!rp_setup_complete(&setup, content, error)) {
        return false;
    }
    rp_world *world = rp_world_create(content, &setup);
    rp_play_free(history->follower);
    rp_world_destroy(play->world);
    rp_free_snapshots(history);
    rp_content_free(history->content);
    free(play->scratch);
    history->follower = NULL;
    history->content = content;
    *play = (rp_play){setup,
                      content,
                      world,
                      .ticks = play->ticks,
                      .steps = play->steps,
                      .replay = play->replay,
                      .history = history};
    reset_history(play);
    rp_play_seek(play, present);
    return true;
}
