// Tidying a way through a leg. A pass goes from its start to its end, and keeps each edit after
// which the rest of the way still arrives. Passes try large edits first.
#include <stdlib.h>
#include <string.h>

#include "leg.h"

// How many ticks later the goal may come, for the sake of undoing an edit.
enum { SLACK = 30 };

typedef struct editor {
    rp_leg *leg;
    rp_beats *way;
    rp_beats trial; // what would replace the way from `at` on
    size_t at;      // the beats before it are settled, and lead to `moment`
    rp_moment moment;
    rp_losses losses;
    int64_t end; // of its share of the budget's ticks
} editor;

static bool same_frame(const rp_frame *a, const rp_frame *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

static bool may_go_on(editor *self) {
    return self->leg->budget->ticks < self->end && rp_budget_lasts(self->leg->budget);
}

static void start_pass(editor *self) {
    rp_play_restore(self->leg->play, &self->leg->start);
    rp_play_save(self->leg->play, &self->moment);
    self->losses = self->leg->start_losses;
    self->at = 0;
}

static void settle(editor *self, size_t until) {
    size_t played = 0;
    rp_play_restore(self->leg->play, &self->moment);
    rp_leg_play(self->leg, self->way->items + self->at, until - self->at, &self->losses, &played);
    rp_play_save(self->leg->play, &self->moment);
    self->at = until;
}

// Tries `trial`, and then the way from `rest` on. Its last inputs may be held `slack` ticks longer.
static bool try_simpler(editor *self, size_t rest, int slack) {
    rp_beats *trial = &self->trial;
    rp_losses losses = self->losses;
    size_t played = 0;
    rp_beats_add(trial, self->way->items + rest, self->way->count - rest);
    for (int i = 0; i < slack && trial->count > 0; i++) {
        rp_beat last = trial->items[trial->count - 1];
        rp_beats_add(trial, &last, 1);
    }
    rp_play_restore(self->leg->play, &self->moment);
    bool arrives =
        rp_leg_play(self->leg, trial->items, trial->count, &losses, &played) == RP_ARRIVED;
    if (arrives) {
        self->way->count = self->at;
        rp_beats_add(self->way, trial->items, played);
    }
    trial->count = 0;
    return arrives;
}

static void finish(editor *self) {
    rp_moment_free(&self->moment);
    free(self->trial.items);
}

static int32_t origin_before(const editor *self, size_t at) {
    return at > 0 ? self->way->items[at - 1].origin : self->leg->from;
}

// Ticks that are added at the very end are not counted, as they only wait for the goal.
static bool is_edit(const editor *self, size_t at) {
    const rp_beat *beat = &self->way->items[at];
    int32_t before = origin_before(self, at);
    return before < self->leg->until &&
           (beat->origin != before + 1 || !same_frame(&beat->frame, &self->leg->frames[before]));
}

static size_t next_edit(const editor *self, size_t at) {
    while (at < self->way->count && !is_edit(self, at)) {
        at++;
    }
    return at;
}

// The first beat from `at` on that stands for a later tick than `origin`.
static size_t pass_origin(const editor *self, size_t at, int32_t origin) {
    while (at < self->way->count && self->way->items[at].origin <= origin) {
        at++;
    }
    return at;
}

static void undo_pass(editor *self, int32_t ticks) {
    start_pass(self);
    for (size_t at = next_edit(self, 0); at < self->way->count && may_go_on(self);) {
        int32_t from = origin_before(self, at);
        int32_t until = (from / RP_WAYPOINT_TICKS) * RP_WAYPOINT_TICKS + ticks;
        until = rp_min(until, self->leg->until);
        settle(self, at);
        rp_leg_add_old(self->leg, from, until, &self->trial);
        try_simpler(self, pass_origin(self, at, until), SLACK);
        at = next_edit(self, pass_origin(self, at, until));
    }
}

// Takes back so many ticks of each edit, again and again while it can.
static void trim_pass(editor *self, int32_t ticks) {
    start_pass(self);
    for (size_t at = next_edit(self, 0); at < self->way->count && may_go_on(self);) {
        int32_t from = origin_before(self, at);
        bool added = self->way->items[at].origin == from;
        int32_t until = added ? from : rp_min(from + ticks, self->leg->until);
        size_t rest = pass_origin(self, at, until);
        rest = added && at + (size_t)ticks < rest ? at + (size_t)ticks : rest;
        settle(self, at);
        rp_leg_add_old(self->leg, from, until, &self->trial);
        int32_t edits = rp_count_edits(self->leg, self->way);
        bool undone =
            try_simpler(self, rest, SLACK) && rp_count_edits(self->leg, self->way) < edits;
        at = next_edit(self, undone ? at : pass_origin(self, at + 1, until));
    }
}

int32_t rp_count_edits(const rp_leg *leg, const rp_beats *way) {
    int32_t kept = 0;
    int32_t edited = 0; // changed or added
    int32_t before = leg->from;
    for (const rp_beat *beat = way->items; beat < way->items + way->count; beat++) {
        kept += beat->origin != before;
        edited +=
            beat->origin == before || !same_frame(&beat->frame, &leg->frames[beat->origin - 1]);
        before = beat->origin;
    }
    return edited + (leg->until - leg->from - kept);
}

void rp_undo_edits(rp_leg *leg, rp_beats *way, int64_t ticks) {
    editor self = {leg, way, .end = leg->budget->ticks + ticks};
    int32_t size = RP_WAYPOINT_TICKS;
    while (size * 8 < leg->until - leg->from) {
        size *= 3;
    }
    for (; size >= RP_WAYPOINT_TICKS && may_go_on(&self); size /= 3) {
        undo_pass(&self, size);
    }
    for (size = 4; size >= 1 && may_go_on(&self); size /= 2) {
        trim_pass(&self, size);
    }
    finish(&self);
}

static void drop_pass(editor *self, size_t ticks) {
    start_pass(self);
    while (self->at + ticks < self->way->count && may_go_on(self)) {
        if (!try_simpler(self, self->at + ticks, 0)) {
            settle(self, self->at + ticks);
        }
    }
}

static size_t end_of_hold(const rp_beats *way, size_t at) {
    size_t end = at;
    while (end < way->count && same_frame(&way->items[end].frame, &way->items[at].frame)) {
        end++;
    }
    return end;
}

// Each hold is tried in place of the next, which saves a line.
static void join_pass(editor *self) {
    start_pass(self);
    for (size_t at = end_of_hold(self->way, 0); at < self->way->count && may_go_on(self);) {
        size_t end = end_of_hold(self->way, at);
        settle(self, at);
        for (size_t i = at; i < end; i++) {
            rp_beats_add(&self->trial, &self->way->items[at - 1], 1);
        }
        try_simpler(self, end, 0);
        at = end_of_hold(self->way, at);
    }
}

void rp_shorten(rp_leg *leg, rp_beats *way, int64_t ticks) {
    enum { LEAST_DROP = 4 };
    editor self = {leg, way, .end = leg->budget->ticks + ticks * 2 / 3};
    for (size_t size = way->count / 4; size >= LEAST_DROP && may_go_on(&self); size /= 2) {
        drop_pass(&self, size);
    }
    self.end += ticks / 3;
    join_pass(&self);
    finish(&self);
}
