// `synctest`: proves that a snapshot holds all of a game's state.
#include <stdio.h>

#include "sync.h"

static void test_case(void *context, size_t number) {
    const rp_suite *suite = context;
    rp_case *entry = &suite->cases[number];
    rp_error error;
    rp_replay *replay = rp_replay_load(&suite->library, entry->replay, &error);
    if (replay == NULL) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
        return;
    }
    replay->watch = entry->watch;
    // A rollback finds the very tick at which state was missed, so it goes first.
    rp_check_rollbacks(entry, replay);
    if (entry->status == RP_EXIT_OK) {
        rp_check_fresh_processes(entry, replay, rp_flag(&suite->call->arguments, "--assets"));
    }
    rp_case_take_notes(entry, replay, false);
    rp_replay_free(replay);
}

static void report_case(void *context, size_t number) {
    rp_print_verdict(&((const rp_suite *)context)->cases[number].verdict);
}

int rp_command_synctest(const rp_invocation *call) {
    rp_suite suite;
    rp_error error;
    if (rp_flag(&call->arguments, "--resume") != NULL) {
        return rp_resume(call);
    }
    if (!rp_suite_gather(&suite, call, false, &error)) {
        return rp_refuse(&error);
    }
    rp_suite_run(&suite, test_case, report_case);
    size_t passed = rp_suite_count(&suite, RP_EXIT_OK);
    printf("%zu passed, %zu failed\n", passed, suite.count - passed);
    int status = rp_suite_status(&suite);
    rp_suite_free(&suite);
    return status;
}
