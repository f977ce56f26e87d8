#define XXH_INLINE_ALL
#include <xxhash.h>

#include "bench.h"

void rp_hash_raw(void *bytes, size_t count) {
    const rp_bytes *input = bytes;
    for (size_t i = 0; i < count; i++) {
        uint64_t hash = XXH3_64bits(input->data, input->size);
        rp_touch(&hash);
    }
}
