// Turns what happens on the devices into one input frame a tick.
//
// Presses are queued, so none is lost or counted twice, however ticks and display frames fall. A
// player has one active device; a press on another switches to that one at once.
#ifndef REPRISE_PLATFORM_MAPPER_H
#define REPRISE_PLATFORM_MAPPER_H

#include "input/devices.h"

typedef struct rp_seat {
    int device;                      // the active one
    bool lost_pad;                   // it was unplugged, and the player has used nothing since
    uint32_t last_used;              // on the mapper's count of presses
    uint8_t presses[RP_MAX_BUTTONS]; // still to give
    uint32_t buttons;                // of the last frame
    int64_t travel[RP_MAX_RANGES];   // of the mouse, still to give; in range units, as Q16.16
    rp_vec2 drift;                   // of the mouse, in counts, since the last press on a pad
    int64_t fraction[RP_MAX_RANGES]; // left over from the last frame
    rp_fixed pushed[RP_MAX_RANGES];  // what keys and sticks gave the last frame
} rp_seat;

typedef struct rp_mapper {
    const rp_devices *devices;
    const rp_bindings *bindings;
    int players;
    rp_seat seats[RP_MAX_PLAYERS];
    uint32_t press_count;
    uint32_t lacked; // a bit for each button that the play's edition does not have
    rp_edge ignored; // it counts as up until it is let go
} rp_mapper;

// `device` is the first player's to begin with. Both pointers must outlive the mapper.
rp_mapper rp_mapper_start(const rp_devices *devices, const rp_bindings *bindings, int players,
                          int device);

// Gives each player the device that they had in an earlier play with as many players.
void rp_mapper_keep_seats(rp_mapper *mapper, const rp_mapper *earlier);

// Call it for every edge during play, once the devices have it.
void rp_mapper_edge(rp_mapper *mapper, rp_edge edge);
void rp_mapper_move_mouse(rp_mapper *mapper, int x, int y);

// Call it when play goes on after a menu: it forgets what is queued, and ignores the press that
// closed the menu. With one player, that press's device becomes the active one.
void rp_mapper_resume(rp_mapper *mapper, rp_edge closing);

// Frees a pad that is gone. Returns the player who was playing on it, or -1.
int rp_mapper_unplug(rp_mapper *mapper, int device);

// The next frame. The mouse's travel is spread over the `ticks_due` that are about to be stepped.
rp_frame rp_mapper_frame(rp_mapper *mapper, int ticks_due);

// How far a player's hand is ahead of the last frame, in each range's units, when `blend`
// of the next tick has passed: the mouse by its travel, and a stick by the time.
void rp_mapper_lead(const rp_mapper *mapper, int player, float blend, float lead[RP_MAX_RANGES]);

// The bindings that a player's active device uses.
rp_context rp_mapper_context(const rp_mapper *mapper, int player);

// The player who is on a device, or -1. For the keyboard it is the first of them.
int rp_mapper_player_on(const rp_mapper *mapper, int device);

// Whether a player is one of several, and has neither a pad nor any keys.
bool rp_mapper_needs_pad(const rp_mapper *mapper, int player);

// How many more pads must be plugged in before all such players can have one. Below 0, some are
// spare.
int rp_mapper_pads_lacking(const rp_mapper *mapper);

// Whether any control has a source, on a context that the players can use.
bool rp_mapper_binds(const rp_mapper *mapper, rp_source source);

#endif
