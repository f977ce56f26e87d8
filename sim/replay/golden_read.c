#include <stdlib.h>
#include <string.h>

#include "replay/golden_file.h"
#include "replay/reading_on.h"
#include "replay/tally.h"

static bool read_hex(const char *text, size_t digits, uint64_t *value) {
    *value = strtoull(text, NULL, 16);
    return strlen(text) == digits && strspn(text, "0123456789abcdefABCDEF") == digits;
}

static bool read_tick(const char *text, int32_t *tick) {
    uint64_t value = 0;
    bool ok = rp_parse_count(text, RP_MAX_REPLAY_TICKS, &value);
    *tick = (int32_t)value;
    return ok;
}

static bool is_line(const rp_words *words, const char *keyword, int count) {
    return words->count == count && rp_same_word(words->items[0], keyword);
}

static bool read_second(rp_golden *golden, char *const *words, int line) {
    rp_golden_second second = {.first = golden->last_tick + 1, .line = line, .checks = words[4]};
    if (!read_tick(words[1], &second.last) || second.last < second.first ||
        !read_hex(words[2], 16, &second.chain) || !read_hex(words[3], 8, &second.events) ||
        strlen(words[4]) != (size_t)(second.last - second.first + 1) * RP_CHECK_LENGTH) {
        return false;
    }
    *RP_APPEND(golden->seconds, golden->second_count) = second;
    golden->last_tick = second.last;
    return true;
}

static bool read_sample(rp_golden *golden, char *const *words) {
    rp_golden_sample sample = {.first_row = golden->row_count};
    if (!read_tick(words[1], &sample.tick) || sample.tick != golden->last_tick ||
        !read_tick(words[2], &sample.actors)) {
        return false;
    }
    *RP_APPEND(golden->samples, golden->sample_count) = sample;
    return true;
}

static bool read_piece(rp_golden *golden, const rp_words *words) {
    uint64_t digest = 0;
    uint64_t by_name = 0;
    if (!read_hex(words->items[3], 16, &digest) ||
        !read_hex(words->items[words->count - 1], 16, &by_name)) {
        return false;
    }
    *RP_APPEND(golden->pieces, golden->piece_count) = (rp_golden_piece){
        rp_duplicate(words->items[1]), rp_duplicate(words->items[2]), digest, by_name};
    return true;
}

static bool read_body_line(rp_golden *golden, const rp_words *words, int line) {
    if (is_line(words, "tick", 5)) {
        return read_second(golden, words->items, line);
    }
    if (is_line(words, "sample", 3)) {
        return read_sample(golden, words->items);
    }
    if (is_line(words, "content", 4) || is_line(words, "content", 5)) {
        return read_piece(golden, words);
    }
    int32_t tick = 0;
    golden->finished = is_line(words, "end", 3) && read_tick(words->items[1], &tick) &&
                       tick == golden->last_tick &&
                       read_hex(words->items[2], 16, &golden->end_hash);
    return golden->finished;
}

static bool read_version(const rp_words *words, const char *keyword, int newest, int *version,
                         rp_place place, rp_error *error) {
    int32_t given = 0;
    if (!is_line(words, keyword, 2) || !read_tick(words->items[1], &given)) {
        return rp_fail(error, place, "this is not a golden: the line should be \"%s %d\"", keyword,
                       newest);
    }
    *version = (int)given;
    return (given >= 1 && given <= newest) ||
           rp_fail(
               error, place,
               "this golden has \"%s %d\", and this build knows %d; use the Reprise that made it, "
               "or bless the replay again",
               keyword, (int)given, newest);
}

// `number` counts the lines that have words, from 0.
static bool read_words(rp_golden *golden, const rp_words *words, int number, rp_place place,
                       rp_error *error) {
    if (number < 2) {
        return number == 0 ? read_version(words, "reprise-golden", RP_GOLDEN_VERSION,
                                          &golden->version, place, error)
                           : read_version(words, "hash", RP_HASH_VERSION, &(int){0}, place, error);
    }
    if (number == 2 && is_line(words, "game", 2)) {
        // A name that the file ends in may be cut short.
        golden->game = golden->text.lines.terminated ? rp_duplicate(words->items[1]) : NULL;
        return true;
    }
    return (number > 2 && !golden->finished && read_body_line(golden, words, place.line)) ||
           rp_fail(
               error, place,
               "this line is malformed or out of place; restore the golden, or bless the replay");
}

// Its words are left with one space between each two.
static bool read_row(rp_golden *golden, char *line) {
    line += strspn(line, " \t");
    if (line[0] != '=' || (line[1] != ' ' && line[1] != '\t') || golden->sample_count == 0 ||
        golden->finished) {
        return false;
    }
    if (!golden->loaded) {
        return true;
    }
    char *end = line + 2;
    line[1] = ' ';
    for (const char *at = end; *at != '\0'; at++) {
        *end = (char)(*at == '\t' ? ' ' : *at);
        end += *end != ' ' || end[-1] != ' ';
    }
    end -= end > line + 2 && end[-1] == ' ';
    *end = '\0';
    *RP_APPEND(golden->rows, golden->row_count) = line;
    golden->samples[golden->sample_count - 1].row_count++;
    return true;
}

static bool starts_with_word(const char *line, const char *word) {
    return rp_starts_with(line, word) && strspn(line + strlen(word), " \t") > 0;
}

static bool read_note(rp_golden *golden, const char *line) {
    static const char *const keywords[] = {"trail", "moved", "fields", "kind", "event", "choices"};
    bool is_note = false;
    line += strspn(line, " \t");
    for (size_t i = 0; !is_note && i < sizeof keywords / sizeof *keywords; i++) {
        is_note = starts_with_word(line, keywords[i]);
    }
    if (!is_note || golden->game == NULL || golden->finished) {
        return false;
    }
    if (golden->loaded) {
        *RP_APPEND(golden->notes, golden->note_count) =
            (rp_golden_note){line, golden->second_count};
    }
    return true;
}

rp_strings rp_golden_words(const rp_golden_note *note, const char *keyword) {
    rp_strings words = {0};
    const char *at = starts_with_word(note->line, keyword) ? note->line + strlen(keyword) : "";
    for (at += strspn(at, " \t"); *at != '\0'; at += strspn(at, " \t")) {
        size_t length = strcspn(at, " \t");
        *RP_APPEND(words.items, words.count) = memcpy(rp_allocate(length + 1, 1), at, length);
        at += length;
    }
    return words;
}

static bool read_line(rp_golden *golden, char *line, rp_error *error) {
    const rp_lines *lines = &golden->text.lines;
    rp_words words;
    // Part of a row would read as a row with other values.
    return (lines->terminated && (read_row(golden, line) || read_note(golden, line))) ||
           (rp_split_words(line, &words, lines->place, error) &&
            (words.count == 0 ||
             read_words(golden, &words, golden->worded++, lines->place, error))) ||
           // A last line that is cut short is the mark of a crash, not of a wrong file.
           (!lines->terminated && !golden->finished);
}

// It stops after a `tick` line, so that a sample stays whole.
static bool read_lines(rp_golden *golden, size_t enough, rp_error *error) {
    for (size_t read = 0;; read++) {
        size_t seconds = golden->second_count;
        char *line = NULL;
        if (!rp_stream_next(&golden->text, &line, error)) {
            return false;
        }
        golden->unread = line != NULL;
        if (line == NULL) {
            return true;
        }
        if (!read_line(golden, line, error)) {
            return false;
        }
        if (golden->second_count > seconds && read >= enough) {
            return true;
        }
    }
}

static rp_golden *start_golden(const rp_reader *reader, const char *path, size_t enough,
                               rp_error *error) {
    rp_golden *golden = rp_allocate(1, sizeof *golden);
    golden->path = rp_duplicate(path);
    golden->text = rp_stream_of(reader, golden->path);
    golden->last_tick = -1;
    golden->loaded = enough == SIZE_MAX;
    if (read_lines(golden, enough, error)) {
        return golden;
    }
    rp_golden_free(golden);
    return NULL;
}

rp_golden *rp_golden_load(const rp_reader *reader, const char *path, rp_error *error) {
    return start_golden(reader, path, SIZE_MAX, error);
}

rp_golden *rp_golden_open(const rp_reader *reader, const char *path, rp_error *error) {
    return start_golden(reader, path, RP_LINES_HELD, error);
}

static void drop_lines(rp_golden *golden) {
    free(golden->seconds);
    free(golden->samples);
    free(golden->rows);
    free(golden->notes);
    golden->notes = NULL;
    golden->seconds = NULL;
    golden->samples = NULL;
    golden->rows = NULL;
    golden->second_count = golden->sample_count = golden->row_count = golden->note_count = 0;
}

bool rp_golden_read_on(rp_golden *golden, rp_error *error) {
    drop_lines(golden);
    rp_stream_forget(&golden->text);
    return read_lines(golden, RP_LINES_HELD, error);
}

void rp_golden_free(rp_golden *golden) {
    if (golden == NULL) {
        return;
    }
    drop_lines(golden);
    for (size_t i = 0; i < golden->piece_count; i++) {
        free(golden->pieces[i].kind);
        free(golden->pieces[i].name);
    }
    free(golden->pieces);
    rp_stream_free(&golden->text);
    free(golden->game);
    free(golden->path);
    free(golden);
}

bool rp_golden_is_finished(const rp_golden *golden) {
    return golden->finished;
}

const char *rp_golden_game(const rp_golden *golden) {
    return golden->game;
}

int32_t rp_golden_ticks(const rp_golden *golden) {
    return golden->last_tick;
}

int rp_golden_version(const rp_golden *golden) {
    return golden->version;
}
