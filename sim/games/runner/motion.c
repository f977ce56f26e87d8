// The sensors, and how the hero moves along the ground and through the air.
#include "runner.h"

// A tick's move is cut into strides shorter than the body's half width, so that its centre, from
// which the rays start, is never inside a wall.
#define LONGEST_STRIDE RP_FIXED(8)
#define TALLEST_STEP RP_FIXED(14)
#define SLOW_DROP RP_FIXED(4)
#define BROW_HEIGHT RP_FIXED(10)
#define DEGREES(whole) ((int32_t)((int64_t)(whole)*RP_HALF_TURN / 180))

// How far apart two angles are, up to just short of a half turn.
static int32_t apart(rp_angle a, rp_angle b) {
    return a - b == RP_HALF_TURN ? INT32_MAX : rp_abs((int32_t)(a - b));
}

// A slope of just 45 degrees is a floor or a ceiling, whichever way it leans.
static runner_mode mode_of(rp_angle angle) {
    if (apart(angle, 0) <= DEGREES(45)) {
        return runner_mode_floor;
    }
    if (apart(angle, 0) >= DEGREES(135)) {
        return runner_mode_ceiling;
    }
    return angle > RP_HALF_TURN ? runner_mode_right_wall : runner_mode_left_wall;
}

// From the hero's own right and down to the world's.
static rp_vec2 turned(const runner_hero *hero, rp_fixed right, rp_fixed down) {
    switch (hero->mode) {
    case runner_mode_right_wall:
        return (rp_vec2){down, -right};
    case runner_mode_ceiling:
        return (rp_vec2){-right, -down};
    case runner_mode_left_wall:
        return (rp_vec2){-down, right};
    default:
        return (rp_vec2){right, down};
    }
}

static void shift(const runner_body *body, rp_fixed right, rp_fixed down) {
    *body->at = rp_vec2_add(*body->at, turned(body->hero, right, down));
}

// A pixel more than the feet, upright or rolled, so that they never start inside a wall.
static rp_fixed wall_reach(const runner_tuning *tuning) {
    return rp_max(tuning->radii.x, tuning->rolled_radii.x) + RP_ONE;
}

rp_mask_ray runner_sensor_ray(const runner_tuning *tuning, const runner_hero *hero, rp_vec2 at,
                              runner_sensor sensor, int side) {
    rp_vec2 radii = runner_radii(tuning, hero);
    if (sensor == RUNNER_KNEE || sensor == RUNNER_BROW) {
        rp_fixed down = sensor == RUNNER_KNEE ? radii.y - TALLEST_STEP : -BROW_HEIGHT;
        return (rp_mask_ray){rp_vec2_add(at, turned(hero, 0, down)),
                             turned(hero, side * wall_reach(tuning), 0)};
    }
    rp_fixed drop = hero->grounded ? rp_min(rp_abs(hero->speed) + SLOW_DROP, TALLEST_STEP) : 0;
    return (rp_mask_ray){rp_vec2_add(at, turned(hero, side * radii.x, 0)),
                         turned(hero, 0, sensor == RUNNER_FOOT ? radii.y + drop : -radii.y)};
}

static runner_hit sense(const runner_body *body, runner_sensor sensor, int side) {
    const runner_hero *hero = body->hero;
    bool meets_ledges = sensor == RUNNER_FOOT && hero->mode == runner_mode_floor &&
                        (hero->grounded || hero->velocity.y >= 0);
    rp_mask_ray ray = runner_sensor_ray(body->tuning, hero, *body->at, sensor, side);
    rp_fixed ledges_from = runner_radii(body->tuning, hero).y - TALLEST_STEP + RP_ONE;
    runner_hit hit =
        runner_cast(runner_course_of(body->world), ray,
                    1U << hero->plane | (meets_ledges ? RUNNER_FROM_ABOVE : 0), ledges_from);
    return meets_ledges ? runner_cast_platforms(body->world, ray, ledges_from, hit) : hit;
}

static runner_hit nearer(runner_hit first, runner_hit second) {
    return second.found && (!first.found || second.distance < first.distance) ? second : first;
}

// Of two hits the higher counts, and of two that are level, the one ahead.
static runner_hit sense_pair(const runner_body *body, runner_sensor sensor) {
    const runner_hero *hero = body->hero;
    int ahead = (hero->grounded ? hero->speed : hero->velocity.x) < 0 ? -1 : 1;
    return nearer(sense(body, sensor, ahead), sense(body, sensor, -ahead));
}

static void set_angle(runner_hero *hero, rp_angle angle) {
    hero->angle = angle;
    hero->mode = (int32_t)mode_of(angle);
}

void runner_take_off(const runner_body *body) {
    body->hero->grounded = false;
    body->hero->speed = 0;
    set_angle(body->hero, 0);
}

void runner_set_stance(const runner_body *body, runner_stance stance) {
    runner_hero *hero = body->hero;
    rp_fixed before = runner_radii(body->tuning, hero).y;
    hero->stance = (int32_t)stance;
    if (hero->grounded) {
        shift(body, 0, before - runner_radii(body->tuning, hero).y);
    }
}

// Pushes the hero out of a wall on one side, and says whether there was one.
static bool meet_wall(const runner_body *body, int side) {
    runner_hit wall = nearer(sense(body, RUNNER_KNEE, side), sense(body, RUNNER_BROW, side));
    int32_t bend = apart(wall.angle, body->hero->angle);
    if (!wall.found || (body->hero->grounded && bend > DEGREES(5) && bend < DEGREES(50))) {
        return false;
    }
    shift(body, side * (wall.distance - wall_reach(body->tuning)), 0);
    return true;
}

static void stride_on_ground(const runner_body *body, rp_fixed length) {
    runner_hero *hero = body->hero;
    *body->at = rp_vec2_add(*body->at, rp_vec2_polar(hero->angle, length));
    if (length != 0 && meet_wall(body, rp_sign(length))) {
        hero->speed = 0;
    }
    runner_hit ground = sense_pair(body, RUNNER_FOOT);
    if (ground.found) {
        shift(body, 0, ground.distance - runner_radii(body->tuning, hero).y);
        // The pixel at a sharp corner has the angle of only one of its faces.
        set_angle(hero,
                  apart(ground.angle, hero->angle) < DEGREES(60) ? ground.angle : hero->angle);
    }
    hero->velocity = rp_vec2_polar(hero->angle, hero->speed);
    if (!ground.found) {
        runner_take_off(body);
    }
}

static rp_fixed speed_along(rp_vec2 velocity, rp_angle angle) {
    return rp_mul_unit(velocity.x, rp_cos(angle)) + rp_mul_unit(velocity.y, rp_sin(angle));
}

static bool heads_into(rp_vec2 velocity, rp_angle ground) {
    return speed_along(velocity, ground + RP_QUARTER_TURN) > 0;
}

// Gentle ground keeps the sideways speed whole, so that a jump uphill costs none.
static void land(const runner_body *body, rp_angle angle) {
    runner_hero *hero = body->hero;
    rp_fixed cap = body->tuning->speed_cap;
    rp_fixed speed =
        apart(angle, 0) < DEGREES(23) ? hero->velocity.x : speed_along(hero->velocity, angle);
    bool rolls = rp_held(body->world, 0, RUNNER_DOWN) && hero->stance != runner_stance_reeling &&
                 rp_abs(speed) >= body->tuning->least_roll;
    hero->speed = hero->stance == runner_stance_reeling ? 0 : rp_clamp(speed, -cap, cap);
    hero->velocity = rp_vec2_polar(angle, hero->speed);
    hero->grounded = true;
    hero->jumping = false;
    set_angle(hero, angle);
    runner_set_stance(body, rolls ? runner_stance_rolled : runner_stance_upright);
}

static void meet_ceiling(const runner_body *body) {
    runner_hero *hero = body->hero;
    runner_hit ceiling = sense_pair(body, RUNNER_HEAD);
    if (!ceiling.found) {
        return;
    }
    shift(body, 0, runner_radii(body->tuning, hero).y - ceiling.distance);
    int32_t lean = apart(ceiling.angle, 0);
    if (lean > DEGREES(90) && lean < DEGREES(135) && hero->stance != runner_stance_reeling) {
        land(body, ceiling.angle);
    } else {
        hero->velocity.y = 0;
    }
}

static void stride_in_air(const runner_body *body, rp_vec2 stride) {
    runner_hero *hero = body->hero;
    *body->at = rp_vec2_add(*body->at, stride);
    for (int side = -1; side <= 1; side += 2) {
        if (meet_wall(body, side) && rp_sign(hero->velocity.x) == side) {
            hero->velocity.x = 0;
        }
    }
    runner_hit ground = sense_pair(body, RUNNER_FOOT);
    rp_angle angle = apart(ground.angle, 0) < DEGREES(88) ? ground.angle : 0;
    bool lands = ground.found && heads_into(hero->velocity, angle);
    // Ground that the hero is heading away from is no less solid. A steep face that it rises along
    // is left to the knee, or the foot would haul it up.
    if (lands || (ground.found && (hero->velocity.y >= 0 || mode_of(angle) == runner_mode_floor))) {
        shift(body, 0, ground.distance - runner_radii(body->tuning, hero).y);
    }
    if (lands) {
        land(body, angle);
    } else if (hero->velocity.y < 0) {
        meet_ceiling(body);
    }
}

// The ends of the course, and of a boss's arena, are walls of any height.
static void keep_within(const runner_body *body) {
    rp_fixed reach = wall_reach(body->tuning);
    rp_fixed x = rp_clamp(body->at->x, reach, runner_course_of(body->world)->size.x - reach);
    rp_fixed arena = RP_STATE(body->world, runner_state)->fight_at.x;
    if (arena != 0) {
        rp_fixed room = RP_FIXED(RUNNER_ARENA_HALF) - 2 * reach;
        x = rp_clamp(x, arena - room, arena + room);
    }
    if (x != body->at->x) {
        body->at->x = x;
        body->hero->speed = 0;
        body->hero->velocity.x = 0;
    }
}

// One of `count` parts, which add up to the whole exactly.
static rp_fixed part_of(rp_fixed whole, int part, int count) {
    return whole * (part + 1) / count - whole * part / count;
}

void runner_move(const runner_body *body) {
    const runner_hero *hero = body->hero;
    rp_fixed length = hero->grounded ? rp_abs(hero->speed)
                                     : rp_max(rp_abs(hero->velocity.x), rp_abs(hero->velocity.y));
    int strides = rp_max(length - 1, 0) / LONGEST_STRIDE + 1;
    for (int i = 0; i < strides; i++) {
        if (hero->grounded) {
            stride_on_ground(body, part_of(hero->speed, i, strides));
        } else {
            stride_in_air(body, (rp_vec2){part_of(hero->velocity.x, i, strides),
                                          part_of(hero->velocity.y, i, strides)});
        }
    }
    keep_within(body);
}
