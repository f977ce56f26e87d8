// What a world sounds like: a one-shot for each sound event, and a loop that follows each actor
// with a `hum`. The loops come from state, so they are right wherever a world is joined.
#ifndef REPRISE_PLATFORM_SOUNDTRACK_H
#define REPRISE_PLATFORM_SOUNDTRACK_H

#include <reprise/content.h>

#include "audio/audio.h"

// The loudest so many hums are heard, which leaves channels for the one-shots.
enum { RP_MAX_HUMS = 8 };

typedef struct rp_hum_voice {
    rp_actor actor;
    rp_name sound;
    float volume, pan;
    rp_voice voice;
    int32_t once_at;
} rp_hum_voice;

typedef struct rp_soundtrack {
    rp_audio *audio; // NULL for a world that is not heard
    bool paused;
    rp_hum_voice hums[RP_MAX_HUMS];
    rp_voice shots[RP_AUDIO_CHANNELS]; // among them is each that is still sounding
} rp_soundtrack;

// Decodes all of a game's sounds, so that none is read in the middle of play.
bool rp_soundtrack_preload(rp_audio *audio, const rp_content *content, rp_error *error);

// Call it at tick 0 and after every step.
void rp_soundtrack_observe(rp_soundtrack *track, const rp_world *world);

// For a seek: the first fades the one-shots out, and the second brings the loops up to date. While
// it is paused, they wait for the next step.
void rp_soundtrack_hush(rp_soundtrack *track);
void rp_soundtrack_rejoin(rp_soundtrack *track, const rp_world *world);

bool rp_play_music_of(rp_audio *audio, const rp_world *world, rp_error *error);

void rp_soundtrack_set_paused(rp_soundtrack *track, bool paused);

// Fades the loops out, and the one-shots too if `shots` is set.
void rp_soundtrack_stop(rp_soundtrack *track, bool shots);

// The file of a named sound or tune; NULL if there is none.
const char *rp_audio_file(const rp_content *content, rp_asset kind, rp_name name);

#endif
