// Making a replay play the same on a machine that lacks the user's own levels and assets.
#ifndef REPRISE_OWN_ASSETS_H
#define REPRISE_OWN_ASSETS_H

#include <reprise/pack.h>
#include <reprise/replay.h>

// A play, and its replay so far.
typedef struct rp_packing {
    const char *path, *text;
    const rp_setup *setup;
    const rp_content *content;
    const rp_world *played;  // at the replay's end; NULL if the play is still to come
    const rp_replay *source; // the replay that is packed, with its level; NULL for a recording
} rp_packing;

// own_assets.c. The assets folder that another machine is taken to have, to free: the program's
// own, or the content's if the game is not in that.
char *rp_usual_assets(const rp_content *content);

// Adds the paths of the assets that the play needs and that folder lacks or has otherwise, and of
// an option's value that the game does not come with, such as a filmed fighter. Audio that is only
// changed is left out.
bool rp_find_own_assets(const rp_packing *play, rp_strings *paths, rp_error *error);

// packing.c. Fills `out` with the replay's text, line for line, and in its header those files and
// the fingerprints of its content. It fails unless that reads back and plays the same. `names` gets
// what it carries.
bool rp_add_own_assets(rp_buffer *out, const rp_packing *play, rp_strings *names, rp_error *error);

// The same with the fingerprints alone.
void rp_add_fingerprints(rp_buffer *out, const rp_packing *play);

// Plays a replay, and does rp_add_own_assets to it and its level.
bool rp_write_packed(rp_buffer *out, const rp_reader *reader, const rp_replay *replay,
                     rp_strings *names, rp_error *error);

#endif
