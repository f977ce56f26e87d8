// Asking a grid.
#include "collision/cells.h"

static inline uint32_t matches(const rp_grid_box *box, rp_wanted_box wanted) {
    return (uint32_t)rp_bounds_meet(&box->bounds, &wanted.bounds) &
           (uint32_t)((box->layers & wanted.layers) != 0);
}

// Appends ids to `found`, and returns the new end.
static inline uint32_t *scan(const rp_grid_box *boxes, uint32_t from, uint32_t to,
                             rp_wanted_box wanted, uint32_t *found) {
    for (uint32_t i = from; i < to; i++) {
        *found = boxes[i].id;
        found += matches(&boxes[i], wanted);
    }
    return found;
}

static uint32_t first_cell(int32_t min, uint32_t reach, uint32_t shift) {
    uint32_t at = rp_from_low_end(min);
    return (at > reach ? at - reach : 0) >> shift;
}

static uint32_t last_cell(int32_t max, uint32_t reach, uint32_t shift) {
    uint32_t at = rp_from_low_end(max);
    return (at < UINT32_MAX - reach ? at + reach : UINT32_MAX) >> shift;
}

uint32_t *rp_query_tier(const rp_grid *grid, const rp_grid_tier *searched, rp_wanted_box wanted,
                        uint32_t *found) {
    const rp_grid_box *sorted = grid->sorted;
    rp_grid_tier tier = *searched;
    uint32_t size = tier.mask + 1;
    uint32_t column = first_cell(wanted.bounds.min.x, tier.reach_x, tier.shift);
    uint32_t row = first_cell(wanted.bounds.min.y, tier.reach_y, tier.shift);
    uint32_t more_columns = last_cell(wanted.bounds.max.x, tier.reach_x, tier.shift) - column;
    uint32_t more_rows = last_cell(wanted.bounds.max.y, tier.reach_y, tier.shift) - row;
    if ((uint64_t)more_rows * tier.stride + more_columns >= tier.mask) {
        return scan(sorted, tier.starts[0], tier.starts[size], wanted, found);
    }
    if (more_columns >= tier.stride) {
        // The rows run into each other, and no bucket may be seen twice.
        more_columns += more_rows * tier.stride;
        more_rows = 0;
    }
    for (uint32_t i = 0; i <= more_rows; i++) {
        uint32_t from = ((row + i) * tier.stride + column) & tier.mask;
        uint32_t to = from + more_columns + 1;
        if (to > size) {
            found = scan(sorted, tier.starts[0], tier.starts[to - size], wanted, found);
            to = size;
        }
        found = scan(sorted, tier.starts[from], tier.starts[to], wanted, found);
    }
    return found;
}

// Shell's sort: an insertion sort for the usual few, and it needs no memory for many.
static void sort(uint32_t *values, uint32_t count) {
    uint32_t gap = 1;
    while (gap < count / 9) {
        gap = gap * 3 + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (uint32_t i = gap; i < count; i++) {
            uint32_t value = values[i];
            uint32_t at = i;
            for (; at >= gap && values[at - gap] > value; at -= gap) {
                values[at] = values[at - gap];
            }
            values[at] = value;
        }
    }
}

uint32_t rp_find_positions(const rp_grid *grid, rp_wanted_box wanted, uint32_t *found) {
    if (grid->tier_count > 0 && grid->count > RP_FEW_BOXES) {
        uint32_t *end = found;
        for (uint32_t i = 0; i < grid->tier_count; i++) {
            if ((grid->tiers[i].layers & wanted.layers) != 0) {
                end = rp_query_tier(grid, &grid->tiers[i], wanted, end);
            }
        }
        // With a large share of the boxes, finding them again in order is quicker than sorting.
        uint32_t count = (uint32_t)(end - found);
        if (count <= RP_FEW_BOXES || count < grid->count / 16) {
            sort(found, count);
            return count;
        }
    }
    uint32_t count = 0;
    for (uint32_t i = 0, total = grid->count; i < total; i++) {
        found[count] = i;
        count += matches(&grid->boxes[i], wanted);
    }
    return count;
}

uint32_t rp_find_ids(const rp_grid *grid, rp_wanted_box wanted, uint32_t *found) {
    uint32_t count = rp_find_positions(grid, wanted, found);
    for (uint32_t i = 0; i < count; i++) {
        found[i] = grid->boxes[found[i]].id;
    }
    return count;
}

uint32_t rp_grid_query(const rp_grid *grid, rp_bounds bounds, uint32_t layers, uint32_t *found) {
    return rp_bounds_are_empty(bounds) ? 0
                                       : rp_ask_grid(grid, (rp_wanted_box){bounds, layers}, found);
}

static rp_bounds cell_of(rp_bounds bounds, uint32_t shift) {
    uint32_t within = (1U << shift) - 1;
    uint32_t x = rp_centre(bounds.min.x, bounds.max.x) - rp_from_low_end(0);
    uint32_t y = rp_centre(bounds.min.y, bounds.max.y) - rp_from_low_end(0);
    return (rp_bounds){{(int32_t)(x & ~within), (int32_t)(y & ~within)},
                       {(int32_t)(x | within), (int32_t)(y | within)}};
}

// Appends the different cells of one bucket, which far-apart cells may share.
static rp_bounds *list_cells(const rp_grid *grid, const rp_grid_tier *tier, uint32_t bucket,
                             rp_bounds *cells) {
    rp_bounds *end = cells;
    for (uint32_t i = tier->starts[bucket]; i < tier->starts[bucket + 1]; i++) {
        *end = cell_of(grid->sorted[i].bounds, tier->shift);
        const rp_bounds *same = cells;
        while (same->min.x != end->min.x || same->min.y != end->min.y) {
            same++;
        }
        end += same == end;
    }
    return end;
}

uint32_t rp_grid_cells(const rp_grid *grid, rp_bounds *cells) {
    rp_bounds *end = cells;
    for (const rp_grid_tier *tier = grid->tiers; tier < grid->tiers + grid->tier_count; tier++) {
        for (uint32_t bucket = 0; bucket <= tier->mask; bucket++) {
            end = list_cells(grid, tier, bucket, end);
        }
    }
    return (uint32_t)(end - cells);
}
