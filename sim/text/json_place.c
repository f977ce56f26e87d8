// Jansson keeps no positions or spellings, so they are found by walking the text again. The text is
// known to be valid, and Jansson keeps an object's members in the file's order.
#include "text/json_place.h"

#include <jansson.h>
#include <reprise/reading.h>
#include <stdlib.h>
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

typedef struct number {
    const json_t *value;
    const char *typed;
} number;

struct rp_json_numbers {
    char *text;   // a copy of the file's, in which a zero ends each number
    number *list; // in the order of their values' addresses
    size_t count;
};

// Returns where the text goes on after the value's last number.
static char *list_numbers(struct rp_json_numbers *numbers, json_t *value, char *at) {
    if (json_is_number(value)) {
        while (*(at += strcspn(at, "\"-0123456789")) == '"') {
            at += skip_string(at) - at;
        }
        *RP_APPEND(numbers->list, numbers->count) = (number){value, at};
        at += strspn(at, "+-.0123456789eE");
        *at++ = '\0'; // the number is in a list or an object, so something follows it
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        at = list_numbers(numbers, json_array_get(value, i), at);
    }
    for (void *next = json_object_iter(value); next != NULL;
         next = json_object_iter_next(value, next)) {
        at = list_numbers(numbers, json_object_iter_value(next), at);
    }
    return at;
}

static int compare_numbers(const void *a, const void *b) {
    uintptr_t first = (uintptr_t)((const number *)a)->value;
    uintptr_t second = (uintptr_t)((const number *)b)->value;
    return (first > second) - (first < second);
}

struct rp_json_numbers *rp_json_find_numbers(const rp_json *root) {
    struct rp_json_numbers *numbers = rp_allocate(1, sizeof *numbers);
    numbers->text = rp_duplicate(root->text);
    list_numbers(numbers, root->value, numbers->text);
    if (numbers->count > 0) {
        qsort(numbers->list, numbers->count, sizeof(number), compare_numbers);
    }
    return numbers;
}

void rp_json_free_numbers(struct rp_json_numbers *numbers) {
    if (numbers != NULL) {
        free(numbers->text);
        free(numbers->list);
        free(numbers);
    }
}

const char *rp_json_number_text(const rp_json *at) {
    const number *found = bsearch(&(number){at->value}, at->numbers->list, at->numbers->count,
                                  sizeof(number), compare_numbers);
    return found->typed;
}
