// The ship's gun and its charge, hyperspace, and the pickups that strengthen them.
#include "asteroids.h"

// A pickup blinks for its last two seconds.
enum { BLINKING_TICKS = 120, BLINK_TICKS = 6 };

static void fire(rp_world *world, rp_actor actor, asteroids_ship *ship) {
    const asteroids_tuning *tuning = RP_TUNING(world, asteroids_tuning);
    int32_t cost = ship->rapid_ticks > 0 ? 0 : tuning->shot_cost;
    if (!asteroids_gun_is_ready(world, actor) || ship->drained + cost > tuning->charge) {
        return;
    }
    ship->drained += cost;
    int sides = ship->fan_ticks > 0;
    for (int side = -sides; side <= sides; side++) {
        rp_angle heading = RP_GET(world, rp_transform, actor)->rotation;
        asteroids_fire(world, actor, heading + rp_degrees(side * tuning->fan_angle),
                       RP_GET(world, rp_move, actor)->velocity);
    }
    RP_STATE(world, asteroids_state)->shots += rp_in_scene(world, "wave");
    if (ship->rapid_ticks > 0) {
        asteroids_gun *gun = RP_GET(world, asteroids_gun, actor);
        gun->ready_at -= gun->reload_ticks / 2;
    }
}

void asteroids_count_hit(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    ship->drained = rp_max(ship->drained - RP_TUNING(world, asteroids_tuning)->shot_cost, 0);
    RP_STATE(world, asteroids_state)->hits++;
}

rp_vec2 asteroids_jump_exit(const rp_world *world, rp_actor actor) {
    rp_vec2 ahead = rp_vec2_polar(RP_GET(world, rp_transform, actor)->rotation,
                                  RP_TUNING(world, asteroids_tuning)->jump_distance);
    return asteroids_wrapped(world, rp_vec2_add(rp_position(world, actor), ahead));
}

static void jump(rp_world *world, rp_actor actor, asteroids_ship *ship) {
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_effect(world, "jump", transform->position.xy, transform->rotation);
    transform->position.xy = asteroids_jump_exit(world, actor);
    RP_GET(world, rp_move, actor)->velocity = (rp_vec2){0, 0};
    ship->jump_wait = RP_TUNING(world, asteroids_tuning)->jump_ticks;
    asteroids_give_grace(world, actor);
    rp_sound(world, "jump", transform->position.xy);
    rp_effect(world, "ring_mint", transform->position.xy, 0);
}

void asteroids_use_powers(rp_world *world, rp_actor actor) {
    asteroids_ship *ship = RP_GET(world, asteroids_ship, actor);
    ship->drained -= ship->drained > 0;
    ship->jump_wait -= ship->jump_wait > 0;
    if (rp_pressed(world, ship->player - 1, ASTEROIDS_HYPERSPACE) && ship->jump_wait == 0) {
        jump(world, actor, ship);
    }
    if (rp_held(world, ship->player - 1, ASTEROIDS_FIRE)) {
        fire(world, actor, ship);
    }
    ship->fan_ticks -= ship->fan_ticks > 0;
    ship->rapid_ticks -= ship->rapid_ticks > 0;
}

static void show_pickup(rp_world *world, rp_actor actor) {
    const asteroids_pickup *pickup = RP_GET(world, asteroids_pickup, actor);
    const rp_lifetime *life = RP_FIND(world, rp_lifetime, actor);
    rp_show_sprite(world, actor, pickup->looks[pickup->power]);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN,
                       life != NULL && life->ticks < BLINKING_TICKS &&
                           life->ticks / BLINK_TICKS % 2 == 0);
}

static void be_taken(rp_world *world, rp_actor actor, const rp_message *message) {
    const asteroids_pickup *pickup = RP_GET(world, asteroids_pickup, actor);
    asteroids_ship *ship = RP_FIND(world, asteroids_ship, message->from);
    if (message->type != RP_MESSAGE_CONTACT || ship == NULL ||
        !rp_is_active(world, message->from)) {
        return;
    }
    if (pickup->power == asteroids_power_barrier) {
        ship->barrier = true;
    } else {
        *(pickup->power == asteroids_power_fan ? &ship->fan_ticks : &ship->rapid_ticks) =
            RP_TUNING(world, asteroids_tuning)->power_ticks;
    }
    asteroids_add_score(world, message->from, pickup->points);
    rp_sound(world, "pickup", rp_position(world, actor));
    rp_effect(world, "pickup", rp_position(world, actor), 0);
    rp_destroy(world, actor);
}

const rp_component asteroids_pickup_component = {
    .name = "pickup",
    RP_DESCRIBES(asteroids_pickup, ASTEROIDS_PICKUP),
    .required = RP_LIST("sprite", "collider"),
    .start = show_pickup,
    .update = show_pickup,
    .receive = be_taken,
};
