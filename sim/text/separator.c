#include "text/separator.h"

#include <stdbool.h>
#include <string.h>

enum { SEMICOLON = 1, TAB = 2, COMMA = 4, COMMA_IN_NUMBER = 8 };

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// A tab beside another separator, or at an end of its line, may be only a blank.
static unsigned sign_at(const char *at, char before) {
    if (*at == '\t') {
        char after = at[1 + strspn(at + 1, " ")];
        return strchr(",;\n", before) == NULL && strchr(",;\n\t", after) == NULL ? TAB : 0;
    }
    if (*at == ',') {
        return is_digit(before) && is_digit(at[1]) ? COMMA_IN_NUMBER : COMMA;
    }
    return *at == ';' ? SEMICOLON : 0;
}

static const char *skip_quoted(const char *at) {
    for (at++; at[0] != '\0' && (at[0] != '"' || at[1] == '"');) {
        at += at[0] == '"' ? 2 : 1;
    }
    return at - (*at == '\0');
}

// The one that most lines have outside quotes. Commas between digits count only on a line with no
// other separator, and lose a tie.
char rp_find_separator(const char *text) {
    size_t semicolons = 0;
    size_t tabs = 0;
    size_t commas = 0;
    unsigned seen = 0;
    char before = '\n'; // the last that was not a blank
    for (const char *at = text;; at++) {
        if (*at == '"' && (at == text || strchr(",;\n", before) != NULL || at[-1] == '\t')) {
            at = skip_quoted(at);
        } else if (*at == '\n' || *at == '\0') {
            semicolons += (seen & SEMICOLON) != 0;
            tabs += (seen & TAB) != 0;
            commas += (seen & COMMA) != 0 || seen == COMMA_IN_NUMBER;
            seen = 0;
        } else {
            seen |= sign_at(at, before);
        }
        if (*at == '\0') {
            break;
        }
        before = (char)(*at == ' ' || *at == '\t' ? before : *at);
    }
    if (semicolons > 0 && semicolons >= tabs && semicolons >= commas) {
        return ';';
    }
    return tabs > 0 && tabs >= commas ? '\t' : ',';
}
