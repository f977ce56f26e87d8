#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <reprise/host.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

enum { FILE_MODE = 0666, FOLDER_MODE = 0777 };

int rp_system_open(const char *path, int flags) {
    return open(path, flags | O_NONBLOCK | O_CLOEXEC, FILE_MODE);
}

bool rp_system_make_folder(const char *path) {
    return mkdir(path, FOLDER_MODE) == 0;
}

bool rp_system_settle(int file, const char *like) {
    struct stat old;
    if (stat(like, &old) == 0) {
        (void)fchmod(file, old.st_mode & FOLDER_MODE);
    }
    return fsync(file) == 0;
}

bool rp_system_lock(int file, rp_lock_kind kind) {
    static const int operations[] = {LOCK_SH | LOCK_NB, LOCK_EX, LOCK_EX | LOCK_NB};
    return flock(file, operations[kind]) == 0 || errno != EWOULDBLOCK;
}

bool rp_system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

char *rp_system_real_path(const char *path) {
    return realpath(path, NULL);
}

static char program_at_start[RP_MAX_PATH * 4];

char *rp_program_path(void) {
    if (*program_at_start != '\0') {
        return rp_duplicate(program_at_start);
    }
#ifdef __APPLE__
    char path[RP_MAX_PATH * 4] = "";
    uint32_t size = sizeof path;
    (void)_NSGetExecutablePath(path, &size);
    return rp_real_path(path);
#else
    return rp_real_path("/proc/self/exe");
#endif
}

bool rp_path_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

// The time of the last change of status, unlike that of the last write, cannot be set back.
uint64_t rp_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || status.st_size == 0) {
        return 0;
    }
#ifdef __APPLE__
    struct timespec changed = status.st_ctimespec;
#else
    struct timespec changed = status.st_ctim;
#endif
    return rp_mix_stamp((uint64_t)changed.tv_sec * 1000000000U + (uint64_t)changed.tv_nsec,
                        (uint64_t)status.st_size, (uint64_t)status.st_ino);
}

bool rp_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool rp_is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void rp_prepare_process(int argc, char **argv) {
    (void)argc, (void)argv;
    char *program = rp_program_path();
    (void)snprintf(program_at_start, sizeof program_at_start, "%s", program);
    free(program);
    (void)signal(SIGXFSZ, SIG_IGN);
}

int rp_core_count(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (int)cores : 1;
}
