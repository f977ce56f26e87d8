// Which instruction sets this processor has. Asking reads a global, which a step may not do, so
// this is apart from world/ and runs as content loads.
#include "world/fold.h"

int rp_supported_fold_variants(rp_fold_variant *variants) {
    int count = 0;
    variants[count++] = (rp_fold_variant){"portable", rp_fold_portably};
#if RP_FOLDS_IN_VECTORS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        variants[count++] = (rp_fold_variant){"AVX2", rp_fold_with_avx2};
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
            variants[count++] = (rp_fold_variant){"AVX-512", rp_fold_with_avx512};
        }
    }
#endif
    return count;
}
