// A packed replay carries files in its header, as lines of `file NAME BASE64`. They are never
// written to the disk: its content is read through a reader that sees them first.
#ifndef REPRISE_PACK_H
#define REPRISE_PACK_H

#include <reprise/content.h>

// A name that starts so is in the assets folder. Any other is a path from the replay's folder.
#define RP_PACKED_ASSETS "assets/"

typedef struct rp_pack rp_pack;

rp_pack *rp_pack_create(const rp_library *library, const char *replay_path);
void rp_pack_free(rp_pack *pack);
bool rp_pack_add(rp_pack *pack, const char *name, const char *base64, rp_place place,
                 rp_error *error);

// It lasts as long as the pack.
rp_reader rp_pack_reader(rp_pack *pack);

// Adds the names of the files in the assets folder that a pack has, as paths from that folder.
void rp_pack_assets(const rp_pack *pack, rp_strings *paths);

// Appends the line for one file.
void rp_write_file_line(rp_buffer *out, const char *name, const rp_buffer *bytes);

#endif
