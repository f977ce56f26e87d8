// Holding a play against a golden. explain/ says how they part.
#ifndef REPRISE_REPLAY_COMPARE_H
#define REPRISE_REPLAY_COMPARE_H

#include "replay/golden_file.h"
#include "replay/tally.h"

typedef struct rp_comparer {
    const rp_golden *golden;
    const rp_replay *replay;
    rp_verdict *verdict;
    rp_tally tally;
    int line;           // of the replay, for the last tick compared or the one after the golden's
    size_t second;      // the next that the play will reach
    bool cause_known;   // what differed in the first bad second
    bool worlds_differ; // in that second
    rp_buffer events;   // those of the first bad tick
} rp_comparer;

// Call the first for tick 0 and after every step; then finish.
void rp_compare_tick(rp_comparer *comparer, const rp_playback *playback);
void rp_compare_finish(rp_comparer *comparer, bool allow_unfinished);
bool rp_is_of_another_game(const rp_comparer *comparer);
void rp_comparer_free(rp_comparer *comparer);

#endif
