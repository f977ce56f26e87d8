// Samples: a world's field values as text, kept in a golden so that a failure can name fields
// with no old build at hand. The game and each actor have one line, which stands by itself:
//
//     = #3 actor: handle=#3:9 kind=rock move: velocity.x=41.5 wrap=true transform: ...
//
// Components and fields are in the order of their names, and fields that are zero are left out,
// so a sample is as free of layout as the hash.
#ifndef REPRISE_REPLAY_SAMPLE_H
#define REPRISE_REPLAY_SAMPLE_H

#include "world/model.h"

// Appends the lines that fit in `room` bytes: the game's, the named actors', and then the rest.
// Returns whether all did.
bool rp_sample_write(const rp_world *world, size_t room, rp_buffer *out);

// Appends " FIELD=VALUE" for each word of a row that is not zero.
void rp_sample_write_row(rp_buffer *out, const rp_content *content, const rp_table *table,
                         const uint32_t *row);

// Appends a `content` line for each piece that the world has used, beyond those `written`.
void rp_sample_write_pieces(const rp_world *world, int *written, rp_buffer *out);

// The paused actors count too.
int rp_actors_present(const rp_world *world);

#endif
