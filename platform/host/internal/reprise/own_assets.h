// Finding the assets that a play needs and that another machine would not have.
#ifndef REPRISE_OWN_ASSETS_H
#define REPRISE_OWN_ASSETS_H

#include <reprise/pack.h>
#include <reprise/replay.h>

// Appends a `file` line for each: those of `pack`, which may be NULL; those of an option's value
// that the game does not come with, such as a filmed fighter; and, if the content is not from the
// program's own assets folder, those that are new or changed. Changed audio is left out.
bool rp_write_own_assets(rp_buffer *out, const rp_setup *setup, const rp_content *content,
                         const rp_pack *pack, rp_error *error);

// Appends a replay's text, line for line, with those files and its own level in its header.
bool rp_write_packed(rp_buffer *out, const rp_reader *reader, const rp_replay *replay,
                     rp_error *error);

#endif
