#include "support/sandbox.h"

#include <ftw.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static char root[RP_MAX_PATH];
static rp_strings texts;

void create_sandboxes(void) {
    const char *folder = getenv("TMPDIR");
    (void)snprintf(root, sizeof root, "%s/reprise-tests-XXXXXX", folder != NULL ? folder : "/tmp");
    if (mkdtemp(root) == NULL) {
        perror(root);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

void remove_sandboxes(void) {
    (void)nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void enter_sandbox(void) {
    char name[] = "XXXXXX";
    ck_assert(chdir(root) == 0 && mkdtemp(name) != NULL && chdir(name) == 0);
}

void leave_sandbox(void) {
    rp_strings_free(&texts);
}

void write_bytes(const char *path, const void *bytes, size_t size) {
    rp_error error;
    ASSERT(rp_make_folders_for(path, &error), "%s", error.text);
    FILE *file = fopen(path, "wb");
    ASSERT(file != NULL, "cannot open %s", path);
    bool written = fwrite(bytes, 1, size, file) == size;
    ASSERT(fclose(file) == 0 && written, "cannot write %s", path);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void write_json(const char *path, const char *text) {
    char *json = rp_duplicate(text);
    for (char *quote = strchr(json, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    write_text(path, json);
    free(json);
}

static const char *keep(const char *text) {
    rp_strings_add(&texts, text);
    return texts.items[texts.count - 1];
}

const char *read_text(const char *path) {
    rp_buffer bytes = {0};
    rp_error error;
    ASSERT(rp_read_file(path, &bytes, &error), "%s", error.text);
    const char *text = keep(rp_buffer_text(&bytes));
    rp_buffer_free(&bytes);
    return text;
}

const char *text_of(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ASSERT(length >= 0 && length < COUNT(text), "the text is too long");
    return keep(text);
}

static rp_strings find_files(const char *folder, const char *ending) {
    rp_strings paths = {0};
    rp_error error;
    ASSERT(!rp_path_exists(folder) || rp_find_files(folder, RP_LIST(ending), &paths, &error), "%s",
           error.text);
    return paths;
}

int count_files(const char *folder, const char *ending) {
    rp_strings paths = find_files(folder, ending);
    int count = (int)paths.count;
    rp_strings_free(&paths);
    return count;
}

const char *nth_file(const char *folder, const char *ending, int index) {
    rp_strings paths = find_files(folder, ending);
    ASSERT(paths.items != NULL && index < (int)paths.count, "%s has only %zu %s files", folder,
           paths.count, ending);
    const char *path = keep(paths.items[index]);
    rp_strings_free(&paths);
    return path;
}

// Check reports through a file too, so lift the limit before any assertion but ASSERT.
void limit_file_size(size_t bytes) {
    struct rlimit limit;
    rp_prepare_process(0, NULL);
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = bytes < limit.rlim_max ? bytes : limit.rlim_max;
    setrlimit(RLIMIT_FSIZE, &limit);
}

void lift_file_limit(void) {
    limit_file_size(SIZE_MAX);
}
