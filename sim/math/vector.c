#include <reprise/vector.h>

rp_fixed rp_vec2_length(rp_vec2 a) {
    uint32_t length = rp_isqrt(rp_vec2_length_squared(a));
    return length > INT32_MAX ? INT32_MAX : (rp_fixed)length;
}

rp_vec2 rp_vec2_limit(rp_vec2 a, rp_fixed length) {
    if (length <= 0) {
        return (rp_vec2){0, 0};
    }
    uint64_t squared = rp_vec2_length_squared(a);
    if (squared <= (uint64_t)((int64_t)length * length)) {
        return a;
    }
    // Rounding the divisor up keeps the result within the limit.
    int64_t actual = (int64_t)rp_isqrt(squared - 1) + 1;
    return (rp_vec2){(rp_fixed)((int64_t)a.x * length / actual),
                     (rp_fixed)((int64_t)a.y * length / actual)};
}

rp_vec2 rp_vec2_polar(rp_angle angle, rp_fixed length) {
    return (rp_vec2){rp_mul_unit(length, rp_cos(angle)), rp_mul_unit(length, rp_sin(angle))};
}

rp_vec2 rp_vec2_rotate(rp_vec2 a, rp_angle angle) {
    if (angle == 0 || (a.x | a.y) == 0) {
        return a;
    }
    int64_t cosine = rp_cos(angle);
    int64_t sine = rp_sin(angle);
    return (rp_vec2){(rp_fixed)((a.x * cosine - a.y * sine) / RP_UNIT_ONE),
                     (rp_fixed)((a.x * sine + a.y * cosine) / RP_UNIT_ONE)};
}
