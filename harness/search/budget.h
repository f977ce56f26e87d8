// What a search may spend, and the line on a terminal that shows how it is getting on.
#ifndef REPRISE_SEARCH_BUDGET_H
#define REPRISE_SEARCH_BUDGET_H

#include <reprise/arguments.h>

// The time decides when a search ends, never where it goes.
typedef struct rp_budget {
    int64_t most_ticks, nanoseconds; // the second is 0 under --ticks
    int64_t ticks;                   // so far
    const char *subject;             // for the terminal; NULL to show nothing
    int32_t reached, length;         // ticks of a replay, if it is mending one

    int64_t (*clock)(void);
    int64_t checked_at; // `ticks` at the last rp_budget_lasts
    int64_t began, asked_at, shown_at;
    bool late;
} rp_budget;

// Reads --seconds and --ticks.
bool rp_budget_read(rp_budget *budget, const rp_arguments *arguments, rp_error *error);
void rp_budget_start(rp_budget *budget, int64_t (*clock)(void), const char *subject);

// Whether any is left. It also redraws the line, so erase that before printing.
bool rp_budget_lasts(rp_budget *budget);
void rp_budget_erase(const rp_budget *budget);

// Appends "N ticks in S s". The time is left out under --ticks, so that the same search prints the
// same words.
void rp_budget_describe(const rp_budget *budget, rp_buffer *out);

#endif
