// A game that counts its inputs, for testing the frontend. Its picture is blue, with the player as
// a red square.
//
//   control   kind     keyboard    first half  second half  pad
//   left      state    A, Left     A           Left         pad_left, stick_left_left
//   right     state    D, Right    D           Right        pad_right, stick_left_right
//   jump      action   Space       F           J            pad_a      scores a point
//   fire      state    X                                    pad_rt     sounds a beep
//   finish    action   Q           Q                        pad_y      wins
//   turn      range    mouse_x, at 0.25 a count             stick_right_x, at 10 a tick
//
// Its levels are "still", "pair" for two players, "glide", in which the player moves 4 pixels a
// tick, and "noisy", which has a hum at the player's start that reaches 200 pixels. Left and right
// move the player 2 pixels a tick.
#ifndef REPRISE_TESTS_PROBE_H
#define REPRISE_TESTS_PROBE_H

#include <reprise/content.h>
#include <reprise/reprise.h>

enum { PROBE_WIDTH = 320, PROBE_HEIGHT = 180, PROBE_SQUARE = 16, MOST_TURN = 40 };
enum { LEFT, RIGHT, JUMP, FIRE, FINISH, PROBE_BUTTONS };

// Its sounds are steady, so that any sample shows the volume: 0.1 s, 2 s, and one to loop.
enum { TONE_LEVEL = 8000 };
#define BEEP "assets/probe/sounds/beep.wav"
#define LONG_BEEP "assets/probe/sounds/long_beep.wav"
#define HUM "assets/probe/sounds/hum.wav"

#define PROBE_STATE(F, A)                                                         \
    A(INT, presses, PROBE_BUTTONS, "the first player's rising edges")             \
    A(INT, held_ticks, PROBE_BUTTONS, "how long the first player held each down") \
    A(INT, rival_presses, PROBE_BUTTONS, "the second player's rising edges")      \
    F(INT, turned, "the sum of the first player's range")
RP_STRUCT(probe_state, PROBE_STATE);

extern const rp_game probe_game;

// Writes assets/ and replays/ into the sandbox, once. The library holds the probe, and after it
// `copies` more under other ids.
enum { MOST_COPIES = 7 };
rp_library probe_library(int copies);

// A stereo WAV file in which every sample is `level`.
void write_tone(const char *path, float seconds, int16_t level);

#endif
