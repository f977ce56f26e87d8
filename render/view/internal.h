#ifndef REPRISE_RENDER_VIEW_INTERNAL_H
#define REPRISE_RENDER_VIEW_INTERNAL_H

#include <reprise/scene.h>
#include <reprise/surface.h>

#include "view/culler.h"

typedef struct rp_particle {
    const rp_effect_info *effect;
    int picture;
    vec3s before, at, velocity; // pixels a tick
    float radians;
    int32_t age, life, head_start;
} rp_particle;

// With this many alive, new particles are not made.
enum { RP_MAX_PARTICLES = 2048 };

// What effects do to a whole viewport.
typedef struct rp_screen_effects {
    float shake, flash; // pixels, and the share of `flash_color` that is left
    rp_point shake_offset;
    rp_color flash_color;
} rp_screen_effects;

typedef struct rp_effects {
    rp_particle particles[RP_MAX_PARTICLES];
    int count;
    uint32_t random[RP_RANDOM_WORDS];
    rp_screen_effects screens[RP_MAX_PLAYERS];
} rp_effects;

// Something to draw, in a list for each layer.
typedef struct rp_drawing {
    int picture, next;
    rp_stamp stamp;
} rp_drawing;

enum { RP_TOP_LAYER = 100, RP_LAYERS = 2 * RP_TOP_LAYER + 1 };

typedef struct rp_draw_list {
    rp_drawing *items;
    int count, capacity;
    int first[RP_LAYERS], last[RP_LAYERS];
} rp_draw_list;

// How far a bar's trailing chunk reaches, kept by its actor's index.
typedef struct rp_bar_trail {
    rp_actor actor;
    int32_t value, wait; // as last seen, and ticks until the chunk shrinks
    float reach;
} rp_bar_trail;

// An actor's last two ticks in 3D, kept by its index.
typedef struct rp_motion3 {
    rp_actor actor;
    rp_pose3 before, now;
} rp_motion3;

typedef struct rp_viewport_state {
    // As of the last tick, on a split screen.
    vec3s player_at;
    rp_box seen; // in 2D

    // As of the last frame.
    rp_rect pixels, visible;
    rp_lens lens;
} rp_viewport_state;

struct rp_view {
    rp_canvas *canvas;
    const rp_content *content;
    const rp_artist *artist;
    rp_atlas *atlas;       // its pictures are numbered as content's sprites are
    rp_point whole_size;   // of the game's picture
    rp_rect area, picture; // the pixels that this frame was given, and those that the game fills
    rp_split split;
    rp_viewport_state viewports[RP_MAX_PLAYERS];
    int drawn; // sprites or models, counted once for each camera that sees them

    // Of the viewport that is being drawn.
    rp_point size;
    rp_point origin; // where the camera puts the top left corner
    rp_rect visible; // the part of the world that it shows, shake included
    float zoom;
    rp_lens lens;

    rp_motion *motions;
    rp_bar_trail *bars;
    rp_culler culler;
    uint32_t *overlay_grid;   // memory for the overlay's own collision grid
    rp_bounds *overlay_cells; // and for its cells
    int32_t idle_ticks;       // added to the world's, for animation
    float blend;
    rp_effects effects;
    rp_draw_list list;

    struct rp_scene3d *scene; // NULL in a 2D game
    rp_motion3 *motions3;
    const rp_level_info *built; // the level whose grounds the scene has
};

// bars.c
void rp_follow_bars(rp_view *view, const rp_world *world);
void rp_draw_bars(const rp_easel *easel, bool shared); // the easel's player's, or nobody's own

// viewports.c
void rp_follow_viewports(rp_view *view, const rp_world *world);
rp_point rp_viewport_size(const rp_view *view);
rp_rect rp_viewport_pixels(const rp_view *view, int player);
bool rp_viewport_feels(const rp_view *view, int player, vec3s effect_at);
void rp_draw_dividers(const rp_view *view);

// effects.c
void rp_advance_effects(rp_view *view);
void rp_start_effect(rp_view *view, rp_name name, vec3s at, float radians);
rp_stamp rp_particle_stamp(const rp_particle *particle);

// view3d.c
bool rp_create_3d(rp_view *view, const rp_reader *reader, const rp_world *world, rp_error *error);
void rp_destroy_3d(rp_view *view);
void rp_follow_3d(rp_view *view, const rp_world *world);
void rp_draw_3d(rp_view *view, const rp_easel *easel, rp_rect pixels, rp_point shake);
int rp_count_models(const rp_view *view);

// draw3d.c
bool rp_project_through(const rp_lens *lens, rp_point size, vec3s point, rp_point *at);

// terrain.c and volumes.c
bool rp_add_terrain(rp_view *view, const rp_terrain *terrain, rp_error *error);
void rp_draw_volumes(const rp_easel *easel);
void rp_draw_tiers(const rp_easel *easel);

// sprites.c
void rp_draw_layers(rp_view *view, const rp_easel *easel);
rp_pose rp_drawn_pose(const rp_view *view, rp_actor actor);

// scenery.c and tiles.c
void rp_draw_scenery(const rp_view *view, const rp_world *world, int32_t layer);
void rp_draw_tiles(const rp_view *view, const rp_world *world, int32_t layer);
void rp_draw_solid_tiles(const rp_easel *easel, rp_color color);

// painting.c: a Tiled map is drawn twice in each layer, before and after the game's own tiles.
typedef struct rp_paint_pass {
    int32_t layer;
    bool has_tiles, after_tiles;
} rp_paint_pass;
struct rp_painting;
void rp_draw_painting(const rp_view *view, const rp_world *world, rp_paint_pass pass);

// Whether a painting, which may be NULL, takes the place of the sprite of a cell's tile.
bool rp_is_painted(const struct rp_painting *painting, const rp_world *world, rp_cell cell);

// overlay.c
void rp_draw_colliders(const rp_easel *easel);
float rp_status_height(rp_rect pixels);
void rp_draw_status(const rp_easel *easel);

// They stand in layer 0, behind its sprites.
void rp_draw_fighters(const rp_view *view, const rp_world *world);
void rp_draw_fighter_boxes(const rp_easel *easel);

#endif
