// Finding a way round cliffs and whatever is built, for any actor with a hull. Trees and other
// tanks are not in the way: the first fall, and the second move.
#ifndef REPRISE_TANKS_ROUTE_H
#define REPRISE_TANKS_ROUTE_H

#include "tanks.h"

// The side of a cell, unless the tuning asks for the `fine_routes` of flood.h. Cells are counted
// from the terrain's least x and y.
#define TANKS_CELL RP_FIXED(80)

static inline bool tanks_is_obstacle(const rp_world *world, const rp_volume *own, rp_actor other) {
    return (RP_GET(world, rp_volume, other)->layers & own->hits) != 0 &&
           !RP_HAS(world, tanks_hull, other);
}

static inline rp_fixed tanks_half_width(const rp_volume *volume) {
    return volume->shape == RP_SPHERE ? volume->radius : volume->size.y / 2;
}

bool tanks_can_drive_to(const rp_world *world, rp_actor actor, rp_vec2 to);

// Writes up to `most` corners of a way, and returns how many. There are none if the actor can drive
// straight up to `to`, or cannot get there at all.
int tanks_find_route(const rp_world *world, rp_actor actor, rp_vec2 to, rp_vec2 *corners, int most);

#endif
