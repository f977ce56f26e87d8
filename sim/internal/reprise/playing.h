// A play: a world, the inputs that led to it, and snapshots to go back by. Every program steps its
// worlds through one, whether the inputs come from a player, a replay, a search or a peer.
//
// A tick is *confirmed* when its inputs are final. rp_play_step confirms at once; rp_play_predict
// leaves a tick open to rp_play_correct until rp_play_confirm. A sink, such as a recorder, hears
// confirmed ticks alone. After a step, rp_events of the play's world gives what to show and sound:
// each event once, however often corrections play its tick again.
#ifndef REPRISE_PLAYING_H
#define REPRISE_PLAYING_H

#include <reprise/setup.h>

#define RP_MAX_REPLAY_TICKS 21600000 // 100 hours

// A play keeps a snapshot every so many ticks. When they outgrow its budget, every other one is
// dropped and the interval doubles.
#define RP_SNAPSHOT_INTERVAL 240
#define RP_SNAPSHOT_BUDGET ((size_t)192 << 20)

// Inputs that are held until `end` ticks have been played. `line` is that of a replay, or 0.
typedef struct rp_span {
    int32_t end;
    int line;
    rp_frame frame;
} rp_span;

// The span of step number `tick`, which one of them must hold.
const rp_span *rp_find_span(const rp_span *spans, size_t count, int32_t tick);

typedef struct rp_tick_sink {
    void *context;
    // Hears each confirmed tick in order, with the world after it.
    void (*add)(void *context, const rp_frame *frame, const rp_world *world);
    // Forgets the ticks after `tick`, as for a rewind, or a few more. It returns the last one kept.
    int32_t (*cut)(void *context, int32_t tick);
} rp_tick_sink;

// Its users only read the first members.
typedef struct rp_play {
    rp_setup setup;
    const rp_content *content;
    rp_world *world;
    int32_t tick;
    int32_t ticks;            // that it has inputs for; more than `tick` after a seek back
    int32_t confirmed;        // the last tick that is
    int64_t steps;            // of `world` in all, seeks and corrections included
    struct rp_replay *replay; // that it was loaded from, or NULL

    struct rp_history *history; // NULL in a bare play
    void *scratch;
} rp_play;

// A bare play borrows its content and keeps no inputs or snapshots, so its memory does not grow. It
// can step, start again, and go to a moment that was saved.
rp_play *rp_play_bare(const rp_content *content, const rp_setup *setup);

// These take what they are given. The second is at tick 0, with the replay's inputs ahead of it.
rp_play *rp_play_start(rp_content *content, const rp_setup *setup, size_t budget);
rp_play *rp_play_load(struct rp_replay *replay, size_t budget);
void rp_play_free(rp_play *play);

// Plays one tick with final inputs, in place of any that lay ahead.
void rp_play_step(rp_play *play, const rp_frame *frame);

// Goes to tick 0 with a new seed and no inputs. It allocates nothing, and drops the sink.
void rp_play_restart(rp_play *play, uint64_t seed);

// All that a tick leaves: the world, the first fault, the content used and the totals of events. It
// starts zeroed, is reused by each save, and suits any play of the same content and setup in this
// process.
typedef struct rp_moment {
    unsigned char *bytes;
    size_t size, room;
} rp_moment;
void rp_play_save(rp_play *play, rp_moment *moment);
void rp_moment_free(rp_moment *moment);

// These two are for a bare play. The second takes another process's snapshot of a tick's world.
void rp_play_restore(rp_play *play, const rp_moment *moment);
bool rp_play_resume(rp_play *play, int32_t tick, const void *snapshot, size_t size);

// The rest is for a play that is not bare.

// Plays the next tick from the inputs that it has; false if there are none.
bool rp_play_advance(rp_play *play);

// Goes to any tick from 0 to `ticks`.
void rp_play_seek(rp_play *play, int32_t tick);

// Drops the inputs that lie ahead, from the sink too, and confirms the rest.
void rp_play_cut(rp_play *play);

// rp_play_step, for inputs that may be wrong.
void rp_play_predict(rp_play *play, const rp_frame *frame);

// Replaces the inputs of `count` steps from number `first`, and plays up to the present again.
void rp_play_correct(rp_play *play, int32_t first, const rp_frame *frames, int32_t count);

void rp_play_confirm(rp_play *play, int32_t tick);

// The sink has heard nothing yet, so no tick counts as confirmed. One with no `add` removes it.
void rp_play_set_sink(rp_play *play, rp_tick_sink sink);

// Takes new content of the same game, plays its inputs again up to the present tick, and drops the
// sink. If the setup does not suit the content, it changes nothing and the caller keeps that.
bool rp_play_reload(rp_play *play, rp_content *content, rp_error *error);

// The inputs of step number `tick`, from 1 to `ticks`; and all of them.
const rp_frame *rp_play_frame(const rp_play *play, int32_t tick);
const rp_span *rp_play_spans(const rp_play *play, size_t *count);

// Goes to a moment that it may have left by other inputs: `spans` are those that led to it. The
// sink forgets whatever came after the two parted.
void rp_play_return(rp_play *play, const rp_moment *moment, const rp_span *spans, size_t count);

// Keeps a snapshot of `ahead`, which has had the same inputs, if its tick is the next that is due.
// So a second play can make ready for seeks while this one is watched.
void rp_play_learn(rp_play *play, rp_play *ahead);

// What its snapshots take.
size_t rp_play_snapshot_bytes(const rp_play *play);

#endif
