#include <reprise/fixed.h>

rp_fixed rp_mul_div(rp_fixed a, rp_fixed b, rp_fixed c) {
    int64_t product = (int64_t)a * b;
    int64_t result = c != 0 ? product / c : (int64_t)((product > 0) - (product < 0)) * INT64_MAX;
    if (result > INT32_MAX) {
        return INT32_MAX;
    }
    return result < INT32_MIN ? INT32_MIN : (rp_fixed)result;
}

// Newton's method, on `a` scaled to fill the word. Each step doubles the bits that are right, and
// leaves the root at or above the true one.
uint32_t rp_isqrt(uint64_t a) {
    if (a == 0) {
        return 0;
    }
    int halvings = __builtin_clzll(a) / 2;
    uint64_t scaled = a << 2 * halvings;
    uint32_t high = (uint32_t)(scaled >> 32);
    // A line that is within 4.2% of the root, from 2^30 to 2^32.
    uint32_t rough = 23211 + (high >> 16) * 2 / 3;
    rough = (rough + high / rough) / 2;
    rough = (rough + high / rough) / 2;
    uint64_t root = (uint64_t)rough << 16;
    root = (root + scaled / root) / 2 >> halvings;
    root = root < UINT32_MAX ? root : UINT32_MAX;
    while (root * root > a) {
        root--;
    }
    return (uint32_t)root;
}

rp_fixed rp_sqrt(rp_fixed a) {
    return a > 0 ? (rp_fixed)rp_isqrt((uint64_t)a * RP_ONE) : 0;
}
