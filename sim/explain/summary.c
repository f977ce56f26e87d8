#include "explain/summary.h"

#include <stdlib.h>
#include <string.h>

#include "explain/digests.h"

static int compare_facts(const void *a, const void *b) {
    const rp_fact *first = a;
    const rp_fact *second = b;
    int order = strcmp(first->owner, second->owner);
    return order != 0 ? order : strcmp(first->key, second->key);
}

const char *rp_fact_value(const rp_facts *facts, const char *owner, const char *key) {
    rp_fact wanted = {(char *)owner, (char *)key};
    const rp_fact *found = facts->count > 0 ? bsearch(&wanted, facts->items, facts->count,
                                                      sizeof wanted, compare_facts)
                                            : NULL;
    return found != NULL ? found->value : NULL;
}

static void add_fact(rp_facts *facts, const char *owner, const char *key, const char *value) {
    *RP_APPEND(facts->items, facts->count) =
        (rp_fact){rp_duplicate(owner), rp_duplicate(key), rp_duplicate(value)};
}

static void sort_facts(rp_facts *facts) {
    if (facts->count > 0) {
        qsort(facts->items, facts->count, sizeof *facts->items, compare_facts);
    }
}

static void free_facts(rp_facts *facts) {
    for (size_t i = 0; i < facts->count; i++) {
        free(facts->items[i].owner);
        free(facts->items[i].key);
        free(facts->items[i].value);
    }
    free(facts->items);
}

static bool read_fields(rp_summary *self, const rp_strings *words) {
    for (size_t i = 0; i < words->count; i++) {
        rp_strings_add(&self->fields, words->items[i]);
    }
    return true;
}

static bool read_moved(rp_summary *self, const rp_strings *words) {
    rp_strings_add(&self->moved, words->items[0]);
    return words->count == 1 && strlen(words->items[0]) == self->fields.count;
}

// Ends NUMBER:REST at its colon, and gives the rest; or NULL.
static const char *split_numbered(char *word, uint64_t *number) {
    char *colon = strchr(word, ':');
    if (colon == NULL) {
        return NULL;
    }
    *colon = '\0';
    return rp_parse_count(word, INT32_MAX, number) ? colon + 1 : NULL;
}

static bool read_kind(rp_summary *self, const rp_strings *words) {
    const char *kind = words->items[0];
    rp_strings_add(&self->kinds, kind);
    add_fact(&self->spawns, kind, "", words->count > 1 ? words->items[1] : "");
    for (size_t i = 2; i < words->count; i++) {
        uint64_t field = 0;
        const char *digest = split_numbered(words->items[i], &field);
        if (digest == NULL || field >= self->fields.count) {
            return false;
        }
        add_fact(&self->cells, kind, self->fields.items[field], digest);
    }
    return words->count > 2;
}

static bool read_event(rp_summary *self, const rp_strings *words) {
    if (words->count != 4) {
        return false;
    }
    rp_buffer value = {0};
    rp_buffer_printf(&value, "%s %s", words->items[2], words->items[3]);
    add_fact(&self->events, words->items[1], words->items[0], value.data);
    rp_buffer_free(&value);
    return true;
}

// A word with no number is the rest of a choice that has a space in it.
static bool read_choices(rp_summary *self, const rp_strings *words) {
    for (size_t i = 1; i < words->count; i++) {
        const char *name = split_numbered(words->items[i], &(uint64_t){0});
        if (name != NULL) {
            add_fact(&self->choices, words->items[0], name, words->items[i]);
        }
    }
    return true;
}

static bool read_note(rp_summary *self, const rp_golden_note *note) {
    static const struct {
        const char *keyword;
        bool (*read)(rp_summary *self, const rp_strings *words);
    } readers[] = {{"fields", read_fields},
                   {"moved", read_moved},
                   {"kind", read_kind},
                   {"event", read_event},
                   {"choices", read_choices}};
    bool ok = true;
    for (size_t i = 0; i < sizeof readers / sizeof *readers; i++) {
        rp_strings words = rp_golden_words(note, readers[i].keyword);
        ok = ok && (words.count == 0 || readers[i].read(self, &words));
        rp_strings_free(&words);
    }
    return ok;
}

rp_summary rp_summary_read(const rp_golden_note *notes, size_t count) {
    rp_summary self = {0};
    for (size_t i = 0; i < count; i++) {
        if (!read_note(&self, &notes[i])) {
            rp_summary_free(&self);
            return self;
        }
    }
    sort_facts(&self.spawns);
    sort_facts(&self.cells);
    sort_facts(&self.events);
    sort_facts(&self.choices);
    self.whole = rp_fact_value(&self.spawns, RP_GAME_KIND, "") != NULL;
    return self;
}

void rp_summary_free(rp_summary *self) {
    rp_strings_free(&self->fields);
    rp_strings_free(&self->moved);
    rp_strings_free(&self->kinds);
    free_facts(&self->spawns);
    free_facts(&self->cells);
    free_facts(&self->events);
    free_facts(&self->choices);
    *self = (rp_summary){0};
}

static void replace(char **text, const char *old, const char *name) {
    if (strcmp(*text, old) == 0) {
        free(*text);
        *text = rp_duplicate(name);
    }
}

void rp_summary_rename(rp_summary *self, const char *field, const char *name) {
    for (size_t i = 0; i < self->fields.count; i++) {
        replace(&self->fields.items[i], field, name);
    }
    for (size_t i = 0; i < self->cells.count; i++) {
        replace(&self->cells.items[i].key, field, name);
    }
    for (size_t i = 0; i < self->choices.count; i++) {
        replace(&self->choices.items[i].owner, field, name);
    }
    sort_facts(&self->cells);
    sort_facts(&self->choices);
}

size_t rp_position_in(const rp_strings *list, const char *text) {
    size_t at = 0;
    while (at < list->count && strcmp(list->items[at], text) != 0) {
        at++;
    }
    return at;
}

// Until a field is declared it has been zero, whose letter is A.
static int letter_of(const rp_summary *self, size_t second, size_t field) {
    const char *letters = self->moved.items[second];
    return field < strlen(letters) ? letters[field] : 'A';
}

size_t rp_first_moved(const rp_summary *a, const rp_summary *b, const char *field) {
    size_t in_a = rp_position_in(&a->fields, field);
    size_t in_b = rp_position_in(&b->fields, field);
    for (size_t second = 0; second < a->moved.count && second < b->moved.count; second++) {
        if (letter_of(a, second, in_a) != letter_of(b, second, in_b)) {
            return second;
        }
    }
    return SIZE_MAX;
}
