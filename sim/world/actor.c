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

void rp_unsettle(rp_world *world, uint32_t index) {
    rp_engine *engine = ENGINE(world);
    rp_set_bit(engine->unsettled, index);
    engine->any_unsettled = true;
}

static void settle_unless_stepping(rp_world *world) {
    if (!ENGINE(world)->stepping) {
        rp_settle_actors(world);
    }
}

void rp_settle_actors(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    const rp_layout *layout = engine->layout;
    const rp_identity *identities = world->pools[rp_identity_slot].rows;
    for (uint32_t word = 0; word < *world->top; word++) {
        uint64_t removed = 0;
        EACH_BIT (bit, engine->unsettled[word]) {
            int32_t state = identities[(size_t)word * 64 + bit].state;
            removed |= (uint64_t)(state == RP_DESTROYED) << bit;
            world->awake[word] |= (uint64_t)(state == RP_ACTIVE) << bit;
        }
        engine->unsettled[word] = 0;
        for (int i = 0; removed != 0 && i < layout->slot_count; i++) {
            world->pools[layout->order[i]].bits[word] &= ~removed;
        }
    }
    while (*world->top > 0 && world->pools[rp_identity_slot].bits[*world->top - 1] == 0) {
        --*world->top;
    }
    engine->any_unsettled = false;
}

static void set_state(rp_world *world, rp_actor actor, rp_actor_state state) {
    RP_GET(world, rp_identity, actor)->state = (int32_t)state;
    rp_clear_bit(world->awake, rp_actor_index(actor));
    rp_unsettle(world, rp_actor_index(actor));
}

static bool is_destroyed(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, rp_identity, actor) &&
           RP_GET(world, rp_identity, actor)->state == RP_DESTROYED;
}

// Rules write `parent` freely, so no list of children could be trusted, and this looks at every
// attached actor. One bit clears most: a destroyed parent is always unsettled.
static bool destroy_orphans(rp_world *world) {
    const rp_attach *attached = world->pools[rp_attach_slot].rows;
    const rp_identity *identities = world->pools[rp_identity_slot].rows;
    const uint64_t *unsettled = ENGINE(world)->unsettled;
    bool found = false;
    for (size_t word = 0; word < *world->top; word++) {
        EACH_BIT (bit, world->pools[rp_attach_slot].bits[word]) {
            rp_actor parent = attached[word * 64 + bit].parent;
            const rp_identity *child = &identities[word * 64 + bit];
            if (rp_actor_index(parent) < world->capacity &&
                rp_bit(unsettled, rp_actor_index(parent)) && child->state != RP_DESTROYED &&
                is_destroyed(world, parent)) {
                set_state(world, child->handle, RP_DESTROYED);
                found = true;
            }
        }
    }
    return found;
}

void rp_destroy(rp_world *world, rp_actor actor) {
    if (RP_HAS(world, rp_identity, actor) && !is_destroyed(world, actor)) {
        set_state(world, actor, RP_DESTROYED);
        while (destroy_orphans(world)) {
            // A child may have a lower index than its parent, so one pass may not find all.
        }
        settle_unless_stepping(world);
    }
}

void rp_set_paused(rp_world *world, rp_actor actor, bool paused) {
    const rp_identity *identity = RP_FIND(world, rp_identity, actor);
    if (identity != NULL && identity->state == (paused ? RP_ACTIVE : RP_PAUSED)) {
        set_state(world, actor, paused ? RP_PAUSED : RP_ACTIVE);
        settle_unless_stepping(world);
    }
}

rp_actor rp_find_named(const rp_world *world, rp_name name) {
    RP_EACH_PRESENT (actor, world, rp_identity) {
        if (name != 0 && RP_GET(world, rp_identity, actor)->name == name) {
            return actor;
        }
    }
    return RP_NO_ACTOR;
}

const rp_kind *rp_kind_of(const rp_world *world, rp_actor actor) {
    const rp_content *content = world->content;
    for (int i = 0; i < content->kind_count; i++) {
        if (content->kind_names[i] == RP_GET(world, rp_identity, actor)->kind) {
            return &content->info.game->kinds[i];
        }
    }
    return NULL;
}

int rp_count_slot(const rp_world *world, int slot) {
    int count = 0;
    RP_EACH_(actor, world, slot, RP_VISIT_ACTIVE) {
        count++;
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
    rp_set_bit(world->pools[slot].bits, index);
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
    rp_clear_bit(world->pools[slot].bits, rp_actor_index(actor));
}
