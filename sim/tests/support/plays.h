// A level of each kind from the real games, for what must hold in all of them.
#ifndef REPRISE_TESTS_PLAYS_H
#define REPRISE_TESTS_PLAYS_H

#include "support/worlds.h"

// A file can see only one game's header, and may have seen one of these.
extern const rp_game asteroids_game, pong_game; // NOLINT(readability-redundant-declaration)

enum { REAL_PLAYS = 5 };

static inline rp_setup real_setup(int number, uint64_t seed) {
    static const char *const levels[REAL_PLAYS] = {"computer", "solo", "versus", "rings",
                                                   "endless"};
    return setup_of(number < 3 ? &pong_game : &asteroids_game, levels[number], seed);
}

// Whether the last steps of two worlds ended in the same state and gave the same events.
static inline bool are_alike(const rp_world *a, const rp_world *b) {
    int count = 0;
    int other_count = 0;
    const rp_event *events = rp_events(a, &count);
    const rp_event *others = rp_events(b, &other_count);
    return rp_world_hash(a) == rp_world_hash(b) && count == other_count &&
           memcmp((const void *)events, (const void *)others, (size_t)count * sizeof *events) == 0;
}

#endif
