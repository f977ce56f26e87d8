#include <reprise/inspect.h>

#include "world/engine.h"

enum { EXACT_UP_TO = 16 };

// Small counts each stand alone. Other numbers go by their sign and their length in bits.
static uint32_t band_of(const rp_field *field, uint32_t value) {
    uint32_t size = (uint32_t)rp_abs((int32_t)value);
    switch (field->type) {
    case RP_FIELD_BOOL:
    case RP_FIELD_ENUM:
    case RP_FIELD_FLAGS:
    case RP_FIELD_NAME:
        return value;
    case RP_FIELD_ANGLE:
        return value / (RP_QUARTER_TURN / 2);
    case RP_FIELD_BITS:
    case RP_FIELD_ACTOR:
    case RP_FIELD_COLOR:
        return value != 0;
    default:
        return size <= EXACT_UP_TO ? value
                                   : 64 + 2 * (uint32_t)__builtin_clz(size) + (size != value);
    }
}

static uint64_t note_row(rp_values_seen *seen, const rp_table *table, const uint32_t *row) {
    uint64_t news = 0;
    for (uint32_t word = 0; word < table->words; word++) {
        uint64_t mark =
            table->keys[word] * (2 * (uint64_t)band_of(table->leaves[word].field, row[word]) + 1);
        uint32_t bit = (uint32_t)(mark >> (64 - RP_SEEN_BITS));
        if (!rp_bit(seen->bits, bit)) {
            rp_set_bit(seen->bits, bit);
            news += mark;
        }
    }
    return news;
}

uint64_t rp_note_values(rp_values_seen *seen, const rp_world *world) {
    const rp_layout *layout = ENGINE(world)->layout;
    uint64_t news = note_row(seen, &layout->game, (const uint32_t *)world->core);
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        RP_EACH_(actor, world, slot, RP_MARK_PRESENT) {
            news += note_row(seen, &layout->slots[slot].table,
                             rp_row(world, slot, rp_actor_index(actor)));
        }
    }
    return news;
}
