// The 3D collider. Volumes with the same `layers` and `hits` are a group, and two groups of which
// one looks for the other are tested in tiers, each on what the last let through:
//
//   1. the box around one group against the box around the other;
//   2. each member's default sphere, which holds it however it turns, against the other's box;
//   3. sphere against sphere, through a grid if many are left on both sides;
//   4. the volumes themselves.
//
// Then each of the pair that looks for the other gets a contact message. Messages come by pair of
// groups, and within that by rising index. The transform's scale does not apply.
#ifndef REPRISE_VOLUME_H
#define REPRISE_VOLUME_H

#include <reprise/terrain.h>

// A sphere or a box that goes with its actor.
#define RP_VOLUME_FIELDS(F, A)                                                             \
    F(ENUM, shape, "only an oriented box turns with its actor",                            \
      .choices = RP_LIST("sphere", "aligned_box", "oriented_box"))                         \
    F(FIXED, radius, "of a sphere", RP_RANGE(0, RP_SPACE_LIMIT / 2))                       \
    F(VEC3, size, "of a box", RP_RANGE(0, RP_SPACE_LIMIT))                                 \
    F(VEC3, offset, "of its centre, in the actor's space; the world's for an aligned box", \
      RP_RANGE(-RP_SPACE_LIMIT / 8, RP_SPACE_LIMIT / 8))                                   \
    F(FLAGS, layers, "the layers that it is on", .asset = RP_ASSET_LAYER)                  \
    F(FLAGS, hits, "the layers that it looks for", .asset = RP_ASSET_LAYER)                \
    F(BOOL, hits_terrain, "whether touching the terrain is a contact too, last and from no actor")
RP_COMPONENT(rp_volume, 26, RP_VOLUME_FIELDS);

// An actor's volume, where the actor is now.
rp_solid rp_volume_solid(const rp_world *world, rp_actor actor);

// The radius of its default sphere, which is centred on its actor.
rp_fixed rp_volume_reach(const rp_volume *volume);

// These two look at every active volume on some layers, where it is now.

// Counts those that overlap a solid, and writes the first `room` by rising index.
int rp_find_volumes(const rp_world *world, const rp_solid *solid, uint32_t layers, rp_actor *found,
                    int room);

// The first that a ray meets, apart from `ignored`, or RP_NO_ACTOR. The lowest index wins a tie.
rp_actor rp_cast_volumes(const rp_world *world, const rp_ray *ray, uint32_t layers,
                         rp_actor ignored, rp_hit *hit);

// How many tests each tier made in the last step. This is for showing: it is not state, so rules
// must not read it.
typedef struct rp_tiers {
    uint32_t group_boxes, spheres_to_boxes, spheres, volumes;
    uint32_t contacts; // pairs that overlapped
    uint32_t grids;    // pairs of groups that went through the grid
    rp_terrain_tiers terrain;
} rp_tiers;
const rp_tiers *rp_world_tiers(const rp_world *world);

#endif
