// All that Hull Down's bot knows of the fight: what one player's viewport and radar show. Besides
// this it has only learnt the lie of the land, by way of route.h.
#ifndef REPRISE_HARNESS_TANKS_SIGHT_H
#define REPRISE_HARNESS_TANKS_SIGHT_H

#include "tanks/mission.h"

enum { TANKS_MOST_SEEN = 32 };

typedef enum tanks_look {
    TANKS_SEES_FOE,
    TANKS_SEES_URGENT_FOE, // it is orange or green on the radar
    TANKS_SEES_BOAR,
    TANKS_SEES_REPAIRS,
    TANKS_SEES_AMMUNITION,
    TANKS_SEES_LORRY
} tanks_look;

// A blip of the radar. One beyond its reach is on its rim.
typedef struct tanks_blip {
    tanks_look look;
    rp_vec2 way, velocity; // from the player's tank; units a second
    rp_angle heading;
    rp_fixed away;
} tanks_blip;

// A red ring, and how far its inner ring has closed.
typedef struct tanks_ring {
    rp_vec2 way;
    rp_fixed radius, seconds;
} tanks_ring;

typedef struct tanks_sight {
    rp_vec2 at;
    rp_angle hull, turret;
    rp_fixed speed;
    int32_t armour, mines;
    bool bumped, has_range, follows_hull;
    tanks_blip blips[TANKS_MOST_SEEN];
    tanks_ring rings[TANKS_MOST_SEEN];
    int blip_count, ring_count;
} tanks_sight;

tanks_sight tanks_look_around(const rp_world *world, int player);

#endif
