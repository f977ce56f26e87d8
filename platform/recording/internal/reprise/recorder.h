// Writes a play's replay and golden as it goes, so that a crash loses a second at most.
#ifndef REPRISE_RECORDER_H
#define REPRISE_RECORDER_H

#include <reprise/setup.h>

typedef struct rp_recorder rp_recorder;

// The endings of the file and the folder that stand beside a recording's replay.
#define RP_GOLDEN_ENDING ".golden"
#define RP_LEVEL_COPY_ENDING ".level"

// Where a replay's golden is, or would be written, to free: beside the replay if one is there,
// or else in the golden/ that stands beside the nearest enclosing replays/, or else beside
// the replay.
char *rp_golden_path(const char *replay_path);

// Fails if a recording to `path` would overwrite a file, unless `force` allows that.
bool rp_recorder_check(const char *path, const rp_setup *setup, bool force, rp_error *error);

// `world` is at tick 0. A level that was given by path is copied beside the replay, and the user's
// own assets are carried in it.
rp_recorder *rp_recorder_start(const char *path, const rp_setup *setup, const rp_world *world,
                               bool force, rp_error *error);

// The same in place of a recording that is there, which stays as it is until the new one is
// released or finished. So the inputs are never missing from the disk while it catches up.
rp_recorder *rp_recorder_start_held(const char *path, const rp_setup *setup, const rp_world *world,
                                    rp_error *error);
void rp_recorder_release(rp_recorder *recorder);

// Frees it, and leaves its files unfinished. NULL is allowed.
void rp_recorder_discard(rp_recorder *recorder);

// Why it could not carry those assets, or NULL.
const rp_error *rp_recorder_lack(const rp_recorder *recorder);

// Removes a replay, its golden and its copy of a level.
void rp_remove_recording(const char *path);

// Call it after each step, with that step's frame.
void rp_recorder_add(rp_recorder *recorder, const rp_frame *frame, const rp_world *world);

// Cuts both files back to `tick` or to a little before it, and returns to which tick.
int32_t rp_recorder_cut(rp_recorder *recorder, int32_t tick);

// Writes the inputs so far, without waiting for the second to end.
void rp_recorder_flush(rp_recorder *recorder);

// Why the last write failed, or NULL. What could not be written is kept and tried again, and the
// files stay valid meanwhile.
const rp_error *rp_recorder_trouble(const rp_recorder *recorder);

// Ends both files and frees the recorder. False if they are not whole. `carried`, if it is not
// NULL, gets a line for each file in the replay.
bool rp_recorder_finish(rp_recorder *recorder, const rp_world *world, rp_strings *carried,
                        rp_error *error);

#endif
