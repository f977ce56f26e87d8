// The owner's side of a view.
#ifndef REPRISE_VIEWING_H
#define REPRISE_VIEWING_H

#include <reprise/surface.h>
#include <reprise/view.h>

// `artist` may be NULL. The view starts by observing the world as it is.
rp_view *rp_view_create(rp_canvas *canvas, const rp_reader *reader, const rp_world *world,
                        const rp_artist *artist, rp_error *error);
void rp_view_destroy(rp_view *view);

// A line for each file that is drawn, but not as it was meant. They last as long as the view.
rp_strings rp_view_warnings(const rp_view *view);

// Call it after every step. Decoration moves by ticks and has its own random numbers, so the
// picture of a tick is always the same.
void rp_view_observe(rp_view *view, const rp_world *world);

// Drops all decoration, and observes a world that has jumped to another tick.
void rp_view_forget(rp_view *view, const rp_world *world);

// Lets decoration and animation go on for a tick in which the world stands still.
void rp_view_idle(rp_view *view, const rp_world *world);

// What live play tells an artist of one player; see rp_easel.
typedef struct rp_view_player {
    const float *lead;
    int page_turns;
    const char *page_key;
    const char *const *keys;
} rp_view_player;

typedef struct rp_view_options {
    float blend; // from 0 at the tick before last to 1 at the last
    bool shake, flashes, overlay;
    rp_view_player players[RP_MAX_PLAYERS];
} rp_view_options;

// Draws into the largest part of `pixels` that has the game's shape. The overlay's status line
// takes a strip below that.
void rp_view_draw(rp_view *view, const rp_world *world, rp_rect pixels, rp_view_options options);

// Where an actor was last drawn in a player's viewport, as shares of those `pixels`; false if it
// was out of sight, or that player had no viewport.
bool rp_view_locate(const rp_view *view, const rp_world *world, int player, rp_actor actor,
                    rp_point *share);

#endif
