#include <reprise/stock.h>

#include "world/engine.h"

// Up to this size of a shape or an arena, no sum of the exact test overflows.
#define LARGEST ((uint32_t)RP_FIXED(8192))

// So few seekers do not repay the sorting of boxes into cells.
enum { FEW_SEEKERS = 10 };

// Both shapes are a box with a rounded rim: a circle is all rim, and a box has none.
static rp_vec2 half_size(const rp_collider *collider) {
    return collider->shape == RP_BOX ? (rp_vec2){collider->size.x / 2, collider->size.y / 2}
                                     : (rp_vec2){0, 0};
}

static rp_fixed rim(const rp_collider *collider) {
    return collider->shape == RP_CIRCLE ? collider->radius : 0;
}

bool rp_colliders_overlap(const rp_collider *a, const rp_collider *b, rp_vec2 offset) {
    rp_vec2 half = rp_vec2_add(half_size(a), half_size(b));
    int64_t gap_x = (int64_t)(uint32_t)rp_abs(offset.x) - half.x;
    int64_t gap_y = (int64_t)(uint32_t)rp_abs(offset.y) - half.y;
    rp_fixed rims = rim(a) + rim(b);
    if (gap_x >= rims || gap_y >= rims) {
        return false;
    }
    return gap_x < 0 || gap_y < 0 ||
           rp_vec2_shorter_than((rp_vec2){(rp_fixed)gap_x, (rp_fixed)gap_y}, rims);
}

int rp_find_overlaps(const rp_world *world, const rp_collider *shape, rp_vec2 at, rp_actor *found,
                     int room) {
    int count = 0;
    RP_EACH (other, world, rp_collider) {
        const rp_collider *theirs = RP_GET(world, rp_collider, other);
        if ((shape->hits & theirs->layers) != 0 &&
            rp_colliders_overlap(shape, theirs, rp_vec2_sub(rp_position(world, other), at))) {
            if (count < room) {
                found[count] = other;
            }
            count++;
        }
    }
    return count;
}

// The size at which an actor wraps; 0 if it does not.
static inline rp_vec2 arena_of(const rp_world *world, rp_actor actor) {
    bool wraps = rp_bit(world->pools[rp_move_slot].bits, rp_actor_index(actor)) &&
                 RP_GET(world, rp_move, actor)->wrap;
    return wraps ? RP_CORE(world)->arena : (rp_vec2){0, 0};
}

static inline rp_vec2 reach_of(const rp_collider *collider) {
    return rp_vec2_add(half_size(collider), (rp_vec2){rim(collider), rim(collider)});
}

// Whether a box tells where a shape can be met, along one axis. It does not if offsets may
// overflow, or if the actor wraps and has yet to move into the arena.
static inline bool is_bounded(rp_fixed at, rp_fixed reach, rp_fixed arena) {
    return (uint32_t)reach <= LARGEST && at - reach <= at + reach &&
           (arena <= 0 || ((uint32_t)at < (uint32_t)arena && (uint32_t)arena <= LARGEST));
}

static inline rp_bounds bounds_at(rp_vec2 at, rp_vec2 reach) {
    return (rp_bounds){rp_vec2_sub(at, reach), rp_vec2_add(at, reach)};
}

static inline bool find_bounds(const rp_world *world, rp_actor actor, rp_bounds *bounds) {
    rp_vec2 at = rp_position(world, actor);
    rp_vec2 reach = reach_of(RP_GET(world, rp_collider, actor));
    rp_vec2 arena = arena_of(world, actor);
    bool bounded = is_bounded(at.x, reach.x, arena.x) && is_bounded(at.y, reach.y, arena.y);
    *bounds = bounded ? bounds_at(at, reach)
                      : (rp_bounds){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}};
    return bounded;
}

// All the seekers of a tick, taken together.
typedef struct seekers {
    int count;
    rp_actor last;
    uint32_t hits;
    rp_vec2 reach;
} seekers;

static inline seekers survey_seekers(const rp_world *world) {
    seekers all = {0};
    RP_EACH_AWAKE (actor, world, rp_collider) {
        const rp_collider *collider = RP_GET(world, rp_collider, actor);
        if (collider->hits != 0) {
            rp_vec2 reach = reach_of(collider);
            all.count++;
            all.last = actor;
            all.hits |= collider->hits;
            all.reach = (rp_vec2){rp_max(all.reach.x, reach.x), rp_max(all.reach.y, reach.y)};
        }
    }
    return all;
}

// Where seekers across an edge see a collider, from where it is; 0 if none could reach it. The
// shortest way never crosses the farther edge.
static rp_fixed copy_offset(rp_fixed at, int64_t reach, rp_fixed arena) {
    if (arena <= 0) {
        return 0;
    }
    if (at < arena - arena / 2) {
        return at < reach ? arena : 0;
    }
    return arena - at < reach ? -arena : 0;
}

static void add_copies(const rp_world *world, rp_actor actor, rp_vec2 seeker_reach, rp_grid *grid) {
    const rp_collider *collider = RP_GET(world, rp_collider, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_vec2 reach = reach_of(collider);
    rp_vec2 arena = arena_of(world, actor);
    rp_vec2 other = {copy_offset(at.x, (int64_t)reach.x + seeker_reach.x, arena.x),
                     copy_offset(at.y, (int64_t)reach.y + seeker_reach.y, arena.y)};
    for (int y = 0; y <= (other.y != 0); y++) {
        for (int x = y == 0; x <= (other.x != 0); x++) {
            rp_vec2 copy = {at.x + other.x * x, at.y + other.y * y};
            rp_grid_add(grid, bounds_at(copy, reach), actor, collider->layers);
        }
    }
}

static void add_sought(const rp_world *world, seekers all, rp_grid *grid) {
    rp_grid_clear(grid);
    RP_EACH (actor, world, rp_collider) {
        uint32_t layers = RP_GET(world, rp_collider, actor)->layers;
        if ((layers & all.hits) != 0) {
            rp_bounds bounds;
            bool bounded = find_bounds(world, actor, &bounds);
            rp_grid_add(grid, bounds, actor, layers);
            if (bounded) {
                add_copies(world, actor, all.reach, grid);
            }
        }
    }
}

void rp_build_collision_grid(const rp_world *world, rp_grid *grid) {
    add_sought(world, survey_seekers(world), grid);
    rp_grid_build(grid);
}

static void test_contact(rp_world *world, rp_actor seeker, rp_actor other) {
    rp_vec2 offset = rp_offset_between(world, seeker, other);
    if (other != seeker && rp_colliders_overlap(RP_GET(world, rp_collider, seeker),
                                                RP_GET(world, rp_collider, other), offset)) {
        rp_send(world, seeker,
                (rp_message){RP_MESSAGE_CONTACT, other, .contact = {.offset = offset}});
    }
}

static void find_contacts(rp_world *world, rp_actor seeker) {
    uint32_t hits = RP_GET(world, rp_collider, seeker)->hits;
    rp_actor *near = ENGINE(world)->near;
    rp_bounds bounds;
    find_bounds(world, seeker, &bounds);
    uint32_t count = rp_grid_query(&ENGINE(world)->grid, bounds, hits, near);
    for (uint32_t i = 0; i < count; i++) {
        // The copies of one collider come together.
        if (i == 0 || near[i] != near[i - 1]) {
            test_contact(world, seeker, near[i]);
        }
    }
}

// Testing a collider once costs less than adding it to the grid.
static void find_contacts_of_one(rp_world *world, rp_actor seeker, uint32_t hits) {
    RP_EACH (other, world, rp_collider) {
        if ((RP_GET(world, rp_collider, other)->layers & hits) != 0) {
            test_contact(world, seeker, other);
        }
    }
}

static void collide_all(rp_world *world) {
    seekers all = survey_seekers(world);
    if (all.count == 0) {
        return;
    }
    if (all.count == 1) {
        find_contacts_of_one(world, all.last, all.hits);
        return;
    }
    add_sought(world, all, &ENGINE(world)->grid);
    if (all.count > FEW_SEEKERS) {
        rp_grid_build(&ENGINE(world)->grid);
    }
    RP_EACH_AWAKE (seeker, world, rp_collider) {
        if (RP_GET(world, rp_collider, seeker)->hits != 0) {
            find_contacts(world, seeker);
        }
    }
}

const rp_component rp_collider_component = {
    .name = "collider",
    RP_DESCRIBES(rp_collider, RP_COLLIDER_FIELDS),
    .update_all = collide_all,
};
