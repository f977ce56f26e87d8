// The beam search and the shortening of `solve`, as the guarded process runs them.
#include <stdlib.h>

#include "beam.h"
#include "journal.h"

static void write_way(rp_journal *journal, const rp_beats *way) {
    for (size_t i = 0; i < way->count && journal->tip + 1 < journal->room; i++) {
        journal->links[journal->tip + 1] = (rp_link){journal->tip, 1, way->items[i].frame};
        journal->tip++;
    }
}

static rp_landmark landmark_of(rp_frontier frontier) {
    const rp_waypoint *point = &frontier.point;
    return (rp_landmark){frontier.measure,         point->tick,     point->score, point->cleared,
                         (rp_status)point->status, point->places[0]};
}

static void climb(rp_journal *journal, rp_leg *leg, rp_beats *way) {
    rp_beam *beam = rp_beam_start(leg, RP_FREE, journal->search->effort);
    journal->result.start = landmark_of(rp_beam_frontier(beam));
    rp_outcome outcome = rp_beam_run(beam, journal->search->stall, way);
    journal->result.furthest = landmark_of(rp_beam_frontier(beam));
    journal->result.ending =
        outcome != RP_GOING || journal->search->to_last_try ? RP_CLEARED : RP_NOTHING;
    rp_beam_free(beam);
}

static void shorten(rp_journal *journal, rp_leg *leg, rp_beats *way) {
    const rp_script *script = &journal->search->opening;
    for (size_t i = 0; i < script->count; i++) {
        for (int32_t tick = 0; tick < script->holds[i].ticks; tick++) {
            rp_beats_add(way, &(rp_beat){script->holds[i].frame}, 1);
        }
    }
    rp_shorten(leg, way, journal->search->ticks);
    journal->result.ending = RP_CLEARED;
}

void rp_climb(rp_journal *journal) {
    const rp_search *search = journal->search;
    uint32_t random[RP_RANDOM_WORDS];
    rp_beats way = {0};
    rp_leg leg = {rp_play_bare(search->content, search->setup),
                  &journal->budget,
                  random,
                  &journal->watch,
                  .ends_at_milestone = true,
                  .any_clearing = true,
                  .audits = search->audits};
    leg.first_level = RP_CORE(leg.play->world)->level;
    rp_random_seed(random, search->seed);
    rp_play_save(leg.play, &leg.start);
    (search->aim == RP_CLIMB ? climb : shorten)(journal, &leg, &way);
    write_way(journal, &way);
    free(way.items);
    rp_moment_free(&leg.start);
    rp_play_free(leg.play);
}
