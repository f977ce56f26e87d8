// The loop that all variants share. A file that includes this has defined, for its own vectors:
//   FOLDING                       the attributes of a function that uses them
//   lanes                         WIDTH 64-bit values side by side, which + adds
//   lanes products(words, keys)   as many words, each times its key
//   uint64_t total(lanes sum)
#ifndef REPRISE_WORLD_FOLD_LOOP_H
#define REPRISE_WORLD_FOLD_LOOP_H

#include <string.h>

_Static_assert((int)WIDTH <= (int)RP_FOLD_LANES, "rows and keys are padded for no more");

FOLDING static inline lanes keys_at(const uint64_t *keys) {
    lanes loaded;
    memcpy(&loaded, keys, sizeof loaded);
    return loaded;
}

FOLDING static inline lanes add_words(lanes sum, const uint32_t *row, const uint64_t *keys,
                                      size_t from, size_t to) {
    for (size_t at = from; at < to; at += WIDTH) {
        sum += products(row + at, keys_at(keys + at));
    }
    return sum;
}

// Most rows fit in one vector, whose keys then stay in a register.
FOLDING static inline void add_rows(lanes *sums, const rp_table *table, const void *pool,
                                    uint32_t word, uint64_t bits, bool first) {
    const uint64_t *keys = table->keys;
    size_t words = table->words;
    const uint32_t *rows = (const uint32_t *)pool + (size_t)word * 64 * words;
    lanes presence = {table->presence_key};
    lanes first_keys = keys_at(keys);
    EACH_BIT (bit, bits) {
        const uint32_t *row = rows + bit * words;
        lanes fold = add_words(presence + products(row, first_keys), row, keys, WIDTH, words);
        sums[bit] = first ? fold : sums[bit] + fold;
    }
}

FOLDING static inline size_t fold_actors(const rp_world *world, uint32_t word, uint64_t *folds) {
    const rp_layout *layout = ENGINE(world)->layout;
    if (word == 0) {
        folds[0] += total(add_words((lanes){0}, (const uint32_t *)world->core, layout->game.keys, 0,
                                    layout->game.words));
    }
    uint64_t live = world->pools[rp_identity_slot].bits[word];
    lanes sums[64];
    add_rows(sums, &layout->slots[rp_identity_slot].table, world->pools[rp_identity_slot].rows,
             word, live, true);
    for (int i = 1; i < layout->slot_count; i++) {
        const rp_pool *pool = &world->pools[layout->order[i]];
        uint64_t bits = pool->bits[word] & live;
        if (bits != 0) {
            add_rows(sums, &layout->slots[layout->order[i]].table, pool->rows, word, bits, false);
        }
    }
    size_t count = 0;
    EACH_BIT (bit, live) {
        folds[++count] = total(sums[bit]);
    }
    return count;
}

#endif
