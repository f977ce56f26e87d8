// Barriers, item boxes, flames, bumpers and fans.
#include "runner.h"

#define FAN_PUSH RP_RATIO(5, 8)

static void smash(const runner_body *body, rp_actor actor, rp_vec2 at) {
    rp_sound(body->world, "smash", at);
    rp_effect(body->world, "splinters", at, RUNNER_UPWARD);
    rp_destroy(body->world, actor);
}

// Only a fast roll gets through. Any other hero is put out on the nearer side, if there is room.
static void meet_barrier(const runner_body *body, rp_actor actor, rp_box box, rp_fixed power) {
    runner_hero *hero = body->hero;
    if (hero->grounded && runner_is_ball(hero) && rp_abs(hero->velocity.x) >= power) {
        smash(body, actor, (rp_vec2){box.centre.x, body->at->y});
        return;
    }
    int side = body->at->x < box.centre.x ? -1 : 1;
    rp_fixed half = body->tuning->radii.x;
    rp_fixed x = box.centre.x + side * (box.half.x + half);
    rp_mask_ray way = {*body->at, {x - body->at->x + side * half, 0}};
    const runner_course *course = runner_course_of(body->world);
    if (rp_is_within(x, 0, course->size.x) &&
        !runner_cast(course, way, 1U << hero->plane, 0).found) {
        body->at->x = x;
    }
    if (hero->velocity.x * side < 0) {
        hero->speed = 0;
        hero->velocity.x = 0;
    }
}

static void open_box(const runner_body *body, rp_actor actor, rp_vec2 at, int32_t gift) {
    rp_world *world = body->world;
    runner_state *state = RP_STATE(world, runner_state);
    if (gift == runner_gift_rings) {
        state->rings += rp_max(body->tuning->box_rings - 1, 0);
        runner_gain_ring(world, at);
    } else if (gift == runner_gift_life) {
        state->lives++;
        rp_sound(world, "life", at);
        rp_effect(world, "life", at, RUNNER_UPWARD);
    } else {
        body->hero->shield = gift;
        rp_sound(world, "shield", at);
    }
    RP_CORE(world)->score += body->tuning->foe_points;
    runner_rebound(body, at);
    smash(body, actor, at);
}

// One with a temper burns only while it is fierce.
static void meet_flame(const runner_body *body, rp_actor actor, rp_vec2 at) {
    const runner_temper *temper = RP_FIND(body->world, runner_temper, actor);
    if (body->hero->shield != runner_shield_ember &&
        (temper == NULL || temper->mood == RUNNER_FIERCE)) {
        runner_hurt(body, at);
    }
}

// It throws the hero up and on from above, and down from below.
static void bump(const runner_body *body, rp_actor actor, rp_vec2 at, rp_fixed power) {
    runner_hero *hero = body->hero;
    int side = body->at->y < at.y ? -1 : 1;
    rp_sprite *sprite = RP_FIND(body->world, rp_sprite, actor);
    if (hero->grounded || hero->velocity.y * side > power / 2) {
        return;
    }
    hero->velocity.y = side * rp_min(power, body->tuning->speed_cap);
    hero->jumping = false;
    if (sprite != NULL) {
        sprite->started = rp_now(body->world);
    }
    rp_sound(body->world, "bump", at);
    rp_effect(body->world, "stars", at, 0);
}

static void blow(const runner_body *body, rp_fixed power) {
    runner_hero *hero = body->hero;
    rp_fixed rise = hero->velocity.y;
    runner_set_stance(body, runner_stance_sprung);
    runner_take_off(body);
    hero->jumping = false;
    hero->velocity.y =
        rp_min(rise, rp_max(rise - FAN_PUSH, -rp_min(power, body->tuning->speed_cap)));
}

void runner_touch_gadget(const runner_body *body, rp_actor actor, rp_box box) {
    const runner_zone *zone = RP_GET(body->world, runner_zone, actor);
    switch (zone->does) {
    case RUNNER_BARRIER:
        meet_barrier(body, actor, box, zone->power);
        break;
    case RUNNER_BOX:
        if (runner_is_ball(body->hero)) {
            open_box(body, actor, box.centre, zone->gives);
        }
        break;
    case RUNNER_FLAME:
        meet_flame(body, actor, box.centre);
        break;
    case RUNNER_BUMPER:
        bump(body, actor, box.centre, zone->power);
        break;
    default:
        blow(body, zone->power);
    }
}

const rp_component runner_sign_component = {
    .name = "sign",
    RP_DESCRIBES(runner_sign, RUNNER_SIGN),
};
