#ifndef REPRISE_TEXT_JSON_PLACE_H
#define REPRISE_TEXT_JSON_PLACE_H

#include <reprise/json.h>

// The line on which a value starts, or that of its nearest ancestor that is present.
int rp_json_line(const rp_json *at);

// Appends the way to a value, such as "actors[2].components.move".
void rp_json_key_path(const rp_json *at, rp_buffer *out);

// json_copy.c: appends a value that is present, as that of a key of a written world.
void rp_json_copy_value(const rp_json *at, rp_buffer *out);

// Appends valid JSON with quotes put round each number.
void rp_json_quote_numbers(const char *text, rp_buffer *out);

#endif
