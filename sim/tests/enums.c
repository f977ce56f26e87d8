// RP_ENUM and RP_FLAGS, at their least and their most.
#include <reprise/enum.h>

#include "support/test.h"

#define TEN(x) x##0, x##1, x##2, x##3, x##4, x##5, x##6, x##7, x##8, x##9

RP_ENUM(lone, default);
RP_ENUM(many, TEN(a), TEN(b), TEN(c), TEN(d), TEN(e), TEN(f), TEN(g), TEN(h), TEN(i), TEN(j));
RP_FLAGS(mark, TEN(a), TEN(b), TEN(c), last);

TEST(each_constant_is_the_position_of_its_word) {
    ck_assert_int_eq(RP_WORD_COUNT(lone), 1);
    ck_assert_str_eq(RP_WORDS(lone)[lone_default], "default");
    ck_assert_ptr_null(RP_WORDS(lone)[1]);
    ck_assert_int_eq(RP_WORD_COUNT(many), 100);
    ck_assert_int_eq(many_j9, 99);
    ck_assert_str_eq(RP_WORDS(many)[many_e2], "e2");
}

TEST(each_flag_is_the_bit_of_its_word) {
    ck_assert_int_eq(mark_a0, 1);
    ck_assert_int_eq(mark_a3, 8);
    ck_assert_int_eq(mark_last, 1 << 30);
    ck_assert_str_eq(RP_WORDS(mark)[30], "last");
}
