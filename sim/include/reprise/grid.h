// A broad phase: which boxes meet this one, and which meet each other. A grid is scratch and never
// state: clear it, add the boxes, build it and ask, all within a tick.
//
//     uint32_t memory[RP_GRID_WORDS(100)], found[100];
//     rp_grid grid = rp_grid_in(memory, 100);
//     rp_grid_add(&grid, bounds, actor, layers); // for each box
//     rp_grid_build(&grid);
//     uint32_t count = rp_grid_query(&grid, blast, ENEMIES, found);
//
// Answers are exact and in the order of adding, so they never depend on the cells, which the grid
// chooses to suit its boxes. Time goes by the boxes added, not by capacity or by area.
#ifndef REPRISE_GRID_H
#define REPRISE_GRID_H

#include <reprise/vector.h>
#include <stddef.h>

// Both corners belong to the box, so boxes that touch meet, and a point is a box. One whose `min`
// is beyond its `max` is empty, and meets nothing. Any values, in any unit, will do.
typedef struct rp_bounds {
    rp_vec2 min, max;
} rp_bounds;

// For a query that wants every box.
#define RP_ALL_LAYERS UINT32_MAX

// A box as it was added. An empty one is on no layer.
typedef struct rp_grid_box {
    rp_bounds bounds;
    uint32_t id, layers;
} rp_grid_box;

// The uniform cells of the boxes of one class of sizes.
typedef struct rp_grid_tier {
    uint32_t *starts;          // where each bucket begins in `sorted`, and then where the last ends
    uint32_t mask, stride;     // a cell's bucket is (row * stride + column) & mask
    uint32_t shift;            // a cell is 2^shift across
    uint32_t reach_x, reach_y; // the farthest that a box goes from its centre
    uint32_t layers;           // of all its boxes
} rp_grid_tier;

// The most classes of size.
enum { RP_GRID_TIERS = 6 };

// Read `count` and `boxes` freely. The rest is the grid's own.
typedef struct rp_grid {
    uint32_t count, capacity;
    rp_grid_box *boxes;  // in the order of adding
    rp_grid_box *sorted; // by tier and bucket; an id here is a position in `boxes`
    uint32_t *scratch;
    uint32_t tier_count; // 0 until it is built
    rp_grid_tier tiers[RP_GRID_TIERS];
} rp_grid;

// How many uint32_t a grid needs. It is a constant expression.
#define RP_GRID_WORDS(capacity) ((size_t)(capacity)*25 + (size_t)RP_GRID_TIERS * 2)

// An empty grid that works in `memory`, which need not be cleared.
rp_grid rp_grid_in(uint32_t *memory, uint32_t capacity);

// Removes all boxes.
static inline void rp_grid_clear(rp_grid *grid) {
    grid->count = 0;
    grid->tier_count = 0;
}

// Whether `min` is beyond `max`, along either axis.
static inline bool rp_bounds_are_empty(rp_bounds bounds) {
    return bounds.min.x > bounds.max.x || bounds.min.y > bounds.max.y;
}

// Ids are the caller's, and may repeat. A full grid adds nothing and returns false.
static inline bool rp_grid_add(rp_grid *grid, rp_bounds bounds, uint32_t id, uint32_t layers) {
    if (grid->count == grid->capacity) {
        return false;
    }
    grid->boxes[grid->count++] =
        (rp_grid_box){bounds, id, rp_bounds_are_empty(bounds) ? 0 : layers};
    grid->tier_count = 0;
    return true;
}

// Sorts the boxes into cells. Until then, and after another is added, they are all in one, and a
// query gives the same answer by looking at each.
void rp_grid_build(rp_grid *grid);

// Builds the grid if so many queries would repay it, or if it holds a crowd, so that no query has
// to look at more than a few hundred boxes.
static inline void rp_grid_prepare(rp_grid *grid, uint32_t queries) {
    enum { LOOKS_A_FILING = 16 }; // filing a box, or finding a query's cells, costs as much
    enum { CROWD = 256 };
    if (grid->count > CROWD ||
        (uint64_t)queries * grid->count > ((uint64_t)queries + grid->count) * LOOKS_A_FILING) {
        rp_grid_build(grid);
    }
}

// Writes the ids of the boxes that meet `bounds` and are on any of `layers`, and returns how many.
// `found` needs room for every box of the grid.
uint32_t rp_grid_query(const rp_grid *grid, rp_bounds bounds, uint32_t layers, uint32_t *found);

// Visits each pair of boxes that meet, with `a` on any of `a_layers` and `b` on any of `b_layers`,
// in the order of `a` and then of `b`. A pair that fits both ways comes once, with the earlier box
// as `a`. The visitor may query the grid, and do nothing else with it.
typedef void rp_pair_visitor(void *context, uint32_t a, uint32_t b);
void rp_grid_pairs(rp_grid *grid, uint32_t a_layers, uint32_t b_layers, rp_pair_visitor *visit,
                   void *context);

// For showing a built grid: writes its occupied cells and returns how many. `cells` needs room for
// one for every box.
uint32_t rp_grid_cells(const rp_grid *grid, rp_bounds *cells);

#endif
