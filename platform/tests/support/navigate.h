// Working the menus with one device alone. Every function runs frames.
#ifndef REPRISE_TESTS_NAVIGATE_H
#define REPRISE_TESTS_NAVIGATE_H

#include "support/hands.h"

// The rows of the probe's menus. The launcher's are for one game, and the result's for a play.
enum { HOME_PROBE, HOME_RECORDINGS, HOME_SETTINGS, HOME_QUIT };
enum { GAME_PLAY, GAME_LEVEL, GAME_PLAYERS, GAME_MOOD, GAME_WATCH, GAME_WATCH_BEST };
enum { PAUSE_RESUME, PAUSE_AGAIN, PAUSE_WATCH, PAUSE_CONTROLS, PAUSE_SETTINGS, PAUSE_LEAVE };
enum { ANSWER_NO, ANSWER_YES };
enum { RESULT_AGAIN, RESULT_REVIEW, RESULT_LEAVE };
enum { SET_MUSIC, SET_SOUNDS, SET_FULL_SCREEN, SET_SHAKE, SET_FLASHES, SET_QUALITY };
enum { SET_DEAD_ZONE = SET_QUALITY + 1, SET_CONTROLS, SET_RESET, SET_BACK };
enum { CONTROLS_DEVICE, CONTROLS_FIRST, CONTROLS_TURN = CONTROLS_FIRST + PROBE_BUTTONS };
enum { CONTROLS_RESET = CONTROLS_TURN + 1, CONTROLS_BACK };

enum { BY_KEYBOARD, BY_MOUSE, BY_PAD, HANDS };

// Returns the pad, if it plugs one in. The keyboard is used until this is called.
SDL_Joystick *use_hand(int hand);

void choose_row(int row);
void change_row(int row, int step); // by -1 or 1
void go_back(void);
void ask_for_pause(void);
void agree_if_asked(void);

#define ASSERT_SCREEN(name) ck_assert_ptr_eq(rp_ui_top(app), &rp_##name##_screen)

#endif
