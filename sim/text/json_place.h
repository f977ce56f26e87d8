#ifndef REPRISE_TEXT_JSON_PLACE_H
#define REPRISE_TEXT_JSON_PLACE_H

#include <reprise/json.h>

// The line on which a value starts, or that of its nearest ancestor that is present.
int rp_json_line(const rp_json *at);

// Appends the way to a value, such as "actors[2].components.move".
void rp_json_key_path(const rp_json *at, rp_buffer *out);

// json_copy.c: appends a value that is present, as that of a key of a written world.
void rp_json_copy_value(const rp_json *at, rp_buffer *out);

// How each number of a file was typed. Jansson makes a double of one, which can put it on the other
// side of a tie.
struct rp_json_numbers *rp_json_find_numbers(const rp_json *root);
void rp_json_free_numbers(struct rp_json_numbers *numbers);

#endif
