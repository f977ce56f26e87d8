// Collision by the pixel. A mask says which pixels of a picture are solid, and the angle of the
// ground at each. It is placed in the world, scaled and perhaps mirrored, and rays find it.
#ifndef REPRISE_MASK_H
#define REPRISE_MASK_H

#include <reprise/vector.h>
#include <stddef.h>

// In pixels. A larger collision image is refused.
#define RP_MAX_MASK_SIDE 2048

// Both arrays go row by row. An angle is the top half of an rp_angle, and is the way that one
// faces with the ground underfoot: 0 on a floor, a quarter turn on a wall to the left.
typedef struct rp_mask {
    int32_t width, height;
    const uint64_t *solid; // a bit for each pixel
    const uint16_t *angles;
} rp_mask;

// Nothing outside a mask is solid.
static inline bool rp_mask_is_solid(const rp_mask *mask, int32_t x, int32_t y) {
    uint32_t pixel = (uint32_t)y * (uint32_t)mask->width + (uint32_t)x;
    return (uint32_t)x < (uint32_t)mask->width && (uint32_t)y < (uint32_t)mask->height &&
           (mask->solid[pixel / 64] >> pixel % 64 & 1U) != 0;
}

// A mask in the world.
typedef struct rp_placed_mask {
    const rp_mask *mask;
    rp_vec2 corner; // its top left, mirrored or not
    rp_fixed scale; // the side of a pixel, above 0
    bool mirrored;
} rp_placed_mask;

// In the world's units.
static inline rp_vec2 rp_placed_mask_size(const rp_placed_mask *placed) {
    return (rp_vec2){placed->mask->width * placed->scale, placed->mask->height * placed->scale};
}

// From a point to that point plus `reach`, both included.
typedef struct rp_mask_ray {
    rp_vec2 from, reach;
} rp_mask_ray;

// Where a ray has met a solid pixel.
typedef struct rp_mask_hit {
    int32_t x, y;   // the pixel, in the mask
    rp_vec2 offset; // from the ray's start to where it enters that pixel; 0 if it starts there
    rp_angle angle; // of the ground, in the world
} rp_mask_hit;

// Finds the first solid pixel on a ray, by Amanatides and Woo's traversal, with no rounding until
// the offset. A point on an edge is in the pixel to its right, or below. At a corner the ray steps
// sideways first, so it never slips between two pixels that touch only there.
bool rp_mask_cast(const rp_placed_mask *placed, rp_mask_ray ray, rp_mask_hit *hit);

#endif
