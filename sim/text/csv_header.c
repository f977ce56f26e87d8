// Telling a table's title and header from its data. A row that reads as data is never a title.
#include <reprise/csv.h>
#include <stdlib.h>
#include <string.h>

#include "text/csv_extras.h"
#include "text/decimal.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static void drop_rows(rp_csv *csv, int count) {
    for (int row = 0; row < count; row++) {
        free(csv->rows[row].cells);
    }
    csv->count -= count;
    if (csv->count > 0) {
        memmove(csv->rows, csv->rows + count, (size_t)csv->count * sizeof *csv->rows);
    }
}

static void note_title(const rp_csv *csv, int rows) {
    rp_csv rest = *csv;
    if (csv->retitled != NULL) {
        rest.rows += rows;
        rest.count -= rows;
        csv->retitled(&rest);
    }
}

static bool has_number(const rp_csv *csv, int row) {
    for (int column = 0; column < csv->rows[row].count; column++) {
        if (rp_csv_is_number(csv, row, column)) {
            return true;
        }
    }
    return false;
}

static int names_in(const rp_csv_row *row, const char *const *names) {
    int count = 0;
    for (int column = 0; column < row->count; column++) {
        count += rp_find_word(names, row->cells[column]) >= 0;
    }
    return count;
}

static bool read_header(const rp_csv *csv, int row, const char *const *names, int *columns) {
    for (int column = 0; column < csv->rows[row].count; column++) {
        int name = rp_find_word(names, rp_csv_cell(csv, row, column));
        if (name >= 0 && columns[name] >= 0) {
            return rp_fail(csv->error, rp_csv_place(csv, row, column),
                           "the column \"%s\" is given twice", names[name]);
        }
        if (name >= 0) {
            columns[name] = column;
        }
    }
    return true;
}

// A value under no heading is most often a row that has slipped, so it is not passed over.
static bool check_widths(const rp_csv *csv, int header) {
    for (int row = header + 1; row < csv->count; row++) {
        for (int column = 0; column < csv->rows[row].count; column++) {
            if (*rp_csv_cell(csv, row, column) != '\0' &&
                *rp_csv_cell(csv, header, column) == '\0') {
                return rp_fail(csv->error, rp_csv_place(csv, row, column),
                               "this cell is under no heading");
            }
        }
    }
    return true;
}

typedef struct table {
    const rp_csv *csv;
    int header;
    const int *columns;
    int required;
} table;

// Whether a row has all the cells that a row of data needs. One cell alone is a title.
static bool is_complete(const table *self, int row) {
    for (int i = 0; i < self->required; i++) {
        if (*rp_csv_cell(self->csv, row, self->columns[i]) == '\0') {
            return false;
        }
    }
    return self->csv->rows[row].count >= rp_min(self->csv->rows[self->header].count, 2);
}

// As "Version,2" is, over a table whose first column holds numbers.
static bool is_labelled(const table *self, int row) {
    const char *first = rp_csv_cell(self->csv, row, 0);
    return *first != '\0' && strpbrk(first, DIGITS) == NULL &&
           self->header + 1 < self->csv->count && rp_csv_is_number(self->csv, self->header + 1, 0);
}

// In a table of words alone, nothing tells a row of data from a title with as many cells.
static bool check_words_above(const table *self) {
    int first = -1;
    int complete = 0;
    for (int row = self->csv->count - 1; row >= 0; row--) {
        if (row != self->header && is_complete(self, row)) {
            if (has_number(self->csv, row)) {
                return true;
            }
            first = row;
            complete++;
        }
    }
    return complete < 2 || first > self->header ||
           rp_fail(self->csv->error, rp_csv_place(self->csv, first, 0),
                   "this row is above the header on line %d, and could be data or a title; move "
                   "the header to the top, or delete the title",
                   self->csv->rows[self->header].line);
}

// Finds where the title ends. Sorting a sheet together with its header leaves data above that.
static bool find_top(const table *self, int *top) {
    for (*top = 0; *top < self->header; ++*top) {
        if (is_complete(self, *top) && has_number(self->csv, *top) && !is_labelled(self, *top)) {
            return true;
        }
    }
    return check_words_above(self);
}

bool rp_csv_header(rp_csv *csv, const char *const *names, int required, int *columns) {
    int header = 0;
    for (int row = 0; row < csv->count; row++) {
        header =
            names_in(&csv->rows[row], names) > names_in(&csv->rows[header], names) ? row : header;
    }
    for (size_t i = 0; names[i] != NULL; i++) {
        columns[i] = -1;
    }
    bool found = csv->count > 0 && names_in(&csv->rows[header], names) > 0;
    if (found && !(read_header(csv, header, names, columns) &&
                   rp_check_extra_columns(csv, header, names, columns))) {
        return false;
    }
    for (int i = 0; i < required; i++) {
        if (columns[i] < 0) {
            return rp_fail(csv->error,
                           found ? rp_csv_place(csv, header, 0) : (rp_place){csv->file, 1, 1},
                           "a header row must name the column \"%s\"", names[i]);
        }
    }
    int top = header;
    if (found && !find_top(&(table){csv, header, columns, required}, &top)) {
        return false;
    }
    if (top < header) {
        rp_csv_row moved = csv->rows[header];
        memmove(csv->rows + top + 1, csv->rows + top, (size_t)(header - top) * sizeof moved);
        csv->rows[top] = moved;
    }
    if (!check_widths(csv, top)) {
        return false;
    }
    if ((found && rp_empty_extra_columns(csv, top, names)) || header > 0) {
        note_title(csv, top);
    }
    drop_rows(csv, found ? top + 1 : 0);
    return true;
}

// Headings differ from each other and have letters. "(1)", "#N/A" and a run of "NaN" are values
// that cannot be read, and their row is kept so that the error names them.
static bool has_spoilt_value(const rp_csv_row *row) {
    for (int column = 0; column < row->count; column++) {
        const char *cell = row->cells[column];
        if ((strpbrk(cell, DIGITS) != NULL && strpbrk(cell, LETTERS) == NULL) ||
            (column > 0 && *cell != '\0' &&
             (*cell == '#' || strcmp(cell, row->cells[column - 1]) == 0))) {
            return true;
        }
    }
    return false;
}

void rp_csv_skip_title(rp_csv *csv) {
    int numbers = 0;
    while (numbers < csv->count && !has_number(csv, numbers)) {
        numbers++;
    }
    if (numbers == csv->count) {
        return;
    }
    int width = rp_max(csv->rows[numbers].count, 2);
    int top = 0;
    while (top < numbers && (csv->rows[top].count < width || !has_spoilt_value(&csv->rows[top]))) {
        top++;
    }
    if (top > 0) {
        note_title(csv, top);
        drop_rows(csv, top);
    }
}
