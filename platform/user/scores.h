// The best play of each game, starting level and set of options.
#ifndef REPRISE_PLATFORM_SCORES_H
#define REPRISE_PLATFORM_SCORES_H

#include <reprise/setup.h>

enum { RP_SCORE_TEXT_SIZE = 256 };

typedef struct rp_score {
    char game[RP_SCORE_TEXT_SIZE], level[RP_SCORE_TEXT_SIZE];
    char options[RP_SCORE_TEXT_SIZE]; // such as "skill=hard"
    char replay[RP_SCORE_TEXT_SIZE];  // a file name in best/; empty if the play was not recorded
    int score, ticks;
    bool won;
} rp_score;

// It starts zeroed. Entries of games that this build lacks are kept.
typedef struct rp_scores {
    rp_score *items;
    size_t count;
} rp_scores;

// On an error, the scores stay as they were.
bool rp_scores_load(rp_scores *scores, const char *folder, rp_error *error);
void rp_scores_free(rp_scores *scores);

// NULL if there is none.
const rp_score *rp_best_score(const rp_scores *scores, const rp_setup *setup);

// Enters a play that is over. If it is the best, `is_best` is set, the scores are saved, and the
// recording (optional) is copied to best/. A win beats any loss; then the higher score does; and
// between equal wins, the quicker. Two players' games, levels given by path, and a loss with no
// points do not count.
bool rp_scores_enter(rp_scores *scores, const char *folder, const rp_setup *setup, rp_score result,
                     const char *recording, bool *is_best, rp_error *error);

#endif
