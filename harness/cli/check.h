// The parts of `check`.
#ifndef REPRISE_HARNESS_CHECK_H
#define REPRISE_HARNESS_CHECK_H

#include "command.h"

// A game's assets folder, or common/. Of the many files of one, its one loading serves for all.
typedef struct rp_bundle {
    const rp_game *game; // NULL for common/
    char *folder, *assets;
    rp_library library; // that finds it
    rp_strings files;   // those that were read
    bool ok;
    rp_error error;
} rp_bundle;

typedef struct rp_checker {
    const rp_invocation *call;
    rp_bundle bundle; // the last
    rp_strings warnings;
    rp_strings bad_media; // what is wrong with pictures, meshes and sounds, each printed once
    uint32_t *shown;      // a digest for each set of those that has been checked
    size_t shown_count;
    rp_error last_printed;
    size_t good, bad;
} rp_checker;

// check_bundle.c

void rp_keep_warnings(rp_checker *state, const rp_strings *warnings);

// A file's absolute path, to free. Links are followed, but not one that is the file itself.
char *rp_place_of(const char *path);

// The game of the nearest enclosing folder that is named after one, or NULL.
const rp_game *rp_enclosing_game(const rp_library *library, const char *place);

// Loads the bundle that a file is in; NULL if it is in none. It lasts until the next call.
const rp_bundle *rp_bundle_of(rp_checker *state, const char *place);
void rp_bundle_free(rp_bundle *bundle);

// Whether the game reads a file, or it is there for an old revision or for an editor.
bool rp_bundle_uses(const rp_bundle *bundle, const char *place);

// Reads what the window would for some content. A bad file on the disk is reported and counted by
// itself, so this fails only if there is one and the content comes from a packed replay.
bool rp_check_shown(rp_checker *state, const rp_content *content, rp_error *error);

// Whether a folder has a file, in any letter case.
bool rp_folder_holds(const char *folder, const char *name);

// check_advice.c

// Fails, saying what it is and what to do, unless a file has a replay's ending or its text.
bool rp_check_is_replay(const char *path, rp_error *error);

// Warns of a file that its bundle does not use, with the likely reason.
void rp_note_unread(rp_checker *state, const rp_bundle *bundle, const char *path,
                    const char *place);

#endif
