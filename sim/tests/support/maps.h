// The toy game with maps, in tiles of 32.
//
// Its legend: - empty, X wall, o coin (which can be spent), b bush (solid until spent), P the
// player, and E a dot. The player is a body of 24x28 with no gravity.
#ifndef REPRISE_TESTS_MAPS_H
#define REPRISE_TESTS_MAPS_H

#include "support/toy.h"

void give_toy_maps(void);

// Starts a bare map, the file "mine.txt".
rp_world *play_map(const char *grid);

#endif
