// Finding and checking a game's TrueType and OpenType fonts. stb_truetype, which draws them, trusts
// every offset in a file. So it is given only those whose tables are all there, and still have the
// checksums that their maker wrote.
#include <reprise/finder.h>
#include <reprise/media.h>
#include <reprise/reading.h>
#include <string.h>

enum { HEADER_SIZE = 12, ENTRY_SIZE = 16, LEAST_EM = 16, MOST_EM = 16384 };

typedef struct font_file {
    const unsigned char *bytes;
    size_t size;
    size_t start; // of the header of its first font
    rp_place place;
    rp_error *error;
} font_file;

typedef struct table {
    size_t at, size;
    uint32_t checksum;
} table;

// What is past the file's end reads as 0.
static uint32_t number_at(const font_file *file, size_t at, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | (at < file->size && i < file->size - at ? file->bytes[at + i] : 0U);
    }
    return number;
}

static bool has_tag(const font_file *file, size_t at, const char *tag) {
    return at < file->size && file->size - at >= 4 && memcmp(file->bytes + at, tag, 4) == 0;
}

static size_t entry_at(const font_file *file, size_t number) {
    return file->start + HEADER_SIZE + number * ENTRY_SIZE;
}

static size_t table_count(const font_file *file) {
    return number_at(file, file->start + 4, 2);
}

static table table_at(const font_file *file, size_t entry) {
    return (table){number_at(file, entry + 8, 4), number_at(file, entry + 12, 4),
                   number_at(file, entry + 4, 4)};
}

// One that is absent has no size.
static table find_table(const font_file *file, const char *tag) {
    for (size_t i = 0; i < table_count(file); i++) {
        if (has_tag(file, entry_at(file, i), tag)) {
            return table_at(file, entry_at(file, i));
        }
    }
    return (table){0};
}

static bool is_cut_off(const font_file *file) {
    return rp_fail(file->error, file->place,
                   "this font is cut off or damaged: it needs more than "
                   "its %zu bytes",
                   file->size);
}

static bool find_start(font_file *file) {
    if (has_tag(file, 0, "wOFF") || has_tag(file, 0, "wOF2")) {
        return rp_fail(file->error, file->place,
                       "this is a web font, which is not read; use its TTF or OTF");
    }
    bool collection = has_tag(file, 0, "ttcf");
    file->start = collection ? number_at(file, HEADER_SIZE, 4) : 0;
    if (has_tag(file, file->start, "\0\1\0\0") || has_tag(file, file->start, "OTTO") ||
        has_tag(file, file->start, "true")) {
        return true;
    }
    const char *type = rp_file_type((const char *)file->bytes, file->size);
    return collection ? is_cut_off(file)
                      : rp_fail(file->error, file->place, "this is %s",
                                type != NULL ? type : "not a TrueType or OpenType font");
}

static bool check_bounds(const font_file *file) {
    bool whole = entry_at(file, table_count(file)) <= file->size;
    for (size_t i = 0; whole && i < table_count(file); i++) {
        table each = table_at(file, entry_at(file, i));
        whole = each.at <= file->size && each.size <= file->size - each.at;
    }
    return whole || is_cut_off(file);
}

static uint32_t checksum_of(const font_file *file, table of) {
    uint32_t sum = 0;
    for (size_t i = 0; i < of.size; i++) {
        sum += (uint32_t)file->bytes[of.at + i] << (24 - 8 * (i % 4));
    }
    return sum;
}

// That of `head` should leave out the word that holds the whole file's, and some tools count it.
static bool check_checksums(const font_file *file) {
    for (const char *const *tag = RP_LIST("head", "hhea", "maxp", "hmtx", "cmap", "loca", "glyf",
                                          "CFF ", "kern", "GPOS");
         *tag != NULL; tag++) {
        table each = find_table(file, *tag);
        uint32_t excess = checksum_of(file, each) - each.checksum;
        if (excess != 0 &&
            (strcmp(*tag, "head") != 0 || excess != number_at(file, each.at + 8, 4))) {
            return rp_fail(
                file->error, file->place,
                "this font is damaged: its table \"%s\" fails its checksum; get it again, "
                "or save it from a font editor",
                *tag);
        }
    }
    return true;
}

static bool check_tables(const font_file *file) {
    for (const char *const *tag = RP_LIST("head", "hhea", "maxp", "hmtx", "cmap"); *tag != NULL;
         tag++) {
        if (find_table(file, *tag).size == 0) {
            return rp_fail(file->error, file->place, "this font is damaged: it has no table \"%s\"",
                           *tag);
        }
    }
    uint32_t em = number_at(file, find_table(file, "head").at + 18, 2);
    if (em < LEAST_EM || em > MOST_EM) {
        return rp_fail(file->error, file->place, "this font is damaged: it has %u units to the em",
                       (unsigned)em);
    }
    bool has_outlines = find_table(file, "glyf").size > 0 ? find_table(file, "loca").size > 0
                                                          : find_table(file, "CFF ").size > 0;
    return has_outlines ||
           rp_fail(file->error, file->place,
                   "this font has no outlines that can be drawn; one of bitmaps, or a variable "
                   "OTF, is not read");
}

// The map of characters to draw by: the last for Unicode, as later ones hold more. Or 0.
static size_t find_character_map(const font_file *file) {
    table cmap = find_table(file, "cmap");
    size_t found = 0;
    for (size_t i = 0; i < number_at(file, cmap.at + 2, 2); i++) {
        size_t entry = cmap.at + 4 + 8 * i;
        uint32_t platform = number_at(file, entry, 2);
        uint32_t encoding = number_at(file, entry + 2, 2);
        size_t offset = number_at(file, entry + 4, 4);
        uint32_t format = offset < cmap.size ? number_at(file, cmap.at + offset, 2) : UINT32_MAX;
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
    font_file file = {
        (const unsigned char *)rp_buffer_text(&font->bytes), font->bytes.size, 0, {path}, error};
    if (!find_start(&file) || !check_bounds(&file) || !check_checksums(&file) ||
        !check_tables(&file)) {
        return false;
    }
    font->start = (int)file.start;
    font->character_map = (int)find_character_map(&file);
    return font->character_map != 0 ||
           rp_fail(error, file.place, "this font does not say which Unicode characters it has");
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
