// Plays a loop at any speed, which SDL2_mixer cannot. The mixer loops the sound as usual, and an
// effect on its channel replaces what it was about to mix.
#ifndef REPRISE_PLATFORM_LOOPER_H
#define REPRISE_PLATFORM_LOOPER_H

#include <SDL_atomic.h>
#include <SDL_mixer.h>

// Once it is attached, all but `wanted` belongs to the mixer's thread.
typedef struct rp_looper {
    const Mix_Chunk *chunk;
    double frame;        // how far into the sound it is
    double speed;        // 0 before the first buffer
    SDL_atomic_t wanted; // in steps of 1/65,536
} rp_looper;

// For a channel that is about to play `chunk`, and has no effects yet. `looper` must stay where it
// is until they are removed.
void rp_attach_looper(rp_looper *looper, int channel, const Mix_Chunk *chunk);
void rp_set_looper_speed(rp_looper *looper, float speed);

#endif
