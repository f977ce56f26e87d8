#include <stdio.h>

#include "suite.h"

static void compare_with_golden(const rp_library *library, rp_replay *replay, rp_case *entry) {
    rp_error error;
    rp_golden *golden = NULL;
    if (!rp_path_exists(entry->golden)) {
        rp_fail(&error, (rp_place){entry->replay, 0}, "its golden, %s, is missing; bless writes it",
                entry->golden);
        rp_case_fail(entry, RP_EXIT_FAILED, &error);
        rp_set_cause(&entry->verdict, RP_CAUSE_CHECK, "the golden is missing");
    } else {
        golden = rp_golden_open(&library->reader, entry->golden, &error);
        if (golden == NULL) {
            rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
        }
    }
    if (!rp_check_opened(replay, golden, &entry->verdict, &error)) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    } else if (golden != NULL) {
        rp_explain_opened(library, replay, entry->golden, &entry->verdict);
        // Every tick matched, so what failed is an `expect` line.
        entry->verdict.change.known |=
            entry->verdict.first_bad_tick < 0 && rp_golden_is_finished(golden);
        rp_add_bless_hint(&entry->verdict.details, "", &(const rp_case *){entry}, 1);
    }
    entry->status = rp_max(entry->status, entry->verdict.failures.count > 0);
    rp_golden_free(golden);
}

static void offer_window(const rp_invocation *call, rp_case *entry) {
    rp_verdict *verdict = &entry->verdict;
    int32_t tick = verdict->first_bad_tick >= 0 ? verdict->first_bad_tick : verdict->failed_at;
    if (tick >= 0) {
        rp_strings_add(&verdict->details, "to watch it there:");
        rp_add_window_command(&verdict->details, call, entry->replay,
                              rp_flag(&call->arguments, "--assets"), rp_min(tick, verdict->ticks));
    }
}

static void verify_case(void *context, size_t number) {
    const rp_suite *suite = context;
    rp_case *entry = &suite->cases[number];
    int64_t start = rp_clock_now();
    rp_error error;
    rp_replay *replay = rp_replay_open(&suite->library, entry->replay, &error);
    if (replay == NULL || !rp_check_stock(suite->call, replay, &error)) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    } else {
        replay->watch = entry->watch;
        entry->game = replay->setup.game;
        entry->rules = replay->setup.rules;
        compare_with_golden(&suite->library, replay, entry);
        offer_window(suite->call, entry);
    }
    if (replay != NULL) {
        rp_case_take_notes(entry, replay, !rp_path_exists(entry->golden));
    }
    rp_replay_free(replay);
    entry->nanoseconds = rp_clock_now() - start;
}

static void report_verified(void *context, size_t number) {
    const rp_suite *suite = context;
    rp_print_verdict(&suite->cases[number].verdict);
}

static void print_summary(const rp_suite *suite) {
    size_t passed = rp_suite_count(suite, RP_EXIT_OK);
    rp_buffer out = {0};
    if (rp_flag(&suite->call->arguments, "--json") != NULL) {
        rp_write_json_report(suite, &out);
    } else {
        rp_write_causes(suite, &out);
        rp_write_coverage(suite, &out);
        rp_buffer_printf(&out, "%zu passed, %zu failed\n", passed, suite->count - passed);
    }
    rp_print(&out);
    rp_buffer_free(&out);
}

int rp_command_verify(const rp_invocation *call) {
    rp_suite suite;
    rp_error error;
    if (!rp_junit_start(call, &error)) {
        return rp_refuse(&error);
    }
    if (!rp_suite_gather(&suite, call, true, &error)) {
        rp_junit_give_up(call, &error);
        return rp_refuse(&error);
    }
    rp_suite_run(&suite, verify_case, report_verified);
    rp_warn_of_frozen_files(&suite);
    // The file goes first, since a closed pipe ends the process.
    bool reported = rp_junit_finish(&suite, &error);
    print_summary(&suite);
    int status = reported ? rp_suite_status(&suite) : rp_refuse(&error);
    rp_suite_free(&suite);
    return status;
}
