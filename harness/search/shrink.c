// Makes the script to a fault simpler, one edit at a time, for as long as the fault stays.
#include <string.h>

#include "search.h"

// It stops by counts and not by the clock, so that the same find gives the same replay.
enum { MOST_TRIES = 6000, MOST_TICKS = 12000000, MOST_HANGS = 100, SHORT_PATIENCE = 8 };

typedef struct shrinker {
    rp_search search;
    rp_result *best;
    int tries, hangs;
    int64_t ticks;
    bool improved, failed;
    rp_error *error;
} shrinker;

static bool leads_to_fault(shrinker *self, rp_script script, rp_result *result) {
    self->search.opening = script;
    self->search.ticks = script.ticks;
    *result = (rp_result){0};
    self->failed = self->failed || !rp_search_run(&self->search, result, self->error);
    self->tries++;
    self->hangs += result->ending == RP_HANG;
    self->ticks += result->ticks;
    return result->ending == self->best->ending && result->fault.rule == self->best->fault.rule;
}

static bool is_spent(const shrinker *self) {
    return self->failed || self->tries >= MOST_TRIES || self->ticks >= MOST_TICKS ||
           self->hangs >= MOST_HANGS;
}

// Tries one hold, which may be empty, in the place of `count` from `first` on.
static bool try_edit(shrinker *self, size_t first, size_t count, rp_hold hold) {
    rp_script *best = &self->best->script;
    if (is_spent(self)) {
        return false;
    }
    rp_script edited = {0};
    for (size_t i = 0; i < best->count; i++) {
        if (i <= first || i >= first + count) {
            rp_script_add(&edited, i == first ? hold : best->holds[i]);
        }
    }
    rp_result result;
    bool kept = leads_to_fault(self, edited, &result);
    if (kept) {
        rp_script_free(best);
        *best = result.script;
        self->best->fault = result.fault;
        self->improved = true;
    } else {
        rp_script_free(&result.script);
    }
    rp_script_free(&edited);
    return kept;
}

// Drops some holds, or else keeps their time, since what follows may depend on it.
static bool try_fewer(shrinker *self, size_t first, size_t count) {
    const rp_hold *holds = self->best->script.holds + first;
    rp_hold whole = {0};
    for (size_t i = 0; i < count; i++) {
        whole.ticks += holds[i].ticks;
    }
    return try_edit(self, first, count, (rp_hold){0}) ||
           (count > 1 &&
            (try_edit(self, first, count, (rp_hold){whole.ticks, holds[0].frame}) ||
             try_edit(self, first, count, (rp_hold){whole.ticks, holds[count - 1].frame}) ||
             try_edit(self, first, count, whole)));
}

static void remove_holds(shrinker *self) {
    const rp_script *script = &self->best->script;
    for (size_t count = script->count; count > 0; count = count > 2 ? (count + 1) / 2 : count - 1) {
        for (size_t first = 0; first + count <= script->count && !is_spent(self);) {
            first += try_fewer(self, first, count) ? 0 : (count + 1) / 2;
        }
    }
}

// Lets go of one button, or centres one range; false if the frame has no such part.
static bool release(rp_frame *frame, int part) {
    enum { PARTS = RP_MAX_BUTTONS + RP_MAX_RANGES };
    rp_input *input = &frame->player[part / PARTS];
    rp_input before = *input;
    if (part % PARTS < RP_MAX_BUTTONS) {
        input->buttons &= ~(1U << part % PARTS);
    } else {
        input->ranges[part % PARTS - RP_MAX_BUTTONS] = 0;
    }
    return memcmp(&before, input, sizeof before) != 0;
}

// An edit may join holds or cut the script short, so `index` is checked each time.
static void simplify_hold(shrinker *self, size_t index) {
    const rp_script *script = &self->best->script;
    for (int part = 0;
         part < RP_MAX_PLAYERS * (RP_MAX_BUTTONS + RP_MAX_RANGES) && index < script->count;
         part++) {
        rp_hold hold = script->holds[index];
        if (release(&hold.frame, part)) {
            try_edit(self, index, 1, hold);
        }
    }
    for (int32_t cut = index < script->count ? script->holds[index].ticks / 2 : 0;
         cut > 0 && index < script->count; cut /= 2) {
        rp_hold hold = script->holds[index];
        hold.ticks -= cut;
        if (hold.ticks > 0) {
            try_edit(self, index, 1, hold);
        }
    }
}

static bool repeats_in_full(shrinker *self, rp_script script) {
    rp_result result;
    self->search.patience = RP_PATIENCE;
    bool repeats = leads_to_fault(self, script, &result);
    rp_script_free(&result.script);
    return repeats;
}

bool rp_shrink(const rp_search *search, rp_result *result, bool *repeats, rp_error *error) {
    rp_result shrunk = *result;
    shrunk.script = (rp_script){0};
    for (size_t i = 0; i < result->script.count; i++) {
        rp_script_add(&shrunk.script, result->script.holds[i]);
    }
    shrinker self = {*search, &shrunk, .error = error};
    self.search.aim = RP_REPEAT;
    self.search.patience = result->ending == RP_HANG ? SHORT_PATIENCE : RP_PATIENCE;
    do {
        self.improved = false;
        remove_holds(&self);
        for (size_t i = 0; i < shrunk.script.count; i++) {
            simplify_hold(&self, i);
        }
    } while (self.improved);
    // With little patience a slow tick can pass for a hang, so the last word is had with it all.
    bool holds = repeats_in_full(&self, shrunk.script);
    *repeats = holds || repeats_in_full(&self, result->script);
    rp_script_free(holds ? &result->script : &shrunk.script);
    *result = holds ? shrunk : *result;
    return !self.failed;
}
