// Pictures, for loaders and for drawing. Nothing here may be used in a step.
#ifndef REPRISE_IMAGE_H
#define REPRISE_IMAGE_H

#include <reprise/content.h>

// A larger picture is refused.
#define RP_MAX_IMAGE_SIDE 16384
#define RP_MAX_IMAGE_PIXELS (1 << 26)

// Straight RGBA, top row first and left to right, wherever the file has its origin.
typedef struct rp_image {
    unsigned char *pixels;
    int width, height;
} rp_image;

// Frees one that rp_level_image has read.
void rp_image_free(rp_image *image);

// The four bytes of a pixel, which must be in the picture.
static inline const unsigned char *rp_image_pixel(const rp_image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * 4;
}

#endif
