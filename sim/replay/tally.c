#include "replay/tally.h"

#include <reprise/event.h>

#include "world/hash.h"

static uint64_t pair(uint32_t high, uint32_t low) {
    return (uint64_t)high << 32 | low;
}

void rp_spell_bits(uint64_t bits, char *letters, int count) {
    static const char alphabet[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (int i = 0; i < count; i++) {
        letters[i] = alphabet[bits >> (6 * i) & 63U];
    }
}

void rp_tally_add(rp_tally *tally, const rp_world *world) {
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    uint64_t digest = 0;
    for (const rp_event *event = events; event < events + count; event++) {
        uint64_t values[] = {digest, pair(event->kind, event->name),
                             pair((uint32_t)event->position.x, (uint32_t)event->position.y),
                             pair((uint32_t)event->position.z, event->direction)};
        digest = rp_hash_values(values, sizeof values / sizeof *values);
    }
    if (count > 0) {
        tally->events = rp_chain(tally->events + (uint32_t)rp_now(world), digest);
    }
    tally->hash = rp_world_hash(world);
    tally->chain = rp_chain(tally->chain, tally->hash);
    rp_spell_bits(tally->hash ^ digest, tally->check, RP_CHECK_LENGTH);
}
