// Reading a font's tables safely, in order to check them.
//
// stb_truetype, which draws the font, trusts every offset in it. Those of 16 bits cannot lead
// further than the zeros that follow the file in memory. All the others are checked first.
#ifndef REPRISE_CONTENT_FONT_FILE_H
#define REPRISE_CONTENT_FONT_FILE_H

#include <reprise/text.h>

enum { RP_FONT_PADDING = 1 << 20 };

typedef struct rp_font_bytes {
    const unsigned char *bytes;
    size_t size;
    size_t start; // of the header of its first font
    rp_place place;
    rp_error *error;
} rp_font_bytes;

typedef struct rp_font_table {
    size_t at, size;
    uint32_t checksum;
} rp_font_table;

// What is past the file's end reads as 0.
static inline uint32_t rp_font_number(const rp_font_bytes *file, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | (at < file->size && i < file->size - at ? file->bytes[at + i] : 0U);
    }
    return number;
}

// One that is absent is all 0.
rp_font_table rp_find_font_table(const rp_font_bytes *file, const char *tag);

// The tag of a table that leads out of itself, or round in a circle; or NULL.
const char *rp_find_bad_font_table(const rp_font_bytes *file, size_t character_map);

#endif
