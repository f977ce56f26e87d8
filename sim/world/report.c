// What a world tells the outside: events, dropped spawns, faults, and the content that it has used.
#include <string.h>

#include "world/engine.h"

static void count_event(rp_engine *engine, rp_name name) {
    for (int i = 0; i < engine->total_count; i++) {
        if (engine->totals[i].name == name) {
            engine->totals[i].count++;
            return;
        }
    }
    const rp_name_entry *known = rp_content_entry(engine->world.content, name);
    if (known != NULL && (known->index[RP_ASSET_SOUND] >= 0 || known->index[RP_ASSET_EFFECT] >= 0 ||
                          known->index[RP_ASSET_MOVE] >= 0)) {
        engine->totals[engine->total_count++] = (rp_event_total){name, 1};
    }
}

void rp_emit(rp_world *world, rp_event event) {
    rp_engine *engine = ENGINE(world);
    if (engine->event_count < RP_MAX_EVENTS) {
        engine->events[engine->event_count++] = event;
        count_event(engine, event.name);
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

void rp_note_dropped_spawn(rp_world *world, rp_name prefab) {
    rp_engine *engine = ENGINE(world);
    int at = 0;
    while (at < engine->dropped_count && engine->dropped[at].prefab != prefab) {
        at++;
    }
    if (at == engine->dropped_count) {
        engine->dropped[engine->dropped_count++] = (rp_dropped_spawn){prefab, 0};
    }
    engine->dropped[at].count++;
}

const rp_dropped_spawn *rp_dropped_spawns(const rp_world *world, int *count) {
    *count = ENGINE(world)->dropped_count;
    return ENGINE(world)->dropped;
}

void rp_raise_fault(const rp_world *world, const char *cause, const char *subject) {
    rp_fault *fault = &((rp_engine *)world)->fault;
    if (fault->cause != NULL) {
        return;
    }
    fault->cause = cause;
    fault->tick = rp_now(world);
    for (size_t i = 0; i + 1 < sizeof fault->subject && subject[i] != '\0'; i++) {
        fault->subject[i] = subject[i];
    }
}

static const char *why_missing(const rp_world *world, int slot, rp_actor actor) {
    if (ENGINE(world)->layout->slots[slot].component == NULL) {
        return "the game used a component that it does not list";
    }
    if (actor == RP_NO_ACTOR) {
        return "the game used a component of no actor, as a failed rp_spawn or rp_find gives";
    }
    return RP_HAS(world, rp_identity, actor)
               ? "the game used a component that the actor does not have"
               : "the game used a component of an actor that has been removed";
}

// The row is filled afresh each time, so nothing written to it can reach a later tick.
void *rp_missing_row(const rp_world *world, int slot, rp_actor actor, size_t size,
                     const char *type) {
    const rp_engine *engine = ENGINE(world);
    const rp_slot *wanted = &engine->layout->slots[slot];
    bool listed = wanted->component != NULL;
    rp_raise_fault(world, why_missing(world, slot, actor), listed ? wanted->table.name : type);
    if (size > engine->spare_size) {
        __builtin_trap(); // an unlisted component of thousands of words; a step cannot allocate
    }
    memset(engine->spare_row, 0, size);
    if (listed) {
        memcpy(engine->spare_row, wanted->table.initial, wanted->table.words * sizeof(uint32_t));
    }
    return engine->spare_row;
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
