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
    bool from_csv;
    int32_t *symbols;
    int *lines; // of each row, in the file
    rp_csv tables[RP_MAX_TABLES];
    int table_count;
    const rp_json *root; // of the world file
    rp_table row_table;  // the last that rp_level_read_row used
};

// symbols.c: fills in the map's size, `symbols` and `lines`.
bool rp_read_symbols(rp_level_loader *level);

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
