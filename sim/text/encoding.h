// The parts of rp_read_text, for reading a file a part at a time.
#ifndef REPRISE_TEXT_ENCODING_H
#define REPRISE_TEXT_ENCODING_H

#include <reprise/content.h>

// Whether a file starts with a UTF-16 byte-order mark. Such a file is decoded only as a whole.
bool rp_is_utf16(const char *start);

// Turns whole lines into UTF-8 with LF line ends, in place.
bool rp_decode(rp_buffer *text, bool at_start, const char *path, rp_error *error);

#endif
