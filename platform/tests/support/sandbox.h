// Each test works in an empty folder of its own, so its paths are short and relative.
#ifndef REPRISE_TESTS_SANDBOX_H
#define REPRISE_TESTS_SANDBOX_H

#include <reprise/host.h>

#include "support/test.h"

// Around all tests, and around each.
void create_sandboxes(void);
void remove_sandboxes(void);
void enter_sandbox(void);
void leave_sandbox(void);

// These make any missing folders. In write_json, each ' stands for ".
void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
void write_json(const char *path, const char *text);

// The strings that these return last until the test ends.
const char *read_text(const char *path);
const char *text_of(const char *format, ...) RP_PRINTF(1, 2);

// Among the files below a folder that have an ending, in order of name.
int count_files(const char *folder, const char *ending);
const char *nth_file(const char *folder, const char *ending, int index);

// Makes the disk seem full to any write that would take a file past a size.
void limit_file_size(size_t bytes);
void lift_file_limit(void);

#endif
