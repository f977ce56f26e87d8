// A .tmx, .tsx or .tx as a tree. Expat does the parsing.
#include <expat.h>
#include <string.h>

#include "tiled/node.h"

typedef struct builder {
    rp_tiled_file *file;
    XML_Parser parser;
    rp_tiled_node *node; // that is open
    int depth;
    int passed_over; // how many open elements have no node
    int first_line;
    bool failed;
} builder;

static int line_of(const builder *self) {
    return self->first_line + (int)XML_GetCurrentLineNumber(self->parser) - 1;
}

// The error has no place yet.
static void stop(builder *self) {
    rp_error *error = self->file->error;
    rp_fail(error, (rp_place){self->file->path, line_of(self)}, "%s", error->text);
    self->failed = true;
    XML_StopParser(self->parser, XML_FALSE);
}

static bool holds_cells(const rp_tiled_node *node) {
    return node != NULL && (rp_tiled_is(node, "data") || rp_tiled_is(node, "chunk"));
}

// The oldest form of a layer has an element for each cell. It becomes CSV.
static void add_xml_cell(rp_tiled_node *data, const char **attributes) {
    const char *gid = "0";
    for (; *attributes != NULL; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    rp_buffer_printf(&data->text, "%s,", gid);
}

static void start_element(void *context, const char *name, const char **attributes) {
    builder *self = context;
    if (self->failed) {
        return;
    }
    if (++self->depth > RP_MAX_JSON_DEPTH) {
        rp_fail(self->file->error, (rp_place){0}, "XML may nest %d deep at most",
                RP_MAX_JSON_DEPTH);
        stop(self);
        return;
    }
    bool is_cell = holds_cells(self->node) && strcmp(name, "tile") == 0;
    if (is_cell) {
        add_xml_cell(self->node, attributes);
    }
    // Outlines and terrain brushes are long, and are not read.
    if (is_cell || self->passed_over > 0 ||
        (self->node != NULL &&
         rp_find_word(RP_LIST("polygon", "polyline", "wangsets"), name) >= 0)) {
        self->passed_over++;
        return;
    }
    rp_tiled_node *node = rp_tiled_add_node(self->file, self->node, name);
    bool ok = node != NULL;
    for (; ok && *attributes != NULL; attributes += 2) {
        ok = rp_tiled_add_attribute(node, attributes[0], attributes[1]);
    }
    if (!ok) {
        stop(self);
        return;
    }
    node->line = line_of(self);
    self->node = node;
}

// Gives a property to the element that owns it, under the names of the classes that it is in.
static bool hand_over(const rp_tiled_node *element) {
    const char *own_name = rp_tiled_text(element, "name");
    const char *type = rp_tiled_text(element, "type");
    const char *value = rp_tiled_text(element, "value");
    if (own_name == NULL || (type != NULL && strcmp(type, "class") == 0)) {
        return true;
    }
    rp_buffer name = {0};
    rp_buffer_add(&name, own_name);
    rp_tiled_node *owner = element->parent;
    for (; owner != NULL && rp_starts_with(owner->name, "propert"); owner = owner->parent) {
        const char *outer = rp_tiled_text(owner, "name");
        if (outer != NULL) {
            rp_buffer longer = {0};
            rp_buffer_printf(&longer, "%.80s.%.200s", outer, name.data);
            rp_buffer_free(&name);
            name = longer;
        }
    }
    rp_tiled_node *property = rp_tiled_add_node(element->file, NULL, "property");
    bool ok = property != NULL &&
              (owner == NULL ||
               rp_tiled_add_property(owner, property, rp_buffer_text(&name), type,
                                     value != NULL ? value : rp_buffer_text(&element->text)));
    if (ok) {
        property->line = element->line;
    }
    rp_buffer_free(&name);
    return ok;
}

static void end_element(void *context, const char *name) {
    builder *self = context;
    self->depth--;
    if (self->failed || self->passed_over > 0) {
        self->passed_over--;
        return;
    }
    if (strcmp(name, "property") == 0 && !hand_over(self->node)) {
        stop(self);
    }
    self->node = self->node->parent;
}

static void add_text(void *context, const char *text, int length) {
    builder *self = context;
    if (!self->failed && self->passed_over == 0 &&
        (holds_cells(self->node) || rp_tiled_is(self->node, "property"))) {
        rp_buffer_append(&self->node->text, text, (size_t)length);
    }
}

// Old versions of Tiled name a DTD, which is never fetched. Declarations could expand without end.
static void start_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_declarations) {
    builder *self = context;
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        rp_fail(self->file->error, (rp_place){0},
                "a DOCTYPE with declarations is not read; save the file from Tiled");
        stop(self);
    }
}

static bool parse(rp_tiled_file *file, const rp_buffer *text) {
    // The text is UTF-8 by now, whatever it declares.
    builder self = {file, XML_ParserCreate("UTF-8"), .first_line = 1};
    if (self.parser == NULL) {
        return rp_fail(file->error, (rp_place){file->path}, "out of memory");
    }
    size_t blanks = strspn(text->data, " \t\n");
    for (size_t i = 0; i < blanks; i++) {
        self.first_line += text->data[i] == '\n';
    }
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, start_element, end_element);
    XML_SetCharacterDataHandler(self.parser, add_text);
    XML_SetStartDoctypeDeclHandler(self.parser, start_doctype);
    bool ok = XML_Parse(self.parser, text->data + blanks, (int)(text->size - blanks), XML_TRUE) ==
              XML_STATUS_OK;
    if (!ok && !self.failed) {
        rp_fail(file->error, (rp_place){file->path, line_of(&self)}, "bad XML: %s%s",
                XML_ErrorString(XML_GetErrorCode(self.parser)),
                text->data[blanks] == '{'
                    ? "; a map in JSON ends with .tmj, and a tileset with .tsj"
                    : "; save it from Tiled, as UTF-8");
    }
    XML_ParserFree(self.parser);
    return ok;
}

bool rp_tiled_read_xml(rp_tiled_file *file, const rp_reader *reader) {
    rp_buffer text = {0};
    bool ok = rp_read_text(reader, file->path, &text, file->error) &&
              (text.size <= RP_MAX_JSON_SIZE ||
               rp_fail(file->error, (rp_place){file->path}, "an XML file may have %d MB at most",
                       RP_MAX_JSON_SIZE >> 20)) &&
              parse(file, &text);
    file->size = text.size;
    rp_buffer_free(&text);
    return ok;
}
