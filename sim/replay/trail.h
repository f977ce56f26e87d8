// Writes a golden's `trail` lines. The state is plain data, so a copy goes on by itself.
#ifndef REPRISE_REPLAY_TRAIL_H
#define REPRISE_REPLAY_TRAIL_H

#include <reprise/trail.h>

typedef struct rp_trail_writer {
    rp_tracker tracker;
    rp_waypoint written; // the last that was; the next gives only what differs from it
    rp_waypoint waiting[RP_TICKS_PER_SECOND];
    int count;
    bool added; // whether the last tick gave a waypoint
} rp_trail_writer;

// Add at every tick from 0, and write at least once a second.
void rp_trail_add(rp_trail_writer *writer, const rp_world *world, int32_t tick);
void rp_trail_add_last(rp_trail_writer *writer); // at the end of the play, before it is written
void rp_trail_write(rp_trail_writer *writer, rp_buffer *out);

#endif
