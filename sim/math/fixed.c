#include <reprise/fixed.h>

rp_fixed rp_mul_div(rp_fixed a, rp_fixed b, rp_fixed c) {
    int64_t product = (int64_t)a * b;
    int64_t result = c != 0 ? product / c : (int64_t)((product > 0) - (product < 0)) * INT64_MAX;
    if (result > INT32_MAX) {
        return INT32_MAX;
    }
    return result < INT32_MIN ? INT32_MIN : (rp_fixed)result;
}

uint32_t rp_isqrt(uint64_t a) {
    if (a == 0) {
        return 0;
    }
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)1 << ((63 - __builtin_clzll(a)) & ~1); bit != 0; bit >>= 2) {
        uint64_t trial = root + bit;
        root >>= 1;
        if (a >= trial) {
            a -= trial;
            root += bit;
        }
    }
    return (uint32_t)root;
}

rp_fixed rp_sqrt(rp_fixed a) {
    return a > 0 ? (rp_fixed)rp_isqrt((uint64_t)a * RP_ONE) : 0;
}
