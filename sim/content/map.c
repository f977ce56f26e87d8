// From a grid of symbols to a level's tiles and actors.
#include <stdlib.h>
#include <string.h>

#include "content/map_loader.h"
#include "world/hash.h"

static bool fail_unknown_symbol(const rp_level_loader *level, rp_cell cell) {
    const rp_legend *legend = &level->builder->loader->content->legend;
    int32_t symbol = rp_level_symbol(level, cell);
    if (legend->of_ids) {
        return rp_level_fail(level, cell, "unknown tile id %d; the ids run from %d to %d",
                             (int)symbol, legend->count > 0 ? (int)legend->entries[0].symbol : 0,
                             legend->count > 0 ? (int)legend->entries[legend->count - 1].symbol
                                               : 0);
    }
    rp_buffer choices = {0};
    for (int i = 0; i < legend->count; i++) {
        rp_buffer_printf(&choices, " %c", (char)legend->entries[i].symbol);
    }
    rp_level_fail(level, cell, "unknown character \"%c\"; choose from:%s", (char)symbol,
                  rp_buffer_text(&choices));
    rp_buffer_free(&choices);
    return false;
}

// A level's theme replaces each sprite NAME of its tiles by THEME_NAME, where there is one.
static rp_tile *themed_tiles(rp_content *content, const char *theme) {
    size_t count = (size_t)rp_content_count(content, RP_ASSET_TILE);
    rp_tile *tiles =
        memcpy(rp_own(content, count, sizeof *tiles), content->tiles, count * sizeof *tiles);
    rp_buffer name = {0};
    for (size_t i = 0; *theme != '\0' && i < count * RP_TILE_LOOKS; i++) {
        rp_name *look = &tiles[i / RP_TILE_LOOKS].looks[i % RP_TILE_LOOKS];
        rp_buffer_truncate(&name, 0);
        rp_buffer_printf(&name, "%s_%s", theme,
                         *look != 0 ? rp_content_entry(content, *look)->text : "");
        int themed = *look != 0 ? rp_content_find_word(content, RP_ASSET_SPRITE, name.data) : -1;
        *look = themed >= 0 ? rp_name_of(rp_content_name(content, RP_ASSET_SPRITE, themed)) : *look;
    }
    rp_buffer_free(&name);
    return tiles;
}

// A map of ids takes from a table which of them can be walked on.
static bool read_walkable(rp_level_loader *level, rp_tile *tiles) {
    enum { ID, PATHABLE, COLUMNS };
    const rp_legend *legend = &level->builder->loader->content->legend;
    rp_csv *csv = rp_level_table(level, "walkable");
    int columns[COLUMNS];
    bool ok = csv != NULL && rp_csv_header(csv, RP_LIST("id", "pathable"), COLUMNS, columns);
    int *lines = rp_allocate((size_t)legend->count, sizeof *lines);
    for (int row = 0; ok && row < csv->count; row++) {
        int64_t id = 0;
        bool pathable = false;
        ok = rp_csv_int(csv, row, columns[ID], -1, INT32_MAX, &id) &&
             rp_csv_bool(csv, row, columns[PATHABLE], &pathable);
        // A table may cover a larger tileset than the game has.
        const rp_legend_entry *entry = ok ? rp_find_symbol(legend, (int32_t)id) : NULL;
        int *first = entry != NULL ? &lines[entry - legend->entries] : NULL;
        if (first != NULL && *first != 0) {
            ok = rp_fail(csv->error, rp_csv_place(csv, row, columns[ID]),
                         "line %d has already given the id %d", *first, (int)id);
        } else if (first != NULL && entry->tile != 0) {
            *first = csv->rows[row].line;
            tiles[entry->tile].solid = !pathable;
        }
    }
    free(lines);
    return ok;
}

static bool check_size(const rp_level_loader *level) {
    const rp_game *game = level->builder->loader->content->info.game;
    const rp_map *map = level->map;
    int columns = game->settable_map.columns;
    int rows = game->settable_map.rows;
    return columns == 0 || (map->columns <= columns && map->rows <= rows) ||
           rp_level_fail(level, map->columns > columns ? (rp_cell){columns, 0} : (rp_cell){0, rows},
                         "this map is %dx%d, and %s has room for %dx%d (settable_map)",
                         (int)map->columns, (int)map->rows, game->id, columns, rows);
}

// Most cells are like the one before.
static const rp_legend_entry *entry_of_cell(const rp_level_loader *level, int32_t cell,
                                            const rp_legend_entry *last) {
    return last != NULL && last->symbol == level->symbols[cell]
               ? last
               : rp_find_symbol(&level->builder->loader->content->legend, level->symbols[cell]);
}

static bool place_tiles(rp_level_loader *level) {
    rp_content *content = level->builder->loader->content;
    rp_map *map = level->map;
    int32_t count = map->columns * map->rows;
    rp_map_cell *cells = rp_own(content, (size_t)count, sizeof *cells);
    int32_t bits = 0;
    int32_t no_bit = content->layout.tile_words > 0 ? RP_SETTABLE_CELL : RP_FIXED_CELL;
    bool spends_by_setting = content->layout.tile_words > 0 && content->layout.spent_words == 0;
    uint64_t digest = (uint64_t)map->columns << 32 | (uint32_t)map->tile_size;
    map->cells = cells;
    const rp_legend_entry *entry = NULL;
    for (int32_t i = 0; i < count; i++) {
        rp_cell cell = {i % map->columns, i / map->columns};
        entry = entry_of_cell(level, i, entry);
        if (entry == NULL) {
            return fail_unknown_symbol(level, cell);
        }
        const rp_tile *tile = &map->tiles[entry->tile];
        int spent = rp_content_find(content, RP_ASSET_TILE, tile->becomes);
        bool has_bit = spent >= 0 && !spends_by_setting;
        if (has_bit && bits == content->info.game->spent_cells) {
            return rp_level_fail(level, cell, "too many tiles that can change: %s has room for %d",
                                 content->info.game->id, (int)bits);
        }
        cells[i] = (rp_map_cell){(uint16_t)entry->tile, (uint16_t)rp_max(spent, 0),
                                 has_bit ? bits++ : no_bit};
        uint64_t values[] = {digest, (uint32_t)level->symbols[i], rp_tile_rules(tile),
                             spent >= 0 ? rp_tile_rules(&map->tiles[spent]) : 0};
        digest = rp_hash_values(values, sizeof values / sizeof *values);
    }
    level->level->map_digest = digest;
    rp_add_map_piece(level, "map", level->file, digest);
    return true;
}

static bool place_actors(rp_level_loader *level) {
    const rp_content *content = level->builder->loader->content;
    const rp_map *map = level->map;
    const rp_legend_entry *entry = NULL;
    for (int32_t i = 0; i < map->columns * map->rows; i++) {
        rp_cell cell = {i % map->columns, i / map->columns};
        entry = entry_of_cell(level, i, entry);
        int prefab = entry->prefab;
        if (prefab >= 0 &&
            rp_level_add(level, rp_content_name(content, RP_ASSET_PREFAB, prefab),
                         rp_cell_centre(map, cell), rp_level_place(level, cell)) < 0) {
            return false;
        }
    }
    return true;
}

// The digest of the level's own file does not cover what its map adds.
bool rp_read_map(rp_builder *builder, rp_level *level, const rp_json *root, const char *file) {
    rp_content *content = builder->loader->content;
    const rp_game *game = content->info.game;
    uint64_t own_digest = content->pieces[builder->blueprint.piece].digest;
    rp_tile *tiles = themed_tiles(content, level->theme);
    rp_map *map = rp_own(content, 1, sizeof *map);
    *map = (rp_map){.tile_size = RP_FIXED(content->legend.tile_size), .tiles = tiles};
    rp_level_loader loader = {builder->start,         level,       map, file,
                              content->legend.of_ids, .root = root};
    level->map = map;
    level->map_file = file;
    bool ok = rp_read_symbols(&loader) && check_size(&loader) &&
              (!loader.from_csv || read_walkable(&loader, tiles)) && place_tiles(&loader) &&
              place_actors(&loader) && (game->load_level == NULL || game->load_level(&loader));
    content->largest_map = rp_max(content->largest_map, map->columns * map->rows);
    content->pieces[builder->blueprint.piece].digest = own_digest;
    for (int i = 0; i < loader.table_count; i++) {
        rp_csv_free(&loader.tables[i]);
    }
    free(loader.symbols);
    free(loader.lines);
    return ok;
}
