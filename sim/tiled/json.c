// A .tmj, .tsj or .tj as the tree that its XML form would give.
#include <jansson.h>
#include <string.h>

#include "tiled/node.h"

static bool add_element(rp_tiled_file *file, rp_tiled_node *parent, const char *name,
                        const rp_json *object);

// A node's line is found from its value's ancestors, so each must stay where it is.
static const rp_json *keep(rp_tiled_file *file, rp_json value) {
    rp_json *kept = rp_allocate(1, sizeof *kept);
    *kept = value;
    *RP_APPEND_POINTER(file->places, file->place_count) = kept;
    return kept;
}

// A number stays as it was typed. NULL for null, a list or an object.
static const char *text_of(const rp_json *value) {
    if (json_is_boolean(value->value)) {
        return json_is_true(value->value) ? "true" : "false";
    }
    return json_is_number(value->value) ? rp_json_number_text(value)
                                        : json_string_value(value->value);
}

static const char *member_text(const rp_json *object, const char *key) {
    rp_json member = rp_json_member(object, key);
    return text_of(&member);
}

static rp_tiled_node *add_node(rp_tiled_file *file, rp_tiled_node *parent, const char *name,
                               const rp_json *at) {
    rp_tiled_node *node = rp_tiled_add_node(file, parent, name);
    if (node == NULL) {
        rp_json_place_error(at);
    } else {
        node->json = at;
    }
    return node;
}

static bool add_property(rp_tiled_node *owner, const char *name, const char *type,
                         const rp_json *value) {
    if (!json_is_object(value->value)) {
        const char *text = text_of(value);
        rp_tiled_node *property = add_node(owner->file, NULL, "property", value);
        return property != NULL &&
               (rp_tiled_add_property(owner, property, name, type, text != NULL ? text : "") ||
                rp_json_place_error(value));
    }
    rp_buffer inner = {0};
    bool ok = true;
    for (rp_json member = {0}; ok && rp_json_next(value, &member);) {
        rp_buffer_truncate(&inner, 0);
        rp_buffer_printf(&inner, "%.200s%s%.80s", name, *name != '\0' ? "." : "", member.key);
        ok = add_property(owner, rp_buffer_text(&inner), "member", keep(owner->file, member));
    }
    rp_buffer_free(&inner);
    return ok;
}

static bool add_properties(rp_tiled_node *owner, const rp_json *list) {
    bool ok = rp_json_list(list);
    for (size_t i = 0; ok && i < rp_json_length(list); i++) {
        const rp_json *item = keep(owner->file, rp_json_item(list, i));
        const char *name = member_text(item, "name");
        ok = name != NULL ? add_property(owner, name, member_text(item, "type"),
                                         keep(owner->file, rp_json_member(item, "value")))
                          : rp_json_fail(item, "a property needs a \"name\"");
    }
    return ok;
}

static bool add_cells(rp_tiled_node *node, const rp_json *cells) {
    if (json_is_string(cells->value)) {
        rp_buffer_add(&node->text, json_string_value(cells->value));
        return true;
    }
    for (size_t i = 0; i < rp_json_length(cells); i++) {
        rp_json item = rp_json_item(cells, i);
        rp_buffer_add(&node->text, json_is_number(item.value) ? text_of(&item) : "?");
        rp_buffer_add(&node->text, ",");
    }
    return rp_json_list(cells);
}

static const char *layer_element(const rp_json *layer) {
    const char *type = member_text(layer, "type");
    return type == NULL || strcmp(type, "tilelayer") == 0 ? "layer" : type;
}

// `name` is NULL for layers.
static bool add_list(rp_tiled_node *parent, const char *name, const rp_json *list) {
    bool ok = rp_json_list(list);
    for (size_t i = 0; ok && i < rp_json_length(list); i++) {
        const rp_json *item = keep(parent->file, rp_json_item(list, i));
        ok = add_element(parent->file, parent, name != NULL ? name : layer_element(item), item);
    }
    return ok;
}

// `keys` has pairs: one of the owner's in JSON, and the attribute that it is in XML.
static rp_tiled_node *add_part(rp_tiled_node *owner, const char *name, const rp_json *at,
                               const char *const *keys) {
    rp_tiled_node *part = add_node(owner->file, owner, name, at);
    for (; part != NULL && *keys != NULL; keys += 2) {
        const char *text = member_text(owner->json, keys[0]);
        if (text != NULL && !rp_tiled_add_attribute(part, keys[1], text)) {
            rp_json_place_error(at);
            return NULL;
        }
    }
    return part;
}

static bool add_data(rp_tiled_node *layer, const rp_json *member) {
    if (rp_tiled_is(layer, "chunk")) {
        return add_cells(layer, member);
    }
    rp_tiled_node *data = add_part(layer, "data", member,
                                   RP_LIST("encoding", "encoding", "compression", "compression"));
    return data != NULL && (strcmp(member->key, "data") == 0 ? add_cells(data, member)
                                                             : add_list(data, "chunk", member));
}

static bool add_member(rp_tiled_node *node, const rp_json *member) {
    static const char *const lists[] = {"tilesets", "tiles", "objects", "layers", NULL};
    static const char *const items[] = {"tileset", "tile", "object", NULL};
    const char *key = member->key;
    int list = rp_find_word(lists, key);
    if (list >= 0) {
        return add_list(node, items[list], member);
    }
    if (strcmp(key, "properties") == 0) {
        return add_properties(node, member);
    }
    if (strcmp(key, "data") == 0 || strcmp(key, "chunks") == 0) {
        return add_data(node, member);
    }
    if (strcmp(key, "image") == 0) {
        return add_part(node, "image", member,
                        RP_LIST("image", "source", "imagewidth", "width", "imageheight", "height",
                                "transparentcolor", "trans")) != NULL;
    }
    if (strcmp(key, "animation") == 0) {
        rp_tiled_node *animation = add_node(node->file, node, key, member);
        return animation != NULL && add_list(animation, "frame", member);
    }
    if (rp_find_word(RP_LIST("tileoffset", "object", "tileset"), key) >= 0) {
        return add_element(node->file, node, key, member);
    }
    return text_of(member) == NULL || rp_tiled_add_attribute(node, key, text_of(member)) ||
           rp_json_place_error(member);
}

static bool add_element(rp_tiled_file *file, rp_tiled_node *parent, const char *name,
                        const rp_json *object) {
    rp_tiled_node *node = add_node(file, parent, name, object);
    bool ok = node != NULL && rp_json_object(object, NULL);
    for (rp_json member = {0}; ok && rp_json_next(object, &member);) {
        bool plain = text_of(&member) != NULL && strcmp(member.key, "data") != 0 &&
                     strcmp(member.key, "image") != 0;
        ok = add_member(node, plain ? &member : keep(file, member));
    }
    return ok;
}

bool rp_tiled_read_json(rp_tiled_file *file, const rp_reader *reader) {
    if (!rp_json_open(&file->json, reader, file->path, file->error)) {
        return false;
    }
    const char *type = member_text(&file->json, "type");
    file->size = strlen(file->json.text);
    return add_element(file, NULL, type != NULL ? type : "unknown", &file->json);
}
