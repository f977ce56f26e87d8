#include "budget.h"

#include <inttypes.h>
#include <reprise/host.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 30, MOST_SECONDS = 1000000, NANOSECONDS = 1000000000 };
enum { TICKS_BETWEEN_ASKING = 2000, REDRAW_NANOSECONDS = NANOSECONDS / 5, LINE_WIDTH = 79 };
#define LARGEST_BUDGET 1000000000000U

bool rp_budget_read(rp_budget *budget, const rp_arguments *arguments, rp_error *error) {
    const char *ticks = rp_flag(arguments, "--ticks");
    int seconds = DEFAULT_SECONDS;
    uint64_t count = LARGEST_BUDGET;
    if (ticks != NULL && rp_flag(arguments, "--seconds") != NULL) {
        return rp_fail(error, (rp_place){0}, "give --seconds or --ticks, not both");
    }
    if (ticks != NULL && (!rp_parse_count(ticks, LARGEST_BUDGET, &count) || count == 0)) {
        return rp_fail(error, (rp_place){0},
                       "--ticks takes a whole number from 1 to %" PRIu64 ", not \"%.80s\"",
                       (uint64_t)LARGEST_BUDGET, ticks);
    }
    bool ok = rp_flag_count(arguments, "--seconds", 1, MOST_SECONDS, &seconds, error);
    *budget = (rp_budget){(int64_t)count, ticks != NULL ? 0 : (int64_t)seconds * NANOSECONDS};
    return ok;
}

void rp_budget_start(rp_budget *budget, int64_t (*clock)(void), const char *subject) {
    budget->clock = clock;
    budget->began = budget->shown_at = clock();
    budget->subject = rp_errors_go_to_terminal() ? subject : NULL;
}

static void show(const rp_budget *budget) {
    rp_buffer line = {0};
    rp_buffer_printf(&line, "%.24s: ", budget->subject);
    if (budget->length > 0) {
        rp_buffer_printf(&line, "%d%% mended, ",
                         (int)((int64_t)100 * budget->reached / budget->length));
    }
    rp_buffer_add(&line, "searched ");
    rp_budget_describe(budget, &line);
    rp_make_printable(line.data);
    (void)fprintf(stderr, "\r%-*.*s\r", LINE_WIDTH, LINE_WIDTH, line.data);
    rp_buffer_free(&line);
}

bool rp_budget_lasts(rp_budget *budget) {
    budget->checked_at = budget->ticks;
    if (budget->clock != NULL && budget->ticks - budget->asked_at >= TICKS_BETWEEN_ASKING) {
        int64_t now = budget->clock();
        budget->asked_at = budget->ticks;
        budget->late = budget->nanoseconds > 0 && now - budget->began >= budget->nanoseconds;
        if (budget->subject != NULL && now - budget->shown_at >= REDRAW_NANOSECONDS) {
            budget->shown_at = now;
            show(budget);
        }
    }
    return !budget->late && budget->ticks < budget->most_ticks;
}

// Spaces work on every terminal, which escape codes do not.
void rp_budget_erase(const rp_budget *budget) {
    if (budget->subject != NULL && budget->shown_at != budget->began) {
        (void)fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    }
}

void rp_budget_describe(const rp_budget *budget, rp_buffer *out) {
    rp_buffer_printf(out, "%" PRId64 " ticks", budget->ticks);
    if (budget->nanoseconds > 0) {
        rp_buffer_printf(out, " in %.1f s",
                         (double)(budget->clock() - budget->began) / NANOSECONDS);
    }
}
