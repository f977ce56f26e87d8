// What the functions of <reprise/play.h> share.
#ifndef REPRISE_EMBED_EMBED_H
#define REPRISE_EMBED_EMBED_H

#include <reprise/play.h>
#include <reprise/replay.h>

// The build writes these for each library.
extern const rp_game *const rp_embedded_games[];
extern const char rp_embedded_product[];

struct reprise_play {
    rp_play *play;
    uint64_t serial; // no other has it, even at the same address
    reprise_setup setup;
    rp_strings options; // and a NULL after them
    char *assets;
    rp_buffer text; // that was last read
    bool broken;    // by a lack of memory
};

// The body of a function that can fail. `call` holds its arguments.
typedef reprise_result rp_embedded_work(reprise_play *play, void *call, rp_error *error);

// Runs one, so that a lack of memory is a result. `play` may be NULL.
reprise_result rp_embedded_call(rp_embedded_work *work, reprise_play *play, void *call,
                                reprise_error *error);

// Sets `library` up with a folder that the caller frees. False, with an error, if there is none.
bool rp_embedded_library(rp_library *library, const char *assets, rp_error *error);

static inline reprise_result rp_input_result(bool ok) {
    return ok ? REPRISE_OK : REPRISE_BAD_INPUT;
}

#endif
