// The lines, words and numbers of OBJ and MTL files.
#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

#include "content/mesh_reader.h"
#include "text/decimal.h"

// Makes blanks of a \ that ends a line, and of that line's end, so that the next goes on from it.
// Returns how many lines were joined.
static int join_lines(char *line) {
    int joined = 0;
    for (char *end = strchr(line, '\n'); end != NULL; end = strchr(end, '\n')) {
        char *last = end;
        while (last > line && strchr(BLANKS, last[-1]) != NULL) {
            last--;
        }
        // A comment or a name may end with a folder's path, where no blank comes before the \.
        if (last - line < 2 || last[-1] != '\\' || strchr(BLANKS, last[-2]) == NULL) {
            break;
        }
        last[-1] = *end = ' ';
        line = end;
        joined++;
    }
    return joined;
}

bool rp_read_mesh_lines(mesh_reader *self, const char *path, line_reader *read_line) {
    rp_buffer text = {0};
    rp_place outer = self->place;
    bool ok = rp_read_text(self->reader, path, &text, self->error);
    for (rp_lines lines = {text.data, {path}}; ok && *lines.rest != '\0';) {
        lines.rest += strspn(lines.rest, BLANKS);
        int joined = *lines.rest != '#' ? join_lines(lines.rest) : 0;
        char *line = rp_next_line(&lines);
        self->place = lines.place;
        lines.place.line += joined;
        ok = line == NULL || *line == '\0' || *line == '#' || read_line(self, line);
    }
    self->place = outer;
    rp_buffer_free(&text);
    return ok;
}

int rp_line_keyword(char *line, const char *const *keywords) {
    char *end = line + strcspn(line, BLANKS);
    char after = *end;
    *end = '\0';
    int keyword = rp_find_word(keywords, line);
    *end = after;
    return keyword;
}

bool rp_parse_mesh_number(const char *word, float *out) {
    enum { BITS = 24 };
    int64_t value = 0;
    if (!rp_decimal_parse(word, (rp_scale){BITS, 1}, &value, &(bool){false}) ||
        llabs(value) > (int64_t)INT16_MAX << BITS) {
        return false;
    }
    *out = (float)value / (1 << BITS);
    return true;
}

bool rp_read_triple(mesh_reader *self, const rp_words *words, int needed, triple *out) {
    *out = (triple){{0}};
    if (words->count <= needed) {
        return rp_fail(self->error, self->place, "\"%.20s\" needs %d numbers", words->items[0],
                       needed);
    }
    for (int i = 0; i < needed; i++) {
        if (!rp_parse_mesh_number(words->items[i + 1], &out->parts[i])) {
            return rp_fail(self->error, self->place,
                           "\"%.80s\" is not a number from -32767 to 32767", words->items[i + 1]);
        }
    }
    return true;
}
