// Solids in double precision, worked out by other methods than the engine's, and random ones.
#ifndef REPRISE_TESTS_DOUBLES_H
#define REPRISE_TESTS_DOUBLES_H

#include <math.h>

#include "support/worlds.h"

typedef struct triple {
    double x, y, z;
} triple;

static inline triple plus(triple a, double times, triple b) {
    return (triple){a.x + times * b.x, a.y + times * b.y, a.z + times * b.z};
}

static inline double dot(triple a, triple b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline triple cross(triple a, triple b) {
    return (triple){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double apart(triple a, triple b) {
    return sqrt(dot(plus(a, -1, b), plus(a, -1, b)));
}

static inline triple of_length_1(triple a) {
    return plus((triple){0}, 1 / sqrt(dot(a, a)), a);
}

static inline triple real_point(rp_vec3 a) {
    return (triple){real(a.x), real(a.y), real(a.z)};
}

static inline triple real_dir(rp_dir a) {
    return plus((triple){0}, 1.0 / RP_UNIT_ONE, (triple){a.x, a.y, a.z});
}

static inline rp_vec3 fixed_point(triple a) {
    return RP_VEC3((rp_fixed)lround(a.x * RP_ONE), (rp_fixed)lround(a.y * RP_ONE),
                   (rp_fixed)lround(a.z * RP_ONE));
}

// From a point to a solid's surface; negative inside.
double signed_distance(const rp_solid *solid, triple point);

// Whether two overlap, and whether one meets a triangle, when each solid is grown by `grown`.
bool reference_overlap(const rp_solid *a, const rp_solid *b, double grown);
bool reference_meets_triangle(const rp_solid *solid, const rp_vec3 corners[3], double grown);

// How far a ray goes to a triangle; INFINITY for a miss.
double reference_cast_triangle(const rp_ray *ray, const rp_vec3 corners[3]);

rp_vec3 any_point(uint32_t *random, rp_fixed within);
rp_angles any_turn(uint32_t *random);
rp_solid any_solid(uint32_t *random, int shape, rp_vec3 centre, rp_fixed largest);

#endif
