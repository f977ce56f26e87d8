#ifndef REPRISE_WORLD_HASH_H
#define REPRISE_WORLD_HASH_H

#include "world/model.h"

// The sum of a row's words, each times its key; see fold.h.
static inline uint64_t rp_fold(const rp_table *table, const uint32_t *row) {
    uint64_t sum = 0;
    for (uint32_t word = 0; word < table->words; word++) {
        sum += row[word] * table->keys[word];
    }
    return sum;
}

// XXH3 of the values in little-endian order. It may swap their bytes in place.
uint64_t rp_hash_values(uint64_t *values, size_t count);

uint64_t rp_hash_bytes(const void *bytes, size_t size, uint64_t seed);
uint64_t rp_hash_text(const char *text, uint64_t seed);

// The next link of a chain of hashes.
static inline uint64_t rp_chain(uint64_t chain, uint64_t value) {
    uint64_t pair[] = {chain, value};
    return rp_hash_values(pair, 2);
}

#endif
