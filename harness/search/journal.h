// What an explorer leaves in shared memory. Each tick is written down before it is played, so the
// way to a crash outlives it.
#ifndef REPRISE_SEARCH_JOURNAL_H
#define REPRISE_SEARCH_JOURNAL_H

#include "search.h"

// The holds are a tree, whose root is link 0.
typedef struct rp_link {
    uint32_t parent;
    volatile int32_t ticks;
    rp_frame frame;
} rp_link;

typedef struct rp_journal {
    const rp_search *search;
    volatile bool moved;   // since the guard last looked
    volatile uint32_t tip; // the link that leads to the present world
    rp_watch watch;        // of a climb, which writes its links only at its end
    uint32_t last_pulse;
    rp_budget budget;
    bool finished;
    rp_result result; // apart from the script
    uint32_t room;
    rp_link links[];
} rp_journal;

// explore.c and climb.c
void rp_explore(rp_journal *journal);
void rp_climb(rp_journal *journal);

#endif
