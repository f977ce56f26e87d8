// Folding, the costly part of the hash. A row's fold is the sum of its words, each times its key: a
// sum ignores the order of fields and a field that is zero, and odd keys let no change to one word
// go unseen. An actor's fold is the sum of its rows', and of a key for each component that it has.
//
// A fold function takes the 64 actors of one word of bits. It writes the folds of those that exist
// from folds[1] on, and returns how many. For word 0 it also adds the game's fold to folds[0]. It
// has a variant for each instruction set, and all give the same values.
#ifndef REPRISE_WORLD_FOLD_H
#define REPRISE_WORLD_FOLD_H

#include "world/engine.h"

// A vector reads up to this many words from the last of a row, so that many follow the block, and
// that many keys of zero follow a table's.
enum { RP_FOLD_LANES = 8 };

rp_fold_function rp_fold_portably;

// gcc for Windows does not align the stack for wide vectors.
#if defined(__x86_64__) && !defined(_WIN32)
#define RP_FOLDS_IN_VECTORS 1
rp_fold_function rp_fold_with_avx2, rp_fold_with_avx512;
#else
#define RP_FOLDS_IN_VECTORS 0
#endif

// Writes the variants that this processor can run, the slowest first, and returns how many. It is
// in cpu/detect.c.
typedef struct rp_fold_variant {
    const char *name;
    rp_fold_function *fold;
} rp_fold_variant;
enum { RP_MOST_FOLD_VARIANTS = 3 };
int rp_supported_fold_variants(rp_fold_variant *variants);

#endif
