// What `fuzz` and `solve` share: their flags, and the report of a fault.
#ifndef REPRISE_SEARCH_REQUEST_H
#define REPRISE_SEARCH_REQUEST_H

#include "cli/command.h"
#include "search.h"

typedef struct rp_request {
    const rp_invocation *call;
    rp_setup setup;
    bool names_level; // with --level
    rp_content *content;
    rp_budget budget;
    int64_t sorts; // so far
} rp_request;

// Reads GAME, the flags of a setup, --seconds and --ticks. On success the owner frees `content`.
bool rp_request_read(rp_request *request, const rp_invocation *call, rp_error *error);
bool rp_request_has_budget(const rp_request *request);

// Runs a search for up to its own `ticks`, within what is left of the budget.
bool rp_request_search(rp_request *request, rp_search *search, rp_result *result, rp_error *error);

// Prints "N ticks in S s, M sorts of world".
void rp_request_print_effort(const rp_request *request);

// Shrinks a fault, writes its replay into `folder`, names both, and returns the exit status.
int rp_report_fault(const rp_search *search, rp_result *result, const char *folder);

#endif
