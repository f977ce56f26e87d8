// Sounds and music, over SDL2_mixer. With no audio device every call is harmless: nothing plays,
// and every voice is stopped.
#ifndef REPRISE_PLATFORM_AUDIO_H
#define REPRISE_PLATFORM_AUDIO_H

#include <reprise/content.h>

enum { RP_AUDIO_CHANNELS = 24, RP_SAMPLE_RATE = 44100 };

typedef struct rp_audio rp_audio;

// A sound that is playing. No handle is ever given twice, so an old one can never reach a newer
// sound. 0 is none.
typedef uint64_t rp_voice;

typedef enum rp_voice_state { RP_VOICE_STOPPED, RP_VOICE_PLAYING, RP_VOICE_PAUSED } rp_voice_state;

typedef struct rp_sound_options {
    float volume; // from 0 to 1
    float pan;    // from -1, left, to 1
    float fade_in_seconds;
    bool loop;
} rp_sound_options;

// Never NULL. If no device can be opened, `trouble` says why; otherwise it is left alone.
rp_audio *rp_audio_open(rp_error *trouble);

// The same, but unless `device_rate` is set it mixes at RP_SAMPLE_RATE on any device.
rp_audio *rp_audio_open_at(bool device_rate, rp_error *trouble);
void rp_audio_close(rp_audio *audio);
bool rp_audio_is_silent(const rp_audio *audio);

// For mixing to a file: this audio reaches no device, and is mixed as fast as it can be. Capturing
// gives `take` each stretch of stereo samples until it returns false. That is on the mixer's
// thread, while the caller waits; between stretches it may use the audio. A capture gives false if
// the program was asked to quit first.
typedef bool rp_sound_taker(void *context, const int16_t *samples, int count);
rp_audio *rp_audio_open_unheard(rp_error *trouble);
bool rp_audio_capture(rp_audio *audio, rp_sound_taker *take, void *context);

// Moves fades on. Call it every frame.
void rp_audio_update(rp_audio *audio, float seconds);

// The player's own volumes, from 0 to 1.
void rp_audio_set_volumes(rp_audio *audio, float sounds, float music);

// Decodes a sound into the cache, if it is not there. Playing does so too, from the disk, but says
// nothing if it fails.
bool rp_audio_load(rp_audio *audio, const rp_reader *reader, const char *path, rp_error *error);

// For a file that has changed: it is read again when next it is loaded, or asked for as music.
void rp_audio_forget(rp_audio *audio, const char *path);

// With no channel free, the eldest one-shot gives way; if all are loops, the eldest of those.
rp_voice rp_audio_play(rp_audio *audio, const char *path, rp_sound_options options);

rp_voice_state rp_audio_state(const rp_audio *audio, rp_voice voice);
void rp_audio_pause(rp_audio *audio, rp_voice voice);
void rp_audio_resume(rp_audio *audio, rp_voice voice);
void rp_audio_place(rp_audio *audio, rp_voice voice, float volume, float pan);

// Plays a loop so many times as fast, and as much higher. It glides there over the next buffer.
void rp_audio_set_speed(rp_audio *audio, rp_voice voice, float speed);

// Fades out and stops. With no fade, or if it is paused, it stops at once.
void rp_audio_stop(rp_audio *audio, rp_voice voice, float fade_seconds);

// Asks for a looping tune, or for none with NULL. The old one fades out first. Asking for the one
// that plays changes nothing. A tune that cannot be read fails once, when it is first asked for.
bool rp_audio_set_music(rp_audio *audio, const rp_reader *reader, const char *path,
                        rp_error *error);

// Lowers the music, as under a menu.
void rp_audio_duck_music(rp_audio *audio, bool ducked);

#endif
