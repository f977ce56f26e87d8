#include "text/csv_extras.h"

#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"

enum { MOST_EXTRAS = 64 };

bool rp_csv_is_number(const rp_csv *csv, int row, int column) {
    char *cell = rp_csv_plain_cell(csv, row, column);
    bool is = rp_decimal_parse(cell, (rp_scale){0, 1}, &(int64_t){0}, &(bool){false});
    free(cell);
    return is;
}

static bool is_extra(const char *heading, const char *const *names) {
    return *heading != '\0' && rp_find_word(names, heading) < 0;
}

static bool is_for_notes(const char *heading) {
    return *heading == '#' ||
           rp_find_word(RP_LIST("remark", "remarks", "note", "notes", "comment", "comments"),
                        heading) >= 0;
}

// Two edits allow for letters that are swapped. The rest is for "mirror" and "scale (x)".
static bool resembles(const char *heading, const char *name) {
    char *given = rp_duplicate(heading);
    char *wanted = rp_duplicate(name);
    rp_make_lower(given);
    rp_make_lower(wanted);
    bool like = rp_edit_distance(given, wanted) <= 2 || strstr(wanted, given) != NULL ||
                (strlen(wanted) > 2 && strstr(given, wanted) != NULL);
    free(given);
    free(wanted);
    return like;
}

static bool holds_values(const rp_csv *csv, int header, int column) {
    for (int row = 0; row < csv->count; row++) {
        const char *cell = rp_csv_cell(csv, row, column);
        if (row != header && (rp_csv_is_number(csv, row, column) ||
                              rp_find_word(RP_LIST("true", "false"), cell) >= 0)) {
            return true;
        }
    }
    return false;
}

// Numbers under a strange heading are more likely "size" for "scale" than notes.
static bool is_suspect(const rp_csv *csv, int header, int column, const char *const *names,
                       const int *columns) {
    bool any_absent = false;
    for (size_t i = 0; names[i] != NULL; i++) {
        if (columns[i] < 0 && resembles(rp_csv_cell(csv, header, column), names[i])) {
            return true;
        }
        any_absent = any_absent || columns[i] < 0;
    }
    return any_absent && holds_values(csv, header, column);
}

bool rp_check_extra_columns(const rp_csv *csv, int header, const char *const *names,
                            const int *columns) {
    for (int column = 0, extras = 0; column < csv->rows[header].count; column++) {
        const char *heading = rp_csv_cell(csv, header, column);
        rp_place place = rp_csv_place(csv, header, column);
        if (!is_extra(heading, names) || is_for_notes(heading)) {
            continue;
        }
        if (++extras > MOST_EXTRAS || is_suspect(csv, header, column, names, columns)) {
            rp_fail_unknown(csv->error, place, "column", heading, names, rp_word_count(names));
            return rp_fail(csv->error, (rp_place){0},
                           "%s; or start its heading with # to have it passed over",
                           csv->error->text);
        }
        if (csv->warnings != NULL) {
            rp_note(csv->warnings, place,
                    "warning: the column \"%.80s\" is not read; start its heading with # if that "
                    "is as meant",
                    heading);
        }
    }
    return true;
}

// The header goes last, since it tells which they are.
bool rp_empty_extra_columns(const rp_csv *csv, int header, const char *const *names) {
    bool any = false;
    for (int row = csv->count - 1; row >= header; row--) {
        for (int column = 0; column < csv->rows[row].count; column++) {
            char **cell = &csv->rows[row].cells[column];
            if (is_extra(rp_csv_cell(csv, header, column), names)) {
                *cell += strlen(*cell);
                any = true;
            }
        }
    }
    return any;
}
