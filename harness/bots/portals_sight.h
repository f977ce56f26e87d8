// All that Hither & Yon's bot knows beyond its script. portals_look is its only way to the world:
// it notes the HUD, its own body, and what is in the picture and not hidden, and it remembers where
// it last saw each portal.
#ifndef REPRISE_HARNESS_PORTALS_SIGHT_H
#define REPRISE_HARNESS_PORTALS_SIGHT_H

#include <portals/portals.h>

enum { PORTALS_MOST_THINGS = 32 };

// What is FINISHED is an open door, a switch that is on, a full catcher or a wrecked turret.
typedef enum portals_sort { A_PARCEL, A_PELLET, A_FERRY, FINISHED, OTHER } portals_sort;

typedef struct portals_thing {
    rp_actor actor;
    portals_sort sort;
    rp_vec3 at;
    int32_t speed; // units a second, if it was in sight a tick ago too
} portals_thing;

typedef struct portals_body {
    rp_transform eye;
    rp_vec3 velocity;
    rp_vec3 carried; // by a ferry, each tick
    bool grounded;
    bool floats;  // on a draught
    bool crossed; // a portal, in this tick
} portals_body;

typedef struct portals_sight {
    rp_name level;
    int32_t now, tries;
    const portals_tuning *tuning;
    bool has_halls, hard;
    portals_body body;
    int32_t locks;              // the HUD's
    bool silent, offers_parcel; // likewise
    bool sees_point;
    bool knows_portal[2];
    rp_space portals[2];
    int count;
    portals_thing things[PORTALS_MOST_THINGS];
} portals_sight;

// `point` is the place that the bot has in mind, and `sees_point` then says whether it is in sight.
void portals_look(portals_sight *self, const rp_world *world, rp_vec3 point);

#endif
