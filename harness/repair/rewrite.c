#include "rewrite.h"

#include <reprise/reading.h>
#include <stdlib.h>
#include <string.h>

static size_t line_length(const char *line) {
    return strcspn(line, "\n");
}

static const char *next_line(const char *line) {
    line += line_length(line);
    return line + (*line == '\n');
}

static void copy_line(rp_buffer *out, const char *line) {
    rp_buffer_append(out, line, line_length(line));
    rp_buffer_add(out, "\n");
}

static void replace(rp_buffer *text, rp_buffer by) {
    rp_buffer_free(text);
    *text = by;
}

// Word number `index` of a line, to free; or NULL. `comment` gets what follows its words.
static char *word_of(const char *line, int index, const char **comment) {
    rp_buffer copy = {0};
    rp_words words = {0};
    rp_buffer_printf(&copy, "%.*s", (int)line_length(line), line);
    bool ok =
        rp_split_words(copy.data, &words, (rp_place){0}, &(rp_error){""}) && words.count > index;
    char *word = ok ? rp_duplicate(words.items[index]) : NULL;
    if (ok && comment != NULL) {
        const char *last = words.items[words.count - 1];
        const char *rest = line + (last - copy.data) + strlen(last);
        *comment = rest + strcspn(rest, "#\n");
    }
    rp_buffer_free(&copy);
    return word;
}

// Ends the line that is being written with the comment of an old one, or else gives that a line.
static void keep_comment(rp_buffer *out, const char *line, bool same_line) {
    const char *comment = "";
    free(word_of(line, 0, &comment));
    if (*comment == '#') {
        if (same_line) {
            rp_buffer_truncate(out, out->size - 1);
            rp_buffer_add(out, "  ");
        }
        copy_line(out, comment);
    }
}

static void write_span(rp_buffer *out, const char *line, const rp_replay *replay, size_t number,
                       const rp_beat *beats, size_t count) {
    const rp_span *span = &replay->spans[number];
    bool same = (int32_t)count == span->end - (number > 0 ? span[-1].end : 0);
    for (size_t i = 0; same && i < count; i++) {
        same = memcmp(&beats[i].frame, &span->frame, sizeof span->frame) == 0;
    }
    if (same) {
        copy_line(out, line);
        return;
    }
    rp_replay_writer writer = rp_replay_writer_start(&replay->setup);
    rp_buffer_truncate(&writer.text, 0);
    for (size_t i = 0; i < count; i++) {
        rp_replay_writer_add(&writer, &beats[i].frame);
    }
    rp_replay_writer_flush(&writer);
    rp_buffer_add(out, writer.text.data);
    rp_buffer_free(&writer.text);
    keep_comment(out, line, count > 0);
}

void rp_rewrite_inputs(rp_buffer *text, const rp_replay *replay, const rp_beats *way) {
    rp_buffer out = {0};
    size_t span = 0;
    size_t beat = 0;
    int number = 1;
    for (const char *line = text->data; *line != '\0'; line = next_line(line), number++) {
        if (span == replay->span_count || replay->spans[span].line != number) {
            copy_line(&out, line);
            continue;
        }
        size_t first = beat;
        while (beat < way->count && way->items[beat].origin <= replay->spans[span].end) {
            beat++;
        }
        write_span(&out, line, replay, span++, way->items + first, beat - first);
    }
    replace(text, out);
}

static const char *find_line(const rp_buffer *text, const char *keyword) {
    for (const char *line = text->data; *line != '\0'; line = next_line(line)) {
        char *word = word_of(line, 0, NULL);
        bool found = word != NULL && rp_same_word(word, keyword);
        free(word);
        if (found) {
            return line;
        }
    }
    return NULL;
}

char *rp_header_value(const rp_buffer *text, const char *keyword) {
    const char *line = find_line(text, keyword);
    return line != NULL ? word_of(line, 1, NULL) : NULL;
}

void rp_rewrite_header(rp_buffer *text, const char *keyword, const char *value) {
    const char *old = find_line(text, keyword);
    const char *game = find_line(text, "game");
    rp_buffer out = {0};
    for (const char *line = text->data; *line != '\0'; line = next_line(line)) {
        if (line != old) {
            copy_line(&out, line);
        }
        if (line == (old != NULL ? old : game)) {
            rp_buffer_printf(&out, "%s ", keyword);
            rp_add_word(&out, value);
            rp_buffer_add(&out, "\n");
            keep_comment(&out, old != NULL ? old : "", true);
        }
    }
    replace(text, out);
}

void rp_rewrite_comments(rp_buffer *text, const char *start, const char *lines, bool always) {
    const char *first = find_line(text, "reprise-replay");
    rp_buffer out = {0};
    for (const char *line = text->data; *line != '\0'; line = next_line(line)) {
        bool is_one = rp_starts_with(line, start);
        if (!is_one) {
            copy_line(&out, line);
        }
        if (is_one || (always && line == first)) {
            rp_buffer_add(&out, lines);
            lines = "";
        }
    }
    replace(text, out);
}

typedef struct stand_in {
    const rp_reader *disk;
    const char *path;
    const rp_buffer *text;
} stand_in;

static bool read_file(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    const stand_in *self = context;
    if (self->text == NULL || strcmp(path, self->path) != 0) {
        return self->disk->read(self->disk->context, path, bytes, error);
    }
    rp_buffer_append(bytes, self->text->data, self->text->size);
    return true;
}

static void list_folder(void *context, const char *folder, rp_strings *names) {
    const stand_in *self = context;
    self->disk->list(self->disk->context, folder, names);
}

// Content reads all that a play needs as it loads, so the stand-in need not outlive this.
rp_replay *rp_replay_of_text(const rp_library *library, const char *path, const rp_buffer *text,
                             rp_error *error) {
    stand_in file = {&library->reader, path, text};
    rp_library seen = *library;
    seen.reader = (rp_reader){&file, read_file, list_folder};
    return rp_replay_load(&seen, path, error);
}
