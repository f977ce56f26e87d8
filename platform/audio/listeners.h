// Where a sound is heard from. Each viewport has a listener, and the nearest one places the sound.
#ifndef REPRISE_PLATFORM_LISTENERS_H
#define REPRISE_PLATFORM_LISTENERS_H

#include <reprise/reprise.h>

#include "audio/audio.h"

// Its volume and pan, and how far it is from its listener.
typedef struct rp_placed_sound {
    rp_sound_options options;
    float distance;
} rp_placed_sound;
rp_placed_sound rp_place_sound(const rp_world *world, rp_vec3 at);

// From the nearest of the players' own actors; 0 if there is none.
float rp_distance_from_players(const rp_world *world, rp_actor actor);

#endif
