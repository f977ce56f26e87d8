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

#include "world/fold.h"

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

// XXH3 takes the folds of each word's actors after the hash so far, which starts as the game's
// fold.
uint64_t rp_world_hash(const rp_world *world) {
    const rp_engine *engine = ENGINE(world);
    uint64_t values[1 + 64];
    values[0] = engine->options_hash;
    uint32_t word = 0;
    do {
        size_t count = engine->layout->fold(world, word, values);
        if (count > 0 || *world->top == 0) {
            values[0] = rp_hash_values(values, 1 + count);
        }
    } while (++word < *world->top);
    return values[0];
}
