#include <reprise/map.h>
#include <string.h>

#include "world/engine.h"

bool rp_spend_tile(rp_world *world, rp_cell cell) {
    const rp_map *map = world->map;
    int32_t bit = rp_map_contains(map, cell) ? map->cells[cell.y * map->columns + cell.x].bit : -1;
    if (bit < 0 || (world->spent[bit / 32] >> bit % 32 & 1U) != 0) {
        return false;
    }
    world->spent[bit / 32] |= 1U << bit % 32;
    return true;
}

void rp_restore_tiles(rp_world *world) {
    memset(world->spent, 0, ENGINE(world)->layout->spent_words * sizeof *world->spent);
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
