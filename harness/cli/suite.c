#include "suite.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_JOBS = 256, MOST_SHARDS = 100000 };

// `below` is the replay's path under the PATH that found it.
static void add_case(rp_suite *suite, const char *replay, const char *below) {
    const char *folder = rp_flag(&suite->call->arguments, "--golden");
    rp_case *added = RP_APPEND(suite->cases, suite->count);
    added->replay = rp_duplicate(replay);
    added->verdict.first_bad_tick = -1;
    added->golden =
        folder != NULL ? rp_golden_in_folder(folder, replay, below) : rp_golden_path(replay);
}

static bool add_path(rp_suite *suite, const char *path, rp_error *error) {
    if (!rp_path_exists(path)) {
        return rp_fail(error, (rp_place){path, 0}, "there is no such file or folder");
    }
    if (!rp_is_folder(path)) {
        add_case(suite, path, rp_base_name(path));
        return true;
    }
    rp_strings found = {0};
    bool ok = rp_find_files(path, RP_LIST(".replay"), &found, error) &&
              (found.count > 0 ||
               rp_fail(error, (rp_place){path, 0}, "there is no replay (*.replay) in this folder"));
    for (size_t i = 0; ok && i < found.count; i++) {
        const char *below = found.items[i] + strlen(path);
        add_case(suite, found.items[i], below + (*below == '/'));
    }
    rp_strings_free(&found);
    return ok;
}

static void free_case(rp_case *entry) {
    free(entry->replay);
    free(entry->golden);
    rp_verdict_free(&entry->verdict);
    rp_strings_free(&entry->carried);
    entry->replay = NULL;
}

static void close_gaps(rp_suite *suite) {
    size_t kept = 0;
    for (size_t i = 0; i < suite->count; i++) {
        if (suite->cases[i].replay != NULL) {
            suite->cases[kept++] = suite->cases[i];
        }
    }
    suite->count = kept;
}

typedef struct golden_claim {
    char *golden;
    rp_case *by;
} golden_claim;

static int compare_claims(const void *a, const void *b) {
    const golden_claim *first = a;
    const golden_claim *second = b;
    int order = strcmp(first->golden, second->golden);
    return order != 0 ? order : (first->by > second->by) - (first->by < second->by);
}

// A replay that is named twice counts once. Two that would share a golden are an error, or one
// would overwrite the other's.
static bool drop_repeats(rp_suite *suite, rp_error *error) {
    golden_claim *claims = rp_allocate(suite->count, sizeof *claims);
    for (size_t i = 0; i < suite->count; i++) {
        claims[i] = (golden_claim){rp_real_path(suite->cases[i].golden), &suite->cases[i]};
    }
    qsort(claims, suite->count, sizeof *claims, compare_claims);
    bool ok = true;
    for (size_t i = 1, first = 0; ok && i < suite->count; i++) {
        const rp_case *kept = claims[first].by;
        if (strcmp(claims[i].golden, claims[first].golden) != 0) {
            first = i;
        } else if (rp_is_same_file(kept->replay, claims[i].by->replay)) {
            free_case(claims[i].by);
        } else {
            ok =
                rp_fail(error, (rp_place){claims[i].by->replay, 0},
                        "this replay and %s would share the golden %s", kept->replay, kept->golden);
        }
    }
    for (size_t i = 0; i < suite->count; i++) {
        free(claims[i].golden);
    }
    free(claims);
    close_gaps(suite);
    return ok;
}

static bool take_shard(rp_suite *suite, const char *text, rp_error *error) {
    char *copy = rp_duplicate(text);
    char *slash = strchr(copy, '/');
    uint64_t shard = 0;
    uint64_t shards = 0;
    if (slash != NULL) {
        *slash = '\0';
    }
    bool ok = slash != NULL && rp_parse_count(slash + 1, MOST_SHARDS, &shards) &&
              rp_parse_count(copy, shards, &shard) && shard > 0 && shards > 0;
    free(copy);
    if (!ok) {
        return rp_fail(error, (rp_place){suite->call->program, 0},
                       "--shard takes I/N with I from 1 to N, not \"%.80s\"", text);
    }
    if (shard > 1) {
        rp_strings_free(&suite->orphans);
        rp_strings_free(&suite->warnings);
    }
    if (shard > suite->count) {
        rp_note(&suite->warnings, (rp_place){suite->call->program, 0},
                "warning: shard %s is empty, as there are fewer replays than shards", text);
    }
    for (size_t i = 0; i < suite->count; i++) {
        if (i % shards != shard - 1) {
            free_case(&suite->cases[i]);
        }
    }
    close_gaps(suite);
    return true;
}

bool rp_suite_gather(rp_suite *suite, const rp_invocation *call, bool with_goldens,
                     rp_error *error) {
    const rp_arguments *arguments = &call->arguments;
    const char *shard = rp_flag(arguments, "--shard");
    *suite = (rp_suite){.call = call, .jobs = rp_min(rp_core_count(), MOST_JOBS)};
    bool ok = rp_flag_count(arguments, "--jobs", 1, MOST_JOBS, &suite->jobs, error) ||
              rp_fail(error, (rp_place){call->program, 0}, "%s", error->text);
    for (int i = 0; ok && i < arguments->count; i++) {
        ok = arguments->items[i].flag != NULL || add_path(suite, arguments->items[i].value, error);
    }
    ok = ok && drop_repeats(suite, error);
    if (ok && with_goldens) {
        rp_suite_find_orphans(suite);
    }
    ok = ok && (shard == NULL || take_shard(suite, shard, error));
    if (!ok) {
        rp_suite_free(suite);
    }
    return ok;
}

void rp_suite_free(rp_suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        free_case(&suite->cases[i]);
    }
    free(suite->cases);
    rp_strings_free(&suite->only);
    rp_strings_free(&suite->orphans);
    rp_strings_free(&suite->warnings);
    *suite = (rp_suite){0};
}

size_t rp_suite_count(const rp_suite *suite, int status) {
    size_t count = 0;
    for (size_t i = 0; i < suite->count; i++) {
        count += suite->cases[i].status == status;
    }
    return count;
}

int rp_suite_status(const rp_suite *suite) {
    int worst = suite->broken ? RP_EXIT_FAILED : RP_EXIT_OK;
    for (size_t i = 0; i < suite->count; i++) {
        worst = rp_max(worst, suite->cases[i].status);
    }
    return worst;
}

void rp_case_fail(rp_case *entry, int status, const rp_error *error) {
    entry->status = rp_max(entry->status, status);
    rp_strings_add(&entry->verdict.failures, error->text);
}

static void add_all(rp_strings *to, const rp_strings *from) {
    for (size_t i = 0; i < from->count; i++) {
        rp_strings_add(to, from->items[i]);
    }
}

void rp_case_take_notes(rp_case *entry, const rp_replay *replay, bool with_changes) {
    add_all(&entry->carried, &replay->carried);
    add_all(&entry->verdict.warnings, &replay->notes);
    if (with_changes) {
        add_all(&entry->verdict.warnings, &replay->changes);
    }
}
