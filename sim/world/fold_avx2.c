#include "world/fold.h"

#if RP_FOLDS_IN_VECTORS
#include <immintrin.h>

#define FOLDING __attribute__((target("avx2,bmi")))
enum { WIDTH = 4 };
typedef uint64_t lanes __attribute__((vector_size(WIDTH * sizeof(uint64_t))));

// AVX2 multiplies 32 bits by 32, so the two halves of the keys are taken apart.
FOLDING static inline lanes products(const uint32_t *words, lanes keys) {
    __m256i wide = _mm256_cvtepu32_epi64(_mm_loadu_si128((const __m128i *)words));
    return (lanes)_mm256_mul_epu32(wide, (__m256i)keys) +
           ((lanes)_mm256_mul_epu32(wide, (__m256i)(keys >> 32)) << 32);
}

FOLDING static inline uint64_t total(lanes sum) {
    return sum[0] + sum[1] + sum[2] + sum[3];
}

#include "world/fold_loop.h"

FOLDING size_t rp_fold_with_avx2(const rp_world *world, uint32_t word, uint64_t *folds) {
    return fold_actors(world, word, folds);
}
#endif
