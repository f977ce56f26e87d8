#include <reprise/lines.h>

#include <string.h>

#define BLANKS " \t"

static void add_utf8(rp_buffer *out, uint32_t code) {
    int extra = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned char bytes[4] = {(unsigned char)(leads[extra] | code >> (6 * extra))};
    for (int i = 1; i <= extra; i++) {
        bytes[i] = (unsigned char)(0x80 | (code >> (6 * (extra - i)) & 0x3F));
    }
    rp_buffer_append(out, bytes, (size_t)extra + 1);
}

static void convert_utf16(rp_buffer *text, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text->data;
    rp_buffer converted = {0};
    rp_buffer_add(&converted, "");
    uint32_t high = 0;
    for (size_t at = 2; at + 1 < text->size; at += 2) {
        uint32_t unit = (uint32_t)bytes[at + !big_endian] << 8 | bytes[at + big_endian];
        if (unit >= 0xD800 && unit < 0xDC00) {
            high = unit;
        } else if (unit >= 0xDC00 && unit < 0xE000 && high != 0) {
            add_utf8(&converted, 0x10000 + ((high - 0xD800) << 10 | (unit - 0xDC00)));
            high = 0;
        } else {
            add_utf8(&converted, unit);
        }
    }
    rp_buffer_free(text);
    *text = converted;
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

bool rp_read_text(const rp_reader *reader, const char *path, rp_buffer *text, rp_error *error) {
    rp_buffer_add(text, "");
    if (!reader->read(reader->context, path, text, error)) {
        return false;
    }
    if (strncmp(text->data, "\xFF\xFE", 2) == 0 || strncmp(text->data, "\xFE\xFF", 2) == 0) {
        convert_utf16(text, text->data[0] == '\xFE');
    }
    if (strlen(text->data) != text->size) {
        return rp_fail(error, (rp_place){path, 0},
                       "this is not a text file (it has zero bytes); save it as UTF-8");
    }
    size_t mark = strncmp(text->data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    if (mark != 0 || strchr(text->data, '\r') != NULL) {
        unify_line_ends(text, mark);
    }
    return true;
}

char *rp_next_line(rp_lines *lines) {
    char *line = lines->rest;
    if (*line == '\0') {
        return NULL;
    }
    char *end = line + strcspn(line, "\n");
    lines->terminated = *end == '\n';
    lines->rest = end + lines->terminated;
    lines->place.line++;
    *end = '\0';
    return line;
}

// Unquotes the word at `start` in place, and returns what follows it, or NULL if it never ends.
static char *unquote(char *start) {
    char *out = start;
    for (char *at = start + 1; *at != '\0'; at++) {
        if (*at == '"' && *++at != '"') {
            *out = '\0';
            return at;
        }
        *out++ = *at;
    }
    return NULL;
}

static bool ends_word(char next) {
    return next == '\0' || next == ' ' || next == '\t';
}

bool rp_split_words(char *line, rp_words *words, rp_place place, rp_error *error) {
    words->count = 0;
    for (char *at = line + strspn(line, BLANKS); *at != '\0'; at += strspn(at, BLANKS)) {
        if (*at == '#' && (words->count == 0 || ends_word(at[1]))) {
            break;
        }
        if (words->count == RP_MAX_WORDS) {
            return rp_fail(error, place, "a line may have at most %d words", RP_MAX_WORDS);
        }
        words->items[words->count++] = at;
        at = *at == '"' ? unquote(at) : at + strcspn(at, BLANKS);
        if (at == NULL) {
            return rp_fail(error, place, "a quote is never closed");
        }
        if (!ends_word(*at)) {
            return rp_fail(error, place, "a closing quote must be followed by a space");
        }
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
    return true;
}

void rp_add_word(rp_buffer *out, const char *word) {
    if (*word != '\0' && strpbrk(word, BLANKS "\"#") == NULL) {
        rp_buffer_add(out, word);
        return;
    }
    rp_buffer_add(out, "\"");
    for (; *word != '\0'; word++) {
        rp_buffer_append(out, *word == '"' ? "\"\"" : word, *word == '"' ? 2 : 1);
    }
    rp_buffer_add(out, "\"");
}
