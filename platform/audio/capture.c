// SDL's disk driver mixes with no delay. What it writes is thrown away, since it starts before a
// capture and ends after it.
#include <SDL.h>
#include <SDL_mixer.h>

#include "audio/audio.h"

#ifdef _WIN32
#define NOWHERE "NUL"
#else
#define NOWHERE "/dev/null"
#endif

enum { QUIT_CHECK_MILLISECONDS = 20 };

typedef struct capture {
    rp_sound_taker *take;
    void *context;
    SDL_sem *ended;
    SDL_atomic_t interrupted;
    bool started, over;
} capture;

static void say_nothing(void *context, int category, SDL_LogPriority priority,
                        const char *message) {
    (void)context, (void)category, (void)priority, (void)message;
}

rp_audio *rp_audio_open_unheard(rp_error *trouble) {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", NOWHERE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    // SDL2 may be a layer over SDL3, which has other names for them.
    SDL_setenv("SDL_AUDIO_DRIVER", "disk", 1);
    SDL_setenv("SDL_AUDIO_DISK_OUTPUT_FILE", NOWHERE, 1);
    SDL_setenv("SDL_AUDIO_DISK_TIMESCALE", "0", 1);
    // The driver warns that it is in use.
    SDL_LogSetOutputFunction(say_nothing, NULL);
    return rp_audio_open_at(false, trouble);
}

// The first stretch was mixed before the taker had a say, so it is given as empty.
static void after_mixing(void *context, Uint8 *stream, int size) {
    capture *self = context;
    if (!self->over &&
        (SDL_AtomicGet(&self->interrupted) != 0 ||
         !self->take(self->context, (const void *)stream, self->started ? size / 4 : 0))) {
        self->over = true;
        SDL_SemPost(self->ended);
    }
    self->started = true;
}

bool rp_audio_capture(rp_audio *audio, rp_sound_taker *take, void *context) {
    capture self = {take, context, SDL_CreateSemaphore(0)};
    if (!rp_audio_is_silent(audio)) {
        Mix_SetPostMix(after_mixing, &self);
        while (SDL_SemWaitTimeout(self.ended, QUIT_CHECK_MILLISECONDS) == SDL_MUTEX_TIMEDOUT) {
            SDL_AtomicSet(&self.interrupted, SDL_QuitRequested());
        }
        Mix_SetPostMix(NULL, NULL);
    }
    SDL_DestroySemaphore(self.ended);
    return SDL_AtomicGet(&self.interrupted) == 0;
}
