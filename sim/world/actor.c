// The lives of actors, once placed.
#include <reprise/stock.h>
#include <string.h>

#include "world/engine.h"

const rp_component rp_identity_component = {
    .name = "actor",
    RP_DESCRIBES(rp_identity, RP_IDENTITY_FIELDS),
};

const rp_component rp_transform_component = {
    .name = "transform",
    RP_DESCRIBES(rp_transform, RP_TRANSFORM_FIELDS),
};

static void set_mark(rp_world *world, uint32_t index, rp_mark mark, bool on) {
    uint64_t *bits = &world->marks[index / 64].of[mark];
    *bits = (*bits & ~((uint64_t)1 << index % 64)) | (uint64_t)on << index % 64;
}

void rp_set_state(rp_world *world, rp_actor actor, rp_actor_state state) {
    uint32_t index = rp_actor_index(actor);
    RP_ROW_(world, rp_identity, actor)->state = (int32_t)state;
    set_mark(world, index, RP_MARK_PRESENT, state != RP_DESTROYED);
    set_mark(world, index, RP_MARK_ACTIVE, state == RP_ACTIVE);
    set_mark(world, index, RP_MARK_AWAKE, false);
    ENGINE(world)->unsettled = true;
}

static const rp_kind *find_kind(const rp_content *content, rp_name name) {
    for (int i = 0; i < content->kind_count; i++) {
        if (content->kind_names[i] == name) {
            return &content->info.game->kinds[i];
        }
    }
    return NULL;
}

const rp_kind *rp_kind_of(const rp_world *world, rp_actor actor) {
    return find_kind(world->content, RP_ROW_(world, rp_identity, actor)->kind);
}

void rp_mark_placed(rp_world *world, rp_actor actor) {
    const rp_identity *identity = RP_ROW_(world, rp_identity, actor);
    set_mark(world, rp_actor_index(actor), RP_MARK_NAMED, identity->name != 0);
    set_mark(world, rp_actor_index(actor), RP_MARK_HOOKED, rp_kind_of(world, actor) != NULL);
    rp_set_state(world, actor, (rp_actor_state)identity->state);
}

static void settle_unless_stepping(rp_world *world) {
    if (!ENGINE(world)->stepping) {
        rp_settle_actors(world);
    }
}

void rp_settle_actors(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    const rp_layout *layout = engine->layout;
    for (uint32_t word = 0; word < *world->top; word++) {
        uint64_t *marks = world->marks[word].of;
        uint64_t removed = world->pools[rp_identity_slot].bits[word] & ~marks[RP_MARK_PRESENT];
        marks[RP_MARK_AWAKE] = marks[RP_MARK_ACTIVE];
        marks[RP_MARK_NAMED] &= ~removed;
        marks[RP_MARK_HOOKED] &= ~removed;
        for (int i = 0; removed != 0 && i < layout->slot_count; i++) {
            rp_free_rows(&world->pools[layout->order[i]], word, removed);
        }
    }
    while (*world->top > 0 && world->pools[rp_identity_slot].bits[*world->top - 1] == 0) {
        --*world->top;
    }
    engine->unsettled = false;
}

static bool is_destroyed(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, rp_identity, actor) &&
           RP_ROW_(world, rp_identity, actor)->state == RP_DESTROYED;
}

// A game's code takes its roles for granted, and a file can give one a lifetime or a parent.
static bool may_destroy(rp_world *world, rp_actor actor) {
    rp_name name = RP_ROW_(world, rp_identity, actor)->name;
    const rp_role *role = name != 0 ? world->content->info.game->roles : NULL;
    for (; role != NULL && role->name != NULL; role++) {
        if (name == rp_name_of(role->name)) {
            rp_raise_fault(world, "the game cannot go on if this actor is destroyed", role->name);
            return false;
        }
    }
    return true;
}

// Rules write `parent` freely, so no list of children could be trusted, and this looks at every
// attached actor. One mark clears most.
static bool destroy_orphans(rp_world *world) {
    bool found = false;
    RP_EACH_PRESENT (child, world, rp_attach) {
        rp_actor parent = RP_ROW_(world, rp_attach, child)->parent;
        if (rp_actor_index(parent) < world->capacity &&
            !rp_is_marked(world, rp_actor_index(parent), RP_MARK_PRESENT) &&
            is_destroyed(world, parent) && may_destroy(world, child)) {
            rp_set_state(world, child, RP_DESTROYED);
            found = true;
        }
    }
    return found;
}

void rp_destroy(rp_world *world, rp_actor actor) {
    if (RP_HAS(world, rp_identity, actor) && !is_destroyed(world, actor) &&
        may_destroy(world, actor)) {
        rp_set_state(world, actor, RP_DESTROYED);
        while (destroy_orphans(world)) {
            // A child may have a lower index than its parent, so one pass may not find all.
        }
        settle_unless_stepping(world);
    }
}

void rp_set_paused(rp_world *world, rp_actor actor, bool paused) {
    const rp_identity *identity = RP_FIND(world, rp_identity, actor);
    if (identity != NULL && identity->state == (paused ? RP_ACTIVE : RP_PAUSED)) {
        rp_set_state(world, actor, paused ? RP_PAUSED : RP_ACTIVE);
        settle_unless_stepping(world);
    }
}

rp_actor rp_find_named(const rp_world *world, rp_name name) {
    const rp_identity *identities = world->pools[rp_identity_slot].rows;
    for (size_t word = 0; word < *world->top; word++) {
        const uint64_t *marks = world->marks[word].of;
        EACH_BIT (bit, marks[RP_MARK_NAMED] & marks[RP_MARK_PRESENT]) {
            if (identities[word * 64 + bit].name == name) {
                return identities[word * 64 + bit].handle;
            }
        }
    }
    return RP_NO_ACTOR;
}

int rp_count_slot(const rp_world *world, int slot) {
    int count = 0;
    for (uint32_t word = 0; word < *world->top; word++) {
        count += rp_count_bits(rp_marked_bits(world, slot, RP_MARK_ACTIVE, word));
    }
    return count;
}

static uint64_t slots_of(const rp_world *world, uint32_t index) {
    const rp_layout *layout = ENGINE(world)->layout;
    uint64_t slots = 0;
    for (int i = 0; i < layout->slot_count; i++) {
        slots |= (uint64_t)rp_bit(world->pools[layout->order[i]].bits, index) << layout->order[i];
    }
    return slots;
}

void *rp_add_slot(rp_world *world, int slot, rp_actor actor) {
    const rp_slot *added = &ENGINE(world)->layout->slots[slot];
    uint32_t index = rp_actor_index(actor);
    if (added->component == NULL) {
        rp_raise_fault(world, "the game added a component that it does not list", "");
        return NULL;
    }
    if (!RP_HAS(world, rp_identity, actor)) {
        return NULL;
    }
    uint32_t *row = rp_row(world, slot, index);
    if (rp_has_slot(world, slot, actor)) {
        return row;
    }
    if ((added->required & ~slots_of(world, index)) != 0) {
        rp_raise_fault(world, "the game added a component without those that it requires",
                       added->table.name);
        return NULL;
    }
    memcpy(row, added->table.initial, added->table.words * sizeof *row);
    rp_take_row(world, slot, actor);
    if (added->component->start != NULL) {
        added->component->start(world, actor);
    }
    return row;
}

void rp_remove_slot(rp_world *world, int slot, rp_actor actor) {
    if (!rp_has_slot(world, slot, actor)) {
        return;
    }
    const rp_layout *layout = ENGINE(world)->layout;
    uint64_t required = rp_slot_bit(rp_identity_slot) | rp_slot_bit(rp_transform_slot);
    EACH_BIT (other, slots_of(world, rp_actor_index(actor))) {
        required |= layout->slots[other].required;
    }
    if ((required & rp_slot_bit(slot)) != 0) {
        rp_raise_fault(world, "the game removed a component that is required",
                       layout->slots[slot].table.name);
        return;
    }
    uint32_t index = rp_actor_index(actor);
    rp_free_rows(&world->pools[slot], index / 64, (uint64_t)1 << index % 64);
}
