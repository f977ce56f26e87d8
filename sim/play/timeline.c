// Moving along a play's inputs, changing them, and telling the sink of those that are final.
//
// A sink needs the world of each confirmed tick. In local play that is the world on show. When
// confirming lags, a second world follows behind, and is also the nearest point to roll back to.
#include "play/history.h"
#include "world/engine.h"

static void go_to_moment(rp_play *play, const rp_moment *moment) {
    rp_play_restore(play, moment);
    play->history->has_own_events = false;
}

static void play_next(rp_play *play) {
    rp_step_world(play, rp_play_frame(play, play->tick + 1));
    play->history->has_own_events = true;
    rp_play_learn(play, play);
}

// The world is taken to be right as it stands if it is not past `tick`.
static void wind_to(rp_play *play, int32_t tick) {
    rp_history *history = play->history;
    rp_play *follower = history->follower;
    int32_t present = play->tick <= tick ? play->tick : -1;
    int32_t nearest = 0;
    const rp_moment *snapshot = rp_nearest_snapshot(history, tick, &nearest);
    // Going by the follower must not pass over a tick whose snapshot is still to be taken.
    if (follower != NULL && follower->tick <= tick && follower->tick > rp_max(present, nearest) &&
        follower->tick < nearest + history->interval) {
        rp_play_save(follower, &history->handover);
        go_to_moment(play, &history->handover);
    } else if (nearest > present) {
        go_to_moment(play, snapshot);
    }
    while (play->tick < tick) {
        play_next(play);
    }
}

static rp_play *follower_at(rp_play *play, int32_t tick) {
    rp_history *history = play->history;
    if (history->follower == NULL) {
        history->follower = rp_play_bare(play->content, &play->setup);
    }
    rp_play *follower = history->follower;
    int32_t nearest = 0;
    const rp_moment *snapshot = rp_nearest_snapshot(history, tick, &nearest);
    if (follower->tick > tick || follower->tick < nearest) {
        rp_play_restore(follower, snapshot);
    }
    while (follower->tick < tick) {
        rp_step_world(follower, rp_play_frame(play, follower->tick + 1));
    }
    return follower;
}

void rp_play_confirm(rp_play *play, int32_t tick) {
    rp_history *history = play->history;
    if (history->sink.add == NULL && tick > play->confirmed) {
        play->confirmed = tick < play->tick ? follower_at(play, tick)->tick : tick;
    }
    while (play->confirmed < tick) {
        int32_t next = play->confirmed + 1;
        const rp_frame *frame = rp_play_frame(play, next);
        const rp_play *there = play;
        if (next != play->tick || !history->has_own_events) {
            rp_step_world(follower_at(play, next - 1), frame);
            there = history->follower;
        }
        history->sink.add(history->sink.context, frame, there->world);
        play->confirmed = next;
    }
}

// Drops the inputs after a tick, and all that followed from them but the world itself.
static void keep_until(rp_play *play, int32_t tick) {
    rp_history *history = play->history;
    rp_keep_inputs(play, tick);
    rp_keep_snapshots(history, tick);
    if (history->follower != NULL && history->follower->tick > tick) {
        rp_play_restore(history->follower, rp_nearest_snapshot(history, tick, &(int32_t){0}));
    }
    if (play->confirmed > tick) {
        play->confirmed =
            history->sink.add != NULL ? history->sink.cut(history->sink.context, tick) : tick;
    }
}

void rp_play_cut(rp_play *play) {
    keep_until(play, play->tick);
    rp_play_confirm(play, play->tick);
}

void rp_step_with_history(rp_play *play, const rp_frame *frame, bool final) {
    rp_frame inputs = *frame; // it may be one of those that are about to go
    if (play->tick < play->ticks) {
        keep_until(play, play->tick);
    }
    rp_add_inputs(play, &inputs, 1);
    play_next(play);
    if (final) {
        rp_play_confirm(play, play->tick);
    }
    rp_give_events(play);
}

void rp_play_predict(rp_play *play, const rp_frame *frame) {
    rp_step_with_history(play, frame, false);
}

bool rp_play_advance(rp_play *play) {
    if (play->tick == play->ticks) {
        return false;
    }
    play_next(play);
    return true;
}

void rp_play_seek(rp_play *play, int32_t tick) {
    rp_forget_events(play->history);
    // A snapshot has no events, and a recording that starts here needs those of tick 0.
    if (tick == 0) {
        rp_world_restart(play->world, &play->setup);
        play->tick = 0;
    }
    wind_to(play, tick);
}

void rp_play_correct(rp_play *play, int32_t first, const rp_frame *frames, int32_t count) {
    int32_t present = play->tick;
    size_t span_count = 0;
    const rp_span *spans = rp_play_spans(play, &span_count);
    rp_buffer later = {0};
    if (first + count <= play->ticks) {
        const rp_span *rest = rp_find_span(spans, span_count, first + count);
        rp_buffer_append(&later, rest, (size_t)(spans + span_count - rest) * sizeof *rest);
    }
    keep_until(play, first - 1);
    for (int32_t i = 0; i < count; i++) {
        rp_add_inputs(play, &frames[i], 1);
    }
    for (size_t i = 0; i < later.size / sizeof *spans; i++) {
        const rp_span *span = (const rp_span *)later.data + i;
        rp_add_inputs(play, &span->frame, span->end - play->ticks);
    }
    rp_buffer_free(&later);
    rp_undo_events(play->history, first);
    wind_to(play, rp_min(first - 1, present));
    while (play->tick < present) {
        play_next(play);
        rp_keep_late_events(play);
    }
}

void rp_play_return(rp_play *play, const rp_moment *moment, const rp_span *spans, size_t count) {
    keep_until(play, rp_shared_ticks(play, spans, count));
    for (size_t i = 0; i < count; i++) {
        if (spans[i].end > play->ticks) {
            rp_add_inputs(play, &spans[i].frame, spans[i].end - play->ticks);
        }
    }
    rp_forget_events(play->history);
    go_to_moment(play, moment);
}

void rp_play_set_sink(rp_play *play, rp_tick_sink sink) {
    play->history->sink = sink;
    play->confirmed = 0;
}
