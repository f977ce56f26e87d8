// How a play passes to a rebuilt program: as a JSON file with the state of the window, and beside
// it a replay of the inputs. Both are text that names everything, so they suit any build.
#ifndef REPRISE_PLATFORM_HANDOVER_H
#define REPRISE_PLATFORM_HANDOVER_H

#include "app/app.h"

// What rp_try_handover prints if all is well. Anything else is an error's text.
#define RP_HANDOVER_WORKS "ready\n"

// Writes both into the user's folder, and returns the first's path, to free; or NULL.
char *rp_write_handover(const rp_app *app, rp_error *error);
void rp_remove_handover(const char *file);

#endif
