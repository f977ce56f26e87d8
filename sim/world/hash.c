#include "world/hash.h"

#include <stdlib.h>
#include <string.h>

// Unoptimized gcc keeps xxHash's unused streaming functions, which would link in an allocator.
#define malloc(size) ((void)(size), NULL)
#define free(memory) ((void)(memory))
#define XXH_INLINE_ALL
#include <xxhash.h>
#undef malloc
#undef free

#include "world/engine.h"

uint64_t rp_hash_values(uint64_t *values, size_t count) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    for (size_t i = 0; i < count; i++) {
        values[i] = __builtin_bswap64(values[i]);
    }
#endif
    return XXH3_64bits(values, count * sizeof *values);
}

uint64_t rp_hash_bytes(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t rp_hash_text(const char *text, uint64_t seed) {
    return rp_hash_bytes(text, strlen(text), seed);
}

// Hashes the 64 actors of one word of bits onto `hash`. Each actor is one fold: the sum of its
// rows, its handle among them, and of a key for each component that it has.
static uint64_t hash_actors(const rp_world *world, uint32_t word, uint64_t hash) {
    const rp_layout *layout = ENGINE(world)->layout;
    uint64_t live = world->pools[rp_identity_slot].bits[word];
    uint64_t folds[64];
    EACH_BIT (bit, live) {
        folds[bit] = 0;
    }
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        const rp_table *table = &layout->slots[slot].table;
        const uint32_t *rows = rp_row(world, slot, word * 64);
        EACH_BIT (bit, world->pools[slot].bits[word] & live) {
            folds[bit] += table->presence_key + rp_fold(table, rows + bit * table->words);
        }
    }
    uint64_t values[1 + 64];
    size_t count = 0;
    values[count++] = hash;
    EACH_BIT (bit, live) {
        values[count++] = folds[bit];
    }
    return rp_hash_values(values, count);
}

uint64_t rp_world_hash(const rp_world *world) {
    uint64_t hash = rp_fold(&ENGINE(world)->layout->game, (const uint32_t *)world->core);
    hash += ENGINE(world)->options_hash;
    if (*world->top == 0) {
        return rp_hash_values(&hash, 1);
    }
    for (uint32_t word = 0; word < *world->top; word++) {
        if (world->pools[rp_identity_slot].bits[word] != 0) {
            hash = hash_actors(world, word, hash);
        }
    }
    return hash;
}
