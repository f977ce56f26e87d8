// The tiers that volume.h describes.
#include <string.h>

#include "world/engine.h"

// With no more than this on either side, trying every pair costs less than sorting into cells.
enum { SMALL_GROUP = 10 };

typedef struct meeting {
    rp_world *world;
    rp_group_search *search;
    bool first_seeks, second_seeks;
    bool within; // one group, whose pairs are each tested once
} meeting;

static uint32_t group_of(rp_group_search *search, uint32_t layers, uint32_t hits) {
    for (uint32_t i = search->group_count; i-- > 0;) {
        if (search->groups[i].layers == layers && search->groups[i].hits == hits) {
            return i;
        }
    }
    search->groups[search->group_count] = (rp_group){layers, hits, .moved = true};
    return search->group_count++;
}

static void regroup(rp_group_search *search) {
    search->group_count = 0;
    for (uint32_t i = 0; i < search->member_count; i++) {
        rp_member *member = &search->members[i];
        member->group = group_of(search, member->volume.layers, member->hits);
        member->next = NULL;
        rp_group *group = &search->groups[member->group];
        *(group->last != NULL ? &group->last->next : &group->first) = member;
        group->last = member;
        group->size++;
    }
}

static void enclose(rp_group *group) {
    rp_vec3 low = RP_VEC3(INT32_MAX, INT32_MAX, INT32_MAX);
    rp_vec3 high = RP_VEC3(INT32_MIN, INT32_MIN, INT32_MIN);
    for (const rp_member *member = group->first; member != NULL; member = member->next) {
        rp_vec3 at = member->centre;
        rp_fixed reach = member->reach;
        low = RP_VEC3(rp_min(low.x, at.x - reach), rp_min(low.y, at.y - reach),
                      rp_min(low.z, at.z - reach));
        high = RP_VEC3(rp_max(high.x, at.x + reach), rp_max(high.y, at.y + reach),
                       rp_max(high.z, at.z + reach));
    }
    group->low = low;
    group->high = high;
    group->moved = false;
}

// Most volumes are as they were at the last search, so this redoes only what follows from a
// difference. It compares every value that it relies on, so what is kept is never state.
static void gather(const rp_world *world, rp_group_search *search) {
    bool same_groups = true;
    rp_member *member = search->members;
    RP_EACH (actor, world, rp_volume) {
        const rp_volume *volume = RP_GET(world, rp_volume, actor);
        const rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
        uint32_t hits =
            rp_is_marked(world, rp_actor_index(actor), RP_MARK_AWAKE) ? volume->hits : 0;
        if ((volume->layers | hits) == 0) {
            continue;
        }
        if (member->hits != hits ||
            memcmp((const void *)&member->volume, (const void *)volume, sizeof *volume) != 0) {
            same_groups = false;
            member->hits = hits;
            member->volume = *volume;
            member->reach = rp_volume_reach(volume);
        }
        if (member->centre.x != at->x || member->centre.y != at->y || member->centre.z != at->z) {
            member->centre = *at;
            search->groups[member->group].moved = true;
        }
        member->actor = actor;
        member->has_solid = false;
        member++;
    }
    if (!same_groups || member != search->members + search->member_count) {
        search->member_count = (uint32_t)(member - search->members);
        regroup(search);
    }
    for (rp_group *group = search->groups; group < search->groups + search->group_count; group++) {
        if (group->moved) {
            enclose(group);
        }
    }
}

static bool boxes_meet(const rp_group *a, const rp_group *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

// One axis settles most.
static bool reaches_box(const rp_member *member, const rp_group *box) {
    rp_vec3 at = member->centre;
    rp_fixed across = at.x - rp_clamp(at.x, box->low.x, box->high.x);
    return rp_abs(across) < member->reach &&
           rp_vec3_shorter_than(RP_VEC3(across, at.y - rp_clamp(at.y, box->low.y, box->high.y),
                                        at.z - rp_clamp(at.z, box->low.z, box->high.z)),
                                member->reach);
}

static uint32_t keep_near(rp_group_search *search, const rp_group *group, const rp_group *other,
                          uint32_t *left) {
    const rp_group box = *other;
    uint32_t count = 0;
    search->tiers.spheres_to_boxes += group->size;
    for (const rp_member *member = group->first; member != NULL; member = member->next) {
        if (reaches_box(member, &box)) {
            left[count++] = (uint32_t)(member - search->members);
        }
    }
    return count;
}

static const rp_solid *solid_of(const rp_world *world, rp_member *member) {
    if (!member->has_solid) {
        member->solid = rp_volume_solid(world, member->actor);
        member->has_solid = true;
    }
    return &member->solid;
}

static void tell(rp_world *world, const rp_member *seeker, const rp_member *other) {
    rp_vec2 offset = rp_vec2_sub(other->centre.xy, seeker->centre.xy);
    rp_send(world, seeker->actor,
            (rp_message){RP_MESSAGE_CONTACT, other->actor, .contact = {offset}});
}

static void test_pair(const meeting *groups, uint32_t first, uint32_t second) {
    rp_tiers *tiers = &groups->search->tiers;
    rp_member *a = &groups->search->members[first];
    rp_member *b = &groups->search->members[second];
    if (groups->within && first >= second) {
        return;
    }
    tiers->spheres++;
    if (!rp_vec3_shorter_than(rp_vec3_sub(a->centre, b->centre), a->reach + b->reach)) {
        return;
    }
    tiers->volumes++;
    if (!rp_solids_overlap(solid_of(groups->world, a), solid_of(groups->world, b))) {
        return;
    }
    tiers->contacts++;
    if (groups->first_seeks) {
        tell(groups->world, a, b);
    }
    if (groups->second_seeks) {
        tell(groups->world, b, a);
    }
}

static rp_bounds bounds_of(const rp_member *member) {
    rp_vec2 reach = {member->reach, member->reach};
    return (rp_bounds){rp_vec2_sub(member->centre.xy, reach),
                       rp_vec2_add(member->centre.xy, reach)};
}

static void test_through_grid(const meeting *groups, uint32_t firsts, uint32_t seconds) {
    rp_group_search *search = groups->search;
    rp_grid *grid = &ENGINE(groups->world)->grid;
    uint32_t *near = ENGINE(groups->world)->near;
    search->tiers.grids++;
    rp_grid_clear(grid);
    for (uint32_t i = 0; i < seconds; i++) {
        rp_grid_add(grid, bounds_of(&search->members[search->left[1][i]]), search->left[1][i], 1);
    }
    rp_grid_build(grid);
    for (uint32_t i = 0; i < firsts; i++) {
        uint32_t first = search->left[0][i];
        uint32_t count = rp_grid_query(grid, bounds_of(&search->members[first]), 1, near);
        for (uint32_t j = 0; j < count; j++) {
            test_pair(groups, first, near[j]);
        }
    }
}

static void test_groups(rp_world *world, const rp_group *a, const rp_group *b) {
    rp_group_search *search = &ENGINE(world)->volumes;
    meeting groups = {world, search, (a->hits & b->layers) != 0, (b->hits & a->layers) != 0,
                      a == b};
    if (!groups.first_seeks && !groups.second_seeks) {
        return;
    }
    search->tiers.group_boxes++;
    if (!boxes_meet(a, b)) {
        return;
    }
    uint32_t firsts = keep_near(search, a, b, search->left[0]);
    uint32_t seconds = firsts > 0 ? keep_near(search, b, a, search->left[1]) : 0;
    if (firsts > SMALL_GROUP && seconds > SMALL_GROUP) {
        test_through_grid(&groups, firsts, seconds);
        return;
    }
    for (uint32_t i = 0; i < firsts; i++) {
        for (uint32_t j = 0; j < seconds; j++) {
            test_pair(&groups, search->left[0][i], search->left[1][j]);
        }
    }
}

void rp_search_groups(rp_world *world) {
    rp_group_search *search = &ENGINE(world)->volumes;
    gather(world, search);
    uint32_t count = search->group_count;
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a; b < count; b++) {
            test_groups(world, &search->groups[a], &search->groups[b]);
        }
    }
}
