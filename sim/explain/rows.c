#include "explain/rows.h"

#include <stdlib.h>
#include <string.h>

#include "explain/fields.h"
#include "replay/sample.h"
#include "world/hash.h"

const char *rp_row_value(const rp_sample_row *row, const char *component, const char *field) {
    for (size_t i = 0; i < row->count; i++) {
        const rp_entry *entry = &row->entries[i];
        if (strcmp(entry->field, field) == 0 && strcmp(entry->component, component) == 0) {
            return entry->value;
        }
    }
    return NULL;
}

bool rp_is_handle(const char *value) {
    return *value == '#' && strchr(value, ':') != NULL;
}

static void take_apart(rp_sample_row *row) {
    const char *component = "";
    for (char *word = row->text, *next = NULL; word != NULL; word = next) {
        next = strchr(word, ' ');
        if (next != NULL) {
            *next++ = '\0';
        }
        char *end = word + strcspn(word, "=:");
        bool is_field = *end == '=';
        *end = '\0';
        if (word != row->text) {
            component = is_field ? component : word;
            rp_entry entry = {component, is_field ? word : "", is_field ? end + 1 : ""};
            *RP_APPEND(row->entries, row->count) = entry;
            row->likeness +=
                rp_hash_text(rp_is_handle(entry.value) ? "" : entry.value, rp_hash_text(word, 0));
        }
    }
}

static const char *identity(const rp_sample_row *row, const char *field, const char *otherwise) {
    const char *value = *row->owner == '#' ? rp_row_value(row, "actor", field) : NULL;
    return value != NULL ? value : otherwise;
}

void rp_sample_add_row(rp_sample *sample, const char *line) {
    size_t length = strcspn(line + 2, "\n");
    rp_sample_row *row = RP_APPEND(sample->rows, sample->count);
    row->owner = row->text = memcpy(rp_allocate(length + 1, 1), line + 2, length);
    take_apart(row);
    row->name = identity(row, "name", "");
    row->handle = identity(row, "handle", "");
    row->kind = identity(row, "kind", *row->name != '\0' ? row->name : RP_NO_KIND);
    row->kind = *row->owner == '#' ? row->kind : "";
}

void rp_sample_add_rows(rp_sample *sample, const char *lines) {
    for (const char *line = lines; *line != '\0'; line += *line == '\n') {
        if (strncmp(line, "= ", 2) == 0) {
            rp_sample_add_row(sample, line);
        }
        line += strcspn(line, "\n");
    }
}

rp_sample rp_sample_of(const rp_world *world, const rp_strings *zeros) {
    rp_sample sample = {.zeros = zeros, .zeros_of_all = true};
    rp_buffer lines = {0};
    rp_sample_write(world, SIZE_MAX, &lines);
    rp_sample_add_rows(&sample, rp_buffer_text(&lines));
    rp_buffer_free(&lines);
    return sample;
}

void rp_sample_free(rp_sample *sample) {
    for (size_t i = 0; i < sample->count; i++) {
        free(sample->rows[i].text);
        free(sample->rows[i].entries);
    }
    free(sample->rows);
    *sample = (rp_sample){0};
}

// Rows that have no partner yet, sorted by a key and then from the oldest actor.
typedef struct candidate {
    rp_sample_row *row;
    uint64_t key;
    unsigned long generation;
} candidate;

typedef struct candidates {
    candidate *items;
    size_t count;
} candidates;

// 0 leaves a row out.
typedef uint64_t row_key(const rp_sample_row *row);

static int compare_candidates(const void *a, const void *b) {
    const candidate *first = a;
    const candidate *second = b;
    if (first->key != second->key) {
        return first->key < second->key ? -1 : 1;
    }
    if (first->generation != second->generation) {
        return first->generation < second->generation ? -1 : 1;
    }
    return (first->row > second->row) - (first->row < second->row);
}

static candidates unpaired(const rp_sample *sample, row_key *key_of) {
    candidates list = {rp_allocate(sample->count + 1, sizeof *list.items)};
    for (size_t i = 0; i < sample->count; i++) {
        rp_sample_row *row = &sample->rows[i];
        const char *colon = strchr(row->handle, ':');
        uint64_t key = row->partner == NULL ? key_of(row) : 0;
        if (key != 0) {
            list.items[list.count++] =
                (candidate){row, key, colon != NULL ? strtoul(colon + 1, NULL, 10) : 0};
        }
    }
    qsort(list.items, list.count, sizeof *list.items, compare_candidates);
    return list;
}

static size_t group_end(const candidates *list, size_t at, uint64_t key) {
    while (at < list->count && list->items[at].key == key) {
        at++;
    }
    return at;
}

// Pairs rows of one key from the oldest on: always, or only if each side has as many.
static void pair_by(rp_sample *a, rp_sample *b, row_key *key_of, bool always) {
    candidates first = unpaired(a, key_of);
    candidates second = unpaired(b, key_of);
    for (size_t i = 0, j = 0; i < first.count && j < second.count;) {
        uint64_t key =
            first.items[i].key < second.items[j].key ? first.items[i].key : second.items[j].key;
        size_t i_end = group_end(&first, i, key);
        size_t j_end = group_end(&second, j, key);
        for (bool pairs = always || i_end - i == j_end - j; pairs && i < i_end && j < j_end;
             i++, j++) {
            first.items[i].row->partner = second.items[j].row;
            second.items[j].row->partner = first.items[i].row;
        }
        i = i_end;
        j = j_end;
    }
    free(first.items);
    free(second.items);
}

static uint64_t by_owner(const rp_sample_row *row) {
    return rp_hash_text(row->owner, 0);
}

static uint64_t by_word(const rp_sample_row *row) {
    return *row->owner != '#' ? by_owner(row) : 0;
}

static uint64_t name_key(const rp_sample_row *row) {
    return *row->name != '\0' ? rp_hash_text(row->name, 0) : 0;
}

static uint64_t by_kind(const rp_sample_row *row) {
    return *row->kind != '\0' ? rp_hash_text(row->kind, 0) : 0;
}

static uint64_t by_likeness(const rp_sample_row *row) {
    return row->likeness;
}

static uint64_t handle_key(const rp_sample_row *row) {
    return *row->handle != '\0' ? rp_hash_text(row->handle, by_kind(row)) : 0;
}

void rp_pair_actors(rp_sample *a, rp_sample *b) {
    pair_by(a, b, by_word, true);
    pair_by(a, b, name_key, false);
    pair_by(a, b, by_likeness, true);
    if (!a->partial && !b->partial) {
        pair_by(a, b, by_kind, false);
    }
    pair_by(a, b, handle_key, true);
}

void rp_pair_by_index(rp_sample *a, rp_sample *b) {
    pair_by(a, b, by_owner, true);
}
