// Foes that walk or fly to and fro.
#include "runner.h"

#define WAKE RP_FIXED(560)
#define STEP RP_FIXED(12)

// It takes this many pixels of its way to go once up and down.
enum { SWOOP_LENGTH = 128 };

static runner_hit ground_at(const rp_world *world, rp_fixed x, rp_fixed y) {
    return runner_cast(runner_course_of(world), (rp_mask_ray){{x, y - STEP}, {0, 2 * STEP}},
                       RUNNER_IN_FRONT | RUNNER_FROM_ABOVE, 0);
}

// One that rushes stands still to warn.
static rp_fixed stride_of(const rp_world *world, rp_actor actor, rp_fixed speed) {
    const runner_temper *temper = RP_FIND(world, runner_temper, actor);
    if (temper == NULL || temper->rush == 0 || temper->mood == RUNNER_CALM) {
        return speed;
    }
    return temper->mood == RUNNER_FIERCE ? speed * temper->rush : 0;
}

static void go(rp_world *world, rp_actor actor) {
    runner_patrol *patrol = RP_GET(world, runner_patrol, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_fixed stride = stride_of(world, actor, patrol->speed);
    rp_fixed strayed = at->x + stride - patrol->home.x;
    bool turns = rp_abs(strayed) > patrol->range;
    if (patrol->swoop != 0) {
        rp_angle phase = (rp_angle)strayed * (RP_ONE / SWOOP_LENGTH);
        at->y = patrol->home.y + rp_mul_unit(patrol->swoop, rp_sin(phase));
    } else {
        runner_hit under = ground_at(world, at->x, at->y);
        runner_hit ahead = ground_at(world, at->x + rp_sign(patrol->speed) * STEP, at->y);
        at->y += under.found ? under.distance - STEP : 0;
        turns = turns || !ahead.found || ahead.distance == 0;
    }
    if (turns) {
        patrol->speed = -patrol->speed;
    } else {
        at->x += stride;
    }
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, patrol->speed < 0);
}

static void update_patrols(rp_world *world) {
    rp_actor hero = RP_FIRST(world, runner_hero);
    rp_fixed x = rp_position(world, hero).x;
    RP_EACH_AWAKE (actor, world, runner_patrol) {
        if (rp_abs(rp_position(world, actor).x - x) <= WAKE) {
            go(world, actor);
        }
    }
}

static void start_patrol(rp_world *world, rp_actor actor) {
    RP_GET(world, runner_patrol, actor)->home = rp_position(world, actor);
}

const rp_component runner_patrol_component = {
    .name = "patrol",
    RP_DESCRIBES(runner_patrol, RUNNER_PATROL),
    .start = start_patrol,
    .update_all = update_patrols,
};
