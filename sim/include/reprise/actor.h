// Actors and their components. A row stays where it is for its actor's life, so a pointer to one
// holds for the whole tick, whatever is spawned or destroyed.
#ifndef REPRISE_ACTOR_H
#define REPRISE_ACTOR_H

#include <reprise/world.h>

#define RP_NO_ACTOR 0U
#define RP_INDEX_BITS 14
#define RP_MAX_ACTORS (1 << RP_INDEX_BITS)

typedef enum rp_actor_state { RP_ACTIVE, RP_PAUSED, RP_DESTROYED } rp_actor_state;

// Every actor has these two components. The first is called "actor", and only the engine writes it.
#define RP_IDENTITY_FIELDS(F, A)        \
    F(ACTOR, handle, "its own")         \
    F(NAME, name, "optional")           \
    F(NAME, kind, "which hooks it has") \
    F(ENUM, state, "only active actors update", .choices = RP_LIST("active", "paused", "destroyed"))
RP_COMPONENT(rp_identity, 0, RP_IDENTITY_FIELDS);

#define RP_TRANSFORM_FIELDS(F, A)                                 \
    F(VEC3, position, "in the world", .bare = true)               \
    F(ANGLE, rotation, "degrees about z")                         \
    F(ANGLE, pitch, "in 3D: degrees that its nose is raised")     \
    F(ANGLE, roll, "in 3D: degrees that its left side is raised") \
    F(FIXED, scale, "of its picture", .initial = RP_ONE)
RP_COMPONENT(rp_transform, 1, RP_TRANSFORM_FIELDS);

// An actor's component, which it must have: its own in a hook, or one that its own requires.
#define RP_GET(world, type, actor) \
    (RP_AS_(world, type, (world)->pools[type##_slot].rows) + rp_actor_index(actor))

// An actor's component, or NULL if it has none or the handle is stale.
#define RP_FIND(world, type, actor) \
    RP_AS_(world, type, rp_find_row(world, type##_slot, actor, sizeof(type)))

#define RP_HAS(world, type, actor) rp_has_slot(world, type##_slot, actor)

// Adds a component with its initial values and returns it, or returns the one that is there.
// It is NULL for a stale handle. Leaving a requirement unmet is a fault, and changes nothing.
#define RP_ADD(world, type, actor) ((type *)rp_add_slot(world, type##_slot, actor))
#define RP_REMOVE(world, type, actor) rp_remove_slot(world, type##_slot, actor)

// Loops over the actors that have a component, by rising index: the active ones, the paused ones
// too, or only those that update in this tick.
#define RP_EACH(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_VISIT_ACTIVE)
#define RP_EACH_PRESENT(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_VISIT_PRESENT)
#define RP_EACH_AWAKE(actor, world, type) RP_EACH_(actor, world, type##_slot, RP_VISIT_AWAKE)

// How many active actors have a component.
#define RP_COUNT(world, type) rp_count_slot(world, type##_slot)

// Places a prefab and its children, offset by `position`, in the lowest free indexes. They first
// update in the next tick. With too little room it places nothing and returns RP_NO_ACTOR.
rp_actor rp_spawn(rp_world *world, const char *prefab, rp_vec2 position);
rp_actor rp_spawn_3d(rp_world *world, const char *prefab, rp_vec3 position);

// Stops an actor and its children at once. Their rows can be read until the tick ends.
void rp_destroy(rp_world *world, rp_actor actor);

// A paused actor is drawn, but does not update, collide or hear messages. One that is resumed
// updates from the next tick.
void rp_set_paused(rp_world *world, rp_actor actor, bool paused);

// The actor of that name with the lowest index, or RP_NO_ACTOR.
rp_actor rp_find_named(const rp_world *world, rp_name name);

static inline rp_actor rp_find(const rp_world *world, const char *name) {
    return rp_find_named(world, rp_name_of(name));
}

static inline uint32_t rp_actor_index(rp_actor actor) {
    return actor % RP_MAX_ACTORS;
}

static inline bool rp_has_slot(const rp_world *world, int slot, rp_actor actor) {
    uint32_t index = rp_actor_index(actor);
    return index < world->capacity && (world->pools[slot].bits[index / 64] >> index % 64 & 1U) &&
           RP_GET(world, rp_identity, actor)->handle == actor;
}

static inline bool rp_is_active(const rp_world *world, rp_actor actor) {
    return RP_HAS(world, rp_identity, actor) &&
           RP_GET(world, rp_identity, actor)->state == RP_ACTIVE;
}

static inline rp_vec2 rp_position(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_transform, actor)->position.xy;
}

// The rest serves the macros above.

void *rp_add_slot(rp_world *world, int slot, rp_actor actor);
void rp_remove_slot(rp_world *world, int slot, rp_actor actor);
int rp_count_slot(const rp_world *world, int slot);

static inline void *rp_find_row(const rp_world *world, int slot, rp_actor actor, size_t size) {
    return rp_has_slot(world, slot, actor)
               ? (char *)world->pools[slot].rows + rp_actor_index(actor) * size
               : NULL;
}

typedef enum rp_visit { RP_VISIT_ACTIVE, RP_VISIT_PRESENT, RP_VISIT_AWAKE } rp_visit;

#define RP_EACH_(actor, world, slot, visit)                                             \
    for (rp_actor actor = rp_next_actor(world, slot, visit, 0); (actor) != RP_NO_ACTOR; \
         (actor) = rp_next_actor(world, slot, visit, rp_actor_index(actor) + 1))

static inline rp_actor rp_next_actor(const rp_world *world, int slot, rp_visit visit,
                                     uint32_t from) {
    const rp_identity *identities = world->pools[rp_identity_slot].rows;
    uint64_t ahead = ~(uint64_t)0 << from % 64;
    for (uint32_t word = from / 64; word < *world->top; word++, ahead = ~(uint64_t)0) {
        uint64_t bits = world->pools[slot].bits[word] & ahead;
        if (visit == RP_VISIT_AWAKE) {
            bits &= world->awake[word];
        }
        for (; bits != 0; bits &= bits - 1) {
            const rp_identity *next = &identities[word * 64 + (uint32_t)__builtin_ctzll(bits)];
            if (visit == RP_VISIT_AWAKE || next->state == RP_ACTIVE ||
                (visit == RP_VISIT_PRESENT && next->state == RP_PAUSED)) {
                return next->handle;
            }
        }
    }
    return RP_NO_ACTOR;
}

#endif
