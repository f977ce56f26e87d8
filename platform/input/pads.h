// The gamepads that are plugged in, each in the lowest device number that was free.
#ifndef REPRISE_PLATFORM_PADS_H
#define REPRISE_PLATFORM_PADS_H

#include <SDL.h>

#include "input/devices.h"

typedef struct rp_pads {
    SDL_GameController *open[RP_DEVICES];
} rp_pads;

// `index` is SDL's index among the joysticks. A pad beyond the last device number is left closed.
void rp_pads_add(rp_pads *pads, int index);

// The device number of a pad, or -1.
int rp_pads_find(const rp_pads *pads, SDL_JoystickID id);
void rp_pads_remove(rp_pads *pads, int device);
int rp_pads_count(const rp_pads *pads);

#endif
