// A recording's copy of a level that was given by path, so that editing the level does not spoil
// it.
#ifndef REPRISE_RECORDING_LEVEL_COPY_H
#define REPRISE_RECORDING_LEVEL_COPY_H

#include <reprise/setup.h>

// Copies the level's files into NAME.level/ beside the replay, and points `setup` at the copy, from
// the replay's folder.
bool rp_copy_level(const char *replay_path, const rp_content *content, rp_setup *setup,
                   rp_error *error);

#endif
