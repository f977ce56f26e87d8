#ifndef REPRISE_INSPECT_PATH_H
#define REPRISE_INSPECT_PATH_H

#include <reprise/inspect.h>

#include "world/model.h"

// Reads the ACTOR of a path, a name or #index, into `path`.
bool rp_path_parse_actor(const char *text, rp_path *path, rp_place place, rp_error *error);
rp_actor rp_path_actor(const rp_world *world, const rp_path *path);

// game.result_of[N], for N from 0: rp_player_result, or `absent` for one who is not playing.
extern const rp_field rp_result_field;
extern const char *const rp_result_names[];
uint32_t rp_result_value(const rp_world *world, int player);

// The word of a table that has a leaf name, or -1.
int rp_word_named(const rp_table *table, const char *name);
int rp_slot_called(const rp_layout *layout, const char *word); // in any letter case

// Fails with the components that the game has, apart from the first `skipped`.
bool rp_fail_unknown_component(const rp_layout *layout, int skipped, const char *given,
                               rp_place place, rp_error *error);

// derived.c: the paths that are no field. A total is "count" or "events".
bool rp_is_total(const char *word);
bool rp_parse_total(const rp_content *content, const char *total, const char *name, rp_path *path,
                    rp_place place, rp_error *error);
bool rp_parse_tile_path(const rp_content *content, const char *text, rp_path *path, rp_place place,
                        rp_error *error);
rp_lookup rp_read_derived(const rp_world *world, const rp_path *path, uint32_t *value);

#endif
