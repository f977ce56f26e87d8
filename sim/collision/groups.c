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

static rp_group *group_of(rp_group *groups, uint32_t *count, uint32_t layers, uint32_t hits) {
    for (uint32_t i = *count; i-- > 0;) {
        if (groups[i].layers == layers && groups[i].hits == hits) {
            return &groups[i];
        }
    }
    groups[*count] = (rp_group){layers, hits, RP_VEC3(INT32_MAX, INT32_MAX, INT32_MAX),
                                RP_VEC3(INT32_MIN, INT32_MIN, INT32_MIN)};
    return &groups[(*count)++];
}

static void join(rp_group *group, rp_member *member) {
    rp_vec3 at = member->centre;
    rp_fixed reach = member->reach;
    group->low = RP_VEC3(rp_min(group->low.x, at.x - reach), rp_min(group->low.y, at.y - reach),
                         rp_min(group->low.z, at.z - reach));
    group->high = RP_VEC3(rp_max(group->high.x, at.x + reach), rp_max(group->high.y, at.y + reach),
                          rp_max(group->high.z, at.z + reach));
    *(group->last != NULL ? &group->last->next : &group->first) = member;
    group->last = member;
    group->size++;
}

static uint32_t gather(const rp_world *world, rp_group_search *search) {
    uint32_t count = 0;
    rp_member *member = search->members;
    RP_EACH (actor, world, rp_volume) {
        const rp_volume *volume = RP_GET(world, rp_volume, actor);
        uint32_t hits =
            rp_is_marked(world, rp_actor_index(actor), RP_MARK_AWAKE) ? volume->hits : 0;
        if ((volume->layers | hits) != 0) {
            member->actor = actor;
            member->centre = rp_position_3d(world, actor);
            if (memcmp((const void *)&member->measured, (const void *)volume, sizeof *volume) !=
                0) {
                member->measured = *volume;
                member->reach = rp_volume_reach(volume);
            }
            member->next = NULL;
            member->has_solid = false;
            join(group_of(search->groups, &count, volume->layers, hits), member++);
        }
    }
    return count;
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
    uint32_t count = gather(world, search);
    for (uint32_t a = 0; a < count; a++) {
        for (uint32_t b = a; b < count; b++) {
            test_groups(world, &search->groups[a], &search->groups[b]);
        }
    }
}
