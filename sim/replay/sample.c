#include "replay/sample.h"

#include <stdlib.h>
#include <string.h>

#include "inspect/path.h"
#include "world/engine.h"

static void write_row(rp_buffer *out, const rp_content *content, const rp_table *table,
                      const uint32_t *row) {
    for (uint32_t i = 0; i < table->words; i++) {
        const rp_leaf *leaf = &table->leaves[table->by_name[i]];
        if (row[table->by_name[i]] != 0) {
            rp_buffer_printf(out, " %s=", leaf->name);
            rp_format_value(out, content, leaf->field, row[table->by_name[i]]);
        }
    }
}

// The actor's component whose name comes next after `previous`, or -1.
static int next_by_name(const rp_world *world, rp_actor actor, const char *previous) {
    const rp_layout *layout = &world->content->layout;
    int next = -1;
    for (int i = 0; i < layout->slot_count; i++) {
        const char *name = layout->slots[layout->order[i]].table.name;
        if (rp_has_slot(world, layout->order[i], actor) && strcmp(name, previous) > 0 &&
            (next < 0 || strcmp(name, layout->slots[next].table.name) < 0)) {
            next = layout->order[i];
        }
    }
    return next;
}

// The line of an actor, or for RP_NO_ACTOR the game's, with no line end.
static void write_line(rp_buffer *out, const rp_world *world, rp_actor actor) {
    const rp_layout *layout = &world->content->layout;
    if (actor == RP_NO_ACTOR) {
        rp_buffer_add(out, "= game");
        write_row(out, world->content, &layout->game, (const uint32_t *)world->core);
        return;
    }
    rp_buffer_printf(out, "= #%u", (unsigned)rp_actor_index(actor));
    for (int slot = next_by_name(world, actor, ""); slot >= 0;
         slot = next_by_name(world, actor, layout->slots[slot].table.name)) {
        rp_buffer_printf(out, " %s:", layout->slots[slot].table.name);
        write_row(out, world->content, &layout->slots[slot].table,
                  rp_row(world, slot, rp_actor_index(actor)));
    }
}

static bool write_within(rp_buffer *out, size_t limit, const rp_world *world, rp_actor actor) {
    size_t before = out->size;
    write_line(out, world, actor);
    rp_buffer_add(out, "\n");
    bool fits = out->size <= limit;
    rp_buffer_truncate(out, fits ? out->size : before);
    return fits;
}

bool rp_sample_write(const rp_world *world, size_t room, rp_buffer *out) {
    size_t limit = out->size + room;
    bool whole = write_within(out, limit, world, RP_NO_ACTOR);
    for (int named = 1; named >= 0; named--) {
        RP_EACH_PRESENT (actor, world, rp_identity) {
            if ((RP_GET(world, rp_identity, actor)->name != 0) == named &&
                !write_within(out, limit, world, actor)) {
                return false;
            }
        }
    }
    return whole;
}

int rp_actors_present(const rp_world *world) {
    int count = 0;
    RP_EACH_PRESENT (actor, world, rp_identity) {
        count++;
    }
    return count;
}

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
    entries all = {.text = rp_duplicate(line + 2)};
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

static const rp_field *field_of(const rp_layout *layout, const entry *item) {
    int slot = rp_slot_named(layout, item->component);
    const rp_table *table = slot >= 0 ? &layout->slots[slot].table : &layout->game;
    int word = rp_word_named(table, item->field);
    return word >= 0 ? table->leaves[word].field : NULL;
}

static void add_value(rp_buffer *out, const rp_content *content, const entry *item,
                      const char *value) {
    const rp_field *field = field_of(&content->layout, item);
    size_t before = out->size;
    if (value != NULL) {
        rp_buffer_add(out, value);
    } else if (field != NULL) {
        rp_format_value(out, content, field, 0);
    }
    if (out->size == before) {
        rp_buffer_add(out, field != NULL ? "\"\"" : "no such field");
    }
}

typedef struct comparison {
    const rp_content *content;
    entries expected, actual;
    const char *label;
    rp_strings *differences;
} comparison;

static void note(const comparison *both, const entry *item) {
    const char *expected = value_in(&both->expected, item->component, item->field);
    const char *actual = value_in(&both->actual, item->component, item->field);
    bool of_game = *item->component == '\0';
    bool shared = of_game || (value_in(&both->expected, item->component, "") != NULL &&
                              value_in(&both->actual, item->component, "") != NULL);
    rp_buffer text = {0};
    if (!shared && *item->field == '\0') {
        rp_buffer_printf(&text, "%s.%s: expected %s", both->label, item->component,
                         expected != NULL ? "this component, got none" : "no such component");
    } else if (shared && (expected == NULL || actual == NULL || strcmp(expected, actual) != 0)) {
        rp_buffer_printf(&text, "%s.%s%s%s: expected ", both->label, item->component,
                         of_game ? "" : ".", item->field);
        add_value(&text, both->content, item, expected);
        rp_buffer_add(&text, ", got ");
        add_value(&text, both->content, item, actual);
    }
    if (text.size > 0) {
        rp_strings_add(both->differences, text.data);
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
    return kind != NULL ? kind : "an actor";
}

void rp_sample_compare(const rp_world *world, const char *line, rp_strings *differences) {
    comparison both = {world->content, take_apart(line), .differences = differences};
    const char *name = value_in(&both.expected, "actor", "name");
    both.label = name != NULL ? name : both.expected.owner;
    bool of_game = strcmp(both.expected.owner, "game") == 0;
    rp_path path = {0};
    rp_error unused;
    bool named =
        !of_game && rp_path_parse_actor(both.expected.owner, &path, (rp_place){0}, &unused);
    rp_actor actor = named ? rp_path_actor(world, &path) : RP_NO_ACTOR;

    rp_buffer text = {0};
    write_line(&text, world, actor);
    both.actual = take_apart(text.data);
    rp_buffer_truncate(&text, 0);
    const char *kind = of_game || actor != RP_NO_ACTOR ? kind_in(&both.actual) : "no actor";
    if (strcmp(kind, kind_in(&both.expected)) != 0) {
        rp_buffer_printf(&text, "%s: expected %s, got %s", both.label, kind_in(&both.expected),
                         kind);
        rp_strings_add(differences, text.data);
    } else {
        compare_entries(&both);
    }
    rp_buffer_free(&text);
    free(both.expected.text);
    free(both.expected.items);
    free(both.actual.text);
    free(both.actual.items);
}
