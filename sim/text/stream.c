#include "text/stream.h"

#include <stdlib.h>

#include "text/encoding.h"

enum { PART_SIZE = 1 << 16 };

rp_stream rp_stream_of(const rp_reader *reader, const char *path) {
    return (rp_stream){*reader, {NULL, {path, 0}, false}};
}

// How many of the bytes are whole lines. A CR at the very end may be half of a CRLF.
static size_t whole_lines(const rp_buffer *bytes) {
    size_t end = bytes->size - (bytes->data[bytes->size - 1] == '\r');
    while (end > 0 && bytes->data[end - 1] != '\n' && bytes->data[end - 1] != '\r') {
        end--;
    }
    return end;
}

// Reads whole lines, or the rest of the file.
static bool read_bytes(rp_stream *stream, rp_buffer *bytes, rp_error *error) {
    const rp_reader *reader = &stream->reader;
    const char *path = stream->lines.place.file;
    for (size_t most = PART_SIZE;; most *= 2) {
        bool whole = reader->read_part == NULL;
        if (whole ? !reader->read(reader->context, path, bytes, error)
                  : !reader->read_part(reader->context, path, stream->offset + bytes->size,
                                       most - bytes->size, bytes, error)) {
            return false;
        }
        stream->ended = whole || bytes->size < most;
        size_t size = stream->ended ? bytes->size : whole_lines(bytes);
        if (stream->ended || (size > 0 && (stream->offset > 0 || !rp_is_utf16(bytes->data)))) {
            rp_buffer_truncate(bytes, size);
            stream->offset += size;
            return true;
        }
    }
}

static bool read_part(rp_stream *stream, rp_error *error) {
    bool at_start = stream->offset == 0;
    rp_buffer text = {0};
    rp_buffer_add(&text, "");
    bool ok = read_bytes(stream, &text, error) &&
              rp_decode(&text, at_start, stream->lines.place.file, error);
    *RP_APPEND(stream->parts, stream->part_count) = text.data;
    stream->lines.rest = text.data;
    return ok;
}

bool rp_stream_next(rp_stream *stream, char **line, rp_error *error) {
    *line = stream->part_count > 0 ? rp_next_line(&stream->lines) : NULL;
    while (*line == NULL && !stream->ended) {
        if (!read_part(stream, error)) {
            return false;
        }
        *line = rp_next_line(&stream->lines);
    }
    return true;
}

void rp_stream_forget(rp_stream *stream) {
    if (stream->part_count > 1) {
        char *last = stream->parts[--stream->part_count];
        rp_stream_free(stream);
        *RP_APPEND(stream->parts, stream->part_count) = last;
    }
}

void rp_stream_free(rp_stream *stream) {
    for (size_t i = 0; i < stream->part_count; i++) {
        free(stream->parts[i]);
    }
    free(stream->parts);
    stream->parts = NULL;
    stream->part_count = 0;
}
