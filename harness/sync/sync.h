// The two checks of `synctest`. Each adds to a case's verdict if a snapshot has missed some state.
#ifndef REPRISE_SYNC_H
#define REPRISE_SYNC_H

#include "cli/suite.h"

// Of a world and the events of its last step.
uint64_t rp_sync_digest(const rp_world *world);

// The world alone, as another process can take it.
void rp_sync_save(const rp_world *world, rp_buffer *snapshot);

// Plays the replay's next tick in a bare play.
static inline void rp_sync_step(rp_play *play, const rp_replay *replay) {
    const rp_span *span = rp_replay_span(replay, play->tick + 1);
    rp_watch_tick(replay, play->tick + 1, span->line);
    rp_play_step(play, &span->frame);
}

// Fails a case, and names the fields in which two snapshots of `tick` differ. `how` says how the
// second was reached from tick `from`.
typedef struct rp_parting {
    const char *how;
    int32_t from, tick;
    const rp_buffer *expected, *actual;
} rp_parting;
void rp_sync_fail(rp_case *entry, const rp_replay *replay, rp_parting parting);

// rollback.c
void rp_check_rollbacks(rp_case *entry, const rp_replay *replay);

// fresh.c
void rp_check_fresh_processes(rp_case *entry, const rp_replay *replay, const char *assets);

// What such a process does, as `synctest REPLAY --resume`. It returns the exit status.
int rp_resume(const rp_invocation *call);

#endif
