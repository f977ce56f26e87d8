// Actors and their components. A row stays where it is for its actor's life, so a pointer to one
// holds for the whole tick, whatever is spawned or destroyed.
#ifndef REPRISE_ACTOR_H
#define REPRISE_ACTOR_H

#include <reprise/world.h>

// The handle of nothing, and the most actors that a game may allow.
#define RP_NO_ACTOR 0U
#define RP_INDEX_BITS 14
#define RP_MAX_ACTORS (1 << RP_INDEX_BITS)

// A destroyed actor is removed when the tick ends.
typedef enum rp_actor_state { RP_ACTIVE, RP_PAUSED, RP_DESTROYED } rp_actor_state;

// Every actor has these two components. The first is called "actor", and only the engine writes it.
#define RP_IDENTITY_FIELDS(F, A)        \
    F(ACTOR, handle, "its own")         \
    F(NAME, name, "optional")           \
    F(NAME, kind, "which hooks it has") \
    F(ENUM, state, "only active actors update", .choices = RP_LIST("active", "paused", "destroyed"))
RP_COMPONENT(rp_identity, 0, RP_IDENTITY_FIELDS);

// Where an actor is, and how it is turned.
#define RP_TRANSFORM_FIELDS(F, A)                                 \
    F(VEC3, position, "in the world", .bare = true)               \
    F(ANGLE, rotation, "degrees about z")                         \
    F(ANGLE, pitch, "in 3D: degrees that its nose is raised")     \
    F(ANGLE, roll, "in 3D: degrees that its left side is raised") \
    F(FIXED, scale, "of its picture", .initial = RP_ONE)
RP_COMPONENT(rp_transform, 1, RP_TRANSFORM_FIELDS);

// An actor's component, which it must have. For no actor, a stale handle or a missing component it
// is a fault, and gives a spare row of initial values that belongs to nobody.
#define RP_GET(world, type, actor) \
    RP_AS_(world, type, rp_get_row(world, type##_slot, actor, sizeof(type), #type))

// An actor's component, or NULL if it has none or the handle is stale.
#define RP_FIND(world, type, actor) \
    RP_AS_(world, type, rp_find_row(world, type##_slot, actor, sizeof(type)))

// Whether an actor has a component; false for a stale handle.
#define RP_HAS(world, type, actor) rp_has_slot(world, type##_slot, actor)

// Adds a component with its initial values and returns it, or returns the one that is there.
// It is NULL for a stale handle. Leaving a requirement unmet is a fault, and changes nothing.
#define RP_ADD(world, type, actor) ((type *)rp_add_slot(world, type##_slot, actor))
#define RP_REMOVE(world, type, actor) rp_remove_slot(world, type##_slot, actor)

// Loops over the actors that have a component, by rising index: the active ones, the paused ones
// too, or only those that update in this tick.
#define RP_EACH(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_MARK_ACTIVE)
#define RP_EACH_PRESENT(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_MARK_PRESENT)
#define RP_EACH_AWAKE(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_MARK_AWAKE)

// How many active actors have a component.
#define RP_COUNT(world, type) rp_count_slot(world, type##_slot)

// The active or paused actor with the lowest index that has a component, or RP_NO_ACTOR.
#define RP_FIRST(world, type) rp_first_in_slot(world, type##_slot)

// Places a prefab and its children, offset by `position`, in the lowest free indexes. They first
// update in the next tick. With too little room it places nothing and returns RP_NO_ACTOR, so test
// the result before using it. That is no fault, but the harness warns of it.
rp_actor rp_spawn(rp_world *world, const char *prefab, rp_vec2 position);
rp_actor rp_spawn_3d(rp_world *world, const char *prefab, rp_vec3 position);

// The spawns that found no room in the last step, or in the start before any step, by prefab.
typedef struct rp_dropped_spawn {
    rp_name prefab;
    int32_t count;
} rp_dropped_spawn;
const rp_dropped_spawn *rp_dropped_spawns(const rp_world *world, int *count);

// Stops an actor and its children at once. Their rows can be read until the tick ends.
void rp_destroy(rp_world *world, rp_actor actor);

// A paused actor is drawn, but does not update, collide or hear messages. One that is resumed
// updates from the next tick.
void rp_set_paused(rp_world *world, rp_actor actor, bool paused);

// The actor of that name with the lowest index, or RP_NO_ACTOR.
rp_actor rp_find_named(const rp_world *world, rp_name name);

// The same, by the name's text.
static inline rp_actor rp_find(const rp_world *world, const char *name) {
    return rp_find_named(world, rp_name_of(name));
}

// Its place among the world's actors, below the game's max_actors. Field paths write it as #index.
static inline uint32_t rp_actor_index(rp_actor actor) {
    return actor % RP_MAX_ACTORS;
}

// The engine's own RP_GET, with no check: for an actor that a loop over that component has given.
#define RP_ROW_(world, type, actor) \
    (RP_AS_(world, type, (world)->pools[type##_slot].rows) + rp_actor_index(actor))

// RP_HAS, for a slot that is known only as the program runs.
static inline bool rp_has_slot(const rp_world *world, int slot, rp_actor actor) {
    return world->pools[slot].owners[actor & world->owner_mask] == actor;
}

// Serves RP_GET: raises the fault, and gives the spare row.
__attribute__((cold, returns_nonnull)) void *
rp_missing_row(const rp_world *world, int slot, rp_actor actor, size_t size, const char *type);

// Serves RP_GET.
static inline void *rp_get_row(const rp_world *world, int slot, rp_actor actor, size_t size,
                               const char *type) {
    return __builtin_expect(rp_has_slot(world, slot, actor), true)
               ? (char *)world->pools[slot].rows + (actor & world->owner_mask) * size
               : rp_missing_row(world, slot, actor, size, type);
}

// Whether an actor exists, and is neither paused nor destroyed.
static inline bool rp_is_active(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, rp_identity, actor) &&
           RP_ROW_(world, rp_identity, actor)->state == RP_ACTIVE;
}

// The x and y of an actor, which must exist, as for RP_GET.
static inline rp_vec2 rp_position(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_transform, actor)->position.xy;
}

// The rest serves the macros above.

void *rp_add_slot(rp_world *world, int slot, rp_actor actor);
void rp_remove_slot(rp_world *world, int slot, rp_actor actor);
int rp_count_slot(const rp_world *world, int slot);

static inline void *rp_find_row(const rp_world *world, int slot, rp_actor actor, size_t size) {
    return rp_has_slot(world, slot, actor)
               ? (char *)world->pools[slot].rows + (actor & world->owner_mask) * size
               : NULL;
}

// Where a loop has got to. It reads the bits afresh at each turn, so it sees what its body spawns
// and destroys.
typedef struct rp_cursor {
    uint64_t ahead; // the bits of `word` that it has yet to pass
    size_t word;
    rp_actor actor;
    bool done;
} rp_cursor;

// The outer loop runs once, to declare the cursor.
#define RP_EACH_(name, world, slot, mark)                                                        \
    for (rp_cursor name##_cursor = {UINT64_MAX}; !name##_cursor.done; name##_cursor.done = true) \
        for (rp_actor name; rp_advance(&name##_cursor, world, slot, mark) &&                     \
                            ((name) = name##_cursor.actor, (void)(name), true);)

static inline uint64_t rp_marked_bits(const rp_world *world, int slot, rp_mark mark, size_t word) {
    return world->pools[slot].bits[word] & world->marks[word].of[mark];
}

static inline bool rp_advance(rp_cursor *cursor, const rp_world *world, int slot, rp_mark mark) {
    uint64_t bits = rp_marked_bits(world, slot, mark, cursor->word) & cursor->ahead;
    while (__builtin_expect(bits == 0, 0)) {
        if (++cursor->word >= *world->top) {
            return false;
        }
        bits = rp_marked_bits(world, slot, mark, cursor->word);
    }
    cursor->actor = world->pools[slot].owners[cursor->word * 64 + (size_t)__builtin_ctzll(bits)];
    cursor->ahead = ~(bits ^ (bits - 1));
    return true;
}

static inline rp_actor rp_first_in_slot(const rp_world *world, int slot) {
    rp_cursor cursor = {UINT64_MAX};
    return rp_advance(&cursor, world, slot, RP_MARK_PRESENT) ? cursor.actor : RP_NO_ACTOR;
}

#endif
