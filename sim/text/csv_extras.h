// Columns that a table has beyond those that are read, such as "Remarks".
#ifndef REPRISE_TEXT_CSV_EXTRAS_H
#define REPRISE_TEXT_CSV_EXTRAS_H

#include <reprise/csv.h>

bool rp_csv_is_number(const rp_csv *csv, int row, int column);

// Fails on one that may have been meant for one of `names` that is absent.
bool rp_check_extra_columns(const rp_csv *csv, int header, const char *const *names,
                            const int *columns);

// Empties them from the header down, and says whether there were any.
bool rp_empty_extra_columns(const rp_csv *csv, int header, const char *const *names);

#endif
