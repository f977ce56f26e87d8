// A golden as it was read. Its checks and rows point into its text.
#ifndef REPRISE_REPLAY_GOLDEN_FILE_H
#define REPRISE_REPLAY_GOLDEN_FILE_H

#include <reprise/golden.h>

#include "text/stream.h"

// A `tick` line: the checks of the ticks from `first` to `last`, and the sums at `last`.
typedef struct rp_golden_second {
    int32_t first, last;
    int line;
    uint64_t chain, events;
    const char *checks;
} rp_golden_second;

typedef struct rp_golden_sample {
    int32_t tick;
    int actors;
    size_t first_row, row_count;
} rp_golden_sample;

// A line that serves only to explain or repair a failure. It is taken apart when it is needed.
typedef struct rp_golden_note {
    const char *line;
    size_t second; // the `tick` line that comes next
} rp_golden_note;

// The words after a note's first, if that is `keyword`; or else none.
rp_strings rp_golden_words(const rp_golden_note *note, const char *keyword);

typedef struct rp_golden_piece {
    char *kind, *name;
    uint64_t digest, by_name;
} rp_golden_piece;

struct rp_golden {
    char *path;
    rp_stream text;
    bool loaded; // whole; if not, it keeps no rows or notes
    bool unread; // whether lines are still to come; see reading_on.h
    int worded;  // how many have had words, apart from rows
    int version;
    char *game; // NULL if the file ends before it
    rp_golden_second *seconds;
    size_t second_count;
    rp_golden_sample *samples;
    size_t sample_count;
    const char **rows;
    size_t row_count;
    rp_golden_note *notes;
    size_t note_count;
    rp_golden_piece *pieces;
    size_t piece_count;
    int32_t last_tick; // -1 if it has none
    bool finished;
    uint64_t end_hash;
};

#endif
