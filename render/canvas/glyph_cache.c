// Drawing the letters of faces. Each is rasterized when it is first shown, at its size in the
// target's own pixels, into one texture. When that is full, what waits is drawn and it starts anew.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/gl.h"
#include "canvas/internal.h"

enum { SIDE = 2048, SLOTS = 8192, MOST_GLYPHS = SLOTS / 2 };
enum { LARGEST_GLYPH = 500 }; // a larger one is rasterized at this size, and magnified
enum { GLYPH_BORDER = 1 };    // clear texels, which keep a neighbour's out
enum { STEPS = 4 };           // to a pixel, of a glyph's size and of its place along the line
#define TALLEST_CAPITAL 16384.0F

typedef struct glyph_key {
    const rp_face *face; // NULL in a free slot
    int index;
    int capital, phase; // in steps
} glyph_key;

typedef struct cached_glyph {
    glyph_key key;
    rp_rect source; // in the texture
    rp_rect box;    // in the target's pixels, from its origin
} cached_glyph;

struct rp_glyph_cache {
    cached_glyph slots[SLOTS];
    int count;
    int x, y, row_height; // glyphs are put in rows
};

static void create(rp_canvas *canvas) {
    canvas->glyph_cache = rp_allocate(1, sizeof *canvas->glyph_cache);
    canvas->glyph_texture = rp_create_texture(SIDE, SIDE, NULL);
}

void rp_forget_glyphs(rp_canvas *canvas) {
    if (canvas->glyph_cache != NULL) {
        rp_flush(canvas);
        memset(canvas->glyph_cache, 0, sizeof *canvas->glyph_cache);
    }
}

static cached_glyph *slot_for(rp_glyph_cache *cache, glyph_key key) {
    uint32_t hash = ((uint32_t)key.index * STEPS + (uint32_t)key.phase) * 0x9E3779B1U +
                    (uint32_t)key.capital * 0x85EBCA6BU;
    for (hash >>= 16;; hash++) {
        cached_glyph *slot = &cache->slots[hash % SLOTS];
        const glyph_key *held = &slot->key;
        if (held->face == NULL || (held->face == key.face && held->index == key.index &&
                                   held->capital == key.capital && held->phase == key.phase)) {
            return slot;
        }
    }
}

static rp_rect take_room(rp_canvas *canvas, int width, int height) {
    rp_glyph_cache *cache = canvas->glyph_cache;
    if (cache->x + width > SIDE) {
        cache->y += cache->row_height;
        cache->x = cache->row_height = 0;
    }
    if (cache->y + height > SIDE || cache->count == MOST_GLYPHS) {
        rp_forget_glyphs(canvas);
    }
    rp_rect room = {(float)cache->x, (float)cache->y, (float)width, (float)height};
    cache->x += width;
    cache->row_height = rp_max(cache->row_height, height);
    cache->count++;
    return room;
}

// How a glyph is rasterized, and the pixels that it then covers, with its border.
typedef struct raster {
    rp_point scale;
    float shift;
    int left, top, width, height;
} raster;

// Capitals are a whole number of pixels high, so that their tops are as sharp as the baseline.
static raster raster_of(glyph_key key, float magnified) {
    float capital = (float)key.capital / STEPS;
    float unit = key.face->unit / RP_CAPITAL_HEIGHT / magnified;
    raster made = {{capital * unit, fmaxf(roundf(capital), 1) * unit}, (float)key.phase / STEPS};
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(&key.face->info, key.index, made.scale.x, made.scale.y,
                                    made.shift, 0, &made.left, &made.top, &right, &bottom);
    made.left -= GLYPH_BORDER;
    made.top -= GLYPH_BORDER;
    made.width = rp_max(right - made.left, GLYPH_BORDER) + GLYPH_BORDER;
    made.height = rp_max(bottom - made.top, GLYPH_BORDER) + GLYPH_BORDER;
    return made;
}

// A texel is white, premultiplied by how much of it is covered.
static void upload_glyph(const rp_canvas *canvas, glyph_key key, raster from, rp_rect to) {
    size_t count = (size_t)from.width * (size_t)from.height;
    unsigned char *texels = rp_allocate(count, 4);
    stbtt_MakeGlyphBitmapSubpixel(&key.face->info, texels + (size_t)(from.width + 1) * GLYPH_BORDER,
                                  from.width - 2 * GLYPH_BORDER, from.height - 2 * GLYPH_BORDER,
                                  from.width, from.scale.x, from.scale.y, from.shift, 0, key.index);
    for (size_t i = count; i-- > 0;) {
        memset(texels + 4 * i, texels[i], 4);
    }
    glBindTexture(GL_TEXTURE_2D, canvas->glyph_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)to.x, (GLint)to.y, from.width, from.height, GL_RGBA,
                    GL_UNSIGNED_BYTE, texels);
    free(texels);
}

static const cached_glyph *find(rp_canvas *canvas, glyph_key key) {
    cached_glyph *slot = slot_for(canvas->glyph_cache, key);
    if (slot->key.face != NULL) {
        return slot;
    }
    raster full = raster_of(key, 1);
    float magnified = fmaxf((float)rp_max(full.width, full.height) / LARGEST_GLYPH, 1);
    raster made = magnified > 1 ? raster_of(key, magnified) : full;
    rp_rect source = take_room(canvas, made.width, made.height);
    upload_glyph(canvas, key, made, source);
    slot = slot_for(canvas->glyph_cache, key);
    *slot = (cached_glyph){key,
                           source,
                           {(float)made.left * magnified, (float)made.top * magnified,
                            source.width * magnified, source.height * magnified}};
    return slot;
}

void rp_draw_face_letter(rp_canvas *canvas, const rp_letter *letter, rp_point start, float along,
                         rp_pen pen) {
    rp_rect shown = canvas->space.shown;
    rp_point scale = {(float)canvas->space.width / shown.width,
                      (float)canvas->space.height / shown.height};
    float capital = RP_CAPITAL_HEIGHT * pen.size * scale.y;
    float x = roundf((start.x - shown.x) * scale.x) + roundf(along * scale.x * STEPS) / STEPS;
    float y = roundf((start.y - shown.y) * scale.y);
    if (!(capital >= 1 && capital <= TALLEST_CAPITAL && isfinite(x))) {
        return;
    }
    if (canvas->glyph_cache == NULL) {
        create(canvas);
    }
    const cached_glyph *glyph =
        find(canvas, (glyph_key){letter->face, letter->index, (int)lroundf(capital * STEPS),
                                 (int)((x - floorf(x)) * STEPS)});
    rp_rect box = {shown.x + (floorf(x) + glyph->box.x) / scale.x,
                   shown.y + (y + glyph->box.y) / scale.y, glyph->box.width / scale.x,
                   glyph->box.height / scale.y};
    rp_add_box(canvas, NULL, box, glyph->source, pen.color);
}
