// Running a suite, with a line on a terminal that says how far it is.
#include <stdio.h>

#include "suite.h"

enum { REDRAW_NANOSECONDS = 100000000 };

typedef struct run {
    rp_suite *suite;
    rp_job *job, *report;
    bool on_terminal;
    int width; // of the line that is showing
    int64_t drawn_at;
    size_t failed;
} run;

// Spaces work on every terminal, which escape codes do not.
static void erase(run *progress) {
    if (progress->width > 0) {
        (void)fprintf(stderr, "\r%*s\r", progress->width, "");
    }
    progress->width = 0;
}

static void draw(run *progress, size_t done) {
    int64_t now = rp_clock_now();
    if (progress->on_terminal &&
        (progress->width == 0 || now - progress->drawn_at >= REDRAW_NANOSECONDS)) {
        (void)fflush(stdout);
        progress->width = fprintf(stderr, "\r%zu of %zu replays, %zu failed", done,
                                  progress->suite->count, progress->failed) -
                          1;
        progress->drawn_at = now;
    }
}

static void do_counted_case(void *context, size_t number) {
    const run *progress = context;
    progress->job(progress->suite, number);
}

static void report_counted_case(void *context, size_t number) {
    run *progress = context;
    const rp_case *entry = &progress->suite->cases[number];
    if (entry->status != RP_EXIT_OK || entry->change != NULL || entry->verdict.warnings.count > 0 ||
        entry->verdict.details.count > 0) {
        erase(progress);
    }
    progress->report(progress->suite, number);
    progress->failed += entry->status != RP_EXIT_OK;
    draw(progress, number + 1);
}

void rp_suite_run(rp_suite *suite, rp_job *job, rp_job *report) {
    run progress = {suite, job, report, rp_errors_go_to_terminal()};
    draw(&progress, 0);
    rp_suite_guard(suite, do_counted_case, report_counted_case, &progress);
    erase(&progress);
    rp_print_verdict(&(rp_verdict){.warnings = suite->warnings});
}
