// How targets come in: away from the ships, and a stage at a time.
#include "asteroids.h"

// With four ships there may be no place that is far from all.
enum { MOST_TRIES = 12 };

static bool is_near_a_partner(const rp_world *world, rp_vec2 at) {
    for (int player = 1; player < rp_players(world); player++) {
        rp_actor ship = rp_player_actor(world, player);
        if (rp_is_active(world, ship) &&
            rp_vec2_shorter_than(
                rp_vec2_wrapped_offset(at, rp_position(world, ship), RP_CORE(world)->arena),
                RP_TUNING(world, asteroids_tuning)->rock_distance[0])) {
            return true;
        }
    }
    return false;
}

static rp_vec2 pick_place(rp_world *world) {
    const rp_fixed *distance = RP_TUNING(world, asteroids_tuning)->rock_distance;
    rp_vec2 ship = rp_position(world, rp_player_actor(world, 0));
    for (int tries = 1;; tries++) {
        rp_angle bearing = rp_roll_angle(world);
        rp_fixed away = rp_roll(world, distance[0], distance[1]);
        rp_vec2 at = asteroids_wrapped(world, rp_vec2_add(ship, rp_vec2_polar(bearing, away)));
        if (tries == MOST_TRIES || !is_near_a_partner(world, at)) {
            return at;
        }
    }
}

void asteroids_scatter(rp_world *world, const char *prefab, int count) {
    for (int i = 0; i < count; i++) {
        rp_vec2 at = pick_place(world);
        rp_effect(world, "arrival", at, 0);
        asteroids_launch_rock(world, prefab, at, rp_roll_angle(world));
    }
}

void asteroids_bring_regulars(rp_world *world) {
    RP_EACH (actor, world, asteroids_arrival) {
        const asteroids_arrival *arrival = RP_GET(world, asteroids_arrival, actor);
        int since = RP_STATE(world, asteroids_state)->wave - arrival->stage;
        if (arrival->every > 0 && since >= 0 && since % arrival->every == 0) {
            asteroids_scatter(world, rp_text(world, arrival->prefab), arrival->count);
        }
    }
}

bool asteroids_bring_next_stage(rp_world *world) {
    int32_t stage = INT32_MAX;
    RP_EACH (actor, world, asteroids_arrival) {
        const asteroids_arrival *arrival = RP_GET(world, asteroids_arrival, actor);
        stage = arrival->every == 0 ? rp_min(stage, arrival->stage) : stage;
    }
    if (stage == INT32_MAX) {
        return false;
    }
    RP_STATE(world, asteroids_state)->stage = stage;
    RP_EACH (actor, world, asteroids_arrival) {
        const asteroids_arrival *arrival = RP_GET(world, asteroids_arrival, actor);
        if (arrival->every == 0 && arrival->stage == stage) {
            asteroids_scatter(world, rp_text(world, arrival->prefab), arrival->count);
            rp_destroy(world, actor);
        }
    }
    RP_EACH (ship, world, asteroids_ship) {
        asteroids_give_grace(world, ship);
    }
    rp_sound(world, "arrival", asteroids_centre(world));
    return true;
}

const rp_component asteroids_arrival_component = {
    .name = "arrival",
    RP_DESCRIBES(asteroids_arrival, ASTEROIDS_ARRIVAL),
};
