#include "canvas/trim.h"

#include <math.h>
#include <string.h>

// Edges are placed to this share of a pixel, as a rasterizer places them, so that two which differ
// only by rounding leave no gap.
enum { SUBPIXELS = 256 };

// So small a share of a texel has no weight in a pixel.
#define SLIVER 0.001F

static int words_a_row(const rp_opacity *opacity) {
    return (opacity->width + 63) / 64;
}

rp_opacity rp_opacity_of(const unsigned char *rgba, int width, int height) {
    rp_opacity opacity = {NULL, width, height};
    int stride = words_a_row(&opacity);
    opacity.words = rp_allocate((size_t)stride * (size_t)height, sizeof *opacity.words);
    for (int y = 0; y < height; y++) {
        for (int first = 0; first < width; first += 64) {
            struct rp_opacity_word word = {0};
            int count = rp_min(64, width - first);
            for (int x = 0; x < count; x++, rgba += 4) {
                word.visible |= (uint64_t)(rgba[3] > 0) << x;
                word.transparent |= (uint64_t)(rgba[3] < 255) << x;
            }
            opacity.words[y * stride + first / 64] = word;
        }
    }
    return opacity;
}

// Pixels or texels, up to but not including `end`.
typedef struct span {
    int first, end;
} span;

static span part_in(span whole, int cell, int size) {
    return (span){rp_max(whole.first, cell * size), rp_min(whole.end, (cell + 1) * size)};
}

// For a span that lies within one word of `size` bits.
static uint64_t bits_of(span part, int size) {
    return ~(uint64_t)0 >> (64 - (part.end - part.first)) << part.first % size;
}

static struct rp_opacity_word opacity_in(const rp_opacity *opacity, span across, span down) {
    struct rp_opacity_word any = {0};
    int stride = words_a_row(opacity);
    for (int column = across.first / 64; column * 64 < across.end; column++) {
        uint64_t bits = bits_of(part_in(across, column, 64), 64);
        for (int y = down.first; y < down.end && (any.visible == 0 || any.transparent == 0); y++) {
            any.visible |= opacity->words[y * stride + column].visible & bits;
            any.transparent |= opacity->words[y * stride + column].transparent & bits;
        }
    }
    return any;
}

// An upright quad along x or y.
typedef struct axis {
    span pixels;        // whose centres it covers
    float origin, unit; // where the viewport starts, and the size of its pixel
    float edge, texel;  // where one edge is, in pixels, and its texel
    float slope;        // texels a pixel
} axis;

// OpenGL gives a centre that is right on an edge to the quad on its right, or above it.
typedef enum direction { DOWN, ACROSS } direction;

static int first_pixel_after(float edge, int pixels, direction way) {
    int subpixel = (int)(fminf(fmaxf(edge, 0), (float)pixels) * SUBPIXELS * 2 + 1) / 2;
    return (subpixel + SUBPIXELS / 2 - (way == ACROSS)) / SUBPIXELS;
}

static float along(rp_point point, direction way) {
    return way == ACROSS ? point.x : point.y;
}

static axis axis_of(const rp_quad *quad, const rp_canvas_space *space, direction way) {
    const rp_vertex *from = &quad->corners[0];
    const rp_vertex *to = &quad->corners[2];
    rp_rect shown = space->shown;
    int pixels = way == ACROSS ? space->width : space->height;
    float origin = way == ACROSS ? shown.x : shown.y;
    float unit = (way == ACROSS ? shown.width : shown.height) / (float)pixels;
    float edge = (along(from->at, way) - origin) / unit;
    float other = (along(to->at, way) - origin) / unit;
    span covered = {first_pixel_after(fminf(edge, other), pixels, way),
                    first_pixel_after(fmaxf(edge, other), pixels, way)};
    float texel = along(from->texel, way);
    float slope =
        covered.first < covered.end ? (along(to->texel, way) - texel) / (other - edge) : 0;
    return (axis){covered, origin, unit, edge, texel, slope};
}

static float texel_at(const axis *line, float pixel) {
    return line->texel + (pixel - line->edge) * line->slope;
}

// The shader blends the texels under a pixel, but no more than one texel's width of them.
static span texels_under(const axis *line, span pixels, int size) {
    float reach = fmaxf(fminf(fabsf(line->slope), 1) / 2 - SLIVER, 0);
    float first = texel_at(line, (float)pixels.first + 0.5F);
    float last = texel_at(line, (float)pixels.end - 0.5F);
    return (span){rp_clamp((int)(fminf(first, last) - reach), 0, size - 1),
                  rp_clamp((int)(fmaxf(first, last) + reach), 0, size - 1) + 1};
}

// The work on one batch, from its last quad to its first. Pieces fill their array from its end.
typedef struct trimming {
    rp_trimmer *trimmer;
    const rp_opacity *opacity;
    int columns; // of cells
    rp_quad *newest;

    // Of the quad at hand.
    const rp_quad *quad;
    rp_quad *earlier; // the newest piece of any other
    axis x, y;
} trimming;

// Says whether the quad adds anything to a part of one cell, and notes what it hides there.
static bool shows_in(const trimming *work, span across, span down) {
    uint16_t *rows =
        work->trimmer
            ->hidden[down.first / RP_TRIM_CELL * work->columns + across.first / RP_TRIM_CELL];
    uint16_t bits = (uint16_t)bits_of(across, RP_TRIM_CELL);
    uint16_t hidden = bits;
    for (int y = down.first; y < down.end; y++) {
        hidden &= rows[y % RP_TRIM_CELL];
    }
    if (hidden == bits) {
        return false;
    }
    struct rp_opacity_word any =
        opacity_in(work->opacity, texels_under(&work->x, across, work->opacity->width),
                   texels_under(&work->y, down, work->opacity->height));
    if (any.transparent == 0 && work->quad->corners[0].color[3] == 255) {
        for (int y = down.first; y < down.end; y++) {
            rows[y % RP_TRIM_CELL] |= bits;
        }
    }
    return any.visible != 0;
}

static rp_vertex corner_at(const trimming *work, int x, int y) {
    rp_vertex corner = work->quad->corners[0];
    corner.at = (rp_point){work->x.origin + (float)x * work->x.unit,
                           work->y.origin + (float)y * work->y.unit};
    corner.texel = (rp_point){texel_at(&work->x, (float)x), texel_at(&work->y, (float)y)};
    return corner;
}

static bool is_at(rp_vertex corner, rp_vertex other) {
    return corner.at.x == other.at.x && corner.at.y == other.at.y;
}

// A piece that is right above, and as wide, grows instead: fewer edges are less work.
static void add_piece(trimming *work, span across, span down) {
    rp_quad piece = {
        {corner_at(work, across.first, down.first), corner_at(work, across.end, down.first),
         corner_at(work, across.end, down.end), corner_at(work, across.first, down.end)}};
    for (rp_quad *above = work->newest; above < work->earlier; above++) {
        if (is_at(above->corners[3], piece.corners[0]) &&
            is_at(above->corners[2], piece.corners[1])) {
            above->corners[2] = piece.corners[2];
            above->corners[3] = piece.corners[3];
            return;
        }
    }
    *--work->newest = piece;
}

static void cut_row(trimming *work, span down) {
    span whole = work->x.pixels;
    span run = {0, 0};
    for (int column = whole.first / RP_TRIM_CELL; column * RP_TRIM_CELL < whole.end; column++) {
        span across = part_in(whole, column, RP_TRIM_CELL);
        if (shows_in(work, across, down)) {
            run = (span){run.first < run.end ? run.first : across.first, across.end};
        } else if (run.first < run.end) {
            add_piece(work, run, down);
            run = (span){0, 0};
        }
    }
    if (run.first < run.end) {
        add_piece(work, run, down);
    }
}

static int cells_in(span pixels) {
    return (pixels.end + RP_TRIM_CELL - 1) / RP_TRIM_CELL - pixels.first / RP_TRIM_CELL;
}

// A quad that is turned, or whose pieces might not fit in `room`, stays whole.
static void cut_quad(trimming *work, const rp_quad *quad, rp_canvas_space space, ptrdiff_t room) {
    const rp_vertex *corners = quad->corners;
    work->quad = quad;
    work->earlier = work->newest;
    work->x = axis_of(quad, &space, ACROSS);
    work->y = axis_of(quad, &space, DOWN);
    span down = work->y.pixels;
    bool upright = corners[1].at.y == corners[0].at.y && corners[1].at.x == corners[2].at.x;
    if (!upright || (ptrdiff_t)(cells_in(work->x.pixels) + 1) / 2 * cells_in(down) > room) {
        *--work->newest = *quad;
    } else if (work->x.pixels.first < work->x.pixels.end && down.first < down.end) {
        for (int row = down.first / RP_TRIM_CELL; row * RP_TRIM_CELL < down.end; row++) {
            cut_row(work, part_in(down, row, RP_TRIM_CELL));
        }
    }
}

const rp_quad *rp_trim(rp_trimmer *trimmer, const rp_opacity *opacity, rp_canvas_space space,
                       const rp_quad *quads, int *count) {
    if (rp_min(space.width, space.height) <= 0 ||
        rp_max(space.width, space.height) > RP_TRIM_SIDE) {
        return quads;
    }
    rp_quad *end = trimmer->pieces + RP_MOST_PIECES;
    trimming work = {trimmer, opacity, cells_in((span){0, space.width}), end};
    size_t rows = (size_t)cells_in((span){0, space.height});
    memset(trimmer->hidden, 0, rows * (size_t)work.columns * sizeof *trimmer->hidden);
    for (int i = *count - 1; i >= 0; i--) {
        cut_quad(&work, &quads[i], space, work.newest - trimmer->pieces - i);
    }
    *count = (int)(end - work.newest);
    return work.newest;
}
