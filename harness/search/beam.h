// A beam search through a leg. It keeps the best few worlds, tries some moves from each, and keeps
// the best few of those. When all are dead ends or none gets further, it goes back and tries again
// with more of them: each time in a row, up to twice as far.
#ifndef REPRISE_SEARCH_BEAM_H
#define REPRISE_SEARCH_BEAM_H

#include "leg.h"

typedef struct rp_beam rp_beam;

typedef enum rp_beam_sort {
    RP_FOLLOWING, // edits the old inputs, and prefers worlds that are near the old trail
    RP_EDITING,   // edits them as little as it can, wherever that leads
    RP_FREE       // makes inputs up, and prefers a high measure of progress
} rp_beam_sort;

// At the leg's start. A higher `effort`, from 0, begins with more worlds.
rp_beam *rp_beam_start(rp_leg *leg, rp_beam_sort sort, int effort);

// A free beam that takes over where another has got stuck.
rp_beam *rp_beam_take_over(const rp_beam *other);
void rp_beam_free(rp_beam *beam);

// Searches until it has played `patience` ticks without getting further, or the budget ends: those
// are RP_GOING. Otherwise, and at the budget's end, `way` gets the inputs that it was trying.
rp_outcome rp_beam_run(rp_beam *beam, int64_t patience, rp_beats *way);

// The furthest world so far.
typedef struct rp_frontier {
    rp_waypoint point;
    int32_t cursor; // the old play's tick
    int32_t measure;
    int64_t worth; // the measure with its outlook
} rp_frontier;
rp_frontier rp_beam_frontier(const rp_beam *beam);

#endif
