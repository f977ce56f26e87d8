// The fonts that text is drawn in, and where each letter of a line goes. This needs no OpenGL.
//
// The pixel font is always there. A game may have faces too, from its fonts/ folder, each scaled so
// that its capitals are as high as the pixel font's, or its own pixels as large. All lengths are in
// pixels of the pixel font.
#ifndef REPRISE_RENDER_CANVAS_FONTS_H
#define REPRISE_RENDER_CANVAS_FONTS_H

#include <reprise/canvas.h>
#include <reprise/media.h>
#include <stb_truetype.h>

#define RP_CAPITAL_HEIGHT 7.0F

typedef struct rp_glyph {
    uint32_t code;
    rp_rect source; // in the font's image
} rp_glyph;

typedef struct rp_pixel_font {
    rp_image image;
    rp_glyph *glyphs; // by rising code
    int count, space;
} rp_pixel_font;

bool rp_pixel_font_load(rp_pixel_font *font, const rp_reader *reader, const char *assets,
                        rp_error *error);
void rp_pixel_font_free(rp_pixel_font *font);
const rp_glyph *rp_find_glyph(const rp_pixel_font *font, uint32_t code); // or NULL

typedef struct rp_face {
    rp_font_file file;
    stbtt_fontinfo info;
    float unit; // the length of one of its own
} rp_face;

int rp_face_glyph(const rp_face *face, uint32_t code); // or 0

typedef struct rp_game_faces {
    rp_name game;
    rp_face *faces;
    int count;
} rp_game_faces;

enum { RP_MOST_IN_ORDER = 2 * RP_MOST_FONTS + 1 }; // a game's own, the pixel font, and others'

typedef struct rp_fonts {
    rp_pixel_font pixel;
    rp_game_faces *games;
    int game_count;
    // Those in use, in the order in which they are tried. NULL is the pixel font.
    const rp_face *order[RP_MOST_IN_ORDER];
    int count;
} rp_fonts;

// Reads a game's faces in place of any that it had, and chooses them. A failure changes nothing.
bool rp_fonts_load(rp_fonts *fonts, const rp_reader *reader, const rp_game_info *game,
                   rp_error *error);
void rp_fonts_choose(rp_fonts *fonts, rp_name game, bool others_too);
void rp_fonts_free(rp_fonts *fonts);

// Takes a character from text. It gives 0 at the end, and for half a character there, as a buffer
// that was too short leaves. Other malformed UTF-8 gives some code.
uint32_t rp_next_code(const char **text);

bool rp_fonts_have(const rp_fonts *fonts, uint32_t code);

// With neither a face nor a glyph, it draws nothing.
typedef struct rp_letter {
    uint32_t code;
    const rp_face *face;
    int index;             // of its glyph in the face
    const rp_glyph *glyph; // of the pixel font
    float kerning;         // to move before it
    float advance;         // and after it
} rp_letter;

// Goes through text: `for (rp_line line = {fonts, text}; rp_next_letter(&line);)`.
typedef struct rp_line {
    const rp_fonts *fonts;
    const char *rest;
    rp_letter letter;
    const char *word_end;
    int word_font; // a position in the fonts' order, or -1 if none has the whole word
} rp_line;
bool rp_next_letter(rp_line *line);

// Of the letters before `end`.
float rp_line_width(const rp_fonts *fonts, const char *text, const char *end);

// The end of the longest start of `text` that fits, which may be empty.
const char *rp_fitting_end(const rp_fonts *fonts, const char *text, float room);

// The end of the longest start of `text` that fits: where a line may break if any such does, and
// never empty.
const char *rp_line_end(const rp_fonts *fonts, const char *text, float room);

#endif
