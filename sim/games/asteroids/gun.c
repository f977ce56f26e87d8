#include "asteroids.h"

bool asteroids_gun_is_ready(const rp_world *world, rp_actor shooter) {
    return rp_now(world) >= RP_GET(world, asteroids_gun, shooter)->ready_at;
}

void asteroids_fire(rp_world *world, rp_actor shooter, rp_angle direction, rp_vec2 carried) {
    asteroids_gun *gun = RP_GET(world, asteroids_gun, shooter);
    rp_vec2 muzzle =
        rp_vec2_add(rp_position(world, shooter), rp_vec2_polar(direction, gun->muzzle));
    rp_actor shot = rp_spawn(world, rp_text(world, gun->shot), muzzle);
    if (shot == RP_NO_ACTOR) {
        return;
    }
    gun->ready_at = rp_now(world) + gun->reload_ticks;
    rp_fixed speed =
        RP_HAS(world, asteroids_ship, shooter) ? gun->speed : asteroids_hasten(world, gun->speed);
    RP_GET(world, rp_transform, shot)->rotation = direction;
    RP_GET(world, rp_move, shot)->velocity = rp_vec2_add(carried, rp_vec2_polar(direction, speed));
    if (RP_HAS(world, rp_hazard, shot)) {
        RP_GET(world, rp_hazard, shot)->owner = shooter;
    }
    rp_sound(world, rp_text(world, gun->sound), muzzle);
    rp_effect(world, rp_text(world, gun->effect), muzzle, direction);
}

// In a file, `ready_at` counts from the moment of placing.
static void start_gun(rp_world *world, rp_actor actor) {
    RP_GET(world, asteroids_gun, actor)->ready_at += rp_now(world);
}

const rp_component asteroids_gun_component = {
    .name = "gun",
    RP_DESCRIBES(asteroids_gun, ASTEROIDS_GUN),
    .start = start_gun,
};
