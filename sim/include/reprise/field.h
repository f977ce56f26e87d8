// Field tables. One X-macro gives both a struct and its description, from which the engine reads
// and writes JSON, hashes, traces and checks `expect` lines:
//
//     #define GUN_FIELDS(F, A)                                            /
//         F(FIXED, speed, "pixels a second", RP_RANGE(0, RP_FIXED(900))) /
//         F(NAME, shot, "what it fires", .asset = RP_ASSET_PREFAB)       /
//         A(INT, ammo, 3, "rounds of each kind")
//     RP_STRUCT(gun, GUN_FIELDS);
//
// with a backslash for each slash. F(type, name, help, options...) is one value, and
// A(type, name, count, help, options...) an array. The options are members of rp_field.
// Every value is made of 32-bit words, so a row has no padding and no byte order to hide.
#ifndef REPRISE_FIELD_H
#define REPRISE_FIELD_H

#include <reprise/enum.h>
#include <reprise/name.h>
#include <reprise/vector.h>

typedef int32_t rp_bool;   // 0 or 1
typedef uint32_t rp_color; // 0xRRGGBBAA

// A handle: an index in the low bits and a generation above them. It goes stale when its actor is
// removed, and 0 is no actor.
typedef uint32_t rp_actor;

// What F and A take, without the prefix.
typedef enum rp_field_type {
    RP_FIELD_INT,
    RP_FIELD_BOOL,
    RP_FIELD_FIXED,
    RP_FIELD_ANGLE, // degrees in files
    RP_FIELD_BITS,  // an unsigned word
    RP_FIELD_ENUM,  // a position in `choices`
    RP_FIELD_FLAGS, // a bit for each of `choices`, or for each name of kind `asset`
    RP_FIELD_NAME,
    RP_FIELD_ACTOR,
    RP_FIELD_COLOR,
    RP_FIELD_VEC2,
    RP_FIELD_VEC3
} rp_field_type;

// The description of one field.
typedef struct rp_field {
    rp_field_type type;
    const char *name;
    int count;                  // of an array; 0 for one value
    const char *help;           // its meaning and unit, for the reader and for error messages
    int32_t initial;            // of each word, where no file gives a value
    int32_t min, max;           // what a file may give and state may hold, if min < max
    const char *const *choices; // ENUM, FLAGS. Their positions are hashed, so add at the end.
    rp_asset asset;             // NAME: what it must name
    const char *having;         // NAME of a prefab: a component that the prefab must have
    bool required;              // NAME: it may not be empty
    bool bare;                  // VEC2, VEC3: its parts are called x, y and z, with no prefix

    // A field that a revision of the rules added names that revision. Under earlier ones each of
    // its words starts as `off`, whatever its range; no file gives it, and the hash leaves it out.
    int since;
    int32_t off;

    bool stream; // of random numbers; see RP_STREAM in world.h

    // In a game's state: each start or restart of a level puts it back to what the level's file
    // gives, or else to `initial`. The game's other fields carry over.
    bool per_level;

    int columns; // the engine's own: an array is a grid of this width, as game.tile is
} rp_field;

// The option that gives a field its range. Both ends are included.
#define RP_RANGE(low, high) .min = (low), .max = (high)

// Declares the struct of a table.
#define RP_STRUCT(type, FIELDS)              \
    typedef struct type {                    \
        FIELDS(RP_MEMBER_, RP_ARRAY_MEMBER_) \
    } type

// The description of a table: an array of rp_field, ended by one with no name.
#define RP_FIELDS(FIELDS) \
    ((const rp_field[]){FIELDS(RP_DESCRIBE_, RP_DESCRIBE_ARRAY_){.name = NULL}})

// The rest serves the macros above.
#define RP_MEMBER_(type, name, ...) RP_TYPE_##type##_ name;
#define RP_ARRAY_MEMBER_(type, name, length, ...) RP_TYPE_##type##_ name[length];
#define RP_DESCRIBE_(kind, member, ...) \
    {.type = RP_FIELD_##kind, .name = #member, .help = __VA_ARGS__},
#define RP_DESCRIBE_ARRAY_(kind, member, length, ...) \
    {.type = RP_FIELD_##kind, .name = #member, .count = (length), .help = __VA_ARGS__},

#define RP_TYPE_INT_ int32_t
#define RP_TYPE_BOOL_ rp_bool
#define RP_TYPE_FIXED_ rp_fixed
#define RP_TYPE_ANGLE_ rp_angle
#define RP_TYPE_BITS_ uint32_t
#define RP_TYPE_ENUM_ int32_t
#define RP_TYPE_FLAGS_ uint32_t
#define RP_TYPE_NAME_ rp_name
#define RP_TYPE_ACTOR_ rp_actor
#define RP_TYPE_COLOR_ rp_color
#define RP_TYPE_VEC2_ rp_vec2
#define RP_TYPE_VEC3_ rp_vec3

#endif
