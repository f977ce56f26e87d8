// The state of loading one level's map, and the keys that its game reads.
#ifndef REPRISE_CONTENT_MAP_LOADER_H
#define REPRISE_CONTENT_MAP_LOADER_H

#include <reprise/level.h>

#include "content/loader.h"

enum { RP_MAX_TABLES = 8 };

struct rp_level_loader {
    rp_builder *builder;
    rp_level *level;
    rp_map *map;
    const char *file;
    const rp_legend *legend; // that its symbols are of
    int32_t *symbols;
    int *lines; // of each row, in the file
    rp_csv tables[RP_MAX_TABLES];
    int table_count;
    const rp_json *root; // of the world file
    rp_table row_table;  // the last that rp_level_read_row used
    // Of a Tiled map: its reader, each cell's tile, and Tiled's own number for the first cell.
    struct rp_tiled *tiled;
    uint16_t *tiles;
    rp_cell first_cell;
};

// symbols.c: fills in the map's size, `symbols` and `lines`.
bool rp_read_symbols(rp_level_loader *level);
int rp_longest_map_side(const rp_map *map);

// walkable.c: sets which tiles are solid from the table for a map of ids, if it has one.
bool rp_read_walkable(rp_level_loader *level, rp_tile *tiles);

// tiled/: the first is rp_read_symbols for a Tiled map, and fills in `tiles` too. The second adds
// its actors. The last gives its objects as rows of type, x, y and their properties.
bool rp_read_tiled(rp_level_loader *level);
bool rp_place_tiled(rp_level_loader *level);
void rp_tiled_free(struct rp_tiled *self);
int rp_tiled_object_count(const struct rp_tiled *self);
bool rp_tiled_object_table(struct rp_tiled *self, rp_csv *csv);

// level_loader.c: whether rp_level_table would find a file.
bool rp_level_has_table(rp_level_loader *level, const char *role);

// level_loader.c: notes a file that the level was built from, with a digest of its values.
void rp_add_map_piece(rp_level_loader *level, const char *kind, const char *file, uint64_t digest);

// These digest values, however they are spelt and whatever the order of the columns.
uint64_t rp_digest_of_cell(const char *cell);
void rp_keep_table_digest(rp_content *content, int piece, rp_csv *csv);

// level_keys.c: rp_level_file, for a file that must be a picture.
const char *rp_level_picture(rp_level_loader *level, const rp_json *at);

// Like rp_level_image, but as rp_image_load_deep reads it.
const char *rp_level_deep_image(rp_level_loader *level, const rp_json *at, rp_image *image,
                                uint16_t **greys);

#endif
