// Content is a game's levels, prefabs and tuning, and the lists of its sprites and sounds. It is
// read through the caller's reader before the first tick, and never changes afterward.
#ifndef REPRISE_CONTENT_H
#define REPRISE_CONTENT_H

#include <reprise/text.h>
#include <reprise/world.h>

// The room for a level's path, in bytes.
#define RP_MAX_PATH 1024

// The name, inside a world, of a level that was given by path.
#define RP_CUSTOM_LEVEL "custom"

// Where files come from. product.h has the one for the disk.
typedef struct rp_reader {
    void *context;
    // Appends a whole file to `bytes`.
    bool (*read)(void *context, const char *path, rp_buffer *bytes, rp_error *error);
    // Adds the names of a folder's files and folders, in any order. A folder that is absent has
    // none.
    void (*list)(void *context, const char *folder, rp_strings *names);
    // Optional. Appends `most` bytes from an offset, or fewer at the file's end, so that a long
    // replay need not be held whole.
    bool (*read_part)(void *context, const char *path, size_t offset, size_t most, rp_buffer *bytes,
                      rp_error *error);
    // Optional. Whether the file `from` may name the file `path`, which is empty if there is none.
    bool (*may_name)(void *context, const char *from, const char *path);
    // Optional. Whether a replay carries this file, which then counts under any rules revision.
    bool (*carries)(void *context, const char *path);
} rp_reader;

// The games that a program knows, and where their assets are.
typedef struct rp_library {
    const rp_game *const *games; // ends with NULL
    const char *assets;          // holds a folder for each game's id
    rp_reader reader;
    struct rp_content_cache *cache; // NULL; the harness uses it
    bool assets_named; // the user chose that folder, so it goes before assets that a replay carries
} rp_library;

// The game of that id; NULL, with an error at `place`, if there is none.
const rp_game *rp_find_game(const rp_library *library, const char *id, rp_place place,
                            rp_error *error);

// Loads all of a game's content under a rules revision, and `level_file` too unless it is NULL.
rp_content *rp_content_load(const rp_library *library, const rp_game *game, int rules,
                            const char *level_file, rp_error *error);
void rp_content_free(rp_content *content);

// What some content is of, and what its game.json says.
typedef struct rp_game_info {
    const rp_game *game; // under old rules, a copy with that revision's players, buttons and so on
    int rules;
    const char *folder; // of its assets
    const char *title, *about;
    rp_reader reader; // that it was loaded with, and that its other files are read with
    const struct rp_presentation *presentation; // for the window
} rp_game_info;

// Decoration that a level draws. It never changes, so it is no part of the world.
#define RP_SCENERY_FIELDS(F, A)                                            \
    F(NAME, image, "a sprite", .asset = RP_ASSET_SPRITE, .required = true) \
    F(VEC2, position, "of its origin", .bare = true)                       \
    F(INT, layer, "as a sprite's", .initial = -100, RP_RANGE(-100, 100))   \
    F(COLOR, tint, "multiplies its colours", .initial = -1)                \
    F(BOOL, tiled, "whether it repeats to fill the picture")               \
    F(BOOL, banded, "whether it repeats sideways only")                    \
    F(VEC2, drift, "pixels a second, if it repeats")                       \
    F(VEC2, parallax, "how it follows the camera: 0 stays on the screen, 1 in the world")
RP_STRUCT(rp_scenery, RP_SCENERY_FIELDS);

// What a level's file says, apart from its actors and its map.
typedef struct rp_level_info {
    const char *name, *title, *goal;
    int players; // the fewest that it takes, and the default
    bool alone;  // it is no part of the game's run of levels
    const rp_scenery *scenery;
    int scenery_count;
    const struct rp_sky *sky; // these three are for 3D; see looks.h
    const struct rp_prop *props;
    int prop_count;
    int most_players;
} rp_level_info;

// Whether a level can be played by so many.
static inline bool rp_level_takes(const rp_level_info *level, int players) {
    return players >= level->players && players <= level->most_players;
}

// An entry of sprites.json. The picture is sprites/NAME.png, with its frames side by side, unless
// the entry describes a sheet; see docs/sprites.md. Where frames differ in length, `frame_ticks` is
// their mean.
#define RP_SPRITE_INFO_FIELDS(F, A)                                              \
    F(INT, frames, "in the picture", .initial = 1, RP_RANGE(1, 256))             \
    F(INT, frame_ticks, "ticks a frame", .initial = 6, RP_RANGE(1, 3600))        \
    F(BOOL, loop, "whether it repeats, or holds its last frame", .initial = 1)   \
    F(FIXED, scale, "world pixels to a pixel of the picture", .initial = RP_ONE, \
      RP_RANGE(RP_ONE / 16, RP_FIXED(64)))                                       \
    F(VEC2, origin, "as a share of a frame's size", .initial = RP_ONE / 2)       \
    F(BOOL, glow, "whether it adds its light to what is behind")
RP_STRUCT(rp_sprite_info, RP_SPRITE_INFO_FIELDS);

// An entry of effects.json: a burst of particles, a shake and a flash.
#define RP_EFFECT_INFO_FIELDS(F, A)                                                         \
    F(NAME, image, "the particles' sprite", .asset = RP_ASSET_SPRITE)                       \
    F(INT, count, "particles", .initial = 1, RP_RANGE(0, 1000))                             \
    A(FIXED, speed, 2, "least and most pixels a second")                                    \
    A(INT, ticks, 2, "least and most life; 0 for the sprite's length", RP_RANGE(0, 3600))   \
    F(FIXED, spread, "degrees, about the event's direction", .initial = RP_FIXED(360))      \
    F(FIXED, rise, "in 3D: degrees by which that direction is raised")                      \
    F(FIXED, size, "multiplies their size", .initial = RP_ONE, RP_RANGE(0, RP_FIXED(1000))) \
    F(FIXED, scatter, "pixels from the event's position")                                   \
    F(FIXED, drag, "the share of speed lost each tick", RP_RANGE(0, RP_ONE))                \
    F(FIXED, gravity, "pixels a second, each second")                                       \
    F(COLOR, tint, "multiplies their colours", .initial = -1)                               \
    F(INT, layer, "as a sprite's", .initial = 50, RP_RANGE(-100, 100))                      \
    F(BOOL, fade, "whether they fade away")                                                 \
    F(BOOL, turned, "whether they face their direction")                                    \
    F(FIXED, shake, "pixels", RP_RANGE(0, RP_FIXED(64)))                                    \
    F(COLOR, flash, "laid over the whole picture, fading")                                  \
    A(NAME, with, 6, "effects that go with it; theirs are not followed", .asset = RP_ASSET_EFFECT)
RP_STRUCT(rp_effect_info, RP_EFFECT_INFO_FIELDS);

// It lasts as long as the content, as does all that the functions below give.
const rp_game_info *rp_content_game(const rp_content *content);

// The assets of a kind are numbered from 0: levels as game.json lists them, and with no number
// for one given by path. rp_content_find gives -1 for a name that is not of that kind.
int rp_content_count(const rp_content *content, rp_asset kind);
const char *rp_content_name(const rp_content *content, rp_asset kind, int index);
int rp_content_find(const rp_content *content, rp_asset kind, rp_name name);

// The same for a name as a person typed it, in any letter case.
int rp_content_find_word(const rp_content *content, rp_asset kind, const char *word);

// The file of a sprite, a sound, a tune, a mesh or a texture.
const char *rp_content_file(const rp_content *content, rp_asset kind, int index);

// An asset by its number.
const rp_level_info *rp_content_level(const rp_content *content, int index);
const rp_sprite_info *rp_content_sprite(const rp_content *content, int index);
const rp_effect_info *rp_content_effect(const rp_content *content, int index);

// What a world was made from, and its current level.
const rp_content *rp_world_content(const rp_world *world);
const rp_level_info *rp_world_level(const rp_world *world);

#endif
