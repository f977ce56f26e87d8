// One file of the user's folder. It is replaced atomically. One that could not be read is left as
// it is, and only if the user's own change has to be saved is it set aside as NAME.unreadable.
#ifndef REPRISE_PLATFORM_STORE_H
#define REPRISE_PLATFORM_STORE_H

#include <reprise/host.h>

// Reads a file into `object`, changing nothing if it fails.
typedef bool rp_store_reader(void *object, const char *path, rp_error *error);

// A file that is not there is no error.
bool rp_store_load(const char *folder, const char *name, rp_store_reader *read, void *object,
                   rp_error *error);

// Hold this from reading a file until it is saved, so that no other window saves in between.
rp_lock *rp_store_lock(const char *folder);

// `read` is tried on what is there now, into `scratch`, to learn whether that must be set aside.
bool rp_store_save(const char *folder, const char *name, const rp_buffer *text,
                   rp_store_reader *read, void *scratch, rp_error *error);

#endif
