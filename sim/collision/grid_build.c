// Filing boxes. A tier takes those that fit in its cells and leaves the larger ones to the next, so
// that a boss does not coarsen the cells of bullets. The choices here affect speed alone.
#include <string.h>

#include "collision/cells.h"

enum { SAMPLES = 16, LARGEST_SHIFT = 31 };

_Static_assert(sizeof(rp_grid_box) == 6 * sizeof(uint32_t), "RP_GRID_WORDS counts on it");

// For each box there are two copies, its scratch, and at most four buckets.
rp_grid rp_grid_in(uint32_t *memory, uint32_t capacity) {
    rp_grid_box *boxes = (rp_grid_box *)memory;
    return (rp_grid){.capacity = capacity,
                     .boxes = boxes,
                     .sorted = boxes + capacity,
                     .scratch = memory + (size_t)capacity * 12};
}

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t apart(uint32_t a, uint32_t b) {
    return a > b ? a - b : b - a;
}

// The least power of two, as an exponent, that is at least `value`.
static uint32_t log2_up(uint64_t value) {
    return value > 1 ? 64 - (uint32_t)__builtin_clzll(value - 1) : 0;
}

// That of the least cell which holds a length. At the largest, all cells are neighbours.
static uint32_t shift_for(uint64_t length) {
    return log2_up(length) < LARGEST_SHIFT ? log2_up(length) : LARGEST_SHIFT;
}

static uint32_t longer_side(const rp_bounds *bounds) {
    return larger(rp_extent(bounds->min.x, bounds->max.x), rp_extent(bounds->min.y, bounds->max.y));
}

// The value that would be at `rank` if they were sorted.
static uint32_t ranked(const uint32_t *values, uint32_t count, uint32_t rank) {
    uint32_t best = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t below = 0;
        for (uint32_t j = 0; j < count; j++) {
            below += values[j] < values[i];
        }
        best = larger(best, below <= rank ? values[i] : 0);
    }
    return best;
}

// A cell should hold most boxes easily, and span half the space between neighbours. Both are judged
// by rank in a sample, which stray boxes and the gaps between clusters do not sway.
static uint32_t choose_shift(const rp_grid *grid, const uint32_t *waiting, uint32_t count) {
    uint32_t samples = count < SAMPLES ? count : SAMPLES;
    uint32_t x[SAMPLES];
    uint32_t y[SAMPLES];
    uint32_t sides[SAMPLES];
    uint32_t gaps[SAMPLES];
    for (uint32_t i = 0; i < samples; i++) {
        // Even steps could fall in with the rows of a formation.
        uint64_t jitter = (uint64_t)(i * 0x9E3779B9U) * (count / samples) >> 32;
        const rp_bounds *bounds =
            &grid->boxes[waiting[(uint64_t)i * count / samples + jitter]].bounds;
        x[i] = rp_centre(bounds->min.x, bounds->max.x);
        y[i] = rp_centre(bounds->min.y, bounds->max.y);
        sides[i] = longer_side(bounds);
    }
    for (uint32_t i = 0; i < samples; i++) {
        uint32_t nearest = samples > 1 ? UINT32_MAX : 0;
        for (uint32_t j = 0; j < samples; j++) {
            uint32_t gap = j != i ? larger(apart(x[i], x[j]), apart(y[i], y[j])) : UINT32_MAX;
            nearest = gap < nearest ? gap : nearest;
        }
        gaps[i] = nearest;
    }
    // The nearest of scattered points is about half their spacing away, and all the boxes are
    // closer than the sample by the root of their number.
    uint64_t half_spacing =
        (uint64_t)ranked(gaps, samples, samples / 2) >> log2_up(count / samples) / 2;
    uint64_t usual_side = ranked(sides, samples, samples * 3 / 4);
    return larger(shift_for(half_spacing), shift_for(usual_side * 3 / 2));
}

static uint32_t shift_for_all(const rp_grid *grid, const uint32_t *waiting, uint32_t count) {
    uint32_t longest = 0;
    for (uint32_t i = 0; i < count; i++) {
        longest = larger(longest, longer_side(&grid->boxes[waiting[i]].bounds));
    }
    return shift_for(longest);
}

// Moves the boxes that fit in a cell to the front of `waiting`, and returns how many.
static uint32_t take_small(const rp_grid *grid, uint32_t *waiting, uint32_t count, uint32_t shift) {
    uint32_t longest = shift < LARGEST_SHIFT ? 1U << shift : UINT32_MAX;
    for (uint32_t i = 0; i < count;) {
        uint32_t position = waiting[i];
        if (longer_side(&grid->boxes[position].bounds) <= longest) {
            i++;
        } else {
            waiting[i] = waiting[--count];
            waiting[count] = position;
        }
    }
    return count;
}

// A counting sort of `members` into `sorted`, from `first` on.
static rp_grid_tier file_tier(rp_grid *grid, const uint32_t *members, uint32_t count,
                              uint32_t first, uint32_t shift, uint32_t *starts) {
    uint32_t bits = count > RP_FEW_BOXES ? log2_up(count) + 1 : 0;
    // An odd stride lets a single column use every bucket, as a single row does.
    rp_grid_tier tier = {starts, (1U << bits) - 1, 1U << (bits + 1) / 2 | 1U, shift};
    uint32_t *buckets = grid->scratch + grid->capacity;
    memset(starts, 0, ((size_t)tier.mask + 2) * sizeof *starts);
    for (uint32_t i = 0; i < count; i++) {
        const rp_grid_box *box = &grid->boxes[members[i]];
        rp_bounds bounds = box->bounds;
        uint32_t bucket = rp_bucket_of(&tier, &bounds);
        buckets[i] = bucket;
        starts[bucket]++;
        tier.reach_x = larger(tier.reach_x, rp_extent(bounds.min.x, bounds.max.x) / 2 + 1);
        tier.reach_y = larger(tier.reach_y, rp_extent(bounds.min.y, bounds.max.y) / 2 + 1);
        tier.layers |= box->layers;
    }
    for (uint32_t bucket = 0, end = first; bucket <= tier.mask + 1; bucket++) {
        end += starts[bucket];
        starts[bucket] = end;
    }
    for (uint32_t i = count; i-- > 0;) {
        rp_grid_box *filed = &grid->sorted[--starts[buckets[i]]];
        *filed = grid->boxes[members[i]];
        filed->id = members[i];
    }
    return tier;
}

void rp_grid_build(rp_grid *grid) {
    uint32_t *order = grid->scratch;
    uint32_t *starts = grid->scratch + (size_t)grid->capacity * RP_SCRATCH_A_BOX;
    uint32_t total = 0;
    for (uint32_t i = 0; i < grid->count; i++) {
        order[total] = i;
        total += grid->boxes[i].layers != 0;
    }
    grid->tier_count = 0;
    for (uint32_t filed = 0; filed < total;) {
        uint32_t count = total - filed;
        uint32_t shift = choose_shift(grid, order + filed, count);
        if (count > RP_FEW_BOXES && grid->tier_count < RP_GRID_TIERS - 1) {
            count = take_small(grid, order + filed, count, shift);
        } else {
            shift = larger(shift, shift_for_all(grid, order + filed, count));
        }
        rp_grid_tier tier = file_tier(grid, order + filed, count, filed, shift, starts);
        grid->tiers[grid->tier_count++] = tier;
        starts += tier.mask + 2;
        filed += count;
    }
}
