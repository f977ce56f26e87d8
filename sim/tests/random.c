#include "support/worlds.h"

// What the authors' reference implementation of xoshiro128** gives from this state.
TEST(the_generator_is_xoshiro128_star_star) {
    static const uint32_t outputs[] = {11520,      0,          5927040,    70819200,   2031721883,
                                       1637235492, 1287239034, 3734860849, 3729100597, 4258142804};
    uint32_t state[] = {1, 2, 3, 4};
    for (int i = 0; i < COUNT(outputs); i++) {
        ck_assert_uint_eq(rp_random_next(state), outputs[i]);
    }
}

// SplitMix64's first output from 0 is 0xE220A8397B1DCDAF.
TEST(a_seed_goes_through_splitmix64_with_all_its_bits) {
    masher zero = masher_of(0);
    ck_assert_uint_eq(zero.random[1], 0xE220A839);
    ck_assert_uint_eq(zero.random[0], 0x7B1DCDAF);
    for (int bit = 0; bit < 64; bit++) {
        ck_assert_mem_ne(masher_of((uint64_t)1 << bit).random, zero.random, sizeof zero.random);
    }
}

TEST(the_seed_that_mixes_to_zero_still_gives_numbers) {
    masher source = masher_of(0U - 0x9E3779B97F4A7C15U);
    ck_assert_uint_eq(source.random[0] | source.random[1], 0);
    ck_assert_uint_ne(source.random[2] | source.random[3], 0);
}

// Each count is 10,000 with a standard deviation of 89.
TEST(a_range_is_even_and_includes_both_ends) {
    static const int32_t lows[] = {INT32_MIN, -2, INT32_MAX - 4};
    masher source = masher_of(1);
    for (int i = 0; i < COUNT(lows); i++) {
        int counts[5] = {0};
        for (int draw = 0; draw < 50000; draw++) {
            int64_t above = (int64_t)rp_random_range(source.random, lows[i], lows[i] + 4) - lows[i];
            ASSERT(above >= 0 && above <= 4, "out of range");
            counts[above]++;
        }
        for (int value = 0; value < 5; value++) {
            ck_assert_int_lt(rp_abs(counts[value] - 10000), 450);
        }
    }
}

TEST(every_range_takes_exactly_one_draw) {
    masher source = masher_of(2);
    masher twin = source;
    int64_t whole = rp_random_range(source.random, INT32_MIN, INT32_MAX);
    ck_assert_int_eq(whole - INT32_MIN, rp_random_next(twin.random));
    ck_assert_int_eq(rp_random_range(source.random, 4, 4), 4);
    ck_assert_int_eq(rp_random_range(source.random, 4, -4), 4);
    rp_random_next(twin.random);
    rp_random_next(twin.random);
    ck_assert_mem_eq(source.random, twin.random, sizeof twin.random);
}
