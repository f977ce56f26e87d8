// A player's keyboard, mouse and pads, all of which reach the app through SDL's queue. Only the
// functions that say so run a frame.
#ifndef REPRISE_TESTS_HANDS_H
#define REPRISE_TESTS_HANDS_H

#include "support/rig.h"

#define KEY(name) SDL_SCANCODE_##name
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define AXIS(name) SDL_CONTROLLER_AXIS_##name

void set_key(SDL_Scancode key, bool down);
void tap_key(SDL_Scancode key);
void press_key(SDL_Scancode key); // a tap, and the frames that it takes to be seen

// Positions are in the window's points.
void move_mouse(int x, int y);
void point_at(rp_point at);
void click_at(rp_point at, Uint8 button); // like press_key
void turn_wheel(int notches_down);

void send_window_event(SDL_WindowEventID event);

// Plugging in and unplugging run a frame.
SDL_Joystick *plug_pad(void);
void unplug_pad(SDL_Joystick *pad);
void forget_pads(void);
void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button);
void press_button(SDL_Joystick *pad, SDL_GameControllerButton button); // like press_key
void set_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int percent);

#endif
