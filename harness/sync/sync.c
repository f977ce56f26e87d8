#include "sync.h"

#include <reprise/event.h>
#include <stdlib.h>

enum { MOST_FIELDS = 8 };

uint64_t rp_sync_digest(const rp_world *world) {
    uint64_t digest = rp_world_hash(world);
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (size_t i = 0; i < (size_t)count * sizeof *events; i++) {
        digest = (digest ^ ((const unsigned char *)events)[i]) * 0x100000001B3U; // FNV-1a
    }
    return digest;
}

void rp_sync_save(const rp_world *world, rp_buffer *snapshot) {
    if (snapshot->data == NULL) {
        snapshot->capacity = rp_snapshot_limit(world) + 1;
        snapshot->data = rp_allocate(snapshot->capacity, 1);
    }
    snapshot->size = rp_snapshot_save(world, snapshot->data);
}

static rp_world *world_of(const rp_replay *replay, const rp_buffer *snapshot) {
    rp_world *world = rp_world_create(replay->content, &replay->setup);
    rp_snapshot_restore(world, snapshot->data, snapshot->size);
    return world;
}

void rp_sync_fail(rp_case *entry, const rp_replay *replay, rp_parting parting) {
    rp_error error;
    rp_fail(&error, (rp_place){replay->path, rp_replay_span(replay, parting.tick)->line},
            "tick %d differs %s tick %d, so that snapshot missed some state", (int)parting.tick,
            parting.how, (int)parting.from);
    rp_case_fail(entry, RP_EXIT_FAILED, &error);
    rp_world *expected = world_of(replay, parting.expected);
    rp_world *actual = world_of(replay, parting.actual);
    rp_strings fields = {0};
    rp_name_differences(expected, actual, &fields);
    for (size_t i = 0; i < fields.count && i <= MOST_FIELDS; i++) {
        rp_strings_add(&entry->verdict.details, i < MOST_FIELDS ? fields.items[i] : "and more");
    }
    rp_strings_add(&entry->verdict.details,
                   fields.count > 0 ? "look for a static or a global in the code that writes these"
                                    : "the fields agree and the events do not: look for a static "
                                      "or a global in the code that makes them");
    rp_strings_free(&fields);
    rp_world_destroy(actual);
    rp_world_destroy(expected);
}
