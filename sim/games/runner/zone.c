// Springs, boosters, spikes, foes, checkpoints, the goal and the switches between planes.
#include "runner.h"

enum { BOOSTER_LOCK_TICKS = 16 };

// A little smaller than the body, which is kind to near misses.
rp_box runner_hero_box(const rp_world *world, rp_actor actor) {
    const runner_hero *hero = RP_GET(world, runner_hero, actor);
    rp_vec2 radii = runner_radii(RP_TUNING(world, runner_tuning), hero);
    rp_vec2 half = {radii.x, radii.y - RP_FIXED(3)};
    bool sideways = hero->mode == runner_mode_right_wall || hero->mode == runner_mode_left_wall;
    return (rp_box){rp_position(world, actor), sideways ? (rp_vec2){half.y, half.x} : half};
}

rp_box runner_zone_box(const rp_world *world, rp_actor actor) {
    const rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec2 half = rp_vec2_scale(RP_GET(world, runner_zone, actor)->size, transform->scale / 2);
    return (rp_box){{transform->position.x, transform->position.y - half.y}, half};
}

void runner_hurt(const runner_body *body, rp_vec2 from) {
    runner_hero *hero = body->hero;
    if (hero->mercy > 0) {
        return;
    }
    bool shielded = hero->shield != runner_shield_none;
    if (!shielded && RP_STATE(body->world, runner_state)->rings == 0) {
        runner_end_run(body, runner_fate_hit);
        return;
    }
    rp_vec2 knockback = body->tuning->knockback;
    if (!shielded) {
        runner_scatter_rings(body);
    }
    hero->shield = runner_shield_none;
    runner_set_stance(body, runner_stance_reeling);
    runner_take_off(body);
    hero->velocity = (rp_vec2){body->at->x < from.x ? -knockback.x : knockback.x, -knockback.y};
    hero->jumping = false;
    hero->mercy = body->tuning->mercy_ticks;
    rp_sound(body->world, shielded ? "unshield" : "scatter", *body->at);
    rp_effect(body->world, "hit", *body->at, 0);
}

// A ball that falls on something rebounds as fast as it fell.
void runner_rebound(const runner_body *body, rp_vec2 from) {
    runner_hero *hero = body->hero;
    if (!hero->grounded && hero->velocity.y > 0 && body->at->y < from.y) {
        hero->velocity.y = -hero->velocity.y;
    }
}

static void meet_foe(const runner_body *body, rp_actor foe, rp_vec2 at) {
    runner_hero *hero = body->hero;
    const runner_temper *temper = RP_FIND(body->world, runner_temper, foe);
    if (!runner_is_ball(hero) ||
        (temper != NULL && temper->spiny && temper->mood == RUNNER_FIERCE)) {
        runner_hurt(body, at);
        return;
    }
    runner_rebound(body, at);
    RP_CORE(body->world)->score += body->tuning->foe_points;
    rp_sound(body->world, "pop", at);
    rp_effect(body->world, "pop", at, RUNNER_UPWARD);
    rp_destroy(body->world, foe);
}

static void show_touch(rp_world *world, rp_actor actor, const char *name) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    rp_name image = RP_GET(world, runner_zone, actor)->touched;
    if (sprite != NULL && image != 0) {
        sprite->image = image;
        sprite->started = rp_now(world);
    }
    rp_sound(world, name, rp_position(world, actor));
    rp_effect(world, name, rp_position(world, actor), RUNNER_UPWARD);
}

static void spring_up(const runner_body *body, rp_actor spring, rp_fixed power) {
    runner_hero *hero = body->hero;
    if (hero->grounded || hero->velocity.y >= 0) {
        runner_set_stance(body, runner_stance_sprung);
        runner_take_off(body);
        hero->velocity.y = -power;
        hero->jumping = false;
        show_touch(body->world, spring, "spring");
    }
}

// It faces right, unless it is mirrored. It lets be a hero that is nearly that fast already.
static void boost(const runner_body *body, rp_actor booster, rp_fixed power) {
    runner_hero *hero = body->hero;
    const rp_sprite *sprite = RP_FIND(body->world, rp_sprite, booster);
    int heading = sprite != NULL && (sprite->flags & RP_SPRITE_MIRRORED) != 0 ? -1 : 1;
    if (hero->grounded && hero->speed * heading < power - RP_ONE) {
        hero->speed = heading * power;
        hero->leftward = heading < 0;
        hero->lock = BOOSTER_LOCK_TICKS;
        if (hero->stance == runner_stance_revving) {
            runner_set_stance(body, runner_stance_rolled);
        }
        show_touch(body->world, booster, "dash");
    }
}

static void switch_plane(const runner_body *body, runner_deed deed, rp_vec2 at) {
    if (deed != RUNNER_CROWN) {
        body->hero->plane = deed == RUNNER_TO_BACK;
    } else if (body->hero->mode == runner_mode_ceiling) {
        body->hero->plane = body->at->x < at.x;
    }
}

static void touch(const runner_body *body, rp_actor actor, rp_box box) {
    rp_vec2 at = box.centre;
    runner_zone *zone = RP_GET(body->world, runner_zone, actor);
    switch (zone->does) {
    case RUNNER_SPRING:
        spring_up(body, actor, zone->power);
        break;
    case RUNNER_BOOSTER:
        boost(body, actor, zone->power);
        break;
    case RUNNER_SPIKES:
        runner_hurt(body, at);
        break;
    case RUNNER_FOE:
        meet_foe(body, actor, at);
        break;
    case RUNNER_LOOSE_RING:
        runner_gain_ring(body->world, at);
        rp_destroy(body->world, actor);
        break;
    case RUNNER_CHECKPOINT:
        zone->spent = true;
        body->hero->start = rp_position(body->world, actor);
        show_touch(body->world, actor, "checkpoint");
        break;
    case RUNNER_GOAL:
        zone->spent = true;
        runner_end_run(body, runner_fate_safe);
        show_touch(body->world, actor, "gong");
        break;
    case RUNNER_TO_FRONT:
    case RUNNER_TO_BACK:
    case RUNNER_CROWN:
        switch_plane(body, (runner_deed)zone->does, at);
        break;
    case RUNNER_BOSS:
        runner_touch_boss(body, actor, at);
        break;
    default:
        runner_touch_gadget(body, actor, box);
    }
}

// Nearly every zone of a long course is far off, so these are sifted in a loop that does no more.
static int find_near_zones(const rp_world *world, rp_box own, rp_actor *near) {
    int count = 0;
    RP_EACH (actor, world, runner_zone) {
        const rp_transform *transform = RP_GET(world, rp_transform, actor);
        int64_t gap = rp_abs(transform->position.x - own.centre.x) - own.half.x;
        if (gap * RP_ONE < (int64_t)RP_GET(world, runner_zone, actor)->size.x * transform->scale) {
            near[count++] = actor;
        }
    }
    return count;
}

void runner_touch_zones(const runner_body *body) {
    const rp_world *world = body->world;
    rp_box own = runner_hero_box(world, body->actor);
    rp_actor near[RUNNER_MOST_ACTORS];
    int count = find_near_zones(world, own, near);
    for (int i = 0; i < count; i++) {
        rp_box box = runner_zone_box(world, near[i]);
        if (rp_abs(box.centre.x - own.centre.x) < box.half.x + own.half.x &&
            rp_abs(box.centre.y - own.centre.y) < box.half.y + own.half.y &&
            !RP_GET(world, runner_zone, near[i])->spent && body->hero->fate == runner_fate_alive) {
            touch(body, near[i], box);
        }
    }
}

const rp_component runner_zone_component = {
    .name = "zone",
    RP_DESCRIBES(runner_zone, RUNNER_ZONE),
};
