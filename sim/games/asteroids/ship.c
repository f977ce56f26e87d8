// The ship is one actor for the whole level: between lives it is paused and hidden.
#include "asteroids.h"

// The shield blinks for its last second, as a warning.
enum { SHIP_BLINKING_TICKS = 60, SHIP_BLINK_TICKS = 5 };

static void show_engine(rp_world *world, rp_actor actor, bool lit) {
    const asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_show_sprite(world, actor, lit ? ship->thrusting : ship->coasting);
    if (RP_HAS(world, rp_hum, actor)) {
        RP_GET(world, rp_hum, actor)->on = lit;
    }
}

static void show_shield(rp_world *world, const asteroids_ship *ship) {
    int ticks = ship->shield_ticks;
    bool shown = ticks > SHIP_BLINKING_TICKS || (ticks > 0 && ticks / SHIP_BLINK_TICKS % 2 == 0);
    rp_set_sprite_flag(world, ship->shield, RP_SPRITE_HIDDEN, !shown);
}

static void update_ship(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_move *move = RP_GET(world, rp_move, actor);
    rp_angle heading = RP_GET(world, rp_transform, actor)->rotation;
    bool thrusting = rp_held(world, ship->player - 1, ASTEROIDS_THRUST);
    move->spin =
        rp_axis(world, ship->player - 1, ASTEROIDS_LEFT, ASTEROIDS_RIGHT) * ship->turn_rate;
    move->acceleration = thrusting ? rp_vec2_polar(heading, ship->thrust) : (rp_vec2){0, 0};
    move->velocity = rp_vec2_limit(move->velocity, ship->top_speed);
    show_engine(world, actor, thrusting);
    asteroids_use_powers(world, actor);
    if (ship->shield_ticks > 0) {
        ship->shield_ticks--;
        show_shield(world, ship);
    }
}

static void wreck(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    rp_sound(world, "ship_lost", rp_position(world, actor));
    rp_effect(world, "ship_lost", rp_position(world, actor), 0);
    show_engine(world, actor, false);
    ship->drained = ship->jump_wait = ship->fan_ticks = ship->rapid_ticks = 0;
    asteroids_lose_life(world, actor);
}

static void take_hit(rp_world *world, rp_actor actor, const rp_message *message) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    if (ship->shield_ticks > 0 || message->type == RP_MESSAGE_SIGNAL) {
        return;
    }
    if (message->type == RP_MESSAGE_CONTACT) {
        rp_send(world, message->from, (rp_message){RP_MESSAGE_DAMAGE, actor, .damage = {1, actor}});
    }
    if (ship->barrier) {
        ship->barrier = false;
        asteroids_give_grace(world, actor);
        rp_sound(world, "barrier_lost", rp_position(world, actor));
        rp_effect(world, "barrier_lost", rp_position(world, actor), 0);
    } else {
        wreck(world, actor);
    }
}

void asteroids_give_grace(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    ship->shield_ticks =
        rp_max(ship->shield_ticks, RP_TUNING(world, asteroids_tuning)->grace_ticks);
}

void asteroids_shield_ship(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    ship->shield_ticks = RP_TUNING(world, asteroids_tuning)->shield_ticks;
    show_shield(world, ship);
    rp_sound(world, "warp", rp_position(world, actor));
    rp_effect(world, "warp", rp_position(world, actor), 0);
}

const rp_component asteroids_ship_component = {
    .name = "ship",
    RP_DESCRIBES(asteroids_ship, ASTEROIDS_SHIP),
    .required = RP_LIST("sprite", "move", "collider", "gun"),
    .update = update_ship,
    .receive = take_hit,
};
