// The worlds that a search can go back to: one snapshot of each sort, in order of rank.
#ifndef REPRISE_SEARCH_ARCHIVE_H
#define REPRISE_SEARCH_ARCHIVE_H

#include <reprise/playing.h>

// How a world was reached.
typedef struct rp_visit_note {
    uint64_t sort;
    int64_t rank; // follows from the sort
    uint32_t link;
    int32_t tick, failures;
} rp_visit_note;

typedef struct rp_archive rp_archive;

rp_archive *rp_archive_create(void);
void rp_archive_destroy(rp_archive *archive);

typedef enum rp_welcome { RP_TURNED_AWAY, RP_REPLACED, RP_NEW_SORT } rp_welcome;
rp_welcome rp_archive_offer(rp_archive *archive, rp_play *play, rp_visit_note note);

// Puts a bare play back to a kept world: any, or one that is likely to rank high. The archive must
// not be empty.
rp_visit_note rp_archive_return(rp_archive *archive, rp_play *play, bool any, uint32_t *random);

#endif
