// Fields as goldens and explanations name them: COMPONENT.KEY or game.KEY, where KEY is the key of
// a JSON file, so a vector or an array is one field. COMPONENT.* stands for having the component.
#ifndef REPRISE_EXPLAIN_FIELDS_H
#define REPRISE_EXPLAIN_FIELDS_H

#include "world/model.h"

#define RP_GAME_SLOT RP_MAX_SLOTS // stands for the game's own table
#define RP_EXISTENCE "actor.*"    // which actors of a kind there are, and when
#define RP_NO_KIND "unnamed"      // of an actor with neither a kind nor a name

typedef struct rp_named_field {
    char *name;
    const rp_field *field; // NULL for COMPONENT.*
    int slot;
    uint32_t first, words; // COMPONENT.* has the one word after the row
} rp_named_field;

typedef struct rp_named_fields {
    rp_named_field *items;
    size_t count;
} rp_named_fields;

static inline const rp_table *rp_table_in(const rp_layout *layout, int slot) {
    return slot == RP_GAME_SLOT ? &layout->game : &layout->slots[slot].table;
}

// Those of the content's rules, by name. What only numbers the actors is left out.
rp_named_fields rp_name_fields(const rp_content *content);
void rp_named_fields_free(rp_named_fields *fields);

// Whether a field only numbers the actors, so that one more actor changes it for all the rest.
bool rp_is_numbering(const char *field);

// Whether a list, which may be NULL, has a name: in any letter case, or a field as COMPONENT.*.
bool rp_is_listed(const rp_strings *names, const char *name);

#endif
