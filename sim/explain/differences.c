#include "explain/differences.h"

#include <reprise/inspect.h>
#include <string.h>

#include "explain/fields.h"
#include "inspect/path.h"

typedef struct comparison {
    const rp_comparing *how;
    const rp_sample *sides[2];
    const rp_sample_row *rows[2];
    rp_differences *found;
    rp_buffer subject, values[2];
    rp_strings other_zeros; // pairs of a table and a field whose first choices differ
} comparison;

static void name_field(rp_buffer *out, const char *table, const char *leaf) {
    rp_buffer_truncate(out, 0);
    rp_buffer_printf(out, "%s.%.*s", table, (int)strcspn(leaf, ".["), *leaf != '\0' ? leaf : "*");
}

static void add_zeros(rp_strings *zeros, const rp_content *content, const rp_table *table,
                      const char *name) {
    rp_buffer text = {0};
    for (uint32_t word = 0; word < table->words; word++) {
        name_field(&text, name, table->leaves[word].name);
        rp_buffer_add(&text, "=");
        rp_format_value(&text, content, table->leaves[word].field, 0);
        if (zeros->count == 0 || strcmp(zeros->items[zeros->count - 1], text.data) != 0) {
            rp_strings_add(zeros, text.data);
        }
    }
    rp_buffer_free(&text);
}

rp_strings rp_list_zeros(const rp_content *content) {
    const rp_layout *layout = &content->layout;
    rp_strings zeros = {0};
    add_zeros(&zeros, content, &content->tuning_table, "tuning");
    add_zeros(&zeros, content, &layout->game, "game");
    for (int i = 0; i < layout->slot_count; i++) {
        const rp_table *table = &layout->slots[layout->order[i]].table;
        add_zeros(&zeros, content, table, table->name);
    }
    rp_strings_sort(&zeros);
    return zeros;
}

static const rp_field *todays_field(const comparison *self, const rp_entry *entry) {
    const rp_content *content = self->how->content;
    int slot = rp_slot_named(&content->layout, entry->component);
    const rp_table *table = slot >= 0 ? &content->layout.slots[slot].table
                            : strcmp(self->rows[0]->owner, "tuning") == 0 ? &content->tuning_table
                                                                          : &content->layout.game;
    int word = rp_word_named(table, entry->field);
    return word >= 0 ? table->leaves[word].field : NULL;
}

// A side that does not say which its first choice is may have had the choices in another order.
static void add_zero(rp_buffer *out, const comparison *self, const rp_sample *side,
                     const rp_entry *entry) {
    size_t length = self->subject.size;
    for (size_t i = 0; side->zeros != NULL && i < side->zeros->count; i++) {
        const char *zero = side->zeros->items[i];
        if (strncmp(zero, self->subject.data, length) == 0 && zero[length] == '=') {
            rp_buffer_add(out, zero + length + 1);
            return;
        }
    }
    const rp_field *field = todays_field(self, entry);
    if (side->zeros_of_all && strcmp(self->rows[0]->owner, "setup") != 0) {
        rp_buffer_add(out, "no such field");
    } else if (field == NULL) {
        rp_buffer_add(out, "nothing");
    } else if (field->type == RP_FIELD_ENUM) {
        rp_buffer_add(out, "the first choice");
    } else {
        rp_format_value(out, self->how->content, field, 0);
    }
}

static const rp_sample_row *row_with_handle(const rp_sample *side, const char *handle) {
    for (size_t i = 0; i < side->count; i++) {
        if (strcmp(side->rows[i].handle, handle) == 0) {
            return &side->rows[i];
        }
    }
    return NULL;
}

// Where neither actor has a partner, nothing shows that they differ.
static bool link_to_one_actor(const comparison *self, const char *a, const char *b) {
    const rp_sample_row *first = row_with_handle(self->sides[0], a);
    const rp_sample_row *second = row_with_handle(self->sides[1], b);
    const rp_sample_row *partner = first != NULL ? first->partner : NULL;
    return partner != NULL ? partner == second : second == NULL || second->partner == NULL;
}

static bool has_flags_of(const char *flags, const char *other) {
    for (const char *flag = other; *flag != '\0'; flag += *flag == '|') {
        size_t length = strcspn(flag, "|");
        const char *at = flags;
        while (*at != '\0' && (strcspn(at, "|") != length || strncmp(at, flag, length) != 0)) {
            at += strcspn(at, "|");
            at += *at == '|';
        }
        if (*at == '\0') {
            return false;
        }
        flag += length;
    }
    return true;
}

static bool are_alike(const comparison *self, const char *a, const char *b) {
    if (!self->how->exact && rp_is_handle(a) && rp_is_handle(b)) {
        return link_to_one_actor(self, a, b);
    }
    return strcmp(a, b) == 0 || (has_flags_of(a, b) && has_flags_of(b, a));
}

// An actor goes by its index in the second sample, which is today's play.
static void add_label(rp_buffer *out, const rp_sample_row *row) {
    bool by_index = *row->name == '\0' && *row->kind != '\0';
    rp_buffer_printf(out, "%s%s%s", by_index ? row->kind : "", by_index ? " " : "",
                     *row->name != '\0' ? row->name : row->owner);
}

static void report(comparison *self, const char *subject, const char *label) {
    const char *const *says = self->how->says;
    rp_strings_add(&self->found->subjects, subject);
    rp_note(&self->found->lines, (rp_place){0}, "%s: %s %s, %s %s", label, says[0],
            self->values[0].size > 0 ? self->values[0].data : "\"\"", says[1],
            self->values[1].size > 0 ? self->values[1].data : "\"\"");
}

static void show_value(comparison *self, int side, const rp_entry *entry, const char *value) {
    rp_buffer *out = &self->values[side];
    const rp_sample_row *target = value != NULL && rp_is_handle(value) && !self->how->exact
                                      ? row_with_handle(self->sides[side], value)
                                      : NULL;
    rp_buffer_truncate(out, 0);
    if (*entry->field == '\0') {
        const char *const words[2][2] = {{"no such component", "this component"}, {"none", "one"}};
        rp_buffer_add(out, words[side][value != NULL]);
    } else if (value == NULL) {
        add_zero(out, self, self->sides[side], entry);
    } else {
        rp_buffer_add(out, target != NULL && *target->name != '\0' ? target->name : value);
    }
}

static void compare_entry(comparison *self, const rp_entry *entry, const char *a, const char *b) {
    bool of_actor = *entry->component != '\0';
    if ((a != NULL && b != NULL && are_alike(self, a, b)) ||
        (of_actor && *entry->field != '\0' &&
         rp_row_value(self->rows[a != NULL], entry->component, "") == NULL)) {
        return;
    }
    name_field(&self->subject, of_actor ? entry->component : self->rows[0]->owner, entry->field);
    show_value(self, 0, entry, a);
    show_value(self, 1, entry, b);
    bool same_choice = (a == NULL || b == NULL) && strcmp(rp_buffer_text(&self->values[0]),
                                                          rp_buffer_text(&self->values[1])) == 0;
    if (same_choice || rp_is_listed(self->how->ignored, self->subject.data) ||
        (!self->how->exact && rp_is_numbering(self->subject.data))) {
        return;
    }
    rp_buffer label = {0};
    add_label(&label, self->rows[1]);
    rp_buffer_printf(&label, "%s%s%s%s", of_actor ? "." : "", entry->component,
                     *entry->field != '\0' ? "." : "", entry->field);
    report(self, self->subject.data, label.data);
    rp_buffer_free(&label);
}

// Rows are sorted alike, so an entry is nearly always where the other row has it.
static const char *value_like(const rp_sample_row *row, const rp_entry *entry, size_t at) {
    bool there = at < row->count && strcmp(row->entries[at].field, entry->field) == 0 &&
                 strcmp(row->entries[at].component, entry->component) == 0;
    return there ? row->entries[at].value : rp_row_value(row, entry->component, entry->field);
}

static void find_other_zeros(comparison *self) {
    const rp_strings *first = self->sides[0]->zeros;
    const rp_strings *second = self->sides[1]->zeros;
    for (size_t i = 0, j = 0;
         first != NULL && second != NULL && i < first->count && j < second->count;) {
        const char *zero = first->items[i];
        int order = strcmp(zero, second->items[j]);
        int dot = (int)strcspn(zero, ".");
        int equals = (int)strcspn(zero, "=");
        if (order != 0 && dot < equals &&
            strncmp(zero, second->items[j], (size_t)equals + 1) == 0) {
            rp_note(&self->other_zeros, (rp_place){0}, "%.*s", dot, zero);
            rp_note(&self->other_zeros, (rp_place){0}, "%.*s", equals - dot - 1, zero + dot + 1);
        }
        i += order <= 0;
        j += order >= 0;
    }
}

// A field that both rows leave out differs if they mean other choices by that.
static void compare_zeros(comparison *self) {
    for (size_t i = 0; i < self->other_zeros.count; i += 2) {
        const char *table = self->other_zeros.items[i];
        bool own = strcmp(self->rows[0]->owner, table) == 0;
        rp_entry entry = {own ? "" : table, self->other_zeros.items[i + 1]};
        bool left_out = todays_field(self, &entry) != NULL;
        for (int side = 0; side < 2; side++) {
            left_out = left_out && (own || rp_row_value(self->rows[side], table, "") != NULL) &&
                       rp_row_value(self->rows[side], entry.component, entry.field) == NULL;
        }
        if (left_out) {
            compare_entry(self, &entry, NULL, NULL);
        }
    }
}

static void compare_rows(comparison *self, const rp_sample_row *a, const rp_sample_row *b) {
    self->rows[0] = a;
    self->rows[1] = b;
    for (size_t i = 0; i < a->count; i++) {
        compare_entry(self, &a->entries[i], a->entries[i].value, value_like(b, &a->entries[i], i));
    }
    for (size_t i = 0; i < b->count; i++) {
        if (value_like(a, &b->entries[i], i) == NULL) {
            compare_entry(self, &b->entries[i], NULL, b->entries[i].value);
        }
    }
    compare_zeros(self);
}

static void report_kinds(comparison *self, const rp_sample_row *a, const rp_sample_row *b) {
    const rp_sample_row *rows[] = {a, b};
    const rp_sample_row *named = b != NULL ? b : a;
    for (int side = 0; side < 2; side++) {
        rp_buffer_truncate(&self->values[side], 0);
        rp_buffer_add(&self->values[side], rows[side] != NULL ? rows[side]->kind : "no actor");
    }
    if (named != NULL) {
        report(self, named->kind, *named->name != '\0' ? named->name : named->owner);
    }
}

static size_t count_kind(const rp_sample *side, const char *kind) {
    size_t count = 0;
    for (size_t i = 0; i < side->count; i++) {
        count += strcmp(side->rows[i].kind, kind) == 0;
    }
    return count;
}

// An actor with no name and no partner is told by the count of its kind, once.
static void report_count(comparison *self, const char *kind, rp_strings *told) {
    if (rp_is_listed(told, kind)) {
        return;
    }
    size_t counts[] = {count_kind(self->sides[0], kind), count_kind(self->sides[1], kind)};
    rp_strings_add(told, kind);
    for (int side = 0; side < 2; side++) {
        rp_buffer_truncate(&self->values[side], 0);
        rp_buffer_printf(&self->values[side], "%s%zu",
                         self->sides[side]->partial ? "at least " : "", counts[side]);
    }
    if (self->sides[0]->partial ? counts[0] > counts[1] : counts[0] != counts[1]) {
        rp_buffer label = {0};
        rp_buffer_printf(&label, "actors of the kind %s", kind);
        report(self, kind, label.data);
        rp_buffer_free(&label);
    }
}

static void report_unpaired(comparison *self, int side, rp_strings *told) {
    for (size_t i = 0; i < self->sides[side]->count; i++) {
        const rp_sample_row *row = &self->sides[side]->rows[i];
        if (row->partner != NULL || *row->kind == '\0' ||
            rp_is_listed(self->how->ignored, row->kind)) {
            continue;
        }
        if (self->how->exact || (*row->name != '\0' && !self->sides[1 - side]->partial)) {
            report_kinds(self, side == 0 ? row : NULL, side == 1 ? row : NULL);
        } else {
            report_count(self, row->kind, told);
        }
    }
}

void rp_compare_samples(const rp_comparing *how, rp_sample *a, rp_sample *b,
                        rp_differences *found) {
    comparison self = {how, {a, b}, .found = found};
    rp_strings told = {0};
    (how->exact ? rp_pair_by_index : rp_pair_actors)(a, b);
    find_other_zeros(&self);
    report_unpaired(&self, 0, &told);
    report_unpaired(&self, 1, &told);
    for (size_t i = 0; i < a->count; i++) {
        const rp_sample_row *row = &a->rows[i];
        if (row->partner == NULL || rp_is_listed(how->ignored, row->kind) ||
            rp_is_listed(how->ignored, row->partner->kind)) {
            continue;
        }
        if (strcmp(row->kind, row->partner->kind) != 0) {
            report_kinds(&self, row, row->partner);
        } else {
            compare_rows(&self, row, row->partner);
        }
    }
    rp_strings_free(&told);
    rp_strings_free(&self.other_zeros);
    rp_buffer_free(&self.subject);
    rp_buffer_free(&self.values[0]);
    rp_buffer_free(&self.values[1]);
}

void rp_differences_free(rp_differences *found) {
    rp_strings_free(&found->lines);
    rp_strings_free(&found->subjects);
}

void rp_name_differences(const rp_world *expected, const rp_world *actual, rp_strings *lines) {
    rp_strings zeros = rp_list_zeros(actual->content);
    rp_sample first = rp_sample_of(expected, &zeros);
    rp_sample second = rp_sample_of(actual, &zeros);
    rp_differences found = {.lines = *lines};
    rp_compare_samples(&(rp_comparing){actual->content, {"expected", "got"}, .exact = true}, &first,
                       &second, &found);
    *lines = found.lines;
    rp_strings_free(&found.subjects);
    rp_sample_free(&first);
    rp_sample_free(&second);
    rp_strings_free(&zeros);
}
