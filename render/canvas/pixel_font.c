// The font of common/, which is a picture. A glyph is as wide as its pixels.
#include <stdlib.h>

#include "canvas/fonts.h"

static int compare_glyphs(const void *a, const void *b) {
    return (int)((const rp_glyph *)a)->code - (int)((const rp_glyph *)b)->code;
}

static int ink_width(const rp_image *image, int left, int top, int width, int height) {
    int ink = 0;
    for (int y = top; y < top + height; y++) {
        for (int x = 0; x < width; x++) {
            size_t pixel = (size_t)y * (size_t)image->width + (size_t)(left + x);
            ink = image->pixels[pixel * 4 + 3] != 0 ? rp_max(ink, x + 1) : ink;
        }
    }
    return ink;
}

static void find_glyphs(rp_pixel_font *font, const rp_font_sheet *sheet) {
    for (const char *text = sheet->characters; *text != '\0';) {
        int left = font->count % RP_FONT_COLUMNS * sheet->width;
        int top = font->count / RP_FONT_COLUMNS * sheet->height;
        float ink = (float)ink_width(&sheet->image, left, top, sheet->width, sheet->height);
        *RP_APPEND(font->glyphs, font->count) =
            (rp_glyph){rp_next_code(&text), {(float)left, (float)top, ink, (float)sheet->height}};
    }
    qsort(font->glyphs, (size_t)font->count, sizeof *font->glyphs, compare_glyphs);
}

bool rp_pixel_font_load(rp_pixel_font *font, const rp_reader *reader, const char *assets,
                        rp_error *error) {
    rp_font_sheet sheet;
    bool ok = rp_font_sheet_load(&sheet, reader, assets, error);
    if (ok) {
        find_glyphs(font, &sheet);
        font->space = sheet.space;
        font->image = sheet.image;
        sheet.image.pixels = NULL;
    }
    rp_font_sheet_free(&sheet);
    return ok;
}

void rp_pixel_font_free(rp_pixel_font *font) {
    rp_image_free(&font->image);
    free(font->glyphs);
}

const rp_glyph *rp_find_glyph(const rp_pixel_font *font, uint32_t code) {
    rp_glyph wanted = {.code = code};
    return bsearch(&wanted, font->glyphs, (size_t)font->count, sizeof wanted, compare_glyphs);
}
