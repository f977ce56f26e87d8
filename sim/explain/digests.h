// Digests of a whole play: one for each field of each kind of actor, and one for each event's name.
// A golden keeps them, so that a failure can be told with no old build at hand.
//
// A digest is a sum of values, each times a weight that comes from the tick and the actor. An actor
// is known by its kind and its turn among that kind's spawns, and a choice by its name. So no
// digest depends on a field's name, on other kinds of actor, or on the order of an enum.
#ifndef REPRISE_EXPLAIN_DIGESTS_H
#define REPRISE_EXPLAIN_DIGESTS_H

#include "explain/fields.h"

#define RP_GAME_KIND "(game)" // the kind under which the game's own fields stand

typedef struct rp_actor_track {
    rp_actor handle;
    uint32_t kind;
    uint64_t identity, weight;
} rp_actor_track;

typedef struct rp_kind_sums {
    rp_name name; // 0 for the game, which comes first
    uint32_t spawned;
    uint32_t rows[RP_GAME_SLOT + 1]; // where each table's sums start, plus 1; or 0
} rp_kind_sums;

typedef struct rp_event_sum {
    int kind;
    rp_name name;
    uint64_t count, sum;
} rp_event_sum;

// It starts zeroed. Each buffer is an array of the type beside it.
typedef struct rp_digests {
    rp_buffer actors;   // rp_actor_track, by index
    rp_buffer kinds;    // rp_kind_sums
    rp_buffer sums;     // uint64_t
    rp_buffer chosen;   // uint64_t: for each word of the layout, a bit for each choice it has had
    rp_buffer events;   // rp_event_sum
    rp_buffer declared; // size_t: positions in rp_name_fields, in the order of the `fields` lines
} rp_digests;

#define RP_ITEMS(buffer, type) ((type *)(void *)(buffer).data)
#define RP_ITEM_COUNT(buffer, type) ((buffer).size / sizeof(type))

// The last bit of `chosen` stands for that choice and all after it.
enum { RP_LAST_CHOICE_BIT = 63 };

static inline uint32_t rp_layout_word(const rp_layout *layout, int slot, uint32_t word) {
    return (slot == RP_GAME_SLOT ? layout->node_words : layout->slots[slot].node_offset) + word;
}

// Call it at tick 0 and after every step.
void rp_digests_add(rp_digests *self, const rp_world *world);
rp_digests rp_digests_copy(const rp_digests *self);
void rp_digests_free(rp_digests *self);

// digest_lines.c. The first appends a `fields` line if any field is newly other than zero, and a
// `moved` line, which counts only `kinds` if those are given. The second appends the `kind`,
// `event` and `choices` lines, and comes after the first.
void rp_digests_write_second(rp_digests *self, const rp_content *content,
                             const rp_named_fields *fields, const rp_strings *kinds,
                             rp_buffer *out);
void rp_digests_write_run(const rp_digests *self, const rp_content *content,
                          const rp_named_fields *fields, rp_buffer *out);

#endif
