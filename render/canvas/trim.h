// Cutting out of a batch of quads what could not be seen: the parts that are clear, and those that
// a later quad hides. A software renderer pays for every pixel, and layered backgrounds would have
// it shade each one five times or more. This needs no OpenGL.
#ifndef REPRISE_RENDER_CANVAS_TRIM_H
#define REPRISE_RENDER_CANVAS_TRIM_H

#include <reprise/canvas.h>

// Texture coordinates are in texels, and colours are premultiplied.
typedef struct rp_vertex {
    rp_point at, texel;
    unsigned char color[4];
} rp_vertex;

// Corners go clockwise from the top left of the texels.
typedef struct rp_quad {
    rp_vertex corners[4];
} rp_quad;

// Two bits for each texel of a texture.
typedef struct rp_opacity {
    struct rp_opacity_word {
        uint64_t visible, transparent; // its alpha is above 0, and below 255
    } * words;
    int width, height;
} rp_opacity;

// Free `words` with free().
rp_opacity rp_opacity_of(const unsigned char *rgba, int width, int height);

// `shown`, in the quads' coordinates, fills so many pixels.
typedef struct rp_canvas_space {
    rp_rect shown;
    int width, height;
} rp_canvas_space;

// Quads are cut along a grid of cells. A larger viewport is not trimmed.
enum { RP_TRIM_CELL = 16, RP_TRIM_SIDE = 4096, RP_MOST_PIECES = 16384 };

typedef struct rp_trimmer {
    // A bit for each pixel that is hidden, in rows within each cell.
    uint16_t hidden[(RP_TRIM_SIDE / RP_TRIM_CELL) * (RP_TRIM_SIDE / RP_TRIM_CELL)][RP_TRIM_CELL];
    rp_quad pieces[RP_MOST_PIECES];
} rp_trimmer;

// Returns quads that draw the same picture, and changes `count`, which is at most RP_MOST_PIECES.
const rp_quad *rp_trim(rp_trimmer *trimmer, const rp_opacity *opacity, rp_canvas_space space,
                       const rp_quad *quads, int *count);

#endif
