// What two plays' digests disagree on.
#ifndef REPRISE_EXPLAIN_CONTRAST_H
#define REPRISE_EXPLAIN_CONTRAST_H

#include "explain/fields.h"
#include "explain/summary.h"

// Each difference is in one of these lists alone, under its shortest name.
typedef struct rp_contrast {
    const rp_summary *then, *now;
    rp_strings new_kinds, gone_kinds;
    rp_strings other_actors; // kinds whose actors come or go at other ticks
    rp_strings fields;       // of the other kinds; COMPONENT.* where some gained or lost that
    rp_strings field_kinds;  // which have those fields
    rp_strings reordered;    // fields whose choices have other positions
    rp_strings events;
} rp_contrast;

// Fills `change`, and gives renamed fields their new names in `then`. `fields` are today's, and
// `only` is as in rp_check_options.
rp_contrast rp_contrast_plays(rp_summary *then, const rp_summary *now,
                              const rp_named_fields *fields, const rp_strings *only,
                              rp_change *change);
void rp_contrast_free(rp_contrast *self);

// wording.c. If the differences are few, it gives the change its sentence and names. Otherwise it
// adds a few lines to `lines`.
void rp_word_contrast(const rp_contrast *self, rp_change *change, rp_strings *lines);

#endif
