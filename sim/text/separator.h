#ifndef REPRISE_TEXT_SEPARATOR_H
#define REPRISE_TEXT_SEPARATOR_H

// Whether CSV text has a comma, a semicolon or a tab between its cells.
char rp_find_separator(const char *text);

#endif
