// The parts of rp_read_text, for reading a file a part at a time.
#ifndef REPRISE_TEXT_ENCODING_H
#define REPRISE_TEXT_ENCODING_H

#include <reprise/content.h>

typedef enum rp_encoding { RP_UTF8, RP_UTF16_LITTLE, RP_UTF16_BIG } rp_encoding;

rp_encoding rp_encoding_of(const char *start);

// How many of the bytes are whole lines, whatever follows.
size_t rp_whole_lines(const rp_buffer *bytes, rp_encoding encoding);

// Turns bytes into UTF-8 with LF line ends, in place.
bool rp_decode(rp_buffer *text, rp_encoding encoding, bool at_start, const char *path,
               rp_error *error);

#endif
