// A loop that is sped up, as an engine's hum is.
#include <reprise/host.h>

#include "audio/audio.h"
#include "support/ear.h"
#include "support/rig.h"

// A tone of one level, and then as long a silence.
static void write_pulse(const char *path) {
    enum { HEADER = 44 };
    rp_reader disk = rp_disk_reader();
    rp_buffer bytes = {0};
    rp_error error;
    write_tone(path, 0.4F, TONE_LEVEL);
    ASSERT(disk.read(disk.context, path, &bytes, &error), "%s", error.text);
    size_t half = (bytes.size - HEADER) / 2;
    memset(bytes.data + HEADER + half, 0, half);
    ASSERT(rp_replace_file(path, bytes.data, bytes.size, &error), "%s", error.text);
    rp_buffer_free(&bytes);
}

// The pulse comes 2.5 times a second at its own speed. It stays where it is panned to.
TEST_ROWS(a_loop_comes_round_as_many_times_as_often_as_its_speed, 3) {
    enum { STEPS = 800 };
    static const float speeds[] = {0.5F, 1, 2.5F};
    rp_error error;
    write_pulse(BEEP);
    start_listening();
    rp_audio *audio = rp_audio_open(&error);
    rp_voice voice = rp_audio_play(audio, BEEP, (rp_sound_options){1, -1, .loop = true});
    rp_audio_set_speed(audio, voice, speeds[row]);
    bool sounding = listen_now().left > TONE_LEVEL / 2;
    int changes = 0;
    for (int step = 0; step < STEPS; step++) {
        heard sound = listen_for(4.0 / STEPS);
        ASSERT(sound.right == 0, "step %d", step);
        changes += (sound.left > TONE_LEVEL / 2) != sounding;
        sounding = sound.left > TONE_LEVEL / 2;
    }
    ck_assert_double_eq_tol(changes, 4 * 2 * 2.5 * speeds[row], 1.5);
    stop_listening();
    rp_audio_close(audio);
    SDL_Quit();
}
