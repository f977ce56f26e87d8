// What is held on each device. Sticks and triggers become presses here, once past the dead zone.
#ifndef REPRISE_PLATFORM_DEVICES_H
#define REPRISE_PLATFORM_DEVICES_H

#include <reprise/bindings.h>

// Device 0 is the keyboard with the mouse, and the rest are pads.
enum { RP_KEYBOARD_DEVICE, RP_DEVICES = 9 };

// In SDL's order: x and y of the left stick, then of the right, and the two triggers.
enum { RP_PAD_AXES = 6, RP_AXIS_MAX = 32767 };

typedef struct rp_edge {
    int device;
    rp_source source;
    bool down;
} rp_edge;

// One move of a stick can change all four of its directions.
typedef struct rp_edges {
    rp_edge items[4];
    int count;
} rp_edges;

typedef struct rp_devices {
    int dead_zone; // in percent of an axis's travel
    int pads;      // how many are plugged in
    bool down[RP_DEVICES][RP_SOURCE_COUNT];
    int16_t axes[RP_DEVICES][RP_PAD_AXES];
} rp_devices;

// These return what changed.
rp_edges rp_devices_press(rp_devices *devices, int device, rp_source source, bool down);
rp_edges rp_devices_move_axis(rp_devices *devices, int device, int axis, int16_t value);

// What a resting stick holds follows the new dead zone, with no edge.
void rp_devices_set_dead_zone(rp_devices *devices, int percent);

// Lets go of everything on a device, as when it is unplugged or the window loses focus.
void rp_devices_release(rp_devices *devices, int device);

// How far a source is pushed, up to RP_ONE, and from -RP_ONE for a stick's axis. It rises from 0 at
// the edge of the dead zone.
rp_fixed rp_devices_amount(const rp_devices *devices, int device, rp_source source);

#endif
