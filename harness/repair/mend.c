#include "mend.h"

#include "search/hands.h"

#include <stdlib.h>

// In ticks without getting further: the first turn of each beam. Later turns double.
enum { FIRST_PATIENCE = 30000, MOST_DOUBLINGS = 16 };

// Putting old inputs back may take so many plays of a leg, and so many ticks besides.
enum { UNDO_PLAYS = 25, UNDO_TICKS = 60000 };

// Looking for a way with fewer edits may take so many ticks, unless it has only a few.
enum { RETRY_TICKS = 200000, FEW_EDITS = 4 };

// Where a leg starts.
typedef struct stop {
    int32_t tick; // of the old play
    bool milestone;
    size_t first_expect, end_expect; // those that stand there
    rp_moment moment;
    rp_losses losses;
    size_t beats; // of the way to it
    int attempts; // at the leg that ends there
} stop;

typedef struct mender {
    rp_mending *job;
    rp_leg leg;
    uint32_t random[RP_RANDOM_WORDS];
    stop *stops;
    size_t stop_count;
    const stop *goal;
    bool audits; // as in `run`: unless an invariant is broken from the start
} mender;

static void list_stops(mender *self) {
    const rp_replay *replay = self->job->replay;
    const rp_trail *trail = &self->job->old->trail;
    size_t expect = 0;
    for (int32_t tick = 0; expect < replay->expect_count || tick <= replay->ticks; tick++) {
        const rp_waypoint *point = rp_trail_at(trail, tick);
        stop next = {tick, tick > 0 && point->tick == tick && rp_is_milestone(point - 1, point),
                     expect};
        while (expect < replay->expect_count && rp_replay_expect_tick(replay, expect) == tick) {
            expect++;
        }
        next.end_expect = expect;
        if (tick == 0 || tick == replay->ticks || next.milestone || expect > next.first_expect) {
            *RP_APPEND(self->stops, self->stop_count) = next;
        }
    }
}

// For the report, it keeps what is false in the first world that has the fewest such lines.
static bool expects_hold(void *context, const rp_world *world) {
    const mender *self = context;
    rp_mending *job = self->job;
    rp_strings misses = {0};
    rp_error failure;
    for (size_t i = self->goal->first_expect; i < self->goal->end_expect; i++) {
        if (!rp_replay_expect_holds(job->replay, i, world, &failure)) {
            rp_strings_add(&misses, failure.text);
        }
    }
    bool hold = misses.count == 0;
    bool nearer = !hold && self->goal->tick == job->stuck_until &&
                  (job->misses.count == 0 || misses.count < job->misses.count);
    rp_strings_free(nearer ? &job->misses : &misses);
    job->misses = nearer ? misses : job->misses;
    return hold;
}

// No more lives may be lost than the old play lost. If that is unknown, none are at first.
static int32_t losses_allowed(const mender *self, const stop *from, int turn) {
    const rp_old_play *old = self->job->old;
    int32_t until =
        self->goal->milestone ? self->goal->tick : self->goal->tick + RP_WAYPOINT_TICKS - 1;
    const rp_waypoint *end = rp_trail_at(&old->trail, until);
    if (end->status == RP_LOST || (!old->complete && turn % 2 == 1)) {
        return INT32_MAX;
    }
    return rp_max(end->failures, from->losses.count);
}

static void set_out(mender *self, const stop *from) {
    rp_leg *leg = &self->leg;
    const stop *goal = from + 1;
    const rp_waypoint *end = rp_trail_at(leg->trail, goal->tick);
    self->goal = goal;
    leg->start = from->moment;
    leg->start_losses = from->losses;
    leg->from = from->tick;
    leg->until = goal->tick;
    leg->ends_at_milestone = goal->milestone;
    leg->cleared = end->cleared;
    leg->status = (rp_status)end->status;
    leg->most_losses = losses_allowed(self, from, 0);
    if (goal->tick > self->job->stuck_until) {
        self->job->stuck_until = goal->tick;
        self->job->frontier = (rp_frontier){.cursor = -1};
        rp_strings_free(&self->job->misses);
    }
}

// Invariants are costly, so a search checks them only once a way has broken one.
static bool arrives(mender *self, rp_beats *way, rp_losses *losses) {
    bool audits = self->leg.audits;
    self->leg.audits = self->audits;
    bool arrived = rp_leg_replay(&self->leg, way, losses) == RP_ARRIVED;
    self->leg.audits = audits;
    return arrived;
}

static void note_frontier(mender *self, const rp_beam *follower) {
    rp_frontier frontier = rp_beam_frontier(follower);
    if (self->goal->tick == self->job->stuck_until &&
        frontier.cursor > self->job->frontier.cursor) {
        self->job->frontier = frontier;
    }
}

// Following the old play and going freely from where that got stuck take turns. The measure of
// progress does not lead to an `expect` line, so for one of those mere editing gets a turn too.
static bool search(mender *self, const stop *from, int turns, rp_beats *way) {
    rp_leg *leg = &self->leg;
    rp_beam *follower = rp_beam_start(leg, RP_FOLLOWING, rp_min(self->goal->attempts, 4));
    rp_beam *editor = self->goal->milestone ? NULL : rp_beam_start(leg, RP_EDITING, 0);
    rp_beam *free_beam = NULL;
    int64_t taken_worth = INT64_MIN;
    bool found = false;
    for (int turn = 0; !found && turn < turns && rp_budget_lasts(leg->budget); turn++) {
        int64_t patience = (int64_t)FIRST_PATIENCE << rp_min(turn, MOST_DOUBLINGS);
        leg->most_losses = losses_allowed(self, from, turn);
        found = rp_beam_run(follower, patience, way) == RP_ARRIVED;
        note_frontier(self, follower);
        found = found || (editor != NULL && rp_beam_run(editor, patience, way) == RP_ARRIVED);
        if (!found && (free_beam == NULL || rp_beam_frontier(follower).worth > taken_worth)) {
            rp_beam_free(free_beam);
            free_beam = rp_beam_take_over(follower);
        }
        if (!found) {
            found = rp_beam_run(free_beam, patience, way) == RP_ARRIVED;
            taken_worth = rp_beam_frontier(free_beam).worth;
        }
    }
    rp_beam_free(follower);
    rp_beam_free(editor);
    rp_beam_free(free_beam);
    return found;
}

static bool tidy(mender *self, rp_beats *way, rp_losses *losses) {
    rp_beats tidied = {0};
    rp_beats_add(&tidied, way->items, way->count);
    rp_undo_edits(&self->leg, &tidied, UNDO_TICKS + (int64_t)UNDO_PLAYS * (int64_t)way->count);
    bool better = arrives(self, &tidied, losses);
    free(better ? way->items : tidied.items);
    *way = better ? tidied : *way;
    bool sound = better || arrives(self, way, losses);
    self->leg.audits = self->leg.audits || (!sound && self->audits);
    return sound;
}

// Searches again, and keeps the way with the fewest edits. Two that have as many are probably the
// best there is. `cost` is what the first search took. Most of the budget is left for later legs.
static void improve(mender *self, const stop *from, int64_t cost, rp_beats *way) {
    rp_budget *budget = self->leg.budget;
    int64_t most_ticks = budget->most_ticks;
    int64_t share = (most_ticks - budget->ticks) / 4;
    budget->most_ticks = budget->ticks + (share < RETRY_TICKS ? share : RETRY_TICKS);
    int32_t fewest = rp_count_edits(&self->leg, way);
    bool tied = false;
    while (fewest > FEW_EDITS && !tied && budget->ticks + cost < budget->most_ticks &&
           rp_budget_lasts(budget)) {
        rp_beats other = {0};
        rp_losses losses;
        bool found = search(self, from, 1, &other) && tidy(self, &other, &losses);
        int32_t edits = found ? rp_count_edits(&self->leg, &other) : INT32_MAX;
        tied = edits == fewest;
        free(edits < fewest ? way->items : other.items);
        *way = edits < fewest ? other : *way;
        fewest = rp_min(fewest, edits);
    }
    budget->most_ticks = most_ticks;
}

// A leg that ends at an `expect` line may be hopeless because of how an earlier one went, as when
// the score is final. So it is soon given up, though later attempts last longer.
static int turns_for(const mender *self, const stop *from) {
    if (from == self->stops) {
        return INT32_MAX;
    }
    return (self->goal->milestone ? 6 : 2) + self->goal->attempts / 2;
}

// It leaves the play at the way's end.
static bool find_way(mender *self, const stop *from, rp_beats *way, rp_losses *losses) {
    int64_t began = self->leg.budget->ticks;
    if (!search(self, from, turns_for(self, from), way)) {
        return false;
    }
    int64_t cost = self->leg.budget->ticks - began;
    if (!tidy(self, way, losses)) {
        return false;
    }
    // After a dead end further on, what is wanted is a different way.
    if (self->goal->attempts > 0) {
        return true;
    }
    int32_t most_losses = self->leg.most_losses;
    improve(self, from, cost, way);
    self->leg.most_losses = most_losses;
    return rp_leg_replay(&self->leg, way, losses) == RP_ARRIVED;
}

static bool mend_leg(mender *self, stop *from) {
    stop *goal = from + 1;
    rp_beats way = {0};
    set_out(self, from);
    rp_leg_add_old(&self->leg, from->tick, goal->tick, &way);
    bool found = (goal->attempts == 0 && arrives(self, &way, &goal->losses)) ||
                 find_way(self, from, &way, &goal->losses);
    goal->attempts++;
    if (found) {
        self->job->way.count = from->beats;
        rp_beats_add(&self->job->way, way.items, way.count);
        goal->beats = self->job->way.count;
        rp_play_save(self->leg.play, &goal->moment);
        self->job->budget->reached = rp_max(self->job->budget->reached, goal->tick);
    }
    free(way.items);
    return found;
}

// Nothing is asked of the inputs after the last `expect` line, so they stay if they can.
static bool keeps_rest(mender *self, const stop *from) {
    const rp_replay *replay = self->job->replay;
    if (from->end_expect < replay->expect_count) {
        return false;
    }
    rp_beats rest = {0};
    rp_breach breach;
    bool sound = true;
    rp_leg_add_old(&self->leg, from->tick, replay->ticks, &rest);
    rp_play_restore(self->leg.play, &from->moment);
    for (size_t i = 0; sound && i < rest.count; i++) {
        rp_watch_tick(replay, self->leg.play->tick + 1, 0);
        rp_play_step(self->leg.play, &rest.items[i].frame);
        sound = rp_world_fault(self->leg.play->world)->cause == NULL &&
                (!self->audits || rp_world_audit(self->leg.play->world, &breach));
    }
    if (sound) {
        self->job->way.count = from->beats;
        rp_beats_add(&self->job->way, rest.items, rest.count);
    }
    free(rest.items);
    return sound;
}

static bool mend_legs(mender *self) {
    self->goal = self->stops;
    if (!expects_hold(self, self->leg.play->world)) {
        return false;
    }
    size_t at = 0;
    while (!keeps_rest(self, &self->stops[at])) {
        if (mend_leg(self, &self->stops[at])) {
            at++;
        } else if (!rp_budget_lasts(self->job->budget)) {
            return false;
        } else if (at > 0) {
            at -= (size_t)rp_any_scale(self->random, (int32_t)at);
        }
    }
    return true;
}

bool rp_mend(rp_mending *mending) {
    const rp_replay *replay = mending->replay;
    rp_frame *frames = rp_allocate((size_t)replay->ticks + 1, sizeof *frames);
    for (int32_t tick = 0; tick < replay->ticks; tick++) {
        frames[tick] = rp_replay_span(replay, tick + 1)->frame;
    }
    mender self = {mending};
    rp_watch_tick(replay, 0, 0);
    self.leg = (rp_leg){rp_play_bare(replay->content, &replay->setup),
                        mending->budget,
                        self.random,
                        replay->watch,
                        .frames = frames,
                        .trail = &mending->old->trail,
                        .accepts = expects_hold,
                        .context = &self};
    rp_random_seed(self.random, mending->seed);
    self.audits = rp_world_audit(self.leg.play->world, &(rp_breach){0});
    list_stops(&self);
    rp_play_save(self.leg.play, &self.stops[0].moment);
    bool mended = mend_legs(&self);
    if (replay->watch != NULL) {
        replay->watch->playing = false;
    }
    for (size_t i = 0; i < self.stop_count; i++) {
        rp_moment_free(&self.stops[i].moment);
    }
    free(self.stops);
    rp_play_free(self.leg.play);
    free(frames);
    return mended;
}
