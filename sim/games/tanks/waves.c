// Reinforcements: when they are called, and how they come down.
#include "mission.h"

enum { MOST_CRATES = 6, MOST_ROUNDS = 1000, MOST_ARMOUR = 1000000 };
#define ROOM_TO_DRIVE_IN RP_FIXED(55)

const tanks_wave *tanks_last_wave(const rp_world *world) {
    const tanks_mission *mission = RP_LEVEL_DATA(world, tanks_mission);
    const tanks_state *state = RP_STATE(world, tanks_state);
    int32_t called = state->endless && mission->wave_count > 0
                         ? state->wave
                         : rp_min(state->wave, mission->wave_count);
    return called > 0 ? &mission->waves[(called - 1) % mission->wave_count] : NULL;
}

static const tanks_arrival *next_arrival(const rp_world *world) {
    const tanks_wave *wave = tanks_last_wave(world);
    int32_t arrived = RP_STATE(world, tanks_state)->arrived;
    return wave != NULL && arrived < wave->arrival_count ? &wave->arrivals[arrived] : NULL;
}

static const tanks_wave *next_wave(const rp_world *world) {
    const tanks_mission *mission = RP_LEVEL_DATA(world, tanks_mission);
    const tanks_state *state = RP_STATE(world, tanks_state);
    bool more = state->wave < mission->wave_count ||
                (state->endless && mission->wave_count > 0 && state->wave < INT32_MAX);
    return more ? &mission->waves[state->wave % mission->wave_count] : NULL;
}

bool tanks_waves_are_spent(const rp_world *world) {
    return next_wave(world) == NULL && next_arrival(world) == NULL;
}

static bool has_room(const rp_world *world, rp_actor actor) {
    rp_solid room = rp_sphere(rp_position_3d(world, actor), ROOM_TO_DRIVE_IN);
    rp_actor found[2];
    int count = rp_find_volumes(world, &room, UINT32_MAX, found, 2);
    return count == 0 || (count == 1 && found[0] == actor);
}

static void toughen(rp_world *world, rp_actor foe) {
    const tanks_state *state = RP_STATE(world, tanks_state);
    rp_health *health = RP_GET(world, rp_health, foe);
    int32_t round =
        rp_min((state->wave - 1) / RP_LEVEL_DATA(world, tanks_mission)->wave_count, MOST_ROUNDS);
    int64_t most = (int64_t)health->most * (100 + round * state->toughening) / 100;
    health->most = (int32_t)(most < MOST_ARMOUR ? most : MOST_ARMOUR);
    rp_set_health(world, foe, health->most);
}

static void bring(rp_world *world, const tanks_arrival *arrival) {
    rp_actor actor = rp_spawn(world, rp_text(world, arrival->prefab), arrival->at);
    if (actor == RP_NO_ACTOR) {
        return;
    }
    bool endless = RP_STATE(world, tanks_state)->endless;
    if (endless && RP_HAS(world, tanks_crate, actor) &&
        RP_COUNT(world, tanks_crate) > MOST_CRATES) {
        rp_destroy(world, actor);
        return;
    }
    if (endless && RP_HAS(world, tanks_crew, actor)) {
        toughen(world, actor);
    }
    RP_GET(world, rp_transform, actor)->rotation += arrival->rotation;
    if (RP_HAS(world, tanks_crew, actor)) {
        RP_GET(world, tanks_gun, actor)->heading += arrival->rotation;
        RP_GET(world, tanks_crew, actor)->patience = 1;
    }
    if (!arrival->drives_in || !has_room(world, actor)) {
        RP_ADD(world, tanks_parachute, actor)->height = RP_TUNING(world, tanks_tuning)->drop_height;
    } else {
        rp_effect_3d(world, "landing", rp_position_3d(world, actor), 0);
    }
    tanks_set_down(world, actor);
}

static bool is_cued(const rp_world *world, const tanks_cue *cue, int32_t waited) {
    const tanks_lorry *lorry =
        cue->stops > 0 ? RP_FIND(world, tanks_lorry, RP_FIRST(world, tanks_lorry)) : NULL;
    return RP_STATE(world, tanks_state)->foes <= cue->foes ||
           (lorry != NULL && lorry->reached >= cue->stops) ||
           (cue->pylons >= 0 && RP_COUNT(world, tanks_pylon) <= cue->pylons) ||
           (cue->seconds > 0 && waited >= cue->seconds * RP_TICKS_PER_SECOND);
}

// In survival the wave before counts as cleared, and the fallen come back for the next.
static void outlast_wave(rp_world *world) {
    RP_CORE(world)->cleared++;
    RP_EACH (tank, world, tanks_driver) {
        if (tanks_is_wrecked(world, tank)) {
            tanks_bring_back(world, tank);
        }
    }
}

void tanks_send_waves(rp_world *world) {
    tanks_state *state = RP_STATE(world, tanks_state);
    const tanks_arrival *arrival = next_arrival(world);
    int32_t waited = rp_scene_ticks(world) - state->arrived_at;
    if (arrival != NULL) {
        if (waited >= arrival->delay) {
            bring(world, arrival);
            state->arrived++;
            state->arrived_at = rp_scene_ticks(world);
        }
    } else if (next_wave(world) != NULL && is_cued(world, &next_wave(world)->cue, waited)) {
        if (state->endless && state->wave > 0 && !tanks_is_match(world)) {
            outlast_wave(world);
        }
        state->wave++;
        state->arrived = 0;
        state->called_at = rp_scene_ticks(world);
        state->arrived_at = state->called_at + RP_TUNING(world, tanks_tuning)->warning_ticks;
        rp_sound_3d(world, tanks_is_match(world) ? "spotted" : "alarm",
                    rp_position_3d(world, tanks_player(world)));
    }
}

static void come_down(rp_world *world, rp_actor actor) {
    tanks_parachute *parachute = RP_GET(world, tanks_parachute, actor);
    rp_vec3 *at = &RP_GET(world, rp_transform, actor)->position;
    rp_fixed most =
        parachute->snagged ? 0 : rp_per_tick(RP_TUNING(world, tanks_tuning)->drop_speed);
    rp_fixed fall = rp_min(parachute->height, most);
    parachute->snagged = false;
    parachute->height -= fall;
    at->z -= fall;
    if (parachute->height == 0) {
        rp_effect_3d(world, "landing", *at, 0);
        rp_sound_3d(world, "bump", *at);
        RP_REMOVE(world, tanks_parachute, actor);
    }
}

static void snag(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type == RP_MESSAGE_CONTACT && RP_HAS(world, tanks_hull, actor) &&
        !RP_HAS(world, tanks_tree, message->from)) {
        RP_GET(world, tanks_parachute, actor)->snagged = true;
    }
}

const rp_component tanks_parachute_component = {
    .name = "parachute",
    RP_DESCRIBES(tanks_parachute, TANKS_PARACHUTE),
    .required = RP_LIST("footing"),
    .update = come_down,
    .receive = snag,
};
