#ifndef REPRISE_HOST_SYSTEM_ERROR_H
#define REPRISE_HOST_SYSTEM_ERROR_H

#include <errno.h>
#include <reprise/text.h>
#include <string.h>

// Fails with "PATH: cannot VERB: " and the reason in errno.
static inline bool rp_fail_system(rp_error *error, const char *path, const char *verb) {
    char reason[128] = "unknown error";
#ifdef _WIN32
    (void)strerror_s(reason, sizeof reason, errno);
#else
    (void)strerror_r(errno, reason, sizeof reason);
#endif
    return rp_fail(error, (rp_place){path, 0}, "cannot %s: %s", verb, reason);
}

#endif
