// The parts of reading a picture. stb_image does the decoding.
#ifndef REPRISE_CONTENT_PICTURE_FILE_H
#define REPRISE_CONTENT_PICTURE_FILE_H

#include <reprise/image.h>

typedef struct rp_picture_file {
    rp_buffer bytes;
    rp_place place;
    rp_error *error;
    uint16_t **greys; // as in rp_image_load_deep; NULL if they are not wanted
} rp_picture_file;

// image.c

// These fail with the file's place. The first checks the limits, and the second gives RGBA.
bool rp_check_picture_size(const rp_picture_file *file, int width, int height);
bool rp_decode_picture(const rp_picture_file *file, const rp_buffer *bytes, rp_image *image);

// tga.c

bool rp_is_tga(const rp_buffer *bytes);
bool rp_decode_tga(const rp_picture_file *file, rp_image *image);

#endif
