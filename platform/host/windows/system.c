#include "system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <reprise/host.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

static char *with_slashes(char *path) {
    for (char *at = strchr(path, '\\'); at != NULL; at = strchr(at, '\\')) {
        *at = '/';
    }
    return path;
}

int rp_system_open(const char *path, int flags) {
    return _open(path, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool rp_system_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

bool rp_system_settle(int file, const char *like) {
    (void)like;
    return _commit(file) == 0;
}

// Windows keeps others from the bytes that are locked, so these are far past the end.
bool rp_system_lock(int file, rp_lock_kind kind) {
    static const DWORD flags[] = {LOCKFILE_FAIL_IMMEDIATELY, LOCKFILE_EXCLUSIVE_LOCK,
                                  LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY};
    OVERLAPPED place = {.OffsetHigh = 1U << 30};
    HANDLE handle = (HANDLE)_get_osfhandle(file); // NOLINT(performance-no-int-to-ptr)
    return LockFileEx(handle, flags[kind], 0, 1, 0, &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

bool rp_system_rename(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
}

char *rp_system_real_path(const char *path) {
    char *full = rp_path_exists(path) ? _fullpath(NULL, path, 0) : NULL;
    return full != NULL ? with_slashes(full) : NULL;
}

char *rp_program_path(void) {
    char path[RP_MAX_PATH * 4] = "";
    GetModuleFileNameA(NULL, path, sizeof path - 1);
    return with_slashes(rp_duplicate(path));
}

char *rp_system_module_path(void) {
    static const char in_this_module = 0;
    char path[RP_MAX_PATH * 4] = "";
    HMODULE module = NULL;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       &in_this_module, &module);
    GetModuleFileNameA(module, path, sizeof path - 1);
    return with_slashes(rp_duplicate(path));
}

bool rp_path_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

bool rp_is_link(const char *path) {
    return rp_path_exists(path) && (GetFileAttributesA(path) & FILE_ATTRIBUTE_REPARSE_POINT) != 0;
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    bool known = file != INVALID_HANDLE_VALUE && GetFileInformationByHandle(file, about);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
    }
    return known;
}

bool rp_is_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

uint64_t rp_file_stamp(const char *path) {
    BY_HANDLE_FILE_INFORMATION about;
    if (!identify(path, &about) || join(about.nFileSizeHigh, about.nFileSizeLow) == 0) {
        return 0;
    }
    return rp_mix_stamp(
        join(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime),
        join(about.nFileSizeHigh, about.nFileSizeLow),
        join(about.nFileIndexHigh, about.nFileIndexLow));
}

void rp_prepare_process(int argc, char **argv) {
    for (int i = 0; i < argc; i++) {
        with_slashes(argv[i]);
    }
    SetConsoleOutputCP(CP_UTF8);
}

int rp_core_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
