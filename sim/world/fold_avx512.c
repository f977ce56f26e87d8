#include "world/fold.h"

#if RP_FOLDS_IN_VECTORS
#include <immintrin.h>

#define FOLDING __attribute__((target("avx512f,avx512dq,bmi")))
enum { WIDTH = 8 };
typedef uint64_t lanes __attribute__((vector_size(WIDTH * sizeof(uint64_t))));

FOLDING static inline lanes products(const uint32_t *words, lanes keys) {
    return (lanes)_mm512_cvtepu32_epi64(_mm256_loadu_si256((const __m256i *)words)) * keys;
}

FOLDING static inline uint64_t total(lanes sum) {
    __m256i half = _mm256_add_epi64(_mm512_castsi512_si256((__m512i)sum),
                                    _mm512_extracti64x4_epi64((__m512i)sum, 1));
    __m128i quarter =
        _mm_add_epi64(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
    return (uint64_t)_mm_cvtsi128_si64(_mm_add_epi64(quarter, _mm_srli_si128(quarter, 8)));
}

#include "world/fold_loop.h"

FOLDING size_t rp_fold_with_avx512(const rp_world *world, uint32_t word, uint64_t *folds) {
    return fold_actors(world, word, folds);
}
#endif
