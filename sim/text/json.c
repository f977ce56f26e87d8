#include <jansson.h>
#include <reprise/json.h>
#include <reprise/reading.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/decimal.h"
#include "text/json_place.h"

// Jansson's trees take some hundred bytes a value, and it recurses, so this comes first.
static bool check_size(const rp_buffer *text, const char *path, rp_error *error) {
    if (text->size > RP_MAX_JSON_SIZE) {
        return rp_fail(error, (rp_place){path}, "a JSON file may have %d MB at most",
                       RP_MAX_JSON_SIZE >> 20);
    }
    rp_place place = {path, 1};
    int depth = 0;
    int values = 0;
    bool quoted = false;
    for (const char *at = text->data; *(at += strcspn(at, quoted ? "\"\\" : "\"[]{},\n")) != '\0';
         at++) {
        quoted ^= *at == '"';
        place.line += *at == '\n';
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        values += *at == '[' || *at == '{' || *at == ',';
        at += *at == '\\' && at[1] != '\0';
        if (depth > RP_MAX_JSON_DEPTH) {
            return rp_fail(error, place, "JSON may nest %d deep at most", RP_MAX_JSON_DEPTH);
        }
        if (values > RP_MAX_JSON_VALUES) {
            return rp_fail(error, place, "a JSON file may have %d values at most",
                           RP_MAX_JSON_VALUES);
        }
    }
    return true;
}

static const char *remedy_for(const json_error_t *why) {
    if (json_error_code(why) == json_error_invalid_utf8) {
        return "; save the file as UTF-8";
    }
    if (strstr(why->text, "invalid escape") != NULL) {
        return "; write each \\ of a path as / or \\\\";
    }
    if (rp_ends_with(why->text, "near '/'") || rp_ends_with(why->text, "near '#'")) {
        return "; JSON has no comments";
    }
    bool after_comma = rp_ends_with(why->text, "string or '}' expected near '}'") ||
                       rp_ends_with(why->text, "unexpected token near ']'");
    return after_comma ? "; leave out the comma before it" : "";
}

static bool parse_json(rp_json *root, const rp_buffer *text) {
    json_error_t why;
    root->value = json_loadb(text->data, text->size, JSON_REJECT_DUPLICATES, &why);
    if (root->value == NULL) {
        return rp_fail(root->error, (rp_place){root->file, why.line}, "bad JSON: %s%s",
                       *why.text != '\0' ? why.text : "out of memory", remedy_for(&why));
    }
    if (json_object_get(root->value, "tiledversion") != NULL &&
        json_object_get(root->value, "tilecount") == NULL && !rp_is_tiled_map(root->file)) {
        return rp_fail(root->error, (rp_place){root->file},
                       "this is a Tiled map, which is read as NAME.tmj; rename it");
    }
    if (json_object_get(json_object_get(root->value, "asset"), "version") != NULL) {
        return rp_fail(root->error, (rp_place){root->file},
                       "this is a glTF model, which is not read; export it as OBJ");
    }
    root->numbers = rp_json_find_numbers(root);
    return rp_json_object(root, NULL);
}

bool rp_json_open(rp_json *root, const rp_reader *reader, const char *path, rp_error *error) {
    rp_buffer text = {0};
    bool ok = rp_read_text(reader, path, &text, error);
    *root = (rp_json){.file = path, .text = text.data, .error = error};
    ok = ok && check_size(&text, path, error) && parse_json(root, &text);
    if (!ok) {
        rp_json_close(root);
    }
    return ok;
}

void rp_json_close(rp_json *root) {
    json_decref(root->value);
    rp_json_free_numbers(root->numbers);
    free((char *)root->text);
    root->value = NULL;
    root->numbers = NULL;
    root->text = NULL;
}

static rp_json child(const rp_json *parent, json_t *value, const char *key, size_t index) {
    return (rp_json){value, parent->numbers, parent,       key,
                     index, parent->file,    parent->text, parent->error};
}

rp_json rp_json_member(const rp_json *object, const char *key) {
    json_t *value = json_object_get(object->value, key);
    for (rp_json member = {0}; value == NULL && rp_json_next(object, &member);) {
        if (rp_same_word(member.key, key)) {
            return member;
        }
    }
    return child(object, value, key, 0);
}

bool rp_json_once(const rp_json *member, const char *key) {
    for (rp_json other = {0};
         strcmp(member->key, key) != 0 && rp_json_next(member->parent, &other);) {
        if (other.key != member->key && rp_same_word(other.key, key)) {
            return rp_json_fail(member, "this key is given twice, as \"%s\" too", other.key);
        }
    }
    return true;
}

rp_json rp_json_item(const rp_json *list, size_t index) {
    return child(list, json_array_get(list->value, index), NULL, index);
}

size_t rp_json_length(const rp_json *list) {
    return json_array_size(list->value);
}

bool rp_json_next(const rp_json *object, rp_json *member) {
    void *next = member->key == NULL
                     ? json_object_iter(object->value)
                     : json_object_iter_next(object->value, json_object_key_to_iter(member->key));
    if (next != NULL) {
        *member = child(object, json_object_iter_value(next), json_object_iter_key(next), 0);
    }
    return next != NULL;
}

bool rp_json_fail(const rp_json *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(at->error->text, sizeof at->error->text, format, arguments);
    va_end(arguments);
    return rp_json_place_error(at);
}

bool rp_json_fail_unknown(const rp_json *at, const char *what, const char *given,
                          const char *const *choices, size_t count) {
    rp_fail_unknown(at->error, (rp_place){0}, what, given, choices, count);
    return rp_json_place_error(at);
}

bool rp_json_place_error(const rp_json *at) {
    rp_buffer path = {0};
    rp_json_key_path(at, &path);
    rp_fail(at->error, (rp_place){at->file, rp_json_line(at)}, "%s%s%s", rp_buffer_text(&path),
            path.size > 0 ? ": " : "", at->error->text);
    rp_buffer_free(&path);
    return false;
}

bool rp_json_object(const rp_json *at, const char *const *keys) {
    if (at->value != NULL && !json_is_object(at->value)) {
        return rp_json_fail(at, "this must be an object, in { }");
    }
    for (rp_json member = {0}; keys != NULL && rp_json_next(at, &member);) {
        int found = rp_find_word(keys, member.key);
        if (found < 0) {
            return rp_json_fail_unknown(&member, "key", member.key, keys, rp_word_count(keys));
        }
        if (!rp_json_once(&member, keys[found])) {
            return false;
        }
    }
    return true;
}

bool rp_json_list(const rp_json *at) {
    return at->value == NULL || json_is_array(at->value) ||
           rp_json_fail(at, "this must be a list, in [ ]");
}

bool rp_json_string(const rp_json *at, const char **out) {
    if (json_is_string(at->value)) {
        *out = json_string_value(at->value);
        return true;
    }
    return at->value == NULL || rp_json_fail(at, "this must be a string, in quotes");
}

bool rp_json_bool(const rp_json *at, bool *out) {
    if (json_is_boolean(at->value)) {
        *out = json_is_true(at->value);
        return true;
    }
    return at->value == NULL || rp_json_fail(at, "this must be true or false");
}

bool rp_json_int(const rp_json *at, int min, int max, int *out) {
    double number = json_number_value(at->value);
    if (json_is_number(at->value) && number >= min && number <= max && number == (int)number) {
        *out = (int)number;
        return true;
    }
    return at->value == NULL ||
           rp_json_fail(at, "this must be a whole number from %d to %d", min, max);
}

bool rp_json_fixed(const rp_json *at, rp_fixed *out) {
    int64_t value = INT64_MAX;
    bool exact = false;
    if (json_is_number(at->value)) {
        rp_decimal_parse(rp_json_number_text(at), (rp_scale){16, 1}, &value, &exact);
    }
    if (value >= INT32_MIN && value <= INT32_MAX) {
        *out = (rp_fixed)value;
        return true;
    }
    return at->value == NULL || rp_json_fail(at, "this must be a number from -32768 to 32767");
}

bool rp_json_format(const rp_json *root, const char *key, int newest) {
    rp_json member = rp_json_member(root, key);
    int version = 0;
    return rp_json_require(&member) && rp_json_int(&member, 1, INT32_MAX, &version) &&
           (version <= newest ||
            rp_json_fail(&member, "this build reads formats up to %d; use a newer Reprise",
                         newest));
}

bool rp_json_require(const rp_json *member) {
    return member->value != NULL ||
           rp_json_fail(member->parent, "the key \"%s\" is missing", member->key);
}
