#include "archive.h"

#include <reprise/text.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 1 << 17, INDEX_SIZE = 2 * MOST_ENTRIES, MOST_BYTES = 384 << 20 };

// A snapshot may be doomed by what its sort leaves out, such as a foe about to strike. After so
// many tries it gives way to any other of its sort.
enum { STALE_TRIES = 4, CANDIDATES = 3 };

typedef struct entry {
    rp_visit_note note;
    uint32_t tries, tries_when_saved;
    rp_moment moment;
} entry;

struct rp_archive {
    entry *ranked[MOST_ENTRIES]; // rising; among equals the newest is last
    entry *index[INDEX_SIZE];    // by sort, with open addressing
    int32_t count;
    size_t bytes;
};

rp_archive *rp_archive_create(void) {
    return rp_allocate(1, sizeof(rp_archive));
}

static void discard(rp_archive *archive, entry *old) {
    archive->bytes -= old->moment.room;
    rp_moment_free(&old->moment);
    free(old);
}

void rp_archive_destroy(rp_archive *archive) {
    for (int32_t i = 0; i < archive->count; i++) {
        discard(archive, archive->ranked[i]);
    }
    free(archive);
}

static entry **place_of(rp_archive *archive, uint64_t sort) {
    size_t at = (size_t)(sort % INDEX_SIZE);
    while (archive->index[at] != NULL && archive->index[at]->note.sort != sort) {
        at = (at + 1) % INDEX_SIZE;
    }
    return &archive->index[at];
}

// Keeps the best quarter, and every second one of the rest.
static void thin_out(rp_archive *archive) {
    int32_t kept = 0;
    memset(archive->index, 0, sizeof archive->index);
    for (int32_t i = 0; i < archive->count; i++) {
        entry *each = archive->ranked[i];
        if (i % 2 == 0 || i >= archive->count / 4 * 3) {
            archive->ranked[kept++] = each;
            *place_of(archive, each->note.sort) = each;
        } else {
            discard(archive, each);
        }
    }
    archive->count = kept;
}

static void rank(rp_archive *archive, entry *added) {
    int32_t low = 0;
    for (int32_t high = archive->count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (archive->ranked[middle]->note.rank <= added->note.rank) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    memmove(archive->ranked + low + 1, archive->ranked + low,
            (size_t)(archive->count++ - low) * sizeof(entry *));
    archive->ranked[low] = added;
}

static void save(rp_archive *archive, entry *kept, rp_play *play) {
    archive->bytes -= kept->moment.room;
    rp_play_save(play, &kept->moment);
    archive->bytes += kept->moment.room;
    kept->tries_when_saved = kept->tries;
}

rp_welcome rp_archive_offer(rp_archive *archive, rp_play *play, rp_visit_note note) {
    if (archive->count == MOST_ENTRIES || archive->bytes > MOST_BYTES) {
        thin_out(archive);
    }
    entry **place = place_of(archive, note.sort);
    entry *kept = *place;
    if (kept == NULL) {
        kept = *place = rp_allocate(1, sizeof *kept);
        kept->note = note;
        save(archive, kept, play);
        rank(archive, kept);
        return RP_NEW_SORT;
    }
    if (note.tick >= kept->note.tick && kept->tries - kept->tries_when_saved < STALE_TRIES) {
        return RP_TURNED_AWAY;
    }
    kept->note = note;
    save(archive, kept, play);
    return RP_REPLACED;
}

// The best 2, the best 4, the best 8 and so on each get an equal share of the tries. So the search
// presses on, and yet backs out of a dead end of any depth.
rp_visit_note rp_archive_return(rp_archive *archive, rp_play *play, bool any, uint32_t *random) {
    int doublings = 32 - __builtin_clz((uint32_t)archive->count);
    int32_t best = any ? archive->count : 1 << rp_random_range(random, 1, doublings);
    int32_t first = rp_max(archive->count - best, 0);
    entry *chosen = NULL;
    for (int i = 0; i < CANDIDATES; i++) {
        entry *other = archive->ranked[rp_random_range(random, first, archive->count - 1)];
        chosen = chosen == NULL || other->tries < chosen->tries ? other : chosen;
    }
    chosen->tries++;
    rp_play_restore(play, &chosen->moment);
    return chosen->note;
}
