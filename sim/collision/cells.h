// Where a box is filed: once, in the cell of its centre. Cells take buckets row after row, round
// and round a table as long as the boxes are many, so empty space costs nothing and neighbours in
// a row are neighbours in memory.
#ifndef REPRISE_COLLISION_CELLS_H
#define REPRISE_COLLISION_CELLS_H

#include <reprise/grid.h>

// Looking at this many boxes is quicker than finding their cells.
enum { RP_FEW_BOXES = 12 };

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

#endif
