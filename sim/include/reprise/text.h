// Growing text, and errors for people. Nothing here may be used in a step. Running out of memory
// ends the process with a message.
#ifndef REPRISE_TEXT_H
#define REPRISE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Has the compiler check a format.
#ifdef __MINGW32__
#define RP_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define RP_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif

// Zeroed memory, to free with free().
void *rp_allocate(size_t count, size_t size) __attribute__((returns_nonnull));
char *rp_duplicate(const char *text) __attribute__((returns_nonnull));

// Returns `items` with room for item number `count`, which is zeroed. The array's capacity follows
// from its count, so it must start as NULL and grow only through here.
void *rp_grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));

// Adds a zeroed item to an array and its count, and gives a pointer to it.
#define RP_APPEND(items, count) \
    ((items) = rp_grow(items, (size_t)(count), sizeof *(items)), &(items)[(count)++])

// Bytes followed by a 0. It starts zeroed.
typedef struct rp_buffer {
    char *data;
    size_t size, capacity;
} rp_buffer;

// The first four add to its end: bytes, text, formatted text, and text in quotes with JSON's
// escapes.
void rp_buffer_append(rp_buffer *buffer, const void *bytes, size_t size);
void rp_buffer_add(rp_buffer *buffer, const char *text);
void rp_buffer_printf(rp_buffer *buffer, const char *format, ...) RP_PRINTF(2, 3);
void rp_buffer_add_json_string(rp_buffer *buffer, const char *text);
void rp_buffer_truncate(rp_buffer *buffer, size_t size);
void rp_buffer_free(rp_buffer *buffer);
const char *rp_buffer_text(const rp_buffer *buffer); // never NULL

// A list of strings that owns them. It starts zeroed.
typedef struct rp_strings {
    char **items;
    size_t count;
} rp_strings;

// Adding makes a copy.
void rp_strings_add(rp_strings *strings, const char *text);
void rp_strings_sort(rp_strings *strings); // by bytes, dropping repeats
void rp_strings_free(rp_strings *strings);

// Appends "a, b and c", or for many more than `most` "a, b and 3 more".
void rp_add_list(rp_buffer *out, const rp_strings *names, size_t most);

// These go by the lower case of ASCII letters, whatever the locale. The second is like strcmp.
bool rp_same_word(const char *a, const char *b);
int rp_compare_words(const char *a, const char *b);
void rp_make_lower(char *text);

// The position of a word in a null-terminated list (or NULL) by rp_same_word, or -1.
int rp_find_word(const char *const *words, const char *word);

// By rp_same_word.
bool rp_starts_with(const char *text, const char *start);
bool rp_ends_with(const char *text, const char *ending);

// Reads digits alone, up to `max`.
bool rp_parse_count(const char *text, uint64_t max, uint64_t *count);

// "file:line: cause" or "file:line:column: cause", with control characters and malformed UTF-8
// replaced.
typedef struct rp_error {
    char text[1536];
} rp_error;

// Where in a file something is. Both numbers count from 1.
typedef struct rp_place {
    const char *file; // NULL for none
    int line;         // 0 for none
    int column;       // 0 for none
} rp_place;

// Both return false, for `return rp_fail(...)`. The second says `unknown WHAT "given"`, and lists
// the choices if they are few, or else offers the nearest.
bool rp_fail(rp_error *error, rp_place place, const char *format, ...) RP_PRINTF(3, 4);
bool rp_fail_unknown(rp_error *error, rp_place place, const char *what, const char *given,
                     const char *const *choices, size_t count);

// Adds a line in the shape of an error to a list.
void rp_note(rp_strings *list, rp_place place, const char *format, ...) RP_PRINTF(3, 4);

// The length of a null-terminated list, or 0 for NULL.
size_t rp_word_count(const char *const *words);

#endif
