#ifndef REPRISE_HARNESS_COMMAND_H
#define REPRISE_HARNESS_COMMAND_H

#include <reprise/arguments.h>
#include <reprise/golden.h>
#include <reprise/host.h>
#include <reprise/recorder.h>

typedef struct rp_invocation {
    const char *program;
    const char *called; // the program as it was typed, with any folder
    rp_library library;
    rp_arguments arguments; // those after the command's name
} rp_invocation;

// Each returns the exit status.
int rp_command_list(const rp_invocation *call);
int rp_command_run(const rp_invocation *call);
int rp_command_verify(const rp_invocation *call);
int rp_command_bless(const rp_invocation *call);
int rp_command_diff(const rp_invocation *call);
int rp_command_states(const rp_invocation *call);
int rp_command_trace(const rp_invocation *call);
int rp_command_dump(const rp_invocation *call);
int rp_command_pack(const rp_invocation *call);
int rp_command_check(const rp_invocation *call);
int rp_command_freeze(const rp_invocation *call);
int rp_command_synctest(const rp_invocation *call);
int rp_command_fuzz(const rp_invocation *call);
int rp_command_solve(const rp_invocation *call);
int rp_command_repair(const rp_invocation *call);

// Prints an error, and returns RP_EXIT_BAD_INPUT.
int rp_refuse(const rp_error *error);

// Writes a buffer to standard output, and empties it.
void rp_print(rp_buffer *text);

// Prints a verdict's failures, details and warnings to standard error.
void rp_print_verdict(const rp_verdict *verdict);

// Prints which assets a replay carries, and which files have changed since it was made.
void rp_print_notes(const rp_replay *replay);

// Fails if --stock was given and the replay carries any of the game's assets.
bool rp_check_stock(const rp_invocation *call, const rp_replay *replay, rp_error *error);

// Reads a flag's list of fields, kinds and events. With no such flag the list is left empty.
bool rp_flag_names(const rp_invocation *call, const char *flag, rp_strings *names, rp_error *error);

// junit.c. If --junit names a file that may be written, puts a failure with that cause in it.
void rp_junit_give_up(const rp_invocation *call, const rp_error *cause);

// Adds the command, indented, that opens a replay in the window at a tick. `assets` may be NULL.
void rp_add_window_command(rp_strings *lines, const rp_invocation *call, const char *replay,
                           const char *assets, int32_t tick);

#endif
