// Seeded random numbers (xoshiro128**). Make one draw per statement: the order in which
// arguments are evaluated differs between compilers.
#ifndef REPRISE_RANDOM_H
#define REPRISE_RANDOM_H

#include <stdint.h>

// The size of a generator's state. Rules use the world's, through rp_roll.
#define RP_RANDOM_WORDS 4

// Any seed will do. A draw gives 32 even bits.
void rp_random_seed(uint32_t state[RP_RANDOM_WORDS], uint64_t seed);
uint32_t rp_random_next(uint32_t state[RP_RANDOM_WORDS]);

// A number from `low` to `high`, both included, from one draw; `low` if `high` is below it.
int32_t rp_random_range(uint32_t state[RP_RANDOM_WORDS], int32_t low, int32_t high);

#endif
