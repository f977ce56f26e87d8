#include "tiled/node.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "text/json_place.h"

// Every object of a template reads the template again, so these bound the work too.
enum { MOST_NODES = 1 << 18, MOST_ATTRIBUTES = 64, MOST_PROPERTIES = 256, LONGEST_VALUE = 16384 };

bool rp_tiled_open(rp_tiled_file *file, const rp_reader *reader, const char *path,
                   rp_error *error) {
    *file = (rp_tiled_file){.path = path, .error = error};
    return rp_is_tiled_xml(path) ? rp_tiled_read_xml(file, reader)
                                 : rp_tiled_read_json(file, reader);
}

void rp_tiled_close(rp_tiled_file *file) {
    for (int i = 0; i < file->node_count; i++) {
        rp_tiled_node *node = file->nodes[i];
        for (int j = 0; j < node->attribute_count; j++) {
            free(node->attributes[j].name);
            free(node->attributes[j].value);
        }
        rp_buffer_free(&node->text);
        free(node->attributes);
        free(node->children);
        free(node->properties);
        free(node->name);
        free(node);
    }
    for (size_t i = 0; i < file->place_count; i++) {
        free(file->places[i]);
    }
    free(file->places);
    free(file->nodes);
    rp_json_close(&file->json);
}

rp_tiled_node *rp_tiled_add_node(rp_tiled_file *file, rp_tiled_node *parent, const char *name) {
    if (file->node_count == MOST_NODES) {
        rp_fail(file->error, (rp_place){0}, "a file of Tiled's may have %d elements at most",
                MOST_NODES);
        return NULL;
    }
    rp_tiled_node *node = rp_allocate(1, sizeof *node);
    *node = (rp_tiled_node){rp_duplicate(name), file, .parent = parent};
    *RP_APPEND_POINTER(file->nodes, file->node_count) = node;
    if (parent != NULL) {
        *RP_APPEND_POINTER(parent->children, parent->child_count) = node;
    }
    return node;
}

bool rp_tiled_add_attribute(rp_tiled_node *node, const char *name, const char *value) {
    if (node->attribute_count == MOST_ATTRIBUTES) {
        return rp_fail(node->file->error, (rp_place){0},
                       "an element may have %d attributes at most", MOST_ATTRIBUTES);
    }
    if (strlen(name) > LONGEST_VALUE || strlen(value) > LONGEST_VALUE) {
        return rp_fail(node->file->error, (rp_place){0}, "\"%.80s\" may have %d bytes at most",
                       name, LONGEST_VALUE);
    }
    *RP_APPEND(node->attributes, node->attribute_count) =
        (rp_tiled_attribute){rp_duplicate(name), rp_duplicate(value)};
    return true;
}

bool rp_tiled_add_property(rp_tiled_node *owner, rp_tiled_node *property, const char *name,
                           const char *type, const char *value) {
    if (owner->property_count == MOST_PROPERTIES) {
        return rp_fail(owner->file->error, (rp_place){0},
                       "an element may have %d properties at most", MOST_PROPERTIES);
    }
    *RP_APPEND_POINTER(owner->properties, owner->property_count) = property;
    return rp_tiled_add_attribute(property, "name", name) &&
           rp_tiled_add_attribute(property, "type", type != NULL ? type : "string") &&
           rp_tiled_add_attribute(property, "value", value);
}

bool rp_tiled_is(const rp_tiled_node *node, const char *name) {
    return strcmp(node->name, name) == 0;
}

rp_place rp_tiled_place(const rp_tiled_node *node) {
    return (rp_place){node->file->path, node->json != NULL ? rp_json_line(node->json) : node->line};
}

bool rp_tiled_fail(const rp_tiled_node *node, const char *format, ...) {
    rp_error cause;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return rp_fail(node->file->error, rp_tiled_place(node), "%s", cause.text);
}

const char *rp_tiled_text(const rp_tiled_node *node, const char *attribute) {
    for (int i = 0; node != NULL && i < node->attribute_count; i++) {
        if (strcmp(node->attributes[i].name, attribute) == 0) {
            return node->attributes[i].value;
        }
    }
    return NULL;
}

// Tiled 1.9 alone saves it as "class".
const char *rp_tiled_class(const rp_tiled_node *node) {
    const char *name = rp_tiled_text(node, "class");
    name = name != NULL && *name != '\0' ? name : rp_tiled_text(node, "type");
    return name != NULL && *name != '\0' ? name : NULL;
}

const rp_tiled_node *rp_tiled_child(const rp_tiled_node *node, const char *name) {
    for (int i = 0; node != NULL && i < node->child_count; i++) {
        if (rp_tiled_is(node->children[i], name)) {
            return node->children[i];
        }
    }
    return NULL;
}

const rp_tiled_node *rp_tiled_property(const rp_tiled_node *node, const char *name) {
    for (int i = 0; node != NULL && i < node->property_count; i++) {
        if (rp_same_word(rp_tiled_text(node->properties[i], "name"), name)) {
            return node->properties[i];
        }
    }
    return NULL;
}

static bool fail_value(const rp_tiled_node *node, const char *attribute, const char *wanted) {
    const char *name = strcmp(attribute, "value") == 0 ? rp_tiled_text(node, "name") : attribute;
    return rp_tiled_fail(node, "\"%.80s\" must be %s, not \"%.80s\"", name, wanted,
                         rp_tiled_text(node, attribute));
}

static bool fail_range(const rp_tiled_node *node, const char *attribute, const char *what, int min,
                       int max) {
    char wanted[80];
    (void)snprintf(wanted, sizeof wanted, "%s from %d to %d", what, min, max);
    return fail_value(node, attribute, wanted);
}

bool rp_tiled_int(const rp_tiled_node *node, const char *attribute, int min, int max, int *out) {
    const char *text = rp_tiled_text(node, attribute);
    int64_t value = 0;
    bool exact = false;
    if (text != NULL && rp_decimal_parse(text, (rp_scale){0, 1}, &value, &exact) && exact &&
        value >= min && value <= max) {
        *out = (int)value;
        return true;
    }
    return text == NULL || fail_range(node, attribute, "a whole number", min, max);
}

bool rp_tiled_number(const rp_tiled_node *node, const char *attribute, int most, int64_t *out) {
    const char *text = rp_tiled_text(node, attribute);
    int64_t value = 0;
    if (text != NULL && rp_decimal_parse(text, (rp_scale){16, 1}, &value, &(bool){false}) &&
        llabs(value) <= (int64_t)most * RP_ONE) {
        *out = value;
        return true;
    }
    return text == NULL || fail_range(node, attribute, "a number", -most, most);
}

bool rp_tiled_angle(const rp_tiled_node *node, const char *attribute, rp_angle *out) {
    const char *text = rp_tiled_text(node, attribute);
    int64_t value = 0;
    if (text != NULL && rp_decimal_parse(text, (rp_scale){32, 360}, &value, &(bool){false}) &&
        llabs(value) != INT64_MAX) {
        *out = (rp_angle)value;
        return true;
    }
    return text == NULL || fail_value(node, attribute, "a number of degrees");
}

bool rp_tiled_bool(const rp_tiled_node *node, const char *attribute, bool *out) {
    const char *text = rp_tiled_text(node, attribute);
    int found = text != NULL ? rp_find_word(RP_LIST("false", "true", "0", "1"), text) : -1;
    *out = found >= 0 ? found % 2 != 0 : *out;
    return text == NULL || found >= 0 || fail_value(node, attribute, "true or false");
}

// Tiled puts the opacity first.
bool rp_tiled_color(const rp_tiled_node *node, const char *attribute, rp_color *out) {
    const char *text = rp_tiled_text(node, attribute);
    if (text == NULL) {
        return true;
    }
    text += *text == '#';
    size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] != '\0' || (length != 6 && length != 8)) {
        return fail_value(node, attribute, "#RRGGBB or #AARRGGBB");
    }
    uint32_t value = (uint32_t)strtoul(text, NULL, 16);
    *out = value << 8 | (length == 8 ? value >> 24 : 0xFFU);
    return true;
}
