// From a file's bytes to text.
#include "text/encoding.h"

#include <reprise/reading.h>
#include <string.h>

static void add_utf8(rp_buffer *out, uint32_t code) {
    int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned char bytes[4] = {(unsigned char)(leads[extra] | code >> (6 * extra))};
    for (int i = 1; i <= extra; i++) {
        bytes[i] = (unsigned char)(0x80 | (code >> (6 * (extra - i)) & 0x3F));
    }
    rp_buffer_append(out, bytes, (size_t)extra + 1);
}

static bool convert_utf16(rp_buffer *text, size_t from, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text->data;
    rp_buffer converted = {0};
    rp_buffer_add(&converted, "");
    bool ok = text->size % 2 == 0;
    uint32_t high = 0;
    for (size_t at = from; ok && at < text->size; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + !big_endian] << 8 | bytes[at + big_endian];
        ok = (unit >= 0xDC00 && unit < 0xE000) == (high != 0);
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = unit;
        } else {
            add_utf8(&converted,
                     high != 0 ? 0x10000 + ((high - 0xD800) << 10 | (unit & 0x3FF)) : unit);
            high = 0;
        }
    }
    rp_buffer_free(text);
    *text = converted;
    return ok && high == 0;
}

static void unify_line_ends(rp_buffer *text, size_t from) {
    size_t size = 0;
    for (size_t at = from; at < text->size; at++) {
        bool carriage_return = text->data[at] == '\r';
        text->data[size++] = (char)(carriage_return ? '\n' : text->data[at]);
        at += carriage_return && text->data[at + 1] == '\n';
    }
    rp_buffer_truncate(text, size);
}

// What to say of a format that people bring by mistake, known by its first bytes; or NULL.
static const char *name_foreign_format(const char *text) {
    static const char workbook[] =
        "a workbook, a document or a zip; save one sheet as CSV, or unpack it";
    static const char tiled[] =
        "XML, such as a Tiled .tmx, which is not read; export a tile layer as CSV";
    static const char page[] = "a web page; download the raw file, not the page that shows it";
    static const char *const formats[][2] = {
        {"PK\3\4", workbook},
        {"\xD0\xCF\x11\xE0", workbook},
        {"<?xml", tiled},
        {"<map ", tiled},
        {"<!DOCTYPE html", page},
        {"{\\rtf", "rich text; save it as plain text"},
        {"version https://git-lfs", "a Git LFS pointer; fetch the file with git lfs pull"}};
    text += strspn(text, " \t\n");
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (strncmp(text, formats[i][0], strlen(formats[i][0])) == 0) {
            return formats[i][1];
        }
    }
    return NULL;
}

rp_encoding rp_encoding_of(const char *start) {
    if (strncmp(start, "\xFF\xFE", 2) == 0) {
        return RP_UTF16_LITTLE;
    }
    return strncmp(start, "\xFE\xFF", 2) == 0 ? RP_UTF16_BIG : RP_UTF8;
}

size_t rp_whole_lines(const rp_buffer *bytes, rp_encoding encoding) {
    size_t width = encoding == RP_UTF8 ? 1 : 2;
    size_t last = bytes->size / width * width;
    for (size_t end = last; end > 0; end -= width) {
        const char *unit = bytes->data + end - width;
        char low = unit[encoding == RP_UTF16_BIG];
        bool ascii = width == 1 || unit[encoding == RP_UTF16_LITTLE] == '\0';
        // A CR at the very end may be half of a CRLF.
        if (ascii && (low == '\n' || (low == '\r' && end < last))) {
            return end;
        }
    }
    return 0;
}

bool rp_decode(rp_buffer *text, rp_encoding encoding, bool at_start, const char *path,
               rp_error *error) {
    rp_place place = {path, 0};
    if (encoding != RP_UTF8 && !convert_utf16(text, at_start ? 2 : 0, encoding == RP_UTF16_BIG)) {
        return rp_fail(error, place, "this UTF-16 text is damaged or cut off; save it again");
    }
    // A tool that keeps a mark as text may put another before it.
    size_t marks = 0;
    while (at_start && strncmp(text->data + marks, "\xEF\xBB\xBF", 3) == 0) {
        marks += 3;
    }
    if (marks != 0 || strchr(text->data, '\r') != NULL) {
        unify_line_ends(text, marks);
    }
    const char *foreign = at_start ? name_foreign_format(text->data) : NULL;
    if (foreign != NULL) {
        return rp_fail(error, place, "this is %s", foreign);
    }
    return strlen(text->data) == text->size ||
           rp_fail(error, place, "this is not a text file (it has zero bytes); save it as UTF-8");
}

bool rp_read_text(const rp_reader *reader, const char *path, rp_buffer *text, rp_error *error) {
    rp_buffer_add(text, "");
    return reader->read(reader->context, path, text, error) &&
           rp_decode(text, rp_encoding_of(text->data), true, path, error);
}
