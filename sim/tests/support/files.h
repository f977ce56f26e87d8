// Files in memory, laid over the project's own assets/ folder.
#ifndef REPRISE_TESTS_FILES_H
#define REPRISE_TESTS_FILES_H

#include <reprise/content.h>

// Adds or replaces a file. In put_json, each ' stands for ".
void put_bytes(const char *path, const void *bytes, size_t size);
void put_file(const char *path, const char *text);
void put_json(const char *path, const char *format, ...) RP_PRINTF(2, 3);

// Gives a new value to a key of a file, which must have it once, with a number for a value.
void patch_number(const char *path, const char *key, double value);

const rp_library *test_library(void);
void free_files(void);

#endif
