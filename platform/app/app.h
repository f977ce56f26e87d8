// The window program's state. A frame is given the time, and reads its input from SDL's queue, so
// a test can drive the whole program with a clock of its own.
#ifndef REPRISE_PLATFORM_APP_H
#define REPRISE_PLATFORM_APP_H

#include <reprise/surface.h>

#include "app/pacer.h"
#include "app/window.h"
#include "input/mapper.h"
#include "input/pads.h"
#include "player/player.h"
#include "skin/skin.h"
#include "stage/stage.h"
#include "ui/menu.h"
#include "user/scores.h"
#include "user/settings.h"

// A game as the launcher knows it.
typedef struct rp_title {
    const rp_game *game;
    rp_content *content;
    rp_bindings bindings, default_bindings;
    bool bindings_unsaved; // the last save failed, so the file is behind
    rp_setup choice;
    int picture, logo, backdrop; // in the app's atlas, or -1
} rp_title;

// The play or the replay that fills the window.
typedef struct rp_session {
    rp_stage *stage; // NULL in the launcher
    rp_mapper mapper;
    char *recording;                // in the user's folder; NULL if there is none
    rp_lock *in_use;                // on that, so that no window prunes it
    char *named_recording;          // that --record asked for, or NULL
    int32_t decided_at;             // the tick at which the game was won or lost; 0 until then
    int hint_ticks;                 // for which the controls still show
    int page_turns[RP_MAX_PLAYERS]; // of each viewport's HUD
    bool devices_checked;           // whether there are enough for the players
    bool moving;  // it has stepped since its last pause, so it is drawn between ticks
    bool touched; // a player has given it some input
    bool rewinding;
    bool held;     // it is paused with the menu out of sight, so that a reload can be seen
    bool assisted; // by a rewind or a take-over, so it sets no best score
    bool edited;   // its content is not the program's own, so it sets none either
    bool over, is_best;
    bool troubled[RP_MAX_RECORDERS]; // whether a failing write has been reported
} rp_session;

typedef struct rp_preview {
    rp_stage *stage; // NULL if the level does not load
    int title, rules;
    rp_name level;
} rp_preview;

// What the window knows of --watch; reload/ does the work.
typedef struct rp_reloading {
    bool on;
    bool resumed;     // this program took the play over from an earlier build
    rp_error trouble; // why the last change was refused; empty if it was not
} rp_reloading;

struct rp_app {
    rp_stage_resources resources;
    rp_window window;
    rp_audio *audio;
    rp_content *common;
    rp_skin skin;
    char *user_folder;
    rp_settings settings;
    rp_settings saved_settings; // as this window last read or saved them
    rp_scores scores;
    rp_title *titles;
    int title_count, title; // the one that is chosen or played

    rp_devices devices;
    rp_pads pads;
    rp_pacer pacer;
    float blend;
    int draw_calls; // of the last frame
    rp_ui ui;
    rp_session session;
    rp_stage *demo;                   // a replay that is shown over everything else, which waits
    rp_player player, waiting_player; // of the replay in the window, and of one under a demo
    rp_preview preview;
    rp_reloading reloading;

    bool direct; // a game was named on the command line, so there is no launcher, and Escape quits
    bool one_game;   // the product has no other, so that game's page is the first screen
    bool fixed_seed; // --seed was given, so playing again keeps it
    bool overlay, quitting;
    bool lost_recording; // the file that --record named is not whole
};

typedef struct rp_app_options {
    rp_library library;
    const rp_artist *const *artists;
    const char *user_folder; // NULL for the system's usual place
    const rp_game *only;     // NULL for the launcher
} rp_app_options;

// app.c

// The window is hidden, so that it need not flash up if the rest of the start fails. With `only`
// set, start a session before the first frame.
rp_app *rp_app_create(const rp_app_options *options, rp_error *error);

// Ends any play, and frees the app. False if the file that --record named is not whole.
bool rp_app_destroy(rp_app *app);

// Shows a line for a few seconds. A report goes to standard error too.
void rp_notify(rp_app *app, const char *text);
void rp_report(rp_app *app, const rp_error *error);

// Makes a game the chosen one, loading it if the launcher has not.
bool rp_choose_title(rp_app *app, const rp_game *game, rp_error *error);

// Shows the first screen, and over it the chosen game's page if that is asked for.
void rp_open_launcher(rp_app *app, bool at_game);

// These apply settings. The first saves those that changed, and the second all the defaults.
void rp_change_settings(rp_app *app, rp_settings settings);
void rp_reset_settings(rp_app *app);

// help.c. `assets` is what --assets gave, or NULL.
void rp_print_help(const char *program, rp_library library, const char *assets);

// frame.c: takes input, steps and draws, but does not present the picture.
void rp_app_frame(rp_app *app, int64_t nanoseconds);
void rp_app_draw(rp_app *app); // the last of those alone

// events.c
void rp_take_events(rp_app *app);
bool rp_is_aiming(const rp_app *app); // whether the game wants the travel of the mouse

// session.c

// These take what they are given. `file` is where --record asks for a recording too, or NULL.
bool rp_start_play(rp_app *app, const rp_setup *setup, rp_content *content, const char *file,
                   bool force, rp_error *error);
bool rp_start_replay(rp_app *app, rp_replay *replay, int32_t from_tick, rp_error *error);

void rp_open_session(rp_app *app, rp_stage *stage); // a part of both

// A play with a new seed. A failure is reported, and changes nothing.
void rp_play_anew(rp_app *app, const rp_setup *setup);
void rp_restart(rp_app *app);

// Turns the replay in the window into a new play, from its present tick, at which its game must not
// be over.
void rp_take_over(rp_app *app);

void rp_step_session(rp_app *app, int ticks_due);
bool rp_is_playing(const rp_app *app);      // with no menu or demo over it
bool rp_has_run_to_lose(const rp_app *app); // a live play, undecided, and more than just opened
void rp_pause(rp_app *app);
void rp_resume(rp_app *app);
void rp_leave_game(rp_app *app);
void rp_close_session(rp_app *app);

// Pauses with no menu in sight, until the next press of one of the game's controls or of Enter.
void rp_hold_play(rp_app *app);
bool rp_is_held(const rp_app *app);

// Call it when the live play has been played again with other content or code. Its recordings start
// afresh, and it is held unless it was running and still can.
void rp_rejoin_play(rp_app *app);

// session_files.c: the live play's recordings.

bool rp_record_to(rp_stage *stage, const char *file, bool force, rp_error *error); // for --record
void rp_record_for_user(rp_app *app);
void rp_record_again(rp_app *app); // both, in place of what they have

// Reports one that has begun to fail, and locks one that has been written anew.
void rp_tend_recordings(rp_app *app);

// These return whether the one in the user's folder is whole.
bool rp_flush_recordings(rp_app *app);
bool rp_finish_recordings(rp_app *app);

// offers.c

// Whether the chosen game, or the play of it that is under way, has one of the window's extras.
bool rp_is_offered(const rp_app *app, rp_extra extra);

// watching.c

// The replay that the player's controls are for, or NULL; and whether it has no menu over it.
rp_stage *rp_watched_stage(const rp_app *app);
bool rp_is_watching(const rp_app *app);

// Carries out any of the player's commands.
void rp_command_player(rp_app *app, rp_player_command command);

// result.c

// Whether what can change a play differs from the program's own assets.
bool rp_has_edited_content(const rp_app *app, const rp_stage *stage);

// Enters the live play's score: for good once it is over, and before that in case the program never
// gets so far. `recorded` says that its recording is whole up to now.
void rp_enter_result(rp_app *app, bool recorded);

// demo.c

rp_stage *rp_watch_bundled_run(rp_app *app, const rp_setup *setup, const char *level,
                               rp_error *error);
void rp_start_demo(rp_app *app, const rp_setup *setup, const char *level);
void rp_start_best_demo(rp_app *app, const rp_score *best);
void rp_start_file_demo(rp_app *app, const char *path);
void rp_stop_demo(rp_app *app);

// Lets a stage be heard, from its current tick.
void rp_unmute_stage(rp_app *app, rp_stage *stage);

// screenshot.c and export.c. These take the replay.

typedef struct rp_output {
    const char *path;
    bool overlay;
    bool force; // whether it may replace a file that is not an earlier screenshot or video
} rp_output;

// Ask before the work, so that none is wasted, and after it, as a file may have come meanwhile.
bool rp_may_write_output(rp_output output, rp_error *error);

// The window is to be closed whether or not this succeeds.
rp_stage *rp_open_offscreen(rp_window *window, const rp_app_options *options, rp_replay *replay,
                            int width, int height, rp_error *error);
bool rp_export(const rp_app_options *options, rp_replay *replay, rp_output output, rp_error *error);
bool rp_take_screenshot(const rp_app_options *options, rp_replay *replay, int32_t tick,
                        rp_output output, rp_error *error);

#endif
