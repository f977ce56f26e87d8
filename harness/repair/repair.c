// `repair`: its flags, and what it does with each replay.
#include <reprise/needs.h>
#include <reprise/pack.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mend.h"
#include "output.h"
#include "rewrite.h"
#include "search/script.h"

// It holds the inputs of every tick several times over.
enum { MOST_HOURS = 4, MOST_TICKS = MOST_HOURS * 3600 * RP_TICKS_PER_SECOND };

#define MARK "Written by `repair`."

typedef struct options {
    rp_budget budget;
    uint64_t seed;
    const char *folder, *rules; // each may be NULL
} options;

typedef struct repair {
    const rp_suite *suite;
    rp_case *entry;
    options chosen;
    char *output;
    rp_buffer text;
    rp_replay *replay; // as it is to be played
    rp_old_play old;
    rp_mending mending;
    rp_error error;
} repair;

static bool read_options(const rp_arguments *arguments, options *chosen, rp_error *error) {
    const char *seed = rp_flag(arguments, "--seed");
    *chosen = (options){.folder = rp_flag(arguments, "-o"), .rules = rp_flag(arguments, "--rules")};
    if ((chosen->folder != NULL) == (rp_flag(arguments, "--in-place") != NULL) ||
        (chosen->folder != NULL && *chosen->folder == '\0')) {
        return rp_fail(error, (rp_place){0}, "say where to write: give -o DIR or --in-place");
    }
    if (chosen->folder != NULL && rp_path_exists(chosen->folder) && !rp_is_folder(chosen->folder)) {
        return rp_fail(error, (rp_place){0}, "-o takes a folder, and %s is a file", chosen->folder);
    }
    if (seed != NULL && !rp_parse_count(seed, UINT64_MAX, &chosen->seed)) {
        return rp_fail(error, (rp_place){0}, "--seed takes a whole number, not \"%.80s\"", seed);
    }
    int rules = 0;
    return rp_flag_count(arguments, "--rules", 1, INT32_MAX, &rules, error) &&
           rp_budget_read(&chosen->budget, arguments, error);
}

static bool fail(repair *self, int status) {
    rp_case_fail(self->entry, status, &self->error);
    return false;
}

static bool may_write(repair *self) {
    int status =
        rp_check_output(&self->suite->call->arguments, self->entry, self->output, &self->error);
    return status == RP_EXIT_OK || fail(self, status);
}

static rp_replay *load(repair *self, const char *path) {
    rp_replay *replay = rp_replay_of_text(&self->suite->library, path, &self->text, &self->error);
    if (replay != NULL) {
        replay->watch = self->entry->watch;
    }
    return replay;
}

static bool open_replay(repair *self) {
    const char *path = self->entry->replay;
    bool ok = rp_read_text(&self->suite->library.reader, path, &self->text, &self->error);
    self->replay = ok ? load(self, path) : NULL;
    if (self->replay == NULL) {
        return fail(self, RP_EXIT_BAD_INPUT);
    }
    rp_case_take_notes(self->entry, self->replay, false);
    self->entry->rules = self->replay->setup.rules;
    rp_setup wanted = self->replay->setup;
    if (self->chosen.rules != NULL &&
        !rp_setup_set(&wanted, "rules", self->chosen.rules, (rp_place){path}, &self->error)) {
        return fail(self, RP_EXIT_BAD_INPUT);
    }
    if (wanted.rules != self->entry->rules) {
        rp_replay_free(self->replay);
        rp_rewrite_header(&self->text, "rules", self->chosen.rules);
        self->replay = load(self, path);
    }
    return self->replay != NULL || fail(self, RP_EXIT_BAD_INPUT);
}

// `cause` gets the first failure.
static bool holds(const rp_replay *replay, rp_error *cause) {
    rp_verdict verdict = {0};
    rp_check_replay(replay, (rp_check_options){0}, &verdict);
    bool held = verdict.failures.count == 0 ||
                rp_fail(cause, (rp_place){0}, "%s", verdict.failures.items[0]);
    rp_verdict_free(&verdict);
    return held;
}

// Whether the old inputs now lead the game to a fault, or break an invariant.
static bool finds_fault(const rp_replay *replay, rp_error *cause) {
    rp_replay inputs = *replay;
    inputs.expect_count = 0;
    return !holds(&inputs, cause);
}

// Other inputs would go round the fault, and lose the only ones that are known to show it.
static bool may_mend(repair *self) {
    if (!finds_fault(self->replay, &self->error)) {
        return true;
    }
    rp_strings_add(&self->entry->verdict.details,
                   "not mended: this is a fault of the game, which other inputs would only hide");
    return fail(self, RP_EXIT_FAILED);
}

// A recording has no `expect` lines, so it holds even where its player now falls at the first pit.
static void warn_of_other_ending(repair *self) {
    rp_old_play *old = &self->old;
    if (!rp_find_old_play(self->suite, self->entry, self->replay, old, &self->error)) {
        return;
    }
    const rp_waypoint *was = &old->trail.points[old->trail.count - 1];
    rp_playback playback = rp_playback_start(self->replay);
    while (rp_playback_step(&playback)) {
    }
    rp_waypoint now = rp_waypoint_of(playback.world, playback.tick);
    rp_playback_stop(&playback);
    if (rp_is_milestone(was, &now)) {
        rp_note(
            &self->entry->verdict.warnings, (rp_place){self->entry->replay},
            "warning: no expect line is false, but it no longer ends as it did; to have that "
            "mended, add \"expect game.cleared == %d\" and \"expect game.status == %s\" at its end",
            (int)was->cleared, rp_status_name((rp_status)was->status));
    }
}

static bool mend(repair *self, const rp_error *cause) {
    rp_case *entry = self->entry;
    rp_budget *budget = &self->chosen.budget;
    if (self->replay->ticks > MOST_TICKS) {
        rp_fail(&self->error, (rp_place){entry->replay}, "repair takes up to %d hours of play",
                MOST_HOURS);
        return fail(self, RP_EXIT_BAD_INPUT);
    }
    if (!rp_find_old_play(self->suite, entry, self->replay, &self->old, &self->error)) {
        rp_strings_add(&entry->verdict.failures, cause->text);
        bool named = rp_names_old_game(&self->suite->call->arguments);
        return fail(self, named ? RP_EXIT_BAD_INPUT : RP_EXIT_FAILED);
    }
    budget->length = self->replay->ticks;
    rp_budget_start(budget, rp_processor_time, rp_base_name(entry->replay));
    self->mending = (rp_mending){self->replay, &self->old, budget, self->chosen.seed};
    bool mended = rp_mend(&self->mending);
    rp_budget_erase(budget);
    if (mended) {
        rp_note(&entry->verdict.details, (rp_place){0}, "with the old inputs: %s", cause->text);
        rp_rewrite_inputs(&self->text, self->replay, &self->mending.way);
        return true;
    }
    rp_buffer effort = {0};
    rp_budget_describe(budget, &effort);
    rp_fail(&self->error, (rp_place){entry->replay}, "not mended after %s", effort.data);
    rp_buffer_free(&effort);
    rp_describe_failure(&self->mending, cause->text, &entry->verdict.details);
    return fail(self, RP_EXIT_FAILED);
}

// A level that is carried, or named from the root, is found from anywhere.
static bool lead_to_level(repair *self) {
    rp_setup setup = self->replay->setup;
    char *written = rp_header_value(&self->text, "level");
    bool moves = self->chosen.folder != NULL && rp_setup_has_level_file(&setup) &&
                 rp_pack_level_folder(self->replay->pack) == NULL && strspn(written, "/\\") == 0 &&
                 strchr(written, ':') != written + 1;
    free(written);
    bool ok = !moves || rp_lead_to_level(self->output, &setup, &self->error);
    if (ok && moves) {
        rp_rewrite_header(&self->text, "level", setup.level);
    }
    return ok;
}

static void renew_comments(repair *self, const rp_replay *mended) {
    rp_playback playback = rp_playback_start(mended);
    while (rp_playback_step(&playback)) {
    }
    rp_buffer lines = {0};
    rp_write_fingerprints(&lines, mended->content, &mended->setup, playback.world,
                          &(rp_strings){0});
    rp_playback_stop(&playback);
    rp_rewrite_comments(&self->text, RP_MADE_WITH, rp_buffer_text(&lines), false);
    // The only copy of a replay is not marked as one that a later -o may replace.
    rp_buffer_truncate(&lines, 0);
    if (self->chosen.folder != NULL) {
        rp_add_checksum_line(&lines, MARK, RP_REPAIR);
    }
    rp_rewrite_comments(&self->text, "# " MARK, rp_buffer_text(&lines), true);
    rp_put_checksum(self->text.data, RP_REPAIR);
    rp_buffer_free(&lines);
}

static bool is_unchanged_on_disk(repair *self, const char *original) {
    rp_buffer now = {0};
    bool same =
        rp_read_text(&self->suite->library.reader, self->entry->replay, &now, &self->error) &&
        (strcmp(now.data, original) == 0 ||
         rp_fail(&self->error, (rp_place){self->entry->replay},
                 "it was edited during the search, so it is left as it is"));
    rp_buffer_free(&now);
    return same;
}

// The search went by snapshots, so only a play of the new text from its start is proof.
static bool save(repair *self, const rp_replay *mended, const char *original) {
    if (!holds(mended, &self->error)) {
        rp_fail(&self->error, (rp_place){self->entry->replay},
                "the inputs that were found do not hold when played from the start, so the game "
                "keeps state outside its world; try synctest");
        return fail(self, RP_EXIT_FAILED);
    }
    renew_comments(self, mended);
    // Either file may have been edited while the search ran.
    return may_write(self) &&
           (((self->chosen.folder != NULL || is_unchanged_on_disk(self, original)) &&
             rp_replace_file(self->output, self->text.data, self->text.size, &self->error)) ||
            fail(self, RP_EXIT_BAD_INPUT));
}

static void finish(repair *self, const char *original, bool searched) {
    rp_replay *mended = rp_make_folders_for(self->output, &self->error) && lead_to_level(self)
                            ? load(self, self->output)
                            : NULL;
    if (mended == NULL) {
        fail(self, RP_EXIT_BAD_INPUT);
    } else if (save(self, mended, original)) {
        self->entry->change = searched ? "mended" : "carried over";
        if (searched) {
            rp_describe_repair(&self->mending, mended, &self->entry->verdict.details);
        }
    }
    rp_replay_free(mended);
}

static void repair_case(void *context, size_t number) {
    const rp_suite *suite = context;
    repair self = {suite, &suite->cases[number]};
    rp_buffer original = {0};
    rp_error cause;
    read_options(&suite->call->arguments, &self.chosen, &self.error);
    self.output = rp_output_of(&suite->call->arguments, self.entry->replay);
    rp_read_text(&suite->library.reader, self.entry->replay, &original, &cause);
    if (open_replay(&self)) {
        bool broken = !holds(self.replay, &cause);
        if (!broken) {
            warn_of_other_ending(&self);
        }
        if ((broken || self.replay->setup.rules != self.entry->rules) && may_write(&self) &&
            (!broken || (may_mend(&self) && mend(&self, &cause)))) {
            finish(&self, rp_buffer_text(&original), broken);
        }
    }
    rp_strings_free(&self.mending.misses);
    free(self.mending.way.items);
    free(self.old.trail.points);
    rp_replay_free(self.replay);
    rp_buffer_free(&self.text);
    rp_buffer_free(&original);
    free(self.output);
}

static void report_case(void *context, size_t number) {
    const rp_suite *suite = context;
    const rp_case *entry = &suite->cases[number];
    if (entry->change == NULL) {
        rp_print_verdict(&entry->verdict);
        return;
    }
    rp_print_verdict(&(rp_verdict){.warnings = entry->verdict.warnings});
    char *output = rp_output_of(&suite->call->arguments, entry->replay);
    rp_make_printable(output);
    printf("%s %s\n", entry->change, output);
    for (size_t i = 0; i < entry->verdict.details.count; i++) {
        printf("  %s\n", entry->verdict.details.items[i]);
    }
    free(output);
}

int rp_command_repair(const rp_invocation *call) {
    rp_suite suite;
    options chosen;
    rp_error error;
    if (!read_options(&call->arguments, &chosen, &error)) {
        rp_fail(&error, (rp_place){call->program}, "%s", error.text);
        return rp_refuse(&error);
    }
    if (!rp_suite_gather(&suite, call, false, &error)) {
        return rp_refuse(&error);
    }
    if (!rp_check_outputs_differ(&suite, &error)) {
        rp_suite_free(&suite);
        return rp_refuse(&error);
    }
    rp_suite_run(&suite, repair_case, report_case);
    size_t written = 0;
    for (size_t i = 0; i < suite.count; i++) {
        written += suite.cases[i].change != NULL;
    }
    size_t held = rp_suite_count(&suite, RP_EXIT_OK);
    if (written > 0) {
        puts("no golden was changed: look the new plays over, and then bless them");
    }
    printf("%zu written, %zu still hold, %zu not mended\n", written, held - written,
           suite.count - held);
    int status = rp_suite_status(&suite);
    rp_suite_free(&suite);
    return status;
}
