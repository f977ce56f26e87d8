#include "audio/soundtrack.h"

#include <math.h>
#include <reprise/canvas.h>
#include <reprise/reprise.h>

#include "audio/listeners.h"

#define HUM_FADE_SECONDS 0.06F

const char *rp_audio_file(const rp_content *content, rp_asset kind, rp_name name) {
    int index = rp_content_find(content, kind, name);
    return index >= 0 ? rp_content_file(content, kind, index) : NULL;
}

bool rp_soundtrack_preload(rp_audio *audio, const rp_content *content, rp_error *error) {
    bool ok = true;
    for (int i = 0; i < rp_content_count(content, RP_ASSET_SOUND); i++) {
        ok = rp_audio_load(audio, &rp_content_game(content)->reader,
                           rp_content_file(content, RP_ASSET_SOUND, i), error) &&
             ok;
    }
    return ok;
}

// One sound twice in a tick would only be twice as loud, so only the first of the loudest plays.
static bool is_drowned(const rp_world *world, const rp_event *event, float volume) {
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (const rp_event *other = events; other < events + count; other++) {
        if (other != event && other->kind == RP_EVENT_SOUND && other->name == event->name) {
            float rival = rp_place_sound(world, other->position).options.volume;
            if (other < event ? rival >= volume : rival > volume) {
                return true;
            }
        }
    }
    return false;
}

// There is a place for each channel, so one is always free.
static void remember_shot(rp_soundtrack *track, rp_voice voice) {
    for (int i = 0; i < RP_AUDIO_CHANNELS; i++) {
        if (rp_audio_state(track->audio, track->shots[i]) == RP_VOICE_STOPPED) {
            track->shots[i] = voice;
            return;
        }
    }
}

static void play_events(rp_soundtrack *track, const rp_world *world) {
    int count = 0;
    const rp_event *events = rp_events(world, &count);
    for (const rp_event *event = events; event < events + count; event++) {
        const char *file = rp_audio_file(rp_world_content(world), RP_ASSET_SOUND, event->name);
        if (event->kind == RP_EVENT_SOUND && file != NULL) {
            rp_sound_options options = rp_place_sound(world, event->position).options;
            if (!is_drowned(world, event, options.volume)) {
                remember_shot(track, rp_audio_play(track->audio, file, options));
            }
        }
    }
}

// It falls in a straight line from the nearest player to the hum's reach.
static float volume_of(const rp_world *world, rp_actor actor) {
    const rp_hum *hum = RP_GET(world, rp_hum, actor);
    if (!hum->on || hum->sound == 0) {
        return 0;
    }
    return hum->reach > 0
               ? fmaxf(1 - rp_distance_from_players(world, actor) / rp_to_float(hum->reach), 0)
               : 1;
}

static void find_loudest(const rp_world *world, rp_hum_voice loudest[RP_MAX_HUMS]) {
    RP_EACH (actor, world, rp_hum) {
        rp_hum_voice *quietest = loudest;
        for (rp_hum_voice *each = loudest; each < loudest + RP_MAX_HUMS; each++) {
            quietest = each->volume < quietest->volume ? each : quietest;
        }
        float volume = volume_of(world, actor);
        if (volume > quietest->volume) {
            *quietest = (rp_hum_voice){
                actor,  RP_GET(world, rp_hum, actor)->sound,
                volume, rp_place_sound(world, rp_position_3d(world, actor)).options.pan,
                0,      RP_GET(world, rp_hum, actor)->once_at};
        }
    }
}

static rp_voice take_voice(rp_soundtrack *track, const rp_hum_voice *wanted) {
    for (rp_hum_voice *old = track->hums; old < track->hums + RP_MAX_HUMS; old++) {
        if (old->actor == wanted->actor && old->sound == wanted->sound &&
            old->once_at == wanted->once_at) {
            rp_voice voice = old->voice;
            old->voice = 0;
            return voice;
        }
    }
    return 0;
}

static void follow_hums(rp_soundtrack *track, const rp_world *world) {
    rp_hum_voice wanted[RP_MAX_HUMS] = {0};
    find_loudest(world, wanted);
    for (rp_hum_voice *hum = wanted; hum < wanted + RP_MAX_HUMS; hum++) {
        const char *file = rp_audio_file(rp_world_content(world), RP_ASSET_SOUND, hum->sound);
        hum->voice = take_voice(track, hum);
        bool loops = hum->once_at == 0;
        if (file != NULL && (loops || hum->once_at == rp_now(world)) &&
            rp_audio_state(track->audio, hum->voice) == RP_VOICE_STOPPED) {
            hum->voice = rp_audio_play(
                track->audio, file,
                (rp_sound_options){hum->volume, hum->pan, loops ? HUM_FADE_SECONDS : 0, loops});
        }
        rp_audio_place(track->audio, hum->voice, hum->volume, hum->pan);
        if (file != NULL) {
            rp_fixed faster = RP_GET(world, rp_hum, hum->actor)->faster;
            rp_audio_set_speed(track->audio, hum->voice,
                               1 + rp_to_float(rp_clamp(faster, -RP_ONE / 2, RP_HUM_FASTEST)));
        }
    }
    rp_soundtrack_stop(track, false);
    for (int i = 0; i < RP_MAX_HUMS; i++) {
        track->hums[i] = wanted[i];
    }
}

void rp_soundtrack_observe(rp_soundtrack *track, const rp_world *world) {
    if (track->audio != NULL) {
        play_events(track, world);
        follow_hums(track, world);
    }
}

void rp_soundtrack_rejoin(rp_soundtrack *track, const rp_world *world) {
    if (track->audio != NULL && !track->paused) {
        follow_hums(track, world);
    }
}

void rp_soundtrack_hush(rp_soundtrack *track) {
    for (int i = 0; track->audio != NULL && i < RP_AUDIO_CHANNELS; i++) {
        rp_audio_stop(track->audio, track->shots[i], HUM_FADE_SECONDS);
    }
}

bool rp_play_music_of(rp_audio *audio, const rp_world *world, rp_error *error) {
    const rp_content *content = rp_world_content(world);
    return rp_audio_set_music(audio, &rp_content_game(content)->reader,
                              rp_audio_file(content, RP_ASSET_MUSIC, RP_CORE(world)->music), error);
}

void rp_soundtrack_set_paused(rp_soundtrack *track, bool paused) {
    track->paused = paused;
    for (int i = 0; track->audio != NULL && i < RP_MAX_HUMS + RP_AUDIO_CHANNELS; i++) {
        rp_voice voice = i < RP_MAX_HUMS ? track->hums[i].voice : track->shots[i - RP_MAX_HUMS];
        (paused ? rp_audio_pause : rp_audio_resume)(track->audio, voice);
    }
}

void rp_soundtrack_stop(rp_soundtrack *track, bool shots) {
    for (int i = 0; track->audio != NULL && i < RP_MAX_HUMS; i++) {
        rp_audio_stop(track->audio, track->hums[i].voice, HUM_FADE_SECONDS);
        track->hums[i] = (rp_hum_voice){0};
    }
    if (shots) {
        rp_soundtrack_hush(track);
    }
}
