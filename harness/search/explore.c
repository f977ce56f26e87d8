// The explorer, as the guarded process runs it.
#include <reprise/reprise.h>
#include <reprise/trail.h>
#include <stdlib.h>

#include "archive.h"
#include "hands.h"
#include "journal.h"

#define PLACE_GRAIN RP_FIXED(16)

// A burst is what is played between two returns. Faults hide in timers too, so fuzzing goes
// further.
enum { LEAST_BURST = 32, CLEARING_BURST = 256, BREAKING_BURST = 2048, MOST_FAILURES = 7 };

typedef struct explorer {
    const rp_search *search;
    rp_journal *journal;
    rp_result *result;
    rp_play *play;
    const rp_world *world; // the play's
    rp_archive *archive;
    rp_values_seen *seen; // when fuzzing
    rp_hands hands;
    uint32_t random[RP_RANDOM_WORDS];
    uint32_t links, kept_links; // how many are in use, and how many the archive needs
    rp_name first_level;
    rp_visit_note here;
    rp_progress progress;
    uint32_t event; // the name of the last in this hold
} explorer;

static uint64_t mix_in(uint64_t hash, uint32_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static rp_landmark explorer_landmark(const explorer *self) {
    const rp_core *core = RP_CORE(self->world);
    const rp_transform *player = RP_FIND(self->world, rp_transform, rp_find(self->world, "player"));
    return (rp_landmark){self->progress.measure,
                         self->here.tick,
                         core->score,
                         core->cleared,
                         (rp_status)core->status,
                         player != NULL ? player->position : RP_VEC3(0, 0, 0)};
}

static bool has_cleared(const explorer *self) {
    const rp_core *core = RP_CORE(self->world);
    return core->status == RP_WON || core->level != self->first_level;
}

// Whether play can go on from the present world. If the search cannot either, it has an ending.
static bool is_sound(explorer *self) {
    const rp_fault *fault = rp_world_fault(self->world);
    rp_breach *breach = &self->result->fault;
    bool clearing = self->search->aim == RP_CLEAR;
    if (fault->cause != NULL) {
        breach->rule = rp_name_of(fault->cause);
        self->result->ending = RP_BROKEN;
        return rp_fail(&breach->words, (rp_place){0}, "%s%s%s", fault->cause,
                       *fault->subject != '\0' ? ": " : "", fault->subject);
    }
    if (!rp_world_audit(self->world, breach)) {
        self->result->ending = clearing && self->here.tick > 0 ? RP_NOTHING : RP_BROKEN;
        return false;
    }
    if (clearing && has_cleared(self)) {
        self->result->ending = RP_CLEARED;
        self->result->furthest = explorer_landmark(self);
        return false;
    }
    // At every tick, since a life can be lost and the next begun within one hold.
    return !clearing || self->here.tick == 0 || !rp_progress_of(self->world).failed;
}

static void keep_if_new(explorer *self) {
    rp_landmark mark = explorer_landmark(self);
    const rp_core *core = RP_CORE(self->world);
    const int32_t traits[] = {(int32_t)core->level,
                              (int32_t)core->scene,
                              core->status,
                              mark.cleared,
                              mark.measure,
                              (int32_t)self->progress.situation,
                              self->here.failures,
                              mark.place.x / PLACE_GRAIN,
                              mark.place.y / PLACE_GRAIN,
                              mark.place.z / PLACE_GRAIN,
                              self->search->aim == RP_BREAK ? (int32_t)self->event : 0};
    self->here.sort = self->seen != NULL ? rp_note_values(self->seen, self->world) : 0;
    for (size_t i = 0; i < sizeof traits / sizeof *traits; i++) {
        self->here.sort = mix_in(self->here.sort, (uint32_t)traits[i]);
    }
    int64_t stage = (int64_t)mark.cleared * (MOST_FAILURES + 1) - self->here.failures;
    self->here.rank = stage * ((int64_t)1 << 32) + mark.measure;
    self->here.link = self->journal->tip;
    rp_welcome welcome = rp_archive_offer(self->archive, self->play, self->here);
    self->result->sorts += welcome == RP_NEW_SORT;
    self->kept_links = welcome != RP_TURNED_AWAY ? self->links : self->kept_links;
    if (mark.measure > self->result->furthest.measure) {
        self->result->furthest = mark;
    }
}

static void note_frame(explorer *self, const rp_frame *frame) {
    rp_progress before = self->progress;
    self->progress = rp_progress_of(self->world);
    self->here.failures +=
        self->progress.failed && !before.failed && self->here.failures < MOST_FAILURES;
    if (self->progress.measure > before.measure) {
        rp_hands_reward(&self->hands, frame);
    }
    if (self->archive != NULL) {
        keep_if_new(self);
    }
}

static bool has_budget(const explorer *self) {
    return self->result->ticks < self->search->ticks && self->links < self->journal->room;
}

static bool has_time(const explorer *self) {
    self->journal->budget.ticks = self->search->budget.ticks + self->result->ticks;
    return rp_budget_lasts(&self->journal->budget);
}

static bool play(explorer *self, rp_hold hold) {
    if (!has_budget(self)) {
        return false;
    }
    rp_link *link = &self->journal->links[self->links];
    *link = (rp_link){self->journal->tip, 0, hold.frame};
    self->journal->tip = self->links++;
    self->event = 0;
    while (link->ticks < hold.ticks && self->result->ticks < self->search->ticks) {
        link->ticks++;
        self->here.tick++;
        self->result->ticks++;
        self->journal->moved = true;
        rp_play_step(self->play, &hold.frame);
        int count = 0;
        const rp_event *events = rp_events(self->world, &count);
        self->event = count > 0 ? events[count - 1].name : self->event;
        if (!is_sound(self)) {
            return false;
        }
    }
    note_frame(self, &hold.frame);
    return true;
}

static void burst(explorer *self) {
    bool breaking = self->search->aim == RP_BREAK;
    bool anywhere = breaking && rp_random_range(self->random, 0, 1) == 0;
    self->here = rp_archive_return(self->archive, self->play, anywhere, self->random);
    self->journal->tip = self->here.link;
    self->links = self->kept_links;
    self->progress = rp_progress_of(self->world);
    int32_t longest =
        breaking && rp_random_range(self->random, 0, 7) == 0 ? BREAKING_BURST : CLEARING_BURST;
    int32_t end = self->here.tick + LEAST_BURST + rp_any_scale(self->random, longest);
    while (
        self->here.tick < rp_min(end, RP_MAX_REPLAY_TICKS / 2) &&
        play(self, rp_hands_next(&self->hands, &self->journal->links[self->journal->tip].frame))) {
    }
}

static void search_from_start(explorer *self) {
    const rp_search *search = self->search;
    self->progress = rp_progress_of(self->world);
    self->result->start = self->result->furthest = explorer_landmark(self);
    if (!is_sound(self)) {
        return;
    }
    if (self->archive != NULL) {
        keep_if_new(self);
    }
    for (size_t i = 0; i < search->opening.count && play(self, search->opening.holds[i]); i++) {
    }
    while (self->archive != NULL && self->result->ending == RP_NOTHING && has_budget(self) &&
           has_time(self)) {
        burst(self);
    }
}

void rp_explore(rp_journal *journal) {
    const rp_search *search = journal->search;
    explorer self = {search, journal, &journal->result, .links = 1, .kept_links = 1};
    self.play = rp_play_bare(search->content, search->setup);
    self.world = self.play->world;
    self.archive = search->aim != RP_REPEAT ? rp_archive_create() : NULL;
    self.seen = search->aim == RP_BREAK ? rp_allocate(1, sizeof *self.seen) : NULL;
    self.hands = (rp_hands){search->setup, self.random};
    self.first_level = RP_CORE(self.world)->level;
    rp_random_seed(self.random, search->seed);
    search_from_start(&self);
    if (self.archive != NULL) {
        rp_archive_destroy(self.archive);
    }
    free(self.seen);
    rp_play_free(self.play);
}
