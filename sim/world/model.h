// Loaded content as the step sees it. content/ builds it; world/ only reads it.
#ifndef REPRISE_WORLD_MODEL_H
#define REPRISE_WORLD_MODEL_H

#include <reprise/actor.h>
#include <reprise/content.h>
#include <reprise/map.h>

// One word of a row, such as "velocity.x" or "ammo[2]".
typedef struct rp_leaf {
    const char *name;
    const rp_field *field;
} rp_leaf;

// A field table, flattened. Its arrays have an entry for each word of a row.
typedef struct rp_table {
    const char *name;
    const rp_field *fields;
    uint32_t words;
    const rp_leaf *leaves;
    const uint32_t *initial;
    const uint64_t *keys;    // for the hash: odd and made from names, or 0 for a later field
    const uint32_t *by_name; // the words, sorted by leaf name
    uint64_t presence_key;
    const uint32_t *links; // the words that hold actors
    uint32_t link_count;
    const uint32_t *choices; // the words of enums and flags
    uint32_t choice_count;
    const uint32_t *ranged; // the words whose fields have a range
    uint32_t ranged_count;
} rp_table;

typedef struct rp_slot {
    const rp_component *component; // NULL if the game has none here
    rp_table table;
    uint64_t required;    // a bit for each slot
    uint32_t node_offset; // in words, into a node
    size_t bits, rows;    // in bytes, into the block
} rp_slot;

// A component's hooks for updating, of which it has one or both.
typedef struct rp_pass {
    rp_world_hook *update_all;
    rp_actor_hook *update;
    int slot;
} rp_pass;

// The costly part of the hash; see fold.h.
typedef size_t rp_fold_function(const rp_world *world, uint32_t word, uint64_t *folds);

// The block is the game table, `top`, the marks, and each slot's bits and rows.
typedef struct rp_layout {
    rp_table game; // rp_core, then the game's own state
    rp_slot slots[RP_MAX_SLOTS];
    uint8_t order[RP_MAX_SLOTS]; // the slots in use, in update order
    int slot_count;
    rp_pass passes[RP_MAX_SLOTS]; // their update hooks
    int pass_count;
    uint32_t node_words;
    uint32_t spent_words;     // the last of the game table
    uint32_t tile_words;      // of game.tile, which comes just before them
    uint32_t bit_words;       // in each set of bits
    size_t marks, block_size; // in bytes
    rp_fold_function *fold;   // the quickest that this processor can run
    uint64_t signature;       // differs between layouts whose snapshots do
} rp_layout;

// An actor as a file describes it. An actor field holds a name, looked up when it is placed.
typedef struct rp_node {
    int parent; // an earlier node, or -1
    uint64_t slots;
    uint32_t *words;
} rp_node;

typedef struct rp_blueprint {
    rp_node *nodes; // each followed by its descendants
    int count;
    int piece;
} rp_blueprint;

// The unit of content that a golden keeps a digest of. It covers what its own file says.
typedef struct rp_piece {
    const char *kind, *name, *file;
    uint64_t digest;
    uint64_t order_part; // what the positions of choices and layers add to the digest
    int *uses;           // the pieces that it was built from
    int use_count;
    const char *relative; // the way to its file from a level given by path, if it is that one's own
    const struct rp_mask *mask; // of one of the game's own collision images
} rp_piece;

// The digest as it is with choices and layers taken by name, so that their order has no part in it.
static inline uint64_t rp_digest_by_name(const rp_piece *piece) {
    return piece->digest - piece->order_part;
}

// A file that names another, or an asset that is in another. `from` is NULL for the game itself.
typedef struct rp_file_link {
    const char *from, *to;
} rp_file_link;

typedef struct rp_level {
    rp_level_info info;
    rp_name name;
    const struct rp_level *next;
    rp_blueprint actors;
    const rp_map *map;
    const char *map_file, *theme; // NULL with no map
    uint64_t map_digest;
    int tile_count;                     // that its map has, which is all of them once loaded
    const struct rp_painting *painting; // NULL unless its map is Tiled's
    uint32_t *state; // a row of the game table, of which the words marked in `given` apply
    uint8_t *given;
    int rules;                           // that a written world was played under, or 0
    const char *options[RP_MAX_OPTIONS]; // likewise, or NULL
    const char *prefabs_json;            // its own prefabs, to write back; NULL if it has none
    const char *keys_json; // likewise its sky, its props and the keys that its game reads
    bool resumes;          // a written world: handles are as they stand, and no hook runs

    // How a level given by path began: as keys to write back, and as a written world gave them.
    const char *start_json;
    struct rp_level *start; // only its actors and its state; NULL if it gave none
} rp_level;

typedef struct rp_name_entry {
    rp_name name;
    const char *text;
    bool of_actor;
    int index[RP_ASSET_KINDS]; // -1 where it is not of that kind
} rp_name_entry;

// What an asset format (content/format.h) made of a file.
typedef struct rp_asset_data {
    const void *value;
    bool chooses_piece; // whether its part in a play is only to choose a piece, and which
    int piece;
} rp_asset_data;

typedef struct rp_asset_list {
    const char **names;
    const char **files;
    rp_asset_data *data;
    int count;
} rp_asset_list;

typedef struct rp_legend_entry {
    int32_t symbol;
    int tile, prefab; // -1 for no prefab
} rp_legend_entry;

// What the characters of a grid, or the ids of a CSV or Tiled map, stand for.
typedef struct rp_legend {
    bool of_ids, given;
    rp_legend_entry *entries; // by rising symbol
    int count;
} rp_legend;

struct rp_content {
    int tile_size;
    rp_legend legend, ids;
    bool objects_are_table; // a Tiled map's go to the game's loader, as NAME.objects.csv would
    const rp_tile *tiles;
    int listed_tiles;    // "empty" and those of tiles.json; Tiled maps add the rest
    rp_map no_map;       // for levels that have none
    int32_t largest_map; // in cells
    rp_game_info info;
    rp_layout layout;
    rp_name_entry *names; // open addressing, at most half full
    uint32_t name_mask, name_count;
    rp_asset_list assets[RP_ASSET_KINDS];
    rp_name *scene_names, *kind_names;
    int kind_count;
    uint32_t button_mask;
    uint32_t *tuning;
    rp_table tuning_table;
    int tuning_piece;
    int first_tile_piece; // with a settable map, each tile after "empty" is a piece
    rp_blueprint *prefabs;
    rp_level *levels;
    rp_level *custom_level;
    const char *custom_file;
    rp_sprite_info *sprites;
    rp_effect_info *effects;
    rp_piece *pieces;
    int piece_count;
    rp_file_link *links;
    size_t link_count;
    rp_strings warnings;
    void **owned; // what to free, beyond the arrays that grow
    size_t owned_count;
};

const rp_name_entry *rp_content_entry(const rp_content *content, rp_name name);

static inline const void *rp_asset_value(const rp_content *content, rp_asset kind, int index) {
    return content->assets[kind].data[index].value;
}

// Whether a field came with rules after the content's.
static inline bool rp_is_later_field(const rp_content *content, const rp_field *field) {
    return field->since > content->info.rules;
}

// The slot of the component of that name, or -1.
int rp_slot_named(const rp_layout *layout, const char *name);

static inline uint64_t rp_slot_bit(int slot) {
    return (uint64_t)1 << slot;
}

// Without the instruction, which x86-64 does not promise, the builtin is a call.
static inline int rp_count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

// Loops over the positions of the set bits of a 64-bit word, rising.
#define EACH_BIT(bit, word)                                                        \
    for (uint64_t bit##_rest = (word), (bit) = 0;                                  \
         bit##_rest != 0 && ((bit) = (uint64_t)__builtin_ctzll(bit##_rest), true); \
         bit##_rest &= bit##_rest - 1)

#endif
