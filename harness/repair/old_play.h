// Where `repair` learns how a replay went before the game changed.
#ifndef REPRISE_REPAIR_OLD_PLAY_H
#define REPRISE_REPAIR_OLD_PLAY_H

#include <reprise/trail.h>

#include "cli/suite.h"

typedef struct rp_old_play {
    rp_trail trail;
    bool complete; // another build tells neither of lost lives nor of each player's own score
} rp_old_play;

bool rp_names_old_game(const rp_arguments *arguments);

// From --other-build or --other-assets, or else the golden, or else under --rules from the replay's
// own revision. `replay` is as it is to be played now. The owner frees the trail's points.
bool rp_find_old_play(const rp_suite *suite, const rp_case *entry, const rp_replay *replay,
                      rp_old_play *old, rp_error *error);

#endif
