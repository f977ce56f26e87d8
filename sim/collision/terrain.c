#include <reprise/terrain.h>

// More than the rounding of any exact test, so that an early tier never hides a contact.
enum { MARGIN = 16 };

// The triangle that holds a point: its cell's first corner, and the rise across the cell each way.
typedef struct slope {
    rp_vec2 within;
    rp_fixed height;
    rp_vec2 rise;
} slope;

static rp_fixed from_start(const rp_terrain *terrain, rp_fixed at) {
    return rp_clamp(at, terrain->start, rp_terrain_end(terrain)) - terrain->start;
}

static int32_t terrain_cell_of(const rp_terrain *terrain, rp_fixed at) {
    return rp_min(from_start(terrain, at) / terrain->cell, terrain->points - 2);
}

static slope slope_at(const rp_terrain *terrain, rp_vec2 at) {
    int32_t column = terrain_cell_of(terrain, at.x);
    int32_t row = terrain_cell_of(terrain, at.y);
    const rp_fixed *near = &terrain->heights[row * terrain->points + column];
    const rp_fixed *far = near + terrain->points;
    rp_vec2 within = {from_start(terrain, at.x) - column * terrain->cell,
                      from_start(terrain, at.y) - row * terrain->cell};
    return (slope){within, near[0],
                   within.x >= within.y ? (rp_vec2){near[1] - near[0], far[1] - near[1]}
                                        : (rp_vec2){far[1] - far[0], far[0] - near[0]}};
}

rp_fixed rp_terrain_height(const rp_terrain *terrain, rp_vec2 at) {
    slope here = slope_at(terrain, at);
    int64_t rise = (int64_t)here.within.x * here.rise.x + (int64_t)here.within.y * here.rise.y;
    return here.height + (rp_fixed)(rise / terrain->cell);
}

rp_dir rp_terrain_normal(const rp_terrain *terrain, rp_vec2 at) {
    slope here = slope_at(terrain, at);
    return rp_direction_of(-here.rise.x, -here.rise.y, terrain->cell);
}

bool rp_terrain_is_off_track(const rp_terrain *terrain, rp_vec2 at) {
    int64_t x = (int64_t)at.x - terrain->start + terrain->cell / 2;
    int64_t y = (int64_t)at.y - terrain->start + terrain->cell / 2;
    int64_t side = (int64_t)terrain->cell * terrain->points;
    if (x < 0 || y < 0 || x >= side || y >= side) {
        return true;
    }
    return terrain->off_track != NULL &&
           terrain->off_track[y / terrain->cell * terrain->points + x / terrain->cell];
}

static bool meets_cell_box(const rp_terrain *terrain, rp_cell cell, const rp_solid *solid,
                           rp_fixed reach_up) {
    const rp_fixed *near = &terrain->heights[cell.y * terrain->points + cell.x];
    const rp_fixed *far = near + terrain->points;
    rp_fixed low = rp_min(rp_min(near[0], near[1]), rp_min(far[0], far[1]));
    rp_fixed high = rp_max(rp_max(near[0], near[1]), rp_max(far[0], far[1]));
    if (solid->centre.z - reach_up > high || solid->centre.z + reach_up < low) {
        return false;
    }
    rp_vec3 half = RP_VEC3(terrain->cell / 2, terrain->cell / 2, (high - low) / 2);
    rp_vec3 corner = rp_terrain_point(terrain, cell.x, cell.y);
    corner.z = low;
    rp_solid box = rp_aligned_box(rp_vec3_add(corner, half),
                                  rp_vec3_add(half, RP_VEC3(MARGIN, MARGIN, MARGIN)));
    return rp_solids_overlap(solid, &box);
}

static bool meets_triangles(const rp_terrain *terrain, rp_cell cell, const rp_solid *solid,
                            rp_terrain_tiers *tiers) {
    for (int which = 0; which < 2; which++) {
        rp_vec3 corners[3];
        rp_terrain_triangle(terrain, cell, which, corners);
        tiers->triangles++;
        if (rp_solid_meets_triangle(solid, corners)) {
            return true;
        }
    }
    return false;
}

bool rp_terrain_touches(const rp_terrain *terrain, const rp_solid *solid, rp_terrain_tiers *tiers) {
    rp_vec3 reach = rp_vec3_add(rp_solid_reach(solid), RP_VEC3(MARGIN, MARGIN, MARGIN));
    rp_vec3 low = rp_vec3_sub(solid->centre, reach);
    rp_vec3 high = rp_vec3_add(solid->centre, reach);
    rp_cell first = {terrain_cell_of(terrain, low.x), terrain_cell_of(terrain, low.y)};
    rp_cell last = {terrain_cell_of(terrain, high.x), terrain_cell_of(terrain, high.y)};
    for (rp_cell cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            tiers->cells++;
            if (meets_cell_box(terrain, cell, solid, reach.z) &&
                meets_triangles(terrain, cell, solid, tiers)) {
                return true;
            }
        }
    }
    return false;
}
