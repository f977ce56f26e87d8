// Tilesets, and the way from a cell's global id to its tile.
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"

enum { MOST_TILESETS = 256, LARGEST_ID = 0x0FFFFFFF, INDEX_SIZE = 1 << 17 };

static int compare_entries(const void *a, const void *b) {
    return rp_sign(((const rp_tiled_entry *)a)->id - ((const rp_tiled_entry *)b)->id);
}

const rp_tiled_node *rp_tiled_entry_of(const rp_tileset *set, int id) {
    const rp_tiled_entry *found =
        set->entry_count == 0 ? NULL
                              : bsearch(&(rp_tiled_entry){id}, set->entries,
                                        (size_t)set->entry_count, sizeof *found, compare_entries);
    return found != NULL ? found->node : NULL;
}

static bool read_entries(rp_tileset *set) {
    bool ok = true;
    for (int i = 0; ok && i < set->node->child_count; i++) {
        const rp_tiled_node *child = set->node->children[i];
        if (rp_tiled_is(child, "tile")) {
            rp_tiled_entry *entry = RP_APPEND(set->entries, set->entry_count);
            entry->node = child;
            ok = rp_tiled_int(child, "id", 0, LARGEST_ID, &entry->id);
        }
    }
    if (ok && set->entry_count > 0) {
        qsort(set->entries, (size_t)set->entry_count, sizeof *set->entries, compare_entries);
    }
    for (int i = 1; ok && i < set->entry_count; i++) {
        ok = set->entries[i].id != set->entries[i - 1].id ||
             rp_tiled_fail(set->node, "this tileset has the tile %d twice", set->entries[i].id);
    }
    return ok;
}

static rp_vec2 anchor_of(const rp_tiled_node *node) {
    const char *name = rp_tiled_text(node, "objectalignment");
    int at = rp_find_word(RP_LIST("topleft", "top", "topright", "left", "center", "right",
                                  "bottomleft", "bottom", "bottomright"),
                          name != NULL ? name : "");
    return at < 0 ? (rp_vec2){0, RP_ONE} : (rp_vec2){at % 3 * RP_ONE / 2, at / 3 * RP_ONE / 2};
}

// Files from before Tiled 0.15 give only the picture's size.
static bool count_tiles(rp_tileset *set) {
    int fits[2] = {0, 0};
    bool ok = rp_tiled_int(set->image, "width", 0, RP_MAX_IMAGE_SIDE, &fits[0]) &&
              rp_tiled_int(set->image, "height", 0, RP_MAX_IMAGE_SIDE, &fits[1]);
    for (int axis = 0; axis < 2; axis++) {
        fits[axis] = rp_max(fits[axis] - set->margin + set->spacing, 0) /
                     rp_max(set->size[axis] + set->spacing, 1);
    }
    ok = ok && rp_tiled_int(set->node, "columns", 0, RP_MAX_IMAGE_SIDE, &set->columns) &&
         rp_tiled_int(set->node, "tilecount", 0, LARGEST_ID, &set->count);
    set->columns = set->columns > 0 ? set->columns : fits[0];
    set->count = set->count > 0 ? set->count : fits[0] * fits[1];
    return ok;
}

static bool read_tileset(const rp_tiled *self, rp_tileset *set) {
    const rp_tiled_node *node = set->node;
    const rp_tiled_node *offset = rp_tiled_child(node, "tileoffset");
    const rp_tiled_node *decoration = rp_tiled_property(node, "decoration");
    const char *drawn_size = rp_tiled_text(node, "tilerendersize");
    set->image = rp_tiled_child(node, "image");
    set->anchor = anchor_of(node);
    set->says_if_decoration = decoration != NULL;
    set->fills_cell = drawn_size != NULL && strcmp(drawn_size, "grid") == 0;
    set->sprite = -1;
    memcpy(set->size, self->painting->cell_size, sizeof set->size);
    int least = set->image != NULL;
    return rp_tiled_int(node, "tilewidth", least, RP_MAX_IMAGE_SIDE, &set->size[0]) &&
           rp_tiled_int(node, "tileheight", least, RP_MAX_IMAGE_SIDE, &set->size[1]) &&
           rp_tiled_int(node, "margin", 0, RP_MAX_IMAGE_SIDE, &set->margin) &&
           rp_tiled_int(node, "spacing", 0, RP_MAX_IMAGE_SIDE, &set->spacing) &&
           rp_tiled_int(offset, "x", -RP_MAX_IMAGE_SIDE, RP_MAX_IMAGE_SIDE, &set->offset[0]) &&
           rp_tiled_int(offset, "y", -RP_MAX_IMAGE_SIDE, RP_MAX_IMAGE_SIDE, &set->offset[1]) &&
           rp_tiled_bool(decoration, "value", &set->decoration) && count_tiles(set) &&
           read_entries(set);
}

static rp_tileset *add_tileset(rp_tiled *self, const rp_tiled_node *reference, bool shares) {
    const rp_tiled_node *node = rp_tiled_text(reference, "source") != NULL
                                    ? rp_tiled_follow(self, reference, "source", "tileset")
                                    : reference;
    for (int i = 0; shares && i < self->set_count; i++) {
        if (self->sets[i]->node == node) {
            return self->sets[i];
        }
    }
    if (node == NULL || !rp_tiled_spend(self, reference, (size_t)node->child_count * 4) ||
        !(self->set_count < MOST_TILESETS ||
          rp_tiled_fail(reference, "a map may have %d tilesets at most", MOST_TILESETS))) {
        return NULL;
    }
    rp_tileset *set = rp_allocate(1, sizeof *set);
    set->node = node;
    *RP_APPEND_POINTER(self->sets, self->set_count) = set;
    return read_tileset(self, set) ? set : NULL;
}

rp_tileset *rp_tiled_tileset(rp_tiled *self, const rp_tiled_node *reference) {
    return add_tileset(self, reference, true);
}

bool rp_tiled_read_tilesets(rp_tiled *self) {
    self->index = rp_allocate(INDEX_SIZE, sizeof *self->index);
    self->painted = rp_grow(NULL, 0, sizeof *self->painted);
    *RP_APPEND(self->tiles, self->tile_count) = (rp_tiled_tile){.symbol = -1, .prefab = -1};
    int last = 0;
    for (int i = 0; i < self->root->child_count; i++) {
        const rp_tiled_node *child = self->root->children[i];
        if (!rp_tiled_is(child, "tileset")) {
            continue;
        }
        int first = last + 1;
        rp_tileset *set = rp_tiled_int(child, "firstgid", last + 1, LARGEST_ID, &first)
                              ? add_tileset(self, child, false)
                              : NULL;
        if (set == NULL) {
            return false;
        }
        set->first_gid = (uint32_t)(last = first);
    }
    self->map_set_count = self->set_count;
    return rp_tiled_declare_classes(self);
}

int rp_tiled_tile_by_id(rp_tiled *self, rp_tileset *set, int id) {
    uint32_t at = (set->first_gid + (uint32_t)id) * 0x9E3779B1U >> 15;
    for (; self->index[at] != 0; at = (at + 1) % INDEX_SIZE) {
        const rp_tiled_tile *known = &self->tiles[self->index[at]];
        if (known->set == set && known->id == id) {
            return self->index[at];
        }
        if (!rp_tiled_spend(self, set->node, 1)) {
            return -1;
        }
    }
    if (self->tile_count == RP_TILED_MOST_TILES) {
        rp_tiled_fail(set->node, "a map may use %d different tiles at most",
                      RP_TILED_MOST_TILES - 1);
        return -1;
    }
    self->index[at] = (uint16_t)self->tile_count;
    self->painted = rp_grow(self->painted, (size_t)self->tile_count, sizeof *self->painted);
    rp_tiled_tile *tile = RP_APPEND(self->tiles, self->tile_count);
    *tile = (rp_tiled_tile){set, rp_tiled_entry_of(set, id), id, .prefab = -1};
    return rp_tiled_find_meaning(self, tile) ? self->tile_count - 1 : -1;
}

// The last that starts at or before a global id, or NULL.
static rp_tileset *tileset_of(const rp_tiled *self, uint32_t gid) {
    int low = 0;
    for (int high = self->map_set_count; low < high;) {
        int middle = (low + high) / 2;
        if (self->sets[middle]->first_gid <= gid) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? self->sets[low - 1] : NULL;
}

static bool has_tile(const rp_tileset *set, int id) {
    return set->image != NULL ? set->count == 0 || id < set->count
                              : rp_tiled_entry_of(set, id) != NULL;
}

int rp_tiled_tile_by_gid(rp_tiled *self, const rp_tiled_node *at, uint32_t gid) {
    gid &= ~RP_TILED_FLAGS;
    if (gid == 0) {
        return 0;
    }
    rp_tileset *set = tileset_of(self, gid);
    if (set != NULL && has_tile(set, (int)(gid - set->first_gid))) {
        return rp_tiled_tile_by_id(self, set, (int)(gid - set->first_gid));
    }
    rp_tiled_fail(at, "no tileset of this map has the tile with the global id %u", (unsigned)gid);
    return -1;
}
