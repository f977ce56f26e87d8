// After every tick, goes back some ticks and plays them again.
#include "sync.h"

enum { DEEPEST = 8, KEPT = DEEPEST + 1 };

typedef struct history {
    rp_buffer snapshots[KEPT]; // by tick, wrapping
    uint64_t digests[KEPT];
} history;

static bool plays_the_same(rp_case *entry, const rp_replay *replay, rp_world *world,
                           const history *past, int32_t from, int32_t until) {
    rp_snapshot_restore(world, past->snapshots[from % KEPT].data,
                        past->snapshots[from % KEPT].size);
    for (int32_t tick = from + 1; tick <= until; tick++) {
        rp_sync_step(world, replay, tick);
        if (rp_sync_digest(world) != past->digests[tick % KEPT]) {
            rp_buffer actual = {0};
            rp_sync_save(world, &actual);
            rp_sync_fail(entry, replay,
                         (rp_parting){"after a rollback to", from, tick,
                                      &past->snapshots[tick % KEPT], &actual});
            rp_buffer_free(&actual);
            return false;
        }
    }
    return true;
}

// The depths are drawn, since a cycle could keep in step with a period of the game's.
void rp_check_rollbacks(rp_case *entry, const rp_replay *replay) {
    rp_playback playback = rp_playback_start(replay);
    rp_world *world = playback.world;
    history past = {0};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 0);
    rp_sync_save(world, &past.snapshots[0]);
    bool same = true;
    for (int32_t tick = 1; same && tick <= replay->ticks; tick++) {
        rp_sync_step(world, replay, tick);
        rp_sync_save(world, &past.snapshots[tick % KEPT]);
        past.digests[tick % KEPT] = rp_sync_digest(world);
        int32_t depth = rp_random_range(random, 1, rp_min(tick, DEEPEST));
        same = plays_the_same(entry, replay, world, &past, tick - depth, tick);
    }
    for (int i = 0; i < KEPT; i++) {
        rp_buffer_free(&past.snapshots[i]);
    }
    rp_playback_stop(&playback);
}
