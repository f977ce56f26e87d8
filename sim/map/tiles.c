#include <reprise/map.h>
#include <string.h>

#include "world/engine.h"

// These take a cell that is in the map.

static const rp_map_cell *cell_of(const rp_world *world, rp_cell cell) {
    return &world->map->cells[cell.y * world->map->columns + cell.x];
}

static rp_name *set_tile_of(const rp_world *world, rp_cell cell) {
    return &world->set_tiles[cell.y * world->content->info.game->settable_map.columns + cell.x];
}

static bool is_spent(const rp_world *world, int32_t bit) {
    return bit >= 0 && (world->spent[bit / 32] >> bit % 32 & 1U) != 0;
}

const rp_tile *rp_settable_tile_at(const rp_world *world, rp_cell cell) {
    const rp_map_cell *found = cell_of(world, cell);
    rp_name set = *set_tile_of(world, cell);
    if (set != 0) {
        return &world->map->tiles[rp_max(rp_content_find(world->content, RP_ASSET_TILE, set), 0)];
    }
    return &world->map->tiles[is_spent(world, found->bit) ? found->spent_tile : found->tile];
}

static bool set_tile(rp_world *world, rp_cell cell, rp_name name, const char *text) {
    const rp_content *content = world->content;
    if (world->set_tiles == NULL) {
        rp_raise_fault(world, "the game set a tile, and its descriptor has no settable_map", text);
        return false;
    }
    int tile = rp_content_find(content, RP_ASSET_TILE, name);
    if (tile < 0) {
        rp_raise_fault(world, "the game asked for an unknown tile", text);
    }
    if (tile < 0 || !rp_map_contains(world->map, cell)) {
        return false;
    }
    // A cell that is set back to the level's own tile is as if it had never changed.
    const rp_map_cell *found = cell_of(world, cell);
    *set_tile_of(world, cell) = tile != found->tile ? name : 0;
    if (found->bit >= 0) {
        world->spent[found->bit / 32] &= ~(1U << found->bit % 32);
    }
    // A tile that a Tiled map adds is no piece of its own.
    if (tile > 0 && tile < content->listed_tiles) {
        rp_mark_used(world, content->first_tile_piece + tile - 1);
    }
    return true;
}

bool rp_set_tile(rp_world *world, rp_cell cell, const char *tile) {
    return set_tile(world, cell, rp_name_of(tile), tile);
}

bool rp_set_tile_named(rp_world *world, rp_cell cell, rp_name tile) {
    return set_tile(world, cell, tile, rp_text(world, tile));
}

bool rp_spend_tile(rp_world *world, rp_cell cell) {
    if (!rp_map_contains(world->map, cell)) {
        return false;
    }
    int32_t bit = cell_of(world, cell)->bit;
    if (world->set_tiles != NULL && (bit < 0 || *set_tile_of(world, cell) != 0)) {
        rp_name becomes = rp_tile_at(world, cell)->becomes;
        return becomes != 0 && rp_set_tile_named(world, cell, becomes);
    }
    if (bit < 0 || is_spent(world, bit)) {
        return false;
    }
    world->spent[bit / 32] |= 1U << bit % 32;
    return true;
}

bool rp_restore_tile(rp_world *world, rp_cell cell) {
    if (!rp_map_contains(world->map, cell)) {
        return false;
    }
    int32_t bit = cell_of(world, cell)->bit;
    bool changed = is_spent(world, bit);
    if (changed) {
        world->spent[bit / 32] &= ~(1U << bit % 32);
    }
    if (world->set_tiles != NULL && *set_tile_of(world, cell) != 0) {
        *set_tile_of(world, cell) = 0;
        changed = true;
    }
    return changed;
}

void rp_restore_tiles(rp_world *world) {
    const rp_layout *layout = ENGINE(world)->layout;
    memset(world->spent - layout->tile_words, 0,
           (layout->tile_words + layout->spent_words) * sizeof *world->spent);
}

void rp_check_tile_kind(const rp_world *world, const char *kind) {
    rp_name name = rp_name_of(kind);
    for (int i = 0; i < rp_content_count(world->content, RP_ASSET_TILE); i++) {
        if (world->map->tiles[i].kind == name) {
            return;
        }
    }
    rp_raise_fault(world, "the game asked for an unknown kind of tile", kind);
}

void rp_use_map(rp_world *world, const rp_level *level) {
    rp_engine *engine = ENGINE(world);
    const rp_content *content = world->content;
    rp_map *map = &engine->maps[level == content->custom_level ? 0 : level - content->levels];
    *map = *level->map;
    map->tiles = engine->tiles;
    for (int i = 0; i < rp_content_count(content, RP_ASSET_TILE); i++) {
        engine->tiles[i] = level->map->tiles[i];
        engine->tiles[i].world = world;
    }
    world->map = map;
}

int rp_count_tiles(const rp_world *world, const char *kind) {
    rp_check_tile_kind(world, kind);
    rp_name wanted = rp_name_of(kind);
    int count = 0;
    for (rp_cell cell = {0, 0}; cell.y < world->map->rows; cell.y++) {
        for (cell.x = 0; cell.x < world->map->columns; cell.x++) {
            count += rp_tile_at(world, cell)->kind == wanted;
        }
    }
    return count;
}
