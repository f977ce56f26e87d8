// Which files a play depends on: to carry them with its replay, or to tell that they have changed.
#ifndef REPRISE_NEEDS_H
#define REPRISE_NEEDS_H

#include <reprise/setup.h>

// The files that whoever is to play it has already.
typedef struct rp_known_files {
    void *context;
    bool (*has)(void *context, const char *path);
} rp_known_files;

// Adds the paths of the game's files that a play needs, apart from those of a level given by path.
// They are what `played` has used, what the window loads to draw it, and whatever unknown file one
// of those names. With no world, every level and every known prefab counts as used.
bool rp_find_needs(const rp_content *content, const rp_setup *setup, const rp_world *played,
                   rp_known_files known, rp_strings *paths, rp_error *error);

// A fingerprint is a word, KIND/NAME=DIGEST, for a piece of content that decides a play. A replay
// lists them in comments that start so, since they change nothing in how it is played.
#define RP_MADE_WITH "# made with "

// Appends those comments for what `played` has used, or with no world for all there is. A piece
// that is among `earlier` keeps the fingerprint that it has there.
void rp_write_fingerprints(rp_buffer *out, const rp_content *content, const rp_setup *setup,
                           const rp_world *played, const rp_strings *earlier);

// Adds a warning at `place` for each file that does not match its fingerprint.
void rp_compare_fingerprints(const rp_content *content, const rp_setup *setup,
                             const rp_strings *earlier, rp_place place, rp_strings *warnings);

#endif
