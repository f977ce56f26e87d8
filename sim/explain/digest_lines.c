// Digests as the lines of a golden. A field that has always been zero is in none of them, so adding
// one changes no golden.
#include <inttypes.h>
#include <reprise/event.h>
#include <stdlib.h>

#include "explain/digests.h"
#include "inspect/value.h"
#include "replay/tally.h"
#include "world/hash.h"

enum { DIGEST_LENGTH = 6 };

static uint64_t digest_of(const rp_digests *self, size_t kind, const rp_named_field *field) {
    uint32_t start = RP_ITEMS(self->kinds, rp_kind_sums)[kind].rows[field->slot];
    uint64_t digest = 0;
    for (uint32_t word = 0; start != 0 && word < field->words; word++) {
        uint64_t sum = RP_ITEMS(self->sums, uint64_t)[start - 1 + field->first + word];
        digest += sum != 0 ? rp_chain(word, sum) : 0;
    }
    return digest;
}

static void add_letters(rp_buffer *out, uint64_t digest, int count) {
    char letters[DIGEST_LENGTH];
    rp_spell_bits(digest, letters, count);
    rp_buffer_append(out, letters, (size_t)count);
}

static void add_name(rp_buffer *out, const rp_content *content, rp_name name) {
    if (name == 0 || name == rp_name_of(RP_NO_KIND)) {
        rp_buffer_add(out, RP_NO_KIND);
    } else {
        rp_format_value(out, content, &(rp_field){RP_FIELD_NAME}, name);
    }
}

static void add_kind(rp_buffer *out, const rp_digests *self, const rp_content *content,
                     size_t kind) {
    if (kind == 0) {
        rp_buffer_add(out, RP_GAME_KIND);
    } else {
        add_name(out, content, RP_ITEMS(self->kinds, rp_kind_sums)[kind].name);
    }
}

static uint64_t total_of(const rp_digests *self, const rp_named_field *field,
                         const bool *left_out) {
    uint64_t total = 0;
    for (size_t kind = 0; kind < RP_ITEM_COUNT(self->kinds, rp_kind_sums); kind++) {
        total += left_out == NULL || !left_out[kind] ? digest_of(self, kind, field) : 0;
    }
    return total;
}

static void declare_fields(rp_digests *self, const rp_named_fields *fields, rp_buffer *out) {
    bool *declared = rp_allocate(fields->count, sizeof *declared);
    for (size_t i = 0; i < RP_ITEM_COUNT(self->declared, size_t); i++) {
        declared[RP_ITEMS(self->declared, size_t)[i]] = true;
    }
    size_t start = out->size;
    for (size_t i = 0; i < fields->count; i++) {
        if (!declared[i] && total_of(self, &fields->items[i], NULL) != 0) {
            rp_buffer_printf(out, "%s %s", out->size == start ? "fields" : "",
                             fields->items[i].name);
            rp_buffer_append(&self->declared, &i, sizeof i);
        }
    }
    rp_buffer_add(out, out->size > start ? "\n" : "");
    free(declared);
}

void rp_digests_write_second(rp_digests *self, const rp_content *content,
                             const rp_named_fields *fields, const rp_strings *kinds,
                             rp_buffer *out) {
    size_t count = RP_ITEM_COUNT(self->kinds, rp_kind_sums);
    bool *left_out = rp_allocate(count, sizeof *left_out);
    rp_buffer name = {0};
    for (size_t kind = 0; kinds != NULL && kind < count; kind++) {
        rp_buffer_truncate(&name, 0);
        add_kind(&name, self, content, kind);
        left_out[kind] = !rp_is_listed(kinds, name.data);
    }
    declare_fields(self, fields, out);
    rp_buffer_add(out, "moved ");
    for (size_t i = 0; i < RP_ITEM_COUNT(self->declared, size_t); i++) {
        const rp_named_field *field = &fields->items[RP_ITEMS(self->declared, size_t)[i]];
        add_letters(out, total_of(self, field, left_out), 1);
    }
    rp_buffer_add(out, "\n");
    rp_buffer_free(&name);
    free(left_out);
}

static void write_kind(const rp_digests *self, const rp_content *content,
                       const rp_named_fields *fields, size_t kind, rp_buffer *out) {
    rp_buffer_add(out, "kind ");
    add_kind(out, self, content, kind);
    rp_buffer_printf(out, " %" PRIu32, RP_ITEMS(self->kinds, rp_kind_sums)[kind].spawned);
    for (size_t i = 0; i < RP_ITEM_COUNT(self->declared, size_t); i++) {
        uint64_t digest =
            digest_of(self, kind, &fields->items[RP_ITEMS(self->declared, size_t)[i]]);
        if (digest != 0) {
            rp_buffer_printf(out, " %zu:", i);
            add_letters(out, digest, DIGEST_LENGTH);
        }
    }
    rp_buffer_add(out, "\n");
}

static void write_choices(const rp_digests *self, const rp_content *content,
                          const rp_named_field *field, rp_buffer *out) {
    uint64_t chosen = 0;
    for (uint32_t word = field->first; word < field->first + field->words; word++) {
        chosen |=
            RP_ITEMS(self->chosen, uint64_t)[rp_layout_word(&content->layout, field->slot, word)];
    }
    if (chosen == 0) {
        return;
    }
    int count = 0;
    const char *const *names = rp_field_choices(content, field->field, &count);
    rp_buffer_printf(out, "choices %s", field->name);
    for (int i = 0; i < count; i++) {
        if ((chosen >> rp_min(i, RP_LAST_CHOICE_BIT) & 1U) != 0) {
            rp_buffer_printf(out, " %d:%s", i + (field->field->type == RP_FIELD_FLAGS), names[i]);
        }
    }
    rp_buffer_add(out, "\n");
}

void rp_digests_write_run(const rp_digests *self, const rp_content *content,
                          const rp_named_fields *fields, rp_buffer *out) {
    for (size_t kind = 0; kind < RP_ITEM_COUNT(self->kinds, rp_kind_sums); kind++) {
        write_kind(self, content, fields, kind, out);
    }
    for (size_t i = 0; i < RP_ITEM_COUNT(self->events, rp_event_sum); i++) {
        const rp_event_sum *event = &RP_ITEMS(self->events, rp_event_sum)[i];
        rp_buffer_printf(out, "event %s ", rp_event_kind_name((rp_event_kind)event->kind));
        add_name(out, content, event->name);
        rp_buffer_printf(out, " %" PRIu64 " ", event->count);
        add_letters(out, event->sum, DIGEST_LENGTH);
        rp_buffer_add(out, "\n");
    }
    for (const rp_named_field *field = fields->items; field < fields->items + fields->count;
         field++) {
        if (field->field != NULL) {
            write_choices(self, content, field, out);
        }
    }
}
