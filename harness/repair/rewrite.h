// A replay's text with other inputs or another header. Every line that need not change stays as it
// is, and comments and `expect` lines keep their places among the inputs.
#ifndef REPRISE_REPAIR_REWRITE_H
#define REPRISE_REPAIR_REWRITE_H

#include "search/leg.h"

// Each gives the text anew, in place.

// `replay` was read from the text.
void rp_rewrite_inputs(rp_buffer *text, const rp_replay *replay, const rp_beats *way);

// Sets a header line such as `rules`, or adds it after `game`.
void rp_rewrite_header(rp_buffer *text, const char *keyword, const char *value);

// Puts `lines` in place of the comments that start so. With none, it adds them after the first line
// only if `always`.
void rp_rewrite_comments(rp_buffer *text, const char *start, const char *lines, bool always);

// The value on a header line, to free; or NULL.
char *rp_header_value(const rp_buffer *text, const char *keyword);

// Reads a replay from text, as if that were the file at `path`.
rp_replay *rp_replay_of_text(const rp_library *library, const char *path, const rp_buffer *text,
                             rp_error *error);

#endif
