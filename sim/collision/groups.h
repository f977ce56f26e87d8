// The scratch of the tiered search, which a world sets aside for each actor.
#ifndef REPRISE_COLLISION_GROUPS_H
#define REPRISE_COLLISION_GROUPS_H

#include <reprise/volume.h>

typedef struct rp_member {
    rp_actor actor;
    rp_vec3 centre;
    rp_fixed reach;
    rp_volume volume; // what `reach` and `group` were worked out for
    uint32_t hits;    // none while it is not awake
    uint32_t group;
    struct rp_member *next; // of its group
    bool has_solid;         // few get to the last tier, so it is made only then
    rp_solid solid;
} rp_member;

typedef struct rp_group {
    uint32_t layers, hits;
    rp_vec3 low, high;
    rp_member *first, *last;
    uint32_t size;
    bool moved; // since `low` and `high` were found
} rp_group;

typedef struct rp_group_search {
    rp_member *members;
    rp_group *groups;
    uint32_t member_count, group_count;
    uint32_t *left[2]; // the members of either side that are left after the second tier
    rp_tiers tiers;
} rp_group_search;

// Sends the contact messages of a tick.
void rp_search_groups(rp_world *world);

#endif
