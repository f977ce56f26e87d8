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

// No library does this on every target: MinGW has no iconv, a statically linked glibc has no UTF-16
// in its own, and c16rtomb goes by the locale.
static bool convert_utf16(rp_buffer *text) {
    const unsigned char *bytes = (const unsigned char *)text->data;
    bool big_endian = bytes[0] == 0xFE;
    rp_buffer converted = {0};
    rp_buffer_add(&converted, "");
    bool ok = text->size % 2 == 0;
    uint32_t high = 0;
    for (size_t at = 0; ok && at < text->size; at += 2) {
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

bool rp_is_utf16(const char *start) {
    return strncmp(start, "\xFF\xFE", 2) == 0 || strncmp(start, "\xFE\xFF", 2) == 0;
}

bool rp_decode(rp_buffer *text, bool at_start, const char *path, rp_error *error) {
    rp_place place = {path, 0};
    if (at_start && rp_is_utf16(text->data) && !convert_utf16(text)) {
        return rp_fail(error, place, "this UTF-16 text is damaged or cut off; save it again");
    }
    // A tool that keeps a mark as text may put another before it.
    size_t marks = 0;
    while (at_start && strncmp(text->data + marks, "\xEF\xBB\xBF", 3) == 0) {
        marks += 3;
    }
    const char *type = at_start ? rp_file_type(text->data + marks, text->size - marks) : NULL;
    if (type != NULL && !(rp_starts_with(type, "XML") && rp_is_tiled_xml(path))) {
        return rp_fail(error, place, "this is %s", type);
    }
    if (marks != 0 || strchr(text->data, '\r') != NULL) {
        unify_line_ends(text, marks);
    }
    return strlen(text->data) == text->size ||
           rp_fail(error, place, "this is not a text file (it has zero bytes); save it as UTF-8");
}

bool rp_read_text(const rp_reader *reader, const char *path, rp_buffer *text, rp_error *error) {
    rp_buffer_add(text, "");
    return reader->read(reader->context, path, text, error) && rp_decode(text, true, path, error);
}
