#include "explain/digests.h"

#include <stdlib.h>

#include "inspect/value.h"
#include "world/engine.h"
#include "world/hash.h"

enum { REMOVED_ACTOR = 1 }; // what a stale handle counts as

static void extend(rp_buffer *buffer, size_t size) {
    if (size > buffer->size) {
        void *zeros = rp_allocate(size - buffer->size, 1);
        rp_buffer_append(buffer, zeros, size - buffer->size);
        free(zeros);
    }
}

static uint32_t find_kind(rp_digests *self, rp_name name) {
    uint32_t at = 0;
    while (at < RP_ITEM_COUNT(self->kinds, rp_kind_sums) &&
           RP_ITEMS(self->kinds, rp_kind_sums)[at].name != name) {
        at++;
    }
    extend(&self->kinds, (at + 1) * sizeof(rp_kind_sums));
    RP_ITEMS(self->kinds, rp_kind_sums)[at].name = name;
    return at;
}

static void start_track(rp_digests *self, const rp_world *world, rp_actor actor) {
    const rp_identity *identity = RP_ROW_(world, rp_identity, actor);
    rp_name name = identity->kind != 0 ? identity->kind : identity->name;
    name = name != 0 ? name : rp_name_of(RP_NO_KIND);
    uint32_t kind = find_kind(self, name);
    uint32_t turn = RP_ITEMS(self->kinds, rp_kind_sums)[kind].spawned++;
    RP_ITEMS(self->actors, rp_actor_track)
    [rp_actor_index(actor)] = (rp_actor_track){actor, kind, rp_chain(name, turn)};
}

static int by_handle(const void *a, const void *b) {
    return (*(const rp_actor *)a > *(const rp_actor *)b) -
           (*(const rp_actor *)a < *(const rp_actor *)b);
}

// A handle's high bits count the spawns, so sorting by them is free of which indexes were vacant.
static void track_actors(rp_digests *self, const rp_world *world) {
    rp_actor *spawned = NULL;
    size_t count = 0;
    extend(&self->actors, (size_t)*world->top * 64 * sizeof(rp_actor_track));
    RP_EACH_PRESENT (actor, world, rp_identity) {
        if (RP_ITEMS(self->actors, rp_actor_track)[rp_actor_index(actor)].handle != actor) {
            *RP_APPEND(spawned, count) = actor;
        }
    }
    if (spawned != NULL) {
        qsort(spawned, count, sizeof *spawned, by_handle);
    }
    for (size_t i = 0; i < count; i++) {
        start_track(self, world, spawned[i]);
    }
    free(spawned);
    RP_EACH_PRESENT (actor, world, rp_identity) {
        rp_actor_track *track = &RP_ITEMS(self->actors, rp_actor_track)[rp_actor_index(actor)];
        track->weight = rp_chain(track->identity, (uint32_t)rp_now(world));
    }
}

static uint64_t *sums_of(rp_digests *self, uint32_t kind, int slot, const rp_table *table) {
    uint32_t *start = &RP_ITEMS(self->kinds, rp_kind_sums)[kind].rows[slot];
    if (*start == 0) {
        *start = (uint32_t)RP_ITEM_COUNT(self->sums, uint64_t) + 1;
        extend(&self->sums, self->sums.size + (table->words + 1) * sizeof(uint64_t));
    }
    return RP_ITEMS(self->sums, uint64_t) + *start - 1;
}

static uint32_t target_of(const rp_digests *self, const rp_world *world, rp_actor link) {
    if (!RP_HAS(world, rp_identity, link)) {
        return link != RP_NO_ACTOR ? REMOVED_ACTOR : 0;
    }
    return (uint32_t)RP_ITEMS(self->actors, rp_actor_track)[rp_actor_index(link)].identity;
}

static void add_row(rp_digests *self, const rp_world *world, const rp_actor_track *owner, int slot,
                    const uint32_t *row) {
    const rp_layout *layout = &world->content->layout;
    const rp_table *table = rp_table_in(layout, slot);
    uint64_t *sums = sums_of(self, owner->kind, slot, table);
    uint64_t *chosen = RP_ITEMS(self->chosen, uint64_t) + rp_layout_word(layout, slot, 0);
    uint64_t weight = owner->weight;
    for (uint32_t word = 0; word < table->words; word++) {
        sums[word] += weight * row[word];
    }
    sums[table->words] += weight;
    for (const uint32_t *word = table->links; word < table->links + table->link_count; word++) {
        sums[*word] += weight * ((uint64_t)target_of(self, world, row[*word]) - row[*word]);
    }
    for (const uint32_t *word = table->choices; word < table->choices + table->choice_count;
         word++) {
        const rp_field *field = table->leaves[*word].field;
        uint32_t value = row[*word];
        uint32_t bit = value < RP_LAST_CHOICE_BIT ? value : RP_LAST_CHOICE_BIT;
        sums[*word] += weight * ((uint64_t)rp_value_by_name(world->content, field, value) - value);
        chosen[*word] |= field->type == RP_FIELD_FLAGS ? value : (uint64_t)1 << bit;
    }
}

static void add_event(rp_digests *self, const rp_event *event, int32_t tick) {
    size_t at = 0;
    for (const rp_event_sum *known = RP_ITEMS(self->events, rp_event_sum);
         at < RP_ITEM_COUNT(self->events, rp_event_sum) &&
         (known[at].name != event->name || known[at].kind != (int)event->kind);) {
        at++;
    }
    extend(&self->events, (at + 1) * sizeof(rp_event_sum));
    rp_event_sum *total = &RP_ITEMS(self->events, rp_event_sum)[at];
    uint64_t values[] = {(uint32_t)tick, (uint32_t)event->position.x, (uint32_t)event->position.y,
                         (uint32_t)event->position.z, event->direction};
    *total = (rp_event_sum){(int)event->kind, event->name, total->count + 1,
                            total->sum + rp_hash_values(values, sizeof values / sizeof *values)};
}

void rp_digests_add(rp_digests *self, const rp_world *world) {
    const rp_layout *layout = &world->content->layout;
    rp_actor_track game = {.kind = find_kind(self, 0),
                           .weight = rp_chain(0, (uint32_t)rp_now(world))};
    extend(&self->chosen, (layout->node_words + layout->game.words) * sizeof(uint64_t));
    track_actors(self, world);
    add_row(self, world, &game, RP_GAME_SLOT, (const uint32_t *)world->core);
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        RP_EACH_(actor, world, slot, RP_MARK_PRESENT) {
            uint32_t index = rp_actor_index(actor);
            add_row(self, world, &RP_ITEMS(self->actors, rp_actor_track)[index], slot,
                    rp_row(world, slot, index));
        }
    }
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (int i = 0; i < count; i++) {
        add_event(self, &events[i], rp_now(world));
    }
}

static rp_buffer copy_of(const rp_buffer *buffer) {
    rp_buffer copy = {0};
    rp_buffer_append(&copy, rp_buffer_text(buffer), buffer->size);
    return copy;
}

rp_digests rp_digests_copy(const rp_digests *self) {
    return (rp_digests){copy_of(&self->actors), copy_of(&self->kinds),  copy_of(&self->sums),
                        copy_of(&self->chosen), copy_of(&self->events), copy_of(&self->declared)};
}

void rp_digests_free(rp_digests *self) {
    rp_buffer_free(&self->actors);
    rp_buffer_free(&self->kinds);
    rp_buffer_free(&self->sums);
    rp_buffer_free(&self->chosen);
    rp_buffer_free(&self->events);
    rp_buffer_free(&self->declared);
}
