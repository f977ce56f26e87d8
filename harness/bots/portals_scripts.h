// What the bot does in each chamber, as someone would who has solved it before.
#ifndef REPRISE_HARNESS_PORTALS_SCRIPTS_H
#define REPRISE_HARNESS_PORTALS_SCRIPTS_H

#include <portals/portals.h>

typedef enum portals_verb {
    DONE,
    WALK,  // to x, y; or at it, until a portal is crossed
    DROP,  // toward x, y and looking down at it, until a portal is crossed
    CLIMB, // toward x, y and jumping, until it stands as high as z
    BLUE,  // at x, y, z
    ORANGE,
    LOOK,
    LAND,
    LISTEN,
    LOCKS,  // until x are left
    PELLET, // until it sees a pellet at a speed of x or more
    ENTER,  // blue, or with an x of 1 orange
    CLOSE,  // both portals
    TAKE,   // the parcel that it sees near x, y, z, walking up to it
    SNATCH, // the same, without walking
    PUT,    // it down at x, y
    AIM,    // at x, y, and put it down there and then
    AWAIT,  // until it sees that the door, switch or catcher near x, y, z is open, on or full
    BOARD,  // until it sees a ferry at x, y, z
    RIDE,   // toward x, y until it is off the ground, and then until it crosses or is as high as z
    DRIFT,  // until it has been carried to x, y, z
    RISE,   // until it is as high as z
} portals_verb;

// A `detour` is for a chamber's letter, which the bot fetches only on `hard`.
typedef struct portals_step {
    portals_verb verb;
    int x, y, z;
    bool detour;
} portals_step;

// NULL for a chamber that it does not know.
const portals_step *portals_script(rp_name level, bool has_halls);

#endif
