// A sample's lines taken apart, and the pairing of two samples' actors.
#ifndef REPRISE_EXPLAIN_ROWS_H
#define REPRISE_EXPLAIN_ROWS_H

#include "world/model.h"

// A component is an entry with no field.
typedef struct rp_entry {
    const char *component, *field, *value;
} rp_entry;

typedef struct rp_sample_row {
    char *text;
    const char *owner;       // "#INDEX", or a word such as "game"
    const char *name, *kind; // empty for none; see RP_NO_KIND
    const char *handle;
    rp_entry *entries;
    size_t count;
    uint64_t likeness; // a hash of its values, apart from handles
    const struct rp_sample_row *partner;
} rp_sample_row;

// It starts zeroed.
typedef struct rp_sample {
    rp_sample_row *rows;
    size_t count;
    bool partial;            // whether it left actors out
    const rp_strings *zeros; // sorted "FIELD=VALUE": what a field that a row leaves out is; or NULL
    bool zeros_of_all;       // whether it has no field but those
} rp_sample;

// The line ends at a line end. The second adds every row among some lines.
void rp_sample_add_row(rp_sample *sample, const char *line);
void rp_sample_add_rows(rp_sample *sample, const char *lines);
rp_sample rp_sample_of(const rp_world *world, const rp_strings *zeros); // of all its fields
void rp_sample_free(rp_sample *sample);

// NULL if the row leaves it out.
const char *rp_row_value(const rp_sample_row *row, const char *component, const char *field);

// Whether a value is a handle.
bool rp_is_handle(const char *value);

// These set each row's partner. The first goes by name and then by kind, so an actor that only one
// side has moves no other; it leaves alone those that it could only guess at.
void rp_pair_actors(rp_sample *a, rp_sample *b);
void rp_pair_by_index(rp_sample *a, rp_sample *b);

#endif
