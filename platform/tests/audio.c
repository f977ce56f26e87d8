#include <reprise/host.h>
// The audio system, as it is heard.
#include "audio/audio.h"

#include "support/ear.h"
#include "support/rig.h"

#define ASSERT_LEVEL(level, share) \
    ck_assert_double_eq_tol((level) / (double)TONE_LEVEL, share, 0.02)
#define ASSERT_HEARD(share) ASSERT_LEVEL(listen_now().left, share)
#define ASSERT_STATE(voice, state) ck_assert_int_eq(rp_audio_state(audio, voice), RP_VOICE_##state)

static const rp_reader *disk(void) {
    static rp_reader reader;
    reader = rp_disk_reader();
    return &reader;
}

static rp_audio *audio;
static rp_error error;

static void open_audio(void) {
    write_tone(BEEP, 0.1F, TONE_LEVEL);
    write_tone(LONG_BEEP, 2, TONE_LEVEL);
    start_listening();
    audio = rp_audio_open(&error);
    ASSERT(!rp_audio_is_silent(audio), "%s", error.text);
    // SDL2_mixer takes a pause in SDL's first millisecond for none.
    while (SDL_GetTicks() == 0) {
        SDL_Delay(1);
    }
}

static void close_audio(void) {
    stop_listening();
    rp_audio_close(audio);
    SDL_Quit();
}

#define AUDIO_TEST(name)           \
    static void hear_##name(void); \
    TEST(name) {                   \
        open_audio();              \
        hear_##name();             \
        close_audio();             \
    }                              \
    static void hear_##name(void)

static rp_voice play(const char *path) {
    return rp_audio_play(audio, path, (rp_sound_options){.volume = 1});
}

static rp_voice loop(void) {
    return rp_audio_play(audio, BEEP, (rp_sound_options){.volume = 1, .loop = true});
}

AUDIO_TEST(a_one_shot_plays_once_and_a_loop_until_it_is_stopped) {
    rp_voice shot = play(BEEP);
    heard sound = listen_for(1);
    ck_assert_double_eq_tol(sound.sounding_seconds, 0.1, 0.001);
    ASSERT_LEVEL(sound.peak, 1);
    ASSERT_STATE(shot, STOPPED);

    rp_voice looping = loop();
    listen_now();
    ck_assert_double_eq_tol(listen_for(1).sounding_seconds, 1, 0.001);
    ASSERT_STATE(looping, PLAYING);
    rp_audio_stop(audio, looping, 0);
    ASSERT_STATE(looping, STOPPED);
    ASSERT_HEARD(0);
}

AUDIO_TEST(a_paused_sound_goes_on_from_where_it_was) {
    rp_voice voice = play(LONG_BEEP);
    double seconds = listen_for(0.5).sounding_seconds;
    rp_audio_pause(audio, voice);
    heard paused = listen_for(3);
    ck_assert_int_eq(paused.left, 0);
    ASSERT_STATE(voice, PAUSED);
    rp_audio_resume(audio, voice);
    ASSERT_STATE(voice, PLAYING);
    seconds += paused.sounding_seconds + listen_for(3).sounding_seconds;
    ck_assert_double_eq_tol(seconds, 2, 0.001);
}

AUDIO_TEST(a_sound_is_read_once) {
    ck_assert(rp_audio_load(audio, disk(), BEEP, &error) && remove(BEEP) == 0);
    loop();
    ASSERT_HEARD(1);
}

AUDIO_TEST(a_file_that_is_no_sound_is_an_error_and_plays_nothing) {
    write_text("bad.ogg", "words");
    ck_assert(!rp_audio_load(audio, disk(), "bad.ogg", &error));
    ASSERT_CONTAINS(error.text, "bad.ogg: cannot play this sound");
    ck_assert(play("bad.ogg") == 0 && play("missing.wav") == 0);
    ck_assert(!rp_audio_set_music(audio, disk(), "bad.ogg", &error));
    ASSERT_CONTAINS(error.text, "bad.ogg: cannot play this sound");
    ck_assert(rp_audio_set_music(audio, disk(), "bad.ogg", &error));
    rp_audio_update(audio, 1);
    ASSERT_HEARD(0);
}

AUDIO_TEST(an_old_handle_never_reaches_a_newer_sound) {
    rp_voice old[100];
    for (int i = 0; i < COUNT(old); i++) {
        old[i] = loop();
        rp_audio_stop(audio, old[i], 0);
    }
    rp_voice newest = loop();
    for (int i = 0; i < COUNT(old); i++) {
        ASSERT_STATE(old[i], STOPPED);
        rp_audio_place(audio, old[i], 0, 0);
        rp_audio_pause(audio, old[i]);
        rp_audio_stop(audio, old[i], 0);
    }
    rp_audio_stop(audio, 0, 0);
    ASSERT_STATE(newest, PLAYING);
    ASSERT_HEARD(1);
}

AUDIO_TEST(fades_are_straight_and_wait_through_a_pause) {
    rp_voice voice = rp_audio_play(audio, BEEP, (rp_sound_options){1, 0, 1, true});
    ASSERT_HEARD(0);
    rp_audio_update(audio, 0.25F);
    ASSERT_HEARD(0.25);
    rp_audio_pause(audio, voice);
    rp_audio_update(audio, 10);
    rp_audio_resume(audio, voice);
    rp_audio_update(audio, 0.25F);
    ASSERT_HEARD(0.5);
    rp_audio_update(audio, 10);
    ASSERT_HEARD(1);

    rp_audio_stop(audio, voice, 2);
    rp_audio_update(audio, 0.5F);
    ASSERT_HEARD(0.75);
    ASSERT_STATE(voice, PLAYING);
    rp_audio_update(audio, 1.6F);
    ASSERT_STATE(voice, STOPPED);
    loop();
    rp_audio_update(audio, 1);
    ASSERT_HEARD(1);
}

AUDIO_TEST(volumes_multiply_and_a_pan_does_not_outlive_its_sound) {
    rp_voice voice = rp_audio_play(audio, BEEP, (rp_sound_options){0.5F, -0.5F, 0, true});
    rp_audio_set_volumes(audio, 0.5F, 0);
    heard sound = listen_now();
    ASSERT_LEVEL(sound.left, 0.25);
    ASSERT_LEVEL(sound.right, 0.125);
    rp_audio_stop(audio, voice, 0);
    loop();
    ASSERT_LEVEL(listen_now().right, 0.5);
}

#ifdef __linux__
// 7.1 is left out: on plain ALSA, SDL 2.26 itself misorders eight channels.
TEST_ROWS(on_surround_speakers_a_pan_is_between_the_front_two, 2) {
    write_tone(BEEP, 0.1F, TONE_LEVEL);
    start_listening_to_speakers(row == 0 ? 4 : 6);
    audio = rp_audio_open(&error);
    ASSERT(!rp_audio_is_silent(audio), "%s", error.text);
    rp_voice voice = loop();
    for (int halves = -2; halves <= 2; halves++) {
        rp_audio_place(audio, voice, 1, (float)halves / 2);
        listen_for(0.5); // ALSA holds some back
        heard sound = listen_now();
        ASSERT_LEVEL(sound.left, halves > 0 ? 1 - halves / 2.0 : 1);
        ASSERT_LEVEL(sound.right, halves < 0 ? 1 + halves / 2.0 : 1);
        ck_assert_int_eq(sound.peak_elsewhere, 0);
    }
    close_audio();
}
#endif

AUDIO_TEST(one_shots_give_way_eldest_first_and_loops_only_after_them) {
    rp_voice voices[RP_AUDIO_CHANNELS];
    // So that the eldest sounds are not on the first channels.
    rp_voice placeholders[] = {loop(), loop(), loop()};
    for (int i = 0; i < RP_AUDIO_CHANNELS; i++) {
        for (int j = 0; i == 5 && j < COUNT(placeholders); j++) {
            rp_audio_stop(audio, placeholders[j], 0);
        }
        voices[i] = i % 2 == 0 ? loop() : play(LONG_BEEP);
    }
    bool gone[RP_AUDIO_CHANNELS] = {false};
    for (int turn = 0; turn < RP_AUDIO_CHANNELS; turn++) {
        int half = RP_AUDIO_CHANNELS / 2;
        gone[turn < half ? 2 * turn + 1 : 2 * (turn - half)] = true;
        ASSERT_STATE(loop(), PLAYING);
        for (int i = 0; i < RP_AUDIO_CHANNELS; i++) {
            ASSERT((rp_audio_state(audio, voices[i]) == RP_VOICE_STOPPED) == gone[i],
                   "sound %d after %d more", i, turn + 1);
        }
    }
}

static void run_music(const char *path, float seconds) {
    ASSERT(rp_audio_set_music(audio, disk(), path, &error), "%s", error.text);
    rp_audio_update(audio, seconds);
}

AUDIO_TEST(music_loops_ducks_and_fades_out_before_the_next) {
    write_tone("other.wav", 0.1F, -TONE_LEVEL);
    rp_audio_set_volumes(audio, 0, 0.5F);
    run_music(BEEP, 0);
    listen_for(1);
    run_music(BEEP, 0.1F);
    ASSERT_HEARD(0.5);

    rp_audio_duck_music(audio, true);
    run_music(BEEP, 1);
    int ducked = listen_now().left;
    ck_assert(ducked > 0 && ducked < TONE_LEVEL / 4);
    rp_audio_duck_music(audio, false);
    run_music(BEEP, 1);

    run_music("other.wav", 0.125F);
    ASSERT_HEARD(0.25);
    run_music("other.wav", 0.2F);
    ASSERT_HEARD(-0.5);
    run_music(NULL, 1);
    ASSERT_HEARD(0);
}

TEST(with_no_device_every_call_is_harmless) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    audio = rp_audio_open(&error);
    ASSERT_CONTAINS(error.text, "no audio device");
    ck_assert(rp_audio_load(audio, disk(), BEEP, &error) &&
              rp_audio_set_music(audio, disk(), BEEP, &error));
    rp_voice voice = loop();
    rp_audio_pause(audio, voice);
    rp_audio_resume(audio, voice);
    rp_audio_stop(audio, voice, 1);
    rp_audio_set_volumes(audio, 1, 1);
    ASSERT_STATE(voice, STOPPED);
    close_audio();
}
