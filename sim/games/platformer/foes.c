// Walkers, cannons and their shots, and what becomes of any foe that is beaten.
#include "platformer.h"

enum { CANNON_WARNING_TICKS = 30 };

bool platformer_senses_hero(const rp_world *world, rp_actor actor, rp_vec2 *apart) {
    rp_actor player = rp_find(world, "player");
    const platformer_hero *hero = RP_FIND(world, platformer_hero, player);
    if (hero == NULL || hero->fate != platformer_fate_alive) {
        return false;
    }
    *apart = rp_vec2_sub(rp_position(world, player), rp_position(world, actor));
    return rp_vec2_shorter_than(*apart, RP_TUNING(world, platformer_tuning)->wake + 1);
}

void platformer_retire(rp_world *world, rp_actor actor, bool retired) {
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, retired);
    rp_set_paused(world, actor, retired);
}

void platformer_stand_in_cell(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    at->y = (rp_cell_at(map, *at).y + 1) * map->tile_size - rp_actor_box(world, actor).half.y;
}

bool platformer_faces_drop(const rp_world *world, rp_actor actor, int heading) {
    rp_vec2 toes = platformer_feet(world, actor);
    toes.x += heading * rp_actor_box(world, actor).half.x;
    return rp_on_ground(RP_GET(world, rp_body, actor)) &&
           !rp_tile_at(world, rp_cell_at(rp_world_map(world), toes))->solid;
}

static void start_walker(rp_world *world, rp_actor actor) {
    platformer_stand_in_cell(world, actor);
    RP_GET(world, platformer_walker, actor)->home = rp_position(world, actor);
}

static void update_walker(rp_world *world, rp_actor actor) {
    platformer_walker *walker = RP_GET(world, platformer_walker, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_vec2 apart;
    if (!walker->awake && !platformer_senses_hero(world, actor, &apart)) {
        return;
    }
    walker->awake = true;
    if ((body->met & (RP_LEFT_SIDE | RP_RIGHT_SIDE)) != 0) {
        walker->rightward = (body->met & RP_RIGHT_SIDE) != 0;
    }
    if (walker->careful && platformer_faces_drop(world, actor, walker->rightward ? 1 : -1)) {
        walker->rightward = !walker->rightward;
    }
    rp_fixed speed = rp_mul(walker->speed, platformer_pace(world));
    body->gravity = RP_TUNING(world, platformer_tuning)->gravity;
    body->velocity.x = walker->rightward ? speed : -speed;
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, walker->rightward);
    rp_box box = rp_actor_box(world, actor);
    if (box.centre.y - box.half.y >= rp_map_size(rp_world_map(world)).y) {
        platformer_retire(world, actor, true);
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
    if (!platformer_senses_hero(world, actor, &apart) || rp_abs(apart.x) <= cannon->near) {
        return;
    }
    rp_vec2 muzzle = rp_position(world, actor);
    muzzle.x += rp_sign(apart.x) * rp_world_map(world)->tile_size / 2;
    if (++cannon->charge == cannon->period - CANNON_WARNING_TICKS) {
        rp_effect(world, "fuse", muzzle, PLATFORMER_UPWARD);
    }
    if (cannon->charge < cannon->period) {
        return;
    }
    cannon->charge = 0;
    rp_actor shot = rp_spawn(world, "shot", muzzle);
    rp_move *move = RP_FIND(world, rp_move, shot);
    if (move != NULL) {
        move->velocity.x = rp_sign(apart.x) * rp_mul(cannon->speed, platformer_pace(world));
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

bool platformer_beat(rp_world *world, rp_actor actor) {
    platformer_foe *foe = RP_FIND(world, platformer_foe, actor);
    bool walks = RP_HAS(world, platformer_walker, actor);
    bool scores = foe == NULL || foe->scores;
    const char *effect = walks ? "stomp" : "swat";
    rp_sound(world, "stomp", rp_position(world, actor));
    rp_effect(world, foe != NULL && foe->defeat != 0 ? rp_text(world, foe->defeat) : effect,
              rp_position(world, actor), PLATFORMER_UPWARD);
    if (foe != NULL) {
        foe->scores = false;
        foe->away = foe->returns;
    }
    if (walks || (foe != NULL && !RP_HAS(world, rp_lifetime, actor))) {
        platformer_retire(world, actor, true);
    } else {
        rp_destroy(world, actor);
    }
    return scores;
}

void platformer_reset_foes(rp_world *world) {
    RP_EACH_PRESENT (actor, world, platformer_walker) {
        platformer_walker *walker = RP_GET(world, platformer_walker, actor);
        rp_body *body = RP_GET(world, rp_body, actor);
        *walker = (platformer_walker){
            .speed = walker->speed, .home = walker->home, .careful = walker->careful};
        *body = (rp_body){.top_fall = body->top_fall, .fences = body->fences};
        RP_GET(world, rp_transform, actor)->position.xy = walker->home;
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, false);
        platformer_retire(world, actor, false);
    }
    RP_EACH (actor, world, platformer_cannon) {
        RP_GET(world, platformer_cannon, actor)->charge = 0;
    }
    RP_EACH (shot, world, rp_lifetime) {
        rp_destroy(world, shot);
    }
    RP_EACH_PRESENT (actor, world, platformer_foe) {
        platformer_reset_foe(world, actor);
    }
    RP_EACH (actor, world, platformer_boss) {
        platformer_reset_boss(world, actor);
    }
    RP_EACH (actor, world, platformer_ledge) {
        platformer_reset_ledge(world, actor);
    }
    platformer_set_gate(world, 0);
}
