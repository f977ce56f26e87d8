// Reading sprites: the entries of sprites.json, and a fighter's actions.
#ifndef REPRISE_CONTENT_SPRITES_H
#define REPRISE_CONTENT_SPRITES_H

#include <reprise/sheets.h>

#include "content/loader.h"

// The JSON file beside a picture. Many sprites may share one, so each part is read only once.
typedef struct rp_sheet_data {
    rp_json root;
    bool is_aseprite; // any other is passed over
    struct rp_aseprite_frame *frames;
    struct rp_aseprite_tag *tags;
    int frame_count, tag_count;
} rp_sheet_data;

typedef struct rp_sprite_reader {
    rp_loader *loader;
    rp_table table;
    const char *owner; // the file that the pictures are beside; NULL for sprites/
    const char *other; // a key that the caller reads itself, or NULL
    rp_sheet_data *documents;
    size_t document_count;
} rp_sprite_reader;

// looks.c. Opening makes room for a sprite for each member of `entries`.
rp_sprite_reader rp_open_sprites(rp_loader *loader, const rp_json *entries, const char *owner,
                                 const char *other);
void rp_close_sprites(rp_sprite_reader *reader);

// Declares a sprite, and reads its entry.
bool rp_read_sprite(rp_sprite_reader *reader, const char *name, const rp_json *entry);

// aseprite.c

bool rp_is_aseprite_data(const rp_json *root);

// Takes a sprite's frames from the data of its picture, as its `entry` chooses them.
bool rp_read_aseprite(rp_content *content, rp_sheet_data *data, const rp_json *entry,
                      rp_sprite_info *info, rp_sheet *sheet);

#endif
