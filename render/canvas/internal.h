#ifndef REPRISE_RENDER_CANVAS_INTERNAL_H
#define REPRISE_RENDER_CANVAS_INTERNAL_H

#include <reprise/image.h>
#include <reprise/surface.h>

#include "canvas/fonts.h"
#include "canvas/trim.h"

typedef struct rp_glyph_cache rp_glyph_cache;

typedef struct rp_atlas_picture {
    rp_name name;
    rp_sprite_info info;
    const rp_sheet *sheet;
    const rp_rect *frames;
} rp_atlas_picture;

struct rp_atlas {
    rp_canvas *canvas;
    unsigned texture;
    rp_opacity opacity; // only if the canvas has a trimmer
    rp_atlas_picture *pictures;
    int count;
    rp_rect *regions; // the font, a white pixel, and then every frame
};
enum { RP_FONT_REGION, RP_WHITE_REGION, RP_FIRST_FRAME_REGION };

enum { RP_BATCH_QUADS = 8192 };

struct rp_canvas {
    // What a higher layer keeps in the canvas's OpenGL context, and what frees it before that ends.
    void *user_data;
    void (*free_user_data)(void *data);
    bool offscreen; // it draws for a file, where quality matters and speed does not
    rp_quality quality;
    unsigned program, vertex_array, buffers[2], framebuffer, renderbuffer;
    int space_uniform;
    int width, height, draw_calls;
    rp_canvas_space space;
    rp_trimmer *trimmer; // NULL with a graphics card, which has pixels to spare
    rp_reader reader;    // for fonts, which must never come from a replay
    rp_fonts fonts;
    rp_glyph_cache *glyph_cache; // NULL until a face is drawn
    unsigned glyph_texture;
    bool batch_is_glyphs;  // it is from that texture, and not from `atlas`
    rp_atlas *plain;       // has only the font and the white pixel
    const rp_atlas *atlas; // of the batch
    int quad_count;
    rp_quad quads[RP_BATCH_QUADS];
};

void rp_flush(rp_canvas *canvas);

// Sets OpenGL up for quads again, after other drawing.
void rp_canvas_resume(rp_canvas *canvas);

// `defines` goes before both sources. `program` is to be deleted whether or not this succeeds.
bool rp_link_program(unsigned *program, const char *defines, const char *vertex,
                     const char *fragment, rp_error *error);

// Bytes are read as shares of 255.
void rp_point_attribute(unsigned number, int size, unsigned type, size_t stride, size_t offset);

// Of RGBA texels, or with NULL to be filled later.
unsigned rp_create_texture(int width, int height, const unsigned char *texels);

rp_rect rp_frame_at(const rp_atlas_picture *picture, int32_t age);
void rp_premultiply(unsigned char out[4], rp_color color, bool glow);

// Corners go clockwise from the top left of `source`. A glowing quad adds its light. With no atlas,
// it is from the glyphs' texture.
void rp_add_quad(rp_canvas *canvas, const rp_atlas *atlas, const rp_point corners[4],
                 rp_rect source, rp_color color, bool glow);
void rp_add_box(rp_canvas *canvas, const rp_atlas *atlas, rp_rect box, rp_rect source,
                rp_color color);

// Draws a letter that is `along` from the start of its baseline.
void rp_draw_face_letter(rp_canvas *canvas, const rp_letter *letter, rp_point start, float along,
                         rp_pen pen);
void rp_forget_glyphs(rp_canvas *canvas);

#endif
