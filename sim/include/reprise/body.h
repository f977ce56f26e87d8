// Stock components for games with a map.
#ifndef REPRISE_BODY_H
#define REPRISE_BODY_H

#include <reprise/box.h>
#include <reprise/map.h>
#include <reprise/stock.h>

// Moves its collider's box among the map's solid tiles, in steps short enough to pass through
// none. A tick moves first and applies gravity after. Each overlap is undone by rp_box_overlap:
// a tile's top lands the body, and any other side stops it if it was moving toward that side.
#define RP_BODY_FIELDS(F, A)                                                                \
    F(VEC2, velocity, "pixels a second")                                                    \
    F(FIXED, gravity, "pixels a second, each second")                                       \
    F(FIXED, top_fall, "pixels a second; 0 for no limit", RP_RANGE(0, RP_FIXED(32000)))     \
    F(FLAGS, fences, "the edges of the map that it cannot cross", .choices = RP_SIDE_NAMES) \
    F(FLAGS, met, "the sides of tiles that stopped it in this tick: top is the ground",     \
      .choices = RP_SIDE_NAMES)                                                             \
    A(INT, bumped, 2, "the cell whose bottom it last met")
RP_COMPONENT(rp_body, 16, RP_BODY_FIELDS);

// Whether it met a tile's top in its last move.
static inline bool rp_on_ground(const rp_body *body) {
    return (body->met & RP_TOP_SIDE) != 0;
}

// The box of an actor's collider, which it must have; a circle gives the square around it.
static inline rp_box rp_actor_box(const rp_world *world, rp_actor actor) {
    const rp_collider *collider = RP_GET(world, rp_collider, actor);
    return (rp_box){rp_position(world, actor),
                    collider->shape == RP_BOX
                        ? (rp_vec2){collider->size.x / 2, collider->size.y / 2}
                        : (rp_vec2){collider->radius, collider->radius}};
}

// The cells that a box overlaps, from `first` to `last`, both included.
typedef struct rp_cell_range {
    rp_cell first, last;
} rp_cell_range;
rp_cell_range rp_cells_under(const rp_map *map, rp_box box);

// Whether no solid tile lies on the straight line between two points.
bool rp_map_sees(const rp_world *world, rp_vec2 from, rp_vec2 to);

// The picture is centred on the first actor that has one, unless the screen is split (players.h).
// It follows its target, and keeps the picture within the map, or centres a map that is smaller.
// List it after what moves the target.
#define RP_CAMERA_FIELDS(F, A)                                                               \
    F(ACTOR, target, "whom it follows; with none it stays where it is put")                  \
    F(VEC2, lead, "pixels from the target to the point that it follows")                     \
    F(VEC2, slack, "how far that point may be from the centre", RP_RANGE(0, RP_FIXED(8192))) \
    F(FIXED, ease, "the share of the way that it moves each tick", .initial = RP_ONE,        \
      RP_RANGE(0, RP_ONE))                                                                   \
    F(BOOL, forward_only, "whether it never goes back to the left")
RP_COMPONENT(rp_camera, 17, RP_CAMERA_FIELDS);

// The first player's, or RP_NO_ACTOR. The next two functions are of that camera too.
rp_actor rp_world_camera(const rp_world *world);

// The scale of the camera's transform, from 1/4 to 4, which magnifies the world.
rp_fixed rp_camera_zoom(const rp_world *world);

// What the picture shows; with no camera, it starts at the origin.
rp_box rp_visible_box(const rp_world *world);

// The same for one player's viewport.
rp_fixed rp_player_zoom(const rp_world *world, int player);
rp_box rp_player_visible_box(const rp_world *world, int player);

// Puts each camera on its target at once, even if that is backward.
void rp_snap_camera(rp_world *world);

#endif
