// Ground from a square of heights, centred on the origin. It is content, and never changes. Each
// cell is two triangles, which meet on the diagonal from its least x and y to its greatest.
//
// A game lists "terrain" in its `level_keys`, and its loader calls rp_level_terrain (level.h).
#ifndef REPRISE_TERRAIN_H
#define REPRISE_TERRAIN_H

#include <reprise/map.h>
#include <reprise/solid.h>

// The most along a side.
#define RP_MAX_TERRAIN_POINTS 4097

// The ground of one level.
typedef struct rp_terrain {
    int32_t points;          // along each side; there is one cell fewer
    rp_fixed cell;           // the side of one
    rp_fixed start;          // the least x, and the least y
    rp_fixed highest;        // of the heights
    const rp_fixed *heights; // rows of rising y, each of rising x
    const bool *off_track;   // likewise, for a CSV's -1; NULL for an image
    const char *texture;     // its file, or NULL if the game draws the ground itself
    rp_vec2 repeat;          // of the texture, across the whole
    const rp_color *tints;   // of the texture at each point; NULL for none
} rp_terrain;

// The current level's, or NULL.
static inline const rp_terrain *rp_world_terrain(const rp_world *world) {
    return world->map != NULL ? world->map->terrain : NULL;
}

// The greatest x, and the greatest y.
static inline rp_fixed rp_terrain_end(const rp_terrain *terrain) {
    return terrain->start + terrain->cell * (terrain->points - 1);
}

// A corner of the cells, in the world.
static inline rp_vec3 rp_terrain_point(const rp_terrain *terrain, int32_t column, int32_t row) {
    return RP_VEC3(terrain->start + column * terrain->cell, terrain->start + row * terrain->cell,
                   terrain->heights[row * terrain->points + column]);
}

// One of a cell's two, anticlockwise from above.
static inline void rp_terrain_triangle(const rp_terrain *terrain, rp_cell cell, int which,
                                       rp_vec3 corners[3]) {
    corners[0] = rp_terrain_point(terrain, cell.x, cell.y);
    corners[1] = rp_terrain_point(terrain, cell.x + 1, cell.y + which);
    corners[2] = rp_terrain_point(terrain, cell.x + 1 - which, cell.y + 1);
}

// Beyond the edges, these two give what is at the nearest point of the edge.
rp_fixed rp_terrain_height(const rp_terrain *terrain, rp_vec2 at);
rp_dir rp_terrain_normal(const rp_terrain *terrain, rp_vec2 at);

// Whether the nearest point is a CSV's -1, or `at` is more than half a cell beyond the edges.
bool rp_terrain_is_off_track(const rp_terrain *terrain, rp_vec2 at);

// Where a ray is first at or under the ground, within the edges. No ray slips between triangles.
bool rp_cast_terrain(const rp_ray *ray, const rp_terrain *terrain, rp_hit *hit);

// How many tests each tier made.
typedef struct rp_terrain_tiers {
    uint32_t cells;     // under a solid, each of whose boxes was tried
    uint32_t triangles; // of the cells whose boxes it met
} rp_terrain_tiers;

// Whether a solid meets any triangle; one that is wholly buried does not. It adds to `tiers`.
bool rp_terrain_touches(const rp_terrain *terrain, const rp_solid *solid, rp_terrain_tiers *tiers);

#endif
