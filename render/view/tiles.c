// The part of the map that is in sight, a layer at a time.
#include <math.h>
#include <reprise/painting.h>

#include "view/internal.h"

// A sprite may be larger than its cell, as a tree is.
enum { MARGIN_CELLS = 2 };

// The rows of a joining tile's sprite.
enum { ALONE, IN_A_ROW, IN_A_COLUMN, INNER_CORNERS, SURROUNDED, JOIN_ROWS };

static const rp_tile *tile_under(const rp_view *view, const rp_world *world, const rp_tile *tile) {
    int index = tile->under != 0 ? rp_content_find(view->content, RP_ASSET_TILE, tile->under) : -1;
    return index >= 0 ? &rp_world_map(world)->tiles[index] : NULL;
}

// Beyond the map, its edge goes on.
static bool joins(const rp_view *view, const rp_world *world, const rp_tile *tile, int32_t x,
                  int32_t y) {
    const rp_map *map = rp_world_map(world);
    const rp_tile *other = rp_tile_at(
        world, (rp_cell){rp_clamp(x, 0, map->columns - 1), rp_clamp(y, 0, map->rows - 1)});
    const rp_tile *beneath = tile_under(view, world, other);
    return other->joins == tile->joins || (beneath != NULL && beneath->joins == tile->joins);
}

static void draw_joined(const rp_view *view, const rp_world *world, const rp_tile *tile,
                        rp_cell cell, int picture) {
    float half = rp_to_float(rp_world_map(world)->tile_size) / 2;
    for (int quarter = 0; quarter < 4; quarter++) {
        int right = quarter % 2;
        int low = quarter / 2;
        rp_cell corner = {cell.x + 2 * right - 1, cell.y + 2 * low - 1};
        int row = (joins(view, world, tile, corner.x, cell.y) ? IN_A_ROW : 0) +
                  (joins(view, world, tile, cell.x, corner.y) ? IN_A_COLUMN : 0);
        row =
            row == INNER_CORNERS && joins(view, world, tile, corner.x, corner.y) ? SURROUNDED : row;
        rp_draw_part(view->canvas, view->atlas, picture, rp_now(world) + view->idle_ticks,
                     (rp_rect){0.5F * (float)right, (float)(2 * row + low) / (2 * JOIN_ROWS), 0.5F,
                               0.5F / JOIN_ROWS},
                     (rp_rect){(float)(2 * cell.x + right) * half, (float)(2 * cell.y + low) * half,
                               half, half});
    }
}

static rp_name look_of(const rp_tile *tile, rp_cell cell) {
    uint32_t count = RP_TILE_LOOKS;
    while (count > 1 && tile->looks[count - 1] == 0) {
        count--;
    }
    uint32_t scrambled =
        ((uint32_t)cell.x * 0x9E3779B1U ^ (uint32_t)cell.y * 0x85EBCA77U) * 0xC2B2AE3DU;
    return tile->looks[(scrambled >> 20) % count];
}

static void draw_tile(const rp_view *view, const rp_world *world, const rp_tile *tile, rp_cell cell,
                      int32_t layer) {
    if (tile == NULL || tile->layer != layer || tile->looks[0] == 0) {
        return;
    }
    int picture = rp_content_find(view->content, RP_ASSET_SPRITE, look_of(tile, cell));
    if (tile->joins != 0) {
        draw_joined(view, world, tile, cell, picture);
    } else {
        rp_draw_picture(view->canvas, view->atlas, picture,
                        (rp_stamp){rp_to_point(rp_cell_centre(rp_world_map(world), cell)),
                                   .age = rp_now(world) + view->idle_ticks});
    }
}

static rp_cell_range tiles_in_sight(const rp_view *view, const rp_map *map) {
    float size = rp_to_float(map->tile_size);
    rp_point far = {view->origin.x + view->visible.width, view->origin.y + view->visible.height};
    return (rp_cell_range){{rp_max((int32_t)floorf(view->origin.x / size) - MARGIN_CELLS, 0),
                            rp_max((int32_t)floorf(view->origin.y / size) - MARGIN_CELLS, 0)},
                           {rp_min((int32_t)floorf(far.x / size) + MARGIN_CELLS, map->columns - 1),
                            rp_min((int32_t)floorf(far.y / size) + MARGIN_CELLS, map->rows - 1)}};
}

static bool has_layer(const rp_view *view, const rp_map *map, int32_t layer) {
    for (int i = 1; i < rp_content_count(view->content, RP_ASSET_TILE); i++) {
        if (map->tiles[i].layer == layer) {
            return true;
        }
    }
    return false;
}

static void draw_looks(const rp_view *view, const rp_world *world, int32_t layer) {
    const rp_painting *painting = rp_world_painting(world);
    rp_cell_range range = tiles_in_sight(view, rp_world_map(world));
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (rp_is_painted(painting, world, cell)) {
                continue;
            }
            const rp_tile *tile = rp_tile_at(world, cell);
            draw_tile(view, world, tile_under(view, world, tile), cell, layer);
            draw_tile(view, world, tile, cell, layer);
        }
    }
}

void rp_draw_tiles(const rp_view *view, const rp_world *world, int32_t layer) {
    bool has_tiles = has_layer(view, rp_world_map(world), layer);
    rp_draw_painting(view, world, (rp_paint_pass){layer, has_tiles, false});
    if (has_tiles) {
        draw_looks(view, world, layer);
    }
    rp_draw_painting(view, world, (rp_paint_pass){layer, has_tiles, true});
}

void rp_draw_solid_tiles(const rp_easel *easel, rp_color color) {
    const rp_map *map = rp_world_map(easel->world);
    rp_cell_range range = tiles_in_sight(easel->view, map);
    float size = rp_to_float(map->tile_size);
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            if (rp_tile_at(easel->world, cell)->solid) {
                rp_draw_outline(easel->canvas,
                                (rp_rect){(float)cell.x * size, (float)cell.y * size, size, size},
                                1, color);
            }
        }
    }
}
