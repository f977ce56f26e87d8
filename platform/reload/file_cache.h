// A reader that keeps what a load read, and notices when any of it changes on the disk.
//
// While a load is open, it reads the disk and remembers each file and each folder's names. After
// a load has been accepted, it gives those again, so the game can start anew, and its recording can
// carry them, whatever is on the disk meanwhile. Any other file, and a hidden one, is read from
// the disk each time.
#ifndef REPRISE_PLATFORM_FILE_CACHE_H
#define REPRISE_PLATFORM_FILE_CACHE_H

#include <reprise/content.h>

typedef struct rp_file_cache rp_file_cache;

// It starts with a load open.
rp_file_cache *rp_file_cache_create(void);
void rp_file_cache_free(rp_file_cache *cache);
rp_reader rp_file_cache_reader(rp_file_cache *cache);

// A load that is rejected is still watched, since any of its files may be the one to be mended.
void rp_file_cache_open(rp_file_cache *cache);
void rp_file_cache_close(rp_file_cache *cache, bool accepted);

// Adds the files in which the open load differs from the accepted one: new, changed or deleted.
void rp_file_cache_compare(const rp_file_cache *cache, rp_strings *paths);

// Looks at the disk. True once for each change, at the first look that finds the files at rest, so
// that a save in several steps counts as one.
bool rp_file_cache_poll(rp_file_cache *cache);

#endif
