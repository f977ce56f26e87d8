#include "explain/fields.h"

#include <stdlib.h>
#include <string.h>

#include "inspect/value.h"

bool rp_is_numbering(const char *field) {
    return strcmp(field, "actor.handle") == 0 || strcmp(field, "game.generation") == 0;
}

static void add(rp_named_fields *fields, const char *table, const char *key, rp_named_field field) {
    rp_buffer name = {0};
    rp_buffer_printf(&name, "%s.%s", table, key);
    if (rp_is_numbering(name.data) || strcmp(name.data, "actor.kind") == 0) {
        rp_buffer_free(&name);
        return;
    }
    field.name = name.data;
    *RP_APPEND(fields->items, fields->count) = field;
}

static void add_table(rp_named_fields *fields, const rp_content *content, int slot) {
    const rp_table *table = rp_table_in(&content->layout, slot);
    for (uint32_t word = 0, words = 0; word < table->words; word += words) {
        const rp_field *field = table->leaves[word].field;
        words = field->bare ? 1 : rp_field_words(field);
        if (!rp_is_later_field(content, field)) {
            add(fields, table->name, field->bare ? table->leaves[word].name : field->name,
                (rp_named_field){NULL, field, slot, word, words});
        }
    }
    if (slot != RP_GAME_SLOT) {
        add(fields, table->name, "*", (rp_named_field){NULL, NULL, slot, table->words, 1});
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const rp_named_field *)a)->name, ((const rp_named_field *)b)->name);
}

rp_named_fields rp_name_fields(const rp_content *content) {
    rp_named_fields fields = {0};
    add_table(&fields, content, RP_GAME_SLOT);
    for (int i = 0; i < content->layout.slot_count; i++) {
        add_table(&fields, content, content->layout.order[i]);
    }
    if (fields.items != NULL) {
        qsort(fields.items, fields.count, sizeof *fields.items, by_name);
    }
    return fields;
}

void rp_named_fields_free(rp_named_fields *fields) {
    for (size_t i = 0; i < fields->count; i++) {
        free(fields->items[i].name);
    }
    free(fields->items);
    *fields = (rp_named_fields){0};
}

static bool stands_for(const char *given, const char *name) {
    if (!rp_ends_with(given, ".*")) {
        return rp_same_word(given, name);
    }
    char *start = rp_duplicate(given);
    start[strlen(start) - 1] = '\0';
    bool matches = rp_starts_with(name, start);
    free(start);
    return matches;
}

bool rp_is_listed(const rp_strings *names, const char *name) {
    for (size_t i = 0; names != NULL && i < names->count; i++) {
        if (stands_for(names->items[i], name)) {
            return true;
        }
    }
    return false;
}
