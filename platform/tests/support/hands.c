#include "support/hands.h"

// A frame may have no tick in it, and a press takes one tick down and one up.
enum { PRESS_FRAMES = 3 };

static void push(SDL_Event event) {
    ASSERT(SDL_PushEvent(&event) == 1, "%s", SDL_GetError());
}

void set_key(SDL_Scancode key, bool down) {
    push((SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                             .state = down,
                             .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void tap_key(SDL_Scancode key) {
    set_key(key, true);
    set_key(key, false);
}

void press_key(SDL_Scancode key) {
    tap_key(key);
    run_frames(PRESS_FRAMES);
}

void move_mouse(int x, int y) {
    push((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = x, .yrel = y}});
}

void point_at(rp_point at) {
    push((SDL_Event){
        .motion = {.type = SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y, .xrel = 20}});
}

void click_at(rp_point at, Uint8 button) {
    SDL_Event event = {.button = {.button = button, .x = (int)at.x, .y = (int)at.y}};
    event.type = SDL_MOUSEBUTTONDOWN;
    push(event);
    event.type = SDL_MOUSEBUTTONUP;
    push(event);
    run_frames(PRESS_FRAMES);
}

void turn_wheel(int notches_down) {
    push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -notches_down}});
}

void send_window_event(SDL_WindowEventID event) {
    push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)event}});
}

SDL_Joystick *plug_pad(void) {
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, RP_PAD_AXES,
                                          BUTTON(DPAD_RIGHT) + 1, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    ASSERT(pad != NULL, "%s", SDL_GetError());
    set_axis(pad, AXIS(TRIGGERLEFT), -100);
    set_axis(pad, AXIS(TRIGGERRIGHT), -100);
    run_frames(1);
    return pad;
}

static void detach(SDL_Joystick *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(pad);
}

void unplug_pad(SDL_Joystick *pad) {
    detach(pad);
    run_frames(1);
}

void forget_pads(void) {
    for (int index = SDL_WasInit(SDL_INIT_JOYSTICK) ? SDL_NumJoysticks() : 0; index-- > 0;) {
        SDL_JoystickDetachVirtual(index);
    }
}

// SDL looks at a virtual pad only when it updates, so each change is shown to it at once.
void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down);
    SDL_JoystickUpdate();
}

void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button) {
    set_button(pad, button, true);
    set_button(pad, button, false);
}

void press_button(SDL_Joystick *pad, SDL_GameControllerButton button) {
    tap_button(pad, button);
    run_frames(PRESS_FRAMES);
}

void set_axis(SDL_Joystick *pad, SDL_GameControllerAxis axis, int percent) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(RP_AXIS_MAX * percent / 100));
    SDL_JoystickUpdate();
}
