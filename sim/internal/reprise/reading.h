// Reading files of each format by their paths, and what the programs ask of loaded content.
#ifndef REPRISE_READING_H
#define REPRISE_READING_H

#include <reprise/csv.h>
#include <reprise/image.h>
#include <reprise/json.h>
#include <reprise/mesh.h>

// Appends a file as UTF-8 with no byte-order mark and with LF line ends. UTF-16, CRLF and CR are
// converted, and a file that is not text is refused. Every text format is read through here.
bool rp_read_text(const rp_reader *reader, const char *path, rp_buffer *text, rp_error *error);

// For a file that was given in place of another sort: what it is and what to do with it, to follow
// "this is"; or NULL for plain text and for what is not known. A 0 must follow its first bytes.
const char *rp_file_type(const char *bytes, size_t size);

// By their endings: a map that Tiled saves, and any of its files that are XML.
bool rp_is_tiled_map(const char *path);
bool rp_is_tiled_xml(const char *path);

// Content that many replays share, as it never changes. `find` gives NULL if it has none.
typedef struct rp_content_cache {
    void *context;
    rp_content *(*find)(void *context, const rp_game *game, int rules);
} rp_content_cache;

// These check a file that is not among the game's assets against them. `kind` is a summary's.
bool rp_check_asset_file(const rp_library *library, const rp_game *game, rp_asset kind,
                         const char *path, rp_strings *warnings, rp_error *error);
bool rp_check_prefab_file(const rp_library *library, const rp_game *game, const char *path,
                          rp_strings *warnings, rp_error *error);

typedef enum rp_file_kind {
    RP_PREFAB_FILE,
    RP_WORLD_FILE,
    RP_BINDINGS_FILE,
    RP_ASSET_FILE,
    RP_SHEET_FILE // Aseprite's data
} rp_file_kind;

// What a JSON file says of itself: its "game" key, if any, and what its other keys make it.
typedef struct rp_file_summary {
    char game[64];
    int game_line;
    rp_file_kind kind;
    rp_asset asset; // of an RP_ASSET_FILE
} rp_file_summary;
bool rp_summarize_file(const rp_reader *reader, const char *path, rp_file_summary *summary,
                       rp_error *error);

// Loads the sprites, sounds and music of the assets' common/ folder, which belong to no game.
rp_content *rp_content_load_common(const rp_library *library, rp_error *error);

// Whether each asset of a kind is a folder, of which rp_content_file gives the main file.
bool rp_asset_is_folder(rp_asset kind);

// What loaded, but is not as it should be: a line for each.
const rp_strings *rp_content_warnings(const rp_content *content);

// The file of a level given by path, or NULL; and the user's files that it was read from, its own
// first, each as a path from its folder.
const char *rp_content_level_path(const rp_content *content);
void rp_content_level_files(const rp_content *content, rp_strings *files);

// Reads a file that holds an object. A repeated key is an error. `path` must outlive `root`.
bool rp_json_open(rp_json *root, const rp_reader *reader, const char *path, rp_error *error);
void rp_json_close(rp_json *root);

// Fills an empty buffer with a number as decimal text.
const char *rp_json_number_text(const rp_json *at);

// Checks the key that names a file's format and gives its version, from 1 to `newest`.
bool rp_json_format(const rp_json *root, const char *key, int newest);

// Fails if a member that stands for `key` has a twin in another letter case.
bool rp_json_once(const rp_json *member, const char *key);

// `path` must outlive `csv`, which is to be freed whether or not this succeeds.
bool rp_csv_read(rp_csv *csv, const rp_reader *reader, const char *path, rp_error *error);

// Reads a PNG or a TGA. `image` may be freed whether or not this succeeds.
bool rp_image_load(rp_image *image, const rp_reader *reader, const char *path, rp_error *error);

// The same for a picture that may have 16 bits a channel. If it does, and uses them, `greys` gets
// the mean of each pixel's colours, to free, and only the size of `image` is to be used.
bool rp_image_load_deep(rp_image *image, uint16_t **greys, const rp_reader *reader,
                        const char *path, rp_error *error);

// `mesh` is to be freed whether or not this succeeds.
bool rp_mesh_load(rp_mesh *mesh, const rp_reader *reader, const char *path, rp_error *error);
void rp_mesh_free(rp_mesh *mesh);

// Sets what is called when memory runs out. If that returns, the process ends.
void rp_on_no_memory(void (*handler)(void));

// Whether a file could call an asset or an actor so.
bool rp_is_name(const char *text);

// How many letters must be added, dropped or changed; SIZE_MAX if either is too long for a name.
size_t rp_edit_distance(const char *a, const char *b);

// Makes each \ of a path a /.
void rp_turn_backslashes(char *path);

// Replaces control characters and malformed UTF-8 with '?', so that text stays text when shown.
void rp_make_printable(char *text);

#endif
