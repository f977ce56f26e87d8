// Along a ray, its height above the ground changes evenly between the edges of triangles. So the
// cast goes from edge to edge until that height runs out, and there are no seams to slip through.
#include <reprise/terrain.h>

#include "collision/slab.h"

// A family of parallel edges, one each `cell` of some coordinate, and the next that a ray crosses.
typedef struct edges {
    int64_t ahead; // of the ray's start, in that coordinate
    int64_t rate;  // never negative
    int64_t distance;
} edges;

static void advance(edges *family, rp_fixed by) {
    family->ahead += by;
    family->distance = family->rate != 0 ? family->ahead * RP_UNIT_ONE / family->rate : INT64_MAX;
}

static edges edges_after(int64_t distance, int64_t from, int64_t rate, rp_fixed cell) {
    edges family = {0, rate < 0 ? -rate : rate, 0};
    int64_t gone = distance * family.rate / RP_UNIT_ONE;
    int64_t past = ((rate < 0 ? -from : from) + gone) % cell;
    family.ahead = gone - (past < 0 ? past + cell : past);
    advance(&family, cell);
    return family;
}

static rp_vec3 point_at(const rp_ray *ray, int64_t distance) {
    return rp_vec3_moved(ray->from, ray->way, (rp_fixed)distance);
}

static int64_t clearance(const rp_ray *ray, const rp_terrain *terrain, int64_t distance) {
    rp_vec3 point = point_at(ray, distance);
    return (int64_t)point.z - rp_terrain_height(terrain, point.xy);
}

bool rp_cast_terrain(const rp_ray *ray, const rp_terrain *terrain, rp_hit *hit) {
    rp_stretch over = {0, ray->length};
    rp_clip_to_slab(&over, ray->from.x, ray->way.x, terrain->start, rp_terrain_end(terrain));
    rp_clip_to_slab(&over, ray->from.y, ray->way.y, terrain->start, rp_terrain_end(terrain));
    rp_clip_to_slab(&over, ray->from.z, ray->way.z, -2 * RP_SPACE_LIMIT, terrain->highest + RP_ONE);
    if (over.enter > over.leave) {
        return false;
    }
    int64_t at = over.enter;
    int64_t above = clearance(ray, terrain, at);
    if (above < 0) {
        *hit = rp_hit_at(ray, (rp_fixed)at, rp_dir_opposite(ray->way));
        return true;
    }
    edges families[3] = {
        edges_after(at, (int64_t)ray->from.x - terrain->start, ray->way.x, terrain->cell),
        edges_after(at, (int64_t)ray->from.y - terrain->start, ray->way.y, terrain->cell),
        edges_after(at, (int64_t)ray->from.x - ray->from.y, (int64_t)ray->way.x - ray->way.y,
                    terrain->cell)};
    while (at < over.leave) {
        edges *nearest = &families[families[1].distance < families[0].distance];
        nearest = families[2].distance < nearest->distance ? &families[2] : nearest;
        int64_t next = nearest->distance < over.leave ? nearest->distance : over.leave;
        advance(nearest, terrain->cell);
        if (next <= at) {
            continue;
        }
        int64_t then = clearance(ray, terrain, next);
        if (then <= 0) {
            int64_t distance = above == 0 ? at : at + (next - at) * above / (above - then);
            *hit = rp_hit_at(ray, (rp_fixed)distance,
                             rp_terrain_normal(terrain, point_at(ray, (at + next) / 2).xy));
            return true;
        }
        at = next;
        above = then;
    }
    return false;
}
