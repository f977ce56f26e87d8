// The files of a game's old rules revisions.
//
// A game's folder is its newest revision. Under rules N, a file in rules/N/ stands in for the one
// of the same path; failing that, one in the next revision's folder does, and so on. A revision is
// *frozen* if its folder has a revision.json, which lists the files that it had, with digests.
#ifndef REPRISE_REVISIONS_H
#define REPRISE_REVISIONS_H

#include <reprise/finder.h>

#define RP_REVISION_FILE "revision.json"

// A game's folder, as one revision sees it.
typedef struct rp_revision_folder {
    const char *path;
    int rules, newest;
} rp_revision_folder;

// Sets `path` to the file that stands for `relative`, and gives false if there is none. A file that
// a replay carries goes first, since the replay may be older than the folder's rules/.
bool rp_find_in_revision(rp_finder *finder, rp_revision_folder folder, const char *relative,
                         rp_buffer *path);

// The path that a file of the game's folder stands for, or NULL for a file elsewhere. `rules` gets
// the N of its rules/N/, or 0.
const char *rp_path_in_game(const char *folder, const char *file, int *rules);

// Appends the C that gives a revision's entry in rp_game.earlier.
void rp_describe_revision(rp_buffer *out, const rp_game *game, int rules);

// Appends a revision.json for the newest rules, which have these files, each a path from `folder`.
bool rp_write_revision_file(rp_buffer *out, const rp_reader *reader, const rp_game *game,
                            const char *folder, const rp_strings *files, rp_error *error);

// Adds a warning for each name that old content has and the newest lacks, since a user's level for
// the old rules may use it.
void rp_note_lost_names(const rp_content *old, const rp_content *newest, rp_strings *warnings);

// Adds a line for each file, and each descriptor, that is not as a frozen revision had it.
void rp_check_frozen(const rp_library *library, const rp_game *game, rp_strings *problems);

#endif
