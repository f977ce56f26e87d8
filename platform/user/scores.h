// The best play of each game, starting level, set of options and rules revision.
//
// An entry keeps the hashes of the content that it was played with (see content_hashes.h), and
// counts only while each of them is still there. A play replaces only entries with just its own
// hashes, so none is ever lost to a play with edited assets.
#ifndef REPRISE_PLATFORM_SCORES_H
#define REPRISE_PLATFORM_SCORES_H

#include <reprise/setup.h>

enum { RP_SCORE_TEXT_SIZE = 256 };

typedef struct rp_score {
    char game[RP_SCORE_TEXT_SIZE], level[RP_SCORE_TEXT_SIZE];
    char options[RP_SCORE_TEXT_SIZE]; // such as "skill=hard"
    char replay[RP_SCORE_TEXT_SIZE];  // a file name in best/; empty if the play was not recorded
    char *content;                    // the hashes, which the list owns
    int rules, score, ticks;
    bool won;
    bool unsaved; // it is not in the file yet
    bool interim; // it is of this window's play, which may go on
} rp_score;

// It starts zeroed. Entries of games that this build lacks are kept.
typedef struct rp_scores {
    rp_score *items;
    size_t count;
} rp_scores;

// Takes in what is stored now, and keeps what is yet to be saved. On an error, the scores stay as
// they were.
bool rp_scores_load(rp_scores *scores, const char *folder, rp_error *error);
void rp_scores_free(rp_scores *scores);

// NULL if there is none.
const rp_score *rp_best_score(const rp_scores *scores, const rp_setup *setup,
                              const rp_content *content);

typedef struct rp_result {
    const rp_setup *setup;
    const rp_content *content;
    const char *recording; // optional
    int score, ticks;
    bool won;
    bool barred;  // it may set no best
    bool interim; // the play may go on, so it replaces no entry
} rp_result;

// Enters a play, and takes back the last interim result. If it is the best, `is_best` is set, the
// scores are saved, and the recording is copied to best/. A win beats any loss; then the higher
// score does; and between equal wins, the quicker. Two players' games, levels given by path, and a
// loss with no points do not count.
bool rp_scores_enter(rp_scores *scores, const char *folder, const rp_result *result, bool *is_best,
                     rp_error *error);

// scores_file.c

// Fills an empty list; or leaves it empty, if there is no file or it cannot be read.
bool rp_scores_read(rp_scores *scores, const char *folder, rp_error *error);
bool rp_scores_write(const rp_scores *scores, const char *folder, rp_error *error);

#endif
