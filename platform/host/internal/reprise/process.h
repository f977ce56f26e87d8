// Other processes, for the harness to outlive a game that crashes or hangs. process.c is for POSIX;
// other targets have their own.
#ifndef REPRISE_PROCESS_H
#define REPRISE_PROCESS_H

#include <reprise/text.h>
#include <stdio.h>

// Zeroed memory in which guarded work leaves its results. Pages cost nothing until they are used.
void *rp_share_memory(size_t size, rp_error *error);
void rp_unshare_memory(void *memory, size_t size);

typedef enum rp_exit_kind { RP_RETURNED, RP_CRASHED, RP_HUNG } rp_exit_kind;

typedef struct rp_exit {
    rp_exit_kind kind;
    char cause[64]; // of a crash
} rp_exit;

typedef struct rp_guard {
    bool (*is_stuck)(void *context); // since it was last asked; a signal's handler calls it
    int patience;                    // milliseconds of processor time between the askings
    bool quiet;                      // whether what it prints is dropped
} rp_guard;

// Calls `work` in a copy of this process, and waits. Only its changes to shared memory are kept.
// It must take no lock that another thread may hold. False if no process could be started.
bool rp_run_guarded(void (*work)(void *context), void *context, rp_guard guard, rp_exit *how,
                    rp_error *error);

// The same, but the copy writes to a pipe, which this process reads meanwhile. The copy ends as a
// program does, so a sanitizer checks it for leaks. On Windows it is always false.
typedef void rp_talk(void *context, FILE *pipe);
bool rp_hear_guarded(rp_talk *speak, rp_talk *listen, void *context, rp_guard guard, rp_exit *how);

// Runs this program afresh, with a null-terminated list of arguments, and waits. It is true if the
// program ran and gave the status 0.
bool rp_run_self(const char *const *arguments, const rp_buffer *input, rp_buffer *output,
                 rp_error *error);

// Another program, whose standard output is read as it comes. A name with no / is looked for on the
// PATH. No shell sees the arguments, whose list ends with NULL.
typedef struct rp_child rp_child;
rp_child *rp_child_start(const char *program, const char *const *arguments, rp_error *error);

// Appends a line with its end; false if the output has ended, perhaps in the middle of one.
bool rp_child_read_line(rp_child *child, rp_buffer *text);

// Call it once at most, after the output has ended.
rp_exit rp_child_wait(rp_child *child);

// Ends the program if it is still running. `child` may be NULL.
void rp_child_stop(rp_child *child);

// Turns this process into another program, and returns only if that fails. On Windows it starts
// the program, and ends.
void rp_become(const char *program, const char *const *arguments, rp_error *error);

// Lets a linker write to the running program's file. Windows allows only renaming it, so there it
// is moved to NAME.N.old, until a later call can remove that, and a copy takes its place.
void rp_release_program_file(const char *program);

// Appends all of standard input.
void rp_read_input(rp_buffer *bytes);

#endif
