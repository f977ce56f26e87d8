// The objects of a layer: where each is, and whether it is an actor, a picture or only a note.
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"

enum { LONGEST = 32000 };

const rp_tiled_node *rp_tiled_giver(const rp_tiled_object *object, const char *attribute) {
    return object
        ->nodes[rp_tiled_text(object->nodes[RP_TILED_OWN], attribute) != NULL ? RP_TILED_OWN
                                                                              : RP_TILED_TEMPLATE];
}

static bool is_passed_over(const rp_tiled_object *object, int level, const char *name) {
    bool passed = *name == '#' || (level == RP_TILED_TILE && rp_tiled_is_tile_property(name)) ||
                  rp_find_word(RP_LIST("remarks", "notes", "comments"), name) >= 0;
    for (int nearer = 0; !passed && nearer < level; nearer++) {
        passed = rp_tiled_property(object->nodes[nearer], name) != NULL;
    }
    return passed;
}

const rp_tiled_node *rp_tiled_next_property(const rp_tiled_object *object, int *at) {
    for (int level = RP_TILED_NODES - 1, before = 0; level >= 0; level--) {
        const rp_tiled_node *node = object->nodes[level];
        int count = node != NULL ? node->property_count : 0;
        while (node != NULL && *at < before + count) {
            const rp_tiled_node *property = node->properties[(*at)++ - before];
            if (!is_passed_over(object, level, rp_tiled_text(property, "name"))) {
                return property;
            }
        }
        before += count;
    }
    return NULL;
}

static bool read_template(rp_tiled *self, rp_tiled_object *object) {
    const rp_tiled_node *own = object->nodes[RP_TILED_OWN];
    if (rp_tiled_text(own, "template") == NULL) {
        return true;
    }
    const rp_tiled_node *root = rp_tiled_follow(self, own, "template", "template");
    object->nodes[RP_TILED_TEMPLATE] = rp_tiled_child(root, "object");
    return root != NULL && rp_tiled_spend(self, own, (size_t)root->child_count) &&
           (object->nodes[RP_TILED_TEMPLATE] != NULL ||
            rp_tiled_fail(root, "this template has no object"));
}

// A template counts its global ids by its own tileset. `cell` is 0 for an object with no tile.
static bool read_tile(rp_tiled *self, const rp_tiled_object *object, uint32_t *cell) {
    const rp_tiled_node *giver = rp_tiled_giver(object, "gid");
    const char *text = rp_tiled_text(giver, "gid");
    uint64_t gid = 0;
    if (text != NULL && !rp_parse_count(text, UINT32_MAX, &gid)) {
        return rp_tiled_fail(giver, "\"gid\" must be a number from 0 to 4294967295");
    }
    int tile = -1;
    if (gid == 0 || giver == object->nodes[RP_TILED_OWN]) {
        tile = rp_tiled_tile_by_gid(self, giver, (uint32_t)gid);
    } else {
        const rp_tiled_node *reference = rp_tiled_child(giver->parent, "tileset");
        int id = (int)(gid & ~RP_TILED_FLAGS);
        int first = 1;
        if (reference == NULL || id == 0) {
            return rp_tiled_fail(giver, "this template has no tileset for its tile");
        }
        rp_tileset *set = rp_tiled_int(reference, "firstgid", 1, id, &first)
                              ? rp_tiled_tileset(self, reference)
                              : NULL;
        tile = set != NULL ? rp_tiled_tile_by_id(self, set, id - first) : -1;
    }
    *cell = tile > 0 ? (uint32_t)tile | ((uint32_t)gid & RP_PAINT_FLIPS) : 0;
    return tile >= 0;
}

static bool read_shape(const rp_tiled *self, const rp_tiled_object *object,
                       rp_painted_object *shape) {
    const rp_tileset *set = self->tiles[shape->cell & RP_PAINT_TILE].set;
    const int first[] = {self->origin.x, self->origin.y};
    int64_t size[2] = {0, 0};
    bool ok = rp_tiled_angle(rp_tiled_giver(object, "rotation"), "rotation", &shape->turn);
    for (int axis = 0; axis < 2; axis++) {
        const char *length = axis == 0 ? "width" : "height";
        ok = ok &&
             rp_tiled_number(object->nodes[RP_TILED_OWN], axis == 0 ? "x" : "y", RP_TILED_FAR,
                             &shape->at[axis]) &&
             rp_tiled_number(rp_tiled_giver(object, length), length, LONGEST, &size[axis]);
        size[axis] =
            size[axis] == 0 && set != NULL ? (int64_t)set->size[axis] * RP_ONE : size[axis];
        shape->at[axis] -= (int64_t)first[axis] * self->painting->cell_size[axis] * RP_ONE;
    }
    shape->size = (rp_vec2){(rp_fixed)size[0], (rp_fixed)size[1]};
    shape->anchor = set != NULL ? set->anchor : (rp_vec2){0, 0};
    return ok;
}

// A cell of the map is one of the game, whatever size Tiled has it.
static bool find_centre(const rp_tiled *self, const rp_tiled_layer *layer,
                        const rp_painted_object *shape, rp_tiled_object *object) {
    rp_vec2 inward = {(rp_fixed)((int64_t)shape->size.x * (RP_ONE / 2 - shape->anchor.x) / RP_ONE),
                      (rp_fixed)((int64_t)shape->size.y * (RP_ONE / 2 - shape->anchor.y) / RP_ONE)};
    inward = shape->turn != 0 ? rp_vec2_rotate(inward, shape->turn) : inward;
    int64_t centre[2] = {inward.x, inward.y};
    for (int axis = 0; axis < 2; axis++) {
        centre[axis] += shape->at[axis] + layer->paint.offset[axis];
        centre[axis] = centre[axis] / self->painting->cell_size[axis] *
                           (self->level->map->tile_size / RP_ONE) +
                       centre[axis] % self->painting->cell_size[axis] *
                           (self->level->map->tile_size / RP_ONE) / self->painting->cell_size[axis];
        if (llabs(centre[axis]) > (int64_t)LONGEST * RP_ONE) {
            return rp_tiled_fail(object->nodes[RP_TILED_OWN],
                                 "this object is over %d pixels from the map's corner", LONGEST);
        }
    }
    object->centre = (rp_vec2){(rp_fixed)centre[0], (rp_fixed)centre[1]};
    object->turn = shape->turn;
    object->flips = shape->cell & RP_PAINT_FLIPS;
    return true;
}

static const char *class_of(const rp_tiled *self, rp_tiled_object *object,
                            const rp_tiled_tile *tile) {
    const char *name = rp_tiled_class(object->nodes[RP_TILED_OWN]);
    name = name != NULL ? name : rp_tiled_class(object->nodes[RP_TILED_TEMPLATE]);
    object->nodes[RP_TILED_TILE] = tile->own_prefab ? tile->node : NULL;
    return name == NULL && tile->prefab >= 0
               ? rp_content_name(self->loader->content, RP_ASSET_PREFAB, tile->prefab)
               : name;
}

static bool read_object(rp_tiled *self, rp_tiled_layer *layer, const rp_tiled_node *node) {
    rp_tiled_object object = {{node}, .actor = -1};
    rp_painted_object shape = {.order = layer->paint.object_count};
    bool visible = true;
    if (!rp_tiled_int(node, "id", 0, INT32_MAX, &object.id) || !read_template(self, &object) ||
        !read_tile(self, &object, &shape.cell) || !read_shape(self, &object, &shape) ||
        !rp_tiled_bool(rp_tiled_giver(&object, "visible"), "visible", &visible)) {
        return false;
    }
    int tile = (int)(shape.cell & RP_PAINT_TILE);
    object.class_name = class_of(self, &object, &self->tiles[tile]);
    if (object.class_name != NULL && !layer->decoration) {
        const rp_game *game = self->loader->content->info.game;
        bool ok = find_centre(self, layer, &shape, &object);
        *RP_APPEND(self->objects, self->object_count) = object;
        return ok && (self->object_count <= game->max_actors ||
                      rp_tiled_fail(node, "too many actors: %s has room for %d", game->id,
                                    game->max_actors));
    }
    if (tile == 0 || !visible || !layer->visible) {
        return true;
    }
    layer->paint.objects[layer->paint.object_count++] = shape;
    return rp_tiled_paint_tile(self, tile);
}

static int compare_heights(const void *a, const void *b) {
    const rp_painted_object *first = a;
    const rp_painted_object *second = b;
    return first->at[1] != second->at[1] ? (first->at[1] > second->at[1] ? 1 : -1)
                                         : rp_sign(first->order - second->order);
}

bool rp_tiled_read_objects(rp_tiled *self, rp_tiled_layer *layer) {
    const rp_tiled_node *node = layer->node;
    const char *order = rp_tiled_text(node, "draworder");
    rp_painted_layer *paint = &layer->paint;
    paint->objects =
        rp_own(self->loader->content, (size_t)node->child_count + 1, sizeof *paint->objects);
    bool ok = true;
    for (int i = 0; ok && i < node->child_count; i++) {
        ok = !rp_tiled_is(node->children[i], "object") ||
             read_object(self, layer, node->children[i]);
    }
    if (order == NULL || strcmp(order, "index") != 0) {
        qsort(paint->objects, (size_t)paint->object_count, sizeof *paint->objects, compare_heights);
    }
    return ok;
}
