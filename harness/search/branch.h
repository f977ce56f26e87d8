// A world that a beam keeps, with the inputs that led to it and how good it is.
#ifndef REPRISE_SEARCH_BRANCH_H
#define REPRISE_SEARCH_BRANCH_H

#include "moves.h"

// Costs are in these parts of a *stride*: how far the old play goes between waypoints.
enum { RP_STRIDE = 256 };

typedef struct rp_branch {
    rp_moment moment;
    struct rp_trace *trace; // the moves so far; shared with its relatives
    rp_move_plan move;      // the last of them
    rp_waypoint point;
    rp_losses losses;
    int32_t measure;
    int64_t worth;   // the measure with its outlook; negated if the goal is to lose
    int64_t cost;    // lower is better
    int32_t error;   // how unlike the old play it is
    int32_t strayed; // moves in a row that ended far from the old trail
    int32_t depth;   // moves since the leg's start
    uint64_t sort;   // equal for worlds that are much alike
    int parent;      // its position among those kept before
} rp_branch;

// Makes a branch's own move the end of its trace, which goes on from that of `parent`.
void rp_branch_link(rp_branch *branch, const rp_branch *parent);
void rp_branch_unlink(rp_branch *branch);
void rp_branch_copy(rp_branch *to, const rp_branch *from); // `to` may be zeroed or in use
void rp_branch_free(rp_branch *branch);
void rp_branch_add_way(const rp_branch *branch, rp_beats *way);

// The sizes by which differences from the old play are judged.
typedef struct rp_yardstick {
    int64_t stride;       // fixed point
    int32_t points;       // a usual rise of the score
    int32_t score_offset; // by which the old play was ahead as the leg began
} rp_yardstick;
rp_yardstick rp_yardstick_of(const rp_leg *leg);

// Fills in what the leg's present world says of a branch, from `point` to `worth`, and its sort.
void rp_branch_observe(rp_branch *branch, const rp_leg *leg, int64_t grain, bool timed);

// Sets `error` and `strayed`. `leeway` is how many strides count as far.
void rp_branch_compare(rp_branch *branch, const rp_branch *parent, const rp_leg *leg,
                       const rp_yardstick *sizes, int leeway);

#endif
