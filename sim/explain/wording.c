// A contrast in words.
#include <stdlib.h>
#include <string.h>

#include "explain/contrast.h"

enum { MOST_IN_A_SENTENCE = 6, MOST_KINDS_OF_A_FIELD = 3, MOST_IN_A_LINE = 10 };

static void add_all(rp_strings *to, const rp_strings *from) {
    for (size_t i = 0; i < from->count; i++) {
        rp_strings_add(to, from->items[i]);
    }
}

// `before` and `after` are each for one name, and then for several.
static void add_clause(rp_strings *clauses, const char *const *before, const rp_strings *names,
                       const char *const *after) {
    if (names->count > 0) {
        rp_buffer list = {0};
        rp_add_list(&list, names, MOST_IN_A_LINE);
        rp_note(clauses, (rp_place){0}, "%s%s%s", before[names->count > 1], list.data,
                after[names->count > 1]);
        rp_buffer_free(&list);
    }
}

static bool came_with_its_component(const rp_change *change, size_t rename) {
    const char *old = change->old_names.items[rename];
    for (size_t i = 0; i < change->old_names.count; i++) {
        const char *whole = change->old_names.items[i];
        if (i != rename && rp_ends_with(whole, ".*") &&
            strncmp(whole, old, strlen(whole) - 1) == 0) {
            return true;
        }
    }
    return false;
}

static void add_renames(rp_strings *clauses, rp_strings *names, const rp_change *change) {
    for (size_t i = 0; i < change->old_names.count; i++) {
        const char *old = change->old_names.items[i];
        const char *name = change->new_names.items[i];
        if (came_with_its_component(change, i)) {
            continue;
        }
        rp_strings_add(names, name);
        if (rp_ends_with(old, ".*")) {
            rp_note(clauses, (rp_place){0}, "the component %.*s was renamed %.*s",
                    (int)strcspn(old, "."), old, (int)strcspn(name, "."), name);
        } else {
            rp_note(clauses, (rp_place){0}, "%s was renamed %s", old, name);
        }
    }
}

static void add_other_actors(rp_strings *clauses, const rp_contrast *self) {
    for (size_t i = 0; i < self->other_actors.count; i++) {
        const char *kind = self->other_actors.items[i];
        const char *then = rp_fact_value(&self->then->spawns, kind, "");
        const char *now = rp_fact_value(&self->now->spawns, kind, "");
        if (strcmp(then, now) != 0) {
            rp_note(clauses, (rp_place){0}, "the kind %s has %s actor%s in all, not %s", kind, now,
                    strcmp(now, "1") == 0 ? "" : "s", then);
        } else {
            rp_note(clauses, (rp_place){0}, "the actors of the kind %s come or go at other ticks",
                    kind);
        }
    }
}

static void add_fields(rp_strings *clauses, const rp_contrast *self) {
    rp_buffer one = {0};
    rp_buffer several = {0};
    rp_buffer kinds = {0};
    rp_add_list(&kinds, &self->field_kinds, MOST_KINDS_OF_A_FIELD);
    bool in_kinds = kinds.size > 0;
    rp_buffer_printf(&one, " differs%s%s", in_kinds ? ", in " : "", rp_buffer_text(&kinds));
    rp_buffer_printf(&several, " differ%s%s", in_kinds ? ", in " : "", rp_buffer_text(&kinds));
    add_clause(clauses, RP_LIST("", ""), &self->fields, RP_LIST(one.data, several.data));
    rp_buffer_free(&one);
    rp_buffer_free(&several);
    rp_buffer_free(&kinds);
}

static void add_events(rp_strings *clauses, const rp_contrast *self) {
    for (size_t i = 0; i < self->now->events.count; i++) {
        const rp_fact *now = &self->now->events.items[i];
        const char *then = rp_fact_value(&self->then->events, now->owner, now->key);
        long long count = strtoll(now->value, NULL, 10);
        if (then == NULL) {
            rp_note(clauses, (rp_place){0}, "the %s %s is new", now->key, now->owner);
        } else if (strtoll(then, NULL, 10) != count) {
            rp_note(clauses, (rp_place){0}, "the %s %s comes %lld time%s, not %lld", now->key,
                    now->owner, count, count == 1 ? "" : "s", strtoll(then, NULL, 10));
        } else if (strcmp(then, now->value) != 0) {
            rp_note(clauses, (rp_place){0}, "the %s %s comes at other ticks or places", now->key,
                    now->owner);
        }
    }
    for (size_t i = 0; i < self->then->events.count; i++) {
        const rp_fact *then = &self->then->events.items[i];
        if (rp_fact_value(&self->now->events, then->owner, then->key) == NULL) {
            rp_note(clauses, (rp_place){0}, "the %s %s is gone", then->key, then->owner);
        }
    }
}

static void join(rp_buffer *sentence, const rp_strings *clauses, const rp_contrast *self) {
    if (clauses->count == 0) {
        rp_buffer_add(sentence, "no field, kind or event differs: only an option, or the order of "
                                "actors or of events");
        return;
    }
    bool alone = clauses->count == 1;
    bool with_only = alone && self->fields.count + self->events.count > 0;
    rp_buffer_add(sentence, with_only ? "only " : "");
    for (size_t i = 0; i < clauses->count; i++) {
        rp_buffer_printf(sentence, "%s%s", i > 0 ? "; " : "", clauses->items[i]);
    }
    if (alone && self->new_kinds.count > 0) {
        rp_buffer_add(sentence, "; every other actor is the same");
    } else if (!with_only) {
        rp_buffer_add(sentence, "; nothing else differs");
    }
}

static void add_overview(const rp_contrast *self, const rp_change *change, rp_strings *lines) {
    rp_strings kinds = {0};
    add_all(&kinds, &self->other_actors);
    add_all(&kinds, &self->field_kinds);
    rp_strings_sort(&kinds);
    rp_strings_add(lines, "over the whole run, these differ:");
    add_clause(lines, RP_LIST("  the field ", "  the fields "),
               self->fields.count > 0 ? &self->fields : &change->fields, RP_LIST("", ""));
    add_clause(lines, RP_LIST("  actors of the kind ", "  actors of the kinds "), &kinds,
               RP_LIST("", ""));
    add_clause(lines, RP_LIST("  the event ", "  the events "), &self->events, RP_LIST("", ""));
    rp_strings_free(&kinds);
}

void rp_word_contrast(const rp_contrast *self, rp_change *change, rp_strings *lines) {
    rp_strings clauses = {0};
    rp_strings *names = &change->names;
    add_renames(&clauses, names, change);
    add_clause(&clauses, RP_LIST("the choices of ", "the choices of "), &self->reordered,
               RP_LIST(" are in another order", " are in another order"));
    add_clause(&clauses, RP_LIST("one new kind, ", "new kinds, "), &self->new_kinds,
               RP_LIST("", ""));
    add_clause(&clauses, RP_LIST("the kind ", "the kinds "), &self->gone_kinds,
               RP_LIST(" is gone", " are gone"));
    add_all(names, &self->reordered);
    add_all(names, &self->new_kinds);
    add_all(names, &self->gone_kinds);
    add_all(names, &self->other_actors);
    add_all(names, &self->fields);
    add_all(names, &self->events);
    rp_strings_sort(names);
    if (self->other_actors.count + self->fields.count + self->events.count <= MOST_IN_A_SENTENCE) {
        add_other_actors(&clauses, self);
        add_fields(&clauses, self);
        add_events(&clauses, self);
        rp_buffer sentence = {0};
        join(&sentence, &clauses, self);
        rp_note(&change->sentence, (rp_place){0}, "%s", sentence.data);
        rp_buffer_free(&sentence);
    } else {
        rp_strings_free(names);
        add_all(lines, &clauses);
        add_overview(self, change, lines);
    }
    rp_strings_free(&clauses);
}
