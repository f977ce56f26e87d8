// The input frame: all that the outside gives a step.
#ifndef REPRISE_INPUT_H
#define REPRISE_INPUT_H

#include <stdint.h>

// The most that a game may have.
#define RP_MAX_PLAYERS 4
#define RP_MAX_BUTTONS 32
#define RP_MAX_RANGES 4

// What one player holds in a tick.
typedef struct rp_input {
    uint32_t buttons;              // bit i is the game's button i
    int16_t ranges[RP_MAX_RANGES]; // in the order of the game's ranges
} rp_input;

// What all of them do.
typedef struct rp_frame {
    rp_input player[RP_MAX_PLAYERS];
} rp_frame;

#endif
