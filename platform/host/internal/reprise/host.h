// Files, threads and the clock, with no SDL. Paths are UTF-8, with / between folders.
#ifndef REPRISE_HOST_H
#define REPRISE_HOST_H

#include <reprise/product.h>
#include <reprise/reading.h>

#define RP_MAX_FILE_SIZE ((size_t)256 << 20)

// Appends a regular file of up to RP_MAX_FILE_SIZE.
bool rp_read_file(const char *path, rp_buffer *bytes, rp_error *error);

bool rp_path_exists(const char *path);
bool rp_is_folder(const char *path);
bool rp_is_link(const char *path);
bool rp_is_same_file(const char *a, const char *b);

// A number that changes whenever a file is written or replaced; 0 if it is missing or empty.
uint64_t rp_file_stamp(const char *path);

// Adds every file below a folder whose name has one of the endings, in a fixed order. Hidden
// entries are passed over, and a link back to an enclosing folder is not followed.
bool rp_find_files(const char *folder, const char *const *endings, rp_strings *paths,
                   rp_error *error);

// Makes a file's folder and those above it, if they are missing.
bool rp_make_folders_for(const char *path, rp_error *error);

// Call it first. A write past the process's limit on file size then fails like any other, and does
// not end the program. On Windows, the backslashes of arguments become slashes.
void rp_prepare_process(int argc, char **argv);

// Whether a command may write to a path that the user gave it. A file that is there is replaced
// only with `force`, or if `is_own` knows it for that command's earlier output. It may be NULL.
bool rp_may_write(const char *path, bool force, bool (*is_own)(const char *path), rp_error *error);

// Writes a file whole or not at all: whatever happens, the path holds the old bytes or the new.
bool rp_replace_file(const char *path, const void *bytes, size_t size, rp_error *error);

// The same for a copy, whose folder is made if need be.
bool rp_copy_file(const char *from, const char *to, rp_error *error);

// Makes an empty file beside `target`, under a name that nothing has, to be moved over it later.
// Returns its path, to free, or NULL.
char *rp_create_temporary(const char *target, rp_error *error);

// Gives a file another name on the same disk, in place of any that has it.
bool rp_move_file(const char *from, const char *to, rp_error *error);

// A file that is written as things happen. An append that fails is taken back, so the file always
// ends where some append did.
typedef struct rp_log_file rp_log_file;
rp_log_file *rp_log_open(const char *path, rp_error *error); // the file must exist
bool rp_log_append(rp_log_file *file, const void *bytes, size_t size, rp_error *error);
size_t rp_log_size(const rp_log_file *file);
bool rp_log_cut(rp_log_file *file, size_t size, rp_error *error);
void rp_log_close(rp_log_file *file);

// Locks by which running programs keep out of each other's way. They stop no reading or writing,
// and end with the process. Where there are none, as in a browser, nothing is ever in use.
typedef struct rp_lock rp_lock;
rp_lock *rp_mark_in_use(const char *path); // any number of programs may
bool rp_is_in_use(const char *path);
rp_lock *rp_lock_folder(const char *path); // waits for its turn
void rp_unlock(rp_lock *lock);             // NULL, which a failure gives, is allowed

// A program from the PATH that reads what it is fed. No shell sees its arguments, the first of
// which is its name. Finishing waits for it, and says whether it took everything and succeeded.
typedef struct rp_feed rp_feed;
rp_feed *rp_feed_start(const char *const *arguments, rp_error *error);
bool rp_feed_write(rp_feed *feed, const void *bytes, size_t size);
bool rp_feed_finish(rp_feed *feed);

// What rp_set_product was given.
const char *rp_product(void);

// These return strings to free with free().

// A path in the product's data, which is ../share/NAME from the program's own folder.
char *rp_product_path(const char *below);

// For a shared library: looks for share/NAME beside its folder, and beside the one above that.
void rp_find_data_from_library(void);

// The folder that holds common/, which has the font and the menus' assets: `assets` if it does,
// or else the product's.
char *rp_find_common(const char *assets);

// What to type to run the product's window program, if this one was run as `called`.
char *rp_window_program(const char *called);

// The absolute path with links resolved, as far as the path exists.
char *rp_real_path(const char *path);

// `path` with its last extension, if it has one, replaced by `ending`.
char *rp_with_ending(const char *path, const char *ending);

// The part after the last /.
const char *rp_base_name(const char *path);

// The running program's own file, even if that has been replaced since rp_prepare_process.
char *rp_program_path(void);

// The assets folder: `given` unless it is NULL, or else the product's own; see product.h. NULL,
// with an error, if that is no folder.
char *rp_find_assets(const char *given, rp_error *error);

// Calls `job` once for each number below `count`, on up to `threads` threads. `report` is called
// on the caller's thread for each number in order, once its job is done.
typedef void rp_job(void *context, size_t number);
void rp_run_jobs(size_t count, int threads, rp_job *job, rp_job *report, void *context);
int rp_core_count(void);

bool rp_errors_go_to_terminal(void);

// Nanoseconds from an arbitrary start. It never goes back.
int64_t rp_clock_now(void);

// Nanoseconds for which this thread has run.
int64_t rp_processor_time(void);

// A number that differs from run to run, for a seed.
uint32_t rp_fresh_seed(void);

#endif
