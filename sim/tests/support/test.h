// Declaring tests. Each runs in a process of its own, and each file is a suite of its name.
#ifndef REPRISE_TESTS_TEST_H
#define REPRISE_TESTS_TEST_H

#include <check.h>
#include <string.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

void register_test(const TTest *test, int rows);

// A test that runs once for each `row` below `rows`. It registers itself, so none is forgotten.
#define TEST_ROWS(name, rows)                                        \
    static void name(int row);                                       \
    __attribute__((constructor)) static void register_##name(void) { \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        register_test(&test, rows);                                  \
    }                                                                \
    static void name(int row __attribute__((unused)))

#define TEST(name) TEST_ROWS(name, 1)

// Check's own assertions write to a file when they pass, which is too slow for a long loop.
#define ASSERT(condition, ...)         \
    do {                               \
        if (!(condition)) {            \
            ck_abort_msg(__VA_ARGS__); \
        }                              \
    } while (0)

#define ASSERT_CONTAINS(text, part) \
    ck_assert_msg(strstr(text, part) != NULL, "\"%s\" is not in: %s", part, text)

#endif
