// The loop that all variants share. A file that includes this has defined, for its own vectors:
//   FOLDING                       the attributes of a function that uses them
//   lanes                         WIDTH 64-bit values side by side, which + adds
//   lanes products(words, keys)   as many words, each times its key
//   uint64_t total(lanes sum)
#ifndef REPRISE_WORLD_FOLD_LOOP_H
#define REPRISE_WORLD_FOLD_LOOP_H

#include <string.h>

_Static_assert((int)WIDTH <= (int)RP_FOLD_LANES, "rows and keys are padded for no more");

enum { MOST_HELD = 3 };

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

// The keys of a row's first `held` vectors stay in registers. It is a constant in each call.
FOLDING static inline __attribute__((always_inline)) void
add_rows_holding(lanes *sums, const rp_table *table, const uint32_t *rows, uint64_t bits,
                 bool first, size_t held) {
    const uint64_t *keys = table->keys;
    size_t words = table->words;
    lanes presence = {table->presence_key};
    lanes held_keys[MOST_HELD];
    for (size_t i = 0; i < held; i++) {
        held_keys[i] = keys_at(keys + i * WIDTH);
    }
    EACH_BIT (bit, bits) {
        const uint32_t *row = rows + bit * words;
        lanes fold = presence;
        for (size_t i = 0; i < held; i++) {
            fold += products(row + i * WIDTH, held_keys[i]);
        }
        if (held == MOST_HELD) {
            fold = add_words(fold, row, keys, held * WIDTH, words);
        }
        sums[bit] = first ? fold : sums[bit] + fold;
    }
}

FOLDING static inline __attribute__((always_inline)) void add_rows(lanes *sums,
                                                                   const rp_table *table,
                                                                   const void *pool, uint32_t word,
                                                                   uint64_t bits, bool first) {
    const uint32_t *rows = (const uint32_t *)pool + (size_t)word * 64 * table->words;
    if (table->words <= WIDTH) {
        add_rows_holding(sums, table, rows, bits, first, 1);
    } else if (table->words <= 2 * WIDTH) {
        add_rows_holding(sums, table, rows, bits, first, 2);
    } else {
        add_rows_holding(sums, table, rows, bits, first, MOST_HELD);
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
