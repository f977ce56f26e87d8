// `solve`: searches for inputs that clear a level.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "request.h"

static bool is_unedited_solution(const char *path) {
    return rp_script_is_unedited(path, RP_SOLUTION);
}

static bool check_output(const rp_invocation *call, rp_error *error) {
    const char *path = rp_flag(&call->arguments, "-o");
    if (path == NULL) {
        return rp_fail(error, (rp_place){call->program, 0},
                       "name the replay to write with -o FILE");
    }
    const char *level = rp_flag(&call->arguments, "--level");
    if (level != NULL && rp_is_same_file(path, level)) {
        return rp_fail(error, (rp_place){path, 0}, "-o would replace the level that is solved");
    }
    return rp_may_write(path, rp_flag(&call->arguments, "--force") != NULL, is_unedited_solution,
                        error);
}

// A search goes by snapshots, so only a play from the start is proof.
static bool play_through(const rp_search *search, rp_script script, rp_result *result,
                         rp_error *error) {
    rp_search again = {search->content, search->setup,         RP_CLEAR,
                       script,          .ticks = script.ticks, .patience = RP_PATIENCE};
    *result = (rp_result){0};
    return rp_search_run(&again, result, error);
}

static bool confirm(const rp_search *search, const rp_result *found, rp_error *error) {
    rp_result result;
    bool ran = play_through(search, found->script, &result, error);
    bool same = result.ending == RP_CLEARED && result.script.ticks == found->script.ticks &&
                result.furthest.score == found->furthest.score;
    rp_script_free(&result.script);
    return ran &&
           (same ||
            rp_fail(error, (rp_place){search->setup->level, 0},
                    "the inputs that were found do not clear it when played from the start, so "
                    "the game keeps state outside its world; try synctest"));
}

// It stops by a count and not by the clock, so that the same find gives the same replay.
static bool shorten_result(const rp_request *request, const rp_search *search, rp_result *found,
                           rp_error *error) {
    enum { MOST_TICKS = 1000000, TRIES = 100 };
    int64_t ticks = (int64_t)TRIES * found->script.ticks;
    rp_search edit = {search->content,
                      search->setup,
                      RP_SHORTEN,
                      found->script,
                      .ticks = ticks < MOST_TICKS ? ticks : MOST_TICKS,
                      .patience = RP_PATIENCE,
                      .audits = search->audits};
    edit.budget = request->budget; // for its line on a terminal
    edit.budget.nanoseconds = 0;
    rp_result proposal = {0};
    rp_result shorter = {0};
    bool ok = rp_search_run(&edit, &proposal, error) &&
              play_through(search, proposal.script, &shorter, error);
    rp_script_free(shorter.ending == RP_CLEARED ? &found->script : &shorter.script);
    *found = shorter.ending == RP_CLEARED ? shorter : *found;
    rp_script_free(&proposal.script);
    return ok;
}

static int report_solution(const rp_request *request, const rp_search *search, rp_result *result) {
    const char *path = rp_flag(&request->call->arguments, "-o");
    const rp_landmark *end = &result->furthest;
    rp_error error;
    if (!confirm(search, result, &error)) {
        rp_refuse(&error);
        return RP_EXIT_FAILED;
    }
    int32_t found_ticks = end->tick;
    if (!shorten_result(request, search, result, &error)) {
        return rp_refuse(&error);
    }
    rp_buffer expects = {0};
    rp_buffer_printf(&expects, "expect game.cleared == %" PRId32 "\nexpect game.status == %s\n",
                     end->cleared, rp_status_name(end->status));
    // The file may have been written or edited while the search ran.
    bool saved = check_output(request->call, &error) &&
                 rp_script_save(&result->script, search->setup, RP_SOLUTION, "Found by a search.",
                                expects.data, path, &error);
    rp_buffer_free(&expects);
    if (!saved) {
        return rp_refuse(&error);
    }
    rp_error line;
    rp_fail(&line, (rp_place){0}, "%s clears %s", path, request->setup.level);
    printf("%s at tick %" PRId32, line.text, end->tick);
    if (end->tick < found_ticks) {
        printf(", shortened from %" PRId32, found_ticks);
    }
    printf("; searched ");
    rp_request_print_effort(request);
    return RP_EXIT_OK;
}

static int give_up(const rp_request *request, const rp_landmark *start,
                   const rp_landmark *furthest) {
    rp_error line;
    rp_fail(&line, (rp_place){request->setup.level}, "found no way to clear it");
    (void)fprintf(stderr, "%s\n  furthest: the player at x %" PRId32 ", y %" PRId32, line.text,
                  rp_floor(furthest->place.x), rp_floor(furthest->place.y));
    if (furthest->place.z != 0) {
        (void)fprintf(stderr, ", z %" PRId32, rp_floor(furthest->place.z));
    }
    (void)fprintf(stderr,
                  " at tick %" PRId32 ", with a score of %" PRId32
                  "; the measure of progress rose from %" PRId32 " to %" PRId32 "\n",
                  furthest->tick, furthest->score, start->measure, furthest->measure);
    printf("gave up after ");
    rp_request_print_effort(request);
    return RP_EXIT_FAILED;
}

static int report_fault(const rp_request *request, const rp_search *search, rp_result *result) {
    char *folder = rp_duplicate(rp_flag(&request->call->arguments, "-o"));
    folder[rp_base_name(folder) - folder] = '\0';
    int status = rp_report_fault(search, result, folder);
    free(folder);
    return status;
}

// A climb keeps no journal, but goes the same way each time. So after a crash it is run again, up
// to the try that crashed.
static bool run_climb(rp_request *request, rp_search *search, rp_result *result, rp_error *error) {
    bool ok = rp_request_search(request, search, result, error);
    if (ok && result->ending > RP_BROKEN) {
        rp_search again = *search;
        again.ticks = result->last_try;
        again.to_last_try = true;
        ok = rp_search_run(&again, result, error);
    }
    if (!ok || result->ending == RP_NOTHING) {
        return ok;
    }
    rp_result proposal = *result;
    ok = play_through(search, proposal.script, result, error);
    rp_script_free(&proposal.script);
    // Invariants are costly, so they are checked on the way only once they have mattered.
    search->audits = search->audits || result->ending == RP_NOTHING;
    return ok;
}

// The two searches take turns, and each turn is twice as long as its last.
static bool take_turn(rp_request *request, rp_search *search, int turn, rp_result *result,
                      rp_error *error) {
    enum { FIRST_STALL = 500000, FIRST_EXPLORING = 2000000, MOST_DOUBLINGS = 10 };
    int doublings = rp_min(turn / 2, MOST_DOUBLINGS);
    search->seed = request->setup.seed + (uint64_t)turn / 2;
    if (turn % 2 == 0) {
        search->aim = RP_CLIMB;
        search->ticks = INT64_MAX;
        search->effort = doublings;
        search->stall = (int64_t)FIRST_STALL << doublings;
        return run_climb(request, search, result, error);
    }
    search->aim = RP_CLEAR;
    search->ticks = (int64_t)FIRST_EXPLORING << doublings;
    return rp_request_search(request, search, result, error);
}

static int solve(rp_request *request) {
    rp_search search = {request->content, &request->setup};
    rp_result result = {0};
    rp_error error;
    // The first world may have a fault of its own.
    bool ok = play_through(&search, (rp_script){0}, &result, &error);
    rp_landmark furthest = result.furthest;
    for (int turn = 0; ok && result.ending == RP_NOTHING && rp_request_has_budget(request);
         turn++) {
        ok = take_turn(request, &search, turn, &result, &error);
        furthest = result.furthest.measure >= furthest.measure ? result.furthest : furthest;
    }
    if (!ok) {
        return rp_refuse(&error);
    }
    if (result.ending == RP_NOTHING) {
        return give_up(request, &result.start, &furthest);
    }
    int status = result.ending == RP_CLEARED ? report_solution(request, &search, &result)
                                             : report_fault(request, &search, &result);
    rp_script_free(&result.script);
    return status;
}

int rp_command_solve(const rp_invocation *call) {
    rp_error error;
    rp_request request;
    if (!check_output(call, &error) || !rp_request_read(&request, call, &error)) {
        return rp_refuse(&error);
    }
    int status = solve(&request);
    rp_content_free(request.content);
    return status;
}
