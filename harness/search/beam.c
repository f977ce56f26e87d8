#include "beam.h"

#include <stdlib.h>
#include <string.h>

#include "branch.h"

enum { MOST_EFFORT = 24, MOST_KEPT = 4 * (MOST_EFFORT + 1), FOLLOWING_TRIES = 7, FREE_TRIES = 5 };
enum { MOST_TRIED = MOST_KEPT * FOLLOWING_TRIES };

// A checkpoint is the best few worlds of every so many moves, to go back to.
enum { CHECKPOINT_MOVES = 4, CHECKPOINT_BRANCHES = 4, MOST_CHECKPOINTS = 1024 };

// In moves: how long it may be far from the trail, go on after the old inputs' end, go without a
// better world, and must get further before it eases off.
enum { MOST_STRAYED = 3, OVERTIME = 12, LONGEST_LULL = 90, EASING = 8 };

enum { EDIT_COST = RP_STRIDE / 3, NEAR_ENOUGH = RP_STRIDE / 2 };

typedef struct checkpoint {
    rp_branch branches[CHECKPOINT_BRANCHES];
    int count;
} checkpoint;

struct rp_beam {
    rp_leg *leg;
    rp_hands hands;
    rp_yardstick sizes;
    bool follows, ignores_trail;
    int32_t first_tick; // of the play, at the leg's start
    int effort, least_effort, advances;
    int greed; // what the measure counts for in this attempt at following, in strides
    rp_branch kept[MOST_KEPT], tried[MOST_TRIED];
    int kept_count, tried_count;
    checkpoint *checkpoints[MOST_CHECKPOINTS];
    int checkpoint_count;
    rp_frontier frontier;
    int64_t advanced_at; // the budget's ticks then
    int64_t best_worth;  // since it last went back
    int32_t best_depth;  // at which the lull began
};

static int32_t roll(const rp_beam *self, int32_t low, int32_t high) {
    return rp_random_range(self->leg->random, low, high);
}

static void free_checkpoint(checkpoint *old) {
    for (int i = 0; i < old->count; i++) {
        rp_branch_free(&old->branches[i]);
    }
    free(old);
}

static void add_checkpoint(rp_beam *self, const rp_branch *branches, int count) {
    if (self->checkpoint_count == MOST_CHECKPOINTS) {
        self->checkpoint_count /= 2;
        for (size_t i = 0; i < MOST_CHECKPOINTS / 2; i++) {
            free_checkpoint(self->checkpoints[2 * i + 1]);
            self->checkpoints[i] = self->checkpoints[2 * i];
        }
    }
    checkpoint *added = rp_allocate(1, sizeof *added);
    self->checkpoints[self->checkpoint_count++] = added;
    for (; added->count < rp_min(count, CHECKPOINT_BRANCHES); added->count++) {
        rp_branch_copy(&added->branches[added->count], &branches[added->count]);
    }
}

// To the last checkpoint at or before a depth.
static void go_back(rp_beam *self, int32_t depth) {
    while (self->checkpoint_count > 1 &&
           self->checkpoints[self->checkpoint_count - 1]->branches[0].depth > depth) {
        free_checkpoint(self->checkpoints[--self->checkpoint_count]);
    }
    const checkpoint *last = self->checkpoints[self->checkpoint_count - 1];
    for (int i = 0; i < self->kept_count; i++) {
        rp_branch_unlink(&self->kept[i]);
    }
    for (self->kept_count = 0; self->kept_count < last->count; self->kept_count++) {
        rp_branch_copy(&self->kept[self->kept_count], &last->branches[self->kept_count]);
    }
    self->best_worth = self->kept[0].worth;
    self->best_depth = self->kept[0].depth;
}

static rp_frontier frontier_of(const rp_branch *branch) {
    return (rp_frontier){branch->point, branch->move.cursor, branch->measure, branch->worth};
}

static rp_beam *create(rp_leg *leg, bool follows) {
    rp_beam *self = rp_allocate(1, sizeof *self);
    self->leg = leg;
    self->hands = (rp_hands){&leg->play->setup, leg->random};
    self->follows = follows;
    for (int i = 0; leg->frames != NULL && i < RP_HABITS; i++) {
        const rp_frame *old = &leg->frames[roll(self, leg->from, leg->until - 1)];
        self->hands.habits[i] = old->player[i % leg->play->setup.players];
    }
    return self;
}

rp_beam *rp_beam_start(rp_leg *leg, rp_beam_sort sort, int effort) {
    rp_beam *self = create(leg, sort != RP_FREE);
    rp_branch first = {leg->start, .move = {.cursor = leg->from, .source = leg->from},
                       .losses = leg->start_losses};
    if (leg->from > 0) {
        first.move.beats[first.move.count++].frame = leg->frames[leg->from - 1];
    }
    rp_play_restore(leg->play, &leg->start);
    self->effort = self->least_effort = rp_min(effort, MOST_EFFORT);
    self->ignores_trail = sort == RP_EDITING;
    self->first_tick = leg->play->tick;
    self->sizes = self->follows ? rp_yardstick_of(leg) : self->sizes;
    rp_branch_observe(&first, leg, 1, false);
    self->frontier = frontier_of(&first);
    add_checkpoint(self, &first, 1);
    go_back(self, 0);
    return self;
}

rp_beam *rp_beam_take_over(const rp_beam *other) {
    rp_beam *self = create(other->leg, false);
    for (int i = 0; i < other->checkpoint_count; i++) {
        add_checkpoint(self, other->checkpoints[i]->branches, other->checkpoints[i]->count);
    }
    go_back(self, INT32_MAX);
    self->frontier = frontier_of(&self->kept[0]);
    return self;
}

void rp_beam_free(rp_beam *beam) {
    if (beam == NULL) {
        return;
    }
    for (int i = 0; i < MOST_KEPT; i++) {
        rp_branch_free(&beam->kept[i]);
    }
    for (int i = 0; i < MOST_TRIED; i++) {
        rp_branch_free(&beam->tried[i]);
    }
    for (int i = 0; i < beam->checkpoint_count; i++) {
        free_checkpoint(beam->checkpoints[i]);
    }
    free(beam);
}

rp_frontier rp_beam_frontier(const rp_beam *beam) {
    return beam->frontier;
}

// With no trail to keep to, the easy way to last through a leg would be to leave most of it out.
static bool drops_too_much(const rp_beam *self, const rp_branch *branch) {
    const rp_leg *leg = self->leg;
    int32_t dropped = (branch->move.cursor - leg->from) - (branch->point.tick - self->first_tick);
    return self->ignores_trail && dropped > (leg->until - leg->from) / 4;
}

// Gives a branch its cost. False if it is not worth keeping.
static bool rate(rp_beam *self, rp_branch *branch, const rp_branch *parent) {
    if (!self->follows) {
        rp_branch_observe(branch, self->leg, RP_FIXED(16), false);
        // Chance breaks a tie, so that it roams where the measure is flat. Old inputs go first.
        bool old =
            !branch->move.edited && parent->move.source < self->leg->until && self->effort == 0;
        branch->cost =
            -branch->worth * 64 + (old ? 0 : roll(self, 1, branch->move.edited ? 63 : 40));
        return true;
    }
    rp_branch_observe(branch, self->leg, self->sizes.stride / 4 + 1, true);
    if (self->ignores_trail) {
        branch->error = branch->strayed = 0;
    } else {
        rp_branch_compare(branch, parent, self->leg, &self->sizes, 3 + self->effort / 3);
    }
    int32_t chance = roll(self, 0, rp_min(self->effort, 8) * RP_STRIDE / 8);
    branch->cost =
        parent->cost * 2 / 3 + branch->error + (branch->move.edited ? EDIT_COST : 0) + chance;
    return branch->strayed <= MOST_STRAYED && !drops_too_much(self, branch);
}

// Plays one move from a kept world. RP_GOING adds it to those tried.
static rp_outcome try_move(rp_beam *self, int from, int number, rp_beats *way) {
    rp_leg *leg = self->leg;
    const rp_branch *parent = &self->kept[from];
    rp_branch *branch = &self->tried[self->tried_count];
    branch->move = self->follows ? rp_following_move(leg, &self->hands, &parent->move, number)
                                 : rp_free_move(leg, &self->hands, &parent->move, number);
    branch->losses = parent->losses;
    branch->depth = parent->depth + 1;
    branch->parent = from;
    size_t played = (size_t)branch->move.count;
    bool lasts = rp_budget_lasts(leg->budget);
    if (lasts && leg->budget->most_ticks - leg->budget->ticks < (int64_t)played) {
        played = (size_t)(leg->budget->most_ticks - leg->budget->ticks);
    }
    rp_play_restore(leg->play, &parent->moment);
    rp_outcome outcome =
        lasts ? rp_leg_play(leg, branch->move.beats, played, &branch->losses, &played)
              : RP_DEAD_END;
    // A fault is a find for `solve`, and one more dead end for `repair`.
    outcome = outcome == RP_FAULTED && leg->frames != NULL ? RP_DEAD_END : outcome;
    if (outcome == RP_ARRIVED || outcome == RP_FAULTED || (!lasts && way->count == 0)) {
        rp_branch_add_way(parent, way);
        rp_beats_add(way, branch->move.beats, played);
    } else if (outcome == RP_GOING && rate(self, branch, parent)) {
        rp_play_save(leg->play, &branch->moment);
        self->tried_count++;
    } else {
        outcome = RP_DEAD_END;
    }
    return outcome;
}

static rp_outcome try_moves(rp_beam *self, rp_beats *way) {
    self->tried_count = 0;
    for (int from = 0; from < self->kept_count; from++) {
        for (int number = 0; number < (self->follows ? FOLLOWING_TRIES : FREE_TRIES); number++) {
            rp_outcome outcome = try_move(self, from, number, way);
            if (outcome == RP_ARRIVED || outcome == RP_FAULTED) {
                return outcome;
            }
            // While the old inputs serve, no others are tried.
            if (self->follows && self->effort == 0 && from + number == 0 && outcome == RP_GOING &&
                self->tried[0].error < NEAR_ENOUGH) {
                return RP_GOING;
            }
        }
    }
    return RP_GOING;
}

// Games' measures have no common unit, so the worst of the tries costs `greed` and the best
// nothing.
static void weigh_progress(rp_beam *self) {
    int64_t least = INT64_MAX;
    int64_t most = INT64_MIN;
    for (const rp_branch *branch = self->tried; branch < self->tried + self->tried_count;
         branch++) {
        least = branch->worth < least ? branch->worth : least;
        most = branch->worth > most ? branch->worth : most;
    }
    for (rp_branch *branch = self->tried; branch < self->tried + self->tried_count; branch++) {
        branch->cost += (most - branch->worth) * self->greed * RP_STRIDE / (most - least + 1);
    }
}

static int compare_costs(const void *a, const void *b) {
    const rp_branch *first = *(rp_branch *const *)a;
    const rp_branch *second = *(rp_branch *const *)b;
    return first->cost != second->cost ? (first->cost > second->cost ? 1 : -1)
                                       : (first > second) - (first < second);
}

// Worlds that are alike, or have one parent, are likely to share a fate.
static bool adds_variety(rp_branch *const *chosen, int count, const rp_branch *branch, int width) {
    int siblings = 0;
    for (int i = 0; i < count; i++) {
        if (chosen[i]->sort == branch->sort) {
            return false;
        }
        siblings += chosen[i]->parent == branch->parent;
    }
    return siblings < 2 + width / 8;
}

static void keep_best(rp_beam *self) {
    rp_branch *order[MOST_TRIED];
    int width = self->follows ? 2 + 3 * self->effort : 4 * (self->effort + 1);
    for (int i = 0; i < self->tried_count; i++) {
        order[i] = &self->tried[i];
    }
    qsort(order, (size_t)self->tried_count, sizeof(rp_branch *), compare_costs);
    int count = 0;
    for (int i = 0; i < self->tried_count && count < width; i++) {
        rp_branch *branch = order[i];
        if (adds_variety(order, count, branch, width)) {
            order[count++] = branch;
            rp_branch_link(branch, &self->kept[branch->parent]);
        }
    }
    if (order[0]->worth > self->kept[order[0]->parent].worth) {
        rp_hands_reward(&self->hands, &order[0]->move.beats[0].frame);
    }
    for (int i = 0; i < self->kept_count; i++) {
        rp_branch_unlink(&self->kept[i]);
    }
    for (int i = 0; i < count; i++) {
        rp_branch spare = self->kept[i];
        self->kept[i] = *order[i];
        *order[i] = spare;
    }
    self->kept_count = count;
}

// Where the goal is to get through the old inputs, merely lasting is progress.
static bool goes_by_time(const rp_beam *self) {
    return self->follows || !self->leg->ends_at_milestone;
}

// False if it has gone too long with nothing gained.
static bool take_stock(rp_beam *self) {
    const rp_branch *best = &self->kept[0];
    bool timed = goes_by_time(self);
    if (timed ? best->move.cursor > self->frontier.cursor : best->worth > self->frontier.worth) {
        self->frontier = frontier_of(best);
        self->leg->budget->reached = rp_max(self->leg->budget->reached, best->move.cursor);
        if (++self->advances >= EASING) {
            self->advances = 0;
            self->effort = rp_max(self->effort - 1, self->least_effort);
            self->advanced_at = self->leg->budget->ticks;
        }
    }
    if (timed ? best->move.cursor < self->leg->until : best->worth > self->best_worth) {
        self->best_worth = best->worth;
        self->best_depth = best->depth;
    }
    if (best->depth % CHECKPOINT_MOVES == 0) {
        add_checkpoint(self, self->kept, self->kept_count);
    }
    return best->depth - self->best_depth <= (timed ? OVERTIME : LONGEST_LULL + 8 * self->effort);
}

static void try_harder(rp_beam *self, int32_t stuck_at) {
    enum { MOST_DOUBLINGS = 11 };
    self->effort = rp_min(self->effort + 1, MOST_EFFORT);
    self->advances = 0;
    self->greed = self->ignores_trail ? 0 : roll(self, 0, 1) * roll(self, 1, 4);
    int doublings = rp_min(self->effort, MOST_DOUBLINGS);
    int32_t most = CHECKPOINT_MOVES << roll(self, doublings / 2, doublings);
    go_back(self, stuck_at - roll(self, most / 2, most));
}

rp_outcome rp_beam_run(rp_beam *beam, int64_t patience, rp_beats *way) {
    rp_budget *budget = beam->leg->budget;
    beam->advanced_at = budget->ticks;
    way->count = 0;
    while (way->count == 0) {
        rp_outcome outcome = try_moves(beam, way);
        if (outcome != RP_GOING) {
            return outcome;
        }
        if (beam->tried_count > 0) {
            weigh_progress(beam);
            keep_best(beam);
        }
        if (beam->tried_count > 0 && take_stock(beam)) {
            continue;
        }
        try_harder(beam, beam->tried_count > 0 ? beam->best_depth : beam->kept[0].depth);
        if (budget->ticks - beam->advanced_at > patience) {
            break;
        }
    }
    return RP_GOING;
}
