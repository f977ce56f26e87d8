// Finding a way round cliffs and whatever is built, for any actor with a hull. Trees and other
// tanks are not in the way: the first fall, and the second move.
#ifndef REPRISE_TANKS_ROUTE_H
#define REPRISE_TANKS_ROUTE_H

#include "tanks.h"

// The side of a cell. Cells are counted from the terrain's least x and y.
#define TANKS_CELL RP_FIXED(80)

bool tanks_can_drive_to(const rp_world *world, rp_actor actor, rp_vec2 to);

// Writes up to `most` corners of a way, and returns how many. There are none if the actor can drive
// straight up to `to`, or cannot get there at all.
int tanks_find_route(const rp_world *world, rp_actor actor, rp_vec2 to, rp_vec2 *corners, int most);

#endif
