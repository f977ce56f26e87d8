// The whole window program, on a clock of the test's own. Its user's folder is user/.
#ifndef REPRISE_TESTS_RIG_H
#define REPRISE_TESTS_RIG_H

#include "app/app.h"
#include "support/probe.h"
#include "support/sandbox.h"

extern rp_app *app;

// Each of these ends the app that is running, as a restart would. A launcher is that of a
// collection, even with one game in it.
void open_title_of(rp_library library); // of one game
void open_launcher(int copies);         // of the probe, after the probe itself
void open_launcher_of(rp_library library);
void open_launcher_with(rp_library library, const rp_artist *const *artists);
void open_probe(const char *level);
void open_probe_recording_to(const char *level, const char *file);
void open_replay(const char *path);
void create_app(rp_library library, const rp_game *only); // with no session, and no frame run

// The launcher with the bundled games; and one of them watching the run of its first level.
extern const rp_game *const bundled_games[];
void open_bundled_launcher(void);
void open_bundled_run(const rp_game *game);

// False if the recording that was asked for is not whole.
bool close_app(void);

// The display has 60 frames a second until this is called.
void set_frame_rate(double rate);
void run_frames(int count);
void run_seconds(double seconds);
void run_frame_after(double seconds);

// The play or replay in the window.
const probe_state *counts(void);
int32_t session_tick(void);
bool is_held(int player, int button);

// All that the window is telling the player, a line for each notice.
const char *notices(void);

// Checks a recording against its golden, and returns the hash of its last world.
uint64_t verify_recording(const char *path); // of the probe
uint64_t verify_recording_of(const rp_library *library, const char *path);

#endif
