// The evenly spaced snapshots that a play seeks by.
#include <stdlib.h>

#include "play/history.h"

// The first has room for any world, so that starting again allocates nothing.
void rp_start_snapshots(rp_play *play) {
    rp_history *history = play->history;
    if (history->snapshot_count == 0) {
        size_t limit = rp_moment_limit(play);
        *RP_APPEND(history->snapshots, history->snapshot_count) =
            (rp_moment){rp_allocate(limit, 1), .room = limit};
    }
    history->interval = RP_SNAPSHOT_INTERVAL;
    rp_keep_snapshots(history, 0);
    rp_play_save(play, &history->snapshots[0]);
    history->bytes = history->snapshots[0].size;
}

static void drop(rp_history *history, rp_moment *snapshot) {
    history->bytes -= snapshot->size;
    rp_moment_free(snapshot);
}

void rp_keep_snapshots(rp_history *history, int32_t until) {
    while (history->snapshot_count > (size_t)(until / history->interval) + 1) {
        drop(history, &history->snapshots[--history->snapshot_count]);
    }
}

void rp_free_snapshots(rp_history *history) {
    while (history->snapshot_count > 0) {
        drop(history, &history->snapshots[--history->snapshot_count]);
    }
    free(history->snapshots);
    history->snapshots = NULL;
}

static void thin_out(rp_history *history) {
    for (size_t i = 0; i < history->snapshot_count; i++) {
        if (i % 2 == 0) {
            history->snapshots[i / 2] = history->snapshots[i];
        } else {
            drop(history, &history->snapshots[i]);
        }
    }
    history->snapshot_count = (history->snapshot_count + 1) / 2;
    history->interval *= 2;
}

void rp_play_learn(rp_play *play, rp_play *ahead) {
    rp_history *history = play->history;
    if ((int64_t)history->snapshot_count * history->interval != ahead->tick) {
        return;
    }
    rp_moment snapshot = {0};
    rp_play_save(ahead, &snapshot);
    *RP_APPEND(history->snapshots, history->snapshot_count) = snapshot;
    history->bytes += snapshot.size;
    while (history->bytes > history->budget && history->snapshot_count > 1) {
        thin_out(history);
    }
}

const rp_moment *rp_nearest_snapshot(const rp_history *history, int32_t tick, int32_t *found) {
    int32_t number = rp_min(tick / history->interval, (int32_t)history->snapshot_count - 1);
    *found = number * history->interval;
    return &history->snapshots[number];
}

size_t rp_play_snapshot_bytes(const rp_play *play) {
    return play->history->bytes;
}
