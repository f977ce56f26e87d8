// The digests of a play, read back from their lines. A golden's and a new play's are read alike.
#ifndef REPRISE_EXPLAIN_SUMMARY_H
#define REPRISE_EXPLAIN_SUMMARY_H

#include "replay/golden_file.h"

// A table of text, sorted by its two keys.
typedef struct rp_fact {
    char *owner, *key, *value;
} rp_fact;
typedef struct rp_facts {
    rp_fact *items;
    size_t count;
} rp_facts;

// The value, or NULL.
const char *rp_fact_value(const rp_facts *facts, const char *owner, const char *key);

#define RP_FIRST_OF_ENUM "0" // as a position; those of flags count from 1

typedef struct rp_summary {
    rp_strings fields; // in the order of the letters of `moved`
    rp_strings moved;  // for each `tick` line
    rp_strings kinds;
    rp_facts spawns;  // kind, "": how many
    rp_facts cells;   // kind, field: digest
    rp_facts events;  // name, sort of event: "COUNT DIGEST"
    rp_facts choices; // field, choice: its position
    bool whole;       // whether it has the digests of the whole play
} rp_summary;

rp_summary rp_summary_read(const rp_golden_note *notes, size_t count);
void rp_summary_free(rp_summary *self);

void rp_summary_rename(rp_summary *self, const char *field, const char *name);

// The position of exactly that text, or the count.
size_t rp_position_in(const rp_strings *list, const char *text);

// The first `tick` line at which two plays' letters for a field differ, or SIZE_MAX.
size_t rp_first_moved(const rp_summary *a, const rp_summary *b, const char *field);

#endif
