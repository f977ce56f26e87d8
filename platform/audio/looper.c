#include "audio/looper.h"

enum { SIDES = 2, FRAME_SIZE = SIDES * sizeof(Sint16), SPEED_STEPS = 65536 };

// The speed changes a little with each frame, so that a note slides and does not step.
static void resample(int channel, void *stream, int size, void *context) {
    (void)channel;
    rp_looper *looper = context;
    const Sint16 *sound = (const void *)looper->chunk->abuf;
    size_t length = looper->chunk->alen / FRAME_SIZE;
    size_t count = (size_t)size / FRAME_SIZE;
    double wanted = (double)SDL_AtomicGet(&looper->wanted) / SPEED_STEPS;
    double from = looper->speed > 0 ? looper->speed : wanted;
    Sint16 *out = stream;
    for (size_t i = 0; i < count; i++) {
        size_t whole = (size_t)looper->frame;
        double share = looper->frame - (double)whole;
        const Sint16 *before = &sound[whole % length * SIDES];
        const Sint16 *after = &sound[(whole + 1) % length * SIDES];
        for (int side = 0; side < SIDES; side++) {
            *out++ = (Sint16)(before[side] + share * (after[side] - before[side]));
        }
        looper->frame += from + (wanted - from) * (double)i / (double)count;
    }
    looper->frame = SDL_fmod(looper->frame, (double)length);
    looper->speed = wanted;
}

void rp_attach_looper(rp_looper *looper, int channel, const Mix_Chunk *chunk) {
    *looper = (rp_looper){chunk, .wanted = {SPEED_STEPS}};
    if (chunk->alen >= FRAME_SIZE) {
        Mix_RegisterEffect(channel, resample, NULL, looper);
    }
}

void rp_set_looper_speed(rp_looper *looper, float speed) {
    SDL_AtomicSet(&looper->wanted, (int)(speed * SPEED_STEPS));
}
