#include <math.h>
#include <stdio.h>

#include "support/toy.h"
#include "text/decimal.h"

static const rp_scale fixed_scale = {16, 1};
static const rp_scale angle_scale = {32, 360};

static int64_t parsed(const char *text, rp_scale scale) {
    int64_t value = 0;
    bool exact = false;
    ASSERT(rp_decimal_parse(text, scale, &value, &exact), "%s is no number", text);
    return value;
}

// The smallest step is 2^-16, so 2^-17 = 0.00000762939453125 is a tie.
static const struct {
    const char *text;
    int32_t value;
    bool exact;
} numbers[] = {
    {"0", 0, true},
    {"-0.0", 0, true},
    {"1.5", 98304, true},
    {"0.1", 6554, false},
    {"-0.1", -6554, false},
    {"0.0000152587890625", 1, true},
    {"0.00000762939453125", 1, false},
    {"-0.00000762939453125", -1, false},
    {"0.00000762939453124999999999999", 0, false},
    {"1000.00000762939453125", 65536001, false},
    {"1000.00000762939453124", 65536000, false},
    {"-32767.00000762939453125", -2147418113, false},
    {"32767.99998", INT32_MAX, false},
    {"-32768", INT32_MIN, true},
    {"25e-2", 16384, true},
    {"0.0025E+3", 163840, true},
    {"1e-400", 0, false},
    {"0e99", 0, true},
};

TEST_ROWS(a_decimal_rounds_to_the_nearest_value_with_halves_away_from_zero, COUNT(numbers)) {
    int64_t value = 0;
    bool exact = false;
    ck_assert(rp_decimal_parse(numbers[row].text, fixed_scale, &value, &exact));
    ck_assert_int_eq(value, numbers[row].value);
    ck_assert_int_eq(exact, numbers[row].exact);
}

TEST_ROWS(a_json_number_and_a_literal_give_the_same_value, COUNT(numbers)) {
    put_json("assets/toy/levels/a.json",
             "{'prefabs': {'own': {'components': {'transform': {'x': %s}}}},"
             " 'actors': [{'prefab': 'own'}]}",
             numbers[row].text);
    rp_world *world = play(&toy, "a");
    const rp_field length = {.type = RP_FIELD_FIXED};
    uint32_t literal = 0;
    rp_error error;
    ck_assert(rp_parse_value(NULL, &length, numbers[row].text, &literal, (rp_place){0}, &error));
    ck_assert_int_eq((int32_t)literal, numbers[row].value);
    ck_assert_int_eq(rp_position(world, RP_FIRST(world, rp_transform)).x, numbers[row].value);

    rp_world *again = reread(world);
    ck_assert_int_eq(rp_position(again, spawn(again, "own")).x, numbers[row].value);
}

TEST(digits_in_a_string_are_not_a_number) {
    put_json("assets/toy/levels/a.json",
             "{'title': 'a \\'1.5\\' -2 \\\\', 'players': 2e0,"
             " 'actors': [{'components': {'transform': {'y': -2.5}}}]}");
    rp_world *world = play(&toy, "a");
    ck_assert_str_eq(rp_world_level(world)->title, "a \"1.5\" -2 \\");
    ASSERT_FIELD(world, "#0.transform.y", "-2.5");
}

TEST(malformed_numbers_are_refused) {
    static const char *const texts[] = {"",   "-",   ".",     "e5",  "1e",  "1e+", "1.2.3",
                                        "1 ", "--1", "1e1.5", "0x1", "1,5", "nan"};
    for (int i = 0; i < COUNT(texts); i++) {
        int64_t value = 0;
        bool exact = false;
        ck_assert_msg(!rp_decimal_parse(texts[i], fixed_scale, &value, &exact), "%s", texts[i]);
    }
}

TEST(huge_numbers_do_not_wrap) {
    ck_assert_int_eq(parsed("18446744073709551617", fixed_scale), INT64_MAX);
    ck_assert_int_eq(parsed("-1e99999999999999999999", angle_scale), -INT64_MAX);
    ck_assert_int_eq(parsed("1e-99999999999999999999", fixed_scale), 0);
}

// The C library rounds the exact value, which a long double holds, to each number of places.
static void assert_shortest(int64_t value, rp_scale scale) {
    char shortest[64];
    long double exact = ldexpl((long double)value * scale.under, -scale.bits);
    int places = 0;
    do {
        (void)snprintf(shortest, sizeof shortest, "%.*Lf", places++, exact);
    } while (parsed(shortest, scale) != value);
    rp_buffer text = {0};
    rp_decimal_format(&text, value, scale);
    ASSERT(parsed(text.data, scale) == value && text.size == strlen(shortest), "%s, not %s",
           text.data, shortest);
    rp_buffer_free(&text);
}

TEST(every_fraction_prints_as_the_shortest_decimal_that_reads_back) {
    for (int64_t value = 0; value <= RP_ONE; value++) {
        assert_shortest(value % 2 == 0 ? value + INT32_MIN : value, fixed_scale);
    }
    assert_shortest(INT32_MAX, fixed_scale);
}

TEST(angles_print_as_the_shortest_decimal_that_reads_back) {
    masher source = masher_of(1);
    for (int i = 0; i < 10000; i++) {
        assert_shortest(rp_random_next(source.random), angle_scale);
    }
    assert_shortest(1, angle_scale);
    assert_shortest(UINT32_MAX, angle_scale);
    ck_assert_int_eq(parsed("22.5", angle_scale), RP_QUARTER_TURN / 4);
}
