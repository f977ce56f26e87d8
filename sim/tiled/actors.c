// The actors of a map: the prefabs that its tiles and objects name, with the fields that their
// properties set.
#include <reprise/stock.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"
#include "world/hash.h"

typedef struct target {
    int slot;
    uint32_t word;
} target;

static const rp_layout *layout_of(const rp_tiled *self) {
    return &self->loader->content->layout;
}

static rp_node *node_of(const rp_tiled *self, int actor) {
    return &self->level->builder->blueprint.nodes[actor];
}

static rp_identity *identity_of(const rp_tiled *self, int actor) {
    return (rp_identity *)node_of(self, actor)->words;
}

static bool place_error(const rp_tiled *self, const rp_tiled_node *at) {
    return rp_tiled_fail(at, "%s", self->loader->error->text);
}

static bool is_leaf(const rp_table *table, uint32_t word, const char *name) {
    size_t length = strlen(table->name);
    const char *leaf = table->leaves[word].name;
    return rp_same_word(leaf, name) || (rp_starts_with(name, table->name) && name[length] == '.' &&
                                        rp_same_word(leaf, name + length + 1));
}

// Counts the fields that a name could mean, and lists them, or all if there is none.
static int find_field(const rp_tiled *self, int actor, const char *name, target *found,
                      rp_strings *listed) {
    int count = 0;
    EACH_BIT (slot, node_of(self, actor)->slots) {
        const rp_table *table = &layout_of(self)->slots[slot].table;
        for (uint32_t word = 0; word < table->words; word++) {
            bool is_handle = slot == rp_identity_slot && word == 0;
            if (!is_handle && (name == NULL || is_leaf(table, word, name))) {
                *found = (target){(int)slot, word};
                count++;
                if (listed != NULL) {
                    rp_note(listed, (rp_place){0}, "%s.%s", table->name, table->leaves[word].name);
                }
            }
        }
    }
    return count;
}

static bool fail_field(const rp_tiled *self, const rp_tiled_object *object,
                       const rp_tiled_node *property, int matches) {
    const char *name = rp_tiled_text(property, "name");
    rp_strings fields = {0};
    rp_buffer text = {0};
    find_field(self, object->actor, matches > 0 ? name : NULL, &(target){0}, &fields);
    if (matches > 0) {
        rp_add_list(&text, &fields, fields.count);
        rp_tiled_fail(property, "\"%.80s\" is the name of %s; write one of those", name, text.data);
    } else {
        rp_buffer_printf(&text, "field of a %.80s", object->class_name);
        rp_fail_unknown(self->loader->error, rp_tiled_place(property), text.data, name,
                        (const char *const *)fields.items, fields.count);
    }
    rp_buffer_free(&text);
    rp_strings_free(&fields);
    return false;
}

static bool give_name(const rp_tiled *self, int actor, const char *name, const rp_tiled_node *at) {
    rp_name_entry *entry = rp_intern(self->loader, name);
    if (entry == NULL) {
        return place_error(self, at);
    }
    int other = rp_level_find(self->level, name);
    if ((other >= 0 && other != actor) || strcmp(name, "game") == 0 || strcmp(name, "none") == 0) {
        return rp_tiled_fail(at, "the name \"%s\" is taken", name);
    }
    entry->of_actor = true;
    identity_of(self, actor)->name = entry->name;
    return true;
}

// Tiled links objects by their ids, and a level links actors by their names.
static bool add_link(const rp_tiled *self, const rp_tiled_node *property, rp_buffer *text) {
    int id = 0;
    if (!rp_tiled_int(property, "value", 0, INT32_MAX, &id)) {
        return false;
    }
    for (int i = 0; id != 0 && i < self->object_count; i++) {
        int actor = self->objects[i].actor;
        if (self->objects[i].id == id) {
            rp_name name = identity_of(self, actor)->name;
            if (name != 0) {
                rp_buffer_add(text, rp_content_entry(self->loader->content, name)->text);
                return true;
            }
            rp_buffer_printf(text, "object-%d", id);
            return give_name(self, actor, text->data, property);
        }
    }
    rp_buffer_add(text, "none");
    return id == 0 || rp_tiled_fail(property, "the object %d is no actor of this map", id);
}

// A property's value, as the field's own reader takes it.
static bool spell(const rp_tiled *self, const rp_tiled_node *property, const rp_field *field,
                  rp_buffer *text) {
    const char *type = rp_tiled_text(property, "type");
    const char *value = rp_tiled_text(property, "value");
    bool is_member = strcmp(type, "member") == 0; // of a class in JSON, which gives it no type
    if (field->type == RP_FIELD_ACTOR &&
        (strcmp(type, "object") == 0 || (is_member && *value >= '0' && *value <= '9'))) {
        return add_link(self, property, text);
    }
    if (field->type == RP_FIELD_COLOR && (strcmp(type, "color") == 0 || is_member)) {
        rp_color color = (rp_color)field->initial;
        bool ok = *value == '\0' || rp_tiled_color(property, "value", &color);
        rp_buffer_printf(text, "#%08x", (unsigned)color);
        return ok;
    }
    bool are_flags = field->type == RP_FIELD_FLAGS;
    rp_buffer_add(text,
                  *value == '\0' && (are_flags || field->type == RP_FIELD_ACTOR) ? "none" : "");
    for (; *value != '\0'; value++) {
        rp_buffer_append(text, are_flags && *value == ',' ? "|" : value,
                         !are_flags || *value != ' ');
    }
    return true;
}

static bool set_field(const rp_tiled *self, const rp_tiled_object *object,
                      const rp_tiled_node *property) {
    const char *name = rp_tiled_text(property, "name");
    target field = {0};
    int matches = find_field(self, object->actor, name, &field, NULL);
    if (matches != 1) {
        return fail_field(self, object, property, matches);
    }
    const rp_table *table = &layout_of(self)->slots[field.slot].table;
    rp_row_reader reader = {self->loader, table,
                            rp_level_row(self->level, field.slot, object->actor)};
    const rp_field *described = table->leaves[field.word].field;
    bool identity = field.slot == rp_identity_slot;
    if (identity && strcmp(described->name, "name") == 0) {
        return true; // name_actor has read it
    }
    rp_buffer text = {0};
    bool ok = spell(self, property, described, &text) &&
              (rp_read_leaf(&reader, field.word, rp_buffer_text(&text)) ||
               rp_tiled_fail(property, "%.80s: %s", name, self->loader->error->text));
    if (ok && described->type == RP_FIELD_ACTOR && reader.row[field.word] != 0 &&
        !self->level->level->resumes && rp_level_find(self->level, text.data) < 0) {
        ok = rp_tiled_fail(property, "%.80s: this level has no actor called \"%s\"", name,
                           text.data);
    }
    if (ok && identity && identity_of(self, object->actor)->state == RP_DESTROYED) {
        ok = rp_tiled_fail(property, "an actor starts active or paused");
    }
    rp_add_row_to_digest(self->level->builder, &reader, (uint64_t)object->actor);
    rp_buffer_free(&text);
    return ok;
}

static bool set_fields(rp_tiled *self, const rp_tiled_object *object, const rp_tiled_node *at) {
    enum { PROPERTY_COST = 64 };
    bool ok = true;
    int next = 0;
    for (const rp_tiled_node *property = rp_tiled_next_property(object, &next);
         ok && property != NULL; property = rp_tiled_next_property(object, &next)) {
        ok = rp_tiled_spend(self, at, PROPERTY_COST) && set_field(self, object, property);
    }
    EACH_BIT (slot, node_of(self, object->actor)->slots) {
        rp_json nowhere = {.text = "", .error = self->loader->error};
        ok = ok &&
             (rp_check_required(&layout_of(self)->slots[slot].table,
                                rp_level_row(self->level, (int)slot, object->actor), &nowhere) ||
              place_error(self, at));
    }
    return ok;
}

static const char *label_of(const rp_tiled_object *object) {
    const char *label = rp_tiled_text(rp_tiled_giver(object, "name"), "name");
    return label != NULL && rp_is_name(label) ? label : NULL;
}

// In Tiled a name is often only a label, which many objects have.
static bool name_actor(const rp_tiled *self, const rp_tiled_object *object, const rp_name *labels) {
    const rp_tiled_node *property = NULL;
    for (int i = 0; property == NULL && i < RP_TILED_NODES; i++) {
        property = rp_tiled_property(object->nodes[i], "name");
        property =
            property != NULL ? property : rp_tiled_property(object->nodes[i], "identity.name");
    }
    if (property != NULL && *rp_tiled_text(property, "value") != '\0') {
        return give_name(self, object->actor, rp_tiled_text(property, "value"), property);
    }
    const char *label = label_of(object);
    rp_name wanted = label != NULL ? rp_name_of(label) : 0;
    int count = 0;
    for (int i = 0; labels != NULL && wanted != 0 && count < 2 && i < self->object_count; i++) {
        count += labels[i] == wanted;
    }
    return count != 1 || identity_of(self, object->actor)->name != 0 ||
           give_name(self, object->actor, label, object->nodes[RP_TILED_OWN]);
}

static bool add(const rp_tiled *self, rp_tiled_object *object, const rp_tiled_node *at) {
    object->actor = rp_level_add(self->level, object->class_name, object->centre, (rp_place){0});
    if (object->actor >= 0) {
        return true;
    }
    return rp_level_can_add(self->level, object->class_name)
               ? place_error(self, at)
               : rp_tiled_fail(at, "%s. A layer with the property \"decoration\" places no actors",
                               self->loader->error->text);
}

static void turn(const rp_tiled *self, const rp_tiled_object *object) {
    rp_sprite *sprite = RP_LEVEL_GET(self->level, rp_sprite, object->actor);
    RP_LEVEL_GET(self->level, rp_transform, object->actor)->rotation += object->turn;
    if (sprite != NULL) {
        sprite->flags ^= ((object->flips & RP_PAINT_MIRRORED) != 0 ? RP_SPRITE_MIRRORED : 0U) |
                         ((object->flips & RP_PAINT_FLIPPED) != 0 ? RP_SPRITE_FLIPPED : 0U);
    }
}

static void add_to_digest(const rp_tiled *self, const rp_tiled_object *object) {
    uint64_t values[] = {(uint32_t)object->centre.x, (uint32_t)object->centre.y, object->turn,
                         object->flips, identity_of(self, object->actor)->name};
    rp_add_to_digest(self->level->builder, rp_hash_values(values, sizeof values / sizeof *values));
}

// The digest of the map covers the prefab that a cell's symbol stands for.
static bool is_covered(const rp_tiled *self, const rp_tiled_tile *tile, int32_t cell) {
    const rp_legend_entry *entry = rp_find_symbol(self->level->legend, self->level->symbols[cell]);
    return entry != NULL && entry->symbol == tile->symbol && entry->prefab == tile->prefab;
}

static rp_piece *own_piece(const rp_tiled *self) {
    return &self->loader->content->pieces[self->level->builder->blueprint.piece];
}

// A CSV export gives an actor nothing but its cell, so a flip does not turn it.
static bool add_from_cell(rp_tiled *self, const rp_tiled_layer *layer, int32_t at,
                          rp_tiled_object **placed, int *count) {
    const rp_map *map = self->level->map;
    const rp_tiled_tile *tile = &self->tiles[layer->paint.cells[at] & RP_PAINT_TILE];
    rp_cell cell = {at % map->columns, at / map->columns};
    if (tile->prefab < 0) {
        return true;
    }
    rp_tiled_object object = {{NULL, NULL, tile->own_prefab ? tile->node : NULL},
                              rp_content_name(self->loader->content, RP_ASSET_PREFAB, tile->prefab),
                              rp_cell_centre(map, cell)};
    uint64_t before = own_piece(self)->digest;
    object.actor = rp_level_add(self->level, object.class_name, object.centre, (rp_place){0});
    if (object.actor < 0) {
        return rp_level_fail(self->level, cell, "%s", self->loader->error->text);
    }
    if (is_covered(self, tile, at)) {
        own_piece(self)->digest = before;
    } else {
        add_to_digest(self, &object);
    }
    *RP_APPEND(*placed, *count) = object;
    return name_actor(self, &object, NULL);
}

static bool add_from_cells(rp_tiled *self, rp_tiled_object **placed, int *count) {
    const rp_map *map = self->level->map;
    int *layers = rp_allocate((size_t)self->layer_count + 1, sizeof *layers);
    int layer_count = 0;
    for (int i = 0; i < self->layer_count; i++) {
        layers[layer_count] = i;
        layer_count += self->layers[i].paint.cells != NULL && !self->layers[i].decoration;
    }
    bool ok = true;
    for (int32_t at = 0; ok && at < map->columns * map->rows; at++) {
        for (int i = 0; ok && i < layer_count; i++) {
            ok = add_from_cell(self, &self->layers[layers[i]], at, placed, count);
        }
    }
    free(layers);
    return ok;
}

// All are placed and named before any field is set, since a field may link to a later one.
static bool add_from_objects(rp_tiled *self) {
    rp_name *labels = rp_allocate((size_t)self->object_count + 1, sizeof *labels);
    for (int i = 0; i < self->object_count; i++) {
        labels[i] =
            label_of(&self->objects[i]) != NULL ? rp_name_of(label_of(&self->objects[i])) : 0;
    }
    bool ok = true;
    for (int i = 0; ok && i < self->object_count; i++) {
        rp_tiled_object *object = &self->objects[i];
        self->level->builder->entries++;
        ok = add(self, object, object->nodes[RP_TILED_OWN]) && name_actor(self, object, labels);
        if (ok) {
            turn(self, object);
            add_to_digest(self, object);
        }
    }
    for (int i = 0; ok && i < self->object_count; i++) {
        ok = set_fields(self, &self->objects[i], self->objects[i].nodes[RP_TILED_OWN]);
    }
    free(labels);
    return ok;
}

// What they add to the level's digest becomes a piece of its own, as the map's cells are.
bool rp_tiled_add_actors(rp_tiled *self) {
    rp_builder *builder = self->level->builder;
    rp_content *content = self->loader->content;
    rp_piece before = *own_piece(self);
    uint64_t entries = builder->entries;
    rp_tiled_object *placed = NULL;
    int count = 0;
    builder->entries = 0;
    bool ok = add_from_cells(self, &placed, &count) &&
              (content->objects_are_table || add_from_objects(self));
    for (int i = 0; ok && i < count; i++) {
        ok = placed[i].nodes[RP_TILED_TILE] == NULL ||
             set_fields(self, &placed[i], placed[i].nodes[RP_TILED_TILE]);
    }
    free(placed);
    uint64_t digest = own_piece(self)->digest - before.digest;
    uint64_t order_part = own_piece(self)->order_part - before.order_part;
    own_piece(self)->order_part = before.order_part;
    builder->entries = entries;
    if (ok && digest != 0) {
        rp_add_map_piece(self->level, "actors", self->level->file, digest);
        content->pieces[content->piece_count - 1].order_part = order_part;
    }
    return ok;
}
