// The headless program, as a library. docs/commands.md describes what it does.
#ifndef REPRISE_HARNESS_H
#define REPRISE_HARNESS_H

#include <reprise/game.h>

// Runs a command line for a list of games that ends with NULL, and returns the exit status.
int rp_harness_main(int argc, char **argv, const rp_game *const *games);

#endif
