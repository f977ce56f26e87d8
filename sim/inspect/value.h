#ifndef REPRISE_INSPECT_VALUE_H
#define REPRISE_INSPECT_VALUE_H

#include <reprise/inspect.h>
#include <reprise/reading.h>

#include "text/decimal.h"

// "prefab", "sprite" and so on.
const char *rp_asset_word(rp_asset kind);

// How many words one element of a field has, and how many the whole field has.
uint32_t rp_field_axes(const rp_field *field);
uint32_t rp_field_words(const rp_field *field);

// Whether its values are numbers, which have an order.
bool rp_field_is_number(const rp_field *field);

// A word of a numeric field, with its sign.
int64_t rp_number_of(const rp_field *field, uint32_t value);

// What a word of a numeric field stands for.
rp_scale rp_scale_of(const rp_field *field);

// Whether `text` is a number with no fraction.
bool rp_is_whole_number(const char *text);

// The names of an ENUM's values or of the bits of FLAGS.
const char *const *rp_field_choices(const rp_content *content, const rp_field *field, int *count);

// A word as it would be if choices and flags were kept by name. Any other is left as it is.
uint32_t rp_value_by_name(const rp_content *content, const rp_field *field, uint32_t value);

// Whether `text` may name something: 1 to 63 letters, digits, - and _.
// A name does not start with -, since a spreadsheet would take it for a formula.
#define RP_NOT_A_NAME \
    "\"%.80s\" is not a name: use up to 63 letters, digits, - and _, with no - first"

#endif
