#include <reprise/reading.h>
#include <reprise/text.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { FEW_CHOICES = 20, LONGEST_COMPARED = 63 };

// The length of the well-formed, printable UTF-8 character at `at`, or 0.
static int printable_length(const unsigned char *at) {
    if (at[0] < 0x80) {
        return at[0] >= ' ' && at[0] != 0x7F;
    }
    int length = 2 + (at[0] >= 0xE0) + (at[0] >= 0xF0);
    uint32_t code = at[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((at[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (at[i] & 0x3FU);
    }
    // Below 0xA0 are the C1 controls, which some terminals obey.
    static const uint32_t least[] = {0xA0, 0x800, 0x10000};
    bool valid = at[0] >= 0xC2 && at[0] <= 0xF4 && code >= least[length - 2] && code < 0x10FFFE &&
                 (code < 0xD800 || code > 0xDFFF) && code != 0xFFFE && code != 0xFFFF;
    // These turn the rest of a line round, or end it.
    bool steers = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return valid && !steers ? length : 0;
}

void rp_make_printable(char *text) {
    while (*text != '\0') {
        int length = printable_length((const unsigned char *)text);
        if (length == 0) {
            *text++ = '?';
        }
        text += length;
    }
}

bool rp_fail(rp_error *error, rp_place place, const char *format, ...) {
    // The arguments may point into the error that this one replaces.
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    rp_buffer text = {0};
    if (place.file != NULL && place.column > 0) {
        rp_buffer_printf(&text, "%s:%d:%d: ", place.file, place.line, place.column);
    } else if (place.file != NULL && place.line > 0) {
        rp_buffer_printf(&text, "%s:%d: ", place.file, place.line);
    } else if (place.file != NULL) {
        rp_buffer_printf(&text, "%s: ", place.file);
    }
    rp_buffer_add(&text, cause);
    rp_buffer_truncate(&text, sizeof error->text - 1);
    memcpy(error->text, text.data, text.size + 1);
    rp_make_printable(error->text);
    rp_buffer_free(&text);
    return false;
}

size_t rp_edit_distance(const char *a, const char *b) {
    size_t length = strlen(b);
    if (length > LONGEST_COMPARED || strlen(a) > LONGEST_COMPARED) {
        return SIZE_MAX;
    }
    size_t row[LONGEST_COMPARED + 1];
    for (size_t j = 0; j <= length; j++) {
        row[j] = j;
    }
    for (; *a != '\0'; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            size_t best = diagonal + (*a != b[j - 1]);
            size_t by_gap = (row[j] < row[j - 1] ? row[j] : row[j - 1]) + 1;
            diagonal = row[j];
            row[j] = by_gap < best ? by_gap : best;
        }
    }
    return row[length];
}

static const char *nearest(const char *given, const char *const *choices, size_t count) {
    const char *best = NULL;
    size_t best_distance = strlen(given) / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t distance = rp_edit_distance(given, choices[i]);
        if (distance < best_distance) {
            best = choices[i];
            best_distance = distance;
        }
    }
    return best;
}

bool rp_fail_unknown(rp_error *error, rp_place place, const char *what, const char *given,
                     const char *const *choices, size_t count) {
    rp_buffer advice = {0};
    if (count == 0) {
        rp_buffer_add(&advice, "; there are none to choose from");
    } else if (count <= FEW_CHOICES) {
        for (size_t i = 0; i < count; i++) {
            rp_buffer_printf(&advice, "%s%s", i == 0 ? "; choose from: " : ", ", choices[i]);
        }
    } else if (nearest(given, choices, count) != NULL) {
        rp_buffer_printf(&advice, "; did you mean \"%s\"?", nearest(given, choices, count));
    }
    rp_fail(error, place, "unknown %s \"%.80s\"%s", what, given, rp_buffer_text(&advice));
    rp_buffer_free(&advice);
    return false;
}

void rp_note(rp_strings *list, rp_place place, const char *format, ...) {
    rp_error line;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    rp_fail(&line, place, "%s", line.text);
    rp_strings_add(list, line.text);
}
