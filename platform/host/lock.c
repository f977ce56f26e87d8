#include <fcntl.h>
#include <reprise/host.h>
#include <stdlib.h>
#include <unistd.h>

#include "system.h"

struct rp_lock {
    int file;
};

static rp_lock *take(const char *path, rp_lock_kind kind) {
    int file = rp_system_open(path, O_RDONLY);
    if (file < 0) {
        return NULL;
    }
    (void)rp_system_lock(file, kind);
    rp_lock *lock = rp_allocate(1, sizeof *lock);
    lock->file = file;
    return lock;
}

rp_lock *rp_mark_in_use(const char *path) {
    return take(path, RP_SHARED_LOCK);
}

bool rp_is_in_use(const char *path) {
    int file = rp_system_open(path, O_RDONLY);
    if (file < 0) {
        return false;
    }
    bool used = !rp_system_lock(file, RP_SOLE_LOCK_IF_FREE);
    close(file);
    return used;
}

rp_lock *rp_lock_folder(const char *path) {
    return take(path, RP_SOLE_LOCK);
}

void rp_unlock(rp_lock *lock) {
    if (lock != NULL) {
        close(lock->file);
        free(lock);
    }
}
