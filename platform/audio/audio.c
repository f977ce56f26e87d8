// The fades are made here, since SDL2_mixer's own end whenever a volume is set, and make a change
// of music wait for them.
#include "audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <reprise/host.h>
#include <reprise/media.h>
#include <stdlib.h>
#include <string.h>

#include "audio/looper.h"

enum { BUFFER_SAMPLES = 1024, PAN_FULL = 255 };

#define MUSIC_FADE_SECONDS 0.25F
#define DUCKED_LEVEL 0.35F

typedef struct cached_sound {
    char *path;
    Mix_Chunk *chunk; // NULL if it could not be read
    char *failure;    // if so, why
} cached_sound;

typedef struct channel {
    rp_voice voice;
    bool loop;
    float volume;
    float fade, fade_rate; // from 0 to 1, and its change each second
    rp_looper looper;
} channel;

// A tune is decoded as it plays, from the bytes of its file.
typedef struct tune {
    Mix_Music *music;
    rp_buffer bytes;
} tune;

static void free_tune(tune *old) {
    Mix_FreeMusic(old->music);
    rp_buffer_free(&old->bytes);
    *old = (tune){0};
}

// This stops any channel that is playing it.
static void free_sound(cached_sound *sound) {
    Mix_FreeChunk(sound->chunk);
    free(sound->path);
    free(sound->failure);
}

struct rp_audio {
    bool silent;
    float sound_volume, music_volume;
    cached_sound *cache;
    size_t cache_count;
    channel channels[RP_AUDIO_CHANNELS];
    rp_voice last_voice;

    char *tune; // the one that was last asked for
    tune playing, waiting;
    bool changing, ducked;
    float music_fade;
};

// The mix stays stereo, and SDL sends it to the device's front speakers. With more channels,
// SDL2_mixer would make an angle of a pan's left level alone.
rp_audio *rp_audio_open_at(bool device_rate, rp_error *trouble) {
    rp_audio *audio = rp_allocate(1, sizeof *audio);
    audio->sound_volume = 1;
    audio->music_volume = 1;
    audio->silent = SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
                    Mix_OpenAudioDevice(RP_SAMPLE_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL,
                                        device_rate ? SDL_AUDIO_ALLOW_FREQUENCY_CHANGE : 0) != 0;
    if (audio->silent) {
        rp_fail(trouble, (rp_place){0}, "no audio device, so there is no sound (%s)",
                SDL_GetError());
    } else {
        Mix_AllocateChannels(RP_AUDIO_CHANNELS);
    }
    return audio;
}

rp_audio *rp_audio_open(rp_error *trouble) {
    return rp_audio_open_at(true, trouble);
}

void rp_audio_close(rp_audio *audio) {
    if (audio == NULL) {
        return;
    }
    for (size_t i = 0; i < audio->cache_count; i++) {
        free_sound(&audio->cache[i]);
    }
    if (!audio->silent) {
        free_tune(&audio->playing);
        free_tune(&audio->waiting);
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(audio->cache);
    free(audio->tune);
    free(audio);
}

bool rp_audio_is_silent(const rp_audio *audio) {
    return audio->silent;
}

static int mixer_volume(float level) {
    return (int)lroundf(fminf(fmaxf(level, 0), 1) * MIX_MAX_VOLUME);
}

static void apply_volume(const rp_audio *audio, int number) {
    const channel *own = &audio->channels[number];
    Mix_Volume(number, mixer_volume(own->volume * own->fade * audio->sound_volume));
}

static void update_music(rp_audio *audio, float seconds) {
    float level = audio->ducked ? DUCKED_LEVEL : 1;
    float target = audio->changing ? 0 : level;
    float most = seconds / MUSIC_FADE_SECONDS;
    audio->music_fade += fminf(fmaxf(target - audio->music_fade, -most), most);
    bool swap = audio->changing && (audio->playing.music == NULL || audio->music_fade <= 0);
    if (swap) {
        free_tune(&audio->playing);
        audio->playing = audio->waiting;
        audio->waiting = (tune){0};
        audio->changing = false;
        audio->music_fade = level;
    }
    Mix_VolumeMusic(mixer_volume(audio->music_fade * audio->music_volume));
    if (swap && audio->playing.music != NULL) {
        Mix_PlayMusic(audio->playing.music, -1);
    }
}

void rp_audio_update(rp_audio *audio, float seconds) {
    if (audio->silent) {
        return;
    }
    for (int number = 0; number < RP_AUDIO_CHANNELS; number++) {
        channel *own = &audio->channels[number];
        if (Mix_Playing(number) && !Mix_Paused(number)) {
            own->fade = fminf(own->fade + own->fade_rate * seconds, 1);
        }
        apply_volume(audio, number);
        if (own->fade_rate < 0 && own->fade <= 0) {
            own->fade_rate = 0;
            Mix_HaltChannel(number);
        }
    }
    update_music(audio, seconds);
}

void rp_audio_set_volumes(rp_audio *audio, float sounds, float music) {
    audio->sound_volume = sounds;
    audio->music_volume = music;
    rp_audio_update(audio, 0);
}

static SDL_RWops *open_bytes(const rp_buffer *bytes) {
    return SDL_RWFromConstMem(rp_buffer_text(bytes), (int)bytes->size);
}

static bool read_sound(const rp_reader *reader, const char *path, bool is_music, rp_buffer *bytes,
                       rp_error *error) {
    return reader->read(reader->context, path, bytes, error) &&
           rp_check_sound(bytes, path, is_music, error);
}

// Mix_LoadWAV_RW would not close a stream that it cannot make sense of.
static Mix_Chunk *read_chunk(const rp_reader *reader, const char *path, rp_error *error) {
    rp_buffer bytes = {0};
    Mix_Chunk *chunk = NULL;
    if (read_sound(reader, path, false, &bytes, error)) {
        SDL_RWops *stream = open_bytes(&bytes);
        chunk = Mix_LoadWAV_RW(stream, 0);
        if (chunk == NULL) {
            rp_fail(error, (rp_place){path}, "cannot play this sound: %s", Mix_GetError());
        }
        if (stream != NULL) {
            SDL_RWclose(stream);
        }
    }
    rp_buffer_free(&bytes);
    return chunk;
}

static const cached_sound *find_sound(rp_audio *audio, const rp_reader *reader, const char *path) {
    for (size_t i = 0; i < audio->cache_count; i++) {
        if (strcmp(audio->cache[i].path, path) == 0) {
            return &audio->cache[i];
        }
    }
    rp_error error = {""};
    Mix_Chunk *chunk = read_chunk(reader, path, &error);
    cached_sound *added = RP_APPEND(audio->cache, audio->cache_count);
    *added = (cached_sound){rp_duplicate(path), chunk, rp_duplicate(error.text)};
    return added;
}

bool rp_audio_load(rp_audio *audio, const rp_reader *reader, const char *path, rp_error *error) {
    const cached_sound *sound = audio->silent ? NULL : find_sound(audio, reader, path);
    return sound == NULL || sound->chunk != NULL ||
           rp_fail(error, (rp_place){0}, "%s", sound->failure);
}

void rp_audio_forget(rp_audio *audio, const char *path) {
    for (size_t i = audio->cache_count; i-- > 0;) {
        if (strcmp(audio->cache[i].path, path) == 0) {
            free_sound(&audio->cache[i]);
            audio->cache[i] = audio->cache[--audio->cache_count];
        }
    }
    if (audio->tune != NULL && strcmp(audio->tune, path) == 0) {
        free(audio->tune);
        audio->tune = NULL;
    }
}

// Handles rise, so the least is the eldest.
static int choose_channel(const rp_audio *audio) {
    int chosen = 0;
    for (int number = 0; number < RP_AUDIO_CHANNELS; number++) {
        const channel *own = &audio->channels[number];
        const channel *best = &audio->channels[chosen];
        if (!Mix_Playing(number)) {
            return number;
        }
        if (own->loop != best->loop ? !own->loop : own->voice < best->voice) {
            chosen = number;
        }
    }
    return chosen;
}

static void place_channel(rp_audio *audio, int number, float volume, float pan) {
    audio->channels[number].volume = volume;
    apply_volume(audio, number);
    Mix_SetPanning(number, (Uint8)(PAN_FULL * fminf(fmaxf(1 - pan, 0), 1)),
                   (Uint8)(PAN_FULL * fminf(fmaxf(1 + pan, 0), 1)));
}

rp_voice rp_audio_play(rp_audio *audio, const char *path, rp_sound_options options) {
    rp_reader disk = rp_disk_reader();
    Mix_Chunk *chunk = audio->silent ? NULL : find_sound(audio, &disk, path)->chunk;
    if (chunk == NULL) {
        return 0;
    }
    int number = choose_channel(audio);
    bool fades = options.fade_in_seconds > 0;
    // Halting drops a channel's effects, so it comes first. It does not if the sound was freed.
    Mix_HaltChannel(number);
    Mix_UnregisterAllEffects(number);
    audio->channels[number] = (channel){++audio->last_voice, options.loop, 0, fades ? 0 : 1,
                                        fades ? 1 / options.fade_in_seconds : 0};
    // Effects run in the order of adding, and this one would undo the panning.
    if (options.loop) {
        rp_attach_looper(&audio->channels[number].looper, number, chunk);
    }
    place_channel(audio, number, options.volume, options.pan);
    Mix_PlayChannel(number, chunk, options.loop ? -1 : 0);
    return audio->last_voice;
}

static int channel_of(const rp_audio *audio, rp_voice voice) {
    for (int number = 0; voice != 0 && number < RP_AUDIO_CHANNELS; number++) {
        if (audio->channels[number].voice == voice && Mix_Playing(number)) {
            return number;
        }
    }
    return -1;
}

rp_voice_state rp_audio_state(const rp_audio *audio, rp_voice voice) {
    int number = channel_of(audio, voice);
    if (number < 0) {
        return RP_VOICE_STOPPED;
    }
    return Mix_Paused(number) ? RP_VOICE_PAUSED : RP_VOICE_PLAYING;
}

void rp_audio_pause(rp_audio *audio, rp_voice voice) {
    int number = channel_of(audio, voice);
    if (number >= 0) {
        Mix_Pause(number);
    }
}

void rp_audio_resume(rp_audio *audio, rp_voice voice) {
    int number = channel_of(audio, voice);
    if (number >= 0) {
        Mix_Resume(number);
    }
}

void rp_audio_place(rp_audio *audio, rp_voice voice, float volume, float pan) {
    int number = channel_of(audio, voice);
    if (number >= 0) {
        place_channel(audio, number, volume, pan);
    }
}

void rp_audio_set_speed(rp_audio *audio, rp_voice voice, float speed) {
    int number = channel_of(audio, voice);
    if (number >= 0) {
        rp_set_looper_speed(&audio->channels[number].looper, speed);
    }
}

void rp_audio_stop(rp_audio *audio, rp_voice voice, float fade_seconds) {
    int number = channel_of(audio, voice);
    if (number >= 0 && (fade_seconds <= 0 || Mix_Paused(number))) {
        Mix_HaltChannel(number);
    } else if (number >= 0) {
        audio->channels[number].fade_rate = -1 / fade_seconds;
    }
}

bool rp_audio_set_music(rp_audio *audio, const rp_reader *reader, const char *path,
                        rp_error *error) {
    const char *wanted = path != NULL ? path : "";
    if (audio->silent || (audio->tune != NULL && strcmp(wanted, audio->tune) == 0)) {
        return true;
    }
    free(audio->tune);
    free_tune(&audio->waiting);
    audio->tune = rp_duplicate(wanted);
    audio->changing = true;
    if (path == NULL || !read_sound(reader, path, true, &audio->waiting.bytes, error)) {
        return path == NULL;
    }
    audio->waiting.music = Mix_LoadMUS_RW(open_bytes(&audio->waiting.bytes), 1);
    return audio->waiting.music != NULL ||
           rp_fail(error, (rp_place){path, 0}, "cannot read this tune: %s", Mix_GetError());
}

void rp_audio_duck_music(rp_audio *audio, bool ducked) {
    audio->ducked = ducked;
}
