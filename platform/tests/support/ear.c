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
    int16_t(*samples)[2] = rp_allocate(frames, FRAME_SIZE);
    heard sound = {0};
    read_fully(samples, frames * FRAME_SIZE);
    for (size_t i = 0; i < frames; i++) {
        sound.left = samples[i][0];
        sound.right = samples[i][1];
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
