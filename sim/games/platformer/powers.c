// Pickups, and the two powers: conkers to throw, and a leaf to glide under.
#include "platformer.h"

enum { MOST_CONKERS = 2 };
#define DRAFT_GAIN RP_FIXED(75) // each tick, against gravity

// A block gives again to a hero who has lost its power, so a level may depend on one.
void platformer_give(rp_world *world, rp_vec2 block, platformer_power power) {
    if (RP_STATE(world, platformer_state)->power == (int32_t)power) {
        return;
    }
    RP_EACH (earlier, world, platformer_pickup) {
        if (RP_GET(world, platformer_pickup, earlier)->prize == platformer_prize_power) {
            rp_destroy(world, earlier);
        }
    }
    rp_vec2 above = {block.x, block.y - rp_world_map(world)->tile_size};
    rp_spawn(world, power == platformer_power_leaf ? "leaf" : "conkers", above);
    rp_sound(world, "gift", block);
    rp_effect(world, "stars", above, PLATFORMER_UPWARD);
}

void platformer_take(rp_world *world, rp_actor actor) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    const platformer_pickup *pickup = RP_GET(world, platformer_pickup, actor);
    platformer_state *state = RP_STATE(world, platformer_state);
    rp_vec2 at = rp_position(world, actor);
    rp_destroy(world, actor);
    rp_effect(world, pickup->prize == platformer_prize_coin ? "coin" : "lantern", at, 0);
    if (pickup->prize == platformer_prize_coin) {
        platformer_earn_coin(world, at);
    } else if (pickup->prize == platformer_prize_acorn) {
        state->acorns++;
        RP_CORE(world)->score += tuning->acorn_points;
        rp_sound(world, "acorn", at);
    } else {
        state->power = pickup->power;
        RP_CORE(world)->score += state->gifted ? 0 : tuning->gift_points;
        state->gifted = true;
        rp_sound(world, "power", at);
    }
}

// One that springs out of a block stays where it lands.
static void update_pickup(rp_world *world, rp_actor actor) {
    rp_body *body = RP_FIND(world, rp_body, actor);
    if (body != NULL && rp_on_ground(body)) {
        body->velocity.x = 0;
    }
}

const rp_component platformer_pickup_component = {
    .name = "pickup",
    RP_DESCRIBES(platformer_pickup, PLATFORMER_PICKUP),
    .required = RP_LIST("collider"),
    .update = update_pickup,
};

static void throw_conker(rp_world *world, rp_actor hero) {
    bool leftward = (RP_GET(world, rp_sprite, hero)->flags & RP_SPRITE_MIRRORED) != 0;
    rp_actor actor = rp_spawn(world, "conker", rp_position(world, hero));
    const platformer_conker *conker = RP_FIND(world, platformer_conker, actor);
    if (conker != NULL) {
        RP_GET(world, rp_body, actor)->velocity.x = leftward ? -conker->speed : conker->speed;
        rp_sound(world, "throw", rp_position(world, hero));
    }
}

static void glide(rp_world *world, rp_actor actor, platformer_hero *hero) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_cell cell = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    if (platformer_tile_is(world, cell, "draft") &&
        body->velocity.y > -tuning->draft - DRAFT_GAIN) {
        body->velocity.y =
            rp_max(rp_min(body->velocity.y, tuning->glide) - DRAFT_GAIN, -tuning->draft);
        hero->gliding = true;
    } else if (body->velocity.y > 0) {
        body->velocity.y = rp_min(body->velocity.y, tuning->glide);
        hero->gliding = true;
    }
}

void platformer_use_power(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    int32_t power = RP_STATE(world, platformer_state)->power;
    hero->gliding = false;
    if (power == platformer_power_conkers && rp_pressed(world, 0, PLATFORMER_THROW) &&
        RP_COUNT(world, platformer_conker) < MOST_CONKERS) {
        throw_conker(world, actor);
    } else if (power == platformer_power_leaf && rp_held(world, 0, PLATFORMER_JUMP) &&
               !rp_on_ground(RP_GET(world, rp_body, actor))) {
        glide(world, actor, hero);
    }
}

static void burst(rp_world *world, rp_actor conker) {
    rp_effect(world, "dust", rp_position(world, conker), PLATFORMER_UPWARD);
    rp_destroy(world, conker);
}

static void update_conker(rp_world *world, rp_actor actor) {
    rp_body *body = RP_GET(world, rp_body, actor);
    if ((body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0) {
        burst(world, actor);
    } else if (rp_on_ground(body)) {
        body->velocity.y = -RP_GET(world, platformer_conker, actor)->bounce;
    }
}

static void strike_foe(rp_world *world, rp_actor actor, const rp_message *message) {
    rp_actor other = message->from;
    if (message->type != RP_MESSAGE_CONTACT || !rp_is_active(world, other) ||
        !rp_is_active(world, actor)) {
        return;
    }
    const platformer_foe *foe = RP_FIND(world, platformer_foe, other);
    const platformer_boss *boss = RP_FIND(world, platformer_boss, other);
    if (boss != NULL ? boss->phase != platformer_phase_rest : foe != NULL && foe->tough) {
        rp_sound(world, "bump", rp_position(world, actor));
    } else if (boss != NULL) {
        platformer_hit_boss(world, other);
    } else if (platformer_beat(world, other)) {
        RP_CORE(world)->score += RP_TUNING(world, platformer_tuning)->stomp_points;
    }
    burst(world, actor);
}

const rp_component platformer_conker_component = {
    .name = "conker",
    RP_DESCRIBES(platformer_conker, PLATFORMER_CONKER),
    .required = RP_LIST("body"),
    .update = update_conker,
    .receive = strike_foe,
};
