#include <stdio.h>

#include "suite.h"

static void compare_with_golden(const rp_library *library, rp_replay *replay, rp_case *entry) {
    rp_error error;
    rp_golden *golden = NULL;
    if (!rp_path_exists(entry->golden)) {
        rp_fail(&error, (rp_place){entry->replay, 0}, "its golden, %s, is missing; bless writes it",
                entry->golden);
        rp_case_fail(entry, RP_EXIT_FAILED, &error);
    } else {
        golden = rp_golden_open(&library->reader, entry->golden, &error);
        if (golden == NULL) {
            rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
        }
    }
    if (!rp_check_opened(replay, golden, &entry->verdict, &error)) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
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
    if (replay == NULL) {
        rp_case_fail(entry, RP_EXIT_BAD_INPUT, &error);
    } else {
        replay->watch = entry->watch;
        compare_with_golden(&suite->call->library, replay, entry);
        offer_window(suite->call, entry);
    }
    rp_replay_free(replay);
    entry->nanoseconds = rp_clock_now() - start;
}

static void report_case(void *context, size_t number) {
    const rp_suite *suite = context;
    rp_print_verdict(&suite->cases[number].verdict);
}

static bool write_reports(const rp_suite *suite, rp_error *error) {
    const char *junit = rp_flag(&suite->call->arguments, "--junit");
    size_t passed = rp_suite_count(suite, RP_EXIT_OK);
    rp_buffer out = {0};
    if (rp_flag(&suite->call->arguments, "--json") != NULL) {
        rp_write_json_report(suite, &out);
    } else {
        rp_buffer_printf(&out, "%zu passed, %zu failed\n", passed, suite->count - passed);
    }
    rp_print(&out);
    bool ok = true;
    if (junit != NULL) {
        rp_write_junit_report(suite, &out);
        ok = rp_make_folders_for(junit, error) && rp_replace_file(junit, out.data, out.size, error);
    }
    rp_buffer_free(&out);
    return ok;
}

// In `--junit *.replay` the report's name is forgotten, and the first replay takes its place.
static bool check_report_name(const rp_invocation *call, rp_error *error) {
    const char *junit = rp_flag(&call->arguments, "--junit");
    return junit == NULL || !(rp_ends_with(junit, ".replay") || rp_ends_with(junit, ".golden")) ||
           rp_fail(error, (rp_place){junit, 0},
                   "--junit takes the name of the report to write, not a replay or a golden");
}

int rp_command_verify(const rp_invocation *call) {
    rp_suite suite;
    rp_error error;
    if (!check_report_name(call, &error) || !rp_suite_gather(&suite, call, true, &error)) {
        return rp_refuse(&error);
    }
    rp_suite_run(&suite, verify_case, report_case);
    int status = write_reports(&suite, &error) ? rp_suite_status(&suite) : rp_refuse(&error);
    rp_suite_free(&suite);
    return status;
}
