// Walkers, cannons and their shots.
#include "platformer.h"

enum { WARNING_TICKS = 30 };

// Whether the hero is alive and within waking distance; `apart` leads to it.
static bool senses_hero(const rp_world *world, rp_actor actor, rp_vec2 *apart) {
    rp_actor player = rp_find(world, "player");
    const platformer_hero *hero = RP_FIND(world, platformer_hero, player);
    if (hero == NULL || hero->fate != platformer_fate_alive) {
        return false;
    }
    *apart = rp_vec2_sub(rp_position(world, player), rp_position(world, actor));
    return rp_vec2_shorter_than(*apart, RP_TUNING(world, platformer_tuning)->wake + 1);
}

static void retire(rp_world *world, rp_actor walker, bool retired) {
    rp_set_sprite_flag(world, walker, RP_SPRITE_HIDDEN, retired);
    rp_set_paused(world, walker, retired);
}

// It stands on the bottom of the cell in which it was placed.
static void start_walker(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    at->y = (rp_cell_at(map, *at).y + 1) * map->tile_size - rp_actor_box(world, actor).half.y;
    RP_GET(world, platformer_walker, actor)->home = *at;
}

static void update_walker(rp_world *world, rp_actor actor) {
    platformer_walker *walker = RP_GET(world, platformer_walker, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_vec2 apart;
    if (!walker->awake && !senses_hero(world, actor, &apart)) {
        return;
    }
    walker->awake = true;
    if ((body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0) {
        walker->rightward = (body->met & RP_RIGHT_SIDE) != 0;
    }
    body->gravity = RP_TUNING(world, platformer_tuning)->gravity;
    body->velocity.x = walker->rightward ? walker->speed : -walker->speed;
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, walker->rightward);
    rp_box box = rp_actor_box(world, actor);
    if (box.centre.y - box.half.y >= rp_map_size(rp_world_map(world)).y) {
        retire(world, actor, true);
    }
}

// Each heads away from the other, so two that stay in touch do not turn again.
static void meet_walker(rp_world *world, rp_actor actor, const rp_message *message) {
    platformer_walker *walker = RP_GET(world, platformer_walker, actor);
    if (message->type == RP_MESSAGE_CONTACT && walker->awake) {
        rp_fixed toward = message->contact.offset.x;
        walker->rightward = toward != 0 ? toward < 0 : actor > message->from;
    }
}

const rp_component platformer_walker_component = {
    .name = "walker",
    RP_DESCRIBES(platformer_walker, PLATFORMER_WALKER),
    .required = RP_LIST("body"),
    .start = start_walker,
    .update = update_walker,
    .receive = meet_walker,
};

static void update_cannon(rp_world *world, rp_actor actor) {
    platformer_cannon *cannon = RP_GET(world, platformer_cannon, actor);
    rp_vec2 apart;
    if (!senses_hero(world, actor, &apart) || rp_abs(apart.x) <= cannon->near) {
        return;
    }
    rp_vec2 muzzle = rp_position(world, actor);
    muzzle.x += rp_sign(apart.x) * rp_world_map(world)->tile_size / 2;
    if (++cannon->charge == cannon->period - WARNING_TICKS) {
        rp_effect(world, "fuse", muzzle, PLATFORMER_UPWARD);
    }
    if (cannon->charge < cannon->period) {
        return;
    }
    cannon->charge = 0;
    rp_actor shot = rp_spawn(world, "shot", muzzle);
    rp_move *move = RP_FIND(world, rp_move, shot);
    if (move != NULL) {
        move->velocity.x = rp_sign(apart.x) * cannon->speed;
        rp_set_sprite_flag(world, shot, RP_SPRITE_MIRRORED, apart.x > 0);
        rp_sound(world, "cannon", muzzle);
        rp_effect(world, "cannon", muzzle, apart.x > 0 ? 0 : RP_HALF_TURN);
    }
}

const rp_component platformer_cannon_component = {
    .name = "cannon",
    RP_DESCRIBES(platformer_cannon, PLATFORMER_CANNON),
    .update = update_cannon,
};

void platformer_stomp(rp_world *world, rp_actor foe) {
    bool walks = RP_HAS(world, platformer_walker, foe);
    rp_sound(world, "stomp", rp_position(world, foe));
    rp_effect(world, walks ? "stomp" : "swat", rp_position(world, foe), PLATFORMER_UPWARD);
    if (walks) {
        retire(world, foe, true);
    } else {
        rp_destroy(world, foe);
    }
}

void platformer_reset_foes(rp_world *world) {
    RP_EACH_PRESENT (actor, world, platformer_walker) {
        platformer_walker *walker = RP_GET(world, platformer_walker, actor);
        rp_body *body = RP_GET(world, rp_body, actor);
        *walker = (platformer_walker){.speed = walker->speed, .home = walker->home};
        *body = (rp_body){.top_fall = body->top_fall, .fences = body->fences};
        RP_GET(world, rp_transform, actor)->position.xy = walker->home;
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, false);
        retire(world, actor, false);
    }
    RP_EACH (actor, world, platformer_cannon) {
        RP_GET(world, platformer_cannon, actor)->charge = 0;
    }
    RP_EACH (shot, world, rp_lifetime) {
        rp_destroy(world, shot);
    }
}
