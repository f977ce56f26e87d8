// Drawing lines and paragraphs.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "canvas/internal.h"

enum { LONGEST_LINE = 2048 }; // bytes, of which a character may take four
#define MIDDLE_ROW 5.5F
#define BASELINE (MIDDLE_ROW + RP_CAPITAL_HEIGHT / 2)
#define ELLIPSIS "…"
#define SHADOW 0x080614C8U

bool rp_canvas_load_fonts(rp_canvas *canvas, const rp_content *content, rp_error *error) {
    rp_forget_glyphs(canvas);
    return rp_fonts_load(&canvas->fonts, &canvas->reader, rp_content_game(content), error);
}

void rp_canvas_choose_fonts(rp_canvas *canvas, const rp_game *game, bool others_too) {
    rp_fonts_choose(&canvas->fonts, game != NULL ? rp_name_of(game->id) : 0, others_too);
}

bool rp_font_covers(const rp_canvas *canvas, const char *text) {
    bool covered = true;
    while (covered && *text != '\0') {
        covered = rp_fonts_have(&canvas->fonts, rp_next_code(&text));
    }
    return covered;
}

float rp_text_width(const rp_canvas *canvas, float size, const char *text) {
    return rp_line_width(&canvas->fonts, text, text + strlen(text)) * size;
}

static void draw_pixel_letter(rp_canvas *canvas, rp_rect from, rp_point at, rp_pen pen) {
    rp_rect sheet = canvas->atlas->regions[RP_FONT_REGION];
    rp_add_box(canvas, canvas->atlas,
               (rp_rect){at.x, at.y, from.width * pen.size, from.height * pen.size},
               (rp_rect){sheet.x + from.x, sheet.y + from.y, from.width, from.height}, pen.color);
}

// A face's strokes are thinner than the pixel font's, so its letters drop only half as far.
static void draw_letters(rp_canvas *canvas, rp_point at, float drop, rp_pen pen, const char *text,
                         const char *end) {
    rp_point baseline = {at.x, at.y + BASELINE * pen.size + drop / 2};
    at.y += drop;
    for (rp_line line = {&canvas->fonts, text}; line.rest < end && rp_next_letter(&line);) {
        at.x += line.letter.kerning * pen.size;
        if (line.letter.face != NULL) {
            rp_draw_face_letter(canvas, &line.letter, baseline, at.x - baseline.x, pen);
        } else if (line.letter.glyph != NULL) {
            draw_pixel_letter(canvas, line.letter.glyph->source, at, pen);
        }
        at.x += line.letter.advance * pen.size;
    }
}

static void draw_line(rp_canvas *canvas, rp_point at, rp_pen pen, const char *text,
                      const char *end) {
    float width = rp_line_width(&canvas->fonts, text, end) * pen.size;
    rp_pen shadow = {pen.size, rp_faded(SHADOW, (float)(pen.color & 0xFFU) / 255)};
    at.x = roundf(at.x - width * (float)pen.align / 2);
    at.y = roundf(at.y - MIDDLE_ROW * pen.size);
    draw_letters(canvas, at, pen.size, shadow, text, end);
    draw_letters(canvas, at, 0, pen, text, end);
}

void rp_draw_text(rp_canvas *canvas, rp_point at, rp_pen pen, const char *format, ...) {
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    draw_line(canvas, at, pen, text, text + strlen(text));
}

void rp_draw_fitted(rp_canvas *canvas, rp_point at, rp_pen pen, float width, const char *text) {
    if (rp_text_width(canvas, pen.size, text) <= width) {
        draw_line(canvas, at, pen, text, text + strlen(text));
        return;
    }
    float room = width / pen.size - rp_text_width(canvas, 1, ELLIPSIS);
    rp_draw_text(canvas, at, pen, "%.*s" ELLIPSIS,
                 (int)(rp_fitting_end(&canvas->fonts, text, room) - text), text);
}

int rp_draw_paragraph(rp_canvas *canvas, rp_point at, rp_pen pen, float width, int most_lines,
                      const char *text) {
    int lines = 0;
    for (; *text != '\0' && lines < most_lines; lines++) {
        const char *end = rp_line_end(&canvas->fonts, text, width / pen.size);
        if (pen.color != 0) {
            draw_line(canvas, at, pen, text, end);
        }
        at.y += RP_LINE_HEIGHT * pen.size;
        text = end + strspn(end, " ");
    }
    return lines;
}
