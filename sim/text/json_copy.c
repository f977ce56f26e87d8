// Writing a value that was read, in one layout whatever the file's was.
#include <jansson.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "text/json_place.h"

// A string, a truth or null. All but printable ASCII is escaped, so that the text stays text when
// it is shown.
static void copy_plain(const json_t *value, rp_buffer *out) {
    char *text = json_dumps(value, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    for (const char *at = text; at != NULL && *at != '\0';) {
        size_t length = strcspn(at, "\x7F"); // which Jansson leaves as it is
        rp_buffer_append(out, at, length);
        at += length;
        if (*at != '\0') {
            rp_buffer_add(out, "\\u007F");
            at++;
        }
    }
    free(text);
}

static void copy_number(const rp_json *at, rp_buffer *out) {
    const char *typed = rp_json_number_text(at);
    int64_t whole = 0;
    bool exact = false;
    if (rp_decimal_parse(typed, (rp_scale){0, 1}, &whole, &exact) && exact &&
        llabs(whole) != INT64_MAX) {
        rp_decimal_format(out, whole, (rp_scale){0, 1});
    } else {
        rp_buffer_add(out, typed);
    }
}

// The entries of the outermost list or object get a line each.
static void copy_value(const rp_json *at, const char *gap, rp_buffer *out) {
    if (json_is_number(at->value)) {
        copy_number(at, out);
        return;
    }
    if (!json_is_array(at->value) && !json_is_object(at->value)) {
        copy_plain(at->value, out);
        return;
    }
    const char *comma = *gap != '\0' ? "," : ", ";
    size_t count = 0;
    rp_buffer_add(out, json_is_array(at->value) ? "[" : "{");
    for (; count < rp_json_length(at); count++) {
        rp_json item = rp_json_item(at, count);
        rp_buffer_add(out, count > 0 ? comma : "");
        rp_buffer_add(out, gap);
        copy_value(&item, "", out);
    }
    for (rp_json member = {0}; rp_json_next(at, &member); count++) {
        json_t *key = json_string(member.key);
        rp_buffer_add(out, count > 0 ? comma : "");
        rp_buffer_add(out, gap);
        copy_plain(key, out);
        rp_buffer_add(out, ": ");
        copy_value(&member, "", out);
        json_decref(key);
    }
    rp_buffer_printf(out, "%s%s", *gap != '\0' && count > 0 ? "\n  " : "",
                     json_is_array(at->value) ? "]" : "}");
}

void rp_json_copy_value(const rp_json *at, rp_buffer *out) {
    copy_value(at, "\n    ", out);
}
