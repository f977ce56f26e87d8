// From text to letters: which font draws each, how wide it is, and where a line may break.
#include <math.h>
#include <string.h>

#include "canvas/fonts.h"

enum { ZERO_WIDTH_SPACE = 0x200B };

// The pixel font leaves this after each letter. A face's letters have their own margins.
#define GAP 1.0F

uint32_t rp_next_code(const char **text) {
    uint32_t code = (unsigned char)**text;
    int extra = (code >= 0xC0) + (code >= 0xE0) + (code >= 0xF0);
    *text += code != 0;
    code &= extra > 0 ? 0x3FU >> extra : 0xFFU;
    for (; extra > 0 && (**text & 0xC0) == 0x80; extra--) {
        code = code << 6 | ((unsigned char)*(*text)++ & 0x3FU);
    }
    if (extra > 0) {
        return **text != '\0' ? '?' : 0;
    }
    return code;
}

static bool is_among(uint32_t code, const char *characters) {
    uint32_t each = 0;
    do {
        each = rp_next_code(&characters);
    } while (each != 0 && each != code);
    return each != 0;
}

static bool is_between(uint32_t code, uint32_t first, uint32_t last) {
    return code >= first && code <= last;
}

// Hints about joining, breaking and variants.
static bool is_invisible(uint32_t code) {
    return code == 0xAD || is_between(code, ZERO_WIDTH_SPACE, 0x200F) || code == 0x2060 ||
           is_between(code, 0xFE00, 0xFE0F) || code == 0xFEFF || is_between(code, 0xE0100, 0xE01EF);
}

// Chinese and Japanese, with their punctuation, have no spaces between words.
typedef enum script { SYMBOL, SPACED, UNSPACED } script;

static script script_of(uint32_t code) {
    if (is_between(code, 0x2E80, 0x9FFF) || is_between(code, 0xF900, 0xFAFF) ||
        is_between(code, 0xFF00, 0xFFEF) || is_between(code, 0x20000, 0x3FFFF)) {
        return UNSPACED;
    }
    bool letter = is_between(code, '0', '9') || is_between(code | 0x20U, 'a', 'z') ||
                  (is_between(code, 0xC0, 0x1FFF) && !is_among(code, "×÷")) ||
                  is_between(code, 0xA000, 0xD7FF);
    return letter ? SPACED : SYMBOL;
}

static bool has(const rp_fonts *fonts, int font, uint32_t code) {
    const rp_face *face = fonts->order[font];
    return face != NULL ? rp_face_glyph(face, code) != 0
                        : code == ' ' || rp_find_glyph(&fonts->pixel, code) != NULL;
}

static int first_with(const rp_fonts *fonts, uint32_t code) {
    for (int font = 0; font < fonts->count; font++) {
        if (has(fonts, font, code)) {
            return font;
        }
    }
    return -1;
}

bool rp_fonts_have(const rp_fonts *fonts, uint32_t code) {
    return first_with(fonts, code) >= 0;
}

// What was typed where an editor or a spreadsheet put a finer mark. Any other is a question mark.
static uint32_t stand_in(uint32_t code) {
    static const uint32_t marks[][2] = {
        {0xA0, ' '},   {0x202F, ' '}, {0x2018, '\''}, {0x2019, '\''}, {0x201C, '"'},
        {0x201D, '"'}, {0x201E, '"'}, {0x2013, '-'},  {0x2014, '-'},  {0x2212, '-'}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        if (marks[i][0] == code) {
            return marks[i][1];
        }
    }
    return '?';
}

// A word is a run of letters of one sort of script, or else one symbol.
static const char *word_end(const char *text) {
    script first = script_of(rp_next_code(&text));
    for (const char *next = text; first != SYMBOL && script_of(rp_next_code(&next)) == first;) {
        text = next;
    }
    return text;
}

static int first_with_word(const rp_fonts *fonts, const char *text, const char *end) {
    for (int font = 0; font < fonts->count; font++) {
        bool all = true;
        for (const char *at = text; all && at < end;) {
            all = has(fonts, font, rp_next_code(&at));
        }
        if (all) {
            return font;
        }
    }
    return -1;
}

static rp_letter letter_in(const rp_fonts *fonts, int font, uint32_t code,
                           const rp_letter *before) {
    rp_letter letter = {.face = font >= 0 ? fonts->order[font] : NULL};
    if (letter.face == NULL) {
        letter.glyph = rp_find_glyph(&fonts->pixel, code);
        letter.advance =
            (letter.glyph != NULL ? letter.glyph->source.width : (float)fonts->pixel.space) + GAP;
        return letter;
    }
    const stbtt_fontinfo *info = &letter.face->info;
    int advance = 0;
    letter.index = rp_face_glyph(letter.face, code);
    stbtt_GetGlyphHMetrics(info, letter.index, &advance, NULL);
    letter.advance = (float)advance * letter.face->unit;
    if (before->face == letter.face) {
        letter.kerning =
            (float)stbtt_GetGlyphKernAdvance(info, before->index, letter.index) * letter.face->unit;
    }
    return letter;
}

bool rp_next_letter(rp_line *line) {
    const rp_fonts *fonts = line->fonts;
    const char *start = line->rest;
    uint32_t code = rp_next_code(&line->rest);
    if (code == 0) {
        return false;
    }
    if (line->word_end == NULL || start >= line->word_end) {
        line->word_end = word_end(start);
        line->word_font = first_with_word(fonts, start, line->word_end);
    }
    int font = line->word_font >= 0 ? line->word_font : first_with(fonts, code);
    uint32_t drawn = font >= 0 ? code : stand_in(code);
    line->letter =
        fonts->count > 1 && is_invisible(code)
            ? (rp_letter){0}
            : letter_in(fonts, font >= 0 ? font : first_with(fonts, drawn), drawn, &line->letter);
    line->letter.code = code;
    return true;
}

static float gap_after(const rp_letter *letter) {
    return letter->face == NULL && letter->advance > 0 ? GAP : 0;
}

float rp_line_width(const rp_fonts *fonts, const char *text, const char *end) {
    rp_line line = {fonts, text};
    float width = 0;
    while (line.rest < end && rp_next_letter(&line)) {
        width += line.letter.kerning + line.letter.advance;
    }
    return fmaxf(width - gap_after(&line.letter), 0);
}

const char *rp_fitting_end(const rp_fonts *fonts, const char *text, float room) {
    const char *end = text;
    for (rp_line line = {fonts, text}; rp_next_letter(&line); end = line.rest) {
        room -= line.letter.kerning + line.letter.advance;
        if (room < 0) {
            break;
        }
    }
    return end;
}

// As Japanese is set, a line does not start with what closes or lengthens, nor end with what opens.
static bool may_break(const rp_letter *before, const rp_letter *after) {
    if (after->code == ' ' || (before->code == ZERO_WIDTH_SPACE && before->advance == 0)) {
        return true;
    }
    bool unspaced = (before->face != NULL && script_of(before->code) == UNSPACED) ||
                    (after->face != NULL && script_of(after->code) == UNSPACED);
    return unspaced && before->code != ' ' && after->advance > 0 &&
           !is_among(before->code, "([{‘“（［｛「『【〈《〔") &&
           !is_among(after->code, ")]}’”!?,.:;…）］｝」』】〉》〕、。，．・：；！？ー〜々ゝゞヽヾ"
                                  "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ");
}

const char *rp_line_end(const rp_fonts *fonts, const char *text, float room) {
    const char *best = NULL;
    rp_letter before = {0};
    rp_line line = {fonts, text};
    for (const char *at = text; rp_next_letter(&line); at = line.rest, before = line.letter) {
        best = at > text && may_break(&before, &line.letter) ? at : best;
        room -= line.letter.kerning + line.letter.advance;
        if (room < -gap_after(&line.letter) && at > text && line.letter.advance > 0) {
            return best != NULL ? best : at;
        }
    }
    return text + strlen(text);
}
