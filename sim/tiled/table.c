// A map's objects as the table NAME.objects.csv, for a game whose loader places them itself.
#include <stdlib.h>
#include <string.h>

#include "tiled/tiled.h"

enum { MOST_COLUMNS = 64 };

static void add_cell(rp_buffer *text, const char *cell) {
    rp_buffer_add(text, ",\"");
    for (; *cell != '\0'; cell++) {
        rp_buffer_append(text, *cell == '"' ? "\"\"" : cell, *cell == '"' ? 2 : 1);
    }
    rp_buffer_add(text, "\"");
}

static size_t find_column(const rp_strings *columns, const rp_tiled_node *property) {
    size_t at = 0;
    while (at < columns->count &&
           !rp_same_word(columns->items[at], rp_tiled_text(property, "name"))) {
        at++;
    }
    return at;
}

static bool add_row(rp_tiled *self, const rp_tiled_object *object, rp_strings *columns,
                    rp_buffer *rows) {
    const char *values[MOST_COLUMNS] = {NULL};
    int next = 0;
    for (const rp_tiled_node *property = rp_tiled_next_property(object, &next); property != NULL;
         property = rp_tiled_next_property(object, &next)) {
        size_t column = find_column(columns, property);
        if (column == MOST_COLUMNS) {
            return rp_tiled_fail(property, "a map's objects may have %d different properties",
                                 MOST_COLUMNS);
        }
        if (column == columns->count) {
            rp_strings_add(columns, rp_tiled_text(property, "name"));
        }
        values[column] = rp_tiled_text(property, "value");
    }
    size_t start = rows->size;
    rp_cell cell = rp_cell_at(self->level->map, object->centre);
    rp_buffer_printf(rows, "%d,%d", (int)cell.x, (int)cell.y);
    add_cell(rows, object->class_name);
    for (size_t i = 0; i < columns->count; i++) {
        add_cell(rows, values[i] != NULL ? values[i] : "");
    }
    rp_buffer_add(rows, "\n");
    return rp_tiled_spend(self, object->nodes[RP_TILED_OWN], rows->size - start);
}

static bool read_made(void *text, const char *path, rp_buffer *bytes, rp_error *error) {
    (void)path;
    (void)error;
    rp_buffer_add(bytes, text);
    return true;
}

int rp_tiled_object_count(const rp_tiled *self) {
    return self->object_count;
}

// In JSON a line is found by reading up to it, so only so many rows get their own.
bool rp_tiled_object_table(rp_tiled *self, rp_csv *csv) {
    enum { MOST_BYTES_SEARCHED = 1 << 28 };
    rp_strings columns = {0};
    rp_buffer rows = {0};
    rp_buffer text = {0};
    bool ok = true;
    for (int i = 0; ok && i < self->object_count; i++) {
        ok = add_row(self, &self->objects[i], &columns, &rows);
    }
    rp_buffer_add(&text, "x,y,type");
    for (size_t i = 0; i < columns.count; i++) {
        add_cell(&text, columns.items[i]);
    }
    rp_buffer_printf(&text, "\n%s", rp_buffer_text(&rows));
    ok = ok && rp_csv_read(csv, &(rp_reader){text.data, read_made}, self->level->file,
                           self->loader->error);
    size_t most = MOST_BYTES_SEARCHED / (self->root->json != NULL ? self->root->file->size : 1);
    for (int row = 0; ok && row < csv->count && self->object_count > 0; row++) {
        int object = rp_clamp(row - 1, 0, self->object_count - 1);
        csv->rows[row].line = (size_t)row <= most
                                  ? rp_tiled_place(self->objects[object].nodes[RP_TILED_OWN]).line
                                  : csv->rows[row - 1].line;
    }
    rp_strings_free(&columns);
    rp_buffer_free(&rows);
    rp_buffer_free(&text);
    return ok;
}
