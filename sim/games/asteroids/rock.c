#include "asteroids.h"

// So that rocks of one look do not tumble in step.
enum { LONGEST_TUMBLE_TICKS = 320 };

void asteroids_launch_rock(rp_world *world, const char *prefab, rp_vec2 at, rp_angle direction) {
    rp_actor actor = rp_spawn(world, prefab, at);
    const asteroids_rock *rock = RP_FIND(world, asteroids_rock, actor);
    if (rock != NULL) {
        rp_fixed speed = rp_roll(world, rock->speed[0], rock->speed[1]);
        RP_GET(world, rp_move, actor)->velocity = rp_vec2_polar(
            direction,
            asteroids_hasten(world, rp_mul(speed, RP_STATE(world, asteroids_state)->pace)));
    }
}

static void pick_look(rp_world *world, rp_actor actor) {
    rp_sprite *sprite = RP_GET(world, rp_sprite, actor);
    const rp_name *looks = RP_GET(world, asteroids_rock, actor)->looks;
    int last = ASTEROIDS_LOOKS - 1;
    while (last > 0 && looks[last] == 0) {
        last--;
    }
    if (sprite->image == 0) {
        sprite->image = looks[rp_roll(world, 0, last)];
        sprite->started -= rp_roll(world, 0, LONGEST_TUMBLE_TICKS);
    }
}

// The fragments ring the rock, or veer to either side of its course. Its target component then
// removes it.
static void split(rp_world *world, rp_actor actor, const rp_message *message) {
    const rp_fixed *veer = RP_TUNING(world, asteroids_tuning)->split_angle;
    rp_name fragment = RP_GET(world, asteroids_rock, actor)->fragment;
    int ring = RP_GET(world, asteroids_rock, actor)->ring;
    if (fragment == 0 || !asteroids_is_fatal(world, actor, message)) {
        return;
    }
    rp_angle course = rp_vec2_angle(RP_GET(world, rp_move, actor)->velocity);
    for (int i = 0; i < ring; i++) {
        asteroids_launch_rock(world, rp_text(world, fragment), rp_position(world, actor),
                              course + rp_degrees(RP_FIXED(360) / ring * i));
    }
    for (int side = -1; ring == 0 && side <= 1; side += 2) {
        rp_angle direction = course + rp_degrees(side * rp_roll(world, veer[0], veer[1]));
        asteroids_launch_rock(world, rp_text(world, fragment), rp_position(world, actor),
                              direction);
    }
}

const rp_component asteroids_rock_component = {
    .name = "rock",
    RP_DESCRIBES(asteroids_rock, ASTEROIDS_ROCK),
    .required = RP_LIST("sprite", "move", "target"),
    .start = pick_look,
    .receive = split,
};
