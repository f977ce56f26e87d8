#include <reprise/reading.h>
#include <stdlib.h>

#include "support/worlds.h"

static rp_error error;

// Two pixels in a row. `palette` is the five bytes that describe one, and `rest` follows the
// header.
#define TGA(has_palette, type, palette, bits, layout, rest) \
    "\0" has_palette type palette "\0\0\0\0\2\0\1\0" bits layout rest
#define NONE "\0\0\0\0\0"
#define CASE(file, pixels) \
    { file, sizeof(file) - 1, pixels }
#define RED_BLUE "\xFF\0\0\xFF\0\0\xFF\xFF"

static const struct {
    const char *bytes;
    size_t size;
    const char *pixels;
} files[] = {
    // A palette that starts at 5, at 300 with wide numbers, and with runs.
    CASE(TGA("\1", "\1", "\5\0\2\0\x18", "\x08", "\0", "\xFF\0\0\0\0\xFF\6\5"), RED_BLUE),
    CASE(TGA("\1", "\1", "\x2C\1\2\0\x18", "\x10", "\0", "\xFF\0\0\0\0\xFF\x2D\1\x2C\1"), RED_BLUE),
    CASE(TGA("\1", "\x09", "\5\0\2\0\x10", "\x08", "\0", "\x1F\0\0\x7C\x80\6\x80\5"), RED_BLUE),
    // A palette that is not used.
    CASE(TGA("\1", "\2", "\0\0\1\0\x18", "\x18", "\0", "\1\2\3\0\0\xFF\xFF\0\0"), RED_BLUE),
    CASE(TGA("\1", "\3", "\0\0\1\0\x18", "\x08", "\0", "\1\2\3\7\x09"),
         "\7\7\7\xFF\x09\x09\x09\xFF"),
    // 32 bits, with and without alpha.
    CASE(TGA("\0", "\2", NONE, "\x20", "\0", "\0\0\xFF\0\xFF\0\0\x33"), RED_BLUE),
    CASE(TGA("\0", "\2", NONE, "\x20", "\x08", "\0\0\xFF\0\xFF\0\0\x33"), "\xFF\0\0\0\0\0\xFF\x33"),
    CASE(TGA("\1", "\1", "\0\0\2\0\x20", "\x08", "\0", "\0\0\xFF\0\xFF\0\0\0\0\1"), RED_BLUE),
    CASE(TGA("\1", "\1", "\0\0\2\0\x20", "\x08", "\0", "\0\0\xFF\0\xFF\0\0\x33\0\1"),
         "\xFF\0\0\0\0\0\xFF\x33"),
    // From right to left.
    CASE(TGA("\1", "\1", "\5\0\2\0\x18", "\x08", "\x10", "\xFF\0\0\0\0\xFF\5\6"), RED_BLUE),
};

TEST_ROWS(a_tga_is_read_as_its_header_says, COUNT(files)) {
    rp_image image;
    put_bytes("a.tga", files[row].bytes, files[row].size);
    ASSERT(rp_image_load(&image, &test_library()->reader, "a.tga", &error), "%s", error.text);
    ck_assert_mem_eq(image.pixels, files[row].pixels, 8);
    rp_image_free(&image);
    put_bytes("a.tga", files[row].bytes, files[row].size - 1);
    ck_assert(!rp_image_load(&image, &test_library()->reader, "a.tga", &error));
    ASSERT_CONTAINS(error.text, "the file is cut off");
}

TEST(a_colour_outside_the_palette_is_refused) {
    static const char file[] = TGA("\1", "\1", "\5\0\1\0\x18", "\x08", "\0", "\1\2\3\5\4");
    rp_image image;
    put_bytes("a.tga", file, sizeof file - 1);
    ck_assert(!rp_image_load(&image, &test_library()->reader, "a.tga", &error));
    ASSERT_CONTAINS(error.text, "a pixel has colour 4, and its palette goes from 5 to 5");
    rp_image_free(&image);
}

TEST(grey_with_no_alpha_has_16_bits) {
    static const char file[] = TGA("\0", "\3", NONE, "\x10", "\0", "\1\2\3\4");
    rp_image image;
    uint16_t *greys = NULL;
    put_bytes("a.tga", file, sizeof file - 1);
    ck_assert(rp_image_load_deep(&image, &greys, &test_library()->reader, "a.tga", &error));
    ck_assert(greys != NULL && greys[0] == 0x0201 && greys[1] == 0x0403);
    free(greys);
    rp_image_free(&image);
}
