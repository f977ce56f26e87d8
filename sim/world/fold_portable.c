#include "world/fold.h"

#define FOLDING
enum { WIDTH = 1 };
typedef uint64_t lanes;

static inline lanes products(const uint32_t *words, lanes keys) {
    return *words * keys;
}

static inline uint64_t total(lanes sum) {
    return sum;
}

#include "world/fold_loop.h"

size_t rp_fold_portably(const rp_world *world, uint32_t word, uint64_t *folds) {
    return fold_actors(world, word, folds);
}
