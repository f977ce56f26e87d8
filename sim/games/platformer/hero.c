// Running and jumping.
#include "platformer.h"

void platformer_start_run(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    const rp_map *map = rp_world_map(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    rp_cell below = rp_cell_at(map, hero->start);
    below.y++;
    *hero = (platformer_hero){.start = hero->start};
    if (rp_option_value(world, PLATFORMER_SKILL) == platformer_skill_easy) {
        hero->spare = RP_TUNING(world, platformer_tuning)->easy_hits;
    }
    *at = hero->start;
    body->gravity = RP_TUNING(world, platformer_tuning)->gravity;
    body->velocity = (rp_vec2){0, 0};
    body->met = 0;
    // It stands from the first tick, so that a jump there is like any other.
    if (rp_tile_at(world, below)->solid) {
        at->y += below.y * map->tile_size - platformer_feet(world, actor).y;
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
    hero->gliding = false;
    hero->mercy = 0;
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
    int heading = rp_axis(world, 0, PLATFORMER_LEFT, PLATFORMER_RIGHT);
    if (!rp_on_ground(body)) {
        const char *pose = body->velocity.y < 0 ? "hero_jump" : "hero_fall";
        rp_show(world, actor, RP_GET(world, platformer_hero, actor)->gliding ? "hero_glide" : pose);
        return;
    }
    rp_name shown = RP_GET(world, rp_sprite, actor)->image;
    bool skids = heading * rp_sign(body->velocity.x) < 0;
    if (shown == rp_name_of("hero_fall") || (skids && rp_now(world) % 4 == 0)) {
        rp_effect(world, "dust", platformer_feet(world, actor), PLATFORMER_UPWARD);
    }
    if (skids && shown != rp_name_of("hero_skid")) {
        rp_sound(world, "skid", rp_position(world, actor));
    }
    const char *pose = body->velocity.x != 0 ? "hero_run" : "hero_idle";
    rp_show(world, actor, skids ? "hero_skid" : pose);
}

static rp_fixed next_speed(const rp_world *world, rp_actor actor, int heading) {
    const platformer_tuning *tuning = RP_TUNING(world, platformer_tuning);
    const rp_body *body = RP_GET(world, rp_body, actor);
    rp_fixed speed = body->velocity.x;
    if (tuning->run_up == 0) {
        return heading * tuning->run;
    }
    rp_fixed gain = heading * rp_sign(speed) < 0 ? tuning->skid : tuning->run_up;
    rp_fixed change = rp_per_tick(heading != 0 ? gain : tuning->slowing);
    rp_cell underfoot = rp_cell_at(rp_world_map(world), platformer_feet(world, actor));
    if (rp_on_ground(body) && platformer_tile_is(world, underfoot, "ice")) {
        change = rp_mul(change, tuning->ice_grip);
    }
    return rp_clamp(heading * tuning->run, speed - change, speed + change);
}

// The left edge of the picture is a wall, as is a boss's gate.
static void run(rp_world *world, rp_actor actor, rp_body *body) {
    int heading = rp_axis(world, 0, PLATFORMER_LEFT, PLATFORMER_RIGHT);
    rp_box seen = rp_visible_box(world);
    rp_box box = rp_actor_box(world, actor);
    rp_fixed gate = RP_STATE(world, platformer_state)->gate;
    rp_fixed room = box.centre.x - box.half.x - (gate != 0 ? gate : seen.centre.x - seen.half.x);
    body->velocity.x = next_speed(world, actor, heading);
    if (body->velocity.x < 0 && room < rp_per_tick(-body->velocity.x)) {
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
        rp_effect(world, "dust", platformer_feet(world, actor), PLATFORMER_UPWARD);
    } else if (hero->jumping && !rp_held(world, 0, PLATFORMER_JUMP)) {
        hero->jumping = false;
        body->velocity.y = rp_max(body->velocity.y, -tuning->released_jump);
    }
}

static void update_hero(rp_world *world, rp_actor actor) {
    platformer_hero *hero = RP_GET(world, platformer_hero, actor);
    rp_body *body = RP_GET(world, rp_body, actor);
    hero->feet = platformer_feet(world, actor).y;
    if (hero->fate == platformer_fate_alive) {
        hero->stomps = rp_on_ground(body) ? 0 : hero->stomps;
        hero->mercy = rp_max(hero->mercy - 1, 0);
        run(world, actor, body);
        jump(world, actor, hero, body);
        platformer_use_power(world, actor);
    } else if (rp_position(world, actor).y > rp_map_size(rp_world_map(world)).y) {
        // A goal may stand over a pit, and the world goes on stepping.
        body->gravity = 0;
        body->velocity.y = 0;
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
    .receive = platformer_meet,
};
