// Turning blueprints into actors.
#include <reprise/space.h>
#include <reprise/stock.h>
#include <string.h>

#include "world/engine.h"

#define GENERATIONS (1U << (32 - RP_INDEX_BITS))

static bool has_room(const rp_world *world, int wanted) {
    if (*world->top * 64 + (uint32_t)wanted <= world->capacity) {
        return true;
    }
    uint32_t taken = 0;
    for (uint32_t word = 0; word < *world->top; word++) {
        taken += (uint32_t)rp_count_bits(world->pools[rp_identity_slot].bits[word]);
    }
    return taken + (uint32_t)wanted <= world->capacity;
}

// Generations come from one counter, so a free index holds no state.
static rp_actor new_handle(rp_world *world) {
    const uint64_t *taken = world->pools[rp_identity_slot].bits;
    uint32_t word = 0;
    while (taken[word] == UINT64_MAX) {
        word++;
    }
    world->core->generation = world->core->generation % (GENERATIONS - 1) + 1;
    return world->core->generation << RP_INDEX_BITS |
           (word * 64 + (uint32_t)__builtin_ctzll(~taken[word]));
}

static void copy_node(rp_world *world, const rp_node *node, rp_actor actor) {
    uint32_t index = rp_actor_index(actor);
    EACH_BIT (slot, node->slots) {
        const rp_slot *from = &ENGINE(world)->layout->slots[slot];
        memcpy(rp_row(world, (int)slot, index), node->words + from->node_offset,
               from->table.words * sizeof *node->words);
        rp_take_row(world, (int)slot, actor);
    }
    RP_ROW_(world, rp_identity, actor)->handle = actor;
    if (*world->top <= index / 64) {
        *world->top = index / 64 + 1;
    }
    rp_mark_placed(world, actor);
}

// A name means an actor of the same family, if there is one, so that each copy of a prefab links
// to its own parts.
static rp_actor find_link(const rp_world *world, const rp_blueprint *blueprint,
                          const rp_actor *placed, int node, rp_name name) {
    while (blueprint->nodes[node].parent >= 0) {
        node = blueprint->nodes[node].parent;
    }
    do {
        if (RP_ROW_(world, rp_identity, placed[node])->name == name) {
            return placed[node];
        }
        node++;
    } while (node < blueprint->count && blueprint->nodes[node].parent >= 0);
    return rp_find_named(world, name);
}

static void link_node(rp_world *world, const rp_blueprint *blueprint, const rp_actor *placed,
                      int node) {
    EACH_BIT (slot, blueprint->nodes[node].slots & ~rp_slot_bit(rp_identity_slot)) {
        const rp_table *table = &ENGINE(world)->layout->slots[slot].table;
        uint32_t *row = rp_row(world, (int)slot, rp_actor_index(placed[node]));
        for (uint32_t i = 0; i < table->link_count; i++) {
            uint32_t *link = &row[table->links[i]];
            *link = *link != 0 ? find_link(world, blueprint, placed, node, *link) : RP_NO_ACTOR;
        }
    }
}

// A child's transform is written relative to its parent.
static void attach_child(rp_world *world, rp_actor child, rp_actor parent) {
    const rp_transform *local = RP_ROW_(world, rp_transform, child);
    *RP_ROW_(world, rp_attach, child) =
        (rp_attach){parent, local->position, local->rotation, local->pitch, local->roll};
    rp_attach_component.update(world, child);
}

static void start_components(rp_world *world, rp_actor actor, uint64_t slots) {
    const rp_layout *layout = ENGINE(world)->layout;
    for (int i = 0; i < layout->slot_count; i++) {
        int slot = layout->order[i];
        rp_actor_hook *start = layout->slots[slot].component->start;
        if (start != NULL && (slots & rp_slot_bit(slot)) != 0 && rp_has_slot(world, slot, actor)) {
            start(world, actor);
        }
    }
}

// Leaves the new actors on the `placed` stack, with no hook run yet.
static rp_actor *place(rp_world *world, const rp_blueprint *blueprint, rp_vec3 offset) {
    rp_engine *engine = ENGINE(world);
    rp_actor *placed = engine->placed + engine->placed_count;
    engine->placed_count += (uint32_t)blueprint->count;
    for (int i = 0; i < blueprint->count; i++) {
        placed[i] = new_handle(world);
        copy_node(world, &blueprint->nodes[i], placed[i]);
    }
    for (int i = 0; i < blueprint->count; i++) {
        link_node(world, blueprint, placed, i);
        if (blueprint->nodes[i].parent >= 0) {
            attach_child(world, placed[i], placed[blueprint->nodes[i].parent]);
        } else {
            rp_vec3 *position = &RP_ROW_(world, rp_transform, placed[i])->position;
            *position = rp_vec3_add(*position, offset);
        }
    }
    return placed;
}

static void start_placed(rp_world *world, const rp_blueprint *blueprint, const rp_actor *placed) {
    for (int i = 0; i < blueprint->count; i++) {
        start_components(world, placed[i], blueprint->nodes[i].slots);
    }
    ENGINE(world)->placed_count -= (uint32_t)blueprint->count;
}

rp_actor rp_spawn(rp_world *world, const char *prefab, rp_vec2 position) {
    return rp_spawn_3d(world, prefab, (rp_vec3){{position.x, position.y, 0}});
}

rp_actor rp_spawn_3d(rp_world *world, const char *prefab, rp_vec3 position) {
    int index = rp_asset_index(world, RP_ASSET_PREFAB, prefab);
    if (index < 0) {
        return RP_NO_ACTOR;
    }
    const rp_blueprint *blueprint = &world->content->prefabs[index];
    rp_mark_used(world, blueprint->piece);
    if (!has_room(world, blueprint->count)) {
        rp_note_dropped_spawn(world, rp_name_of(prefab));
        return RP_NO_ACTOR;
    }
    rp_engine *engine = ENGINE(world);
    bool was_stepping = engine->stepping;
    engine->stepping = true;
    const rp_actor *placed = place(world, blueprint, position);
    rp_actor root = placed[0];
    start_placed(world, blueprint, placed);
    engine->stepping = was_stepping;
    if (!was_stepping) {
        rp_settle_actors(world);
    }
    return root;
}

static void remove_all_actors(rp_world *world) {
    RP_EACH_PRESENT (actor, world, rp_identity) {
        rp_set_state(world, actor, RP_DESTROYED);
    }
    rp_settle_actors(world);
}

// What a restart takes from a level's file again. Lives that a file gave must not come back.
static bool belongs_to_level(const rp_table *table, uint32_t word) {
    size_t offset = word * sizeof(uint32_t);
    const rp_field *field = table->leaves[word].field;
    return field->per_level || field->type == RP_FIELD_ACTOR ||
           (offset >= offsetof(rp_core, music) && offset < offsetof(rp_core, status));
}

static void apply_state(rp_world *world, const rp_level *level, bool again) {
    const rp_table *table = &ENGINE(world)->layout->game;
    uint32_t *row = (uint32_t *)world->core;
    for (uint32_t word = 0; word < table->words; word++) {
        const rp_field *field = table->leaves[word].field;
        if (level->given[word] && (!again || belongs_to_level(table, word))) {
            bool by_name = field->type == RP_FIELD_ACTOR && !level->resumes;
            row[word] = by_name ? rp_find_named(world, level->state[word]) : level->state[word];
        } else if (field->per_level) {
            row[word] = table->initial[word];
        }
    }
}

// The tiles are per_level, so applying the state puts them back.
static void fill_level(rp_world *world, const rp_level *level, bool again) {
    const rp_blueprint *actors = &level->actors;
    remove_all_actors(world);
    rp_mark_used(world, actors->piece);
    if (level->resumes) {
        for (int i = 0; i < actors->count; i++) {
            const rp_identity *identity = (const rp_identity *)actors->nodes[i].words;
            copy_node(world, &actors->nodes[i], identity->handle);
        }
        apply_state(world, level, again);
    } else {
        const rp_actor *placed = place(world, actors, (rp_vec3){0});
        apply_state(world, level, again);
        start_placed(world, actors, placed);
    }
}

void rp_place_level(rp_world *world, const rp_level *level) {
    world->core->level = level->name;
    rp_use_map(world, level);
    fill_level(world, level, false);
}

void rp_place_level_again(rp_world *world, const rp_level *level) {
    fill_level(world, level, true);
}
