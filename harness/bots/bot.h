// Bots make the long replays. One reads the world and gives ordinary input frames, as a player
// does.
#ifndef REPRISE_HARNESS_BOT_H
#define REPRISE_HARNESS_BOT_H

#include <reprise/playing.h>
#include <reprise/reprise.h>

// What a bot may look at and try.
typedef struct rp_bot_view {
    const rp_world *world;
    rp_play *scratch;     // a bare play of the same setup, to try plans in; see rp_bot_rehearse
    rp_moment present;    // of `world`
    uint32_t memory[32];  // the bot's own; it starts zeroed
    const rp_frame *late; // its inputs that have not yet taken effect, oldest first
    int late_count;
    void *notes; // more memory, if the bot allocates some; it is freed with the view
} rp_bot_view;

typedef struct rp_bot {
    const rp_game *game;
    rp_frame (*think)(rp_bot_view *view);
} rp_bot;

// The scratch world, set to the present.
static inline rp_world *rp_bot_rehearse(rp_bot_view *view) {
    rp_play_restore(view->scratch, &view->present);
    return view->scratch->world;
}

// Where the player will be once its late inputs have taken effect. A slow player knows that much of
// its own hands, and sees all else as it is now.
static inline rp_vec2 rp_bot_reckon(rp_bot_view *view) {
    rp_world *world = rp_bot_rehearse(view);
    for (int i = 0; i < view->late_count; i++) {
        rp_play_step(view->scratch, &view->late[i]);
    }
    return rp_position(world, rp_find(world, "player"));
}

#endif
