#include <reprise/lines.h>

#include <string.h>

#define BLANKS " \t"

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
