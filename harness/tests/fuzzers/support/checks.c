#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fuzzing.h"

void require(bool holds, const char *what) {
    if (!holds) {
        (void)fprintf(stderr, "this does not hold: %s\n", what);
        abort();
    }
}

void require_printable(const char *text) {
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        bool c1_control = at[0] == 0xC2 && at[1] < 0xA0;
        require(*at >= ' ' && *at != 0x7F && !c1_control, "text has no control characters");
    }
}

void require_printable_lines(const rp_strings *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        require_printable(lines->items[i]);
    }
}

void require_message(const rp_error *error) {
    require_printable(error->text);
    require(strstr(error->text, ": ") != NULL || strlen(error->text) == sizeof error->text - 1,
            "an error names its place");
}
