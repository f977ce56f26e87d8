// What a tileset's tile is to the rules: what game.json gives for its id, changed by its class and
// then by its properties. A tile that differs from all of tiles.json is added to the game's.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "tiled/tiled.h"
#include "world/hash.h"

static const char *const known_properties[] = {"solid", "kind", "becomes", "symbol", NULL};

bool rp_tiled_is_tile_property(const char *name) {
    return rp_find_word(known_properties, name) >= 0;
}

static rp_content *content_of(const rp_tiled *self) {
    return self->loader->content;
}

// The position of the tile of that name, which is declared as `row` if it is new; or -1.
static int declare(rp_tiled *self, const rp_tiled_node *at, const char *name, rp_tile row) {
    int index = rp_content_find_word(content_of(self), RP_ASSET_TILE, name);
    if (index >= 0) {
        return index;
    }
    if (!rp_declare(self->loader, RP_ASSET_TILE, name, self->level->file)) {
        rp_tiled_fail(at, "%s", self->loader->error->text);
        return -1;
    }
    self->defined = rp_grow(self->defined, (size_t)self->rule_count, sizeof *self->defined);
    *RP_APPEND(self->rules, self->rule_count) = row;
    return self->rule_count - 1;
}

static rp_tile plain_tile(const char *kind) {
    return (rp_tile){.kind = rp_name_of(kind), .layer = -10};
}

static bool is_listed(const rp_tiled *self, int tile) {
    return tile >= 0 && tile < content_of(self)->listed_tiles;
}

static bool names_own_tile(const rp_tiled *self, const char *class_name) {
    return class_name != NULL && rp_is_name(class_name) &&
           !is_listed(self, rp_content_find_word(content_of(self), RP_ASSET_TILE, class_name)) &&
           !rp_level_can_add(self->level, class_name);
}

// They come first, since one tile may become another.
bool rp_tiled_declare_classes(rp_tiled *self) {
    for (int i = 0; i < self->set_count; i++) {
        const rp_tileset *set = self->sets[i];
        for (int j = 0; !set->decoration && j < set->entry_count; j++) {
            const rp_tiled_node *node = set->entries[j].node;
            const char *name = rp_tiled_class(node);
            if (names_own_tile(self, name) && declare(self, node, name, plain_tile(name)) < 0) {
                return false;
            }
        }
    }
    for (int i = 0; i < self->map_set_count; i++) {
        rp_tileset *set = self->sets[i];
        for (int j = 0; j < set->entry_count; j++) {
            if (rp_tiled_class(set->entries[j].node) != NULL &&
                rp_tiled_tile_by_id(self, set, set->entries[j].id) < 0) {
                return false;
            }
        }
    }
    return true;
}

static bool same_rules(const rp_tile *a, const rp_tile *b) {
    return a->kind == b->kind && a->solid == b->solid && a->becomes == b->becomes;
}

// The tile that looks like `base` and has the rules of `row`. Its name follows from those alone.
static int variant(rp_tiled *self, const rp_tiled_node *at, int base, rp_tile row) {
    if (same_rules(&self->rules[base], &row)) {
        return base;
    }
    const char *base_name = rp_content_name(content_of(self), RP_ASSET_TILE, base);
    uint64_t values[] = {rp_name_of(base_name), row.kind, (uint64_t)row.solid, row.becomes};
    char name[64];
    (void)snprintf(name, sizeof name, "%.40s-%08" PRIx32, base_name,
                   (uint32_t)rp_hash_values(values, sizeof values / sizeof *values));
    int index = declare(self, at, name, row);
    if (index >= 0) {
        self->rules[index] = row;
    }
    return index;
}

// A solid cell that is nothing else is of the kind "solid", so that it is never taken for empty.
static bool name_if_solid(rp_tiled *self, const rp_tiled_node *at, rp_tile *row) {
    if (!row->solid || row->kind != rp_name_of("empty")) {
        return true;
    }
    row->kind = rp_name_of("solid");
    return rp_intern(self->loader, "solid") != NULL ||
           rp_tiled_fail(at, "%s", self->loader->error->text);
}

int rp_tiled_solid_tile(rp_tiled *self, const rp_tiled_node *at, int tile) {
    rp_tile row = self->rules[tile];
    row.solid = true;
    return name_if_solid(self, at, &row) ? variant(self, at, tile, row) : -1;
}

static const rp_tiled_node *filled_property(const rp_tiled_node *node, const char *name) {
    const rp_tiled_node *property = rp_tiled_property(node, name);
    return property != NULL && *rp_tiled_text(property, "value") != '\0' ? property : NULL;
}

static bool read_properties(rp_tiled *self, const rp_tiled_node *node, rp_tile *row) {
    const rp_content *content = content_of(self);
    const rp_asset_list *known = &content->assets[RP_ASSET_TILE];
    const rp_tiled_node *kind = filled_property(node, "kind");
    const rp_tiled_node *becomes = filled_property(node, "becomes");
    if (kind != NULL) {
        row->kind = rp_name_of(rp_tiled_text(kind, "value"));
        if (rp_intern(self->loader, rp_tiled_text(kind, "value")) == NULL) {
            return rp_tiled_fail(kind, "%s", self->loader->error->text);
        }
    }
    if (becomes != NULL) {
        const char *name = rp_tiled_text(becomes, "value");
        int index = rp_content_find_word(content, RP_ASSET_TILE, name);
        if (index < 0) {
            return rp_fail_unknown(self->loader->error, rp_tiled_place(becomes), "tile", name,
                                   known->names, (size_t)known->count);
        }
        row->becomes = rp_name_of(known->names[index]);
    }
    bool solid = row->solid != 0;
    bool ok = rp_tiled_bool(rp_tiled_property(node, "solid"), "value", &solid);
    row->solid = solid;
    return ok && name_if_solid(self, node, row);
}

// Any other property may be for some other program.
static void warn_of_near_misses(const rp_tiled *self, const rp_tiled_node *node) {
    enum { MOST_WARNINGS = 50 };
    rp_strings *warnings = &content_of(self)->warnings;
    for (int i = 0; i < node->property_count && warnings->count < MOST_WARNINGS; i++) {
        const char *name = rp_tiled_text(node->properties[i], "name");
        bool near =
            rp_edit_distance(name, "solid") <= 2 ||
            rp_find_word(RP_LIST("collides", "collision", "blocked", "walkable"), name) >= 0;
        if (near && rp_tiled_property(node, "solid") == NULL) {
            rp_note(
                warnings, rp_tiled_place(node->properties[i]),
                "warning: the property \"%.80s\" is passed over; \"solid\" is what stops bodies",
                name);
        }
    }
}

static bool apply_properties(rp_tiled *self, rp_tiled_tile *tile) {
    // The first tile of a class that tiles.json lacks says what that class is.
    bool own = !is_listed(self, tile->tile);
    rp_tile row = own ? plain_tile(rp_content_name(content_of(self), RP_ASSET_TILE, tile->tile))
                      : self->rules[tile->tile];
    if (!read_properties(self, tile->node, &row)) {
        return false;
    }
    if (own && !self->defined[tile->tile]) {
        self->defined[tile->tile] = true;
        self->rules[tile->tile] = row;
    }
    warn_of_near_misses(self, tile->node);
    tile->tile = variant(self, tile->node, tile->tile, row);
    return tile->tile >= 0;
}

static void take_entry(rp_tiled_tile *tile, const rp_legend_entry *entry) {
    tile->symbol = entry->symbol;
    tile->tile = entry->tile;
    tile->prefab = entry->prefab;
}

static bool apply_class(rp_tiled *self, rp_tiled_tile *tile) {
    const rp_content *content = content_of(self);
    const char *name = rp_tiled_class(tile->node);
    if (name == NULL) {
        return true;
    }
    if (!rp_admit(self->loader, RP_ASSET_PREFAB, name)) {
        return false;
    }
    int named = rp_content_find_word(content, RP_ASSET_TILE, name);
    int prefab = rp_content_find_word(content, RP_ASSET_PREFAB, name);
    if (is_listed(self, named) || (named >= 0 && prefab < 0 && !tile->by_id)) {
        tile->tile = named;
        tile->by_id = false;
    }
    if (prefab >= 0) {
        tile->prefab = prefab;
        tile->own_prefab = true;
    }
    return true;
}

// A game's loader may read a grid's characters, so a tile takes the one that means the same.
static int32_t character_for(const rp_legend *legend, const rp_tiled_tile *tile) {
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].tile == tile->tile && legend->entries[i].prefab == tile->prefab) {
            return legend->entries[i].symbol;
        }
    }
    return -1;
}

static bool apply_symbol(const rp_tiled *self, rp_tiled_tile *tile, const rp_tiled_node *property) {
    const char *text = rp_tiled_text(property, "value");
    const rp_legend_entry *entry =
        text[1] == '\0' ? rp_find_symbol(&content_of(self)->legend, (unsigned char)*text) : NULL;
    if (entry == NULL) {
        return rp_tiled_fail(property, "\"%.80s\" is no character of the game's legend", text);
    }
    take_entry(tile, entry);
    tile->by_id = false;
    return true;
}

bool rp_tiled_find_meaning(rp_tiled *self, rp_tiled_tile *tile) {
    const rp_content *content = content_of(self);
    bool of_characters = !self->level->legend->of_ids;
    tile->symbol = of_characters ? -1 : tile->id;
    if (tile->set != NULL && tile->set->decoration) {
        return true;
    }
    const rp_legend_entry *entry = rp_find_symbol(&content->ids, tile->id);
    const rp_tiled_node *symbol = filled_property(tile->node, "symbol");
    if (entry != NULL) {
        take_entry(tile, entry);
        tile->by_id = entry->tile != 0 || entry->prefab >= 0;
    }
    if ((symbol != NULL && !apply_symbol(self, tile, symbol)) || !apply_class(self, tile)) {
        return false;
    }
    if (of_characters && symbol == NULL) {
        tile->symbol = character_for(&content->legend, tile);
    }
    return tile->node == NULL || apply_properties(self, tile);
}
