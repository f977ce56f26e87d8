// The few ticks of input that a beam tries next: the old play's, those with an edit, or made-up
// ones.
#ifndef REPRISE_SEARCH_MOVES_H
#define REPRISE_SEARCH_MOVES_H

#include "hands.h"
#include "leg.h"

enum { RP_LONGEST_MOVE = 48 };

typedef struct rp_move_plan {
    rp_beat beats[RP_LONGEST_MOVE];
    int32_t count;
    int32_t cursor; // the old play's tick that it comes to
    int32_t source; // the old tick whose inputs would go on from its own
    bool edited;
} rp_move_plan;

// Each gives try number `number` after the move `last`. Number 0 is the one that changes nothing.
// The first goes to the old play's next waypoint, and the second for a fixed time.
rp_move_plan rp_following_move(const rp_leg *leg, rp_hands *hands, const rp_move_plan *last,
                               int number);
rp_move_plan rp_free_move(const rp_leg *leg, rp_hands *hands, const rp_move_plan *last, int number);

#endif
