// Finding a game's TrueType and OpenType fonts, and checking that each is whole: its tables are all
// there, and still have the checksums that their maker wrote.
#include "content/font_file.h"

#include <reprise/finder.h>
#include <reprise/media.h>
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, LEAST_EM = 16, MOST_EM = 16384 };

static bool has_tag(const rp_font_bytes *file, size_t at, const char *tag) {
    return at < file->size && file->size - at >= 4 && memcmp(file->bytes + at, tag, 4) == 0;
}

static size_t entry_at(const rp_font_bytes *file, size_t number) {
    return file->start + HEADER_SIZE + number * ENTRY_SIZE;
}

static size_t table_count(const rp_font_bytes *file) {
    return rp_font_number(file, file->start + 4, 2);
}

static rp_font_table table_at(const rp_font_bytes *file, size_t entry) {
    return (rp_font_table){rp_font_number(file, entry + 8, 4), rp_font_number(file, entry + 12, 4),
                           rp_font_number(file, entry + 4, 4)};
}

rp_font_table rp_find_font_table(const rp_font_bytes *file, const char *tag) {
    for (size_t i = 0; i < table_count(file); i++) {
        if (has_tag(file, entry_at(file, i), tag)) {
            return table_at(file, entry_at(file, i));
        }
    }
    return (rp_font_table){0};
}

static bool is_cut_off(const rp_font_bytes *file) {
    return rp_fail(file->error, file->place,
                   "this font is cut off or damaged: it needs more than "
                   "its %zu bytes",
                   file->size);
}

static bool find_start(rp_font_bytes *file) {
    if (has_tag(file, 0, "wOFF") || has_tag(file, 0, "wOF2")) {
        return rp_fail(file->error, file->place,
                       "this is a web font, which is not read; use its TTF or OTF");
    }
    bool collection = has_tag(file, 0, "ttcf");
    file->start = collection ? rp_font_number(file, HEADER_SIZE, 4) : 0;
    if (has_tag(file, file->start, "\0\1\0\0") || has_tag(file, file->start, "OTTO") ||
        has_tag(file, file->start, "true")) {
        return true;
    }
    const char *type = rp_file_type((const char *)file->bytes, file->size);
    return collection ? is_cut_off(file)
                      : rp_fail(file->error, file->place, "this is %s",
                                type != NULL ? type : "not a TrueType or OpenType font");
}

static bool check_bounds(const rp_font_bytes *file) {
    bool whole = entry_at(file, table_count(file)) <= file->size;
    for (size_t i = 0; whole && i < table_count(file); i++) {
        rp_font_table each = table_at(file, entry_at(file, i));
        whole = (each.at >= HEADER_SIZE || each.size == 0) && each.at <= file->size &&
                each.size <= file->size - each.at;
    }
    return whole || is_cut_off(file);
}

static uint32_t checksum_of(const rp_font_bytes *file, rp_font_table of) {
    uint32_t sum = 0;
    for (size_t i = 0; i < of.size; i++) {
        sum += (uint32_t)file->bytes[of.at + i] << (24 - 8 * (i % 4));
    }
    return sum;
}

// That of `head` should leave out the word that holds the whole file's, and some tools count it.
static bool check_checksums(const rp_font_bytes *file) {
    for (const char *const *tag = RP_LIST("head", "hhea", "maxp", "hmtx", "cmap", "loca", "glyf",
                                          "CFF ", "kern", "GPOS");
         *tag != NULL; tag++) {
        rp_font_table each = rp_find_font_table(file, *tag);
        uint32_t excess = checksum_of(file, each) - each.checksum;
        if (excess != 0 &&
            (strcmp(*tag, "head") != 0 || excess != rp_font_number(file, each.at + 8, 4))) {
            return rp_fail(
                file->error, file->place,
                "this font is damaged: its table \"%s\" fails its checksum; get it again, "
                "or save it from a font editor",
                *tag);
        }
    }
    return true;
}

static bool check_tables(const rp_font_bytes *file) {
    for (const char *const *tag = RP_LIST("head", "hhea", "maxp", "hmtx", "cmap"); *tag != NULL;
         tag++) {
        if (rp_find_font_table(file, *tag).size == 0) {
            return rp_fail(file->error, file->place, "this font is damaged: it has no table \"%s\"",
                           *tag);
        }
    }
    uint32_t em = rp_font_number(file, rp_find_font_table(file, "head").at + 18, 2);
    if (em < LEAST_EM || em > MOST_EM) {
        return rp_fail(file->error, file->place, "this font is damaged: it has %u units to the em",
                       (unsigned)em);
    }
    bool has_outlines = rp_find_font_table(file, "glyf").size > 0
                            ? rp_find_font_table(file, "loca").size > 0
                            : rp_find_font_table(file, "CFF ").size > 0;
    return has_outlines ||
           rp_fail(file->error, file->place,
                   "this font has no outlines that can be drawn; one of bitmaps, or a variable "
                   "OTF, is not read");
}

// The map of characters to draw by: the last for Unicode, as later ones hold more. Or 0.
static size_t find_character_map(const rp_font_bytes *file) {
    rp_font_table cmap = rp_find_font_table(file, "cmap");
    size_t found = 0;
    for (size_t i = 0; i < rp_font_number(file, cmap.at + 2, 2); i++) {
        size_t entry = cmap.at + 4 + 8 * i;
        uint32_t platform = rp_font_number(file, entry, 2);
        uint32_t encoding = rp_font_number(file, entry + 2, 2);
        size_t offset = rp_font_number(file, entry + 4, 4);
        uint32_t format =
            offset < cmap.size ? rp_font_number(file, cmap.at + offset, 2) : UINT32_MAX;
        if ((platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10))) &&
            (format == 0 || format == 4 || format == 6 || format == 12 || format == 13)) {
            found = cmap.at + offset;
        }
    }
    return found;
}

bool rp_font_file_load(rp_font_file *font, const rp_reader *reader, const char *path,
                       rp_error *error) {
    *font = (rp_font_file){0};
    if (!reader->read(reader->context, path, &font->bytes, error)) {
        return false;
    }
    rp_font_bytes file = {
        (const unsigned char *)rp_buffer_text(&font->bytes), font->bytes.size, 0, {path}, error};
    if (!find_start(&file) || !check_bounds(&file) || !check_checksums(&file) ||
        !check_tables(&file)) {
        return false;
    }
    font->start = (int)file.start;
    font->character_map = (int)find_character_map(&file);
    if (font->character_map == 0) {
        return rp_fail(error, file.place, "this font does not say which Unicode characters it has");
    }
    const char *bad = rp_find_bad_font_table(&file, (size_t)font->character_map);
    if (bad != NULL) {
        return rp_fail(error, file.place, "this font is damaged: its table \"%s\" makes no sense",
                       bad);
    }
    char *zeros = rp_allocate(RP_FONT_PADDING, 1);
    rp_buffer_append(&font->bytes, zeros, RP_FONT_PADDING);
    free(zeros);
    return true;
}

bool rp_is_font_file(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL &&
           rp_find_word(RP_LIST(".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"), dot) >= 0;
}

// A hidden file, such as macOS writes beside each one in a zip, is passed over.
bool rp_find_fonts(const rp_reader *reader, const char *folder, rp_strings *paths,
                   rp_error *error) {
    rp_finder finder = {reader};
    rp_buffer path = {0};
    rp_buffer_add(&path, folder);
    rp_strings names = rp_finder_follow(&finder, &path, "fonts")
                           ? rp_finder_list(&finder, path.data)
                           : (rp_strings){0};
    for (size_t i = 0, length = path.size; i < names.count; i++) {
        rp_buffer_printf(&path, "/%s", names.items[i]);
        if (*names.items[i] != '.' && rp_is_font_file(path.data) &&
            (reader->carries == NULL || !reader->carries(reader->context, path.data))) {
            rp_strings_add(paths, path.data);
        }
        rp_buffer_truncate(&path, length);
    }
    bool ok = rp_finder_close(&finder, error) &&
              (paths->count <= RP_MOST_FONTS ||
               rp_fail(error, (rp_place){path.data}, "this holds %zu fonts, and a game may have %d",
                       paths->count, RP_MOST_FONTS));
    rp_buffer_free(&path);
    return ok;
}
