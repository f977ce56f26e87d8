// The readers that all formats share: encodings, words, CSV, decimals and places in JSON. Bindings
// are little more than those, so they are here too.
#include <reprise/bindings.h>
#include <reprise/csv.h>
#include <reprise/json.h>
#include <reprise/lines.h>
#include <stdlib.h>
#include <string.h>

#include "support/fuzzing.h"
#include "text/stream.h"

// It has both buttons and ranges.
extern const rp_game portals_game;

enum { MOST_VALUES = 200, FIRST_PART = 1 << 16 };

static void try_words(char *line, rp_place place) {
    rp_words words;
    rp_words again;
    rp_error error;
    if (!rp_split_words(line, &words, place, &error)) {
        require_message(&error);
        return;
    }
    rp_buffer written = {0};
    rp_buffer_add(&written, "");
    for (int i = 0; i < words.count; i++) {
        rp_add_word(&written, words.items[i]);
        rp_buffer_add(&written, " ");
    }
    bool same = rp_split_words(written.data, &again, place, &error) && again.count == words.count;
    for (int i = 0; same && i < words.count; i++) {
        same = strcmp(again.items[i], words.items[i]) == 0;
    }
    require(same, "words read back as they were written");
    rp_buffer_free(&written);
}

static void try_lines(const rp_reader *reader) {
    rp_buffer text = {0};
    rp_error error;
    if (rp_read_text(reader, "input", &text, &error)) {
        require(strlen(text.data) == text.size && strchr(text.data, '\r') == NULL,
                "text has no zeros and no carriage returns");
        rp_lines lines = {text.data, {"input"}};
        for (char *line = NULL; (line = rp_next_line(&lines)) != NULL;) {
            try_words(line, lines.place);
        }
    } else {
        require_message(&error);
    }
    rp_buffer_free(&text);
}

// Bytes that are text in any encoding go after the mark, so that the first part ends in the input.
static void try_streaming(const rp_reader *reader, const uint8_t *data, size_t size) {
    size_t padded = FIRST_PART + size / 4 * 2;
    char *bytes = memset(rp_allocate(padded, 1), 'x', padded);
    memcpy(bytes, data, 2);
    memcpy(bytes + padded - (size - 2), data + 2, size - 2);
    put_bytes("long", bytes, padded);
    free(bytes);
    rp_buffer text = {0};
    rp_error error;
    rp_stream stream = rp_stream_of(reader, "long");
    bool more = rp_read_text(reader, "long", &text, &error);
    for (rp_lines lines = {text.data}; more;) {
        const char *whole = rp_next_line(&lines);
        char *line = NULL;
        require(rp_stream_next(&stream, &line, &error), error.text);
        more = whole != NULL && line != NULL;
        require(more ? strcmp(line, whole) == 0 : line == whole, "lines are the same in parts");
        rp_stream_forget(&stream);
    }
    rp_stream_free(&stream);
    rp_buffer_free(&text);
}

static void try_cell(const rp_csv *csv, int row, int column) {
    int64_t number = 0;
    if (rp_csv_int(csv, row, column, -1000, 1000, &number)) {
        require(number >= -1000 && number <= 1000, "a number is within its range");
    } else {
        require_message(csv->error);
    }
    (void)rp_csv_bool(csv, row, column, &(bool){false});
    (void)rp_csv_tile(csv, row, column, &(int32_t){0});
}

static void try_csv(const rp_reader *reader) {
    rp_csv csv;
    rp_error error;
    int columns[3];
    bool ok = rp_csv_read(&csv, reader, "input", &error);
    for (int row = 0; ok && row < rp_min(csv.count, 8); row++) {
        for (int column = -1; column < rp_min(csv.rows[row].count, 8); column++) {
            try_cell(&csv, row, column);
        }
    }
    if (ok && rp_csv_header(&csv, RP_LIST("id", "pathable", "x"), 2, columns)) {
        require(columns[0] >= 0 && columns[1] >= 0 && columns[0] != columns[1],
                "each required column has a place of its own");
    } else {
        require_message(&error);
    }
    rp_csv_free(&csv);
}

static void try_value(const rp_json *at, int *budget) {
    --*budget;
    (void)rp_json_fixed(at, &(rp_fixed){0});
    (void)rp_json_int(at, INT32_MIN, INT32_MAX, &(int){0});
    rp_json_fail(at, "here");
    require_message(at->error);
    for (size_t i = 0; *budget > 0 && i < rp_json_length(at); i++) {
        rp_json item = rp_json_item(at, i);
        try_value(&item, budget);
    }
    for (rp_json member = {0}; *budget > 0 && rp_json_next(at, &member);) {
        try_value(&member, budget);
    }
}

static void try_bindings(const rp_reader *reader) {
    static rp_bindings defaults;
    rp_error error;
    require(defaults.game != NULL ||
                rp_default_bindings(&defaults, fuzz_library(), &portals_game, &error),
            "the default bindings load");
    rp_bindings bindings = defaults;
    if (!rp_bindings_read(&bindings, reader, "input", &error)) {
        require_message(&error);
        return;
    }
    rp_buffer written = {0};
    rp_bindings_write(&bindings, &written);
    put_bytes("written", written.data, written.size);
    require(rp_bindings_read(&bindings, reader, "written", &error), error.text);
    rp_buffer_free(&written);
}

static void try_json(const rp_reader *reader) {
    rp_json root;
    rp_error error;
    if (rp_json_open(&root, reader, "input", &error)) {
        try_value(&root, &(int){MOST_VALUES});
        try_bindings(reader);
    } else {
        require_message(&error);
    }
    rp_json_close(&root);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const rp_reader *reader = &fuzz_library()->reader;
    put_bytes("input", data, size);
    try_lines(reader);
    if (size % 4 == 0 && size > 0 && size < FIRST_PART) {
        try_streaming(reader, data, size);
    }
    try_csv(reader);
    try_json(reader);
    forget_files();
    return 0;
}
