// A moment is a head, the pieces of content in the order of first use, the totals of events, and
// the world's snapshot. A fault points into the program, which is why a moment stays in its
// process.
#include <stdlib.h>
#include <string.h>

#include "play/history.h"
#include "world/engine.h"

typedef struct head {
    rp_fault fault;
    int32_t tick;
    int used_count, total_count;
} head;

size_t rp_moment_limit(const rp_play *play) {
    return sizeof(head) + (size_t)play->content->piece_count * sizeof(int) +
           rp_event_name_count(play->content) * sizeof(rp_event_total) +
           rp_snapshot_limit(play->world);
}

void rp_play_save(rp_play *play, rp_moment *moment) {
    const rp_engine *engine = ENGINE(play->world);
    size_t limit = rp_moment_limit(play);
    if (play->scratch == NULL) {
        play->scratch = rp_allocate(limit, 1);
    }
    bool has_room = moment->room >= limit;
    unsigned char *out = has_room ? moment->bytes : play->scratch;
    size_t used = (size_t)engine->used_count * sizeof(int);
    size_t totals = (size_t)engine->total_count * sizeof(rp_event_total);
    memcpy(out, &(head){engine->fault, play->tick, engine->used_count, engine->total_count},
           sizeof(head));
    memcpy(out + sizeof(head), engine->used_pieces, used);
    memcpy(out + sizeof(head) + used, engine->totals, totals);
    size_t size = sizeof(head) + used + totals;
    size += rp_snapshot_save(play->world, out + size);
    if (!has_room) {
        if (size > moment->room) {
            free(moment->bytes);
            *moment = (rp_moment){rp_allocate(size, 1), .room = size};
        }
        memcpy(moment->bytes, out, size);
    }
    moment->size = size;
}

static void restore_used(rp_engine *engine, const unsigned char *pieces, int count) {
    size_t size = (size_t)count * sizeof(int);
    if (count == engine->used_count && memcmp(pieces, engine->used_pieces, size) == 0) {
        return;
    }
    memset(engine->piece_used, 0, (size_t)engine->world.content->piece_count);
    memcpy(engine->used_pieces, pieces, size);
    engine->used_count = count;
    for (int i = 0; i < count; i++) {
        engine->piece_used[engine->used_pieces[i]] = true;
    }
}

void rp_play_restore(rp_play *play, const rp_moment *moment) {
    rp_engine *engine = ENGINE(play->world);
    head start;
    memcpy(&start, moment->bytes, sizeof start);
    size_t skipped = sizeof start + (size_t)start.used_count * sizeof(int);
    size_t totals = (size_t)start.total_count * sizeof(rp_event_total);
    memcpy(engine->totals, moment->bytes + skipped, totals);
    engine->total_count = start.total_count;
    skipped += totals;
    rp_snapshot_restore(play->world, moment->bytes + skipped, moment->size - skipped);
    restore_used(engine, moment->bytes + sizeof start, start.used_count);
    engine->fault = start.fault;
    play->tick = start.tick;
}

bool rp_play_resume(rp_play *play, int32_t tick, const void *snapshot, size_t size) {
    bool ok = rp_snapshot_restore(play->world, snapshot, size);
    play->tick = ok ? tick : play->tick;
    return ok;
}

void rp_moment_free(rp_moment *moment) {
    free(moment->bytes);
    *moment = (rp_moment){0};
}
