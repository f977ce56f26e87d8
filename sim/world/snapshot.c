// A snapshot is the world's signature, the block's head, the used words of the awake bits, and
// for each slot its used words of bits and its rows from the first in use to the last.
#include <string.h>

#include "world/engine.h"

typedef struct row_range {
    uint32_t first, end;
} row_range;

static uint64_t load_word(const unsigned char *words, uint32_t index) {
    uint64_t word = 0;
    memcpy(&word, words + index * sizeof word, sizeof word);
    return word;
}

static row_range rows_in_use(const void *bits, uint32_t top) {
    row_range range = {0, 0};
    for (uint32_t index = 0; index < top; index++) {
        uint64_t word = load_word(bits, index);
        if (word != 0) {
            range.first =
                range.end == 0 ? index * 64 + (uint32_t)__builtin_ctzll(word) : range.first;
            range.end = index * 64 + 64 - (uint32_t)__builtin_clzll(word);
        }
    }
    return range;
}

static size_t row_bytes(const rp_slot *slot, row_range range) {
    return (size_t)(range.end - range.first) * slot->table.words * sizeof(uint32_t);
}

static unsigned char *put(unsigned char *out, const void *bytes, size_t size) {
    memcpy(out, bytes, size);
    return out + size;
}

size_t rp_snapshot_limit(const rp_world *world) {
    const rp_layout *layout = ENGINE(world)->layout;
    return sizeof ENGINE(world)->signature + layout->block_size;
}

size_t rp_snapshot_save(const rp_world *world, void *snapshot) {
    const rp_layout *layout = ENGINE(world)->layout;
    size_t bits_size = *world->top * sizeof(uint64_t);
    unsigned char *out = put(snapshot, &ENGINE(world)->signature, sizeof ENGINE(world)->signature);
    out = put(out, ENGINE(world)->block, layout->head_size);
    out = put(out, world->awake, bits_size);
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        row_range range = rows_in_use(world->pools[slot].bits, *world->top);
        out = put(out, world->pools[slot].bits, bits_size);
        out = put(out, rp_row(world, slot, range.first), row_bytes(&layout->slots[slot], range));
    }
    return (size_t)(out - (unsigned char *)snapshot);
}

// Loops over actors go by their handles, and look up other rows by those.
static bool has_own_handles(const unsigned char *bits, uint32_t top, uint32_t first) {
    const unsigned char *rows = bits + top * sizeof(uint64_t);
    for (uint32_t word = 0; word < top; word++) {
        EACH_BIT (bit, load_word(bits, word)) {
            uint32_t index = word * 64 + (uint32_t)bit;
            rp_identity identity;
            memcpy(&identity, rows + (index - first) * sizeof identity, sizeof identity);
            if (identity.handle == RP_NO_ACTOR || rp_actor_index(identity.handle) != index) {
                return false;
            }
        }
    }
    return true;
}

static bool is_subset(const unsigned char *bits, const unsigned char *of, uint32_t top) {
    uint64_t strays = 0;
    for (uint32_t word = 0; word < top; word++) {
        strays |= load_word(bits, word) & ~load_word(of, word);
    }
    return strays == 0;
}

// Checks all that restoring relies on to stay within both the snapshot and the block.
static bool fits(const rp_world *world, const unsigned char *snapshot, size_t size, uint32_t *top) {
    const rp_layout *layout = ENGINE(world)->layout;
    size_t at = sizeof ENGINE(world)->signature + layout->head_size;
    if (size < at || load_word(snapshot, 0) != ENGINE(world)->signature) {
        return false;
    }
    memcpy(top, snapshot + at - sizeof *top, sizeof *top);
    if (*top > layout->bit_words) {
        return false;
    }
    size_t bits_size = *top * sizeof(uint64_t);
    const unsigned char *awake = snapshot + at;
    size_t live = at += bits_size; // the first slot is that of identities
    for (int i = 0; i < layout->slot_count; i++) {
        if (at + bits_size > size) {
            return false;
        }
        row_range range = rows_in_use(snapshot + at, *top);
        if (range.end > world->capacity || !is_subset(snapshot + at, snapshot + live, *top)) {
            return false;
        }
        at += bits_size + row_bytes(&layout->slots[layout->order[i]], range);
    }
    return at == size && is_subset(awake, snapshot + live, *top) &&
           has_own_handles(snapshot + live, *top, rows_in_use(snapshot + live, *top).first);
}

static const unsigned char *take_bits(uint64_t *bits, const unsigned char *in, uint32_t top,
                                      uint32_t old_top) {
    for (uint32_t word = 0; word < top || word < old_top; word++) {
        bits[word] = word < top ? load_word(in, word) : 0;
    }
    return in + top * sizeof *bits;
}

bool rp_snapshot_restore(rp_world *world, const void *snapshot, size_t size) {
    rp_engine *engine = ENGINE(world);
    const rp_layout *layout = engine->layout;
    uint32_t old_top = *world->top;
    uint32_t top = 0;
    if (!fits(world, snapshot, size, &top)) {
        return false;
    }
    const unsigned char *in = (const unsigned char *)snapshot + sizeof ENGINE(world)->signature;
    memcpy(engine->block, in, layout->head_size);
    in = take_bits(world->awake, in + layout->head_size, top, old_top);
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        in = take_bits(world->pools[slot].bits, in, top, old_top);
        row_range range = rows_in_use(world->pools[slot].bits, top);
        size_t bytes = row_bytes(&layout->slots[slot], range);
        memcpy(rp_row(world, slot, range.first), in, bytes);
        in += bytes;
    }
    world->map = rp_current_level(world)->map;
    engine->event_count = 0;
    return true;
}
