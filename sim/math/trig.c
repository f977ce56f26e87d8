#include <reprise/fixed.h>

// (pi/2)^n / n! for odd n, in Q32: the Taylor series of sin(x pi/2).
static const uint64_t sine_terms[] = {6746518852, 2774394673, 342277223, 20107981,
                                      689090,     15457,      244,       3};
enum { SINE_TERMS = sizeof sine_terms / sizeof *sine_terms };

// atan(2^-i) as binary angles.
static const rp_angle cordic_steps[] = {
    536870912, 316933406, 167458907, 85004756, 42667331, 21354465, 10679838, 5340245,
    2670163,   1335087,   667544,    333772,   166886,   83443,    41722,    20861,
    10430,     5215,      2608,      1304,     652,      326,      163,      81,
    41,        20,        10,        5,        3,        1};
enum { CORDIC_STEPS = sizeof cordic_steps / sizeof *cordic_steps };

// `x` is in Q30 quarter turns, from 0 to 1. Each partial sum is positive, so unsigned will do.
static rp_unit quarter_sine(uint64_t x) {
    if (x == RP_QUARTER_TURN) {
        return RP_UNIT_ONE;
    }
    uint64_t square = (x * x + (1U << 27)) >> 28;
    uint64_t sum = sine_terms[SINE_TERMS - 1];
    for (int i = SINE_TERMS - 2; i >= 0; i--) {
        sum = sine_terms[i] - ((sum * square + (1U << 31)) >> 32);
    }
    return rp_min((rp_unit)((sum * x + (1U << 31)) >> 32), RP_UNIT_ONE);
}

rp_unit rp_sin(rp_angle angle) {
    rp_angle in_half = angle % RP_HALF_TURN;
    rp_unit size = quarter_sine(in_half > RP_QUARTER_TURN ? RP_HALF_TURN - in_half : in_half);
    return angle >= RP_HALF_TURN ? -size : size;
}

rp_unit rp_cos(rp_angle angle) {
    return rp_sin(angle + RP_QUARTER_TURN);
}

// The angle of a vector with no negative part. Mirroring keeps y's sign apart from its size.
static rp_angle quarter_angle(uint64_t y, uint64_t x) {
    if (y == 0) {
        return 0;
    }
    if (x == 0) {
        return RP_QUARTER_TURN;
    }
    int headroom = __builtin_clzll(x | y) - 3;
    x <<= headroom;
    y <<= headroom;
    rp_angle angle = 0;
    // Masks stand in for branches, which a processor could not guess. `below` is 0 or all ones.
    rp_angle below = 0;
#pragma GCC unroll 30
    for (int i = 0; i < CORDIC_STEPS; i++) {
        if (y == 0) {
            break;
        }
        uint64_t turn = x >> i;
        uint64_t crosses = 0U - ((y - turn) >> 63);
        x += y >> i;
        y = ((y - turn) ^ crosses) - crosses;
        angle += (cordic_steps[i] ^ below) - below;
        below ^= (rp_angle)crosses;
    }
    return angle;
}

rp_angle rp_atan2(int32_t y, int32_t x) {
    rp_angle angle = quarter_angle((uint32_t)rp_abs(y), (uint32_t)rp_abs(x));
    if (x < 0) {
        angle = RP_HALF_TURN - angle;
    }
    return y < 0 ? 0U - angle : angle;
}
