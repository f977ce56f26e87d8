// What the buttons, the slope and gravity do to the hero's speed.
#include "runner.h"

#define SKID_SPEED RP_FIXED(4)

enum { DRAIN_TICKS = 40 };

void runner_start_run(const runner_body *body) {
    runner_hero *hero = body->hero;
    // A level may give it a flying start.
    *hero = (runner_hero){.grounded = true, .speed = hero->speed, .start = hero->start};
    *body->at = (rp_vec2){hero->start.x, hero->start.y - body->tuning->radii.y};
    RP_GET(body->world, rp_transform, body->actor)->rotation = 0;
}

void runner_end_run(const runner_body *body, runner_fate fate) {
    if (body->hero->fate != runner_fate_alive) {
        return;
    }
    body->hero->fate = (int32_t)fate;
    if (fate != runner_fate_safe) {
        body->hero->speed = 0;
        body->hero->velocity = (rp_vec2){0, 0};
        rp_sound(body->world, fate == runner_fate_fallen ? "fall" : "hurt", *body->at);
        rp_effect(body->world, "tumble", *body->at, RUNNER_UPWARD);
    }
}

static bool holds(const runner_body *body, int button) {
    return body->hero->fate == runner_fate_alive && rp_held(body->world, 0, button);
}

static rp_fixed slowed(rp_fixed speed, rp_fixed by) {
    return speed - rp_clamp(speed, -by, by);
}

// Speed that came from elsewhere is kept, though it is over the top speed.
static rp_fixed hastened(const runner_tuning *tuning, rp_fixed speed, int heading, rp_fixed by) {
    rp_fixed onward = speed * heading;
    return heading * rp_max(onward, rp_min(onward + by, tuning->top_speed));
}

static void brake(const runner_body *body, int heading) {
    rp_fixed before = rp_abs(body->hero->speed);
    body->hero->speed += heading * body->tuning->braking;
    if (before >= SKID_SPEED && rp_abs(body->hero->speed) < SKID_SPEED) {
        rp_sound(body->world, "skid", *body->at);
    }
}

static void run(const runner_body *body, int heading, bool pushes) {
    const runner_tuning *tuning = body->tuning;
    runner_hero *hero = body->hero;
    rp_fixed pull = rp_mul_unit(tuning->slope, rp_sin(hero->angle));
    bool climbs = pushes && hero->mode == runner_mode_floor && pull * heading < 0 &&
                  hero->speed * heading >= 0 && hero->speed * heading < tuning->climb;
    hero->speed += climbs ? 0 : pull;
    if (hero->fate == runner_fate_safe) {
        hero->speed = slowed(hero->speed, tuning->braking);
    } else if (!pushes) {
        hero->speed = slowed(hero->speed, tuning->friction);
    } else if (hero->speed * heading < 0) {
        brake(body, heading);
    } else if (heading != 0) {
        hero->speed = hastened(tuning, hero->speed, heading, tuning->acceleration);
        hero->leftward = heading < 0;
    }
}

static void roll(const runner_body *body, int heading) {
    const runner_tuning *tuning = body->tuning;
    runner_hero *hero = body->hero;
    rp_unit sine = rp_sin(hero->angle);
    bool downhill = rp_sign(sine) == rp_sign(hero->speed);
    rp_fixed braking = hero->speed * heading < 0 ? tuning->rolling_braking : 0;
    hero->speed +=
        rp_mul_unit(downhill ? tuning->slope_rolling_down : tuning->slope_rolling_up, sine);
    hero->speed = slowed(hero->speed, tuning->rolling_friction + braking);
    hero->leftward = hero->speed != 0 ? hero->speed < 0 : hero->leftward;
    if (rp_abs(hero->speed) < tuning->least_roll || hero->fate == runner_fate_safe) {
        runner_set_stance(body, runner_stance_upright);
    }
}

// The charge drains by one press at a time while the hero waits; `lock` counts that wait.
static void rev(const runner_body *body) {
    runner_hero *hero = body->hero;
    if (!holds(body, RUNNER_DOWN)) {
        hero->speed = (hero->leftward ? -1 : 1) * (body->tuning->dash + RP_FIXED(hero->charge));
        hero->charge = 0;
        hero->lock = 0;
        runner_set_stance(body, runner_stance_rolled);
        rp_sound(body->world, "dash", *body->at);
        rp_effect(body->world, "dash", *body->at, hero->leftward ? 0 : RP_HALF_TURN);
    } else if (hero->buffer > 0) {
        hero->charge = rp_min(hero->charge + 1, body->tuning->dash_presses);
        hero->buffer = 0;
        hero->lock = DRAIN_TICKS;
        rp_sound(body->world, hero->charge > 2 ? "rev_high" : "rev", *body->at);
    } else if (hero->lock == 0) {
        hero->charge = rp_max(hero->charge - 1, 0);
        hero->lock = DRAIN_TICKS;
    }
}

static void jump(const runner_body *body) {
    runner_hero *hero = body->hero;
    hero->velocity = rp_vec2_add(rp_vec2_polar(hero->angle, hero->speed),
                                 rp_vec2_polar(hero->angle + RUNNER_UPWARD, body->tuning->jump));
    runner_take_off(body);
    runner_set_stance(body, runner_stance_rolled);
    hero->jumping = true;
    rp_sound(body->world, "jump", *body->at);
}

static void press_jump(const runner_body *body) {
    body->hero->buffer = 0;
    if (body->hero->stance != runner_stance_crouched || !holds(body, RUNNER_DOWN)) {
        jump(body);
        return;
    }
    body->hero->speed = 0;
    body->hero->charge = 0;
    runner_set_stance(body, runner_stance_revving);
    rp_sound(body->world, "rev", *body->at);
}

// Down curls up a hero that is fast enough to keep rolling, and crouches any other.
static void duck(const runner_body *body) {
    if (!holds(body, RUNNER_DOWN)) {
        runner_set_stance(body, runner_stance_upright);
    } else if (rp_abs(body->hero->speed) >= 2 * body->tuning->least_roll) {
        runner_set_stance(body, runner_stance_rolled);
        rp_sound(body->world, "roll", *body->at);
    } else {
        runner_set_stance(body, runner_stance_crouched);
    }
}

static void steer_on_ground(const runner_body *body, int heading) {
    runner_hero *hero = body->hero;
    bool locked = hero->lock > 0;
    hero->lock -= locked;
    if (hero->stance == runner_stance_revving) {
        rev(body);
        return;
    }
    if (hero->stance != runner_stance_rolled) {
        duck(body);
    }
    if (hero->buffer > 0) {
        press_jump(body);
    } else if (hero->stance == runner_stance_rolled) {
        roll(body, locked ? 0 : heading);
    } else {
        run(body, locked ? 0 : heading, heading != 0 && hero->stance == runner_stance_upright);
    }
}

// Once in a jump.
static void use_shield(const runner_body *body) {
    runner_hero *hero = body->hero;
    int heading = hero->leftward ? -1 : 1;
    if (hero->shield == runner_shield_bubble) {
        hero->velocity.y = -body->tuning->bubble_jump;
        rp_sound(body->world, "spring", *body->at);
        rp_effect(body->world, "spring", *body->at, RP_QUARTER_TURN);
    } else if (hero->shield == runner_shield_ember) {
        hero->velocity =
            (rp_vec2){heading * rp_max(body->tuning->ember_dash, heading * hero->velocity.x), 0};
        rp_sound(body->world, "dash", *body->at);
        rp_effect(body->world, "dash", *body->at, hero->leftward ? 0 : RP_HALF_TURN);
    } else {
        return;
    }
    hero->jumping = false;
    hero->buffer = 0;
}

static void steer_in_air(const runner_body *body, int heading) {
    const runner_tuning *tuning = body->tuning;
    runner_hero *hero = body->hero;
    if (hero->jumping && holds(body, RUNNER_JUMP) && rp_pressed(body->world, 0, RUNNER_JUMP)) {
        use_shield(body);
    }
    if (hero->jumping && !holds(body, RUNNER_JUMP)) {
        hero->velocity.y = rp_max(hero->velocity.y, -tuning->released_jump);
    }
    if (heading != 0 && hero->stance != runner_stance_reeling) {
        hero->velocity.x = hastened(tuning, hero->velocity.x, heading, tuning->air_acceleration);
        hero->leftward = heading < 0;
    }
    if (hero->stance == runner_stance_crouched || hero->stance == runner_stance_revving) {
        hero->stance = runner_stance_upright;
    }
}

// While it is locked it slides down a wall, but nothing holds it under an overhang.
static void slip_if_slow(const runner_body *body) {
    runner_hero *hero = body->hero;
    if (hero->mode != runner_mode_floor && rp_abs(hero->speed) < body->tuning->grip &&
        (hero->lock == 0 || rp_cos(hero->angle) <= 0)) {
        runner_take_off(body);
        hero->lock = body->tuning->slip_ticks;
    }
}

static void cap_speeds(runner_hero *hero, rp_fixed cap) {
    hero->speed = rp_clamp(hero->speed, -cap, cap);
    hero->velocity =
        (rp_vec2){rp_clamp(hero->velocity.x, -cap, cap), rp_clamp(hero->velocity.y, -cap, cap)};
}

static void update_hero(rp_world *world, rp_actor actor) {
    runner_body body = runner_body_of(world, actor);
    runner_hero *hero = body.hero;
    // The goal may stand by a pit, and the world goes on stepping.
    if (hero->fate != runner_fate_alive &&
        (hero->fate != runner_fate_safe || body.at->y > runner_course_of(world)->size.y)) {
        return;
    }
    int heading = (int)holds(&body, RUNNER_RIGHT) - (int)holds(&body, RUNNER_LEFT);
    bool pressed = hero->fate == runner_fate_alive && rp_pressed(world, 0, RUNNER_JUMP);
    hero->buffer = pressed ? body.tuning->buffer_ticks : rp_max(hero->buffer - 1, 0);
    hero->mercy = rp_max(hero->mercy - 1, 0);
    (hero->grounded ? steer_on_ground : steer_in_air)(&body, heading);
    cap_speeds(hero, body.tuning->speed_cap);
    runner_move(&body);
    if (hero->grounded) {
        slip_if_slow(&body);
    } else {
        hero->velocity.y = rp_min(hero->velocity.y + body.tuning->gravity, body.tuning->speed_cap);
    }
}

static void start_hero(rp_world *world, rp_actor actor) {
    RP_GET(world, runner_hero, actor)->start = rp_position(world, actor);
}

const rp_component runner_hero_component = {
    .name = "hero",
    RP_DESCRIBES(runner_hero, RUNNER_HERO),
    .required = RP_LIST("sprite"),
    .start = start_hero,
    .update = update_hero,
};
