// The calls of the system that POSIX and Windows spell differently. There, a manifest makes every
// narrow string UTF-8, so the C library's own functions serve for the rest.
#ifndef REPRISE_HOST_SYSTEM_H
#define REPRISE_HOST_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

// Opens a file as bytes, with no wait for a pipe, and out of the reach of child processes.
int rp_system_open(const char *path, int flags);
bool rp_system_make_folder(const char *path);

// Makes sure that an open file is on the disk, and gives it the permissions of `like` if that
// exists.
bool rp_system_settle(int file, const char *like);

// Locks an open file until it is closed. False only if another holder is in the way.
typedef enum rp_lock_kind { RP_SHARED_LOCK, RP_SOLE_LOCK, RP_SOLE_LOCK_IF_FREE } rp_lock_kind;
bool rp_system_lock(int file, rp_lock_kind kind);

// It replaces any file that has the new name. Failures set errno.
bool rp_system_rename(const char *from, const char *to);

// The file of the program or shared library that this code is in, to free.
char *rp_system_module_path(void);

// A string to free, with / between folders; or NULL if the path does not exist.
char *rp_system_real_path(const char *path);

// What rp_file_stamp makes of a file's time, size and identity.
static inline uint64_t rp_mix_stamp(uint64_t time, uint64_t size, uint64_t identity) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    return ((identity * odd + size) * odd + time) << 1 | 1;
}

#endif
