#include <reprise/random.h>

#include "math/mix.h"

static uint32_t rotate_left(uint32_t word, int by) {
    return word << by | word >> (32 - by);
}

void rp_random_seed(uint32_t state[RP_RANDOM_WORDS], uint64_t seed) {
    // The halves cannot both be zero, the one state that xoshiro never leaves: mix(0) is not 0.
    uint64_t first = rp_mix(seed);
    uint64_t second = rp_mix(first);
    state[0] = (uint32_t)first;
    state[1] = (uint32_t)(first >> 32);
    state[2] = (uint32_t)second;
    state[3] = (uint32_t)(second >> 32);
}

uint32_t rp_random_next(uint32_t state[RP_RANDOM_WORDS]) {
    uint32_t result = rotate_left(state[1] * 5, 7) * 9;
    uint32_t shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 11);
    return result;
}

int32_t rp_random_range(uint32_t state[RP_RANDOM_WORDS], int32_t low, int32_t high) {
    uint64_t draw = rp_random_next(state);
    if (high < low) {
        return low;
    }
    uint64_t span = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(draw * span >> 32));
}
