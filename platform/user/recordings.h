// Every play is recorded in recordings/ of the user's folder, and each best one copied to best/.
// Names start with the time in UTC. A file that the user has renamed is never removed.
#ifndef REPRISE_PLATFORM_RECORDINGS_H
#define REPRISE_PLATFORM_RECORDINGS_H

#include <reprise/setup.h>

enum { RP_RECORDINGS_KEPT = 50 };

// A path for a new recording, to free.
char *rp_new_recording_path(const char *folder, const rp_setup *setup);

// Adds the names of the replays in recordings/: those that the user named, and then the rest,
// newest first.
void rp_list_recordings(const char *folder, rp_strings *names);

// The "GAME-LEVEL.replay" that follows the time in a name; NULL if it starts with none.
const char *rp_recording_subject(const char *name);

// Removes all but the latest recordings, of which `newest` is one whatever the clock says. Plays of
// under two seconds have only the room that longer ones leave. What a window has marked as in use
// stays, and so does `origin` (optional), the replay that `newest` took over.
void rp_prune_recordings(const char *folder, const char *newest, const char *origin);

// Copies a recording and its golden. Returns the copy's path, to free, or NULL.
char *rp_keep_as_best(const char *folder, const rp_setup *setup, const char *recording,
                      rp_error *error);
void rp_remove_best(const char *folder, const char *name);

#endif
