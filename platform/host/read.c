// Reading files and folders.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <reprise/host.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system.h"
#include "system_error.h"

static bool read_open(int file, const char *path, size_t offset, size_t most, rp_buffer *bytes,
                      rp_error *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return rp_fail_system(error, path, "read");
    }
    if (!S_ISREG(status.st_mode)) {
        return rp_fail(error, (rp_place){path, 0}, "this is %s, not a file",
                       S_ISDIR(status.st_mode) ? "a folder" : "a pipe or a device");
    }
    if (offset > 0 && lseek(file, (off_t)offset, SEEK_SET) < 0) {
        return rp_fail_system(error, path, "read");
    }
    char chunk[16384];
    for (size_t total = 0;
         (size_t)status.st_size <= RP_MAX_FILE_SIZE && total <= RP_MAX_FILE_SIZE;) {
        ssize_t size = read(file, chunk,
                            most - total < sizeof chunk ? (unsigned)(most - total) : sizeof chunk);
        if (size < 0 && errno != EINTR) {
            return rp_fail_system(error, path, "read");
        }
        if (size == 0) {
            return true;
        }
        rp_buffer_append(bytes, chunk, size > 0 ? (size_t)size : 0);
        total += size > 0 ? (size_t)size : 0;
    }
    return rp_fail(error, (rp_place){path, 0}, "this file is over the limit of %zu MB",
                   RP_MAX_FILE_SIZE >> 20);
}

static bool read_part(void *context, const char *path, size_t offset, size_t most, rp_buffer *bytes,
                      rp_error *error) {
    (void)context;
    int file = rp_system_open(path, O_RDONLY);
    if (file < 0) {
        return rp_fail_system(error, path, "read");
    }
    bool ok = read_open(file, path, offset, most, bytes, error);
    close(file);
    return ok;
}

bool rp_read_file(const char *path, rp_buffer *bytes, rp_error *error) {
    return read_part(NULL, path, 0, SIZE_MAX, bytes, error);
}

static bool list_folder(const char *folder, rp_strings *names) {
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return false;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (entry->d_name[0] != '.') {
            rp_strings_add(names, entry->d_name);
        }
    }
    closedir(listing);
    return true;
}

static bool read_for_loader(void *context, const char *path, rp_buffer *bytes, rp_error *error) {
    (void)context;
    return rp_read_file(path, bytes, error);
}

static void list_for_loader(void *context, const char *folder, rp_strings *names) {
    (void)context;
    list_folder(folder, names);
}

rp_reader rp_disk_reader(void) {
    return (rp_reader){NULL, read_for_loader, list_for_loader, read_part};
}

bool rp_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

typedef struct open_folder {
    const char *path;
    const struct open_folder *outer;
} open_folder;

static bool has_ending(const char *name, const char *const *endings) {
    while (*endings != NULL && !rp_ends_with(name, *endings)) {
        endings++;
    }
    return *endings != NULL;
}

static bool search(open_folder folder, const char *const *endings, rp_strings *paths,
                   rp_error *error) {
    for (const open_folder *outer = folder.outer; outer != NULL; outer = outer->outer) {
        if (rp_is_same_file(outer->path, folder.path)) {
            return true;
        }
    }
    rp_strings names = {0};
    bool ok = list_folder(folder.path, &names) || rp_fail_system(error, folder.path, "list");
    rp_strings_sort(&names);
    for (size_t i = 0; ok && i < names.count; i++) {
        rp_buffer path = {0};
        rp_buffer_printf(&path, "%s%s%s", folder.path, rp_ends_with(folder.path, "/") ? "" : "/",
                         names.items[i]);
        if (rp_is_folder(path.data)) {
            ok = search((open_folder){path.data, &folder}, endings, paths, error);
        } else if (has_ending(path.data, endings)) {
            rp_strings_add(paths, path.data);
        }
        rp_buffer_free(&path);
    }
    rp_strings_free(&names);
    return ok;
}

bool rp_find_files(const char *folder, const char *const *endings, rp_strings *paths,
                   rp_error *error) {
    return search((open_folder){folder, NULL}, endings, paths, error);
}
