// After every tick, goes back some ticks and plays them again.
#include "sync.h"

enum { DEEPEST = 8, KEPT = DEEPEST + 1 };

typedef struct history {
    rp_moment moments[KEPT]; // by tick, wrapping
    uint64_t digests[KEPT];
} history;

static void fail(rp_case *entry, const rp_replay *replay, rp_play *play, const history *past,
                 int32_t from) {
    rp_buffer actual = {0};
    rp_buffer expected = {0};
    rp_sync_save(play->world, &actual);
    rp_play_restore(play, &past->moments[play->tick % KEPT]);
    rp_sync_save(play->world, &expected);
    rp_sync_fail(entry, replay,
                 (rp_parting){"after a rollback to", from, play->tick, &expected, &actual});
    rp_buffer_free(&expected);
    rp_buffer_free(&actual);
}

static bool plays_the_same(rp_case *entry, const rp_replay *replay, rp_play *play,
                           const history *past, int32_t from) {
    int32_t until = play->tick;
    rp_play_restore(play, &past->moments[from % KEPT]);
    while (play->tick < until) {
        rp_sync_step(play, replay);
        if (rp_sync_digest(play->world) != past->digests[play->tick % KEPT]) {
            fail(entry, replay, play, past, from);
            return false;
        }
    }
    return true;
}

// The depths are drawn, since a cycle could keep in step with a period of the game's.
void rp_check_rollbacks(rp_case *entry, const rp_replay *replay) {
    rp_playback playback = rp_playback_start(replay);
    rp_play *play = playback.play;
    history past = {0};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 0);
    rp_play_save(play, &past.moments[0]);
    for (bool same = true; same && play->tick < replay->ticks;) {
        rp_sync_step(play, replay);
        rp_play_save(play, &past.moments[play->tick % KEPT]);
        past.digests[play->tick % KEPT] = rp_sync_digest(play->world);
        int32_t depth = rp_random_range(random, 1, rp_min(play->tick, DEEPEST));
        same = plays_the_same(entry, replay, play, &past, play->tick - depth);
    }
    for (int i = 0; i < KEPT; i++) {
        rp_moment_free(&past.moments[i]);
    }
    rp_playback_stop(&playback);
}
