// Drawing text. A glyph is as wide as its pixels.
#include <math.h>
#include <reprise/media.h>
#include <reprise/reading.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/internal.h"

enum { LONGEST_LINE = 512 };
#define MIDDLE_ROW 5.5F
#define SHADOW 0x080614C8U

// Malformed UTF-8 gives some code that the font lacks, and never reads past the end.
static uint32_t next_code(const char **text) {
    uint32_t code = (unsigned char)*(*text)++;
    int extra = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    code &= extra > 0 ? 0x3FU >> extra : 0xFFU;
    for (; extra > 0 && (**text & 0xC0) == 0x80; extra--) {
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    return code;
}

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

static void find_glyphs(rp_font *font, const rp_font_sheet *sheet) {
    for (const char *text = sheet->characters; *text != '\0';) {
        int left = font->count % RP_FONT_COLUMNS * sheet->width;
        int top = font->count / RP_FONT_COLUMNS * sheet->height;
        float ink = (float)ink_width(&sheet->image, left, top, sheet->width, sheet->height);
        *RP_APPEND(font->glyphs, font->count) =
            (rp_glyph){next_code(&text), {(float)left, (float)top, ink, (float)sheet->height}};
    }
    qsort(font->glyphs, (size_t)font->count, sizeof *font->glyphs, compare_glyphs);
}

bool rp_font_load(rp_font *font, const rp_reader *reader, const char *assets, rp_error *error) {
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

void rp_font_free(rp_font *font) {
    rp_image_free(&font->image);
    free(font->glyphs);
}

static const rp_glyph *find_glyph(const rp_font *font, uint32_t code) {
    rp_glyph wanted = {.code = code};
    return bsearch(&wanted, font->glyphs, (size_t)font->count, sizeof wanted, compare_glyphs);
}

// What was typed where an editor or a spreadsheet put a finer mark. Any other is a question mark.
static uint32_t stand_in(uint32_t code) {
    static const uint32_t marks[][2] = {
        {' ', ' '},    {0xA0, ' '},   {0x202F, ' '}, {0x2018, '\''}, {0x2019, '\''}, {0x201C, '"'},
        {0x201D, '"'}, {0x201E, '"'}, {0x2013, '-'}, {0x2014, '-'},  {0x2212, '-'}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (marks[i][0] == code) {
            return marks[i][1];
        }
    }
    return '?';
}

// NULL is a space.
static const rp_glyph *next_glyph(const rp_font *font, const char **text) {
    uint32_t code = next_code(text);
    const rp_glyph *glyph = find_glyph(font, code);
    return glyph != NULL ? glyph : find_glyph(font, stand_in(code));
}

static float advance(const rp_font *font, const rp_glyph *glyph) {
    return (glyph != NULL ? glyph->source.width : (float)font->space) + 1;
}

bool rp_font_covers(const rp_canvas *canvas, const char *text) {
    bool covered = true;
    while (covered && *text != '\0') {
        uint32_t code = next_code(&text);
        covered = code == ' ' || find_glyph(&canvas->font, code) != NULL;
    }
    return covered;
}

float rp_text_width(const rp_canvas *canvas, float size, const char *text) {
    float width = 0;
    while (*text != '\0') {
        width += advance(&canvas->font, next_glyph(&canvas->font, &text));
    }
    return fmaxf(width - 1, 0) * size;
}

static void draw_glyphs(rp_canvas *canvas, rp_point at, float size, rp_color color,
                        const char *text) {
    rp_rect sheet = canvas->atlas->regions[RP_FONT_REGION];
    while (*text != '\0') {
        const rp_glyph *glyph = next_glyph(&canvas->font, &text);
        if (glyph != NULL) {
            rp_rect from = glyph->source;
            rp_add_box(
                canvas, canvas->atlas, (rp_rect){at.x, at.y, from.width * size, from.height * size},
                (rp_rect){sheet.x + from.x, sheet.y + from.y, from.width, from.height}, color);
        }
        at.x += advance(&canvas->font, glyph) * size;
    }
}

void rp_draw_text(rp_canvas *canvas, rp_point at, rp_pen pen, const char *format, ...) {
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    at.x = roundf(at.x - rp_text_width(canvas, pen.size, text) * (float)pen.align / 2);
    at.y = roundf(at.y - MIDDLE_ROW * pen.size);
    draw_glyphs(canvas, (rp_point){at.x, at.y + pen.size}, pen.size,
                rp_faded(SHADOW, (float)(pen.color & 0xFFU) / 255), text);
    draw_glyphs(canvas, at, pen.size, pen.color, text);
}

// The end of the longest start of `text` that fits: after a word if any does, and never empty.
static const char *line_end(const rp_font *font, const char *text, float room) {
    const char *after_word = NULL;
    for (const char *at = text; *at != '\0';) {
        const char *before = at;
        after_word = *at == ' ' && at > text ? at : after_word;
        room -= advance(font, next_glyph(font, &at));
        if (room < -1 && before > text) {
            return after_word != NULL ? after_word : before;
        }
    }
    return text + strlen(text);
}

int rp_draw_paragraph(rp_canvas *canvas, rp_point at, rp_pen pen, float width, int most_lines,
                      const char *text) {
    int lines = 0;
    for (; *text != '\0' && lines < most_lines; lines++) {
        const char *end = line_end(&canvas->font, text, width / pen.size);
        if (pen.color != 0) {
            rp_draw_text(canvas, at, pen, "%.*s", (int)(end - text), text);
        }
        at.y += RP_LINE_HEIGHT * pen.size;
        text = end + strspn(end, " ");
    }
    return lines;
}
