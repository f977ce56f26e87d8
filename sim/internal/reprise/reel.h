// A play that can be wound to any tick: its inputs, and a snapshot every RP_REEL_INTERVAL ticks.
// When the snapshots outgrow a budget, every other one is dropped and the interval doubles.
#ifndef REPRISE_REEL_H
#define REPRISE_REEL_H

#include <reprise/golden.h>

#define RP_REEL_INTERVAL 240
#define RP_REEL_BUDGET ((size_t)192 << 20)

typedef struct rp_reel rp_reel;

// For live play. `world` is at tick 0.
rp_reel *rp_reel_start(const rp_world *world, size_t budget);

// For a replay, which it borrows, and indexes a little at a time in a world of its own. On the way
// it is checked as `verify` checks it. `golden` is the path of its golden, or NULL if it has none.
rp_reel *rp_reel_of_replay(const rp_replay *replay, const rp_reader *reader, const char *golden,
                           size_t budget);
void rp_reel_free(rp_reel *reel);

// Indexes up to so many more ticks.
void rp_reel_index(rp_reel *reel, int32_t ticks);

typedef struct rp_reel_info {
    int32_t ticks, indexed;
    const rp_verdict *verdict; // on the ticks that are indexed; it lasts as long as the reel
    int32_t bad_tick;          // as rp_verdict_tick gives
    bool has_golden;
    size_t bytes; // of snapshots
} rp_reel_info;
rp_reel_info rp_reel_about(const rp_reel *reel);

// The inputs of step number `tick`, from 1 to the reel's ticks.
const rp_frame *rp_reel_frame(const rp_reel *reel, int32_t tick);

// Brings a world that is at tick `from` as near to `to` as a snapshot can without passing it, and
// returns the tick that it is then at. The caller steps the rest.
int32_t rp_reel_approach(rp_reel *reel, rp_world *world, int32_t from, int32_t to);

// These two are for live play. Add each step's frame, with the world after it.
void rp_reel_add(rp_reel *reel, const rp_frame *frame, const rp_world *world);
void rp_reel_cut(rp_reel *reel, int32_t ticks);

#endif
