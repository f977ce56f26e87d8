// The order of reading a map, and the one tile that the rules have in each cell.
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"

static bool read_header(rp_tiled *self) {
    const rp_tiled_node *root = self->root;
    rp_painting *painting = self->painting;
    const char *orientation = rp_tiled_text(root, "orientation");
    const char *order = rp_tiled_text(root, "renderorder");
    if (orientation != NULL && !rp_same_word(orientation, "orthogonal")) {
        return rp_tiled_fail(root, "this map is %s%.80s, and only orthogonal maps are read",
                             rp_same_word(orientation, "staggered") ? "isometric and " : "",
                             orientation);
    }
    painting->leftward = order != NULL && rp_starts_with(order, "left");
    painting->upward = order != NULL && rp_ends_with(order, "up");
    painting->cell_size[0] = painting->cell_size[1] = self->level->map->tile_size / RP_ONE;
    return rp_tiled_int(root, "tilewidth", 1, RP_MAX_IMAGE_SIDE, &painting->cell_size[0]) &&
           rp_tiled_int(root, "tileheight", 1, RP_MAX_IMAGE_SIDE, &painting->cell_size[1]) &&
           rp_tiled_number(root, "parallaxoriginx", RP_TILED_FAR, &painting->parallax_origin[0]) &&
           rp_tiled_number(root, "parallaxoriginy", RP_TILED_FAR, &painting->parallax_origin[1]);
}

static bool counts(const rp_tiled_layer *layer) {
    return layer->paint.cells != NULL && !layer->decoration;
}

static size_t map_cell_count(const rp_tiled *self) {
    return (size_t)self->level->map->columns * (size_t)self->level->map->rows;
}

// Every tileset counts its ids from 0. One layer is read as its CSV export would be, but in a map
// of several a tileset of flowers must not be taken for the game's walls.
static bool check_ids(const rp_tiled *self) {
    const rp_tileset *first = NULL;
    int layers = 0;
    for (int i = 0; i < self->layer_count; i++) {
        layers += counts(&self->layers[i]);
    }
    for (int i = 0; layers > 1 && i < self->layer_count; i++) {
        const rp_tiled_layer *layer = &self->layers[i];
        for (size_t at = 0; counts(layer) && at < map_cell_count(self); at++) {
            const rp_tiled_tile *tile = &self->tiles[layer->paint.cells[at] & RP_PAINT_TILE];
            first = first == NULL && tile->by_id ? tile->set : first;
            if (tile->by_id && tile->set != first && !tile->set->says_if_decoration) {
                return rp_tiled_fail(tile->set->node,
                                     "game.json's ids could be those of this tileset or of an "
                                     "earlier one; give it the property \"decoration\": true if it "
                                     "is only drawn, or false if its ids count too");
            }
        }
    }
    return true;
}

// The highest layer with a tile of the rules decides, and any tile is better than none.
static void decide(const rp_tiled *self, const rp_tiled_layer *layer, uint32_t **deciders) {
    for (size_t at = 0; at < map_cell_count(self); at++) {
        uint32_t *cell = &layer->paint.cells[at];
        const rp_tiled_tile *tile = &self->tiles[*cell & RP_PAINT_TILE];
        bool has_tile = self->level->tiles[at] != 0 && deciders[at] != NULL;
        if (*cell != 0 && (tile->tile != 0 || (!has_tile && tile->symbol != -1))) {
            self->level->symbols[at] = tile->symbol;
            self->level->tiles[at] = (uint16_t)tile->tile;
            deciders[at] = tile->tile != 0 ? cell : NULL;
        }
    }
}

static bool make_solid(rp_tiled *self, const rp_tiled_layer *layer) {
    int from = -1;
    int to = 0;
    for (size_t at = 0; to >= 0 && at < map_cell_count(self); at++) {
        uint16_t *tile = &self->level->tiles[at];
        if (layer->paint.cells[at] != 0) {
            to = *tile == from ? to : rp_tiled_solid_tile(self, layer->node, *tile);
            from = *tile;
            *tile = (uint16_t)rp_max(to, 0);
        }
    }
    return to >= 0;
}

static void mark(const rp_tiled *self, const rp_tiled_layer *layer, uint32_t **deciders) {
    for (size_t at = 0; at < map_cell_count(self); at++) {
        uint32_t *cell = &layer->paint.cells[at];
        if (deciders[at] == cell) {
            *cell |= RP_PAINT_DECIDES;
        } else if (*cell != 0 && deciders[at] != NULL && (*deciders[at] & RP_PAINT_DECIDES) != 0) {
            *cell |= RP_PAINT_ABOVE;
        }
    }
}

static bool merge_layers(rp_tiled *self) {
    rp_level_loader *level = self->level;
    rp_tiled_tile none = {.id = -1, .prefab = -1};
    uint32_t **deciders = rp_allocate(map_cell_count(self), sizeof *deciders);
    bool ok = rp_tiled_find_meaning(self, &none);
    level->symbols = rp_allocate(map_cell_count(self), sizeof *level->symbols);
    level->tiles = rp_allocate(map_cell_count(self), sizeof *level->tiles);
    for (size_t at = 0; at < map_cell_count(self); at++) {
        level->symbols[at] = none.symbol;
        level->tiles[at] = (uint16_t)none.tile;
    }
    for (int i = 0; i < self->layer_count; i++) {
        if (counts(&self->layers[i])) {
            decide(self, &self->layers[i], deciders);
        }
    }
    for (int i = 0; ok && i < self->layer_count; i++) {
        const rp_tiled_layer *layer = &self->layers[i];
        if (layer->paint.cells != NULL) {
            mark(self, layer, deciders);
            ok = !layer->solid || make_solid(self, layer);
        }
    }
    free(deciders);
    return ok;
}

// A cell is told by its column and row, since Base64 gives it no line of its own.
static void note_lines(const rp_tiled *self) {
    const rp_tiled_node *at = self->root;
    for (int i = self->layer_count - 1; i >= 0; i--) {
        at = counts(&self->layers[i]) ? self->layers[i].node : at;
    }
    int line = rp_tiled_place(at).line;
    self->level->lines = rp_allocate((size_t)self->level->map->rows, sizeof(int));
    for (int row = 0; row < self->level->map->rows; row++) {
        self->level->lines[row] = line;
    }
    self->level->first_cell = self->origin;
}

// Other levels get the tiles that this map adds, unless their own maps say what those are.
static void keep_tiles(const rp_tiled *self, int known) {
    rp_content *content = self->loader->content;
    size_t size = sizeof(rp_tile);
    rp_tile *own = rp_own(content, (size_t)self->rule_count, size);
    self->level->map->tiles = memcpy(own, self->rules, (size_t)self->rule_count * size);
    self->level->level->tile_count = self->rule_count;
    if (self->rule_count > known) {
        rp_tile *all = rp_own(content, (size_t)self->rule_count, size);
        memcpy(all, own, (size_t)self->rule_count * size);
        content->tiles = memcpy(all, content->tiles, (size_t)known * size);
    }
}

bool rp_read_tiled(rp_level_loader *level) {
    rp_loader *loader = level->builder->loader;
    rp_tiled *self = level->tiled = rp_allocate(1, sizeof *self);
    *self = (rp_tiled){level, loader, .painting = rp_own(loader->content, 1, sizeof(rp_painting))};
    int known = rp_content_count(loader->content, RP_ASSET_TILE);
    for (int i = 0; i < known; i++) {
        self->defined = rp_grow(self->defined, (size_t)i, sizeof *self->defined);
        *RP_APPEND(self->rules, self->rule_count) = level->map->tiles[i];
    }
    if (!rp_tiled_open_map(self) || !read_header(self) || !rp_tiled_read_tilesets(self) ||
        !rp_tiled_read_layers(self) || !check_ids(self) || !merge_layers(self) ||
        !rp_tiled_finish_painting(self)) {
        return false;
    }
    for (int axis = 0; axis < 2; axis++) {
        self->painting->parallax_origin[axis] -=
            (int64_t)(axis == 0 ? self->origin.x : self->origin.y) *
            self->painting->cell_size[axis] * RP_ONE;
    }
    note_lines(self);
    keep_tiles(self, known);
    return true;
}

bool rp_place_tiled(rp_level_loader *level) {
    return rp_tiled_add_actors(level->tiled);
}

void rp_tiled_free(rp_tiled *self) {
    if (self == NULL) {
        return;
    }
    for (int i = 0; i < self->source_count; i++) {
        rp_tiled_close(&self->sources[i]->file);
        free(self->sources[i]->way);
        free(self->sources[i]);
    }
    for (int i = 0; i < self->set_count; i++) {
        free(self->sets[i]->entries);
        free(self->sets[i]);
    }
    for (int i = 0; i < self->layer_count; i++) {
        for (int j = 0; j < self->layers[i].chunk_count; j++) {
            free(self->layers[i].chunks[j].gids);
        }
        free(self->layers[i].chunks);
    }
    rp_strings_free(&self->noted);
    rp_strings_free(&self->noted_kinds);
    free(self->sources);
    free(self->sets);
    free(self->tiles);
    free(self->painted);
    free(self->index);
    free(self->rules);
    free(self->defined);
    free(self->layers);
    free(self->objects);
    free(self);
}
