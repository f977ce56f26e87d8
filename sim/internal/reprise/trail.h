// A trail is where a play went: a waypoint a few times a second, at each tick that clears a level
// or ends the game, and at the last tick. A golden keeps one, so that `repair` can follow the old
// play with no old build at hand.
#ifndef REPRISE_TRAIL_H
#define REPRISE_TRAIL_H

#include <reprise/audit.h>
#include <reprise/golden.h>

enum { RP_WAYPOINT_TICKS = 10 };

typedef struct rp_waypoint {
    int32_t tick;
    rp_vec3 places[RP_MAX_PLAYERS]; // zero for a player who is absent, or has no actor
    rp_angle rotation, pitch;       // the first player's; four such would overfill a golden
    int32_t score;                  // with each player's own added
    int32_t cleared, status;
    int32_t failures; // lives lost so far, by the game's `progress`
} rp_waypoint;

// It starts zeroed, and its owner frees `points`. They are in order, from tick 0.
typedef struct rp_trail {
    rp_waypoint *points;
    size_t count;
} rp_trail;

// That of a golden that was loaded. It is empty if the golden is of format 1, or damaged.
rp_trail rp_golden_trail(const rp_golden *golden);

// The last waypoint at or before a tick, in a trail that is not empty.
const rp_waypoint *rp_trail_at(const rp_trail *trail, int32_t tick);

// What the game's hook says, or else the score. A lost game counts as failed.
rp_progress rp_progress_of(const rp_world *world);
int32_t rp_outlook_of(const rp_world *world, rp_progress progress);

// Leaves `failures` as 0.
rp_waypoint rp_waypoint_of(const rp_world *world, int32_t tick);

// Whether a level was cleared or the game ended between two waypoints.
static inline bool rp_is_milestone(const rp_waypoint *before, const rp_waypoint *after) {
    return before->cleared != after->cleared || before->status != after->status;
}

static inline bool rp_waypoint_is_due(const rp_waypoint *before, const rp_waypoint *now) {
    return now->tick % RP_WAYPOINT_TICKS == 0 || rp_is_milestone(before, now);
}

// Follows a play. It starts zeroed, and is shown every tick from 0.
typedef struct rp_tracker {
    rp_waypoint now;
    bool failed;
} rp_tracker;

// Whether `now` belongs in the trail.
bool rp_track(rp_tracker *tracker, const rp_world *world, int32_t tick);

// A replay's `expect` lines, by number, for a play that reaches them at other ticks.
int32_t rp_replay_expect_tick(const rp_replay *replay, size_t number);
bool rp_replay_expect_holds(const rp_replay *replay, size_t number, const rp_world *world,
                            rp_error *failure);

#endif
