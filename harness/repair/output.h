// Where `repair` writes each replay, and whether it may.
#ifndef REPRISE_REPAIR_OUTPUT_H
#define REPRISE_REPAIR_OUTPUT_H

#include "cli/suite.h"

// The replay itself, or under -o its path below the first PATH that has it. To free.
char *rp_output_of(const rp_arguments *arguments, const char *replay);

// Fails if two replays would be written to one file.
bool rp_check_outputs_differ(const rp_suite *suite, rp_error *error);

// An exit status: not RP_EXIT_OK if the file is frozen, or is not this command's to replace.
int rp_check_output(const rp_arguments *arguments, const rp_case *entry, const char *output,
                    rp_error *error);

#endif
