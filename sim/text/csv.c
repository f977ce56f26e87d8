#include <inttypes.h>
#include <reprise/csv.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "text/separator.h"

#define DIGITS "0123456789"
#define MINUS_SIGN "\xE2\x88\x92" // U+2212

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

void rp_csv_free(rp_csv *csv) {
    for (int row = 0; row < csv->count; row++) {
        free(csv->rows[row].cells);
    }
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

char *rp_csv_plain_cell(const rp_csv *csv, int row, int column) {
    char *cell = rp_duplicate(rp_csv_cell(csv, row, column));
    size_t minus = strlen(MINUS_SIGN);
    if (strncmp(cell, MINUS_SIGN, minus) == 0) {
        *cell = '-';
        memmove(cell + 1, cell + minus, strlen(cell + minus) + 1);
    }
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

// Commas between cells mean a decimal point, and semicolons most often a decimal comma.
static bool may_be_thousands(const rp_csv *csv, const char *cell) {
    cell += strspn(cell, "+-" MINUS_SIGN);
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
