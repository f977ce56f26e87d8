// Reading a Tiled map into a level. rp_read_tiled opens the files and gives each cell a symbol and
// a tile, as a CSV of ids would; rp_place_tiled then adds the actors. What is drawn goes into the
// level's painting (painting.h).
#ifndef REPRISE_TILED_TILED_H
#define REPRISE_TILED_TILED_H

#include <reprise/painting.h>

#include "content/map_loader.h"
#include "tiled/node.h"

// The bits of a global id that are no part of the id, and the furthest that a number may go.
#define RP_TILED_FLAGS 0xF0000000U
enum { RP_TILED_FAR = 1 << 24, RP_TILED_MOST_TILES = RP_PAINT_TILE };

// A file that has been opened.
typedef struct rp_tiled_source {
    rp_tiled_file file; // first, so that a node leads here
    char *way;          // from the level's folder if the map is the user's own, or from the game's
} rp_tiled_source;

typedef struct rp_tiled_entry {
    int id;
    const rp_tiled_node *node;
} rp_tiled_entry;

typedef struct rp_tileset {
    const rp_tiled_node *node, *image; // a collection of pictures has no `image`
    uint32_t first_gid;
    int size[2], offset[2], margin, spacing, columns, count;
    rp_vec2 anchor; // of its objects
    bool decoration, says_if_decoration, fills_cell;
    rp_tiled_entry *entries; // the tiles that it says something of, by rising id
    int entry_count;
    int sprite; // of `image`; -1 for none
    bool looked_for, is_palette;
} rp_tileset;

// What a tile of a tileset is to the rules.
typedef struct rp_tiled_tile {
    rp_tileset *set;
    const rp_tiled_node *node; // NULL if its tileset says nothing of it
    int id;
    int32_t symbol;
    int tile, prefab;  // 0 and -1 for none
    bool by_id;        // game.json's ids say what it is
    bool own_prefab;   // the tileset names its prefab, so its properties set fields
    bool has_painting; // its entry of `painted` is filled in
} rp_tiled_tile;

typedef struct rp_tiled_chunk {
    const rp_tiled_node *node;
    int x, y, width, height;
    uint32_t *gids;
} rp_tiled_chunk;

// A layer, with what it has from the groups that it is in.
typedef struct rp_tiled_layer {
    const rp_tiled_node *node;
    rp_painted_layer paint;
    bool visible, decoration, solid;
    rp_tiled_chunk *chunks;
    int chunk_count;
} rp_tiled_layer;

// An object. It has each attribute and property from the first of its `nodes` that gives it: its
// own, its template's and its tile's. Any may be NULL.
enum { RP_TILED_OWN, RP_TILED_TEMPLATE, RP_TILED_TILE, RP_TILED_NODES };
typedef struct rp_tiled_object {
    const rp_tiled_node *nodes[RP_TILED_NODES];
    const char *class_name;
    rp_vec2 centre; // in the world
    rp_angle turn;
    uint32_t flips;
    int id, actor;
} rp_tiled_object;

typedef struct rp_tiled {
    rp_level_loader *level;
    rp_loader *loader;
    const rp_tiled_node *root;
    bool own; // its files are found from the folder of a level given by path
    rp_tiled_source **sources;
    int source_count;
    rp_strings noted, noted_kinds; // the files that are pieces of the level

    rp_tileset **sets; // the map's own come first, by rising first_gid
    int set_count, map_set_count;
    rp_tiled_tile *tiles; // those that have been asked for; the first is no tile
    rp_painted_tile *painted;
    int tile_count;
    uint16_t *index; // a hash table of positions in `tiles`

    rp_tile *rules; // the level's tiles
    bool *defined;  // for each of those, whether this map has said what it is
    int rule_count;

    rp_tiled_layer *layers;
    int layer_count;
    rp_cell origin; // Tiled's own number for the first cell
    rp_painting *painting;
    rp_sprite_info *sprites; // the content's, with room for more
    int sprite_room;
    rp_tiled_object *objects; // those with a class
    int object_count;
} rp_tiled;

// files.c

// Counts work against the limits of the whole load, since a few bytes can ask for much.
bool rp_tiled_spend(rp_tiled *self, const rp_tiled_node *at, size_t cells);

bool rp_tiled_open_map(rp_tiled *self);

// The root of the file that an attribute names, which must be an element `wanted`; or NULL.
const rp_tiled_node *rp_tiled_follow(rp_tiled *self, const rp_tiled_node *at, const char *attribute,
                                     const char *wanted);

// The file of an <image>. It is NULL, with a warning, if there is none to read.
bool rp_tiled_find_picture(rp_tiled *self, const rp_tiled_node *image, const char **file);

// data.c: decodes a tile layer's cells into its chunks.
bool rp_tiled_read_chunks(rp_tiled *self, rp_tiled_layer *layer);

// tilesets.c

bool rp_tiled_read_tilesets(rp_tiled *self);
rp_tileset *rp_tiled_tileset(rp_tiled *self, const rp_tiled_node *reference); // NULL is an error
const rp_tiled_node *rp_tiled_entry_of(const rp_tileset *set, int id);

// The position in `tiles` of a tile, by its global id or by its id in a tileset; -1 is an error.
int rp_tiled_tile_by_gid(rp_tiled *self, const rp_tiled_node *at, uint32_t gid);
int rp_tiled_tile_by_id(rp_tiled *self, rp_tileset *set, int id);

// meanings.c

bool rp_tiled_declare_classes(rp_tiled *self);
bool rp_tiled_find_meaning(rp_tiled *self, rp_tiled_tile *tile);
bool rp_tiled_is_tile_property(const char *name);

// The tile that is like one of the level's, but solid; -1 is an error.
int rp_tiled_solid_tile(rp_tiled *self, const rp_tiled_node *at, int tile);

// pictures.c

bool rp_tiled_paint_tile(rp_tiled *self, int tile);
bool rp_tiled_paint_image_layer(rp_tiled *self, rp_tiled_layer *layer);
bool rp_tiled_finish_painting(rp_tiled *self);

// layers.c: gives the map its size, and each tile layer its cells.
bool rp_tiled_read_layers(rp_tiled *self);

// objects.c

bool rp_tiled_read_objects(rp_tiled *self, rp_tiled_layer *layer);
const rp_tiled_node *rp_tiled_giver(const rp_tiled_object *object, const char *attribute);

// Steps through the properties that count. `at` starts at 0, and NULL is the end.
const rp_tiled_node *rp_tiled_next_property(const rp_tiled_object *object, int *at);

// actors.c
bool rp_tiled_add_actors(rp_tiled *self);

#endif
