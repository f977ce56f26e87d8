// The offsets and counts in a font that could lead stb_truetype out of it.
#include "content/font_file.h"

typedef rp_font_bytes font;
typedef rp_font_table table;

// Whether so many bytes from a place in the file are all in a table.
static bool holds(table whole, uint64_t at, uint64_t size) {
    return at >= whole.at && at + size <= (uint64_t)whole.at + whole.size;
}

static uint32_t word_at(const font *file, size_t at) {
    return rp_font_number(file, at, 2);
}

static bool is_sound_cmap(const font *file, size_t map) {
    bool has_groups = word_at(file, map) >= 12;
    return !has_groups || holds(rp_find_font_table(file, "cmap"), map,
                                16 + 12 * (uint64_t)rp_font_number(file, map + 12, 4));
}

// Pairs of classes are kerned by a grid.
static bool is_sound_gpos(const font *file) {
    enum { PAIRS = 2, BY_CLASS = 2, ADVANCE_ONLY = 4 };
    table gpos = rp_find_font_table(file, "GPOS");
    size_t list = gpos.at + word_at(file, gpos.at + 8);
    size_t visits = 0; // of parts, which a damaged list could make billions
    for (size_t i = 0; gpos.at > 0 && i < word_at(file, list); i++) {
        size_t lookup = list + word_at(file, list + 2 + 2 * i);
        for (size_t j = 0; word_at(file, lookup) == PAIRS && j < word_at(file, lookup + 4); j++) {
            size_t part = lookup + word_at(file, lookup + 6 + 2 * j);
            uint64_t cells = (uint64_t)word_at(file, part + 12) * word_at(file, part + 14);
            bool is_grid =
                word_at(file, part) == BY_CLASS && word_at(file, part + 4) == ADVANCE_ONLY;
            if (++visits > gpos.size || (is_grid && !holds(gpos, part, 16 + 2 * cells))) {
                return false;
            }
        }
    }
    return true;
}

// TrueType's outlines.
typedef struct outlines {
    const font *file;
    table loca, glyf;
    size_t count, entry_size;
} outlines;

static uint64_t glyph_at(const outlines *self, size_t glyph) {
    uint64_t entry =
        rp_font_number(self->file, self->loca.at + glyph * self->entry_size, self->entry_size);
    return self->glyf.at + (self->entry_size == 2 ? 2 * entry : entry);
}

// A glyph may be made of others. This reads their list as stb_truetype does, which takes no notice
// of the two points by which a part may be placed.
static bool has_few_parts(const outlines *self, size_t glyph, int *allowed) {
    enum { WIDE = 1, BY_OFFSET = 2, SCALE = 8, MORE = 32, TWO_SCALES = 64, MATRIX = 128 };
    if (glyph >= self->count || glyph_at(self, glyph) == glyph_at(self, glyph + 1)) {
        return true;
    }
    size_t at = (size_t)glyph_at(self, glyph);
    bool more = word_at(self->file, at) >= 0x8000;
    for (at += 10; more;) {
        uint32_t flags = word_at(self->file, at);
        if (--*allowed < 0 || !has_few_parts(self, word_at(self->file, at + 2), allowed)) {
            return false;
        }
        at += !(flags & BY_OFFSET) ? 4 : flags & WIDE ? 8 : 6;
        at += flags & SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0;
        more = flags & MORE;
    }
    return true;
}

static const char *find_bad_outlines(const font *file) {
    enum { MOST_PARTS = 1024 }; // a pixel font may have one for each pixel
    uint32_t format = word_at(file, rp_find_font_table(file, "head").at + 50);
    outlines self = {file, rp_find_font_table(file, "loca"), rp_find_font_table(file, "glyf"),
                     word_at(file, rp_find_font_table(file, "maxp").at + 4), format == 0 ? 2 : 4};
    bool placed = format <= 1;
    for (size_t glyph = 0; placed && glyph < self.count; glyph++) {
        placed = holds(self.glyf, glyph_at(&self, glyph), 0);
    }
    for (size_t glyph = 0; placed && glyph < self.count; glyph++) {
        if (!has_few_parts(&self, glyph, &(int){MOST_PARTS})) {
            return "glyf";
        }
    }
    return placed ? NULL : "loca";
}

// OpenType's outlines are found through lists, and dictionaries of numbers. A place of 0 is a bad
// one, and so is all that it leads to.
typedef struct compact {
    const font *file;
    table whole;
} compact;

// Where an item of a list starts, or with `item` past the last, where the list ends.
static size_t item_at(const compact *self, size_t list, uint32_t item) {
    uint32_t count = word_at(self->file, list);
    size_t size = rp_font_number(self->file, list + 2, 1);
    if (!holds(self->whole, list, 2) || (count > 0 && (size < 1 || size > 4))) {
        return 0;
    }
    if (count == 0) {
        return list + 2;
    }
    uint64_t offset =
        rp_font_number(self->file, list + 3 + size * (item < count ? item : count), size);
    uint64_t at = list + 2 + size * (count + 1) + offset;
    return offset > 0 && holds(self->whole, at, 0) ? (size_t)at : 0;
}

static size_t list_end(const compact *self, size_t list) {
    return item_at(self, list, UINT32_MAX);
}

// Reads a number, and moves past it. One that can be no offset is UINT32_MAX.
static uint32_t take_operand(const font *file, size_t *at) {
    enum { SHORT = 28, LONG = 29, REAL = 30, ZERO = 139, TWO_BYTES = 247, NEGATIVE = 251 };
    uint32_t first = rp_font_number(file, (*at)++, 1);
    size_t size = first == SHORT ? 2 : first == LONG ? 4 : first >= TWO_BYTES && first < 255;
    uint32_t rest = rp_font_number(file, *at, size);
    *at += size;
    for (bool ended = first != REAL; !ended && *at < file->size; ++*at) {
        ended = file->bytes[*at] % 16 == 15 || file->bytes[*at] / 16 == 15;
    }
    if (first >= ZERO && first < NEGATIVE) {
        return first < TWO_BYTES ? first - ZERO : (first - TWO_BYTES) * 256 + rest + 108;
    }
    return first == SHORT || first == LONG ? rest : UINT32_MAX;
}

// An operand of a key, which follows its operands; or 0.
static uint64_t look_up(const font *file, size_t at, size_t end, uint32_t key, int wanted) {
    enum { ESCAPE = 12, FIRST_OPERAND = 28 };
    while (at < end) {
        uint32_t found = 0;
        for (int i = 0; at < end && file->bytes[at] >= FIRST_OPERAND; i++) {
            uint32_t operand = take_operand(file, &at);
            found = i == wanted ? operand : found;
        }
        uint32_t given = rp_font_number(file, at++, 1);
        if ((given == ESCAPE ? 256 + rp_font_number(file, at++, 1) : given) == key) {
            return at <= end ? found : UINT32_MAX;
        }
    }
    return 0;
}

static bool is_list(const compact *self, uint64_t offset) {
    return offset < self->whole.size && list_end(self, self->whole.at + (size_t)offset) != 0;
}

// These are what it reads as it opens the font. After that, it is told where the table ends.
static bool is_sound_cff(const font *file) {
    enum { GLYPHS = 17, PRIVATE = 18, ROUTINES = 19, SUBFONTS = 256 + 36, CHOICES = 256 + 37 };
    compact self = {file, rp_find_font_table(file, "CFF ")};
    size_t tops = list_end(&self, self.whole.at + rp_font_number(file, self.whole.at + 2, 1));
    size_t top = item_at(&self, tops, 0);
    size_t end = item_at(&self, tops, 1);
    if (top == 0 || list_end(&self, list_end(&self, list_end(&self, tops))) == 0) {
        return false;
    }
    uint64_t glyphs = look_up(file, top, end, GLYPHS, 0);
    uint64_t subfonts = look_up(file, top, end, SUBFONTS, 0);
    uint64_t own_size = look_up(file, top, end, PRIVATE, 0);
    uint64_t own = look_up(file, top, end, PRIVATE, 1);
    if (glyphs == 0 || !is_list(&self, glyphs) || (subfonts != 0 && !is_list(&self, subfonts)) ||
        look_up(file, top, end, CHOICES, 0) >= self.whole.size ||
        own + own_size > self.whole.size) {
        return false;
    }
    size_t at = self.whole.at + (size_t)own;
    uint64_t routines = look_up(file, at, at + (size_t)own_size, ROUTINES, 0);
    return routines == 0 || is_list(&self, own + routines);
}

const char *rp_find_bad_font_table(const font *file, size_t character_map) {
    if (!is_sound_cmap(file, character_map)) {
        return "cmap";
    }
    if (!is_sound_gpos(file)) {
        return "GPOS";
    }
    if (rp_find_font_table(file, "glyf").at != 0) {
        return find_bad_outlines(file);
    }
    return is_sound_cff(file) ? NULL : "CFF ";
}
