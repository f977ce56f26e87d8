// Reading a picture's file.
#include <reprise/fixed.h>
#include <reprise/reading.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

#include "content/picture_file.h"
#include "content/stb_limit.h"

// A byte times this is the same share of 16 bits.
enum { WIDENED = 257 };

bool rp_check_picture_size(const rp_picture_file *file, int width, int height) {
    int64_t pixels = (int64_t)width * height;
    if (rp_max(width, height) > RP_MAX_IMAGE_SIDE || pixels > RP_MAX_IMAGE_PIXELS) {
        return rp_fail(file->error, file->place,
                       "cannot read this picture: %dx%d is too large; the limit is %d a side and "
                       "%d pixels",
                       width, height, RP_MAX_IMAGE_SIDE, RP_MAX_IMAGE_PIXELS);
    }
    // stb_image doubles a block that is too small, and a pixel has 8 bytes at most.
    rp_stb_largest_block = 2 * (file->bytes.size + (size_t)pixels * 8) + (1 << 20);
    return true;
}

static bool fail_to_decode(const rp_picture_file *file) {
    const char *reason = stbi_failure_reason();
    return rp_fail(file->error, file->place, "cannot read this picture: %s",
                   reason != NULL && strcmp(reason, "Out of memory") != 0
                       ? reason
                       : "it is damaged, or too large for the memory");
}

bool rp_decode_picture(const rp_picture_file *file, const rp_buffer *bytes, rp_image *image) {
    image->pixels = stbi_load_from_memory((const stbi_uc *)bytes->data, (int)bytes->size,
                                          &image->width, &image->height, NULL, 4);
    return image->pixels != NULL || fail_to_decode(file);
}

// It gives no greys for a picture that was only widened from 8 bits.
static bool decode_greys(const rp_picture_file *file, rp_image *image, int channels) {
    uint16_t *samples =
        stbi_load_16_from_memory((const stbi_uc *)file->bytes.data, (int)file->bytes.size,
                                 &image->width, &image->height, NULL, channels);
    if (samples == NULL) {
        return fail_to_decode(file);
    }
    bool deep = false;
    const uint16_t *next = samples;
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        int sum = 0;
        for (int channel = 0; channel < channels; channel++, next++) {
            sum += *next;
            deep = deep || *next % WIDENED != 0;
        }
        samples[i] = (uint16_t)(sum / channels);
    }
    *file->greys = deep ? samples : NULL;
    free(deep ? NULL : samples);
    return true;
}

static bool decode_png(const rp_picture_file *file, rp_image *image) {
    const stbi_uc *bytes = (const stbi_uc *)file->bytes.data;
    int size = (int)file->bytes.size;
    int channels = 0;
    rp_stb_largest_block = 0;
    if (!stbi_info_from_memory(bytes, size, &image->width, &image->height, &channels)) {
        return rp_fail(file->error, file->place, "cannot read this picture: it is a damaged PNG");
    }
    bool deep = file->greys != NULL && stbi_is_16_bit_from_memory(bytes, size);
    return rp_check_picture_size(file, image->width, image->height) &&
           (!deep || decode_greys(file, image, channels < 3 ? 1 : 3)) &&
           ((deep && *file->greys != NULL) || rp_decode_picture(file, &file->bytes, image));
}

static bool decode(const rp_picture_file *file, rp_image *image) {
    const char *bytes = rp_buffer_text(&file->bytes);
    if (strncmp(bytes, "\x89PNG", 4) == 0) {
        return decode_png(file, image);
    }
    if (rp_is_tga(&file->bytes)) {
        return rp_decode_tga(file, image);
    }
    const char *type = file->bytes.size == 0 ? "an empty file; save the picture again"
                                             : rp_file_type(bytes, file->bytes.size);
    return rp_fail(file->error, file->place, "cannot read this picture: %s%s",
                   type != NULL ? "it is " : "", type != NULL ? type : "save it as a PNG or a TGA");
}

bool rp_image_load_deep(rp_image *image, uint16_t **greys, const rp_reader *reader,
                        const char *path, rp_error *error) {
    rp_picture_file file = {.place = {path}, .error = error, .greys = greys};
    *image = (rp_image){0};
    if (greys != NULL) {
        *greys = NULL;
    }
    bool ok = reader->read(reader->context, path, &file.bytes, error) && decode(&file, image);
    rp_buffer_free(&file.bytes);
    return ok;
}

bool rp_image_load(rp_image *image, const rp_reader *reader, const char *path, rp_error *error) {
    return rp_image_load_deep(image, NULL, reader, path, error);
}

void rp_image_free(rp_image *image) {
    stbi_image_free(image->pixels);
    image->pixels = NULL;
}
