// A saucer crosses the picture once, veering as it goes, and shoots at the nearest ship.
#include "asteroids.h"

// How far outside the picture it comes and goes, and how far it keeps from the top and bottom.
#define OFFSTAGE RP_FIXED(32)
#define MARGIN RP_FIXED(96)

void asteroids_launch_saucer(rp_world *world) {
    rp_vec2 arena = RP_CORE(world)->arena;
    bool small = rp_roll(world, 1, 100) <= RP_STATE(world, asteroids_state)->snipers;
    bool from_left = rp_roll(world, 0, 1);
    rp_fixed y = rp_roll(world, MARGIN, arena.y - MARGIN);
    rp_actor actor = rp_spawn(world, small ? "saucer_small" : "saucer_large",
                              (rp_vec2){from_left ? -OFFSTAGE : arena.x + OFFSTAGE, y});
    const asteroids_saucer *saucer = RP_FIND(world, asteroids_saucer, actor);
    if (saucer != NULL) {
        RP_GET(world, rp_move, actor)->velocity.x = from_left ? saucer->speed : -saucer->speed;
    }
}

static void steer(rp_world *world, rp_actor actor) {
    asteroids_saucer *saucer = RP_GET(world, asteroids_saucer, actor);
    rp_fixed *climb = &RP_GET(world, rp_move, actor)->velocity.y;
    rp_fixed y = rp_position(world, actor).y;
    if (++saucer->age % saucer->veer_ticks == 0) {
        *climb = rp_roll(world, -1, 1) * (saucer->speed / 2);
    }
    if ((y < MARGIN && *climb < 0) || (y > RP_CORE(world)->arena.y - MARGIN && *climb > 0)) {
        *climb = -*climb;
    }
}

static void shoot(rp_world *world, rp_actor actor) {
    rp_actor ship = asteroids_nearest_ship(world, actor);
    if (ship != RP_NO_ACTOR) {
        rp_fixed worst = RP_GET(world, asteroids_saucer, actor)->aim_error;
        rp_angle error = rp_degrees(rp_roll(world, -worst, worst));
        rp_angle aim = rp_vec2_angle(rp_offset_between(world, actor, ship));
        asteroids_fire(world, actor, aim + error, (rp_vec2){0, 0});
    }
}

static void update_saucer(rp_world *world, rp_actor actor) {
    rp_fixed x = rp_position(world, actor).x;
    rp_fixed width = RP_CORE(world)->arena.x;
    if (x < -OFFSTAGE || x > width + OFFSTAGE) {
        rp_destroy(world, actor);
        return;
    }
    steer(world, actor);
    if (x > 0 && x < width && asteroids_gun_is_ready(world, actor)) {
        shoot(world, actor);
    }
}

const rp_component asteroids_saucer_component = {
    .name = "saucer",
    RP_DESCRIBES(asteroids_saucer, ASTEROIDS_SAUCER),
    .required = RP_LIST("move", "gun", "target"),
    .update = update_saucer,
};
