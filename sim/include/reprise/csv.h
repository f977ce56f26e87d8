// CSV as spreadsheets and map editors write it. The separator is a comma, a semicolon or a tab.
// Cells may be quoted and have spaces around them. Empty rows, and empty cells at the end of a row,
// are dropped.
#ifndef REPRISE_CSV_H
#define REPRISE_CSV_H

#include <reprise/content.h>

// The most in one file.
#define RP_MAX_CSV_CELLS (1 << 21)

// `count` cells, from a line of the file.
typedef struct rp_csv_row {
    int line, count;
    char **cells;
} rp_csv_row;

// A table of `count` rows. A loader gets one from level.h.
typedef struct rp_csv {
    const char *file;
    rp_csv_row *rows;
    int count;
    char separator;
    rp_buffer text;
    rp_error *error; // where every function below reports
    // For whoever keeps a digest of the rows: it gets those that follow a title. Optional.
    void (*retitled)(const struct rp_csv *csv);
    void *context;
    rp_strings *warnings; // optional
} rp_csv;

// Frees one that rp_level_csv has read.
void rp_csv_free(rp_csv *csv);

// Finds the header, and drops it and any title. Rows of data above it, as in a sorted sheet, stay.
// `columns` gets the position of each of `names`, in any order and letter case. The first
// `required` must be there; any other that is not gets -1. A column that is not among `names` is
// emptied, as notes are, unless it could be a misspelling of one that is absent: that is an error.
bool rp_csv_header(rp_csv *csv, const char *const *names, int required, int *columns);

// For a table of numbers with no header: drops any title and row of headings.
void rp_csv_skip_title(rp_csv *csv);

// Empty for a column that the row does not reach, or for -1.
const char *rp_csv_cell(const rp_csv *csv, int row, int column);

// The same, to free, with a point for the decimal comma of a number, and - for a minus sign.
char *rp_csv_plain_cell(const rp_csv *csv, int row, int column);

// A column is counted in cells, from 1.
rp_place rp_csv_place(const rp_csv *csv, int row, int column);

// 3.0 is 3, and so is 3,0 where the separator is not a comma. A 3.000 that could be 3000 is
// refused.
bool rp_csv_int(const rp_csv *csv, int row, int column, int64_t min, int64_t max, int64_t *out);

// True, TRUE or 1, and likewise for false.
bool rp_csv_bool(const rp_csv *csv, int row, int column, bool *out);

// A tile as Tiled exports it: an id from 0, or -1 for none. The flip flags in the top bits are
// dropped.
bool rp_csv_tile(const rp_csv *csv, int row, int column, int32_t *id);

#endif
