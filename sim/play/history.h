// What a play that is not bare keeps beside its world.
#ifndef REPRISE_PLAY_HISTORY_H
#define REPRISE_PLAY_HISTORY_H

#include <reprise/event.h>
#include <reprise/playing.h>

// An event of a predicted tick that has been given out.
typedef struct rp_given_event {
    rp_event event;
    int32_t tick;
    bool undone; // by a correction, and not seen again since
} rp_given_event;

typedef struct rp_history {
    rp_content *content; // to free; NULL if it is the replay's
    rp_buffer spans;     // of rp_span

    rp_moment *snapshots; // number i is of tick i * interval
    size_t snapshot_count, bytes, budget;
    int32_t interval;

    rp_tick_sink sink;
    rp_play *follower;   // a bare play that stays at the confirmed tick; made when first needed
    rp_moment handover;  // from it
    bool has_own_events; // whether the world's events are exactly those of its tick

    rp_buffer given;              // of rp_given_event
    rp_event late[RP_MAX_EVENTS]; // that corrections have brought, for the next step to give out
    int late_count;
} rp_history;

// play.c: the one step.
void rp_step_world(rp_play *play, const rp_frame *frame);

// timeline.c
void rp_step_with_history(rp_play *play, const rp_frame *frame, bool final);

// moment.c: the most bytes that one of its moments can take.
size_t rp_moment_limit(const rp_play *play);

// inputs.c

void rp_add_inputs(rp_play *play, const rp_frame *frame, int32_t ticks);
void rp_keep_inputs(rp_play *play, int32_t ticks);

// How many ticks some spans share with the play's, from the start.
int32_t rp_shared_ticks(const rp_play *play, const rp_span *spans, size_t count);

// snapshots.c

void rp_start_snapshots(rp_play *play);
void rp_keep_snapshots(rp_history *history, int32_t until);
void rp_free_snapshots(rp_history *history);

// The last at or before a tick, and its tick.
const rp_moment *rp_nearest_snapshot(const rp_history *history, int32_t tick, int32_t *found);

// events.c

// Call these after a step: a new one, and one that a correction plays again.
void rp_give_events(rp_play *play);
void rp_keep_late_events(rp_play *play);

// The ticks from `first` on are about to be played again.
void rp_undo_events(rp_history *history, int32_t first);

// After a jump in time, whatever happens is new.
void rp_forget_events(rp_history *history);

#endif
