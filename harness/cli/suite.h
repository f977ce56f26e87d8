// The replays that a command's paths name, each with its golden and its outcome.
#ifndef REPRISE_HARNESS_SUITE_H
#define REPRISE_HARNESS_SUITE_H

#include "command.h"

typedef struct rp_case {
    char *replay, *golden;
    int status; // an exit status
    rp_verdict verdict;
    rp_strings carried;  // the game's assets in its replay
    const char *change;  // what bless did to the golden; NULL for nothing
    const rp_game *game; // NULL until `verify` has opened the replay
    int rules;
    int64_t nanoseconds;
    rp_watch *watch; // to give its replay; NULL if nothing guards it
} rp_case;

typedef struct rp_suite {
    const rp_invocation *call;
    rp_library library; // the call's, with a cache of content while the suite runs
    rp_case *cases;
    size_t count;
    int jobs;
    rp_strings only;     // of `bless --only`
    rp_strings orphans;  // goldens that no replay uses
    rp_strings warnings; // of no one case
    bool broken;         // whether its process failed with no case to blame
} rp_suite;

// Reads the paths, --golden, --jobs and --shard. `with_goldens` looks for unused ones too.
bool rp_suite_gather(rp_suite *suite, const rp_invocation *call, bool with_goldens,
                     rp_error *error);
void rp_suite_free(rp_suite *suite);

size_t rp_suite_count(const rp_suite *suite, int status);

// The worst status of any case.
int rp_suite_status(const rp_suite *suite);

void rp_case_fail(rp_case *entry, int status, const rp_error *error);

// Gives a case what its replay carries, and if asked the files that changed since that was made. A
// golden tells those better, since blessing brings it up to date.
void rp_case_take_notes(rp_case *entry, const rp_replay *replay, bool with_changes);

// golden_owner.c. Where --golden has the golden of a replay whose path below its PATH is `below`.
char *rp_golden_in_folder(const char *folder, const char *replay, const char *below);

// Fails if the golden that a case would replace looks like another replay's.
bool rp_check_golden_owner(const rp_suite *suite, const rp_case *entry, const rp_replay *replay,
                           const rp_golden *golden, rp_error *error);

// bless.c. The file FROZEN in a folder that holds a file, at any depth, to free; or NULL.
char *rp_find_freeze(const char *golden);

// orphans.c. It needs every case, so it comes before a shard is taken.
void rp_suite_find_orphans(rp_suite *suite);

// content_cache.c. It serves any threads. Close it after the last replay is freed.
rp_content_cache rp_content_cache_open(const rp_library *library);
void rp_content_cache_close(rp_content_cache cache);

// guard.c. Does rp_run_jobs on the cases. Of a job's work, only what it leaves in its case and on
// the disk lasts. A case whose game crashes or hangs is failed, where the system can copy a
// process.
void rp_suite_guard(rp_suite *suite, rp_job *job, rp_job *report, void *context);

// progress.c. Does that with the suite as the context, and then prints its warnings.
void rp_suite_run(rp_suite *suite, rp_job *job, rp_job *report);

// coverage.c. The last adds and prints a warning for each change to a frozen revision.
void rp_write_coverage(const rp_suite *suite, rp_buffer *out);
void rp_write_json_coverage(const rp_suite *suite, rp_buffer *out);
void rp_warn_of_frozen_files(rp_suite *suite);

// causes.c. The last adds the `bless --only` that would accept all these cases, if one would.
const char *rp_case_cause(const rp_case *entry);
void rp_write_causes(const rp_suite *suite, rp_buffer *out);
void rp_add_bless_hint(rp_strings *lines, const char *indent, const rp_case *const *cases,
                       size_t count);

// json_report.c
void rp_write_json_report(const rp_suite *suite, rp_buffer *out);

// junit.c. These do nothing without --junit. The first leaves a failure in the file, so that a run
// that is cut short cannot leave an earlier pass there.
bool rp_junit_start(const rp_invocation *call, rp_error *error);
bool rp_junit_finish(const rp_suite *suite, rp_error *error);

#endif
