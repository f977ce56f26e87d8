// Naming what two samples disagree on.
#ifndef REPRISE_EXPLAIN_DIFFERENCES_H
#define REPRISE_EXPLAIN_DIFFERENCES_H

#include "explain/rows.h"

// For each difference, a printable line, and its field as fields.h names it or else its kind.
typedef struct rp_differences {
    rp_strings lines, subjects;
} rp_differences;

typedef struct rp_comparing {
    const rp_content *content;
    const char *says[2];       // before each side's value, such as "expected" and "got"
    const rp_strings *ignored; // fields and kinds; optional
    bool exact;                // by index, with handles as they stand
} rp_comparing;

void rp_compare_samples(const rp_comparing *how, rp_sample *a, rp_sample *b, rp_differences *found);
void rp_differences_free(rp_differences *found);

// What rp_sample's `zeros` are for this content: every field's, the tuning's too.
rp_strings rp_list_zeros(const rp_content *content);

#endif
