// Making, stepping and reading worlds. What is made here is freed when the test ends.
#ifndef REPRISE_TESTS_WORLDS_H
#define REPRISE_TESTS_WORLDS_H

#include <reprise/inspect.h>
#include <reprise/reprise.h>
#include <reprise/setup.h>

#include "support/files.h"
#include "support/test.h"

// `level` is a name, a path, or "" for the first.
rp_setup setup_of(const rp_game *game, const char *level, uint64_t seed);

// These fail the test if the content does not load.
const rp_content *load(rp_setup *setup);
rp_world *start(rp_setup setup);
rp_world *play(const rp_game *game, const char *level);

// A further world on content that is loaded already.
rp_world *create(const rp_content *content, const rp_setup *setup);

// The error of a load that must fail.
const char *load_error(const rp_game *game, const char *level);

// Writes a world to a file, and starts that file as a level.
rp_world *reread(const rp_world *world);

void step(rp_world *world, int ticks);
void hold(rp_world *world, uint32_t buttons, int ticks);

// Seeded inputs that are held for a few ticks at a time, as a person's are.
typedef struct masher {
    uint32_t random[RP_RANDOM_WORDS];
    rp_frame frame;
} masher;
masher masher_of(uint64_t seed);
const rp_frame *mash(masher *hands);

typedef struct snapshot {
    unsigned char *bytes;
    size_t size;
} snapshot;
snapshot save(const rp_world *world);

// The text of a field path's value, or "absent". It lasts until the next call.
const char *field(const rp_world *world, const char *path);
#define ASSERT_FIELD(world, path, text) ck_assert_str_eq(field(world, path), text)

#define ASSERT_NO_FAULT(world)                                                                  \
    ASSERT(rp_world_fault(world)->cause == NULL, "tick %d: %s %s", rp_world_fault(world)->tick, \
           rp_world_fault(world)->cause, rp_world_fault(world)->subject)

// "cause: subject", or "none".
const char *fault_text(const rp_world *world);

static inline double real(rp_fixed value) {
    return (double)value / RP_ONE;
}

static inline rp_vec2 point(int x, int y) {
    return (rp_vec2){RP_FIXED(x), RP_FIXED(y)};
}

void free_worlds(void);

#endif
