// Exact conversion between decimal text and scaled integers: the one place where a number in a
// file becomes a number in the world.
#ifndef REPRISE_TEXT_DECIMAL_H
#define REPRISE_TEXT_DECIMAL_H

#include <reprise/text.h>

// An integer stands for itself times `under` / 2^`bits`. `bits` is at most 32, `under` at most 360.
typedef struct rp_scale {
    int bits;
    uint32_t under;
} rp_scale;

// Reads [+-]digits[.digits][e[+-]digits] to the nearest integer, with halves away from zero. A
// size too large to matter gives INT64_MAX with its sign. `exact` says whether nothing was lost.
bool rp_decimal_parse(const char *text, rp_scale scale, int64_t *value, bool *exact);

// The same for a number's whole part, toward zero.
bool rp_decimal_truncate(const char *text, int64_t *whole, bool *exact);

// Appends the shortest plain decimal that reads back as `value`, whose size is at most 2^32.
void rp_decimal_format(rp_buffer *out, int64_t value, rp_scale scale);

#endif
