// A packed replay carries files in its header, as lines of `file NAME BASE64`. They are never
// written to the disk: its content is read through a reader that sees them first.
#ifndef REPRISE_PACK_H
#define REPRISE_PACK_H

#include <reprise/setup.h>

// A name that starts so is in the assets folder. Any other is of a level given by path.
#define RP_PACKED_ASSETS "assets/"

typedef struct rp_pack rp_pack;

rp_pack *rp_pack_create(const rp_library *library, const char *replay_path);
void rp_pack_free(rp_pack *pack);
bool rp_pack_add(rp_pack *pack, const char *name, const char *base64, rp_place place,
                 rp_error *error);

// It lasts as long as the pack.
rp_reader rp_pack_reader(rp_pack *pack);

// Where a level's files seem to be: in a folder with the replay's own path, which no disk can have.
// NULL if it has none.
const char *rp_pack_level_folder(const rp_pack *pack);

// Lets the assets folder be read in place of the assets that it carries. Only an asset that an
// option chooses and that the folder lacks, such as a friend's fighter, is still taken from it.
void rp_pack_set_assets_aside(rp_pack *pack, const rp_setup *setup);

// Adds the names, from the assets folder, of those that are read or of those that are set aside.
void rp_pack_assets(const rp_pack *pack, bool set_aside, rp_strings *names);

// Appends the line for one file.
void rp_write_file_line(rp_buffer *out, const char *name, const rp_buffer *bytes);

#endif
