// One of Tiled's files as a tree. XML and JSON both give the elements and attributes of the XML
// form, so the rest of the reader knows only that one.
#ifndef REPRISE_TILED_NODE_H
#define REPRISE_TILED_NODE_H

#include <reprise/reading.h>

// RP_APPEND for an array of pointers.
#define RP_APPEND_POINTER(items, count) \
    ((items) = rp_grow(items, (size_t)(count), sizeof(void *)), &(items)[(count)++])

typedef struct rp_tiled_attribute {
    char *name, *value;
} rp_tiled_attribute;

typedef struct rp_tiled_node {
    char *name;
    struct rp_tiled_file *file;
    int line;
    const rp_json *json; // in place of the line, which is slow to find
    rp_tiled_attribute *attributes;
    int attribute_count;
    rp_buffer text; // of tile data, or of a property
    struct rp_tiled_node *parent;
    struct rp_tiled_node **children, **properties; // a member of a class is named CLASS.MEMBER
    int child_count, property_count;
} rp_tiled_node;

typedef struct rp_tiled_file {
    const char *path;
    rp_error *error;
    rp_tiled_node **nodes; // the root is first
    int node_count;
    size_t size; // in bytes
    rp_json json;
    rp_json **places;
    size_t place_count;
} rp_tiled_file;

// `path` must outlive the file, which must stay where it is and be closed even after a failure.
bool rp_tiled_open(rp_tiled_file *file, const rp_reader *reader, const char *path, rp_error *error);
void rp_tiled_close(rp_tiled_file *file);

// xml.c and json.c build the tree with these. Their errors have no place.
bool rp_tiled_read_xml(rp_tiled_file *file, const rp_reader *reader);
bool rp_tiled_read_json(rp_tiled_file *file, const rp_reader *reader);
rp_tiled_node *rp_tiled_add_node(rp_tiled_file *file, rp_tiled_node *parent, const char *name);
bool rp_tiled_add_attribute(rp_tiled_node *node, const char *name, const char *value);
bool rp_tiled_add_property(rp_tiled_node *owner, rp_tiled_node *property, const char *name,
                           const char *type, const char *value);

bool rp_tiled_is(const rp_tiled_node *node, const char *name);
rp_place rp_tiled_place(const rp_tiled_node *node);
bool rp_tiled_fail(const rp_tiled_node *node, const char *format, ...) RP_PRINTF(2, 3);

// These give NULL for what is absent, and take a NULL node. A property's name is in any case.
const char *rp_tiled_text(const rp_tiled_node *node, const char *attribute);
const char *rp_tiled_class(const rp_tiled_node *node);
const rp_tiled_node *rp_tiled_child(const rp_tiled_node *node, const char *name);
const rp_tiled_node *rp_tiled_property(const rp_tiled_node *node, const char *name);

// These pass an attribute that is absent, leaving `out` as it was.
bool rp_tiled_int(const rp_tiled_node *node, const char *attribute, int min, int max, int *out);
bool rp_tiled_bool(const rp_tiled_node *node, const char *attribute, bool *out);
bool rp_tiled_angle(const rp_tiled_node *node, const char *attribute, rp_angle *out);
bool rp_tiled_color(const rp_tiled_node *node, const char *attribute, rp_color *out);

// With 16 bits of fraction, and no further from 0 than `most` whole units.
bool rp_tiled_number(const rp_tiled_node *node, const char *attribute, int most, int64_t *out);

#endif
