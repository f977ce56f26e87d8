#ifndef REPRISE_TEXT_BASE64_H
#define REPRISE_TEXT_BASE64_H

#include <reprise/text.h>

#define RP_BASE64_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// Appends the bytes. It fails unless the text is padded Base64 with no blanks.
bool rp_decode_base64(const char *text, rp_buffer *bytes);

#endif
