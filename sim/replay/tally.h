// The running checksums of a play, which a golden stores and a check makes again.
#ifndef REPRISE_REPLAY_TALLY_H
#define REPRISE_REPLAY_TALLY_H

#include <reprise/world.h>

// A tick's check has 18 bits, so a first bad tick is named a tick late once in 262,144 failures.
enum { RP_CHECK_LENGTH = 3 };

typedef struct rp_tally {
    uint64_t hash;               // of the last world
    uint64_t chain;              // of every world so far
    uint64_t events;             // of every event so far, with its tick
    char check[RP_CHECK_LENGTH]; // of the last world and its events
} rp_tally;

void rp_tally_add(rp_tally *tally, const rp_world *world);

// A letter for each six bits, from the lowest. That of zero is A.
void rp_spell_bits(uint64_t bits, char *letters, int count);

// The part of the events' digest that a golden keeps.
static inline uint32_t rp_tally_events(const rp_tally *tally) {
    return (uint32_t)tally->events;
}

#endif
