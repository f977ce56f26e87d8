#include "support/ear.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/sandbox.h"

enum { RATE = 44100, FRAME_SIZE = 4, USUAL_PIPE_SIZE = 65536 };

// The mixer's buffer, and the C library's.
enum { BUFFERED_BYTES = 2 * 4096 };

static int pipe_end = -1;
static int pipe_size = USUAL_PIPE_SIZE;
static size_t channels = 2;

void start_listening(void) {
    ck_assert(mkfifo("sound", 0600) == 0);
    pipe_end = open("sound", O_RDONLY | O_NONBLOCK);
    ck_assert(pipe_end >= 0 && fcntl(pipe_end, F_SETFL, 0) == 0);
#ifdef F_SETPIPE_SZ
    pipe_size = fcntl(pipe_end, F_SETPIPE_SZ, 4096);
#endif
    (void)signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", "sound", 1);
    setenv("SDL_DISKAUDIODELAY", "0", 1);
}

void start_listening_to_speakers(int count) {
    start_listening();
    channels = (size_t)count;
    const char *bindings = "";
    for (int i = 0; i < count; i++) {
        bindings = text_of("%s bindings.%d { slave all channel %d }", bindings, i, i);
    }
    write_text("alsa.conf",
               text_of("pcm.pipe { type file file sound slave.pcm { type null } }\n"
                       "pcm.default { type multi slaves.all { pcm pipe channels %d } %s }\n",
                       count, bindings));
    setenv("ALSA_CONFIG_PATH", "alsa.conf", 1);
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "default", 1);
}

void stop_listening(void) {
    if (pipe_end >= 0) {
        close(pipe_end);
        pipe_end = -1;
    }
}

static void read_fully(void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t got = read(pipe_end, (char *)bytes + done, size - done);
        ASSERT(got > 0, "the mixer has stopped");
        done += (size_t)got;
    }
}

heard listen_for(double seconds) {
    size_t frames = (size_t)lround(seconds * RATE);
    int16_t *samples = rp_allocate(frames * channels, sizeof *samples);
    heard sound = {0};
    read_fully(samples, frames * channels * sizeof *samples);
    for (size_t i = 0; i < frames; i++) {
        sound.left = samples[i * channels];
        sound.right = samples[i * channels + 1];
        for (size_t further = 2; further < channels; further++) {
            sound.peak_elsewhere =
                rp_max(sound.peak_elsewhere, abs(samples[i * channels + further]));
        }
        int size = rp_max(abs(sound.left), abs(sound.right));
        sound.peak = rp_max(sound.peak, size);
        sound.sounding_seconds += size > 0 ? 1.0 / RATE : 0;
        sound.energy += (pow(sound.left, 2) + pow(sound.right, 2)) / 2 / pow(INT16_MAX, 2) / RATE;
    }
    free(samples);
    return sound;
}

heard listen_now(void) {
    listen_for((double)(pipe_size + BUFFERED_BYTES) / FRAME_SIZE / RATE);
    return listen_for(0.001);
}
