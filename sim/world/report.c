// What a world tells the outside: events, faults, and the content that it has used.
#include "world/engine.h"

void rp_emit(rp_world *world, rp_event event) {
    rp_engine *engine = ENGINE(world);
    if (engine->event_count < RP_MAX_EVENTS) {
        engine->events[engine->event_count++] = event;
    }
}

void rp_sound_3d(rp_world *world, const char *name, rp_vec3 position) {
    rp_name sound = rp_asset_name(world, RP_ASSET_SOUND, name);
    if (sound != 0) {
        rp_emit(world, (rp_event){RP_EVENT_SOUND, sound, position, 0});
    }
}

void rp_effect_3d(rp_world *world, const char *name, rp_vec3 position, rp_angle direction) {
    rp_name effect = rp_asset_name(world, RP_ASSET_EFFECT, name);
    if (effect != 0) {
        rp_emit(world, (rp_event){RP_EVENT_EFFECT, effect, position, direction});
    }
}

void rp_sound(rp_world *world, const char *name, rp_vec2 position) {
    rp_sound_3d(world, name, (rp_vec3){{position.x, position.y, 0}});
}

void rp_effect(rp_world *world, const char *name, rp_vec2 position, rp_angle direction) {
    rp_effect_3d(world, name, (rp_vec3){{position.x, position.y, 0}}, direction);
}

const rp_event *rp_events(const rp_world *world, int *count) {
    *count = ENGINE(world)->event_count;
    return ENGINE(world)->events;
}

const char *rp_event_kind_name(rp_event_kind kind) {
    switch (kind) {
    case RP_EVENT_SOUND:
        return "sound";
    case RP_EVENT_EFFECT:
        return "effect";
    default:
        return "move";
    }
}

void rp_raise_fault(rp_world *world, const char *cause, const char *subject) {
    rp_fault *fault = &ENGINE(world)->fault;
    if (fault->cause != NULL) {
        return;
    }
    fault->cause = cause;
    fault->tick = rp_now(world);
    for (size_t i = 0; i + 1 < sizeof fault->subject && subject[i] != '\0'; i++) {
        fault->subject[i] = subject[i];
    }
}

const rp_fault *rp_world_fault(const rp_world *world) {
    return &ENGINE(world)->fault;
}

static void add_used(rp_engine *engine, int piece) {
    if (!engine->piece_used[piece]) {
        engine->piece_used[piece] = true;
        engine->used_pieces[engine->used_count++] = piece;
    }
}

void rp_mark_used(rp_world *world, int piece) {
    rp_engine *engine = ENGINE(world);
    int first_new = engine->used_count;
    add_used(engine, piece);
    for (int i = first_new; i < engine->used_count; i++) {
        const rp_piece *used = &world->content->pieces[engine->used_pieces[i]];
        for (int j = 0; j < used->use_count; j++) {
            add_used(engine, used->uses[j]);
        }
    }
}
