// What the two halves of the loader share.
#ifndef PORTALS_LOAD_HALLS_H
#define PORTALS_LOAD_HALLS_H

#include <reprise/level.h>
#include <string.h>

#include "portals.h"

enum { PORTALS_THINNEST = 4, PORTALS_MOST_WALLS = 2000 };

// It grows by RP_APPEND, and its owner frees it.
typedef struct portals_wall_list {
    portals_wall *items;
    int count;
} portals_wall_list;

static inline bool portals_check_size(rp_vec3 from, rp_vec3 to, int least, const rp_json *at) {
    rp_vec3 size = rp_vec3_sub(to, from);
    return rp_min(size.x, rp_min(size.y, size.z)) >= RP_FIXED(least) ||
           rp_json_fail(at, "\"to\" must be at least %d beyond \"from\" along each axis", least);
}

// A copy that lasts as long as the content.
static inline void *portals_keep(rp_level_loader *level, const void *items, int count,
                                 size_t size) {
    void *copy = rp_level_allocate(level, (size_t)count, size);
    return count > 0 ? memcpy(copy, items, (size_t)count * size) : copy;
}

// Reads the level's "halls", if it has any. It adds what surrounds them to `walls`, and gives the
// chamber its faces and its panels.
bool portals_read_halls(rp_level_loader *level, portals_chamber *chamber, portals_wall_list *walls);

#endif
