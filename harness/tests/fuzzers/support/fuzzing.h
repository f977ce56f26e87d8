// What the fuzz targets share. docs/development.md says how to run them.
#ifndef REPRISE_TESTS_FUZZING_H
#define REPRISE_TESTS_FUZZING_H

#include <reprise/reading.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

extern const rp_game *const all_games[];

// Files in memory, over the bundled assets; nothing else of the disk can be reached. For speed, a
// game has its first level alone.
const rp_library *fuzz_library(void);
void put_bytes(const char *path, const void *bytes, size_t size);
void forget_files(void);

// Puts the start of `data` in the file `first`. Each line "=== PATH" starts a further file.
void put_files(const char *first, const uint8_t *data, size_t size);

// These abort, which a fuzzer takes for a find.
void require(bool holds, const char *what);
void require_printable(const char *text);
void require_printable_lines(const rp_strings *lines);
void require_message(const rp_error *error); // printable, and it names a place

#endif
