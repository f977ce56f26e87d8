#include "world/fold.h"

int rp_runnable_folders(rp_named_folder *folders) {
    int count = 0;
    folders[count++] = (rp_named_folder){"portable", rp_fold_portably};
#if RP_FOLDS_IN_VECTORS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        folders[count++] = (rp_named_folder){"AVX2", rp_fold_with_avx2};
        if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
            folders[count++] = (rp_named_folder){"AVX-512", rp_fold_with_avx512};
        }
    }
#endif
    return count;
}
