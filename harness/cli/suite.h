// The replays that a command's paths name, each with its golden and its outcome.
#ifndef REPRISE_HARNESS_SUITE_H
#define REPRISE_HARNESS_SUITE_H

#include "command.h"

typedef struct rp_case {
    char *replay, *golden;
    int status; // an exit status
    rp_verdict verdict;
    const char *change; // what bless did to the golden; NULL for nothing
    int64_t nanoseconds;
} rp_case;

typedef struct rp_suite {
    const rp_invocation *call;
    rp_case *cases;
    size_t count;
    int jobs;
} rp_suite;

// Reads the paths, --golden, --jobs and --shard.
bool rp_suite_gather(rp_suite *suite, const rp_invocation *call, rp_error *error);
void rp_suite_free(rp_suite *suite);

size_t rp_suite_count(const rp_suite *suite, int status);

// The worst status of any case.
int rp_suite_status(const rp_suite *suite);

void rp_case_fail(rp_case *entry, int status, const rp_error *error);

// reports.c
void rp_write_json_report(const rp_suite *suite, rp_buffer *out);
void rp_write_junit_report(const rp_suite *suite, rp_buffer *out);

#endif
