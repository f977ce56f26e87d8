// Setting up and playing matches of duel.
#ifndef REPRISE_TESTS_DUELS_H
#define REPRISE_TESTS_DUELS_H

#include "duel/duel.h"
#include "support/fights.h"

static const char *const fighters[DUEL_ROSTER] = {"odo", "isaura", "ansel", "pim"};

static const duel_computer keen = {
    .think_ticks = 8, .boldness = 85, .reflex_ticks = 10, .cunning = 80};

static inline rp_setup match_of(const char *level, uint64_t seed, const char *first,
                                const char *second) {
    return setup_with(&duel_game, level, seed, RP_LIST("fighter", first, "rival", second));
}

static inline bool is_undecided(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared == 0;
}

#endif
