// A golden's trail: where each player was a few times a second, with the level and the score. It
// lets `repair` follow the old play with no old build at hand.
#ifndef REPRISE_TRAIL_H
#define REPRISE_TRAIL_H

#include <reprise/golden.h>

#define RP_WAYPOINT_INTERVAL 10 // ticks

typedef struct rp_waypoint {
    int32_t tick;
    rp_name level;
    int32_t score, cleared;
    rp_vec3 places[RP_MAX_PLAYERS]; // to the nearest quarter; 0 for a player with no actor
} rp_waypoint;

rp_waypoint rp_waypoint_of(const rp_world *world, int32_t tick);

// The waypoints of a golden that was loaded, from tick 0, to free with free(). NULL if it has no
// trail, as a golden of format 1 has not, or a damaged one.
rp_waypoint *rp_golden_trail(const rp_golden *golden, size_t *count);

#endif
