// A snapshot is the world's signature, the block up to the end of the marks in use, each slot's
// words of bits in use, and then each slot's rows from the first in use to the last.
#include <string.h>

#include "world/engine.h"

// Most worlds have one word of bits, and the compiler drops the loops over words if it is told so.
#define SPECIALIZED static inline __attribute__((always_inline))

// In bytes, from the start of a slot's rows.
typedef struct extent {
    size_t start, size;
} extent;

static inline uint64_t load_word(const unsigned char *words, size_t index) {
    uint64_t word = 0;
    memcpy(&word, words + index * sizeof word, sizeof word);
    return word;
}

static inline extent rows_in_use(const rp_slot *slot, const unsigned char *bits, size_t top) {
    while (top > 0 && load_word(bits, top - 1) == 0) {
        top--;
    }
    if (top == 0) {
        return (extent){0, 0};
    }
    size_t word = 0;
    while (load_word(bits, word) == 0) {
        word++;
    }
    size_t first = word * 64 + (size_t)__builtin_ctzll(load_word(bits, word));
    size_t end = top * 64 - (size_t)__builtin_clzll(load_word(bits, top - 1));
    size_t row_size = slot->table.words * sizeof(uint32_t);
    return (extent){first * row_size, (end - first) * row_size};
}

static inline size_t head_size(const rp_layout *layout, size_t top) {
    return layout->marks + top * sizeof(rp_marks);
}

// There are too few to repay a call of memcpy.
static inline void copy_bits(unsigned char *to, const unsigned char *from, size_t top) {
    for (size_t index = 0; index < top; index++) {
        uint64_t word = load_word(from, index);
        memcpy(to + index * sizeof word, &word, sizeof word);
    }
}

size_t rp_snapshot_limit(const rp_world *world) {
    return sizeof ENGINE(world)->signature + ENGINE(world)->layout->block_size;
}

SPECIALIZED size_t save(const rp_world *world, void *snapshot, size_t top) {
    const rp_engine *engine = ENGINE(world);
    const rp_layout *layout = engine->layout;
    unsigned char *head = (unsigned char *)snapshot + sizeof engine->signature;
    unsigned char *bits = head + head_size(layout, top);
    unsigned char *rows = bits + (size_t)layout->slot_count * top * sizeof(uint64_t);
    memcpy(snapshot, &engine->signature, sizeof engine->signature);
    memcpy(head, engine->block, head_size(layout, top));
    for (int i = 0; i < layout->slot_count; i++, bits += top * sizeof(uint64_t)) {
        const rp_slot *slot = &layout->slots[layout->order[i]];
        extent used = rows_in_use(slot, engine->block + slot->bits, top);
        copy_bits(bits, engine->block + slot->bits, top);
        if (used.size > 0) {
            memcpy(rows, engine->block + slot->rows + used.start, used.size);
            rows += used.size;
        }
    }
    return (size_t)(rows - (unsigned char *)snapshot);
}

size_t rp_snapshot_save(const rp_world *world, void *snapshot) {
    return *world->top == 1 ? save(world, snapshot, 1) : save(world, snapshot, *world->top);
}

// Loops over actors go by their marks and handles, and look up other rows by those.
static inline bool holds_together(const unsigned char *marks, const unsigned char *bits,
                                  const unsigned char *rows, size_t top, extent identities) {
    uint64_t strays = 0;
    for (size_t word = 0; word < top; word++) {
        uint64_t live = load_word(bits, word);
        for (size_t mark = 0; mark < RP_MARK_COUNT; mark++) {
            strays |= load_word(marks, word * RP_MARK_COUNT + mark) & ~live;
        }
        EACH_BIT (bit, live) {
            size_t index = word * 64 + (size_t)bit;
            rp_actor handle = RP_NO_ACTOR;
            memcpy(&handle, rows + index * sizeof(rp_identity) - identities.start, sizeof handle);
            strays |= (rp_actor_index(handle) ^ index) | (handle == RP_NO_ACTOR);
        }
    }
    return strays == 0;
}

// Checks all that restoring and stepping rely on to stay within the snapshot and the block.
SPECIALIZED bool fits(const rp_world *world, const unsigned char *head, size_t size, size_t top,
                      extent *used) {
    const rp_layout *layout = ENGINE(world)->layout;
    size_t rows = head_size(layout, top) + (size_t)layout->slot_count * top * sizeof(uint64_t);
    if (rows > size) {
        return false;
    }
    // The first slot is that of identities.
    const unsigned char *live = head + head_size(layout, top);
    size_t end = rows;
    uint64_t strays = 0;
    for (size_t i = 0; i < (size_t)layout->slot_count; i++) {
        const unsigned char *bits = live + i * top * sizeof(uint64_t);
        for (size_t word = 0; word < top; word++) {
            strays |= load_word(bits, word) & ~load_word(live, word);
        }
        used[i] = rows_in_use(&layout->slots[layout->order[i]], bits, top);
        end += used[i].size;
    }
    return strays == 0 && end == size &&
           used[0].start + used[0].size <= world->capacity * sizeof(rp_identity) &&
           holds_together(head + layout->marks, live, head + rows, top, used[0]);
}

static void clear_words(rp_world *world, uint32_t from, uint32_t to) {
    const rp_layout *layout = ENGINE(world)->layout;
    for (uint32_t word = from; word < to; word++) {
        world->marks[word] = (rp_marks){0};
        for (int i = 0; i < layout->slot_count; i++) {
            rp_free_rows(&world->pools[layout->order[i]], word, UINT64_MAX);
        }
    }
}

// Takes one word of each slot's bits, once the rows are in place. Few owners change, as a rule.
static inline void restore_bits(rp_world *world, const unsigned char *bits, size_t top,
                                size_t word) {
    const rp_layout *layout = ENGINE(world)->layout;
    const rp_pool *actors = &world->pools[rp_identity_slot];
    const rp_identity *identities = (const rp_identity *)actors->rows + word * 64;
    uint64_t replaced = 0;
    EACH_BIT (bit, load_word(bits, word)) {
        if (actors->owners[word * 64 + bit] != identities[bit].handle) {
            replaced |= (uint64_t)1 << bit;
        }
    }
    for (size_t i = 0; i < (size_t)layout->slot_count; i++) {
        rp_pool *pool = &world->pools[layout->order[i]];
        uint64_t used = load_word(bits, i * top + word);
        EACH_BIT (bit, (pool->bits[word] ^ used) | (used & replaced)) {
            size_t index = word * 64 + (size_t)bit;
            pool->owners[index] = (used >> bit & 1U) ? identities[bit].handle : rp_no_owner(index);
        }
        pool->bits[word] = used;
    }
}

SPECIALIZED bool restore(rp_world *world, const unsigned char *head, size_t size, uint32_t top) {
    rp_engine *engine = ENGINE(world);
    const rp_layout *layout = engine->layout;
    extent used[RP_MAX_SLOTS];
    used[0] = (extent){0, 0};
    if (!fits(world, head, size, top, used)) {
        return false;
    }
    clear_words(world, top, *world->top);
    rp_name level = world->core->level;
    const unsigned char *bits = head + head_size(layout, top);
    const unsigned char *rows = bits + (size_t)layout->slot_count * top * sizeof(uint64_t);
    memcpy(engine->block, head, head_size(layout, top));
    for (int i = 0; i < layout->slot_count; i++) {
        if (used[i].size > 0) {
            memcpy((char *)world->pools[layout->order[i]].rows + used[i].start, rows, used[i].size);
            rows += used[i].size;
        }
    }
    for (size_t word = 0; word < top; word++) {
        restore_bits(world, bits, top, word);
    }
    if (world->core->level != level) {
        rp_use_map(world, rp_current_level(world));
    }
    if (engine->fault.tick > rp_now(world)) {
        engine->fault = (rp_fault){0};
    }
    engine->event_count = engine->dropped_count = 0;
    return true;
}

bool rp_snapshot_restore(rp_world *world, const void *snapshot, size_t size) {
    const rp_engine *engine = ENGINE(world);
    if (size < sizeof engine->signature + head_size(engine->layout, 0) ||
        load_word(snapshot, 0) != engine->signature) {
        return false;
    }
    const unsigned char *head = (const unsigned char *)snapshot + sizeof engine->signature;
    size -= sizeof engine->signature;
    uint32_t top = 0;
    memcpy(&top, head + engine->layout->game.words * sizeof(uint32_t), sizeof top);
    return top <= engine->layout->bit_words &&
           (top == 1 ? restore(world, head, size, 1) : restore(world, head, size, top));
}
