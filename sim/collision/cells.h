// Where a box is filed: once, in the cell of its centre. Cells take buckets row after row, round
// and round a table twice as long as the boxes are many, so empty space costs nothing and
// neighbours in a row are neighbours in memory.
#ifndef REPRISE_COLLISION_CELLS_H
#define REPRISE_COLLISION_CELLS_H

#include <reprise/grid.h>

// Looking at this many boxes is quicker than finding their cells.
enum { RP_FEW_BOXES = 12 };

enum { RP_SCRATCH_A_BOX = 9 }; // words

// A coordinate counted from the low end of the range, so that a shift gives its cell.
static inline uint32_t rp_from_low_end(int32_t at) {
    return (uint32_t)at ^ 0x80000000U;
}

static inline uint32_t rp_extent(int32_t min, int32_t max) {
    return (uint32_t)max - (uint32_t)min;
}

static inline uint32_t rp_centre(int32_t min, int32_t max) {
    return rp_from_low_end(min) + rp_extent(min, max) / 2;
}

static inline uint32_t rp_bucket_of(const rp_grid_tier *tier, const rp_bounds *bounds) {
    uint32_t column = rp_centre(bounds->min.x, bounds->max.x) >> tier->shift;
    uint32_t row = rp_centre(bounds->min.y, bounds->max.y) >> tier->shift;
    return (row * tier->stride + column) & tier->mask;
}

// All four sides are compared at once, with no branch, since a processor could not guess one.
// Inverting a value reverses its order, and cannot overflow.
static inline bool rp_bounds_meet(const rp_bounds *a, const rp_bounds *b) {
    typedef int32_t sides __attribute__((vector_size(16)));
    typedef uint64_t halves __attribute__((vector_size(16)));
    const sides far = {0, 0, -1, -1};
    sides own = (sides){a->min.x, a->min.y, a->max.x, a->max.y} ^ far;
    sides limit = (sides){b->max.x, b->max.y, b->min.x, b->min.y} ^ far;
    halves apart = (halves)(own > limit);
    return (apart[0] | apart[1]) == 0;
}

typedef struct rp_wanted_box {
    rp_bounds bounds;
    uint32_t layers;
} rp_wanted_box;

// Appends the positions in `boxes` of those that one tier has, in no order; returns the new end.
uint32_t *rp_query_tier(const rp_grid *grid, const rp_grid_tier *searched, rp_wanted_box wanted,
                        uint32_t *found);

// Writes the rising positions in `boxes` of all that match, and returns how many.
uint32_t rp_find_positions(const rp_grid *grid, rp_wanted_box wanted, uint32_t *found);
uint32_t rp_find_ids(const rp_grid *grid, rp_wanted_box wanted, uint32_t *found);

// rp_grid_query, for bounds that are not empty.
static inline uint32_t rp_ask_grid(const rp_grid *grid, rp_wanted_box wanted, uint32_t *found) {
    if (grid->tier_count > 0) {
        return rp_find_ids(grid, wanted, found);
    }
    // Few of a whole grid match, so here a branch is guessed well.
    uint32_t count = 0;
    for (const rp_grid_box *box = grid->boxes, *end = box + grid->count; box < end; box++) {
        if (rp_bounds_meet(&box->bounds, &wanted.bounds) && (box->layers & wanted.layers) != 0) {
            found[count++] = box->id;
        }
    }
    return count;
}

#endif
