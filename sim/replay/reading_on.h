// A replay or a golden that was opened, and not loaded, holds some of its lines at a time. While
// it has more, these replace them with the next.
#ifndef REPRISE_REPLAY_READING_ON_H
#define REPRISE_REPLAY_READING_ON_H

#include <reprise/golden.h>

enum { RP_LINES_HELD = 1024 };

bool rp_replay_read_on(rp_replay *replay, rp_error *error);
bool rp_golden_read_on(rp_golden *golden, rp_error *error);

#endif
