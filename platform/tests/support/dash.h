// The window with the race of harness/tests/dash/. The first two players have keys: D and Right
// run, and W and Up honk. On a pad, right runs and A honks.
#ifndef REPRISE_TESTS_DASH_H
#define REPRISE_TESTS_DASH_H

#include "support/navigate.h"

enum { DASH_2D, DASH_3D };
enum { DASH_WIDTH = 640, DASH_HEIGHT = 360 };

rp_library dash_library(void);
void open_dash_launcher(void);

// Starts a play in the launcher that is open.
void start_dash(int game, const char *level, int players);

rp_world *dash_world(void);

// What the artist's HUD hook was last given for each player, and how often the hooks have run.
typedef struct dash_hud {
    rp_point size;
    float lead;
    int page_turns, calls;
    char run_key[RP_LABEL_SIZE];
} dash_hud;
extern dash_hud dash_huds[RP_MAX_PLAYERS], dash_shared_hud;
extern const rp_artist *const dash_artists[];

// With REPRISE_TOUR_PICTURES set to a folder's full path, it saves what the window shows.
void save_dash_picture(const char *name);

#endif
