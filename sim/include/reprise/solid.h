// Spheres and boxes as plain values: whether two overlap, what parts them, and where a ray meets
// one. Nothing overflows while coordinates, radii and half sizes are within RP_SPACE_LIMIT, and
// answers are right to a few 65,536ths of a unit.
#ifndef REPRISE_SOLID_H
#define REPRISE_SOLID_H

#include <reprise/space.h>

// An aligned box lies along the world's axes, and an oriented one along its own.
typedef enum rp_solid_shape { RP_SPHERE, RP_ALIGNED_BOX, RP_ORIENTED_BOX } rp_solid_shape;

// Make one with the three functions below, which fill in every member.
typedef struct rp_solid {
    rp_solid_shape shape;
    rp_vec3 centre;
    rp_fixed radius; // of a sphere
    rp_vec3 half;    // of a box's size, along its axes
    rp_axes axes;
} rp_solid;

// A ball.
static inline rp_solid rp_sphere(rp_vec3 centre, rp_fixed radius) {
    return (rp_solid){RP_SPHERE, centre, radius, RP_VEC3(0, 0, 0), RP_WORLD_AXES};
}

// `half` is half of its size.
static inline rp_solid rp_aligned_box(rp_vec3 centre, rp_vec3 half) {
    return (rp_solid){RP_ALIGNED_BOX, centre, 0, half, RP_WORLD_AXES};
}

// `half` is half of its size, along `axes`.
static inline rp_solid rp_oriented_box(rp_vec3 centre, rp_vec3 half, rp_axes axes) {
    return (rp_solid){RP_ORIENTED_BOX, centre, 0, half, axes};
}

// Half the size of an aligned box, on the same centre, that holds it.
rp_vec3 rp_solid_reach(const rp_solid *solid);

// Its nearest point to `point`, which is that point if it is inside.
rp_vec3 rp_solid_nearest(const rp_solid *solid, rp_vec3 point);

// Solids that only touch do not overlap.
bool rp_solids_overlap(const rp_solid *a, const rp_solid *b);

// A move of `depth` along `way`.
typedef struct rp_push {
    rp_dir way;
    rp_fixed depth;
} rp_push;

// If they overlap, gives the least move of `a` that parts it from `b`.
bool rp_solids_push(const rp_solid *a, const rp_solid *b, rp_push *push);

// Whether any of a triangle is inside a solid.
bool rp_solid_meets_triangle(const rp_solid *solid, const rp_vec3 corners[3]);

// A line from a point, of some length.
typedef struct rp_ray {
    rp_vec3 from;
    rp_dir way;
    rp_fixed length;
} rp_ray;

// Longer than any line in space.
#define RP_ENDLESS RP_FIXED(30000)

// The ray from one point to another.
static inline rp_ray rp_segment(rp_vec3 from, rp_vec3 to) {
    rp_vec3 offset = rp_vec3_sub(to, from);
    return (rp_ray){from, rp_vec3_direction(offset), rp_vec3_length(offset)};
}

// Where a ray has met something, and how far along.
typedef struct rp_hit {
    rp_fixed distance;
    rp_vec3 point;
    rp_dir normal; // out of the surface
} rp_hit;

// Where a ray first meets a solid. One that starts inside hits at once, with a normal that points
// back along it. `hit` is written only for a hit.
bool rp_cast_solid(const rp_ray *ray, const rp_solid *solid, rp_hit *hit);

#endif
