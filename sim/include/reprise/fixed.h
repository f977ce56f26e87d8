// The numbers of the simulation. They are integers, so they give the same bits on every machine.
// Sums and products wrap on overflow (the library and its games compile with -fwrapv), and
// products round toward zero, so that friction stops a negative speed as it does a positive one.
#ifndef REPRISE_FIXED_H
#define REPRISE_FIXED_H

#include <stdbool.h>
#include <stdint.h>

typedef int32_t rp_fixed;  // Q16.16: lengths, speeds and most tuning
typedef int32_t rp_unit;   // Q2.30: sines, and the parts of a unit vector
typedef uint32_t rp_angle; // 2^32 to the turn, from +x toward +y

// The rate of steps, 1 as an rp_fixed and as an rp_unit, and two angles.
#define RP_TICKS_PER_SECOND 60
#define RP_ONE 65536
#define RP_UNIT_ONE (1 << 30)
#define RP_QUARTER_TURN 0x40000000U
#define RP_HALF_TURN 0x80000000U

// A whole number, or a fraction, as rp_fixed. Both are constant expressions.
#define RP_FIXED(whole) ((rp_fixed)((whole)*RP_ONE))
#define RP_RATIO(over, under) ((rp_fixed)((int64_t)(over)*RP_ONE / (under)))

// a * b.
static inline rp_fixed rp_mul(rp_fixed a, rp_fixed b) {
    return (rp_fixed)((int64_t)a * b / RP_ONE);
}

// a times a sine, or a part of a direction.
static inline rp_fixed rp_mul_unit(rp_fixed a, rp_unit b) {
    return (rp_fixed)((int64_t)a * b / RP_UNIT_ONE);
}

// a * b / c with no overflow on the way. A result out of range, as from c == 0, saturates.
rp_fixed rp_mul_div(rp_fixed a, rp_fixed b, rp_fixed c);

// a / b, which saturates likewise.
static inline rp_fixed rp_div(rp_fixed a, rp_fixed b) {
    return rp_mul_div(a, RP_ONE, b);
}

// One tick's share of a rate that is given per second.
static inline rp_fixed rp_per_tick(rp_fixed per_second) {
    return per_second / RP_TICKS_PER_SECOND;
}

// The greatest whole number that is not above `a`, as a plain integer.
static inline int32_t rp_floor(rp_fixed a) {
    return (a - (rp_fixed)((uint32_t)a % RP_ONE)) / RP_ONE;
}

// This and the next four suit integers and rp_fixed alike. The size of INT32_MIN wraps to itself.
static inline int32_t rp_abs(int32_t a) {
    return a < 0 ? (int32_t)(0U - (uint32_t)a) : a;
}

// -1, 0 or 1.
static inline int32_t rp_sign(int32_t a) {
    return (a > 0) - (a < 0);
}

// The lesser.
static inline int32_t rp_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

// The greater.
static inline int32_t rp_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// `a` kept from `low` to `high`; `high` if they cross.
static inline int32_t rp_clamp(int32_t a, int32_t low, int32_t high) {
    return rp_min(rp_max(a, low), high);
}

// `a` brought into [0, size). A size of zero or less leaves it alone.
static inline int32_t rp_wrap(int32_t a, int32_t size) {
    if ((uint32_t)a < (uint32_t)size || size <= 0) {
        return a;
    }
    int32_t rest = a % size;
    return rest < 0 ? rest + size : rest;
}

// The floor of the square root.
uint32_t rp_isqrt(uint64_t a);

// The square root, rounded down; 0 for a negative number.
rp_fixed rp_sqrt(rp_fixed a);

// An angle from degrees of any size or sign.
static inline rp_angle rp_degrees(rp_fixed degrees) {
    return (rp_angle)((int64_t)degrees * RP_ONE / 360);
}

// Exact at the quarter turns, and within 3 / 2^30 elsewhere.
rp_unit rp_sin(rp_angle angle);
rp_unit rp_cos(rp_angle angle);

// The direction of (x, y): exact on the axes, 0 for the origin, and within 0.00001 degrees.
rp_angle rp_atan2(int32_t y, int32_t x);

#endif
