// Random edits to content, of the sort that its field tables allow.
#ifndef REPRISE_TESTS_EDITS_H
#define REPRISE_TESTS_EDITS_H

#include <jansson.h>
#include <reprise/content.h>

typedef struct editor {
    const rp_content *content; // as bundled, for the names of assets
    uint32_t random[RP_RANDOM_WORDS];
} editor;

size_t pick(editor *self, size_t count); // from 0 to below `count`; 0 if that is 0

// Each changes one thing in a file's JSON.
void edit_tuning(editor *self, json_t *game);
void edit_actor(editor *self, json_t *actor); // or a prefab
void edit_level(editor *self, json_t *level);

// Gives some cells of a grid or a table the values of others.
void edit_cells(editor *self, rp_buffer *text, bool is_csv);

#endif
