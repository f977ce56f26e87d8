// What the page calls. The page stands in for the command line, the loop and the launcher's first
// screen, and puts a game's files in place before it opens that game.
//
// A function that can fail returns its error, which holds until the next call, or else "".
#ifndef REPRISE_PLATFORM_WEB_BRIDGE_H
#define REPRISE_PLATFORM_WEB_BRIDGE_H

#include <stdbool.h>

// What the page has to do for the program. page/program.js has the same list.
enum { RP_WEB_LEFT = 1, RP_WEB_AIMING = 2, RP_WEB_FULL_SCREEN = 4 };

// Ends any play, and shows a game's screen.
const char *rp_web_open(const char *id);

// Whether a replay loads. It needs no open game.
const char *rp_web_check(const char *path);

// Writes a recording as files that verify elsewhere: see outgoing.h. It needs no open game.
const char *rp_web_send(const char *path, const char *to);

// The paths of the replays that are being recorded, watched or taken over, one a line. It needs no
// open game.
const char *rp_web_open_files(void);

// The rest need a game to have been opened.

// Returns RP_WEB_ flags.
int rp_web_frame(double milliseconds);

void rp_web_close(void);
void rp_web_watch(const char *path);
void rp_web_show_settings(void);
void rp_web_set_full_screen(bool on);

// Lets go of the keys and pauses a play, whose recording is then up to date.
void rp_web_interrupt(void);

// The path of the replay on screen, or else of the present play's recording, or "".
const char *rp_web_recording(void);

// The id of the game on screen, which a replay of another game changes.
const char *rp_web_game(void);

// Whether closing the game would end a play that matters. If so, the second asks the player, and a
// yes makes a frame give RP_WEB_LEFT.
bool rp_web_has_run_to_lose(void);
void rp_web_ask_to_leave(void);

#endif
