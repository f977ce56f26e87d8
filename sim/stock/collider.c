#include <reprise/stock.h>
#include <string.h>

#include "collision/cells.h"
#include "world/engine.h"

// Every actor here comes from a loop over colliders, or from the grid that one has filled.
static rp_vec2 position_of(const rp_world *world, rp_actor actor) {
    return RP_ROW_(world, rp_transform, actor)->position.xy;
}

// Up to this size of a shape or an arena, no sum of the exact test overflows.
enum { LARGEST = RP_FIXED(8192) };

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
        const rp_collider *theirs = RP_ROW_(world, rp_collider, other);
        if ((shape->hits & theirs->layers) != 0 &&
            rp_colliders_overlap(shape, theirs, rp_vec2_sub(position_of(world, other), at))) {
            if (count < room) {
                found[count] = other;
            }
            count++;
        }
    }
    return count;
}

static inline bool wraps(const rp_world *world, rp_actor actor) {
    return rp_bit(world->pools[rp_move_slot].bits, rp_actor_index(actor)) &&
           RP_ROW_(world, rp_move, actor)->wrap;
}

static inline rp_vec2 reach_of(const rp_collider *collider) {
    return rp_vec2_add(half_size(collider), (rp_vec2){rim(collider), rim(collider)});
}

static inline rp_bounds bounds_at(rp_vec2 at, rp_vec2 reach) {
    return (rp_bounds){rp_vec2_sub(at, reach), rp_vec2_add(at, reach)};
}

// Where boxes tell all: from 0 up to this along each axis, no offset overflows or skips an edge.
static rp_vec2 plain_space(rp_vec2 arena) {
    return (rp_vec2){arena.x <= 0         ? 2 * LARGEST
                     : arena.x <= LARGEST ? arena.x
                                          : 0,
                     arena.y <= 0         ? 2 * LARGEST
                     : arena.y <= LARGEST ? arena.y
                                          : 0};
}

static bool is_bounded_along(rp_fixed at, rp_fixed reach, rp_fixed arena) {
    return (uint32_t)reach <= LARGEST && at - reach <= at + reach &&
           (arena <= 0 || ((uint32_t)at < (uint32_t)arena && arena <= LARGEST));
}

// Whether a box tells where a shape can be met. It does not if offsets may overflow, or if the
// actor wraps and has yet to move into the arena.
static inline bool is_bounded(const rp_world *world, rp_actor actor, rp_vec2 reach, rp_vec2 plain) {
    rp_vec2 at = position_of(world, actor);
    if ((uint32_t)at.x < (uint32_t)plain.x && (uint32_t)at.y < (uint32_t)plain.y &&
        (uint32_t)(reach.x | reach.y) < LARGEST) {
        return true;
    }
    rp_vec2 arena = wraps(world, actor) ? RP_CORE(world)->arena : (rp_vec2){0, 0};
    return is_bounded_along(at.x, reach.x, arena.x) && is_bounded_along(at.y, reach.y, arena.y);
}

static const rp_bounds everywhere = {{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}};

// Writes the colliders that look for others, unless `seekers` is NULL, and returns what they seek.
static inline uint32_t list_seekers(const rp_world *world, rp_actor *seekers, uint32_t *count) {
    uint32_t sought = 0;
    uint32_t listed = 0;
    RP_EACH_AWAKE (actor, world, rp_collider) {
        uint32_t hits = RP_ROW_(world, rp_collider, actor)->hits;
        sought |= hits;
        if (seekers != NULL) {
            seekers[listed] = actor;
        }
        listed += hits != 0;
    }
    *count = listed;
    return sought;
}

// Returns the farthest that any bounded one reaches.
static inline rp_fixed add_sought(const rp_world *world, uint32_t sought, rp_grid *grid) {
    rp_vec2 plain = plain_space(RP_CORE(world)->arena);
    rp_fixed farthest = 0;
    // Nothing can point into a local copy, so its count stays in a register.
    rp_grid filling = {.capacity = grid->capacity, .boxes = grid->boxes};
    RP_EACH (actor, world, rp_collider) {
        const rp_collider *collider = RP_ROW_(world, rp_collider, actor);
        if ((collider->layers & sought) == 0) {
            continue;
        }
        rp_vec2 reach = reach_of(collider);
        if (is_bounded(world, actor, reach, plain)) {
            farthest = rp_max(farthest, rp_max(reach.x, reach.y));
            rp_grid_add(&filling, bounds_at(position_of(world, actor), reach), actor,
                        collider->layers);
        } else {
            rp_grid_add(&filling, everywhere, actor, collider->layers);
        }
    }
    rp_grid_clear(grid);
    grid->count = filling.count;
    return farthest;
}

void rp_build_collision_grid(const rp_world *world, rp_grid *grid) {
    uint32_t seekers = 0;
    add_sought(world, list_seekers(world, NULL, &seekers), grid);
    rp_grid_build(grid);
}

// How far to carry a seeker for it to meet what is across an edge; 0 if nothing could reach it.
// The shortest way never crosses the farther edge.
static rp_fixed across_edge(rp_fixed at, rp_fixed reach, rp_fixed arena) {
    if (arena <= 0) {
        return 0;
    }
    if (at < arena - arena / 2) {
        return at < reach ? arena : 0;
    }
    return arena - at < reach ? -arena : 0;
}

// Merges the last of `near`, from `count` to `end`, into the rest by rising index, with no repeats.
static uint32_t merge(rp_actor *near, uint32_t count, uint32_t end) {
    for (uint32_t next = count; next < end; next++) {
        rp_actor actor = near[next];
        uint32_t at = count;
        while (at > 0 && rp_actor_index(near[at - 1]) > rp_actor_index(actor)) {
            at--;
        }
        if (at == 0 || near[at - 1] != actor) {
            memmove(near + at + 1, near + at, (count++ - at) * sizeof *near);
            near[at] = actor;
        }
    }
    return count;
}

// Adds what a seeker would meet across the edges that it is near.
static uint32_t look_across(const rp_world *world, rp_actor seeker, rp_vec2 across, rp_actor *near,
                            uint32_t count) {
    const rp_collider *collider = RP_ROW_(world, rp_collider, seeker);
    for (int y = 0; y <= (across.y != 0); y++) {
        for (int x = y == 0; x <= (across.x != 0); x++) {
            rp_vec2 at =
                rp_vec2_add(position_of(world, seeker), (rp_vec2){across.x * x, across.y * y});
            uint32_t more = rp_grid_query(&ENGINE(world)->grid, bounds_at(at, reach_of(collider)),
                                          collider->hits, near + count);
            count = merge(near, count, count + more);
        }
    }
    return count;
}

// Writes the actors that a seeker may touch by rising index, and returns how many.
static inline uint32_t find_near(const rp_world *world, rp_actor seeker, rp_fixed farthest,
                                 rp_vec2 plain, rp_actor *near) {
    const rp_grid *grid = &ENGINE(world)->grid;
    const rp_collider *collider = RP_ROW_(world, rp_collider, seeker);
    rp_vec2 arena = RP_CORE(world)->arena;
    rp_vec2 at = position_of(world, seeker);
    rp_vec2 reach = reach_of(collider);
    if (!is_bounded(world, seeker, reach, plain)) {
        return rp_grid_query(grid, everywhere, collider->hits, near);
    }
    uint32_t count = rp_ask_grid(grid, (rp_wanted_box){bounds_at(at, reach), collider->hits}, near);
    rp_vec2 across = {across_edge(at.x, reach.x + farthest, arena.x),
                      across_edge(at.y, reach.y + farthest, arena.y)};
    return (across.x | across.y) != 0 && wraps(world, seeker)
               ? look_across(world, seeker, across, near, count)
               : count;
}

static void test_contact(rp_world *world, rp_actor seeker, rp_actor other) {
    rp_vec2 offset = rp_offset_between(world, seeker, other);
    if (rp_colliders_overlap(RP_ROW_(world, rp_collider, seeker),
                             RP_ROW_(world, rp_collider, other), offset)) {
        rp_send(world, seeker,
                (rp_message){RP_MESSAGE_CONTACT, other, .contact = {.offset = offset}});
    }
}

// Apart, so that a tick with no seeker does not pay for its registers.
__attribute__((noinline)) static void find_contacts(rp_world *world, uint32_t seekers,
                                                    uint32_t sought) {
    rp_engine *engine = ENGINE(world);
    rp_fixed farthest = add_sought(world, sought, &engine->grid);
    rp_vec2 plain = plain_space(RP_CORE(world)->arena);
    rp_grid_prepare(&engine->grid, seekers);
    for (const rp_actor *seeker = engine->seekers; seeker < engine->seekers + seekers; seeker++) {
        uint32_t count = find_near(world, *seeker, farthest, plain, engine->near);
        for (uint32_t i = 0; i < count; i++) {
            if (engine->near[i] != *seeker) {
                test_contact(world, *seeker, engine->near[i]);
            }
        }
    }
}

static void collide_all(rp_world *world) {
    uint32_t seekers = 0;
    uint32_t sought = list_seekers(world, ENGINE(world)->seekers, &seekers);
    if (seekers > 0) {
        find_contacts(world, seekers, sought);
    }
}

const rp_component rp_collider_component = {
    .name = "collider",
    RP_DESCRIBES(rp_collider, RP_COLLIDER_FIELDS),
    .update_all = collide_all,
};
