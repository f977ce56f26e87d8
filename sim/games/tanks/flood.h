// Fine routes: a breadth-first search of the whole terrain, on cells far smaller than a tank. A
// cell is one bit, so a step of the search spreads over 64 cells at a time and needs no queue.
#ifndef REPRISE_TANKS_FLOOD_H
#define REPRISE_TANKS_FLOOD_H

#include "tanks.h"

enum { TANKS_BOARD = 256, TANKS_BOARD_WORDS = TANKS_BOARD / 64 };

// Rows of rising y, from the terrain's least x and y. The cells round its edge are never set.
typedef struct tanks_board {
    uint64_t rows[TANKS_BOARD][TANKS_BOARD_WORDS];
} tanks_board;

// The side of a cell: 16 units, or more if the terrain would not fit the board.
static inline rp_fixed tanks_fine_cell(const rp_terrain *terrain) {
    return rp_max((rp_terrain_end(terrain) - terrain->start) / TANKS_BOARD, RP_FIXED(16));
}

// Sets or clears a row's cells from `first` to `last`, leaving out those beyond the board.
void tanks_fill_row(tanks_board *board, int32_t y, int32_t first, int32_t last, bool set);

bool tanks_crosses_fine_cliff(const rp_world *world, const rp_ray *line);

// As tanks_find_route, which calls it when there is something in the way.
int tanks_flood_route(const rp_world *world, rp_actor actor, rp_vec2 to, rp_vec2 *corners,
                      int most);

#endif
