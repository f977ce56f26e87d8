// The font is a grid of cells, 16 to a row, and a list of the characters in them. A glyph is as
// wide as its pixels.
#include <math.h>
#include <reprise/finder.h>
#include <reprise/json.h>
#include <reprise/reading.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "canvas/internal.h"

enum { COLUMNS = 16, LONGEST_LINE = 512 };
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

static bool read_glyphs(rp_font *font, const rp_json *root) {
    rp_json cell = rp_json_member(root, "cell");
    rp_json cell_width = rp_json_item(&cell, 0);
    rp_json cell_height = rp_json_item(&cell, 1);
    rp_json space = rp_json_member(root, "space");
    rp_json characters = rp_json_member(root, "characters");
    int width = 1;
    int height = 1;
    const char *text = "";
    if (!rp_json_object(root, RP_LIST("cell", "space", "characters")) || !rp_json_require(&cell) ||
        !rp_json_int(&cell_width, 1, font->image.width / COLUMNS, &width) ||
        !rp_json_int(&cell_height, 1, font->image.height, &height) ||
        !rp_json_int(&space, 1, width, &font->space) || !rp_json_string(&characters, &text)) {
        return false;
    }
    while (*text != '\0' && width * COLUMNS <= font->image.width &&
           (font->count / COLUMNS + 1) * height <= font->image.height) {
        int left = font->count % COLUMNS * width;
        int top = font->count / COLUMNS * height;
        float ink = (float)ink_width(&font->image, left, top, width, height);
        *RP_APPEND(font->glyphs, font->count) =
            (rp_glyph){next_code(&text), {(float)left, (float)top, ink, (float)height}};
    }
    if (font->count == 0 || *text != '\0') {
        return rp_json_fail(&characters,
                            "these must be one or more, and fit the cells of font.png");
    }
    qsort(font->glyphs, (size_t)font->count, sizeof *font->glyphs, compare_glyphs);
    return true;
}

bool rp_font_load(rp_font *font, const rp_reader *reader, const char *assets, rp_error *error) {
    rp_buffer path = {0};
    rp_json root = {0};
    rp_buffer_add(&path, assets);
    bool ok = rp_follow_path(reader, &path, "common/font.png", NULL, NULL, error) &&
              rp_image_load(&font->image, reader, path.data, error);
    rp_buffer_truncate(&path, strlen(assets));
    ok = ok && rp_follow_path(reader, &path, "common/font.json", NULL, NULL, error) &&
         rp_json_open(&root, reader, path.data, error) && read_glyphs(font, &root);
    rp_json_close(&root);
    rp_buffer_free(&path);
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

// NULL is a space.
static const rp_glyph *next_glyph(const rp_font *font, const char **text) {
    uint32_t code = next_code(text);
    const rp_glyph *glyph = find_glyph(font, code);
    return glyph != NULL || code == ' ' ? glyph : find_glyph(font, '?');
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
