// Enums whose words are written once, for the code and for the files:
//
//     RP_ENUM(mood, calm, cross);                // mood_calm is 0, and mood_cross is 1
//     F(ENUM, mood, "how it feels", .choices = RP_WORDS(mood))         // "calm" and "cross"
//
// The words suit a game's buttons and an option's values too. Positions are hashed, so add a word
// at the end.
#ifndef REPRISE_ENUM_H
#define REPRISE_ENUM_H

#include <stddef.h>

// Declares the type `name`, with a constant `name_WORD` for each of up to 100 words.
#define RP_ENUM(name, ...)                                             \
    typedef enum name { RP_MAP_(RP_CHOICE_, name, __VA_ARGS__) } name; \
    RP_DECLARE_WORDS_(name, __VA_ARGS__)

// For a FLAGS field: each constant `name_WORD` is a bit, from 1 up. It takes up to 31 words.
#define RP_FLAGS(name, ...)                              \
    enum { RP_MAP_(RP_FLAG_PLACE_, name, __VA_ARGS__) }; \
    enum { RP_MAP_(RP_FLAG_, name, __VA_ARGS__) };       \
    RP_DECLARE_WORDS_(name, __VA_ARGS__)

// The words of either, as a list that ends with NULL, and how many there are.
#define RP_WORDS(name) name##_words_
#define RP_WORD_COUNT(name) ((int)(sizeof name##_words_ / sizeof *name##_words_) - 1)

// The rest serves the macros above, and RP_COMPONENTS.
#define RP_CHOICE_(name, word) name##_##word,
#define RP_FLAG_PLACE_(name, word) name##_##word##_bit_,
#define RP_FLAG_(name, word) name##_##word = 1 << name##_##word##_bit_,
#define RP_QUOTE_(name, word) #word,
#define RP_DECLARE_WORDS_(name, ...)                                     \
    __attribute__((unused)) static const char *const name##_words_[] = { \
        RP_MAP_(RP_QUOTE_, name, __VA_ARGS__) NULL}

// f(x, item) for each item. A macro cannot call itself, so two take turns. Each leaves its call of
// the other to the next scan of the text, and "()" marks the end.
#define RP_MAP_(f, x, ...) RP_SCAN_(RP_MAP_ODD_(f, x, __VA_ARGS__, (), ()))
#define RP_MAP_ODD_(f, x, item, next, ...) \
    f(x, item) RP_SECOND_(RP_AT_END_ next, RP_MAP_EVEN_, ~) RP_NOTHING_(f, x, next, __VA_ARGS__)
#define RP_MAP_EVEN_(f, x, item, next, ...) \
    f(x, item) RP_SECOND_(RP_AT_END_ next, RP_MAP_ODD_, ~) RP_NOTHING_(f, x, next, __VA_ARGS__)
#define RP_AT_END_() ~, RP_DROP_
#define RP_DROP_(...)
#define RP_NOTHING_
#define RP_SECOND_(...) RP_SECOND_OF_(__VA_ARGS__)
#define RP_SECOND_OF_(first, second, ...) second
#define RP_SCAN_(...) RP_SCAN_21_(RP_SCAN_21_(RP_SCAN_21_(RP_SCAN_21_(RP_SCAN_21_(__VA_ARGS__)))))
#define RP_SCAN_21_(...) RP_SCAN_5_(RP_SCAN_5_(RP_SCAN_5_(RP_SCAN_5_(__VA_ARGS__))))
#define RP_SCAN_5_(...) RP_SCAN_1_(RP_SCAN_1_(RP_SCAN_1_(RP_SCAN_1_(__VA_ARGS__))))
#define RP_SCAN_1_(...) __VA_ARGS__

#endif
