#include <reprise/reel.h>
#include <stdlib.h>
#include <string.h>

typedef struct mark {
    void *snapshot;
    size_t size;
} mark;

struct rp_reel {
    const rp_replay *inputs; // a replay's own, or `live`
    rp_replay live;
    mark *marks; // number i is of tick i * interval
    size_t mark_count, bytes, budget;
    int32_t interval;
    void *scratch;

    rp_check *indexer; // NULL once all is indexed, and in live play
    rp_golden *golden;
    rp_verdict verdict;
};

static void drop_mark(rp_reel *reel, size_t number) {
    reel->bytes -= reel->marks[number].size;
    free(reel->marks[number].snapshot);
}

static void thin_out(rp_reel *reel) {
    for (size_t i = 0; i < reel->mark_count; i++) {
        if (i % 2 == 0) {
            reel->marks[i / 2] = reel->marks[i];
        } else {
            drop_mark(reel, i);
        }
    }
    reel->mark_count = (reel->mark_count + 1) / 2;
    reel->interval *= 2;
}

static void observe(rp_reel *reel, const rp_world *world, int32_t tick) {
    if (tick % reel->interval != 0) {
        return;
    }
    size_t size = rp_snapshot_save(world, reel->scratch);
    *RP_APPEND(reel->marks, reel->mark_count) =
        (mark){memcpy(rp_allocate(size, 1), reel->scratch, size), size};
    reel->bytes += size;
    while (reel->bytes > reel->budget && reel->mark_count > 1) {
        thin_out(reel);
    }
}

static void start(rp_reel *reel, const rp_world *world, size_t budget) {
    reel->budget = budget;
    reel->interval = RP_REEL_INTERVAL;
    reel->scratch = rp_allocate(rp_snapshot_limit(world), 1);
    observe(reel, world, 0);
}

rp_reel *rp_reel_start(const rp_world *world, size_t budget) {
    rp_reel *reel = rp_allocate(1, sizeof *reel);
    reel->inputs = &reel->live;
    reel->verdict.first_bad_tick = reel->verdict.failed_at = -1;
    start(reel, world, budget);
    return reel;
}

rp_reel *rp_reel_of_replay(const rp_replay *replay, const rp_reader *reader, const char *golden,
                           size_t budget) {
    rp_reel *reel = rp_allocate(1, sizeof *reel);
    rp_error error;
    reel->inputs = replay;
    reel->golden = golden != NULL ? rp_golden_load(reader, golden, &error) : NULL;
    if (golden != NULL && reel->golden == NULL) {
        rp_strings_add(&reel->verdict.failures, error.text);
    }
    reel->indexer =
        rp_check_start(replay, (rp_check_options){.golden = reel->golden}, &reel->verdict);
    start(reel, rp_check_playback(reel->indexer)->world, budget);
    return reel;
}

static void stop_indexing(rp_reel *reel) {
    if (reel->indexer != NULL) {
        rp_check_finish(reel->indexer);
    }
    reel->indexer = NULL;
}

void rp_reel_index(rp_reel *reel, int32_t ticks) {
    if (reel->indexer == NULL) {
        return;
    }
    const rp_playback *playback = rp_check_playback(reel->indexer);
    for (; ticks > 0 && rp_check_step(reel->indexer); ticks--) {
        observe(reel, playback->world, playback->tick);
    }
    if (playback->tick == reel->inputs->ticks) {
        stop_indexing(reel);
    }
}

void rp_reel_free(rp_reel *reel) {
    if (reel == NULL) {
        return;
    }
    stop_indexing(reel);
    for (size_t i = 0; i < reel->mark_count; i++) {
        drop_mark(reel, i);
    }
    rp_verdict_free(&reel->verdict);
    rp_golden_free(reel->golden);
    free(reel->live.spans);
    free(reel->marks);
    free(reel->scratch);
    free(reel);
}

rp_reel_info rp_reel_about(const rp_reel *reel) {
    int32_t ticks = reel->inputs->ticks;
    return (rp_reel_info){.ticks = ticks,
                          .indexed = reel->indexer != NULL ? rp_check_playback(reel->indexer)->tick
                                                           : ticks,
                          .verdict = &reel->verdict,
                          .bad_tick = rp_verdict_tick(&reel->verdict),
                          .has_golden = reel->golden != NULL,
                          .bytes = reel->bytes};
}

const rp_frame *rp_reel_frame(const rp_reel *reel, int32_t tick) {
    return &rp_replay_span(reel->inputs, tick)->frame;
}

int32_t rp_reel_approach(rp_reel *reel, rp_world *world, int32_t from, int32_t to) {
    int32_t tick = to - to % reel->interval;
    if (from > to || from < tick) {
        rp_reel_index(reel, tick - rp_reel_about(reel).indexed);
        // Indexing may have thinned the snapshots out.
        const mark *nearest = &reel->marks[to / reel->interval];
        rp_snapshot_restore(world, nearest->snapshot, nearest->size);
        return to - to % reel->interval;
    }
    return from;
}

void rp_reel_add(rp_reel *reel, const rp_frame *frame, const rp_world *world) {
    rp_replay *live = &reel->live;
    if (live->span_count == 0 ||
        memcmp(&live->spans[live->span_count - 1].frame, frame, sizeof *frame) != 0) {
        RP_APPEND(live->spans, live->span_count)->frame = *frame;
    }
    live->spans[live->span_count - 1].end = ++live->ticks;
    observe(reel, world, live->ticks);
}

void rp_reel_cut(rp_reel *reel, int32_t ticks) {
    rp_replay *live = &reel->live;
    live->span_count = ticks > 0 ? (size_t)(rp_replay_span(live, ticks) - live->spans) + 1 : 0;
    live->ticks = ticks;
    if (ticks > 0) {
        live->spans[live->span_count - 1].end = ticks;
    }
    while (reel->mark_count > (size_t)(ticks / reel->interval) + 1) {
        drop_mark(reel, --reel->mark_count);
    }
}
