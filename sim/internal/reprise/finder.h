// Finding files by names in any letter case. The answer comes from listings alone, so it is the
// same whether or not the file system minds case.
#ifndef REPRISE_FINDER_H
#define REPRISE_FINDER_H

#include <reprise/content.h>

// It starts zeroed, but for `reader`.
typedef struct rp_finder {
    const rp_reader *reader;
    rp_strings *warnings; // gets a line for each name that is spelt otherwise on disk; optional
    struct rp_listing *listings;
    size_t listing_count;
    bool clashed; // a name that was wanted is there twice, in different cases
    rp_error clash;
} rp_finder;

// The names in a folder, in the order of their lower case. They last until the finder is closed.
// Any two that differ only in case are a clash.
rp_strings rp_finder_list(rp_finder *finder, const char *folder);

// Appends `relative` to `path`, which is a folder or empty, as it is spelt on disk and with / for
// each \. Gives false if there is no such entry; what was not found is then appended as given.
bool rp_finder_follow(rp_finder *finder, rp_buffer *path, const char *relative);

// Frees the listings. If there was a clash, it gives false and that error.
bool rp_finder_close(rp_finder *finder, rp_error *error);

// The three in one, for a single file. `found` and `warnings` are optional.
bool rp_follow_path(const rp_reader *reader, rp_buffer *path, const char *relative, bool *found,
                    rp_strings *warnings, rp_error *error);

#endif
