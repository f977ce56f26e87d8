// How a 3D world looks. Common code draws all of this, from each viewport's eye.
#ifndef REPRISE_LOOKS_H
#define REPRISE_LOOKS_H

#include <reprise/players.h>
#include <reprise/space.h>

// A mesh that is drawn at its actor, and its flags.
enum {
    RP_MODEL_HIDDEN = 1,
    RP_MODEL_UNLIT = 2,
    RP_MODEL_BLENDED = 4, // what is behind shows through, by the opacity of its tint and texture
    RP_MODEL_GLOWING = 8, // it adds its light to what is behind
    RP_MODEL_SHADOWLESS = 16, // it casts none
    RP_MODEL_FLASHING = 32    // it is drawn in its tint alone, as when hit
};
#define RP_MODEL_FIELDS(F, A)                                                                      \
    F(NAME, mesh, "a file of meshes/", .asset = RP_ASSET_MESH, .required = true)                   \
    F(NAME, texture, "a file of textures/, in place of the mesh's own", .asset = RP_ASSET_TEXTURE) \
    F(VEC3, stretch, "multiplies the mesh along its own axes", .initial = RP_ONE)                  \
    F(FIXED, tiling,                                                                               \
      "units to a repeat of the texture, laid on from the sides; 0 for the mesh's way",            \
      RP_RANGE(0, RP_SPACE_LIMIT))                                                                 \
    F(COLOR, tint, "multiplies its colours", .initial = -1)                                        \
    F(FLAGS, flags, "how it is drawn",                                                             \
      .choices = RP_LIST("hidden", "unlit", "blended", "glowing", "shadowless", "flashing"))
RP_COMPONENT(rp_model, 24, RP_MODEL_FIELDS);

// It does nothing to an actor with no model.
void rp_set_model_flag(rp_world *world, rp_actor actor, uint32_t flag, bool on);

// The picture is seen, and sounds are heard, from its actor, looking along that one's +x.
#define RP_EYE_FIELDS(F, A)                                                                       \
    F(FIXED, field, "degrees from the bottom of the picture to the top", .initial = RP_FIXED(60), \
      RP_RANGE(RP_FIXED(10), RP_FIXED(140)))                                                      \
    F(FIXED, nearest, "units to the nearest that it shows", .initial = RP_FIXED(4),               \
      RP_RANGE(RP_ONE / 16, RP_FIXED(1000)))                                                      \
    F(FIXED, hearing, "units at which a sound is half as loud; 0 for no fading",                  \
      RP_RANGE(0, RP_SPACE_LIMIT))
RP_COMPONENT(rp_eye, 25, RP_EYE_FIELDS);

// The first player's, or RP_NO_ACTOR. Unless the screen is split, it is everyone's.
static inline rp_actor rp_world_eye(const rp_world *world) {
    return rp_player_eye(world, 0);
}

// An item of a world file's "props": a model that never changes, and so is no part of the world.
#define RP_PROP_FIELDS(F, A) RP_TRANSFORM_FIELDS(F, A) RP_MODEL_FIELDS(F, A)
typedef struct rp_prop {
    rp_transform transform;
    rp_model model;
} rp_prop;

// A world file's "sky": its light and its air.
#define RP_SKY_FIELDS(F, A)                                                                        \
    F(COLOR, zenith, "the colour overhead", .initial = 0x3C78D8FF)                                 \
    F(COLOR, horizon, "the colour there, and of the fog", .initial = 0x7FB8E8FF)                   \
    F(COLOR, sun, "the colour of its light", .initial = -1)                                        \
    F(ANGLE, sun_rotation, "degrees from +x to where it stands", .initial = 0x60000000)            \
    F(ANGLE, sun_pitch, "degrees above the horizon", .initial = 0x24000000)                        \
    F(COLOR, light_above, "the light in the shade, on what faces up", .initial = 0x7888A8FF)       \
    F(COLOR, light_below, "and on what faces down", .initial = 0x484038FF)                         \
    F(FIXED, fog_from, "units at which it begins", .initial = RP_FIXED(1000),                      \
      RP_RANGE(0, RP_FIXED(32000)))                                                                \
    F(FIXED, fog_to, "units beyond which nothing shows", .initial = RP_FIXED(4000),                \
      RP_RANGE(RP_ONE, RP_FIXED(32000)))                                                           \
    F(FIXED, shadow_reach, "units ahead that have shadows; 0 for none", .initial = RP_FIXED(1200), \
      RP_RANGE(0, RP_SPACE_LIMIT))                                                                 \
    F(NAME, panorama, "a texture that goes twice round, from the horizon to 45 degrees up",        \
      .asset = RP_ASSET_TEXTURE)
RP_STRUCT(rp_sky, RP_SKY_FIELDS);

#endif
