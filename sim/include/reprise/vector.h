// Points and directions in fixed point. In 2D, y grows downward; in 3D, +x is forward and +z up.
#ifndef REPRISE_VECTOR_H
#define REPRISE_VECTOR_H

#include <reprise/fixed.h>

// A point, an offset or a speed in the plane.
typedef struct rp_vec2 {
    rp_fixed x, y;
} rp_vec2;

// The same in space; space.h has its functions.
typedef union rp_vec3 {
    struct {
        rp_fixed x, y, z;
    };
    rp_vec2 xy; // never in an initializer, which would leave `z` to chance
} rp_vec3;

// a + b.
static inline rp_vec2 rp_vec2_add(rp_vec2 a, rp_vec2 b) {
    return (rp_vec2){a.x + b.x, a.y + b.y};
}

// a - b.
static inline rp_vec2 rp_vec2_sub(rp_vec2 a, rp_vec2 b) {
    return (rp_vec2){a.x - b.x, a.y - b.y};
}

// a * factor.
static inline rp_vec2 rp_vec2_scale(rp_vec2 a, rp_fixed factor) {
    return (rp_vec2){rp_mul(a.x, factor), rp_mul(a.y, factor)};
}

// One tick's share of a rate that is given per second.
static inline rp_vec2 rp_vec2_per_tick(rp_vec2 per_second) {
    return (rp_vec2){rp_per_tick(per_second.x), rp_per_tick(per_second.y)};
}

// The squared length in Q32.32, which is exact for any vector.
static inline uint64_t rp_vec2_length_squared(rp_vec2 a) {
    return (uint64_t)((int64_t)a.x * a.x) + (uint64_t)((int64_t)a.y * a.y);
}

// It is exact, and takes no root.
static inline bool rp_vec2_shorter_than(rp_vec2 a, rp_fixed length) {
    return length > 0 && rp_vec2_length_squared(a) < (uint64_t)((int64_t)length * length);
}

// Its direction; 0 for the origin.
static inline rp_angle rp_vec2_angle(rp_vec2 a) {
    return rp_atan2(a.y, a.x);
}

// The length, rounded down; it saturates at the largest rp_fixed.
rp_fixed rp_vec2_length(rp_vec2 a);

// `a`, shortened if it is longer than `length`.
rp_vec2 rp_vec2_limit(rp_vec2 a, rp_fixed length);

// The vector of some length at an angle, and a vector turned from +x toward +y.
rp_vec2 rp_vec2_polar(rp_angle angle, rp_fixed length);
rp_vec2 rp_vec2_rotate(rp_vec2 a, rp_angle angle);

// The shortest way from one point to another in a space that wraps at `size`.
static inline rp_vec2 rp_vec2_wrapped_offset(rp_vec2 from, rp_vec2 to, rp_vec2 size) {
    rp_vec2 half = {size.x / 2, size.y / 2};
    return (rp_vec2){rp_wrap(to.x - from.x + half.x, size.x) - half.x,
                     rp_wrap(to.y - from.y + half.y, size.y) - half.y};
}

#endif
