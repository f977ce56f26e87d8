// Writing files so that a crash or a full disk damages none.
#include <fcntl.h>
#include <reprise/host.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system.h"
#include "system_error.h"

enum { TEMPORARY_NAMES = 1000, LARGEST_WRITE = 1 << 30 };

struct rp_log_file {
    int file;
    char *path;
    off_t size;
};

bool rp_make_folders_for(const char *path, rp_error *error) {
    char *folder = rp_duplicate(path);
    bool ok = true;
    for (char *end = strchr(folder + (*folder == '/'), '/'); ok && end != NULL;
         end = strchr(end + 1, '/')) {
        *end = '\0';
        ok = rp_is_folder(folder) || rp_system_make_folder(folder) ||
             (errno == EEXIST && rp_is_folder(folder)) ||
             rp_fail_system(error, folder, "make this folder");
        *end = '/';
    }
    free(folder);
    return ok;
}

bool rp_may_write(const char *path, bool force, bool (*is_own)(const char *path), rp_error *error) {
    if (rp_is_folder(path)) {
        return rp_fail(error, (rp_place){path}, "cannot write: this is a folder, not a file");
    }
    // An empty file, as mktemp makes, has nothing to lose.
    struct stat status;
    bool empty = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
    return force || !rp_path_exists(path) || (is_own != NULL && (empty || is_own(path))) ||
           rp_fail(error, (rp_place){path}, "this file exists%s; --force overwrites it",
                   is_own != NULL ? ", and is not as this command left it" : "");
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written =
            write(file, bytes, (unsigned)(size < LARGEST_WRITE ? size : LARGEST_WRITE));
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

static int create_new(const char *path) {
    return rp_system_open(path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND);
}

// It is in the target's folder, since a rename is atomic only within one file system.
static int create_temporary(const char *target, rp_buffer *path) {
    int folder_length = (int)(rp_base_name(target) - target);
    int file = -1;
    errno = EEXIST;
    for (int attempt = 0; file < 0 && errno == EEXIST && attempt < TEMPORARY_NAMES; attempt++) {
        rp_buffer_truncate(path, 0);
        rp_buffer_printf(path, "%.*s.reprise-%ld-%d.tmp", folder_length, target, (long)getpid(),
                         attempt);
        file = create_new(path->data);
    }
    return file;
}

char *rp_create_temporary(const char *target, rp_error *error) {
    rp_buffer path = {0};
    int file = create_temporary(target, &path);
    if (file < 0) {
        rp_fail_system(error, target, "write");
        rp_buffer_free(&path);
        return NULL;
    }
    close(file);
    return path.data;
}

bool rp_replace_file(const char *path, const void *bytes, size_t size, rp_error *error) {
    // Through a link, it is the file that is replaced and not the link.
    char *target = rp_real_path(path);
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        free(target);
        return rp_fail(error, (rp_place){path, 0}, "cannot write: this is not a regular file");
    }
    rp_buffer temporary = {0};
    int file = create_temporary(target, &temporary);
    bool ok = file >= 0 && write_all(file, bytes, size) && rp_system_settle(file, target);
    // Windows does not rename a file that is open.
    ok = (file >= 0 && close(file) == 0 && ok && rp_system_rename(temporary.data, target)) ||
         rp_fail_system(error, path, "write");
    if (file >= 0 && !ok) {
        unlink(temporary.data);
    }
    rp_buffer_free(&temporary);
    free(target);
    return ok;
}

bool rp_copy_file(const char *from, const char *to, rp_error *error) {
    rp_buffer bytes = {0};
    bool ok = rp_read_file(from, &bytes, error) && rp_make_folders_for(to, error) &&
              rp_replace_file(to, bytes.data, bytes.size, error);
    rp_buffer_free(&bytes);
    return ok;
}

bool rp_move_file(const char *from, const char *to, rp_error *error) {
    return rp_system_rename(from, to) || rp_fail_system(error, to, "write");
}

rp_log_file *rp_log_open(const char *path, rp_error *error) {
    int file = rp_system_open(path, O_WRONLY | O_APPEND);
    if (file < 0) {
        rp_fail_system(error, path, "write");
        return NULL;
    }
    rp_log_file *log = rp_allocate(1, sizeof *log);
    *log = (rp_log_file){file, rp_duplicate(path), lseek(file, 0, SEEK_END)};
    return log;
}

bool rp_log_append(rp_log_file *file, const void *bytes, size_t size, rp_error *error) {
    if (write_all(file->file, bytes, size)) {
        file->size += (off_t)size;
        return true;
    }
    rp_fail_system(error, file->path, "write");
    if (ftruncate(file->file, file->size) != 0) {
        rp_fail_system(error, file->path, "take back a failed write");
    }
    return false;
}

size_t rp_log_size(const rp_log_file *file) {
    return (size_t)file->size;
}

bool rp_log_cut(rp_log_file *file, size_t size, rp_error *error) {
    file->size = (off_t)size;
    return ftruncate(file->file, file->size) == 0 || rp_fail_system(error, file->path, "shorten");
}

void rp_log_close(rp_log_file *file) {
    if (file != NULL) {
        close(file->file);
        free(file->path);
        free(file);
    }
}

bool rp_errors_go_to_terminal(void) {
#ifdef __EMSCRIPTEN__
    return false; // its isatty says yes to a file or a pipe too
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}
