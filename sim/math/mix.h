#ifndef REPRISE_MATH_MIX_H
#define REPRISE_MATH_MIX_H

#include <stdint.h>

// One step of SplitMix64: a bijection in which every bit affects every other.
static inline uint64_t rp_mix(uint64_t value) {
    value += 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

#endif
