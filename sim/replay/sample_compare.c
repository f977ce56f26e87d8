// Naming the fields that two lines of a sample disagree on.
#include <stdlib.h>
#include <string.h>

#include "inspect/path.h"
#include "replay/sample.h"
#include "world/engine.h"

// A line taken apart. A component is an entry with no field.
typedef struct entry {
    const char *component, *field, *value;
} entry;

typedef struct entries {
    char *text;
    const char *owner;
    entry *items;
    size_t count;
} entries;

static entries take_apart(const char *line) {
    entries all = {.text = rp_duplicate(line != NULL ? line + 2 : "")};
    all.owner = all.text;
    const char *component = "";
    for (char *word = all.text, *next = NULL; word != NULL; word = next) {
        next = strchr(word, ' ');
        if (next != NULL) {
            *next++ = '\0';
        }
        char *end = word + strcspn(word, "=:");
        bool is_field = *end == '=';
        *end = '\0';
        if (word != all.owner) {
            component = is_field ? component : word;
            *RP_APPEND(all.items, all.count) =
                (entry){component, is_field ? word : "", is_field ? end + 1 : ""};
        }
    }
    return all;
}

static const char *value_in(const entries *all, const char *component, const char *field) {
    for (size_t i = 0; i < all->count; i++) {
        const entry *item = &all->items[i];
        if (strcmp(item->component, component) == 0 && strcmp(item->field, field) == 0) {
            return item->value;
        }
    }
    return NULL;
}

typedef struct comparison {
    const rp_content *content;
    entries expected, actual;
    const char *label;
    rp_wording wording;
    rp_strings *differences;
} comparison;

static const rp_field *field_of(const comparison *both, const entry *item) {
    const rp_layout *layout = &both->content->layout;
    int slot = rp_slot_named(layout, item->component);
    const rp_table *table = slot >= 0 ? &layout->slots[slot].table
                            : strcmp(both->expected.owner, "tuning") == 0
                                ? &both->content->tuning_table
                                : &layout->game;
    int word = rp_word_named(table, item->field);
    return word >= 0 ? table->leaves[word].field : NULL;
}

static void add_value(rp_buffer *out, const comparison *both, const entry *item,
                      const char *value) {
    const rp_field *field = field_of(both, item);
    size_t before = out->size;
    if (value != NULL) {
        rp_buffer_add(out, value);
    } else if (field != NULL) {
        rp_format_value(out, both->content, field, 0);
    }
    if (out->size == before) {
        rp_buffer_add(out, field != NULL ? "\"\"" : "no such field");
    }
}

static void note(const comparison *both, const entry *item) {
    const char *expected = value_in(&both->expected, item->component, item->field);
    const char *actual = value_in(&both->actual, item->component, item->field);
    bool of_game = *item->component == '\0';
    bool shared = of_game || (value_in(&both->expected, item->component, "") != NULL &&
                              value_in(&both->actual, item->component, "") != NULL);
    rp_buffer text = {0};
    if (!shared && *item->field == '\0') {
        rp_buffer_printf(&text, "%s.%s: %s %s, %s %s", both->label, item->component,
                         both->wording.expected,
                         expected != NULL ? "this component" : "no such component",
                         both->wording.actual, expected != NULL ? "none" : "one");
    } else if (shared && (expected == NULL || actual == NULL || strcmp(expected, actual) != 0)) {
        rp_buffer_printf(&text, "%s.%s%s%s: %s ", both->label, item->component, of_game ? "" : ".",
                         item->field, both->wording.expected);
        add_value(&text, both, item, expected);
        rp_buffer_printf(&text, ", %s ", both->wording.actual);
        add_value(&text, both, item, actual);
    }
    if (text.size > 0) {
        rp_note(both->differences, (rp_place){0}, "%s", text.data);
    }
    rp_buffer_free(&text);
}

static void compare_entries(const comparison *both) {
    for (size_t i = 0; i < both->expected.count; i++) {
        note(both, &both->expected.items[i]);
    }
    for (size_t i = 0; i < both->actual.count; i++) {
        const entry *item = &both->actual.items[i];
        if (value_in(&both->expected, item->component, item->field) == NULL) {
            note(both, item);
        }
    }
}

static const char *kind_in(const entries *all) {
    const char *kind = value_in(all, "actor", "kind");
    return kind != NULL ? kind : *all->owner != '\0' ? "an actor" : "no actor";
}

void rp_sample_compare_lines(const rp_content *content, const char *expected, const char *actual,
                             rp_wording wording, rp_strings *differences) {
    comparison both = {content, take_apart(expected), take_apart(actual), .wording = wording,
                       .differences = differences};
    const entries *present = expected != NULL ? &both.expected : &both.actual;
    const char *name = value_in(present, "actor", "name");
    both.label = name != NULL ? name : present->owner;
    if (strcmp(kind_in(&both.expected), kind_in(&both.actual)) != 0) {
        rp_note(differences, (rp_place){0}, "%s: %s %s, %s %s", both.label, wording.expected,
                kind_in(&both.expected), wording.actual, kind_in(&both.actual));
    } else {
        compare_entries(&both);
    }
    free(both.expected.text);
    free(both.expected.items);
    free(both.actual.text);
    free(both.actual.items);
}
