// Playing a replay through, with every check that applies.
#include <inttypes.h>
#include <reprise/actor.h>
#include <stdlib.h>

#include "explain/explainer.h"
#include "replay/compare.h"
#include "replay/expect.h"
#include "replay/reading_on.h"
#include "world/engine.h"

static void check_expects(rp_playback *playback, rp_verdict *verdict) {
    rp_error failure;
    const rp_replay *replay = playback->replay;
    while (playback->expect < replay->expect_count &&
           replay->expects[playback->expect].tick <= playback->tick &&
           !rp_playback_check(playback, &failure)) {
        rp_strings_add(&verdict->failures, failure.text);
        rp_set_cause(verdict, RP_CAUSE_CHECK, "an expect line is false");
    }
}

static bool check_invariants(const rp_playback *playback, rp_verdict *verdict) {
    rp_breach breach;
    if (rp_world_audit(playback->world, &breach)) {
        return true;
    }
    rp_place place = {playback->replay->path, playback->line};
    if (playback->tick > 0) {
        rp_note(&verdict->failures, place, "at tick %d %s", (int)playback->tick, breach.words.text);
    } else {
        // A level may set up what play could not reach, and the rules are not to blame for that.
        rp_note(&verdict->warnings, place,
                "warning: as the level starts, %s; invariants are not checked", breach.words.text);
    }
    return false;
}

// The spawns of one prefab that found no room, and where the first was.
typedef struct shortage {
    rp_name prefab;
    int64_t count;
    int32_t tick;
    int line;
} shortage;

typedef struct rp_check {
    rp_playback playback;
    rp_comparer comparer; // its golden may be NULL
    rp_verdict *verdict;
    rp_check_options options;
    rp_explainer *explainer;  // NULL unless it explains
    rp_golden_writer *writer; // NULL with no new golden
    bool ok;                  // false once a line that is read on the way is bad input
    size_t earlier_failures;
    bool auditing;
    int32_t fault_tick; // -1 until there is one
    int fault_line;
    shortage *shortages;
    size_t shortage_count;
    // These two are set if there may be more of them to read.
    rp_replay *opened_replay;
    rp_golden *opened_golden;
    rp_error *error;
} check;

static bool has_more_golden(const check *self) {
    return self->opened_golden != NULL && self->opened_golden->unread;
}

static bool compare(check *self) {
    rp_comparer *comparer = &self->comparer;
    rp_compare_tick(comparer, &self->playback);
    if (has_more_golden(self) && self->playback.tick == comparer->golden->last_tick) {
        comparer->second = 0;
        if (!rp_golden_read_on(self->opened_golden, self->error)) {
            return false;
        }
    }
    if (self->explainer != NULL) {
        rp_explainer_add(self->explainer, &self->playback, self->verdict);
    }
    return true;
}

static void count_dropped_spawns(check *self) {
    const rp_playback *playback = &self->playback;
    int count = 0;
    const rp_dropped_spawn *dropped = rp_dropped_spawns(playback->world, &count);
    for (int i = 0; i < count; i++) {
        size_t at = 0;
        while (at < self->shortage_count && self->shortages[at].prefab != dropped[i].prefab) {
            at++;
        }
        if (at == self->shortage_count) {
            *RP_APPEND(self->shortages, self->shortage_count) =
                (shortage){dropped[i].prefab, 0, playback->tick, playback->line};
        }
        self->shortages[at].count += dropped[i].count;
    }
}

// A full pool is legal play, which stored replays may hold, so it does not fail one.
static void report_dropped_spawns(const check *self) {
    const rp_replay *replay = self->playback.replay;
    for (size_t i = 0; i < self->shortage_count; i++) {
        const shortage *found = &self->shortages[i];
        rp_note(&self->verdict->warnings, (rp_place){replay->path, found->line},
                "warning: at tick %d a spawn of \"%s\" was dropped, as the pool of %d actors "
                "(max_actors) had no room; %" PRId64 " dropped in all",
                (int)found->tick, rp_text(self->playback.world, found->prefab),
                rp_setup_revision(&replay->setup).max_actors, found->count);
    }
}

static bool check_tick(check *self) {
    rp_playback *playback = &self->playback;
    rp_verdict *verdict = self->verdict;
    self->auditing = self->auditing && check_invariants(playback, verdict);
    if (self->comparer.golden != NULL && !compare(self)) {
        return false;
    }
    check_expects(playback, verdict);
    const rp_engine *engine = ENGINE(playback->world);
    if (engine->dropped_count > 0) {
        count_dropped_spawns(self);
    }
    if (self->fault_tick < 0 && engine->fault.cause != NULL) {
        self->fault_tick = playback->tick;
        self->fault_line = playback->line;
    }
    if (verdict->failed_at < 0 &&
        (verdict->failures.count > self->earlier_failures || self->fault_tick >= 0)) {
        verdict->failed_at = playback->tick;
    }
    rp_replay *opened = self->opened_replay;
    if (opened == NULL || opened->rest == NULL || playback->tick < opened->ticks) {
        return true;
    }
    playback->span = playback->expect = 0;
    return rp_replay_read_on(opened, self->error);
}

static void report_fault(const check *self) {
    const rp_fault *fault = rp_world_fault(self->playback.world);
    if (fault->cause != NULL) {
        rp_note(&self->verdict->failures, (rp_place){self->playback.replay->path, self->fault_line},
                "at tick %d %s%s%s", (int)self->fault_tick, fault->cause,
                *fault->subject != '\0' ? ": " : "", fault->subject);
        rp_set_cause(self->verdict, RP_CAUSE_STRUCTURE, fault->cause);
    }
}

static void start(check *self, const rp_replay *replay, rp_check_options options) {
    rp_verdict *verdict = self->verdict;
    self->options = options;
    self->playback = rp_playback_start(replay);
    self->comparer = (rp_comparer){options.golden, replay, .verdict = verdict};
    self->earlier_failures = verdict->failures.count;
    self->auditing = options.golden == NULL;
    self->fault_tick = verdict->first_bad_tick = verdict->failed_at = -1;
    const rp_world *world = self->playback.world;
    self->writer = options.new_golden != NULL ? rp_golden_start(world, options.new_golden) : NULL;
    if (options.explain && options.golden != NULL && !rp_is_of_another_game(&self->comparer)) {
        self->explainer = rp_explainer_start(replay, options.golden);
    }
    self->ok = check_tick(self);
}

static bool step(check *self) {
    if (!self->ok || !rp_playback_step(&self->playback)) {
        return false;
    }
    if (self->writer != NULL) {
        rp_golden_add(self->writer, self->playback.world, self->options.new_golden);
    }
    self->ok = check_tick(self);
    return true;
}

static void finish(check *self) {
    rp_verdict *verdict = self->verdict;
    rp_check_options options = self->options;
    const rp_world *world = self->playback.world;
    while (self->ok && has_more_golden(self)) {
        self->ok = rp_golden_read_on(self->opened_golden, self->error);
    }
    verdict->ticks = self->playback.tick;
    verdict->status = (rp_status)world->core->status;
    verdict->hash = rp_world_hash(world);
    report_fault(self);
    report_dropped_spawns(self);
    free(self->shortages);
    if (self->ok && options.golden != NULL) {
        rp_compare_finish(&self->comparer, options.allow_unfinished);
    }
    if (self->explainer != NULL) {
        rp_explainer_finish(self->explainer, options.only, self->comparer.worlds_differ, verdict);
    }
    if (self->writer != NULL) {
        rp_golden_finish(self->writer, world, options.new_golden);
    }
    rp_comparer_free(&self->comparer);
    rp_playback_stop(&self->playback);
}

static bool play_through(check *self, const rp_replay *replay, rp_check_options options) {
    start(self, replay, options);
    while (step(self)) {
    }
    finish(self);
    return self->ok;
}

rp_check *rp_check_start(const rp_replay *replay, rp_check_options options, rp_verdict *verdict) {
    check *self = rp_allocate(1, sizeof *self);
    self->verdict = verdict;
    start(self, replay, options);
    return self;
}

bool rp_check_step(rp_check *self) {
    return step(self);
}

const rp_playback *rp_check_playback(const rp_check *self) {
    return &self->playback;
}

void rp_check_finish(rp_check *self) {
    finish(self);
    free(self);
}

void rp_check_replay(const rp_replay *replay, rp_check_options options, rp_verdict *verdict) {
    play_through(&(check){.verdict = verdict}, replay, options);
}

bool rp_check_opened(rp_replay *replay, rp_golden *golden, rp_verdict *verdict, rp_error *error) {
    check opened = {
        .verdict = verdict, .opened_replay = replay, .opened_golden = golden, .error = error};
    return play_through(&opened, replay, (rp_check_options){.golden = golden});
}

// A file that has changed meanwhile, or that is too large to load, leaves the verdict as it is.
void rp_explain_opened(const rp_library *library, const rp_replay *opened, const char *golden,
                       rp_verdict *verdict) {
    if (verdict->first_bad_tick < 0) {
        return;
    }
    rp_error unused;
    rp_verdict explained = {0};
    rp_replay *replay = rp_replay_load(library, opened->path, &unused);
    rp_golden *whole = replay != NULL ? rp_golden_load(&library->reader, golden, &unused) : NULL;
    if (whole != NULL) {
        replay->watch = opened->watch;
        rp_check_replay(replay, (rp_check_options){whole, .explain = true}, &explained);
    }
    // A game that keeps state outside its world need not fail twice alike.
    bool again = whole != NULL && explained.first_bad_tick == verdict->first_bad_tick;
    rp_verdict_free(again ? verdict : &explained);
    *verdict = again ? explained : *verdict;
    rp_golden_free(whole);
    rp_replay_free(replay);
}
