// Tile maps. A level's tiles are content, and what has changed of them is state. A tile may be
// "spent" once, as a coin is when it is taken, which costs one bit. In a game with a
// `settable_map`, any cell may be set to any tile, which costs a word for each cell.
// Cell (0, 0) has its top left corner at the world's origin.
#ifndef REPRISE_MAP_H
#define REPRISE_MAP_H

#include <reprise/world.h>

// The most columns, and the most rows.
#define RP_MAX_MAP_SIDE 1024

// A column and a row.
typedef struct rp_cell {
    int32_t x, y;
} rp_cell;

// An entry of tiles.json. A tile that `joins` has a sprite five tiles high, from whose rows its
// four quarters are picked: alone, in a row, in a column, with inner corners, and surrounded.
// Any other sprite is drawn whole, with its origin at the cell's centre.
enum { RP_TILE_LOOKS = 4 };
#define RP_TILE_FIELDS(F, A)                                                           \
    F(NAME, kind, "what the rules know it as; by default its own name")                \
    F(BOOL, solid, "whether it stops bodies and paths")                                \
    F(NAME, becomes, "the tile that it turns into when spent", .asset = RP_ASSET_TILE) \
    A(NAME, looks, RP_TILE_LOOKS, "sprites, of which each cell picks one",             \
      .asset = RP_ASSET_SPRITE)                                                        \
    F(NAME, joins, "it has edges toward tiles that do not give this same name")        \
    F(NAME, under, "a tile to draw beneath it", .asset = RP_ASSET_TILE)                \
    F(INT, layer, "as a sprite's", .initial = -10, RP_RANGE(-100, 100))
typedef struct rp_tile {
    RP_TILE_FIELDS(RP_MEMBER_, RP_ARRAY_MEMBER_)
    const rp_world *world; // the engine's own: where rp_tile_is reports; NULL while loading
} rp_tile;

// What a cell holds before and after it is spent. rp_tile_at reads it.
enum { RP_FIXED_CELL = -1, RP_SETTABLE_CELL = -2 };
typedef struct rp_map_cell {
    uint16_t tile, spent_tile; // positions in `tiles`
    int32_t bit;               // in game.spent; or one of the two above
} rp_map_cell;

// A level's tiles, and what its loader has added.
typedef struct rp_map {
    int32_t columns, rows;
    rp_fixed tile_size;
    const rp_tile *tiles;             // the first is "empty"
    const rp_map_cell *cells;         // row by row
    const void *data;                 // what the game's loader kept; see rp_level_keep
    const struct rp_terrain *terrain; // see terrain.h
} rp_map;

// The current level's map. Every level of a game with maps has one.
static inline const rp_map *rp_world_map(const rp_world *world) {
    return world->map;
}

// What the game's loader kept for the current level, with or without a map.
#define RP_LEVEL_DATA(world, type) ((const type *)(world)->map->data)

// Whether two are one.
static inline bool rp_same_cell(rp_cell a, rp_cell b) {
    return a.x == b.x && a.y == b.y;
}

// Whether a cell is in the map.
static inline bool rp_map_contains(const rp_map *map, rp_cell cell) {
    return (uint32_t)cell.x < (uint32_t)map->columns && (uint32_t)cell.y < (uint32_t)map->rows;
}

// In pixels.
static inline rp_vec2 rp_map_size(const rp_map *map) {
    return (rp_vec2){map->columns * map->tile_size, map->rows * map->tile_size};
}

// The cell that holds a point, which may be outside the map.
static inline rp_cell rp_cell_at(const rp_map *map, rp_vec2 at) {
    rp_fixed size = map->tile_size;
    return (rp_cell){at.x / size - (at.x % size < 0), at.y / size - (at.y % size < 0)};
}

// In the world. The cell may be outside the map.
static inline rp_vec2 rp_cell_centre(const rp_map *map, rp_cell cell) {
    rp_fixed size = map->tile_size;
    return (rp_vec2){cell.x * size + size / 2, cell.y * size + size / 2};
}

// A cell's tile as the level has it, before any change. Outside the map it is "empty".
static inline const rp_tile *rp_map_tile(const rp_map *map, rp_cell cell) {
    return &map->tiles[rp_map_contains(map, cell) ? map->cells[cell.y * map->columns + cell.x].tile
                                                  : 0];
}

// Serves rp_tile_at.
__attribute__((pure, returns_nonnull)) const rp_tile *rp_settable_tile_at(const rp_world *world,
                                                                          rp_cell cell);

// A cell's tile now.
static inline const rp_tile *rp_tile_at(const rp_world *world, rp_cell cell) {
    const rp_map *map = world->map;
    if (!rp_map_contains(map, cell)) {
        return map->tiles;
    }
    const rp_map_cell *found = &map->cells[cell.y * map->columns + cell.x];
    if (found->bit == RP_FIXED_CELL) {
        return &map->tiles[found->tile];
    }
    if (__builtin_expect(world->set_tiles != NULL, false)) {
        return rp_settable_tile_at(world, cell);
    }
    bool spent = (world->spent[found->bit / 32] >> found->bit % 32 & 1U) != 0;
    return &map->tiles[spent ? found->spent_tile : found->tile];
}

// Serves rp_tile_is.
void rp_check_tile_kind(const rp_world *world, const char *kind);

// Whether a tile's `kind` is this one. In a world, one that no tile of tiles.json has is a fault.
static inline bool rp_tile_is(const rp_tile *tile, const char *kind) {
    rp_name name = rp_name_of(kind);
    if (tile->world != NULL && tile->world->tile_kinds.at[name % RP_KNOWN_NAMES] != name) {
        rp_check_tile_kind(tile->world, kind);
    }
    return tile->kind == name;
}

// Turns a cell's tile into what it becomes. False if it cannot change, or has already. With a
// `settable_map` and no `spent_cells`, what it has become may be spent in turn.
bool rp_spend_tile(rp_world *world, rp_cell cell);

// Puts a tile of tiles.json, or "empty", in a cell, at once. False if the cell is outside the map.
// An unknown tile, or a game with no `settable_map`, is a fault. It moves no actor, and changes no
// graph that a loader made. The second takes a name that a field holds.
bool rp_set_tile(rp_world *world, rp_cell cell, const char *tile);
bool rp_set_tile_named(rp_world *world, rp_cell cell, rp_name tile);

// Puts the level's own tile back in a cell, which may then be spent again: so a door can shut, and
// a lever go to and fro. False if the cell has not changed. It moves no actor.
bool rp_restore_tile(rp_world *world, rp_cell cell);

// Puts every tile back, as entering a level does.
void rp_restore_tiles(rp_world *world);

// How many cells now have a tile of a kind, which must exist as for rp_tile_is. It reads the whole
// map, so keep a count in state.
int rp_count_tiles(const rp_world *world, const char *kind);

#endif
