// Runs a suite's cases in a copy of this process, so that a game that crashes or hangs fails one
// replay and not the command. The copy sends back each case's outcome.
#include <reprise/process.h>
#include <stdlib.h>
#include <string.h>

#include "suite.h"

enum { PATIENCE_MILLISECONDS = 2000, CACHE_LINE = 64 };

// Threads write these at every tick, so each has a cache line of its own.
typedef struct slot {
    _Alignas(CACHE_LINE) rp_watch watch;
    uint32_t last_pulse;
    bool started;
} slot;

typedef struct guarded_run {
    rp_suite *suite;
    rp_job *job, *report;
    void *context;
    slot *slots; // shared with the copy
    bool *done;
    size_t reported;
    size_t from, until; // the cases of the present attempt, less those that are done
    bool alone;         // whether that is of one suspect, whose report must wait
    FILE *out;
} guarded_run;

static void pack_lines(rp_buffer *bytes, const rp_strings *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        size_t size = strlen(lines->items[i]);
        rp_buffer_append(bytes, (const char *)&size, sizeof size);
        rp_buffer_append(bytes, lines->items[i], size);
    }
}

// Both processes are one program, so a struct and a pointer to a literal mean the same to each.
static void send_case(FILE *out, size_t number, rp_case *entry) {
    rp_buffer bytes = {0};
    rp_strings *lists[RP_VERDICT_LISTS];
    rp_verdict_lists(&entry->verdict, lists);
    rp_buffer_append(&bytes, (const char *)&number, sizeof number);
    rp_buffer_append(&bytes, (const char *)entry, sizeof *entry);
    for (int i = 0; i < RP_VERDICT_LISTS; i++) {
        pack_lines(&bytes, lists[i]);
    }
    pack_lines(&bytes, &entry->carried);
    (void)fwrite(bytes.data, 1, bytes.size, out);
    (void)fflush(out);
    rp_buffer_free(&bytes);
}

// `lines` comes with the sender's count, and is left with those that could be read.
static bool unpack_lines(FILE *in, rp_strings *lines) {
    size_t count = lines->count;
    *lines = (rp_strings){0};
    bool ok = true;
    for (size_t size = 0; ok && lines->count < count;) {
        ok = fread(&size, sizeof size, 1, in) == 1 && size < RP_MAX_FILE_SIZE;
        char *line = rp_allocate(ok ? size + 1 : 1, 1);
        *RP_APPEND(lines->items, lines->count) = line;
        ok = ok && fread(line, 1, size, in) == size;
    }
    return ok;
}

static bool receive_case(guarded_run *self, FILE *in) {
    size_t number = 0;
    rp_case sent;
    if (fread(&number, sizeof number, 1, in) != 1 || number >= self->suite->count ||
        fread(&sent, sizeof sent, 1, in) != 1) {
        return false;
    }
    rp_strings *lists[RP_VERDICT_LISTS];
    rp_verdict_lists(&sent.verdict, lists);
    bool whole = true;
    for (int i = 0; i < RP_VERDICT_LISTS; i++) {
        whole = unpack_lines(in, lists[i]) && whole;
    }
    whole = unpack_lines(in, &sent.carried) && whole;
    if (!whole) {
        rp_strings_free(&sent.carried);
        rp_verdict_free(&sent.verdict);
        return false;
    }
    self->suite->cases[number] = sent;
    self->done[number] = true;
    return true;
}

static void report_in_order(guarded_run *self) {
    while (self->reported < self->suite->count && self->done[self->reported]) {
        self->report(self->context, self->reported++);
    }
}

static void do_case(void *context, size_t offset) {
    const guarded_run *self = context;
    size_t number = self->from + offset;
    if (self->done[number]) {
        return;
    }
    if (self->out != NULL) {
        self->slots[number] = (slot){.started = true};
        self->suite->cases[number].watch = &self->slots[number].watch;
    }
    self->job(self->context, number);
    if (self->out != NULL) {
        send_case(self->out, number, &self->suite->cases[number]);
    }
}

static void report_here(void *context, size_t offset) {
    guarded_run *self = context;
    if (self->out == NULL) {
        self->report(self->context, self->from + offset);
    }
}

static void do_cases(void *context, FILE *out) {
    guarded_run *self = context;
    self->out = out;
    rp_content_cache cache = rp_content_cache_open(&self->suite->call->library);
    self->suite->library = self->suite->call->library;
    self->suite->library.cache = &cache;
    rp_run_jobs(self->until - self->from, self->suite->jobs, do_case, report_here, self);
    self->suite->library.cache = NULL;
    rp_content_cache_close(cache);
}

static void receive_cases(void *context, FILE *in) {
    guarded_run *self = context;
    while (receive_case(self, in)) {
        if (!self->alone) {
            report_in_order(self);
        }
    }
}

static bool is_stuck(void *context) {
    const guarded_run *self = context;
    bool stuck = false;
    for (slot *each = self->slots + self->from; each < self->slots + self->until; each++) {
        stuck |= each->watch.playing && each->watch.pulse == each->last_pulse;
        each->last_pulse = each->watch.pulse;
    }
    return stuck;
}

static bool attempt(guarded_run *self, size_t from, size_t until, rp_exit *how) {
    self->from = from;
    self->until = until;
    rp_guard guard = {is_stuck, PATIENCE_MILLISECONDS};
    return self->slots != NULL && rp_hear_guarded(do_cases, receive_cases, self, guard, how);
}

static void blame(guarded_run *self, size_t number, const rp_exit *how) {
    rp_case *entry = &self->suite->cases[number];
    rp_watch *watch = &self->slots[number].watch;
    rp_place place = {entry->replay, watch->playing ? watch->line : 0};
    rp_error error;
    if (how->kind == RP_HUNG) {
        rp_fail(&error, place, "at tick %d the game hangs: the tick does not end",
                (int)watch->tick);
    } else if (watch->playing) {
        rp_fail(&error, place, "at tick %d the game crashes (%s)", (int)watch->tick, how->cause);
    } else {
        rp_fail(&error, place, "the game crashes (%s), outside any tick", how->cause);
    }
    rp_case_fail(entry, RP_EXIT_FAILED, &error);
    rp_set_cause(&entry->verdict, RP_CAUSE_CHECK,
                 how->kind == RP_HUNG ? "the game hangs" : "the game crashes");
    rp_strings_add(&entry->verdict.details, "`run` plays it in one process, for a debugger");
    entry->verdict.ticks = watch->tick;
    watch->playing = false;
    self->done[number] = true;
}

// Plays each case that was under way by itself. False if there was none.
static bool find_culprits(guarded_run *self, const rp_exit *together) {
    rp_case *first = NULL;
    bool found = false;
    self->alone = true;
    for (size_t number = self->reported; number < self->suite->count; number++) {
        if (self->slots[number].started && !self->done[number]) {
            rp_exit how = *together;
            first = first != NULL ? first : &self->suite->cases[number];
            attempt(self, number, number + 1, &how);
            if (!self->done[number]) {
                blame(self, number, &how);
                found = true;
            }
        }
    }
    self->alone = false;
    // What looked like a hang may have been a thread that had to wait.
    if (first != NULL && !found && together->kind == RP_CRASHED) {
        rp_error error;
        rp_fail(&error, (rp_place){first->replay, 0},
                "the game crashes (%s) beside or after other replays, and not alone: look for a "
                "static or a global",
                together->cause);
        rp_case_fail(first, RP_EXIT_FAILED, &error);
    }
    report_in_order(self);
    return first != NULL;
}

void rp_suite_guard(rp_suite *suite, rp_job *job, rp_job *report, void *context) {
    rp_error unused;
    size_t size = (suite->count + 1) * sizeof(slot);
    guarded_run self = {suite,
                        job,
                        report,
                        context,
                        rp_share_memory(size, &unused),
                        rp_allocate(suite->count + 1, sizeof(bool))};
    rp_exit how = {RP_RETURNED};
    while (self.reported < suite->count && attempt(&self, self.reported, suite->count, &how)) {
        if (!find_culprits(&self, &how)) {
            // A sanitizer reports leaks in this way, as the copy ends.
            suite->broken = how.kind != RP_RETURNED;
            break;
        }
    }
    if (suite->broken) {
        rp_note(&suite->warnings, (rp_place){suite->call->program, 0},
                "the process that played the replays failed (%s)", how.cause);
    }
    if (self.reported < suite->count) {
        self.from = self.reported;
        self.until = suite->count;
        do_cases(&self, NULL);
    }
    free(self.done);
    if (self.slots != NULL) {
        rp_unshare_memory(self.slots, size);
    }
}
