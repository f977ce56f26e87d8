// TGA files. stb_image unpacks their pixels. It misreads or ignores the rest of the header, which
// is seen to here: the palette, the bits of alpha, a right-to-left order, and a file that is cut
// off.
#include <stdlib.h>
#include <string.h>

#include "content/picture_file.h"

// Where the header has each of its fields.
enum {
    ID_SIZE,
    HAS_PALETTE,
    TYPE,
    FIRST_COLOR,
    COLOR_COUNT = 5,
    COLOR_BITS = 7,
    WIDTH = 12,
    HEIGHT = 14,
    PIXEL_BITS = 16,
    LAYOUT,
    TGA_HEADER_SIZE
};

enum { MAPPED = 1, TRUE_COLOR, GREY, RUN_LENGTH = 8 };
enum { ALPHA_BITS = 0x0F, RIGHT_TO_LEFT = 0x10, TOP_DOWN = 0x20, REPEAT = 0x80, OPAQUE = 255 };

// Pixels as the file has them.
typedef struct raster {
    const unsigned char *start, *end;
    int type, bits, layout, width, height;
} raster;

static int number_at(const unsigned char *bytes) {
    return bytes[0] | bytes[1] << 8;
}

static bool is_depth(int bits) {
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

// The format has no signature, so this goes by whether the header makes sense.
bool rp_is_tga(const rp_buffer *bytes) {
    const unsigned char *header = (const unsigned char *)bytes->data;
    if (bytes->size < TGA_HEADER_SIZE || header[HAS_PALETTE] > 1 || !is_depth(header[PIXEL_BITS]) ||
        number_at(header + WIDTH) == 0 || number_at(header + HEIGHT) == 0) {
        return false;
    }
    int type = header[TYPE] & ~RUN_LENGTH;
    return type == TRUE_COLOR || type == GREY ||
           (type == MAPPED && header[HAS_PALETTE] && is_depth(header[COLOR_BITS]) &&
            number_at(header + COLOR_COUNT) > 0 &&
            (header[PIXEL_BITS] == 8 || header[PIXEL_BITS] == 16));
}

static bool is_whole(const rp_buffer *file, size_t at) {
    const unsigned char *bytes = (const unsigned char *)file->data;
    size_t pixels = (size_t)number_at(bytes + WIDTH) * (size_t)number_at(bytes + HEIGHT);
    size_t pixel_size = (bytes[PIXEL_BITS] + 7U) / 8;
    if ((bytes[TYPE] & RUN_LENGTH) == 0) {
        return at + pixels * pixel_size <= file->size;
    }
    while (pixels > 0 && at < file->size) {
        size_t run = bytes[at] % REPEAT + 1U;
        run = run < pixels ? run : pixels;
        at += 1 + (bytes[at] >= REPEAT ? 1 : run) * pixel_size;
        pixels -= run;
    }
    return pixels == 0 && at <= file->size;
}

// Hands stb_image a file of these pixels alone.
static bool unpack(const rp_picture_file *file, raster from, rp_image *image) {
    const unsigned char header[TGA_HEADER_SIZE] = {
        [TYPE] = (unsigned char)from.type, [WIDTH] = (unsigned char)from.width,
        (unsigned char)(from.width >> 8),  (unsigned char)from.height,
        (unsigned char)(from.height >> 8), (unsigned char)from.bits,
        (unsigned char)from.layout};
    rp_buffer plain = {0};
    rp_buffer_append(&plain, header, sizeof header);
    rp_buffer_append(&plain, from.start, (size_t)(from.end - from.start));
    bool ok = rp_decode_picture(file, &plain, image);
    rp_buffer_free(&plain);
    return ok;
}

static unsigned char *end_of(const rp_image *image) {
    return image->pixels + (size_t)image->width * (size_t)image->height * 4;
}

static void make_opaque(const rp_image *image) {
    for (unsigned char *pixel = image->pixels; pixel < end_of(image); pixel += 4) {
        pixel[3] = OPAQUE;
    }
}

static bool is_invisible(const rp_image *image) {
    const unsigned char *pixel = image->pixels;
    while (pixel < end_of(image) && pixel[3] == 0) {
        pixel += 4;
    }
    return pixel == end_of(image);
}

// Of 16 bits that were unpacked as grey, the upper byte is where alpha would be.
static int grey_of(const unsigned char *pixel, int bits) {
    return bits == 16 ? pixel[0] | pixel[3] << 8 : pixel[0];
}

static bool look_up_colors(const rp_picture_file *file, raster colors, const rp_image *image) {
    const unsigned char *header = (const unsigned char *)file->bytes.data;
    int first = number_at(header + FIRST_COLOR);
    rp_image palette = {0};
    bool ok = unpack(file, colors, &palette);
    // Writers do not count a palette's alpha in the header, so there it is trusted unless all is 0.
    if (ok && (header[LAYOUT] & ALPHA_BITS) == 0 && is_invisible(&palette)) {
        make_opaque(&palette);
    }
    for (unsigned char *pixel = image->pixels; ok && pixel < end_of(image); pixel += 4) {
        int number = grey_of(pixel, header[PIXEL_BITS]);
        if (number >= first && number < first + palette.width) {
            memcpy(pixel, rp_image_pixel(&palette, number - first, 0), 4);
        } else {
            ok = rp_fail(file->error, file->place,
                         "cannot read this picture: a pixel has colour %d, and its palette goes "
                         "from %d to %d",
                         number, first, first + palette.width - 1);
        }
    }
    rp_image_free(&palette);
    return ok;
}

static void narrow_greys(const rp_picture_file *file, const rp_image *image) {
    size_t count = (size_t)image->width * (size_t)image->height;
    uint16_t *greys = rp_allocate(count, sizeof *greys);
    bool deep = false;
    for (size_t i = 0; i < count; i++) {
        unsigned char *pixel = image->pixels + i * 4;
        greys[i] = (uint16_t)grey_of(pixel, 16);
        deep = deep || pixel[0] != pixel[3];
        memset(pixel, pixel[3], 3);
    }
    if (deep && file->greys != NULL) {
        *file->greys = greys;
    } else {
        free(greys);
    }
}

static void mirror(const rp_image *image) {
    size_t width = (size_t)image->width;
    for (unsigned char *row = image->pixels; row < end_of(image); row += width * 4) {
        for (size_t x = 0; x < width / 2; x++) {
            unsigned char left[4];
            memcpy(left, row + x * 4, 4);
            memcpy(row + x * 4, row + (width - 1 - x) * 4, 4);
            memcpy(row + (width - 1 - x) * 4, left, 4);
        }
    }
}

bool rp_decode_tga(const rp_picture_file *file, rp_image *image) {
    const unsigned char *header = (const unsigned char *)file->bytes.data;
    int type = header[TYPE] & ~RUN_LENGTH;
    int colors = header[HAS_PALETTE] ? number_at(header + COLOR_COUNT) : 0;
    size_t palette_at = (size_t)TGA_HEADER_SIZE + header[ID_SIZE];
    size_t pixels_at = palette_at + (size_t)colors * ((header[COLOR_BITS] + 7U) / 8);
    if (!rp_check_picture_size(file, number_at(header + WIDTH), number_at(header + HEIGHT))) {
        return false;
    }
    if (!is_whole(&file->bytes, pixels_at)) {
        return rp_fail(file->error, file->place, "cannot read this picture: the file is cut off");
    }
    raster pixels = {header + pixels_at,
                     header + file->bytes.size,
                     type == MAPPED ? GREY | (header[TYPE] & RUN_LENGTH) : header[TYPE],
                     header[PIXEL_BITS],
                     header[LAYOUT],
                     number_at(header + WIDTH),
                     number_at(header + HEIGHT)};
    if (!unpack(file, pixels, image)) {
        return false;
    }
    if ((pixels.layout & RIGHT_TO_LEFT) != 0) {
        mirror(image);
    }
    if (type == MAPPED) {
        return look_up_colors(file,
                              (raster){header + palette_at, pixels.start, TRUE_COLOR,
                                       header[COLOR_BITS], TOP_DOWN, colors, 1},
                              image);
    }
    if ((pixels.layout & ALPHA_BITS) == 0) {
        if (type == GREY && pixels.bits == 16) {
            narrow_greys(file, image);
        }
        make_opaque(image);
    }
    return true;
}
