#include <math.h>

#include "support/worlds.h"

static const double turn = 4294967296.0;

static double radians(rp_angle angle) {
    return angle / turn * 2 * M_PI;
}

// Small numbers are as likely as large ones.
static int32_t any_size(uint32_t *random) {
    int32_t value = (int32_t)rp_random_next(random);
    return (int32_t)(value / ((int64_t)1 << rp_random_range(random, 0, 31)));
}

TEST(products_round_toward_zero) {
    ck_assert_int_eq(rp_mul(RP_RATIO(3, 2), RP_FIXED(-4)), RP_FIXED(-6));
    ck_assert_int_eq(rp_mul(3, RP_ONE / 2), 1);
    ck_assert_int_eq(rp_mul(-3, RP_ONE / 2), -1);
    ck_assert_int_eq(rp_mul_unit(-3, RP_UNIT_ONE / 2), -1);
    ck_assert_int_eq(rp_div(RP_FIXED(-1), RP_FIXED(3)), -21845);
    ck_assert_int_eq(rp_per_tick(-119), -1);
}

TEST(friction_stops_a_negative_speed_as_it_does_a_positive_one) {
    rp_fixed forward = RP_FIXED(100);
    rp_fixed backward = -forward;
    for (int tick = 0; tick < 200; tick++) {
        forward = rp_mul(forward, RP_RATIO(9, 10));
        backward = rp_mul(backward, RP_RATIO(9, 10));
        ck_assert_int_eq(backward, -forward);
    }
    ck_assert_int_eq(backward, 0);
}

TEST(sums_and_products_wrap) {
    ck_assert_int_eq(rp_mul(RP_FIXED(256), RP_FIXED(257)), RP_FIXED(256));
    ck_assert_int_eq(rp_mul(RP_FIXED(256), RP_FIXED(128)), INT32_MIN);
    ck_assert_int_eq(rp_vec2_add((rp_vec2){INT32_MAX, 0}, (rp_vec2){1, 0}).x, INT32_MIN);
    ck_assert_int_eq(rp_abs(INT32_MIN), INT32_MIN);
}

TEST(quotients_saturate) {
    ck_assert_int_eq(rp_mul_div(RP_FIXED(30000), RP_FIXED(30000), RP_FIXED(30000)),
                     RP_FIXED(30000));
    ck_assert_int_eq(rp_div(RP_FIXED(30000), RP_ONE / 2), INT32_MAX);
    ck_assert_int_eq(rp_div(RP_FIXED(-30000), RP_ONE / 2), INT32_MIN);
    ck_assert_int_eq(rp_div(INT32_MIN, -RP_ONE), INT32_MAX);
    ck_assert_int_eq(rp_div(1, 0), INT32_MAX);
    ck_assert_int_eq(rp_div(-1, 0), INT32_MIN);
    ck_assert_int_eq(rp_div(0, 0), 0);
}

TEST(floor_and_wrap_go_down_for_negative_numbers) {
    ck_assert_int_eq(rp_floor(RP_ONE - 1), 0);
    ck_assert_int_eq(rp_floor(-1), -1);
    ck_assert_int_eq(rp_floor(-RP_ONE), -1);
    ck_assert_int_eq(rp_floor(INT32_MIN), -32768);
    ck_assert_int_eq(rp_wrap(10, 10), 0);
    ck_assert_int_eq(rp_wrap(-1, 10), 9);
    ck_assert_int_eq(rp_wrap(-30, 10), 0);
    ck_assert_int_eq(rp_wrap(INT32_MIN, 10), 2);
    ck_assert_int_eq(rp_wrap(-7, 0), -7);
    ck_assert_int_eq(rp_wrap(INT32_MIN, -1), INT32_MIN);
}

TEST(square_roots_are_rounded_down) {
    masher source = masher_of(1);
    for (int i = 0; i < 20000; i++) {
        uint64_t root = (uint32_t)any_size(source.random) | 1U;
        ASSERT(rp_isqrt(root * root) == root && rp_isqrt(root * root - 1) == root - 1 &&
                   rp_isqrt(root * root + 2 * root) == root,
               "about %u squared", (unsigned)root);
    }
    for (uint64_t a = 0, root = 0; a < 70000; a++) {
        root += (root + 1) * (root + 1) == a;
        ASSERT(rp_isqrt(a) == root, "of %u", (unsigned)a);
    }
    ck_assert_uint_eq(rp_isqrt(UINT64_MAX), UINT32_MAX);
    ck_assert_int_eq(rp_sqrt(RP_FIXED(2)), 92681);
    ck_assert_int_eq(rp_sqrt(INT32_MAX), 11863283);
    ck_assert_int_eq(rp_sqrt(-1), 0);
}

TEST(quarter_turns_are_exact) {
    static const int sines[] = {0, 1, 0, -1, 0};
    for (int quarter = 0; quarter < 4; quarter++) {
        rp_angle angle = rp_degrees(RP_FIXED(90 * quarter));
        ck_assert_uint_eq(angle, (rp_angle)(quarter * (int64_t)RP_QUARTER_TURN));
        ck_assert_uint_eq(rp_degrees(RP_FIXED(90 * quarter - 720)), angle);
        ck_assert(rp_sin(angle) == sines[quarter] * RP_UNIT_ONE);
        ck_assert(rp_cos(angle) == sines[quarter + 1] * RP_UNIT_ONE);
        ck_assert_uint_eq(rp_atan2(sines[quarter] * 5, sines[quarter + 1] * 5), angle);
    }
    ck_assert_uint_eq(rp_atan2(0, 0), 0);
    ck_assert_uint_eq(rp_atan2(0, INT32_MIN), RP_HALF_TURN);
}

TEST(sine_and_cosine_are_within_three_units) {
    masher source = masher_of(2);
    for (uint32_t i = 0; i < 400000; i++) {
        rp_angle angle = (uint32_t)any_size(source.random) + i * RP_QUARTER_TURN;
        ASSERT(fabs(rp_sin(angle) - sin(radians(angle)) * RP_UNIT_ONE) <= 3, "sin %u", angle);
        ASSERT(fabs(rp_cos(angle) - cos(radians(angle)) * RP_UNIT_ONE) <= 3, "cos %u", angle);
        ASSERT(rp_sin(0U - angle) == -rp_sin(angle), "sin is not odd at %u", angle);
        ASSERT(rp_abs(rp_sin(angle)) <= RP_UNIT_ONE, "sin %u is over 1", angle);
    }
}

static void assert_direction(int32_t y, int32_t x) {
    double error = remainder(radians(rp_atan2(y, x)) - atan2(y, x), 2 * M_PI) * 180 / M_PI;
    ASSERT(fabs(error) <= 0.00001, "atan2(%d, %d) is off by %g degrees", y, x, error);
}

TEST(directions_are_within_a_hundred_thousandth_of_a_degree) {
    static const int32_t edges[] = {INT32_MIN, -1, 0, 1, INT32_MAX};
    for (int i = 0; i < COUNT(edges) * COUNT(edges); i++) {
        assert_direction(edges[i / COUNT(edges)], edges[i % COUNT(edges)]);
    }
    masher source = masher_of(3);
    for (int i = 0; i < 200000; i++) {
        int32_t y = any_size(source.random);
        assert_direction(y, any_size(source.random));
    }
}

TEST(lengths_are_exact_and_saturate) {
    ck_assert_int_eq(rp_vec2_length(point(-18000, 24000)), RP_FIXED(30000));
    ck_assert_int_eq(rp_vec2_length((rp_vec2){INT32_MIN, INT32_MIN}), INT32_MAX);
    ck_assert(!rp_vec2_shorter_than(point(3, 4), RP_FIXED(5)));
    ck_assert(rp_vec2_shorter_than(point(3, 4), RP_FIXED(5) + 1));
    ck_assert(!rp_vec2_shorter_than(point(3, 4), RP_FIXED(-6)));
}

TEST(a_limited_vector_keeps_its_direction_and_is_never_too_long) {
    masher source = masher_of(4);
    for (int i = 0; i < 50000; i++) {
        rp_vec2 vector = {any_size(source.random), 0};
        vector.y = any_size(source.random);
        rp_fixed limit = any_size(source.random) & INT32_MAX;
        rp_vec2 limited = rp_vec2_limit(vector, limit);
        double length = hypot(vector.x, vector.y);
        double share = length > limit ? limit / length : 1;
        ASSERT(rp_vec2_length_squared(limited) <= (uint64_t)limit * (uint64_t)limit &&
                   fabs(limited.x - vector.x * share) < 2 && fabs(limited.y - vector.y * share) < 2,
               "(%d, %d) limited to %d", vector.x, vector.y, limit);
    }
}

// Each rotation drops under one unit of the last place on each axis, and the second turns what the
// first dropped: under 1 + sqrt(2) in all, and a little for the sines.
TEST(a_long_vector_rotated_there_and_back_drifts_two_units_of_the_last_place) {
    masher source = masher_of(5);
    for (int i = 0; i < 50000; i++) {
        rp_vec2 vector = rp_vec2_polar(rp_random_next(source.random), RP_FIXED(1000));
        rp_angle angle = rp_random_next(source.random);
        rp_vec2 there = rp_vec2_rotate(vector, angle);
        double x = vector.x * cos(radians(angle)) - vector.y * sin(radians(angle));
        double y = vector.x * sin(radians(angle)) + vector.y * cos(radians(angle));
        ASSERT(fabs(there.x - x) < 1.3 && fabs(there.y - y) < 1.3, "rotation by %u", angle);
        rp_vec2 drift = rp_vec2_sub(rp_vec2_rotate(there, 0U - angle), vector);
        ASSERT(rp_abs(drift.x) <= 2 && rp_abs(drift.y) <= 2, "drift (%d, %d)", drift.x, drift.y);
    }
}

TEST(a_wrapped_offset_takes_the_shorter_way) {
    rp_vec2 offset = rp_vec2_wrapped_offset(point(95, 10), point(5, 30), point(100, 50));
    ck_assert(offset.x == RP_FIXED(10) && offset.y == RP_FIXED(20));
    offset = rp_vec2_wrapped_offset(point(95, 10), point(5, 40), point(0, 50));
    ck_assert(offset.x == RP_FIXED(-90) && offset.y == RP_FIXED(-20));
}
