// The search of `repair`. It cuts a replay into legs, at each tick where the old play cleared a
// level or ended and at each `expect` line, and finds a way through one after another.
#ifndef REPRISE_REPAIR_MEND_H
#define REPRISE_REPAIR_MEND_H

#include "old_play.h"
#include "search/beam.h"

typedef struct rp_mending {
    const rp_replay *replay;
    const rp_old_play *old;
    rp_budget *budget;
    uint64_t seed;

    rp_beats way; // the new inputs; the owner frees them

    // After a failure, of the furthest leg that it tried.
    int32_t stuck_until;  // the old tick at which that leg ends
    rp_frontier frontier; // of following the old play in it
    rp_strings misses;    // its `expect` lines that were false, if it got to them
} rp_mending;

bool rp_mend(rp_mending *mending);

// report.c. Each adds lines for a person.
void rp_describe_repair(const rp_mending *mending, const rp_replay *mended, rp_strings *lines);
void rp_describe_failure(const rp_mending *mending, const char *cause, rp_strings *lines);

#endif
