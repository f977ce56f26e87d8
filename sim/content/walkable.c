// NAME.walkable.csv, with which one map of ids may differ from tiles.json in what is solid.
#include <stdlib.h>

#include "content/map_loader.h"

enum { ID, PATHABLE, COLUMNS };

typedef struct walkable_table {
    rp_content *content;
    const rp_csv *csv;
    int columns[COLUMNS];
    rp_tile *tiles;
    int *id_lines, *tile_lines; // that have given each
} walkable_table;

// Ids that share a tile must agree.
static bool set_solid(const walkable_table *self, int row, int tile, bool solid) {
    const char *name = rp_content_name(self->content, RP_ASSET_TILE, tile);
    rp_place place = rp_csv_place(self->csv, row, self->columns[PATHABLE]);
    bool differs = (self->tiles[tile].solid != 0) != solid;
    if (differs && self->tile_lines[tile] != 0) {
        return rp_fail(self->csv->error, place,
                       "line %d says the opposite of an id with the same tile, \"%s\"",
                       self->tile_lines[tile], name);
    }
    if (differs) {
        rp_note(&self->content->warnings, place,
                "warning: this makes the tile \"%s\" %s, though tiles.json has it %s", name,
                solid ? "solid" : "walkable", solid ? "walkable" : "solid");
    }
    self->tile_lines[tile] = place.line;
    self->tiles[tile].solid = solid;
    return true;
}

static bool read_row(const walkable_table *self, int row) {
    const rp_csv *csv = self->csv;
    const rp_legend *ids = &self->content->ids;
    int64_t id = 0;
    bool pathable = false;
    bool ok = rp_csv_int(csv, row, self->columns[ID], -1, INT32_MAX, &id) &&
              rp_csv_bool(csv, row, self->columns[PATHABLE], &pathable);
    // A table may cover a larger tileset than the game has.
    const rp_legend_entry *entry = ok ? rp_find_symbol(ids, (int32_t)id) : NULL;
    if (entry == NULL || entry->tile == 0) {
        return ok;
    }
    int *first = &self->id_lines[entry - ids->entries];
    if (*first != 0) {
        return rp_fail(csv->error, rp_csv_place(csv, row, self->columns[ID]),
                       "line %d has already given the id %d", *first, (int)id);
    }
    *first = csv->rows[row].line;
    return set_solid(self, row, entry->tile, !pathable);
}

bool rp_read_walkable(rp_level_loader *level, rp_tile *tiles) {
    if (!level->legend->of_ids || !rp_level_has_table(level, "walkable")) {
        return true;
    }
    rp_content *content = level->builder->loader->content;
    rp_csv *csv = rp_level_table(level, "walkable");
    walkable_table self = {content, csv, .tiles = tiles,
                           .id_lines = rp_allocate((size_t)content->ids.count + 1, sizeof(int)),
                           .tile_lines = rp_allocate((size_t)content->listed_tiles, sizeof(int))};
    bool ok = csv != NULL && rp_csv_header(csv, RP_LIST("id", "pathable"), COLUMNS, self.columns);
    for (int row = 0; ok && row < csv->count; row++) {
        ok = read_row(&self, row);
    }
    free(self.id_lines);
    free(self.tile_lines);
    return ok;
}
