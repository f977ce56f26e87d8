// For a game's own part in loading a level: reading its own keys, checking a map, adding actors,
// and keeping whatever it works out. This runs before the first tick, so it may allocate. Put it in
// a file called load*.c, and name the hook ID_load_level, so that the build keeps it apart from the
// step.
//
// By the time of the hook, the tiles are in place and the legend's prefabs have been added.
#ifndef REPRISE_LEVEL_H
#define REPRISE_LEVEL_H

#include <reprise/actor.h>
#include <reprise/csv.h>
#include <reprise/graph.h>
#include <reprise/image.h>
#include <reprise/json.h>
#include <reprise/mask.h>

// The level's map so far, the game's tuning, where errors go, and the content that is being loaded.
const rp_map *rp_level_map(const rp_level_loader *level);
const void *rp_level_tuning(const rp_level_loader *level);
rp_error *rp_level_error(const rp_level_loader *level);
const rp_content *rp_level_content(const rp_level_loader *level);

// One of the game's `level_keys`. Goldens digest these, and a written world repeats them.
rp_json rp_level_key(const rp_level_loader *level, const char *key);

// Reads an object into the struct of a field table, from the initial values. `what` names it in
// errors, and `others` lists keys that the caller reads itself, or is NULL.
bool rp_level_read_row(rp_level_loader *level, const char *what, const rp_field *fields, void *row,
                       const rp_json *object, const char *const *others);

// These take a value that holds a path from the level's folder, or else from the game's levels/.
// They note the file for goldens and recordings, and give its full path, or NULL for an error. The
// first is for a file that only the picture needs, and does not read it. The caller frees `image`,
// `text` and `csv`, even after an error.
const char *rp_level_file(rp_level_loader *level, const rp_json *at);
const char *rp_level_image(rp_level_loader *level, const rp_json *at, rp_image *image);
const char *rp_level_text(rp_level_loader *level, const rp_json *at, rp_buffer *text);
bool rp_level_csv(rp_level_loader *level, const rp_json *at, rp_csv *csv);

// A collision image, by a path as above; NULL is an error. A pixel is solid if it has no red and is
// not clear, and its angle is then green * 256 + blue.
const rp_mask *rp_level_mask(rp_level_loader *level, const rp_json *at);

// The game's own collision/`name`.png. `mask` gets NULL if there is none, which is no error.
bool rp_level_game_mask(rp_level_loader *level, const char *name, const rp_mask **mask);

// Makes a sprite of a picture, by a path as above: one frame, with its origin at its top left.
bool rp_level_add_sprite(rp_level_loader *level, const char *name, const rp_json *at);

// Reads the "terrain" key, whose `heightmap` is an image or a CSV, and makes that the level's
// terrain (terrain.h). NULL is an error.
const struct rp_terrain *rp_level_terrain(rp_level_loader *level);

// A cell's character, or for a CSV map its id. Outside the map it is -1.
int32_t rp_level_symbol(const rp_level_loader *level, rp_cell cell);

// Where a cell is in the map's file.
rp_place rp_level_place(const rp_level_loader *level, rp_cell cell);

// Fails with "file:line:column: cause", and returns false.
bool rp_level_fail(const rp_level_loader *level, rp_cell cell, const char *format, ...)
    RP_PRINTF(3, 4);

// Zeroed memory that lasts as long as the content. rp_level_keep makes it the map's `data` too.
void *rp_level_allocate(rp_level_loader *level, size_t count, size_t size)
    __attribute__((returns_nonnull));
void *rp_level_keep(rp_level_loader *level, size_t size) __attribute__((returns_nonnull));

// The level's actors so far are numbered from 0. Adding one offsets a prefab by `position`, and
// returns its number; or -1, with an error at `place`.
int rp_level_actor_count(const rp_level_loader *level);
int rp_level_add(rp_level_loader *level, const char *prefab, rp_vec2 position, rp_place place);
int rp_level_find(const rp_level_loader *level, const char *name); // -1 if there is none
rp_cell rp_level_actor_cell(const rp_level_loader *level, int actor);

// Whether rp_level_add would find a prefab. Under frozen rules that includes a user's own, which
// rp_content_find lacks until something names it.
bool rp_level_can_add(const rp_level_loader *level, const char *prefab);

// An actor's component, to read or change; NULL if it has none. An actor field holds a name.
#define RP_LEVEL_GET(level, type, actor) ((type *)rp_level_row(level, type##_slot, actor))
void *rp_level_row(const rp_level_loader *level, int slot, int actor);

// Reads the table that goes with the map NAME.csv or NAME.txt: NAME.`role`.csv beside it, or else
// the game's own `role`.csv. It lasts until the hook returns. NULL is an error.
rp_csv *rp_level_table(rp_level_loader *level, const char *role);

// Whether a walk in 4 directions over the tiles that `is_open` accepts joins two cells.
bool rp_level_connects(const rp_level_loader *level,
                       bool (*is_open)(const rp_map *map, rp_cell cell), rp_cell from, rp_cell to);

// Makes a node of each cell for whose tile `kind_of` is not 0, linked to its neighbours. Nodes of
// the `wrapping` kinds are linked across the map's edges too.
rp_graph rp_level_graph(rp_level_loader *level, uint32_t (*kind_of)(const rp_tile *tile),
                        uint32_t wrapping);

// The steps from one node to each, over nodes of any of some kinds; -1 where there is no way.
const int32_t *rp_level_steps(rp_level_loader *level, const rp_graph *graph, int32_t from,
                              uint32_t kinds);

#endif
