#include "explain/contrast.h"

#include <string.h>

#include "explain/digests.h"
#include "world/hash.h"

static bool differ(const char *a, const char *b) {
    return a == NULL || b == NULL ? a != b : strcmp(a, b) != 0;
}

static bool has(const rp_strings *list, const char *text) {
    return rp_position_in(list, text) < list->count;
}

static bool cells_differ(const rp_contrast *self, const char *kind, const char *field) {
    return differ(rp_fact_value(&self->then->cells, kind, field),
                  rp_fact_value(&self->now->cells, kind, field));
}

// Of a field in the kinds whose actors are the same in both plays; 0 if it is zero in those.
static uint64_t signature_of(const rp_contrast *self, const rp_summary *side, const char *field) {
    uint64_t sum = 0;
    for (size_t i = 0; i < side->kinds.count; i++) {
        const char *kind = side->kinds.items[i];
        const char *digest = rp_fact_value(&side->cells, kind, field);
        if (digest != NULL && !cells_differ(self, kind, RP_EXISTENCE)) {
            sum += rp_hash_text(digest, rp_hash_text(kind, 0));
        }
    }
    return sum;
}

static bool is_todays(const rp_named_fields *fields, const char *name) {
    for (size_t i = 0; i < fields->count; i++) {
        if (strcmp(fields->items[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool share_a_part(const char *a, const char *b) {
    size_t dot = strcspn(a, ".");
    return strncmp(a, b, dot + 1) == 0 || strcmp(a + dot, b + strcspn(b, ".")) == 0;
}

static const char *find_new_name(const rp_contrast *self, const char *old) {
    uint64_t signature = signature_of(self, self->then, old);
    for (size_t i = 0; signature != 0 && i < self->now->fields.count; i++) {
        const char *name = self->now->fields.items[i];
        if (share_a_part(old, name) && !has(&self->then->fields, name) &&
            signature_of(self, self->now, name) == signature) {
            return name;
        }
    }
    return NULL;
}

static void find_renames(const rp_contrast *self, rp_summary *then, const rp_named_fields *fields,
                         const rp_strings *only, rp_change *change) {
    for (size_t i = 0; i < then->fields.count; i++) {
        const char *old = then->fields.items[i];
        const char *name = is_todays(fields, old) ? NULL : find_new_name(self, old);
        if (name == NULL) {
            continue;
        }
        if (!rp_is_listed(only, old) && !rp_is_listed(only, name)) {
            rp_strings_add(&change->unlisted, name);
        }
        rp_strings_add(&change->old_names, old);
        rp_strings_add(&change->new_names, name);
        rp_summary_rename(then, change->old_names.items[change->old_names.count - 1], name);
    }
}

// A field that one play lacks, and that never left its first choice in the other, is a zero.
static bool is_idle_choice(const rp_summary *side, const rp_summary *other, const char *field) {
    bool idle = false;
    for (size_t i = 0; i < side->choices.count; i++) {
        const rp_fact *choice = &side->choices.items[i];
        if (strcmp(choice->owner, field) == 0) {
            if (strcmp(choice->value, RP_FIRST_OF_ENUM) != 0) {
                return false;
            }
            idle = true;
        }
    }
    return idle && !has(&other->fields, field);
}

static void add_shortest_name(rp_contrast *self, const char *kind, const char *field) {
    if (cells_differ(self, kind, RP_EXISTENCE)) {
        rp_strings_add(&self->other_actors, kind);
        return;
    }
    rp_buffer whole = {0};
    rp_buffer_printf(&whole, "%.*s.*", (int)strcspn(field, "."), field);
    rp_strings_add(&self->fields, cells_differ(self, kind, whole.data) ? whole.data : field);
    if (strcmp(kind, RP_GAME_KIND) != 0) {
        rp_strings_add(&self->field_kinds, kind);
    }
    rp_buffer_free(&whole);
}

static void note_cell(rp_contrast *self, const rp_fact *cell, const rp_strings *only,
                      rp_change *change) {
    bool of_game = strcmp(cell->owner, RP_GAME_KIND) == 0;
    bool of_existence = strcmp(cell->key, RP_EXISTENCE) == 0;
    add_shortest_name(self, cell->owner, cell->key);
    if (!of_game) {
        rp_strings_add(&change->kinds, cell->owner);
    }
    if (!of_existence) {
        rp_strings_add(&change->fields, cell->key);
    }
    if (!rp_is_listed(only, cell->owner) && (of_existence || !rp_is_listed(only, cell->key))) {
        bool by_kind = cells_differ(self, cell->owner, RP_EXISTENCE);
        rp_strings_add(&change->unlisted, by_kind ? cell->owner : cell->key);
    }
}

static void note(rp_strings *list, rp_strings *all, const char *name, const rp_strings *only,
                 rp_change *change) {
    rp_strings_add(list, name);
    rp_strings_add(all, name);
    if (!rp_is_listed(only, name)) {
        rp_strings_add(&change->unlisted, name);
    }
}

// What `side` has that `other` does not share.
static void compare_side(rp_contrast *self, const rp_summary *side, const rp_summary *other,
                         const rp_strings *only, rp_change *change) {
    for (size_t i = 0; i < side->kinds.count; i++) {
        if (rp_fact_value(&other->spawns, side->kinds.items[i], "") == NULL) {
            note(side == self->now ? &self->new_kinds : &self->gone_kinds, &change->kinds,
                 side->kinds.items[i], only, change);
        }
    }
    for (size_t i = 0; i < side->cells.count; i++) {
        const rp_fact *cell = &side->cells.items[i];
        if (rp_fact_value(&other->spawns, cell->owner, "") != NULL &&
            cells_differ(self, cell->owner, cell->key) && !is_idle_choice(side, other, cell->key)) {
            note_cell(self, cell, only, change);
        }
    }
    for (size_t i = 0; i < side->events.count; i++) {
        const rp_fact *event = &side->events.items[i];
        if (differ(event->value, rp_fact_value(&other->events, event->owner, event->key))) {
            note(&self->events, &change->events, event->owner, only, change);
        }
    }
    for (size_t i = 0; i < side->choices.count; i++) {
        const rp_fact *choice = &side->choices.items[i];
        const char *position = rp_fact_value(&other->choices, choice->owner, choice->key);
        if (position != NULL && differ(position, choice->value)) {
            note(&self->reordered, &change->fields, choice->owner, only, change);
        }
    }
}

#define LISTS_OF(self)                                                                   \
    {                                                                                    \
        &(self)->new_kinds, &(self)->gone_kinds, &(self)->other_actors, &(self)->fields, \
            &(self)->field_kinds, &(self)->reordered, &(self)->events                    \
    }

rp_contrast rp_contrast_plays(rp_summary *then, const rp_summary *now,
                              const rp_named_fields *fields, const rp_strings *only,
                              rp_change *change) {
    rp_contrast self = {then, now};
    change->known = true;
    find_renames(&self, then, fields, only, change);
    const rp_summary *sides[] = {then, now};
    for (int side = 0; side < 2; side++) {
        compare_side(&self, sides[side], sides[1 - side], only, change);
    }
    rp_strings *lists[] = LISTS_OF(&self);
    for (size_t i = 0; i < sizeof lists / sizeof(rp_strings *); i++) {
        rp_strings_sort(lists[i]);
    }
    rp_strings_sort(&change->fields);
    rp_strings_sort(&change->kinds);
    rp_strings_sort(&change->events);
    rp_strings_sort(&change->unlisted);
    return self;
}

void rp_contrast_free(rp_contrast *self) {
    rp_strings *lists[] = LISTS_OF(self);
    for (size_t i = 0; i < sizeof lists / sizeof(rp_strings *); i++) {
        rp_strings_free(lists[i]);
    }
}
