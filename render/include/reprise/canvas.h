// Text and plain shapes, for an artist (view.h). They are batched with the sprites, so many cost no
// more draw calls than one. Text is in the fonts of the game's fonts/ folder, if it has any; see
// docs/text.md.
#ifndef REPRISE_CANVAS_H
#define REPRISE_CANVAS_H

#include <reprise/content.h>

// What an easel draws on.
typedef struct rp_canvas rp_canvas;

// A place or a size in drawing coordinates, whose y grows downward.
typedef struct rp_point {
    float x, y;
} rp_point;

// A rectangle, from its top left.
typedef struct rp_rect {
    float x, y, width, height;
} rp_rect;

// As a tint, it changes nothing.
#define RP_WHITE 0xFFFFFFFFU

// A colour with its opacity multiplied.
rp_color rp_faded(rp_color color, float opacity);

// A number of the rules, for drawing.
static inline float rp_to_float(rp_fixed value) {
    return (float)value / RP_ONE;
}

// A point of the rules, for drawing.
static inline rp_point rp_to_point(rp_vec2 value) {
    return (rp_point){rp_to_float(value.x), rp_to_float(value.y)};
}

// How a picture is drawn. Zeroed members mean the plain way.
typedef struct rp_stamp {
    rp_point at;
    float radians, scale;
    rp_color tint;
    int32_t age; // in ticks, which gives the frame
    bool mirrored, flipped;
} rp_stamp;

// The first is filled. The others are strokes of some `width`.
void rp_draw_rect(rp_canvas *canvas, rp_rect box, rp_color color);
void rp_draw_line(rp_canvas *canvas, rp_point from, rp_point to, float width, rp_color color);
void rp_draw_outline(rp_canvas *canvas, rp_rect box, float width, rp_color color);
void rp_draw_circle(rp_canvas *canvas, rp_point centre, float radius, float width, rp_color color);

// Which part of a line of text is at its point.
typedef enum rp_align { RP_LEFT, RP_CENTRED, RP_RIGHT } rp_align;

// How text is drawn.
typedef struct rp_pen {
    float size; // capitals are 7 times this high, in any font
    rp_color color;
    rp_align align;
} rp_pen;

// Draws one line of UTF-8 with a shadow, with the middle of its capitals at `at.y`.
void rp_draw_text(rp_canvas *canvas, rp_point at, rp_pen pen, const char *format, ...)
    RP_PRINTF(4, 5);

// Breaks text between words, or Chinese and Japanese between characters, to fit a width, and
// returns how many lines it drew. What does not fit in `most_lines` is left out. With a pen of no
// colour it only counts.
int rp_draw_paragraph(rp_canvas *canvas, rp_point at, rp_pen pen, float width, int most_lines,
                      const char *text);
#define RP_LINE_HEIGHT 12.0F

// Draws one line. If it is wider than `width`, it is cut between characters and ends with "…".
void rp_draw_fitted(rp_canvas *canvas, rp_point at, rp_pen pen, float width, const char *text);

// Of one line, in drawing units, under a pen of that size.
float rp_text_width(const rp_canvas *canvas, float size, const char *text);

#endif
