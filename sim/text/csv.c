#include <inttypes.h>
#include <reprise/csv.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "text/separator.h"

#define DIGITS "0123456789"

static bool is_blank(const rp_csv *csv, char letter) {
    return (letter == ' ' || letter == '\t') && letter != csv->separator;
}

// Reads the cell at `*at` in place, and leaves `*at` on what ended it, which is returned. A quoted
// cell may run over lines. -1 is an error.
static int read_cell(const rp_csv *csv, char **at, rp_place *place) {
    char *in = *at;
    char *out = *at;
    while (is_blank(csv, *in)) {
        in++;
    }
    if (*in == '"') {
        rp_place opened = *place;
        for (in++; *in != '"' || *++in == '"'; *out++ = *in++) {
            if (*in == '\0') {
                rp_fail(csv->error, opened, "a quote is never closed");
                return -1;
            }
            place->line += *in == '\n';
        }
    }
    while (*in != '\0' && *in != '\n' && *in != csv->separator) {
        *out++ = *in++;
    }
    while (out > *at && is_blank(csv, out[-1])) {
        out--;
    }
    int ending = (unsigned char)*in;
    *out = '\0';
    *at = in;
    return ending;
}

bool rp_csv_read(rp_csv *csv, const rp_reader *reader, const char *path, rp_error *error) {
    *csv = (rp_csv){.file = path, .error = error};
    if (!rp_read_text(reader, path, &csv->text, error)) {
        return false;
    }
    csv->separator = rp_find_separator(csv->text.data);
    rp_place place = {path, 0, 0};
    char *at = csv->text.data;
    int cells = 0;
    for (int ending = '\n'; ending == '\n';) {
        rp_csv_row row = {.line = ++place.line};
        place.column = 0;
        do {
            place.column++;
            *RP_APPEND(row.cells, row.count) = at;
            ending = read_cell(csv, &at, &place);
            at++;
            if (++cells > RP_MAX_CSV_CELLS) {
                rp_fail(error, place, "a table may have %d cells at most", RP_MAX_CSV_CELLS);
                ending = -1;
            }
        } while (ending == csv->separator);
        while (ending >= 0 && row.count > 0 && *row.cells[row.count - 1] == '\0') {
            row.count--;
        }
        if (ending < 0 || row.count == 0) {
            free(row.cells);
        } else {
            *RP_APPEND(csv->rows, csv->count) = row;
        }
        if (ending < 0) {
            return false;
        }
    }
    return true;
}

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
    if (rows > 0 && csv->retitled != NULL) {
        rest.rows += rows;
        rest.count -= rows;
        csv->retitled(&rest);
    }
}

void rp_csv_free(rp_csv *csv) {
    drop_rows(csv, csv->count);
    free(csv->rows);
    rp_buffer_free(&csv->text);
    *csv = (rp_csv){0};
}

const char *rp_csv_cell(const rp_csv *csv, int row, int column) {
    return column >= 0 && column < csv->rows[row].count ? csv->rows[row].cells[column] : "";
}

rp_place rp_csv_place(const rp_csv *csv, int row, int column) {
    return (rp_place){csv->file, csv->rows[row].line, rp_max(column, 0) + 1};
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
        const char *cell = rp_csv_cell(csv, row, column);
        int name = rp_find_word(names, cell);
        if (name < 0 && *cell != '\0') {
            return rp_fail_unknown(csv->error, rp_csv_place(csv, row, column), "column", cell,
                                   names, rp_word_count(names));
        }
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
    if (found && !read_header(csv, header, names, columns)) {
        return false;
    }
    for (int i = 0; i < required; i++) {
        if (columns[i] < 0) {
            return rp_fail(csv->error,
                           found ? rp_csv_place(csv, header, 0) : (rp_place){csv->file, 1, 1},
                           "a header row must name the column \"%s\"", names[i]);
        }
    }
    if (!check_widths(csv, header)) {
        return false;
    }
    note_title(csv, header);
    drop_rows(csv, found ? header + 1 : 0);
    return true;
}

char *rp_csv_plain_cell(const rp_csv *csv, int row, int column) {
    char *cell = rp_duplicate(rp_csv_cell(csv, row, column));
    char *mark = cell + strspn(cell, "+-" DIGITS);
    if (csv->separator != ',' && *mark == ',' &&
        mark[1 + strspn(mark + 1, "+-Ee" DIGITS)] == '\0') {
        *mark = '.';
    }
    return cell;
}

static bool read_number(const rp_csv *csv, int row, int column, int64_t *value, bool *exact) {
    char *number = rp_csv_plain_cell(csv, row, column);
    bool ok = rp_decimal_parse(number, (rp_scale){0, 1}, value, exact);
    free(number);
    return ok;
}

static bool has_number(const rp_csv *csv, int row) {
    for (int column = 0; column < csv->rows[row].count; column++) {
        if (read_number(csv, row, column, &(int64_t){0}, &(bool){false})) {
            return true;
        }
    }
    return false;
}

void rp_csv_skip_title(rp_csv *csv) {
    int rows = 0;
    while (rows < csv->count && !has_number(csv, rows)) {
        rows++;
    }
    if (rows < csv->count) {
        note_title(csv, rows);
        drop_rows(csv, rows);
    }
}

// Commas between cells mean a decimal point, and semicolons most often a decimal comma.
static bool may_be_thousands(const rp_csv *csv, const char *cell) {
    cell += *cell == '-' || *cell == '+';
    size_t digits = strspn(cell, DIGITS);
    const char *rest = cell + digits;
    return digits >= 1 && digits <= 3 && *cell != '0' &&
           ((csv->separator != ',' && strcmp(rest, ".000") == 0) ||
            (csv->separator == '\t' && strcmp(rest, ",000") == 0));
}

bool rp_csv_int(const rp_csv *csv, int row, int column, int64_t min, int64_t max, int64_t *out) {
    const char *cell = rp_csv_cell(csv, row, column);
    bool exact = false;
    if (!read_number(csv, row, column, out, &exact) || !exact || *out < min || *out > max) {
        return rp_fail(csv->error, rp_csv_place(csv, row, column),
                       "\"%.80s\" is not a whole number from %" PRId64 " to %" PRId64, cell, min,
                       max);
    }
    return !may_be_thousands(csv, cell) || *out * 1000 < min || *out * 1000 > max ||
           rp_fail(csv->error, rp_csv_place(csv, row, column),
                   "\"%s\" could be %" PRId64 " or %" PRId64 "000; write it with digits alone",
                   cell, *out, *out);
}

bool rp_csv_bool(const rp_csv *csv, int row, int column, bool *out) {
    const char *cell = rp_csv_cell(csv, row, column);
    int64_t value = rp_find_word(RP_LIST("false", "true"), cell);
    bool ok = value >= 0 || rp_csv_int(csv, row, column, 0, 1, &value);
    *out = value == 1;
    return ok || rp_fail(csv->error, rp_csv_place(csv, row, column),
                         "\"%.80s\" is not True or False", cell);
}

bool rp_csv_tile(const rp_csv *csv, int row, int column, int32_t *id) {
    enum { ID_BITS = 0x0FFFFFFF };
    int64_t value = 0;
    bool ok = rp_csv_int(csv, row, column, INT32_MIN, UINT32_MAX, &value);
    *id = value == -1 ? -1 : (int32_t)((uint32_t)value & ID_BITS);
    return ok;
}
