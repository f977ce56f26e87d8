// A text file's lines, read a part at a time if its reader can. UTF-16 is read whole.
#ifndef REPRISE_TEXT_STREAM_H
#define REPRISE_TEXT_STREAM_H

#include <reprise/lines.h>

typedef struct rp_stream {
    rp_reader reader;
    rp_lines lines; // of the last part; its place names the file
    char **parts;
    size_t part_count;
    size_t offset; // of the next part
    bool ended;
} rp_stream;

// `path` must outlive it.
rp_stream rp_stream_of(const rp_reader *reader, const char *path);

// Sets `line`, to NULL at the end. It lasts until the stream forgets it.
bool rp_stream_next(rp_stream *stream, char **line, rp_error *error);

// Frees what it can of the lines before the last one given.
void rp_stream_forget(rp_stream *stream);
void rp_stream_free(rp_stream *stream);

#endif
