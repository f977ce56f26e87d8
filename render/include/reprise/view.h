// Drawing a world, which is never changed here. Scenery, sprites, effects, bars and the colliders
// of the overlay are drawn by common code; an artist adds what is special to one game.
#ifndef REPRISE_VIEW_H
#define REPRISE_VIEW_H

#include <reprise/canvas.h>
#include <reprise/reprise.h>

// The decoration of one play: its particles, shake and flashes.
typedef struct rp_view rp_view;

// What an artist's drawing hooks get. Coordinates are the world's pixels, or for the HUD those of
// the viewport, which the camera does not move. Unless the screen is split (players.h), there is
// one viewport: it is the whole picture, and counts as the first player's.
typedef struct rp_easel {
    rp_canvas *canvas;
    const rp_view *view;
    const rp_world *world;
    float blend; // from 0 at the tick before last to 1 at the last
    // In live play: for each of the player's ranges, how far the hand is ahead of the last
    // tick. A camera that adds this follows the mouse at once, at any refresh rate. Otherwise NULL.
    const float *lead;
    int page_turns; // how often the player has turned the HUD's pages; the world never learns it
    // In live play: the names of what turns them, and of what works each of the player's
    // buttons, on the device in use. Otherwise NULL.
    const char *page_key;
    const char *const *keys;
    int player;    // whose viewport this is, from 0
    rp_point size; // of the viewport, in the picture's pixels
} rp_easel;

// See scene.h and fighter.h.
struct rp_lens;
struct rp_fighter_info;

// For a 2D game that has no part to spare: its picture shrinks to make room for the controls.
#define RP_HINTS_BELOW 1.0F

// Every hook is optional. Those that get an easel run once for each viewport, but for the last.
typedef struct rp_artist {
    const rp_game *game;
    void (*decorate)(rp_view *view, const rp_world *world); // after each tick; see rp_view_effect
    void (*draw_world)(const rp_easel *easel);   // over the sprites, and shaken with them
    void (*draw_hud)(const rp_easel *easel);     // without one, the score is shown
    void (*draw_overlay)(const rp_easel *easel); // what the game's AI thinks
    // How far down the window the controls are shown as a play starts, from 0 to 1, so that they
    // hide nothing that matters. 0 itself means along the bottom; see RP_HINTS_BELOW too.
    float hints_at;
    void (*draw_behind)(const rp_easel *easel); // under the scenery and the sprites

    // For a 3D game, whose other drawing hooks draw in the picture's pixels; see scene.h.
    bool (*build_level)(rp_view *view, const rp_world *world, rp_error *error);
    void (*aim)(const rp_easel *easel, struct rp_lens *lens); // changes the eye's camera
    void (*draw_3d)(const rp_easel *easel);

    void (*draw_backdrop)(const rp_easel *easel);   // over the layers below 0, and under the rest
    void (*draw_shared_hud)(const rp_easel *easel); // once, over the whole picture
} rp_artist;

// Starts an effect of effects.json that no event asked for.
void rp_view_effect(rp_view *view, const char *name, rp_point at, float radians);

// Where an actor is drawn in this frame.
rp_point rp_drawn_position(const rp_easel *easel, rp_actor actor);

// The part of the world that this frame shows.
rp_rect rp_drawn_area(const rp_easel *easel);

// Draws a sprite of sprites.json by name.
void rp_draw_sprite(const rp_easel *easel, const char *name, rp_stamp stamp);
void rp_draw_sprite_panel(const rp_easel *easel, const char *name, rp_rect box, int corner);

// Draws an action of one of the content's fighters, or `idle` if it lacks that, with the feet at
// the stamp's place in the canvas's present space.
void rp_draw_portrait(const rp_view *view, const struct rp_fighter_info *info, const char *action,
                      rp_stamp stamp);

// A headline across the viewport, with a smaller line under it. It fades in and out over `ticks`.
void rp_draw_banner(const rp_easel *easel, float y, int32_t age, int32_t ticks,
                    const char *headline, const char *line);

// The same on a dark band, for a picture that is too bright or busy to read over.
void rp_draw_backed_banner(const rp_easel *easel, float y, int32_t age, int32_t ticks,
                           const char *headline, const char *line);

// From -pi to under pi.
static inline float rp_to_radians(rp_angle angle) {
    return (float)(int32_t)angle * (3.14159265F / (float)RP_HALF_TURN);
}

#endif
