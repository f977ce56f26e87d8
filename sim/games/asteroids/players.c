// The players' ships, and the lives that they share. A lost ship is paused and hidden until there
// is a life to spare for it.
#include "asteroids.h"

// Between the places where ships start.
#define SPACING RP_FIXED(56)

static void set_lost_ticks(rp_world *world, int player, int32_t ticks) {
    asteroids_state *state = RP_STATE(world, asteroids_state);
    *(player == 0 ? &state->lost_ticks : &state->partner_lost_ticks[player - 1]) = ticks;
}

static void set_flying(rp_world *world, rp_actor ship, bool flying) {
    rp_set_sprite_flag(world, ship, RP_SPRITE_HIDDEN, !flying);
    rp_set_paused(world, ship, !flying);
    set_lost_ticks(world, RP_GET(world, asteroids_ship, ship)->player - 1, !flying);
}

rp_vec2 asteroids_home(const rp_world *world, int player) {
    static const int places[RP_MAX_PLAYERS] = {0, 1, -1, 2};
    return asteroids_wrapped(
        world, rp_vec2_add(asteroids_centre(world), (rp_vec2){places[player] * SPACING, 0}));
}

void asteroids_place_ships(rp_world *world) {
    static const char *const prefabs[RP_MAX_PLAYERS] = {"ship", "ship2", "ship3", "ship4"};
    set_lost_ticks(world, 0, 0);
    for (int player = 1; player < rp_players(world); player++) {
        rp_actor ship = rp_player_actor(world, player);
        if (ship == RP_NO_ACTOR) {
            ship = rp_spawn(world, prefabs[player], asteroids_home(world, player));
        }
        if (RP_HAS(world, asteroids_ship, ship)) {
            RP_GET(world, asteroids_ship, ship)->player = player + 1;
            set_flying(world, ship, player < RP_STATE(world, asteroids_state)->lives);
        }
    }
    RP_EACH (ship, world, asteroids_ship) {
        if (RP_GET(world, asteroids_ship, ship)->player > rp_players(world) &&
            ship != rp_player_actor(world, 0)) {
            rp_destroy(world, ship);
        }
    }
}

void asteroids_lose_life(rp_world *world, rp_actor ship) {
    set_flying(world, ship, false);
    RP_STATE(world, asteroids_state)->lives--;
}

rp_actor asteroids_nearest_ship(const rp_world *world, rp_actor from) {
    rp_actor nearest = RP_NO_ACTOR;
    uint64_t least = UINT64_MAX;
    for (int player = 0; player < rp_players(world); player++) {
        rp_actor ship = rp_player_actor(world, player);
        uint64_t away = rp_is_active(world, ship)
                            ? rp_vec2_length_squared(rp_offset_between(world, from, ship))
                            : UINT64_MAX;
        if (away < least) {
            least = away;
            nearest = ship;
        }
    }
    return nearest;
}

// What a team-mate flies or fires is no danger, and nor is a pickup.
static bool is_harmless(const rp_world *world, rp_actor other, rp_actor ship) {
    const rp_hazard *hazard = RP_FIND(world, rp_hazard, other);
    rp_actor owner = hazard != NULL ? hazard->owner : other;
    return owner == ship || RP_HAS(world, asteroids_pickup, other) ||
           (rp_players(world) > 1 && RP_HAS(world, asteroids_ship, owner));
}

static bool is_clear(const rp_world *world, rp_actor ship, rp_vec2 place) {
    rp_collider zone = {.shape = RP_CIRCLE,
                        .radius = RP_TUNING(world, asteroids_tuning)->safe_radius};
    RP_EACH (other, world, rp_collider) {
        rp_vec2 offset = rp_vec2_sub(rp_position(world, other), place);
        if (!is_harmless(world, other, ship) &&
            rp_colliders_overlap(&zone, RP_GET(world, rp_collider, other), offset)) {
            return false;
        }
    }
    return true;
}

static bool has_spare_life(const rp_world *world) {
    int flying = 0;
    for (int player = 0; player < rp_players(world); player++) {
        flying += rp_is_active(world, rp_player_actor(world, player));
    }
    return flying == 0 || RP_STATE(world, asteroids_state)->lives > flying;
}

static void await_respawn(rp_world *world, int player) {
    const asteroids_tuning *tuning = RP_TUNING(world, asteroids_tuning);
    int32_t waited = asteroids_lost_ticks(world, player);
    rp_actor ship = rp_player_actor(world, player);
    set_lost_ticks(world, player, waited + 1);
    if (waited < tuning->respawn_ticks || !RP_HAS(world, asteroids_ship, ship) ||
        !has_spare_life(world)) {
        return;
    }
    bool waited_enough = waited >= tuning->respawn_ticks + tuning->patience_ticks;
    if (!waited_enough && !is_clear(world, ship, asteroids_home(world, player))) {
        return;
    }
    RP_GET(world, rp_transform, ship)->position.xy = asteroids_home(world, player);
    RP_GET(world, rp_transform, ship)->rotation = 0U - RP_QUARTER_TURN;
    RP_GET(world, rp_move, ship)->velocity = (rp_vec2){0, 0};
    set_flying(world, ship, true);
    asteroids_shield_ship(world, ship);
}

void asteroids_await_respawns(rp_world *world) {
    for (int player = 0; player < rp_players(world); player++) {
        if (asteroids_lost_ticks(world, player) != 0) {
            await_respawn(world, player);
        }
    }
}
