// The state of one load, and the parts of the loader.
#ifndef REPRISE_CONTENT_LOADER_H
#define REPRISE_CONTENT_LOADER_H

#include <reprise/reading.h>
#include <reprise/revisions.h>

#include "world/model.h"

typedef enum rp_reading { RP_UNREAD, RP_READING, RP_READ } rp_reading;

typedef struct rp_prefab_source {
    rp_reading progress;
    bool in_level;       // a level defines it
    rp_json inline_json; // if so, while that level is being read
} rp_prefab_source;

// A field's demand that a prefab has a component, kept until that prefab has been read.
typedef struct rp_demand {
    int prefab, slot;
    char *failure;
} rp_demand;

// An asset whose file a frozen revision does not list.
typedef struct rp_unlisted {
    rp_asset kind;
    const char *name, *file;
} rp_unlisted;

typedef enum rp_load_phase { RP_DECLARING, RP_AFTER_TILES, RP_AFTER_PREFABS } rp_load_phase;

typedef struct rp_loader {
    rp_content *content;
    const rp_reader *reader;
    rp_error *error;
    rp_prefab_source *prefabs;
    int *reading; // the prefabs being read, outermost first
    int reading_count;
    rp_demand *demands;
    size_t demand_count;
    rp_finder finder;
    size_t node_count, mask_pixels; // in all, since a few bytes of a file can ask for many
    size_t tiled_cells;             // likewise
    rp_load_phase phase;
    const rp_game *newest; // the descriptor under its newest rules
    int file_rules; // that files are looked for under: the content's, but for an old written world
    bool frozen;
    rp_strings listed; // the files of a frozen revision, in the order of their lower case
    rp_unlisted *unlisted;
    size_t unlisted_count;
} rp_loader;

// store.c: memory and names that content owns.

void *rp_own(rp_content *content, size_t count, size_t size) __attribute__((returns_nonnull));
const char *rp_own_text(rp_content *content, const char *text) __attribute__((returns_nonnull));

// These leave an error with no place. An entry moves when the next name is added.
rp_name_entry *rp_intern(rp_loader *loader, const char *text);
bool rp_declare(rp_loader *loader, rp_asset kind, const char *name, const char *file);

// Warns if a value names an asset in another letter case.
void rp_check_spelling(rp_loader *loader, const rp_json *at, rp_asset kind, int index);

int rp_add_piece(rp_content *content, const char *kind, const char *name, const char *file);

// needs.c. Both paths must last as long as the content, and `to` may be NULL.
void rp_link_files(rp_content *content, const char *from, const char *to);

// descriptor.c. Checks the content's descriptor, and gives it that of its revision.
bool rp_take_descriptor(rp_loader *loader);

// presentation.c. It comes last, as its field paths may name any actor.
bool rp_read_presentation(rp_loader *loader, const rp_json *root);

// revisions.c

// Like rp_find_in_revision, but it looks in that revision's own folder alone.
bool rp_follow_layer(rp_finder *finder, rp_revision_folder folder, const char *relative,
                     rp_buffer *path);

// Reads which files the content's revision has, if it is frozen.
bool rp_read_file_list(rp_loader *loader);
bool rp_is_in_revision(const rp_loader *loader, const char *file);
const rp_unlisted *rp_find_unlisted(const rp_loader *loader, rp_asset kind, const char *word);

// Call it before looking up a name that a file gave. If only an unlisted asset has that name, it is
// declared and read. An error has its place.
bool rp_admit(rp_loader *loader, rp_asset kind, const char *word);

// Admits the user's assets of the kinds that options take, or `only` those unless that is NULL, and
// adds their files to `admitted`.
bool rp_admit_choices(rp_loader *loader, const rp_strings *only, rp_strings *admitted);

// frozen.c. `root` is to be closed whether or not opening succeeds.
bool rp_find_revision_file(rp_finder *finder, const char *folder, int rules, rp_buffer *path);
bool rp_open_revision_file(rp_json *root, const rp_reader *reader, const char *path,
                           rp_error *error);

// layout.c

void rp_flatten(rp_content *content, rp_table *table, const char *name, const rp_field *fields);
bool rp_check_table(rp_loader *loader, const rp_table *table, rp_place place);
bool rp_lay_out(rp_loader *loader);

// row.c: JSON objects into rows.

typedef struct rp_row_reader {
    rp_loader *loader;
    const rp_table *table;
    uint32_t *row;
    uint8_t *given;            // marks the words that were set; optional
    bool handles;              // actor fields hold handles, not names
    const char *const *others; // keys that the caller reads itself; optional
    uint64_t digest;           // of what was set
    uint64_t order_part;       // as an rp_piece's
} rp_row_reader;

// Sets the words that the object gives, and leaves the rest.
bool rp_read_row(rp_row_reader *reader, const rp_json *object);

// Sets one word from one value.
bool rp_read_word(rp_row_reader *reader, uint32_t word, const rp_json *at);

// The same from its text. Its error has no place.
bool rp_read_leaf(rp_row_reader *reader, uint32_t word, const char *text);

// Fails if a required field is empty.
bool rp_check_required(const rp_table *table, const uint32_t *row, const rp_json *at);

// Reads a whole row, starting from the initial values.
bool rp_read_fresh_row(rp_loader *loader, const rp_table *table, void *row, const rp_json *object);

// blueprint.c: prefabs, and the actors of world files.

typedef struct rp_builder {
    rp_loader *loader;
    rp_blueprint blueprint;
    bool resumes;
    uint64_t entries; // read so far

    // Of a level: what its map and its game add actors to. A written world has its actors already,
    // so there they are for a restart.
    struct rp_builder *start;
} rp_builder;

bool rp_read_actor(rp_builder *builder, const rp_json *entry, int parent);
// Adds the actors of a prefab that has been read. Its error has no place.
bool rp_copy_prefab(rp_builder *builder, int index, int parent);
void rp_note_use(rp_builder *builder, int used);
void rp_add_to_digest(rp_builder *builder, uint64_t digest);
void rp_add_row_to_digest(rp_builder *builder, const rp_row_reader *reader, uint64_t rest);
bool rp_declare_prefab(rp_loader *loader, const char *name, const char *file, rp_json inline_json);

// Reads every declared prefab that has not been, and checks the demands on them.
bool rp_read_prefabs(rp_loader *loader);

// level.c

bool rp_check_game_key(const rp_loader *loader, const rp_json *root);
bool rp_read_level(rp_loader *loader, rp_level *level, const char *name, const char *file);

// level_cast.c: the first is for each actor as it is read, and the second for all of them.
bool rp_check_unique(const rp_builder *builder, int index, const rp_json *entry);
bool rp_check_cast(const rp_builder *builder, const rp_json *actors, const char *map_file);

// Whether each actor that a row names is in the level.
bool rp_check_links(const rp_builder *builder, const rp_table *table, const uint32_t *row,
                    const rp_json *at);

// written_setup.c: the "rules" and "options" that a written world was played with.

bool rp_read_written_setup(rp_loader *loader, rp_level *level, const rp_json *root);
bool rp_adopt_written_setup(rp_setup *setup, const rp_level *level, rp_error *error);

// set_tiles.c: game.tile in a written world, which is a list of [column, row, "tile"].

bool rp_read_set_tiles(rp_row_reader *reader, uint32_t first, const rp_json *list);
bool rp_check_set_tiles(const rp_content *content, const rp_level *level, const rp_json *state);

// legend.c and map.c

// What a tile is to a step.
static inline uint64_t rp_tile_rules(const rp_tile *tile) {
    return (uint64_t)tile->kind << 1 | (tile->solid != 0);
}

bool rp_read_tiles(rp_loader *loader);
bool rp_read_legend(rp_loader *loader, const rp_json *root);
const rp_legend_entry *rp_find_symbol(const rp_legend *legend, int32_t symbol);
bool rp_read_map(rp_builder *builder, rp_level *level, const rp_json *root, const char *file);

// Gives every level the tiles that later levels' maps have added.
void rp_share_tiles(rp_content *content);

// level_keys.c

void rp_keep_level_keys(rp_builder *builder, rp_level *level, const rp_json *root);
bool rp_load_without_map(rp_builder *builder, rp_level *level, const rp_json *root);

// assets.c: finding files.

// These take names in any letter case, and give a path as it is on disk, or NULL. The first looks
// in a folder of the game's assets under the content's rules, and the second from `neighbour`'s.
const char *rp_locate(rp_loader *loader, const char *folder, const char *name);
const char *rp_locate_beside(rp_loader *loader, const char *neighbour, const char *name);

// Like the second, but two of the game's files stay together when only one has a copy in rules/.
const char *rp_locate_companion(rp_loader *loader, const char *neighbour, const char *name);

// Fails, with an error that has no place, if the reader forbids `from` to name the path `given`,
// which leads to `file` or, if that is NULL, to nothing.
bool rp_check_naming(const rp_reader *reader, const char *from, const char *given, const char *file,
                     rp_error *error);

// Whether a JSON file that is found beside a picture or a mesh describes it. One on the disk says
// nothing of what a replay carries.
bool rp_goes_with(const rp_reader *reader, const char *file, const char *side_file);

// The name of the asset that a file or folder stands for, to free: `length` letters, in lower case.
char *rp_name_from_file(rp_loader *loader, const char *path, size_t length);
size_t rp_folder_length(const char *path); // with its last slash
bool rp_declare_file(rp_loader *loader, rp_asset kind, const char *name, const char *file);
bool rp_declare_files(rp_loader *loader);

// Declares each picture of sprites/ that no sprite has the name of, or is cut from.
bool rp_declare_pictures(rp_loader *loader);

// looks.c: sprites and effects.
bool rp_read_looks(rp_loader *loader);

// Reads the sprites from `first` on, which have been declared from their pictures alone.
bool rp_read_plain_sprites(rp_loader *loader, int first);

#endif
