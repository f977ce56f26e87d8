#include <reprise/reel.h>
#include <stdlib.h>
#include <string.h>

#include "replay/compare.h"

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

    rp_playback indexer; // its world is NULL once all is indexed, and in live play
    rp_golden *golden;
    rp_comparer comparer;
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

rp_reel *rp_reel_start(const rp_world *world, size_t budget) {
    rp_reel *reel = rp_allocate(1, sizeof *reel);
    reel->inputs = &reel->live;
    reel->budget = budget;
    reel->interval = RP_REEL_INTERVAL;
    reel->scratch = rp_allocate(rp_snapshot_limit(world), 1);
    reel->verdict.first_bad_tick = -1;
    observe(reel, world, 0);
    return reel;
}

rp_reel *rp_reel_of_replay(const rp_replay *replay, rp_golden *golden, size_t budget) {
    rp_playback indexer = rp_playback_start(replay);
    rp_reel *reel = rp_reel_start(indexer.world, budget);
    reel->inputs = replay;
    reel->indexer = indexer;
    reel->golden = golden;
    reel->comparer = (rp_comparer){golden, replay, .verdict = &reel->verdict};
    if (golden != NULL) {
        rp_compare_tick(&reel->comparer, &reel->indexer);
    }
    return reel;
}

static void stop_indexing(rp_reel *reel) {
    if (reel->indexer.world != NULL && reel->golden != NULL) {
        reel->verdict.hash = rp_world_hash(reel->indexer.world);
        rp_compare_finish(&reel->comparer, true);
        rp_comparer_free(&reel->comparer);
    }
    rp_playback_stop(&reel->indexer);
}

void rp_reel_index(rp_reel *reel, int32_t ticks) {
    for (; reel->indexer.world != NULL && ticks > 0 && rp_playback_step(&reel->indexer); ticks--) {
        observe(reel, reel->indexer.world, reel->indexer.tick);
        if (reel->golden != NULL) {
            rp_compare_tick(&reel->comparer, &reel->indexer);
        }
    }
    if (reel->indexer.tick == reel->inputs->ticks) {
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
    return (rp_reel_info){ticks, reel->indexer.world != NULL ? reel->indexer.tick : ticks,
                          reel->verdict.first_bad_tick, reel->golden != NULL, reel->bytes};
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
