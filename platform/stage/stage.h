// A play as it is seen and heard, with its inputs coming from a replay or from the players.
#ifndef REPRISE_PLATFORM_STAGE_H
#define REPRISE_PLATFORM_STAGE_H

#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/recorder.h>
#include <reprise/view.h>

#include "audio/soundtrack.h"

// What stages are made with.
typedef struct rp_stage_resources {
    rp_library library;
    const rp_artist *const *artists;
    rp_canvas *canvas;
} rp_stage_resources;

// A play may be recorded to the user's folder and to a file that they named.
enum { RP_MAX_RECORDERS = 2 };

typedef struct rp_stage {
    rp_play *play;
    const rp_replay *replay; // the play's while it is watched; NULL in live play
    rp_view *view;
    const rp_artist *artist; // NULL if the game has none
    rp_soundtrack soundtrack;
    rp_recorder *recorders[RP_MAX_RECORDERS]; // they hear the play's confirmed ticks
    bool recordings_lag; // they are held, after a reload, until they have heard the play again
    rp_lock *in_use;     // on the file that the play came from, so that no window prunes it

    // A replay is checked a little at a time, as `verify` checks it. That also readies it for
    // seeks.
    rp_check *check; // NULL once it is done
    int32_t checked; // ticks
    rp_verdict verdict;
    rp_check *explaining; // a second check, of a replay that the first failed; or NULL
    rp_verdict explained;
    rp_golden *golden; // NULL if it has none
    char *golden_path; // where that is or would be
} rp_stage;

// These take what they are given, and free it if they fail. A stage starts silent.
rp_stage *rp_stage_play(const rp_stage_resources *resources, const rp_setup *setup,
                        rp_content *content, rp_error *error);
rp_stage *rp_stage_watch(const rp_stage_resources *resources, rp_replay *replay, rp_error *error);

// Its recorders must have been finished.
void rp_stage_destroy(rp_stage *stage);

// Plays a tick, and shows and sounds it. A replay ignores `live`, and at its end only its
// decoration goes on.
void rp_stage_step(rp_stage *stage, const rp_frame *live);

// Goes to any tick that has been played, with no sound on the way. If the program is asked to quit
// during a long seek, the stage stays where it was.
void rp_stage_seek(rp_stage *stage, int32_t tick);

// Checks up to so many more ticks of its replay.
void rp_stage_check(rp_stage *stage, int32_t ticks);

// To take over a replay: the first makes the stage a live one at tick 0, where recorders can be
// started; and the second plays the replay's inputs up to a tick, or until it is interrupted. The
// view stays as it was.
void rp_stage_restart_live(rp_stage *stage);
void rp_stage_follow_origin(rp_stage *stage, int32_t tick);

// For recordings that are about to be written anew. Their files stay as they are.
void rp_stage_drop_recorders(rp_stage *stage);

// For new content of a live play. The first makes its view, which may fail, and leaves it to the
// caller. The second takes both, drops the recorders, and plays the inputs again to the same tick.
rp_view *rp_stage_make_view(const rp_stage_resources *resources, const rp_content *content,
                            const rp_setup *setup, rp_error *error);
void rp_stage_reload(rp_stage *stage, rp_content *content, rp_view *view);

// After the play has been stepped behind the stage's back: brings the view up to it, and has the
// recorders, which must be held at tick 0, hear it all. Returns the tick at which the game was
// decided, or 0.
int32_t rp_stage_rejoin(rp_stage *stage);

// Gives recorders that lag up to so many more ticks.
void rp_stage_catch_up(rp_stage *stage, int32_t ticks);

// For a long loop of steps: whether a signal or the close box has asked the program to quit. It
// looks only now and then, and leaves the request in SDL's queue.
bool rp_stage_is_interrupted(const rp_stage *stage);

bool rp_stage_is_at_end(const rp_stage *stage);

#endif
