#include "input/pads.h"

void rp_pads_add(rp_pads *pads, int index) {
    if (rp_pads_find(pads, SDL_JoystickGetDeviceInstanceID(index)) >= 0) {
        return;
    }
    for (int device = RP_KEYBOARD_DEVICE + 1; device < RP_DEVICES; device++) {
        if (pads->open[device] == NULL) {
            pads->open[device] = SDL_GameControllerOpen(index);
            return;
        }
    }
}

int rp_pads_find(const rp_pads *pads, SDL_JoystickID id) {
    for (int device = 0; device < RP_DEVICES; device++) {
        SDL_GameController *pad = pads->open[device];
        if (pad != NULL && SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)) == id) {
            return device;
        }
    }
    return -1;
}

void rp_pads_remove(rp_pads *pads, int device) {
    if (pads->open[device] != NULL) {
        SDL_GameControllerClose(pads->open[device]);
        pads->open[device] = NULL;
    }
}

int rp_pads_count(const rp_pads *pads) {
    int count = 0;
    for (int device = 0; device < RP_DEVICES; device++) {
        count += pads->open[device] != NULL;
    }
    return count;
}
