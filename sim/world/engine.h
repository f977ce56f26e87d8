// The private side of a world: what a step needs beyond the block. None of it outlives a tick in a
// way that a later tick can see.
#ifndef REPRISE_WORLD_ENGINE_H
#define REPRISE_WORLD_ENGINE_H

#include <reprise/event.h>
#include <reprise/grid.h>

#include "collision/groups.h"
#include "world/model.h"

typedef struct rp_envelope {
    rp_actor to;
    rp_message message;
} rp_envelope;

// How many events of a name there have been. No step reads it.
typedef struct rp_event_total {
    rp_name name;
    uint32_t count;
} rp_event_total;

typedef struct rp_engine {
    rp_world world; // first, so that one pointer serves for both
    const rp_layout *layout;
    unsigned char *block;
    uint64_t options_hash;
    uint64_t signature; // of the layout, and of the choices that the block does not hold
    int players;
    int options[RP_MAX_OPTIONS];
    rp_name option_names[RP_MAX_OPTIONS];

    bool stepping;
    bool unsettled;    // whether an actor was placed or changed state in this tick
    uint64_t *no_bits; // zeros, as the bits of components that the game does not list
    rp_actor *owners;  // those of every pool, after those that the unlisted share
    rp_actor *placed;  // a stack of the actors that blueprints are placing
    uint32_t placed_count;
    const rp_level *next_level;
    bool restarts;  // whether `next_level` is the current one again
    int next_scene; // -1 for no change

    rp_envelope *messages;
    uint32_t message_count, message_limit;
    rp_event events[RP_MAX_EVENTS];
    int event_count, dropped_count;
    rp_event_total *totals; // with room for each sound, effect and move
    int total_count;
    rp_dropped_spawn *dropped; // with room for each prefab

    // The world's own copies of each level's map and of the current tiles, which lead back to it.
    rp_map *maps;
    rp_tile *tiles;

    void *spare_row; // what RP_GET gives after a fault
    size_t spare_size;

    // The scratch of the collider and the volume, in a game that has either.
    rp_grid grid;
    uint32_t *grid_memory;
    rp_actor *seekers;
    rp_actor *near; // what two queries found
    rp_group_search volumes;

    void *path_scratch; // NULL unless the game finds paths

    uint8_t *piece_used;
    int *used_pieces; // in the order of first use
    int used_count;
    rp_fault fault;
} rp_engine;

#define ENGINE(world) RP_AS_(world, rp_engine, world)

static inline uint32_t *rp_row(const rp_world *world, int slot, uint32_t index) {
    size_t words = world->content->layout.slots[slot].table.words;
    return (uint32_t *)world->pools[slot].rows + index * words;
}

static inline bool rp_bit(const uint64_t *bits, uint32_t index) {
    return (bits[index / 64] >> index % 64 & 1U) != 0;
}

static inline void rp_set_bit(uint64_t *bits, uint32_t index) {
    bits[index / 64] |= (uint64_t)1 << index % 64;
}

// The owner of a row that is not in use: a value that no handle of that index has.
static inline rp_actor rp_no_owner(size_t index) {
    return index == 0;
}

static inline void rp_take_row(rp_world *world, int slot, rp_actor actor) {
    rp_set_bit(world->pools[slot].bits, rp_actor_index(actor));
    world->pools[slot].owners[rp_actor_index(actor)] = actor;
}

// `rows` has a bit for each actor of that word.
static inline void rp_free_rows(rp_pool *pool, size_t word, uint64_t rows) {
    EACH_BIT (bit, pool->bits[word] & rows) {
        pool->owners[word * 64 + bit] = rp_no_owner(word * 64 + (size_t)bit);
    }
    pool->bits[word] &= ~rows;
}

static inline bool rp_is_marked(const rp_world *world, uint32_t index, rp_mark mark) {
    return (world->marks[index / 64].of[mark] >> index % 64 & 1U) != 0;
}

static inline size_t rp_event_name_count(const rp_content *content) {
    return (size_t)content->assets[RP_ASSET_SOUND].count +
           (size_t)content->assets[RP_ASSET_EFFECT].count +
           (size_t)content->assets[RP_ASSET_MOVE].count;
}

// A fault is no part of the state, so code that only reads the world can raise one.
void rp_raise_fault(const rp_world *world, const char *cause, const char *subject);
void rp_note_dropped_spawn(rp_world *world, rp_name prefab);
void rp_use_map(rp_world *world, const rp_level *level);
void rp_mark_used(rp_world *world, int piece);

// The position of an asset among those of its kind; -1, and a fault, if there is none.
int rp_asset_index(rp_world *world, rp_asset kind, const char *text);

// These two bring an actor's marks up to date with its row, and leave the rest to rp_settle_actors.
void rp_mark_placed(rp_world *world, rp_actor actor);
void rp_set_state(rp_world *world, rp_actor actor, rp_actor_state state);

// Removes the destroyed actors, and wakes the active ones.
void rp_settle_actors(rp_world *world);

// Replaces all actors with a level's, and applies its state.
void rp_place_level(rp_world *world, const rp_level *level);

// The same for a restart, on the map in use. It applies only the state that belongs to a level.
void rp_place_level_again(rp_world *world, const rp_level *level);

const rp_kind *rp_kind_of(const rp_world *world, rp_actor actor);
const rp_level *rp_current_level(const rp_world *world);
void rp_deliver_queued(rp_world *world);

static inline const rp_scene *rp_current_scene(const rp_world *world) {
    const rp_content *content = world->content;
    for (int i = 0; i < content->assets[RP_ASSET_SCENE].count; i++) {
        if (content->scene_names[i] == world->core->scene) {
            return &content->info.game->scenes[i];
        }
    }
    return content->info.game->scenes;
}

static inline void rp_deliver(rp_world *world) {
    if (ENGINE(world)->message_count != 0) {
        rp_deliver_queued(world);
    }
}

// content/create.c: brings a world back to tick 0, with no allocation.
void rp_world_restart(rp_world *world, const rp_setup *setup);

// Brings a zeroed world to tick 0.
void rp_begin(rp_world *world, const rp_level *level, uint64_t seed);

// Settles actors, and makes the changes of level and scene that were asked for.
void rp_make_changes(rp_world *world);

static inline void rp_end_tick(rp_world *world) {
    rp_engine *engine = ENGINE(world);
    if (engine->unsettled || engine->next_level != NULL || engine->next_scene >= 0) {
        rp_make_changes(world);
    }
    engine->stepping = false;
}

#endif
