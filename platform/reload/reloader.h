// --watch: when a file that the game read changes, or the program does, the play in the window is
// played again with the change, up to the same tick. docs/watch.md is the guide.
//
// Nothing is given up until its replacement has loaded and has played the inputs through, so a
// failure leaves the play as it was.
#ifndef REPRISE_PLATFORM_RELOADER_H
#define REPRISE_PLATFORM_RELOADER_H

#include "app/app.h"

typedef struct rp_reloader rp_reloader;

// `arguments` are the program's, after its name, and must outlive it. Load the game through its
// reader, and attach the app once that has a session.
rp_reloader *rp_reloader_create(const char *program, const char *const *arguments);
rp_reader rp_reloader_reader(rp_reloader *self);
void rp_reloader_attach(rp_reloader *self, rp_app *app);

// Call these before each frame, and once that is on the screen. To start a rebuilt program, the
// first has the app quit. The second prints a line if there was a reload.
void rp_reloader_update(rp_reloader *self, int64_t nanoseconds);
void rp_reloader_announce(rp_reloader *self);

// Call it after the app has been destroyed. If that quit for a rebuilt program, this process turns
// into it, and only a failure returns, with false.
bool rp_reloader_finish(rp_reloader *self, rp_error *error);

// The rebuilt program's side; see handover.h. `file` is what --resume names.

// Tries the play with no window, and prints the verdict for the program that is running.
void rp_try_handover(const rp_library *library, const char *file);
rp_app *rp_take_handover(rp_app_options *options, const char *file, rp_error *error);

#endif
