// What a Tiled map draws: its layers, from the lowest up, and the tiles that they are painted with.
// It is decoration, so no step reads it. Lengths are in the map's own pixels.
#ifndef REPRISE_PAINTING_H
#define REPRISE_PAINTING_H

#include <reprise/content.h>
#include <reprise/map.h>

// A cell of a layer is a position in `tiles`, where 0 is none, under these flags. The first three
// are Tiled's own bits.
#define RP_PAINT_MIRRORED 0x80000000U
#define RP_PAINT_FLIPPED 0x40000000U
#define RP_PAINT_TRANSPOSED 0x20000000U
#define RP_PAINT_DECIDES 0x10000000U  // the rules have the cell's tile from this layer
#define RP_PAINT_ABOVE 0x08000000U    // they have it from a lower one
#define RP_PAINT_REPLACED 0x04000000U // it decides, but its own picture is not the one to draw
#define RP_PAINT_FLIPS (RP_PAINT_MIRRORED | RP_PAINT_FLIPPED | RP_PAINT_TRANSPOSED)
#define RP_PAINT_TILE 0xFFFFU

typedef struct rp_painted_frame {
    int sprite, frame; // the sprite is -1 for no picture
    int32_t end;       // in milliseconds from the start of its animation
} rp_painted_frame;

typedef struct rp_painted_tile {
    const rp_painted_frame *frames;
    int frame_count; // 0 if the tileset has no picture to draw
    int offset[2];
    bool fills_cell; // whatever its own size
    bool yields;     // to the game's own sprite, wherever it decides a cell
    bool of_actor;   // it stands for a prefab, which draws itself
} rp_painted_tile;

// A tile object with no prefab, or the picture of an image layer.
typedef struct rp_painted_object {
    uint32_t cell;
    int order;      // in its file
    int64_t at[2];  // with 16 bits of fraction
    rp_vec2 size;   // 0 for the picture's own
    rp_vec2 anchor; // the point at `at`, as shares of its size
    rp_angle turn;
} rp_painted_object;

typedef struct rp_painted_layer {
    uint32_t *cells; // row by row; NULL for a layer of objects
    rp_painted_object *objects;
    int object_count;
    int32_t layer; // as a sprite's
    rp_color tint;
    int64_t offset[2]; // with 16 bits of fraction
    rp_vec2 parallax;
    bool repeats[2];
    bool places_actors;
} rp_painted_layer;

// What shows the tile that a cell starts with: the game's own sprite, a layer, or nothing.
enum { RP_CELL_UNPAINTED, RP_CELL_PAINTED, RP_CELL_HIDDEN };

typedef struct rp_painting {
    const rp_painted_layer *layers;
    int layer_count;
    const rp_painted_tile *tiles;
    int cell_size[2];
    int reach;                  // how many cells a tile may stick out of its own
    bool leftward, upward;      // the order in which cells are drawn
    int64_t parallax_origin[2]; // with 16 bits of fraction
    const uint8_t *painters;    // for each cell
    const uint16_t *stand_ins;  // for each of the map's tiles, the one of `tiles` that shows it
    int stand_in_count;
} rp_painting;

// That of the current level; NULL unless its map is Tiled's.
const rp_painting *rp_world_painting(const rp_world *world);

#endif
