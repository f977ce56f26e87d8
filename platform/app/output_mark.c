#include "app/output_mark.h"

#include <SDL.h>
#include <reprise/host.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define COMMENT "Made by Reprise; CRC %08x"
enum { COMMENT_LENGTH = sizeof "Made by Reprise; CRC 01234567" - 1, BLOCK_SIZE = 1 << 16 };

static const char png_end[] = "\0\0\0\0IEND\xAE\x42\x60\x82";

static void add_big_endian(rp_buffer *out, uint32_t word) {
    word = SDL_SwapBE32(word);
    rp_buffer_append(out, &word, sizeof word);
}

static void write_png_ending(rp_buffer *out, uint32_t sum) {
    add_big_endian(out, sizeof "Comment" + COMMENT_LENGTH);
    size_t chunk = out->size;
    rp_buffer_append(out, "tEXtComment", sizeof "tEXtComment");
    rp_buffer_printf(out, COMMENT, (unsigned)sum);
    add_big_endian(out, SDL_crc32(0, out->data + chunk, out->size - chunk));
    rp_buffer_append(out, png_end, sizeof png_end - 1);
}

// A comment extension of one block, and the trailer.
static void write_gif_ending(rp_buffer *out, uint32_t sum) {
    rp_buffer_printf(out, "\x21\xFE%c" COMMENT, COMMENT_LENGTH, (unsigned)sum);
    rp_buffer_append(out, "\0;", 2);
}

// Players skip a `free` box.
static void write_mp4_ending(rp_buffer *out, uint32_t sum) {
    add_big_endian(out, 2 * sizeof sum + COMMENT_LENGTH);
    rp_buffer_printf(out, "free" COMMENT, (unsigned)sum);
}

typedef struct format {
    size_t trailer_size; // of an unmarked file; the ending takes its place
    void (*write_ending)(rp_buffer *out, uint32_t sum);
} format;

static format format_of(const char *name) {
    if (rp_ends_with(name, ".png")) {
        return (format){sizeof png_end - 1, write_png_ending};
    }
    return rp_ends_with(name, ".gif") ? (format){1, write_gif_ending}
                                      : (format){0, write_mp4_ending};
}

// Sums all but the last `tail_size` bytes of a regular file, and appends those to `tail`. A video
// may be too large to hold.
static bool sum_file(const char *path, size_t tail_size, uint32_t *sum, rp_buffer *tail) {
    struct stat status;
    bool ok = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
              (uint64_t)status.st_size >= tail_size;
    FILE *file = ok ? fopen(path, "rb") : NULL;
    if (file == NULL) {
        return false;
    }
    char block[BLOCK_SIZE];
    *sum = 0;
    for (uint64_t left = (uint64_t)status.st_size - tail_size; ok && left > 0;) {
        size_t size = fread(block, 1, left < sizeof block ? (size_t)left : sizeof block, file);
        *sum = SDL_crc32(*sum, block, size);
        left -= size;
        ok = size > 0;
    }
    ok = ok && fread(block, 1, tail_size, file) == tail_size;
    rp_buffer_append(tail, block, ok ? tail_size : 0);
    (void)fclose(file);
    return ok;
}

void rp_mark_png(rp_buffer *png) {
    rp_buffer_truncate(png, png->size - format_of(".png").trailer_size);
    write_png_ending(png, SDL_crc32(0, png->data, png->size));
}

bool rp_mark_file(const char *path, const char *name, rp_error *error) {
    format kind = format_of(name);
    rp_buffer ending = {0};
    uint32_t sum = 0;
    bool ok = sum_file(path, kind.trailer_size, &sum, &ending) ||
              rp_fail(error, (rp_place){name}, "cannot read back what was written");
    rp_log_file *file = ok ? rp_log_open(path, error) : NULL;
    rp_buffer_truncate(&ending, 0);
    kind.write_ending(&ending, sum);
    ok = file != NULL && rp_log_cut(file, rp_log_size(file) - kind.trailer_size, error) &&
         rp_log_append(file, ending.data, ending.size, error);
    rp_log_close(file);
    rp_buffer_free(&ending);
    return ok;
}

bool rp_is_marked(const char *path) {
    format kind = format_of(path);
    rp_buffer found = {0};
    rp_buffer wanted = {0};
    uint32_t sum = 0;
    kind.write_ending(&wanted, 0); // for its size
    bool read = sum_file(path, wanted.size, &sum, &found);
    rp_buffer_truncate(&wanted, 0);
    kind.write_ending(&wanted, sum);
    bool marked = read && memcmp(rp_buffer_text(&found), wanted.data, wanted.size) == 0;
    rp_buffer_free(&found);
    rp_buffer_free(&wanted);
    return marked;
}
