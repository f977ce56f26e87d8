// An asset format is how a module outside content/ adds a kind of file to every game's folder. The
// loader finds the files, names them, keeps them apart by revision and carries them in replays. The
// module only reads one file into a value, which a step gets back from rp_asset_value.
#ifndef REPRISE_CONTENT_FORMAT_H
#define REPRISE_CONTENT_FORMAT_H

#include "content/loader.h"

typedef struct rp_asset_format {
    rp_asset kind;
    const char *folder;
    const char *main_file;   // of each asset, if each is a folder; NULL for NAME.json
    const char *const *keys; // those by which `check` knows a file of this format; optional

    // It runs after the sprites and tiles are read, and may come before the prefabs are.
    bool (*read)(rp_loader *loader, const char *name, const char *file, rp_asset_data *data);
} rp_asset_format;

// In the order of reading, and ended by NULL. sim/formats.c lists them.
extern const rp_asset_format *const rp_asset_formats[];

// NULL for a kind that the loader reads itself.
const rp_asset_format *rp_format_of(rp_asset kind);

// These read one asset of a format, or all that are declared, unless they have been read.
bool rp_read_asset(rp_loader *loader, const rp_asset_format *format, int index);
bool rp_read_format(rp_loader *loader, const rp_asset_format *format);

#endif
