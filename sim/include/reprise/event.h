// Events leave the simulation, which never reads them: sounds to play and effects to show.
// Whatever lasts, such as music or a looping sound, is state instead.
#ifndef REPRISE_EVENT_H
#define REPRISE_EVENT_H

#include <reprise/field.h>

// See world.h.
typedef struct rp_world rp_world;

// A tick keeps its first so many events.
#define RP_MAX_EVENTS 128

// RP_EVENT_MOVE is the start of a fighter's move.
typedef enum rp_event_kind { RP_EVENT_SOUND, RP_EVENT_EFFECT, RP_EVENT_MOVE } rp_event_kind;

// `name` is that of the sound, the effect or the move.
typedef struct rp_event {
    rp_event_kind kind;
    rp_name name;
    rp_vec3 position;
    rp_angle direction;
} rp_event;

// Adds any event, with no check of its name. The functions below are the usual way.
void rp_emit(rp_world *world, rp_event event);

// An empty name does nothing; one that the game's assets lack is a fault.
void rp_sound(rp_world *world, const char *name, rp_vec2 position);
void rp_effect(rp_world *world, const char *name, rp_vec2 position, rp_angle direction);
void rp_sound_3d(rp_world *world, const char *name, rp_vec3 position);
void rp_effect_3d(rp_world *world, const char *name, rp_vec3 position, rp_angle direction);

// The events of the last step, or of the start before any step.
const rp_event *rp_events(const rp_world *world, int *count);

// "sound", "effect" or "move".
const char *rp_event_kind_name(rp_event_kind kind);

#endif
