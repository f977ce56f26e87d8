// Every field of every tick of a play, as text that no build's layout shows in. It is how `diff`
// compares two plays, one of which may be in another process. docs/formats.md has the format.
#ifndef REPRISE_STATES_H
#define REPRISE_STATES_H

#include <reprise/replay.h>

#define RP_STATES_FIRST_LINE "reprise-states 1\n"

// Each appends a block: some lines, and then an empty one. The head comes once, before tick 0.
// `pieces_written` starts as 0.
void rp_states_write_head(const rp_replay *replay, rp_buffer *out);
void rp_states_write_tick(const rp_playback *playback, int *pieces_written, rp_buffer *out);

// What follows `key` and a space at the start of a block's line, to free with free(); or NULL.
char *rp_states_value(const char *block, const char *key);

// What comparing two plays' blocks needs, from their heads. `content` is A's, and `ignored` has the
// fields, kinds and events to pass over.
typedef struct rp_states_pair {
    const rp_content *content;
    const rp_strings *ignored;
    rp_strings zeros[2];
} rp_states_pair;
rp_states_pair rp_states_pair_of(const rp_content *content, const char *head_a, const char *head_b,
                                 const rp_strings *ignored);
void rp_states_pair_free(rp_states_pair *pair);

// Adds "PATH: A has X, B has Y" for each field, and for the events, that two blocks disagree on.
void rp_states_compare(const rp_states_pair *pair, const char *a, const char *b,
                       rp_strings *differences);

// Adds a line for each piece of content that a block of B names, and that differs from A's.
void rp_states_compare_content(const rp_content *content, const char *b, rp_strings *differences);

#endif
