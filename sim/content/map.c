// From a grid of symbols to a level's tiles and actors.
#include <stdlib.h>
#include <string.h>

#include "content/map_loader.h"
#include "world/hash.h"

static bool fail_unknown_symbol(const rp_level_loader *level, rp_cell cell) {
    const rp_legend *legend = level->legend;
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
    static const rp_legend_entry nothing = {.symbol = -1, .prefab = -1};
    if (last != NULL && last->symbol == level->symbols[cell]) {
        return last;
    }
    const rp_legend_entry *entry = rp_find_symbol(level->legend, level->symbols[cell]);
    return entry == NULL && level->symbols[cell] == -1 ? &nothing : entry;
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
        entry = level->tiles == NULL ? entry_of_cell(level, i, entry) : NULL;
        if (entry == NULL && level->tiles == NULL) {
            return fail_unknown_symbol(level, cell);
        }
        int index = entry != NULL ? entry->tile : level->tiles[i];
        const rp_tile *tile = &map->tiles[index];
        int spent = rp_content_find(content, RP_ASSET_TILE, tile->becomes);
        bool has_bit = spent >= 0 && !spends_by_setting;
        if (has_bit && bits == content->info.game->spent_cells) {
            return rp_level_fail(level, cell, "too many tiles that can change: %s has room for %d",
                                 content->info.game->id, (int)bits);
        }
        cells[i] =
            (rp_map_cell){(uint16_t)index, (uint16_t)rp_max(spent, 0), has_bit ? bits++ : no_bit};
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

// A game that knows only characters gives a Tiled map's tiles those.
static const rp_legend *legend_for(const rp_content *content, const char *file) {
    bool of_ids = rp_is_tiled_map(file) ? content->ids.given || !content->legend.given
                                        : rp_ends_with(file, ".csv");
    return of_ids ? &content->ids : &content->legend;
}

static bool read_cells(rp_level_loader *level, rp_tile *tiles) {
    return rp_is_tiled_map(level->file)
               ? rp_read_walkable(level, tiles) && rp_read_tiled(level) && check_size(level) &&
                     place_tiles(level) && rp_place_tiled(level)
               : rp_read_symbols(level) && check_size(level) && rp_read_walkable(level, tiles) &&
                     place_tiles(level) && place_actors(level);
}

static void share_tiles(rp_content *content, const rp_level *level) {
    size_t count = (size_t)rp_content_count(content, RP_ASSET_TILE);
    if (level != NULL && level->map_file != NULL && (size_t)level->tile_count < count) {
        rp_map *map = (rp_map *)level->map;
        rp_tile *tiles = rp_own(content, count, sizeof *tiles);
        memcpy(tiles, content->tiles, count * sizeof *tiles);
        map->tiles = memcpy(tiles, map->tiles, (size_t)level->tile_count * sizeof *tiles);
    }
}

void rp_share_tiles(rp_content *content) {
    for (int i = 0; i < rp_content_count(content, RP_ASSET_LEVEL); i++) {
        share_tiles(content, &content->levels[i]);
    }
    share_tiles(content, content->custom_level);
    content->no_map.tiles = content->tiles;
}

// The digest of the level's own file does not cover what its map adds.
bool rp_read_map(rp_builder *builder, rp_level *level, const rp_json *root, const char *file) {
    rp_content *content = builder->loader->content;
    const rp_game *game = content->info.game;
    uint64_t own_digest = content->pieces[builder->blueprint.piece].digest;
    rp_tile *tiles = themed_tiles(content, level->theme);
    rp_map *map = rp_own(content, 1, sizeof *map);
    *map = (rp_map){.tile_size = RP_FIXED(content->tile_size), .tiles = tiles};
    rp_level_loader loader = {builder->start, level, map, file, legend_for(content, file),
                              .root = root};
    level->map = map;
    level->map_file = file;
    level->tile_count = rp_content_count(content, RP_ASSET_TILE);
    bool ok = read_cells(&loader, tiles) && (game->load_level == NULL || game->load_level(&loader));
    content->largest_map = rp_max(content->largest_map, map->columns * map->rows);
    content->pieces[builder->blueprint.piece].digest = own_digest;
    for (int i = 0; i < loader.table_count; i++) {
        rp_csv_free(&loader.tables[i]);
    }
    rp_tiled_free(loader.tiled);
    free(loader.tiles);
    free(loader.symbols);
    free(loader.lines);
    return ok;
}
