#include "text/base64.h"

#include <string.h>

static const char digits[] = RP_BASE64_DIGITS;

bool rp_decode_base64(const char *text, rp_buffer *bytes) {
    size_t length = strspn(text, digits);
    size_t padding = strspn(text + length, "=");
    uint32_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(digits, text[i]) - digits);
        if (i % 4 != 0) {
            rp_buffer_append(bytes, &(unsigned char){(unsigned char)(bits >> (6 - i % 4 * 2))}, 1);
        }
    }
    return text[length + padding] == '\0' && padding <= 2 && (length + padding) % 4 == 0;
}
