// The window program, as a library. docs/commands.md describes what it does.
#ifndef REPRISE_FRONTEND_H
#define REPRISE_FRONTEND_H

#include <reprise/view.h>

// Runs a command line, and returns the exit status. Both lists end with NULL, and a game need not
// have an artist.
int rp_frontend_main(int argc, char **argv, const rp_game *const *games,
                     const rp_artist *const *artists);

#endif
