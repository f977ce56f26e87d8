// stb_image does the decoding. It ignores a TGA's right-to-left bit, and pads one that is cut off
// without a word, so those two are seen to here.
#include <reprise/fixed.h>
#include <reprise/image.h>
#include <reprise/reading.h>
#include <stb_image.h>
#include <string.h>

#include "content/stb_limit.h"

enum { TGA_HEADER = 18, TGA_RUN_LENGTH = 8, TGA_RIGHT_TO_LEFT = 0x10, TGA_REPEAT = 0x80 };

static bool is_png(const rp_buffer *file) {
    return file->size >= 4 && memcmp(file->data, "\x89PNG", 4) == 0;
}

static bool tga_is_whole(const unsigned char *bytes, size_t size, size_t pixels) {
    size_t palette = bytes[1] != 0 ? (bytes[5] + bytes[6] * 256U) * ((bytes[7] + 7U) / 8) : 0;
    size_t at = TGA_HEADER + bytes[0] + palette;
    size_t pixel_size = (bytes[16] + 7U) / 8;
    if ((bytes[2] & TGA_RUN_LENGTH) == 0) {
        return at + pixels * pixel_size <= size;
    }
    while (pixels > 0 && at < size) {
        size_t run = bytes[at] % TGA_REPEAT + 1U;
        run = run < pixels ? run : pixels;
        at += 1 + (bytes[at] >= TGA_REPEAT ? 1 : run) * pixel_size;
        pixels -= run;
    }
    return pixels == 0 && at <= size;
}

static void mirror(rp_image *image) {
    size_t width = (size_t)image->width;
    for (size_t y = 0; y < (size_t)image->height; y++) {
        unsigned char *row = image->pixels + y * width * 4;
        for (size_t x = 0; x < width / 2; x++) {
            unsigned char left[4];
            memcpy(left, row + x * 4, 4);
            memcpy(row + x * 4, row + (width - 1 - x) * 4, 4);
            memcpy(row + (width - 1 - x) * 4, left, 4);
        }
    }
}

static bool decode(rp_image *image, const rp_buffer *file, rp_place place, rp_error *error) {
    const stbi_uc *bytes = (const stbi_uc *)rp_buffer_text(file);
    int channels = 0;
    rp_stb_largest_block = 0;
    if (file->size < TGA_HEADER ||
        !stbi_info_from_memory(bytes, (int)file->size, &image->width, &image->height, &channels)) {
        return rp_fail(error, place, "cannot read this picture: %s",
                       is_png(file) ? "it is a damaged PNG" : "save it as a PNG or a TGA");
    }
    int64_t pixels = (int64_t)image->width * image->height;
    if (rp_max(image->width, image->height) > RP_MAX_IMAGE_SIDE || pixels > RP_MAX_IMAGE_PIXELS) {
        return rp_fail(error, place,
                       "cannot read this picture: %dx%d is too large; the limit is %d a side and "
                       "%d pixels",
                       image->width, image->height, RP_MAX_IMAGE_SIDE, RP_MAX_IMAGE_PIXELS);
    }
    if (!is_png(file) && !tga_is_whole(bytes, file->size, (size_t)pixels)) {
        return rp_fail(error, place, "cannot read this picture: the file is cut off");
    }
    // It doubles a block that is too small, and a pixel has 8 bytes at most.
    rp_stb_largest_block = 2 * (file->size + (size_t)pixels * 8) + (1 << 20);
    image->pixels =
        stbi_load_from_memory(bytes, (int)file->size, &image->width, &image->height, &channels, 4);
    if (image->pixels == NULL) {
        const char *reason = stbi_failure_reason();
        return rp_fail(error, place, "cannot read this picture: %s",
                       reason != NULL && strcmp(reason, "Out of memory") != 0
                           ? reason
                           : "it is damaged, or too large for the memory");
    }
    if (!is_png(file) && (bytes[TGA_HEADER - 1] & TGA_RIGHT_TO_LEFT) != 0) {
        mirror(image);
    }
    return true;
}

bool rp_image_load(rp_image *image, const rp_reader *reader, const char *path, rp_error *error) {
    rp_buffer file = {0};
    *image = (rp_image){0};
    bool ok = reader->read(reader->context, path, &file, error) &&
              decode(image, &file, (rp_place){path}, error);
    rp_buffer_free(&file);
    return ok;
}

void rp_image_free(rp_image *image) {
    stbi_image_free(image->pixels);
    image->pixels = NULL;
}
