// A map's layers, out of their groups and in the order in which they are drawn.
#include <stdlib.h>

#include "tiled/tiled.h"

enum { MOST_LAYERS = 256, MOST_PARALLAX = 100, TILE_LAYER = -10 };

static rp_color multiply(rp_color a, rp_color b) {
    rp_color product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xFFU) * (b >> shift & 0xFFU) + 127) / 255 << shift;
    }
    return product;
}

static bool read_look(const rp_tiled_node *node, rp_painted_layer *paint) {
    int64_t offset[2] = {0, 0};
    int64_t parallax[2] = {RP_ONE, RP_ONE};
    int64_t opacity = RP_ONE;
    rp_color tint = UINT32_MAX;
    int layer = paint->layer;
    bool ok = rp_tiled_number(node, "offsetx", RP_TILED_FAR, &offset[0]) &&
              rp_tiled_number(node, "offsety", RP_TILED_FAR, &offset[1]) &&
              rp_tiled_number(node, "parallaxx", MOST_PARALLAX, &parallax[0]) &&
              rp_tiled_number(node, "parallaxy", MOST_PARALLAX, &parallax[1]) &&
              rp_tiled_number(node, "opacity", 1, &opacity) &&
              rp_tiled_color(node, "tintcolor", &tint) &&
              rp_tiled_int(rp_tiled_property(node, "layer"), "value", -100, 100, &layer);
    uint32_t alpha = (uint32_t)(rp_max((int32_t)opacity, 0) * 255 + RP_ONE / 2) / RP_ONE;
    paint->layer = layer;
    paint->tint = multiply(multiply(paint->tint, tint), 0xFFFFFF00U | alpha);
    paint->offset[0] += offset[0];
    paint->offset[1] += offset[1];
    paint->parallax.x = (rp_fixed)(paint->parallax.x * parallax[0] / RP_ONE);
    paint->parallax.y = (rp_fixed)(paint->parallax.y * parallax[1] / RP_ONE);
    return ok;
}

static bool gather(rp_tiled *self, const rp_tiled_layer *group);

static bool add_layer(rp_tiled *self, rp_tiled_layer layer) {
    const rp_tiled_node *node = layer.node;
    bool visible = true;
    if (!rp_tiled_bool(node, "visible", &visible) || !read_look(node, &layer.paint) ||
        !rp_tiled_bool(rp_tiled_property(node, "decoration"), "value", &layer.decoration) ||
        !rp_tiled_bool(rp_tiled_property(node, "solid"), "value", &layer.solid)) {
        return false;
    }
    layer.visible = layer.visible && visible;
    if (rp_tiled_is(node, "group")) {
        return gather(self, &layer);
    }
    if (self->layer_count == MOST_LAYERS) {
        return rp_tiled_fail(node, "a map may have %d layers at most", MOST_LAYERS);
    }
    rp_tiled_layer *added = RP_APPEND(self->layers, self->layer_count);
    *added = layer;
    return !rp_tiled_is(node, "layer") || rp_tiled_read_chunks(self, added);
}

static bool gather(rp_tiled *self, const rp_tiled_layer *group) {
    bool ok = true;
    for (int i = 0; ok && i < group->node->child_count; i++) {
        rp_tiled_layer layer = *group;
        layer.node = group->node->children[i];
        ok = rp_find_word(RP_LIST("layer", "objectgroup", "imagelayer", "group"),
                          layer.node->name) < 0 ||
             add_layer(self, layer);
    }
    return ok;
}

static void cover_chunk(const rp_tiled_chunk *chunk, rp_cell *first, rp_cell *last) {
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        rp_cell cell = {chunk->x + i % chunk->width, chunk->y + i / chunk->width};
        if ((chunk->gids[i] & ~RP_TILED_FLAGS) != 0) {
            *first = (rp_cell){rp_min(first->x, cell.x), rp_min(first->y, cell.y)};
            *last = (rp_cell){rp_max(last->x, cell.x), rp_max(last->y, cell.y)};
        }
    }
}

// An infinite map is the least rectangle that holds its tiles, as its CSV export is.
static bool measure(rp_tiled *self) {
    rp_map *map = self->level->map;
    bool infinite = false;
    int size[2] = {0, 0};
    if (!rp_tiled_bool(self->root, "infinite", &infinite) ||
        !rp_tiled_int(self->root, "width", 0, INT32_MAX, &size[0]) ||
        !rp_tiled_int(self->root, "height", 0, INT32_MAX, &size[1])) {
        return false;
    }
    if (infinite) {
        rp_cell last = {-2 * RP_TILED_FAR, -2 * RP_TILED_FAR};
        self->origin = (rp_cell){2 * RP_TILED_FAR, 2 * RP_TILED_FAR};
        for (int i = 0; i < self->layer_count; i++) {
            for (int j = 0; j < self->layers[i].chunk_count; j++) {
                cover_chunk(&self->layers[i].chunks[j], &self->origin, &last);
            }
        }
        size[0] = last.x - self->origin.x + 1;
        size[1] = last.y - self->origin.y + 1;
    }
    int most = rp_longest_map_side(map);
    if (size[0] < 1 || size[1] < 1) {
        return rp_tiled_fail(self->root, "this map is empty");
    }
    if (size[0] > most || size[1] > most) {
        return rp_tiled_fail(
            self->root, "a map may have %d columns and %d rows at most, and this has %d and %d",
            most, most, size[0], size[1]);
    }
    map->columns = size[0];
    map->rows = size[1];
    return rp_tiled_spend(self, self->root, (size_t)size[0] * (size_t)size[1] * 2);
}

static bool copy_chunk(rp_tiled *self, const rp_tiled_layer *layer, const rp_tiled_chunk *chunk) {
    const rp_map *map = self->level->map;
    uint32_t last_gid = 0;
    int tile = 0;
    for (int i = 0; i < chunk->width * chunk->height; i++) {
        uint32_t gid = chunk->gids[i];
        rp_cell cell = {chunk->x + i % chunk->width - self->origin.x,
                        chunk->y + i / chunk->width - self->origin.y};
        if (gid != last_gid) {
            last_gid = gid;
            tile = rp_tiled_tile_by_gid(self, chunk->node, gid);
            if (tile < 0 || (layer->visible && !rp_tiled_paint_tile(self, tile))) {
                return false;
            }
        }
        if (tile != 0 && !rp_map_contains(map, cell)) {
            return rp_tiled_fail(layer->node, "this layer has tiles outside the map");
        }
        if (tile != 0) {
            layer->paint.cells[cell.y * map->columns + cell.x] =
                (uint32_t)tile | (gid & RP_PAINT_FLIPS);
        }
    }
    return true;
}

static bool fill(rp_tiled *self, rp_tiled_layer *layer) {
    size_t cells = (size_t)self->level->map->columns * (size_t)self->level->map->rows;
    bool ok = rp_tiled_spend(self, layer->node, cells);
    layer->paint.cells = ok ? rp_own(self->loader->content, cells, sizeof(uint32_t)) : NULL;
    for (int i = 0; ok && i < layer->chunk_count; i++) {
        ok = copy_chunk(self, layer, &layer->chunks[i]);
        free(layer->chunks[i].gids);
        layer->chunks[i].gids = NULL;
    }
    return ok;
}

bool rp_tiled_read_layers(rp_tiled *self) {
    rp_tiled_layer top = {self->root,
                          {.layer = TILE_LAYER, .tint = UINT32_MAX, .parallax = {RP_ONE, RP_ONE}},
                          .visible = true};
    bool ok = gather(self, &top) && measure(self);
    for (int i = 0; ok && i < self->layer_count; i++) {
        rp_tiled_layer *layer = &self->layers[i];
        if (rp_tiled_is(layer->node, "layer")) {
            ok = fill(self, layer);
        } else if (rp_tiled_is(layer->node, "objectgroup")) {
            ok = rp_tiled_read_objects(self, layer);
        } else if (layer->visible) {
            ok = rp_tiled_paint_image_layer(self, layer);
        }
    }
    return ok;
}
