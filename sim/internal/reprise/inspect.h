// Reading a world from outside, by the names in its field tables.
#ifndef REPRISE_INSPECT_H
#define REPRISE_INSPECT_H

#include <reprise/content.h>

// What a path reads: game.FIELD or ACTOR.COMPONENT.FIELD, count.KIND, events.NAME, or tile[X][Y].
typedef enum rp_path_sort {
    RP_PATH_FIELD,
    RP_PATH_RESULT, // game.result_of[word], which is worked out and not stored
    RP_PATH_COUNT,
    RP_PATH_EVENTS,
    RP_PATH_TILE
} rp_path_sort;

// A resolved path. It suits any world of its content.
typedef struct rp_path {
    rp_path_sort sort;
    int slot;      // -1 for game.FIELD
    rp_name actor; // 0 if it is given by index
    uint32_t index;
    uint32_t word;
    rp_name counted; // the kind, or the event
    int32_t column, row;
    const rp_field *field;
} rp_path;

bool rp_path_parse(const rp_content *content, const char *text, rp_path *path, rp_place place,
                   rp_error *error);

// False if no file of the content gives any actor the path's name.
bool rp_path_is_possible(const rp_content *content, const rp_path *path);

typedef enum rp_lookup {
    RP_FOUND,
    RP_NO_SUCH_ACTOR,
    RP_NO_SUCH_COMPONENT,
    RP_NO_SUCH_TILE
} rp_lookup;
rp_lookup rp_path_read(const rp_world *world, const rp_path *path, uint32_t *value);

// A word of a field as text that reads back exactly, and the reverse. Numbers are plain decimals,
// and a decimal is rounded to the nearest value, halves away from zero.
void rp_format_value(rp_buffer *out, const rp_content *content, const rp_field *field,
                     uint32_t value);
bool rp_parse_value(const rp_content *content, const rp_field *field, const char *text,
                    uint32_t *value, rp_place place, rp_error *error);

// The exact value of a number or a truth, with angles in degrees. False for any other field.
bool rp_value_as_fraction(const rp_field *field, uint32_t value, int64_t *numerator,
                          int64_t *denominator);

// Visits each word of an actor's components, or for RP_NO_ACTOR of the game's own fields.
typedef void rp_field_visitor(void *context, const char *component, const char *field,
                              const char *value);
void rp_list_fields(const rp_world *world, rp_actor actor, rp_field_visitor *visit, void *context);

typedef struct rp_breach {
    uint32_t rule; // the same for every breach of one invariant
    rp_error words;
} rp_breach;

// Whether the game's invariants hold, and every field is within its range.
bool rp_world_audit(const rp_world *world, rp_breach *breach);

// The values that each field has had, coarsely, whichever actor it was of. It starts zeroed.
enum { RP_SEEN_BITS = 20 };
typedef struct rp_values_seen {
    uint64_t bits[(1 << RP_SEEN_BITS) / 64];
} rp_values_seen;

// Adds a world's values, and gives a hash of those that were new, or 0 if none was.
uint64_t rp_note_values(rp_values_seen *seen, const rp_world *world);

// Adds a line for each field of `expected` that `actual`, of the same content, does not share.
void rp_name_differences(const rp_world *expected, const rp_world *actual, rp_strings *lines);

// Writes the world as a world file. Played as a level, it goes on from this very state, but stands
// alone like any level given by path.
void rp_world_write(const rp_world *world, rp_buffer *out);

#endif
