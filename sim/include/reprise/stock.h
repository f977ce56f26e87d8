// The components that games share. A game lists those that it uses, in the order that it wants.
#ifndef REPRISE_STOCK_H
#define REPRISE_STOCK_H

#include <reprise/actor.h>
#include <reprise/grid.h>

// Makes an actor follow its parent and be destroyed with it. Children in files get one, so a game
// that nests actors lists it, after whatever moves the parents.
#define RP_ATTACH_FIELDS(F, A)                           \
    F(ACTOR, parent, "whom it follows")                  \
    F(VEC3, offset, "in the parent's space")             \
    F(ANGLE, rotation, "degrees, in the parent's space") \
    F(ANGLE, pitch, "likewise")                          \
    F(ANGLE, roll, "likewise")
RP_COMPONENT(rp_attach, 2, RP_ATTACH_FIELDS);

// A picture from sprites/. The frame follows from the tick, so animation costs a step nothing.
enum { RP_SPRITE_HIDDEN = 1, RP_SPRITE_MIRRORED = 2, RP_SPRITE_FLIPPED = 4 };
#define RP_SPRITE_FIELDS(F, A)                                                \
    F(NAME, image, "a sprite", .asset = RP_ASSET_SPRITE)                      \
    F(INT, started, "the tick of its first frame")                            \
    F(INT, layer, "higher layers are drawn later", RP_RANGE(-100, 100))       \
    F(COLOR, tint, "multiplies its colours", .initial = -1)                   \
    F(FLAGS, flags, "mirrored swaps left and right; flipped, top and bottom", \
      .choices = RP_LIST("hidden", "mirrored", "flipped"))
RP_COMPONENT(rp_sprite, 3, RP_SPRITE_FIELDS);

// Shows `image` from its first frame, unless it is showing already. These do nothing to an actor
// with no sprite.
static inline void rp_show_sprite(rp_world *world, rp_actor actor, rp_name image) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    if (sprite != NULL && sprite->image != image) {
        sprite->image = image;
        sprite->started = rp_now(world);
    }
}

// Turns RP_SPRITE_HIDDEN, or one of its fellows, on or off.
static inline void rp_set_sprite_flag(rp_world *world, rp_actor actor, uint32_t flag, bool on) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    if (sprite != NULL) {
        sprite->flags = on ? sprite->flags | flag : sprite->flags & ~flag;
    }
}

// rp_show_sprite for a sprite that the code names. One that the game's assets lack is a fault.
static inline void rp_show(rp_world *world, rp_actor actor, const char *image) {
    rp_show_sprite(world, actor, rp_asset_name(world, RP_ASSET_SPRITE, image));
}

// A tick moves first; then it accelerates, and then applies drag.
#define RP_MOVE_FIELDS(F, A)                                                              \
    F(VEC2, velocity, "pixels a second")                                                  \
    F(VEC2, acceleration, "pixels a second, each second")                                 \
    F(FIXED, spin, "degrees a second")                                                    \
    F(FIXED, drag, "the share of its speed that it loses each tick", RP_RANGE(0, RP_ONE)) \
    F(BOOL, wrap, "whether it wraps at the edges of game.arena")
RP_COMPONENT(rp_move, 4, RP_MOVE_FIELDS);

// The shortest way between two actors: across an edge of the arena too, if both wrap.
rp_vec2 rp_offset_between(const rp_world *world, rp_actor from, rp_actor to);

// Each tick an actor gets a contact message for every active collider that it overlaps on a layer
// that it `hits`, by rising index. Shapes that only touch do not overlap. The transform's
// rotation and scale do not apply.
typedef enum rp_shape { RP_CIRCLE, RP_BOX } rp_shape;
#define RP_COLLIDER_FIELDS(F, A)                                                \
    F(ENUM, shape, "centred on the actor", .choices = RP_LIST("circle", "box")) \
    F(FIXED, radius, "of a circle", RP_RANGE(0, RP_FIXED(8192)))                \
    F(VEC2, size, "of a box", RP_RANGE(0, RP_FIXED(8192)))                      \
    F(FLAGS, layers, "the layers that it is on", .asset = RP_ASSET_LAYER)       \
    F(FLAGS, hits, "the layers that it looks for", .asset = RP_ASSET_LAYER)
RP_COMPONENT(rp_collider, 5, RP_COLLIDER_FIELDS);

// Whether two shapes overlap when `b` is at `offset` from `a`.
bool rp_colliders_overlap(const rp_collider *a, const rp_collider *b, rp_vec2 offset);

// Counts the active colliders, on the layers that `shape` hits, that it would overlap at `at`, and
// writes the first `room` of them by rising index. It does not look across the arena's edges. It
// sees actors where they are now, by a pass over them all: for many queries, fill a grid.
int rp_find_overlaps(const rp_world *world, const rp_collider *shape, rp_vec2 at, rp_actor *found,
                     int room);

// Fills a grid as the collider does, with the colliders that some seeker looks for, and their
// actors as ids. It needs room for the game's max_actors.
void rp_build_collision_grid(const rp_world *world, rp_grid *grid);

// Destroys its actor.
#define RP_LIFETIME_FIELDS(F, A) \
    F(INT, ticks, "how many more it updates for", .initial = 1, RP_RANGE(1, INT32_MAX))
RP_COMPONENT(rp_lifetime, 6, RP_LIFETIME_FIELDS);

// Sends damage to whatever its collider hits.
#define RP_HAZARD_FIELDS(F, A)                              \
    F(INT, damage, "for each contact", .initial = 1)        \
    F(BOOL, spent, "whether its first contact destroys it") \
    F(ACTOR, owner, "who is to blame, and is never hurt by it")
RP_COMPONENT(rp_hazard, 7, RP_HAZARD_FIELDS);

// A sound that loops for as long as it is on.
enum { RP_HUM_FASTEST = 7 * RP_ONE };
#define RP_HUM_FIELDS(F, A)                                                                     \
    F(NAME, sound, "a sound", .asset = RP_ASSET_SOUND)                                          \
    F(FIXED, reach, "pixels from the player at which it fades to nothing; 0 for no fading",     \
      RP_RANGE(0, RP_FIXED(8192)))                                                              \
    F(INT, once_at, "if not 0, the tick at which it starts to play just once, as a voice does") \
    F(BOOL, on, "whether it is heard", .initial = 1)                                            \
    F(FIXED, faster, "the share by which a loop is sped up, so that 1 raises it an octave",     \
      RP_RANGE(-RP_ONE / 2, RP_HUM_FASTEST))
RP_COMPONENT(rp_hum, 8, RP_HUM_FIELDS);

// Takes damage messages. For each that costs it points, its actor gets a hurt message; what
// happens at 0 is up to the game. If the actor has a published value, that follows the points.
#define RP_HEALTH_FIELDS(F, A)                                                               \
    F(INT, most, "points when full", .initial = 1, RP_RANGE(1, 1000000))                     \
    F(INT, points, "left; one that is placed with 0 starts full", RP_RANGE(0, 1000000))      \
    F(INT, exposure, "multiplies damage; 0 makes it immune", .initial = 1, RP_RANGE(0, 100)) \
    F(INT, mercy_ticks, "from one hurt until another is possible", RP_RANGE(0, 36000))       \
    F(INT, mercy, "ticks of that left", RP_RANGE(0, 36000))
RP_COMPONENT(rp_health, 9, RP_HEALTH_FIELDS);

// Sets an actor's points, kept between 0 and its most, with no message and no mercy.
void rp_set_health(rp_world *world, rp_actor actor, int32_t points);

// A value that rules write and observers find by its name alone. It lasts as long as its actor.
#define RP_PUBLISHED_FIELDS(F, A)                             \
    F(NAME, name, "what observers ask for", .required = true) \
    F(INT, value, "at present")                               \
    F(INT, most, "the value when full")
RP_COMPONENT(rp_published, 10, RP_PUBLISHED_FIELDS);

// The value of that name with the lowest index, or NULL.
const rp_published *rp_observe(const rp_world *world, rp_name name);

// Shows a published value over the picture, centred on its actor, and is hidden while there is
// none. It is a fill, with a trailing chunk after a drop, or else a row of pips.
#define RP_BAR_FIELDS(F, A)                                                                 \
    F(NAME, observes, "the name of a published value", .required = true)                    \
    F(VEC2, size, "of the fill or the row, in pixels", RP_RANGE(0, RP_FIXED(8192)))         \
    F(COLOR, color, "of the fill", .initial = -1)                                           \
    F(COLOR, trail, "the colour of what was just lost", .initial = -1)                      \
    F(NAME, frame, "a sprite, stretched around it", .asset = RP_ASSET_SPRITE)               \
    F(INT, corner, "pixels of the frame's picture that do not stretch", RP_RANGE(0, 64))    \
    F(FIXED, inset, "pixels from the frame's edge to the fill", RP_RANGE(0, RP_FIXED(64)))  \
    F(NAME, icon, "a sprite at its left", .asset = RP_ASSET_SPRITE)                         \
    F(NAME, pip, "a sprite for each point, in place of the fill", .asset = RP_ASSET_SPRITE) \
    F(NAME, lost_pip, "a sprite for each point lost", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(rp_bar, 11, RP_BAR_FIELDS);

#endif
