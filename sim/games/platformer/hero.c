// Running, jumping, and meeting foes.
#include "platformer.h"

enum { MOST_STOMPS = 8 };

static rp_vec2 feet_of(const rp_world *world, rp_actor actor) {
    rp_box box = rp_actor_box(world, actor);
    return (rp_vec2){box.centre.x, box.centre.y + box.half.y};
}

void platformer_start_run(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    const rp_map *map = rp_world_map(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_cell below = rp_cell_at(map, hero->start);
    below.y++;
    *hero = (platformer_hero){.start = hero->start};
    *at = hero->start;
    body->gravity = RP_TUNING(world, platformer_tuning)->gravity;
    body->velocity = (rp_vec2){0, 0};
    body->met = 0;
    // It stands from the first tick, so that a jump there is like any other.
    if (rp_tile_at(world, below)->solid) {
        at->y += below.y * map->tile_size - feet_of(world, actor).y;
        body->velocity.y = rp_per_tick(body->gravity);
        body->met = RP_TOP_SIDE;
    }
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN | RP_SPRITE_MIRRORED, false);
    rp_show(world, actor, "hero_idle");
}

void platformer_end_run(rp_world *world, rp_actor actor, platformer_fate fate) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    rp_vec2 at = rp_position(world, actor);
    if (hero->fate != platformer_fate_alive) {
        return;
    }
    hero->fate = (int32_t)fate;
    body->velocity = (rp_vec2){0, 0};
    if (fate == platformer_fate_safe) {
        rp_show(world, actor, "hero_cheer");
        rp_effect(world, "cheer", at, PLATFORMER_UPWARD);
        return;
    }
    body->gravity = 0;
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, true);
    rp_sound(world, fate == platformer_fate_fallen ? "fall" : "hurt", at);
    rp_effect(world, "tumble", at, PLATFORMER_UPWARD);
}

void platformer_pose(rp_world *world, rp_actor actor) {
    const rp_body *body = RP_GET(world, rp_body, actor);
    if (!rp_on_ground(body)) {
        rp_show(world, actor, body->velocity.y < 0 ? "hero_jump" : "hero_fall");
        return;
    }
    if (RP_GET(world, rp_sprite, actor)->image == rp_name_of("hero_fall")) {
        rp_effect(world, "dust", feet_of(world, actor), PLATFORMER_UPWARD);
    }
    rp_show(world, actor, body->velocity.x != 0 ? "hero_run" : "hero_idle");
}

// The left edge of the picture is a wall.
static void run(rp_world *world, rp_actor actor, rp_body *body) {
    int heading = rp_axis(world, 0, PLATFORMER_LEFT, PLATFORMER_RIGHT);
    rp_box seen = rp_visible_box(world);
    rp_box box = rp_actor_box(world, actor);
    rp_fixed room = box.centre.x - box.half.x - (seen.centre.x - seen.half.x);
    body->velocity.x = heading * RP_TUNING(world, platformer_tuning)->run;
    if (heading < 0 && room < rp_per_tick(-body->velocity.x)) {
        body->velocity.x = -rp_max(room, 0) * RP_TICKS_PER_SECOND;
    }
    if (heading != 0) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, heading < 0);
    }
}

static void jump(rp_world *world, rp_actor actor, platformer_hero *hero, rp_body *body) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    hero->buffer =
        rp_pressed(world, 0, PLATFORMER_JUMP) ? tuning->buffer_ticks : rp_max(hero->buffer - 1, 0);
    hero->grace = rp_on_ground(body) ? tuning->grace_ticks : rp_max(hero->grace - 1, 0);
    hero->jumping = hero->jumping && body->velocity.y < 0;
    if (hero->buffer > 0 && hero->grace > 0) {
        hero->buffer = 0;
        hero->grace = 0;
        hero->jumping = true;
        body->velocity.y = -tuning->jump;
        rp_sound(world, "jump", rp_position(world, actor));
        rp_effect(world, "dust", feet_of(world, actor), PLATFORMER_UPWARD);
    } else if (hero->jumping && !rp_held(world, 0, PLATFORMER_JUMP)) {
        hero->jumping = false;
        body->velocity.y = rp_max(body->velocity.y, -tuning->released_jump);
    }
}

static void update_hero(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    if (hero->fate == platformer_fate_alive) {
        hero->stomps = rp_on_ground(body) ? 0 : hero->stomps;
        run(world, actor, body);
        jump(world, actor, hero, body);
    } else if (rp_position(world, actor).y > rp_map_size(rp_world_map(world)).y) {
        // A goal may stand over a pit, and the world goes on stepping.
        body->gravity = 0;
        body->velocity.y = 0;
    }
}

static void stomp(rp_world *world, rp_actor actor, rp_actor foe) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    hero->stomps = rp_min(hero->stomps + 1, MOST_STOMPS);
    hero->jumping = false;
    hero->grace = 0;
    RP_GET(world, rp_body, actor)->velocity.y = -tuning->bounce;
    RP_CORE(world)->score += hero->stomps * tuning->stomp_points;
    platformer_stomp(world, foe);
}

static void meet_foe(rp_world *world, rp_actor actor, const rp_message *message) {
    if (message->type != RP_MESSAGE_CONTACT || !rp_is_active(world, message->from) ||
        RP_GET(world, platformer_hero, actor)->fate != platformer_fate_alive) {
        return;
    }
    rp_side side =
        rp_box_overlap(rp_actor_box(world, actor), rp_actor_box(world, message->from), RP_ALL_SIDES)
            .side;
    if (side == RP_TOP_SIDE ||
        (side != RP_BOTTOM_SIDE && !rp_on_ground(RP_GET(world, rp_body, actor)))) {
        stomp(world, actor, message->from);
    } else {
        platformer_end_run(world, actor, platformer_fate_hit);
    }
}

static void start_hero(rp_world *world, rp_actor actor) {
    RP_GET(world, platformer_hero, actor)->start = rp_position(world, actor);
}

const rp_component platformer_hero_component = {
    .name = "hero",
    RP_DESCRIBES(platformer_hero, PLATFORMER_HERO),
    .required = RP_LIST("body", "sprite"),
    .start = start_hero,
    .update = update_hero,
    .receive = meet_foe,
};
