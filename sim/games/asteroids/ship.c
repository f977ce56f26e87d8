// The ship is one actor for the whole level: between lives it is paused and hidden.
#include "asteroids.h"

// The shield blinks for its last second, as a warning.
enum { BLINKING_TICKS = 60, BLINK_TICKS = 5 };

static void show_engine(rp_world *world, rp_actor actor, bool lit) {
    const asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_show_sprite(world, actor, lit ? ship->thrusting : ship->coasting);
    if (RP_HAS(world, rp_hum, actor)) {
        RP_GET(world, rp_hum, actor)->on = lit;
    }
}

static void show_shield(rp_world *world, const asteroids_ship *ship) {
    int ticks = ship->shield_ticks;
    bool shown = ticks > BLINKING_TICKS || (ticks > 0 && ticks / BLINK_TICKS % 2 == 0);
    rp_set_sprite_flag(world, ship->shield, RP_SPRITE_HIDDEN, !shown);
}

static void update_ship(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_move *move = RP_GET(world, rp_move, actor);
    rp_angle heading = RP_GET(world, rp_transform, actor)->rotation;
    bool thrusting = rp_held(world, 0, ASTEROIDS_THRUST);
    move->spin = rp_axis(world, 0, ASTEROIDS_LEFT, ASTEROIDS_RIGHT) * ship->turn_rate;
    move->acceleration = thrusting ? rp_vec2_polar(heading, ship->thrust) : (rp_vec2){0, 0};
    move->velocity = rp_vec2_limit(move->velocity, ship->top_speed);
    show_engine(world, actor, thrusting);
    if (rp_held(world, 0, ASTEROIDS_FIRE) && asteroids_gun_is_ready(world, actor)) {
        asteroids_fire(world, actor, heading, move->velocity);
    }
    if (ship->shield_ticks > 0) {
        ship->shield_ticks--;
        show_shield(world, ship);
    }
}

static void wreck(rp_world *world, rp_actor actor) {
    rp_sound(world, "ship_lost", rp_position(world, actor));
    rp_effect(world, "ship_lost", rp_position(world, actor), 0);
    show_engine(world, actor, false);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, true);
    rp_set_paused(world, actor, true);
    asteroids_lose_life(world);
}

static void take_hit(rp_world *world, rp_actor actor, const rp_message *message) {
    if (RP_GET(world, asteroids_ship, actor)->shield_ticks > 0 ||
        message->type == RP_MESSAGE_SIGNAL) {
        return;
    }
    if (message->type == RP_MESSAGE_CONTACT) {
        rp_send(world, message->from, (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {1, actor}});
    }
    wreck(world, actor);
}

void asteroids_shield_ship(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    ship->shield_ticks = RP_TUNING(world, asteroids_tuning)->shield_ticks;
    show_shield(world, ship);
    rp_sound(world, "warp", rp_position(world, actor));
    rp_effect(world, "warp", rp_position(world, actor), 0);
}

static bool centre_is_clear(const rp_world *world, rp_actor ship) {
    rp_collider zone = {.shape = RP_CIRCLE,
                        .radius = RP_TUNING(world, asteroids_tuning)->safe_radius};
    RP_EACH (other, world, rp_collider) {
        bool own_shot =
            RP_HAS(world, rp_hazard, other) && RP_GET(world, rp_hazard, other)->owner == ship;
        rp_vec2 offset = rp_vec2_sub(rp_position(world, other), asteroids_centre(world));
        if (!own_shot && rp_colliders_overlap(&zone, RP_GET(world, rp_collider, other), offset)) {
            return false;
        }
    }
    return true;
}

void asteroids_await_respawn(rp_world *world) {
    const asteroids_tuning *tuning = RP_TUNING(world, asteroids_tuning);
    asteroids_state *state = RP_STATE(world, asteroids_state);
    if (state->lost_ticks == 0 || state->lost_ticks++ < tuning->respawn_ticks) {
        return;
    }
    rp_actor ship = rp_find(world, "player");
    bool waited_enough = state->lost_ticks > tuning->respawn_ticks + tuning->patience_ticks;
    if (!waited_enough && !centre_is_clear(world, ship)) {
        return;
    }
    state->lost_ticks = 0;
    RP_GET(world, rp_transform, ship)->position.xy = asteroids_centre(world);
    RP_GET(world, rp_transform, ship)->rotation = 0U - RP_QUARTER_TURN;
    RP_GET(world, rp_move, ship)->velocity = (rp_vec2){0, 0};
    rp_set_sprite_flag(world, ship, RP_SPRITE_HIDDEN, false);
    rp_set_paused(world, ship, false);
    asteroids_shield_ship(world, ship);
}

const rp_component asteroids_ship_component = {
    .name = "ship",
    RP_DESCRIBES(asteroids_ship, ASTEROIDS_SHIP),
    .required = RP_LIST("sprite", "move", "collider", "gun"),
    .update = update_ship,
    .receive = take_hit,
};
