// The cells of a tile layer: CSV, or Base64 that may be compressed.
#define ZLIB_CONST
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "text/base64.h"
#include "tiled/tiled.h"

#define BLANKS " \t\r\n"

static size_t cell_count(const rp_tiled_chunk *chunk) {
    return (size_t)chunk->width * (size_t)chunk->height;
}

static bool fail_at(const rp_tiled_chunk *chunk, const char *at, const char *cause) {
    rp_place place = rp_tiled_place(chunk->node);
    for (const char *letter = rp_buffer_text(&chunk->node->text); letter < at; letter++) {
        place.line += *letter == '\n';
    }
    return rp_fail(chunk->node->file->error, place, "%s", cause);
}

static bool read_csv(const rp_tiled_chunk *chunk) {
    const char *at = rp_buffer_text(&chunk->node->text);
    size_t count = 0;
    for (; *(at += strspn(at, BLANKS)) != '\0'; count++) {
        const char *start = at;
        uint64_t gid = 0;
        for (; *at >= '0' && *at <= '9' && gid <= UINT32_MAX; at++) {
            gid = gid * 10 + (uint64_t)(*at - '0');
        }
        bool has_digits = at > start;
        at += strspn(at, BLANKS);
        if (!has_digits || gid > UINT32_MAX || (*at != ',' && *at != '\0')) {
            return fail_at(chunk, start,
                           "a cell must be a number from 0 to 4294967295, and a comma must follow");
        }
        at += *at == ',';
        if (count < cell_count(chunk)) {
            chunk->gids[count] = (uint32_t)gid;
        }
    }
    return count == cell_count(chunk) ||
           rp_tiled_fail(chunk->node, "this has %zu cells, where %d columns and %d rows need %zu",
                         count, chunk->width, chunk->height, cell_count(chunk));
}

// Each of these fills `out` exactly, or fails. So nothing expands past the layer's size.

static bool expand_zlib(const rp_buffer *in, unsigned char *out, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = {.next_in = (const Bytef *)rp_buffer_text(in), .avail_in = (uInt)in->size};
    stream.next_out = out;
    stream.avail_out = (uInt)size;
    bool ok = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK &&
              inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return ok;
}

static bool expand_zstd(const rp_buffer *in, unsigned char *out, size_t size) {
    return ZSTD_decompress(out, size, rp_buffer_text(in), in->size) == size;
}

static bool copy_plain(const rp_buffer *in, unsigned char *out, size_t size) {
    if (in->size == size) {
        memcpy(out, rp_buffer_text(in), size);
    }
    return in->size == size;
}

static bool decode_base64(const rp_tiled_node *node, rp_buffer *bytes) {
    rp_buffer digits = {0};
    for (const char *at = rp_buffer_text(&node->text); *(at += strspn(at, BLANKS)) != '\0';) {
        size_t length = strcspn(at, BLANKS);
        rp_buffer_append(&digits, at, length);
        at += length;
    }
    bool ok = rp_decode_base64(rp_buffer_text(&digits), bytes);
    rp_buffer_free(&digits);
    return ok || rp_tiled_fail(node, "this layer is damaged or cut off: it is not Base64");
}

static bool read_base64(const rp_tiled_chunk *chunk, const rp_tiled_node *data) {
    static const char *const names[] = {"zlib", "gzip", "zstd", NULL};
    static bool (*const expanders[])(const rp_buffer *, unsigned char *,
                                     size_t) = {copy_plain, expand_zlib, expand_zlib, expand_zstd};
    const char *name = rp_tiled_text(data, "compression");
    bool plain = name == NULL || *name == '\0';
    int compression = plain ? -1 : rp_find_word(names, name);
    if (!plain && compression < 0) {
        return rp_fail_unknown(data->file->error, rp_tiled_place(data), "compression", name, names,
                               rp_word_count(names));
    }
    rp_buffer bytes = {0};
    unsigned char *out = (unsigned char *)chunk->gids;
    bool ok = decode_base64(chunk->node, &bytes) &&
              (expanders[compression + 1](&bytes, out, cell_count(chunk) * 4) ||
               rp_tiled_fail(chunk->node,
                             "this layer is damaged: its %s data is not that of %d columns and %d "
                             "rows",
                             plain ? "Base64" : names[compression], chunk->width, chunk->height));
    for (size_t i = 0; ok && i < cell_count(chunk); i++, out += 4) {
        chunk->gids[i] =
            out[0] | (uint32_t)out[1] << 8 | (uint32_t)out[2] << 16 | (uint32_t)out[3] << 24;
    }
    rp_buffer_free(&bytes);
    return ok;
}

// `frame` gives the place and the size of the cells that `node` holds.
static bool read_chunk(rp_tiled *self, rp_tiled_layer *layer, const rp_tiled_node *frame,
                       const rp_tiled_node *node) {
    enum { CHUNK_COST = 256 };
    const rp_tiled_node *data = frame == node ? node->parent : node;
    const char *encoding = rp_tiled_text(data, "encoding");
    rp_tiled_chunk *chunk = RP_APPEND(layer->chunks, layer->chunk_count);
    chunk->node = node;
    if (!rp_tiled_int(frame, "x", -RP_TILED_FAR, RP_TILED_FAR, &chunk->x) ||
        !rp_tiled_int(frame, "y", -RP_TILED_FAR, RP_TILED_FAR, &chunk->y) ||
        !rp_tiled_int(frame, "width", 0, RP_MAX_MAP_SIDE, &chunk->width) ||
        !rp_tiled_int(frame, "height", 0, RP_MAX_MAP_SIDE, &chunk->height) ||
        (frame == node && !rp_tiled_spend(self, node, cell_count(chunk) + CHUNK_COST))) {
        return false;
    }
    chunk->gids = rp_allocate(cell_count(chunk) + 1, sizeof *chunk->gids);
    if (encoding == NULL || rp_same_word(encoding, "csv")) {
        return read_csv(chunk);
    }
    return rp_same_word(encoding, "base64")
               ? read_base64(chunk, data)
               : rp_fail_unknown(data->file->error, rp_tiled_place(data), "encoding", encoding,
                                 RP_LIST("csv", "base64"), 2);
}

bool rp_tiled_read_chunks(rp_tiled *self, rp_tiled_layer *layer) {
    const rp_tiled_node *data = rp_tiled_child(layer->node, "data");
    bool infinite = false;
    bool ok = rp_tiled_bool(self->root, "infinite", &infinite);
    if (ok && !infinite) {
        ok = data != NULL ? read_chunk(self, layer, layer->node, data)
                          : rp_tiled_fail(layer->node, "this layer has no data");
        return ok && rp_tiled_spend(self, data, cell_count(layer->chunks));
    }
    for (int i = 0; ok && data != NULL && i < data->child_count; i++) {
        const rp_tiled_node *child = data->children[i];
        ok = !rp_tiled_is(child, "chunk") || read_chunk(self, layer, child, child);
    }
    return ok;
}
