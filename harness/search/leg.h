// A leg is a stretch of play with a goal: a whole level for `solve`, and for `repair` the part of a
// replay up to its next cleared level or `expect` line. This is how one is played and judged;
// beam.h finds a way through it, and simplify.c tidies that.
#ifndef REPRISE_SEARCH_LEG_H
#define REPRISE_SEARCH_LEG_H

#include <reprise/trail.h>

#include "budget.h"

// One tick's inputs, and the number of the old play's step that they stand for.
typedef struct rp_beat {
    rp_frame frame;
    int32_t origin;
} rp_beat;

// It starts zeroed, and its owner frees `items`. Origins never fall.
typedef struct rp_beats {
    rp_beat *items;
    size_t count;
} rp_beats;
void rp_beats_add(rp_beats *beats, const rp_beat *items, size_t count);

// Lives lost on the way to a world.
typedef struct rp_losses {
    int32_t count;
    bool failed; // in that very world
} rp_losses;

typedef struct rp_leg {
    rp_play *play; // bare
    rp_budget *budget;
    uint32_t *random;
    rp_watch *watch; // optional
    rp_moment start;
    rp_losses start_losses;

    // The old play, if there is one: its frames from step 1, and the ticks that the leg is between.
    const rp_frame *frames;
    const rp_trail *trail;
    int32_t from, until;

    // It ends as soon as the game has cleared so many levels and has that status, or else when the
    // old inputs are used up. There `accepts`, which is optional, must agree.
    bool ends_at_milestone;
    int32_t cleared;
    rp_status status;
    bool (*accepts)(void *context, const rp_world *world);
    void *context;
    bool any_clearing; // the goal is to win or leave the first level, whatever the count
    rp_name first_level;

    int32_t most_losses;
    bool audits; // whether invariants are checked, which can cost as much as the step
} rp_leg;

typedef enum rp_outcome { RP_GOING, RP_ARRIVED, RP_DEAD_END, RP_FAULTED } rp_outcome;

// Plays beats from the present world until the outcome is not RP_GOING. `played` gets how many.
rp_outcome rp_leg_play(rp_leg *leg, const rp_beat *beats, size_t count, rp_losses *losses,
                       size_t *played);

// Plays a way from the leg's start, and cuts it where it ends.
rp_outcome rp_leg_replay(rp_leg *leg, rp_beats *way, rp_losses *losses);

// Adds the old play's beats after one tick and up to another.
void rp_leg_add_old(const rp_leg *leg, int32_t from, int32_t until, rp_beats *beats);

// simplify.c. How many of the old ticks a way changes or drops, and how many it adds.
int32_t rp_count_edits(const rp_leg *leg, const rp_beats *way);

// Each edits a way that arrives, for as long as it still does, and plays about `ticks`
// at most. The first puts old inputs back, and the second drops ticks and joins holds.
void rp_undo_edits(rp_leg *leg, rp_beats *way, int64_t ticks);
void rp_shorten(rp_leg *leg, rp_beats *way, int64_t ticks);

#endif
