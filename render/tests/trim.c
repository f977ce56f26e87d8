// Trimming must change no pixel, and must drop what is clear or hidden.
#include "canvas/trim.h"

#include <math.h>
#include <reprise/random.h>
#include <stdlib.h>

#include "support/test.h"

// The texture's columns are opaque, clear and translucent in turn, with a few odd texels in its
// lower half.
enum { BAND = 48, OPAQUE = 0, CLEAR = BAND, TRANSLUCENT = 2 * BAND, SIDE = 3 * BAND };
enum { WIDTH = 150, HEIGHT = 90, PIXELS = WIDTH * HEIGHT };

static unsigned char texels[SIDE][SIDE][4];
static rp_trimmer trimmer;
static const rp_canvas_space plain = {{0, 0, WIDTH, HEIGHT}, WIDTH, HEIGHT};

static const rp_quad *trim(rp_canvas_space space, const rp_quad *quads, int *count) {
    static const unsigned char alphas[] = {255, 0, 100};
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool odd = y >= SIDE / 2 && (x * 37 + y * 101) % 211 == 0;
            unsigned char alpha = alphas[(x / BAND + odd) % 3];
            texels[y][x][0] = (unsigned char)((x * 7 + y * 13) % 256 * alpha / 255);
            texels[y][x][3] = alpha;
        }
    }
    rp_opacity opacity = rp_opacity_of(&texels[0][0][0], SIDE, SIDE);
    const rp_quad *pieces = rp_trim(&trimmer, &opacity, space, quads, count);
    free(opacity.words);
    return pieces;
}

static rp_quad quad_of(rp_rect box, rp_rect source, unsigned char red, unsigned char alpha) {
    rp_quad quad;
    for (int i = 0; i < 4; i++) {
        float right = i == 1 || i == 2 ? 1.0F : 0.0F;
        float low = i >= 2 ? 1.0F : 0.0F;
        quad.corners[i] =
            (rp_vertex){{box.x + right * box.width, box.y + low * box.height},
                        {source.x + right * source.width, source.y + low * source.height},
                        {red, 0, 0, alpha}};
    }
    return quad;
}

// One channel, filtered as the canvas's shader does it. `step` is in texels a pixel.
static float sample(rp_point at, rp_point step, int channel) {
    rp_point seam = {floorf(at.x + 0.5F), floorf(at.y + 0.5F)};
    float right = fminf(fmaxf((at.x - seam.x) / fminf(fabsf(step.x), 1) + 0.5F, 0), 1);
    float low = fminf(fmaxf((at.y - seam.y) / fminf(fabsf(step.y), 1) + 0.5F, 0), 1);
    float sum = 0;
    for (int i = 0; i < 4; i++) {
        int x = rp_clamp((int)seam.x - 1 + i % 2, 0, SIDE - 1);
        int y = rp_clamp((int)seam.y - 1 + i / 2, 0, SIDE - 1);
        sum += (float)texels[y][x][channel] * (i % 2 ? right : 1 - right) * (i / 2 ? low : 1 - low);
    }
    return sum / 255;
}

static float red_at(rp_canvas_space space, const rp_quad *quads, int count, int x, int y) {
    rp_point unit = {space.shown.width / WIDTH, space.shown.height / HEIGHT};
    rp_point at = {space.shown.x + ((float)x + 0.5F) * unit.x,
                   space.shown.y + ((float)y + 0.5F) * unit.y};
    float red = 0;
    for (const rp_quad *quad = quads; quad < quads + count; quad++) {
        rp_vertex from = quad->corners[0];
        rp_vertex to = quad->corners[2];
        if ((at.x < from.at.x) == (at.x < to.at.x) || (at.y <= from.at.y) == (at.y <= to.at.y)) {
            continue;
        }
        rp_point slope = {(to.texel.x - from.texel.x) / (to.at.x - from.at.x),
                          (to.texel.y - from.texel.y) / (to.at.y - from.at.y)};
        rp_point texel = {from.texel.x + (at.x - from.at.x) * slope.x,
                          from.texel.y + (at.y - from.at.y) * slope.y};
        rp_point step = {slope.x * unit.x, slope.y * unit.y};
        red = sample(texel, step, 0) * (float)from.color[0] +
              red * (1 - sample(texel, step, 3) * (float)from.color[3] / 255);
    }
    return red;
}

// In quarters, so that edges often fall on the centres of pixels.
static float quarters(uint32_t *random, int low, int high) {
    return (float)rp_random_range(random, 4 * low, 4 * high) / 4;
}

static rp_quad random_quad(uint32_t *random) {
    float numbers[8];
    const int lows[] = {-20, -20, -150, -100, 0, 0, 1, 1};
    const int highs[] = {WIDTH, HEIGHT, 150, 100, 2 * BAND, 2 * BAND, BAND, BAND};
    for (int i = 0; i < 8; i++) {
        numbers[i] = quarters(random, lows[i], highs[i]);
    }
    // Most are solid; the rest are faded, or only add light.
    const unsigned char alphas[] = {255, 255, 255, 200, 0};
    return quad_of((rp_rect){numbers[0], numbers[1], numbers[2], numbers[3]},
                   (rp_rect){numbers[4], numbers[5], numbers[6], numbers[7]}, 200,
                   alphas[rp_random_range(random, 0, COUNT(alphas) - 1)]);
}

TEST(trimming_changes_no_pixel) {
    const rp_canvas_space viewports[] = {plain,
                                         {{-7.25F, 3.5F, WIDTH * 2, HEIGHT * 2}, WIDTH, HEIGHT},
                                         {{30, 20, WIDTH / 4.0F, HEIGHT / 4.0F}, WIDTH, HEIGHT}};
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    for (int round = 0; round < 30; round++) {
        rp_canvas_space space = viewports[round % COUNT(viewports)];
        rp_quad quads[24];
        int count = COUNT(quads);
        for (int i = 0; i < count; i++) {
            quads[i] = random_quad(random);
        }
        const rp_quad *pieces = trim(space, quads, &count);
        for (int i = 0; i < PIXELS; i++) {
            float whole = red_at(space, quads, COUNT(quads), i % WIDTH, i / WIDTH);
            float cut = red_at(space, pieces, count, i % WIDTH, i / WIDTH);
            ASSERT(fabsf(whole - cut) < 1.5F, "round %d: pixel %d, %d was %g and is %g", round,
                   i % WIDTH, i / WIDTH, whole, cut);
        }
    }
}

static rp_quad patch(rp_rect box, float band, unsigned char alpha) {
    return quad_of(box, (rp_rect){band + 4, 4, 32, 32}, 255, alpha);
}

static int pixels_shaded(const rp_quad *quads, int count) {
    const rp_quad *pieces = trim(plain, quads, &count);
    float area = 0;
    for (const rp_quad *piece = pieces; piece < pieces + count; piece++) {
        area += (piece->corners[2].at.x - piece->corners[0].at.x) *
                (piece->corners[2].at.y - piece->corners[0].at.y);
    }
    return (int)area;
}

TEST(what_is_clear_or_hidden_is_not_shaded) {
    rp_quad back = patch(plain.shown, OPAQUE, 255);
    ck_assert_int_eq(pixels_shaded((rp_quad[]){back, patch(plain.shown, CLEAR, 255)}, 2), PIXELS);
    // Two that meet within a cell hide it together.
    rp_quad left = patch((rp_rect){0, 0, 41.3F, HEIGHT}, OPAQUE, 255);
    rp_quad right = patch((rp_rect){41.3F, 0, WIDTH, HEIGHT}, OPAQUE, 255);
    ck_assert_int_eq(pixels_shaded((rp_quad[]){back, left, right}, 3), PIXELS);
    ck_assert_int_eq(pixels_shaded((rp_quad[]){back, patch(plain.shown, TRANSLUCENT, 255)}, 2),
                     PIXELS + PIXELS);
}

TEST(a_turned_quad_stays_whole_and_hides_nothing) {
    rp_quad quads[] = {patch(plain.shown, OPAQUE, 255), patch(plain.shown, OPAQUE, 255)};
    quads[1].corners[1].at.y = 40;
    int count = COUNT(quads);
    const rp_quad *pieces = trim(plain, quads, &count);
    ck_assert_int_eq(count, 2);
    ck_assert_mem_eq(&pieces[1], &quads[1], sizeof *quads);
}

TEST(no_quad_is_lost_when_the_pieces_run_out) {
    static rp_quad quads[RP_MOST_PIECES - 40];
    int count = COUNT(quads);
    for (int i = 0; i < count - 1; i++) {
        quads[i] = patch((rp_rect){0, 0, 5 * RP_TRIM_CELL, 4}, TRANSLUCENT, 255);
    }
    // It cuts each of the others in two.
    quads[count - 1] = patch((rp_rect){RP_TRIM_CELL, 0, RP_TRIM_CELL, 4}, OPAQUE, 255);
    const rp_quad *pieces = trim(plain, quads, &count);
    int at_left = 0;
    for (int i = 0; i < count; i++) {
        at_left += pieces[i].corners[0].at.x == 0;
    }
    ck_assert_int_gt(count, COUNT(quads));
    ck_assert_int_le(count, RP_MOST_PIECES);
    ck_assert_int_eq(at_left, COUNT(quads) - 1);
}
