// Bots make the long replays. One reads the world and gives ordinary input frames, as a player
// does.
#ifndef REPRISE_HARNESS_BOT_H
#define REPRISE_HARNESS_BOT_H

#include <reprise/reprise.h>

// What a bot may look at and try.
typedef struct rp_bot_view {
    const rp_world *world;
    rp_world *scratch; // a world of the same setup, to try plans in; see rp_bot_rehearse
    void *snapshot;    // of `world`
    size_t snapshot_size;
    uint32_t memory[16];  // the bot's own; it starts zeroed
    const rp_frame *late; // its inputs that have not yet taken effect, oldest first
    int late_count;
} rp_bot_view;

typedef struct rp_bot {
    const rp_game *game;
    rp_frame (*think)(rp_bot_view *view);
} rp_bot;

// The scratch world, set to the present.
static inline rp_world *rp_bot_rehearse(rp_bot_view *view) {
    rp_snapshot_restore(view->scratch, view->snapshot, view->snapshot_size);
    return view->scratch;
}

#endif
