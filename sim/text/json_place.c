// Jansson keeps no positions or spellings, so they are found by walking the text again. The text is
// known to be valid, and Jansson keeps an object's members in the file's order.
#include "text/json_place.h"

#include <jansson.h>
#include <string.h>

static const char *skip_space(const char *at) {
    return at + strspn(at, " \t\n");
}

static const char *skip_string(const char *at) {
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
    }
    return at + 1;
}

// The start of entry number `index` of the list or object that opens at `at`.
static const char *find_entry(const char *at, size_t index) {
    int depth = 0;
    for (at++; index > 0;) {
        if (*at == '"') {
            at = skip_string(at);
            continue;
        }
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        index -= depth == 0 && *at == ',';
        at++;
    }
    return skip_space(at);
}

static size_t member_index(const rp_json *member) {
    size_t index = 0;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (member->parent->value, key, value) {
        if (strcmp(key, member->key) == 0) {
            break;
        }
        index++;
    }
    return index;
}

static const char *find_value(const rp_json *at) {
    if (at->parent == NULL) {
        return skip_space(at->text);
    }
    const char *parent = find_value(at->parent);
    if (at->value == NULL) {
        return parent;
    }
    if (at->key == NULL) {
        return find_entry(parent, at->index);
    }
    const char *colon = skip_space(skip_string(find_entry(parent, member_index(at))));
    return skip_space(colon + 1);
}

int rp_json_line(const rp_json *at) {
    const char *start = find_value(at);
    int line = 1;
    for (const char *letter = at->text; letter < start; letter++) {
        line += *letter == '\n';
    }
    return line;
}

void rp_json_key_path(const rp_json *at, rp_buffer *out) {
    if (at->parent == NULL) {
        return;
    }
    rp_json_key_path(at->parent, out);
    if (at->key == NULL) {
        rp_buffer_printf(out, "[%zu]", at->index);
    } else {
        rp_buffer_printf(out, "%s%.80s", at->parent->parent != NULL ? "." : "", at->key);
    }
}

void rp_json_quote_numbers(const char *text, rp_buffer *out) {
    while (*text != '\0') {
        size_t length = strcspn(text, "\"-0123456789");
        bool number = length == 0 && *text != '"';
        if (length == 0) {
            length = number ? strspn(text, "+-.0123456789eE") : (size_t)(skip_string(text) - text);
        }
        rp_buffer_add(out, number ? "\"" : "");
        rp_buffer_append(out, text, length);
        rp_buffer_add(out, number ? "\"" : "");
        text += length;
    }
}
