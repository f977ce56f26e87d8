// A* over a grid. It finds a shortest path, and always the same one: of the cells with the least
// estimate it takes the nearest to the goal, and then the first row by row.
#ifndef REPRISE_PATH_H
#define REPRISE_PATH_H

#include <reprise/map.h>

// Any cells to search. rp_map_find_path makes one of the current map.
typedef struct rp_path_grid {
    int32_t columns, rows; // at most RP_MAX_MAP_SIDE
    bool diagonals;        // 8 neighbours and not 4; a diagonal step never cuts a corner
    bool (*is_open)(const void *context, rp_cell cell); // called only for cells of the grid
    const void *context;
} rp_path_grid;

// What a search came to.
typedef struct rp_route {
    bool found;
    int32_t straights, diagonals; // steps
    int32_t searched;             // cells
} rp_route;

// The bytes of scratch memory that searches of a grid of so many cells need. Zero them once. A
// search costs by the cells that it reaches, not by the grid, and leaves nothing that affects the
// next. Searches that run at the same time each need their own.
size_t rp_path_scratch_size(size_t cells);

// Writes the first `most` cells of the path to `steps`: `to` is its last, and `from` is not in it.
// `from` need not be open.
rp_route rp_find_path(const rp_path_grid *grid, void *scratch, rp_cell from, rp_cell to,
                      rp_cell *steps, int32_t most);

// The same over the tiles of the current map that are not solid now, for a game with `finds_paths`.
rp_route rp_map_find_path(rp_world *world, bool diagonals, rp_cell from, rp_cell to, rp_cell *steps,
                          int32_t most);

#endif
