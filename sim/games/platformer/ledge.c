// Lifts, rafts, crumbling slabs and springs, and the signs that explain them. Ledges move after the
// hero's body has, and then take it with them.
#include "platformer.h"

enum { RECOIL_TICKS = 14, FALL_TICKS = 50, GONE_TICKS = 170 };
#define FALL_GAIN RP_FIXED(0.4) // pixels a tick, each tick

static int32_t holding_ticks(const rp_world *world, const platformer_ledge *ledge) {
    return rp_div(ledge->holds, platformer_pace(world));
}

bool platformer_ledge_holds(const rp_world *world, const platformer_ledge *ledge) {
    return ledge->holds == 0 || ledge->clock <= holding_ticks(world, ledge);
}

void platformer_reset_ledge(rp_world *world, rp_actor actor) {
    platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
    ledge->clock = 0;
    RP_GET(world, rp_transform, actor)->position.xy = ledge->home;
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, false);
    if (ledge->looks[0] != 0) {
        rp_show_sprite(world, actor, ledge->looks[0]);
    }
}

static void crumble(rp_world *world, rp_actor actor, const platformer_ledge *ledge) {
    int32_t fallen = ledge->clock - holding_ticks(world, ledge);
    if (fallen == 1) {
        rp_sound(world, "crumble", ledge->home);
        rp_effect(world, "dust", ledge->home, PLATFORMER_UPWARD);
    }
    if (rp_is_within(fallen, 1, FALL_TICKS)) {
        RP_GET(world, rp_transform, actor)->position.y += fallen * FALL_GAIN;
    }
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, fallen > FALL_TICKS);
    if (fallen >= GONE_TICKS) {
        platformer_reset_ledge(world, actor);
        rp_effect(world, "dust", ledge->home, PLATFORMER_UPWARD);
    }
}

// Its clock stands at 0 until the hero sets it off, but for a lift's, which always runs.
static void move_ledge(rp_world *world, rp_actor actor, platformer_ledge *ledge) {
    bool travels = (ledge->travel.x | ledge->travel.y) != 0;
    if (ledge->clock == 0 && (!travels || ledge->waits)) {
        return;
    }
    ledge->clock++;
    if (ledge->holds > 0) {
        crumble(world, actor, ledge);
    } else if (ledge->clock >= (travels ? ledge->period : RECOIL_TICKS)) {
        platformer_reset_ledge(world, actor);
    } else {
        rp_fixed share = platformer_swing(rp_div(ledge->clock, ledge->period));
        RP_GET(world, rp_transform, actor)->position.xy =
            rp_vec2_add(ledge->home, rp_vec2_scale(ledge->travel, share));
    }
}

// A ledge never pushes the hero into a wall or a roof.
static bool shift_hero(rp_world *world, rp_actor hero, rp_vec2 by) {
    const rp_map *map = rp_world_map(world);
    rp_box box = rp_actor_box(world, hero);
    box.centre = rp_vec2_add(box.centre, by);
    rp_cell_range range = rp_cells_under(map, box);
    bool free = range.first.x >= 0 && range.last.x < map->columns;
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            free = free && !rp_tile_at(world, cell)->solid;
        }
    }
    if (free) {
        RP_GET(world, rp_transform, hero)->position.xy = box.centre;
    }
    return free;
}

static void land(rp_world *world, rp_actor player, rp_actor actor) {
    platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
    platformer_hero *hero = RP_GET(world, platformer_hero, player);
    rp_body *body = RP_GET(world, rp_body, player);
    bool still = (ledge->travel.x | ledge->travel.y | ledge->holds | ledge->launch) == 0;
    if (ledge->clock == 0 && !still) {
        ledge->clock = 1;
        rp_show_sprite(world, actor, ledge->looks[ledge->looks[1] != 0]);
    }
    if (ledge->launch > 0) {
        body->velocity.y = -ledge->launch;
        body->met &= ~(uint32_t)RP_TOP_SIDE;
        hero->jumping = false;
        hero->grace = 0;
        rp_sound(world, "spring", rp_position(world, actor));
        return;
    }
    // As after a landing on a tile.
    body->velocity.y = rp_per_tick(body->gravity);
    body->met |= RP_TOP_SIDE;
    hero->riding = actor;
}

// `was` is where the ledge was before this tick's move.
static void carry(rp_world *world, rp_actor player, rp_actor actor, rp_vec2 was, bool rode) {
    const platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_vec2 feet = platformer_feet(world, player);
    bool over = rp_abs(feet.x - was.x) < ledge->width / 2 + rp_actor_box(world, player).half.x;
    bool came_down = RP_GET(world, platformer_hero, player)->feet <= was.y && feet.y >= at.y;
    if (over && (rode || came_down) && RP_GET(world, rp_body, player)->velocity.y >= 0 &&
        platformer_ledge_holds(world, ledge) &&
        shift_hero(world, player, (rp_vec2){0, at.y - feet.y})) {
        shift_hero(world, player, (rp_vec2){rode ? at.x - was.x : 0, 0});
        land(world, player, actor);
    }
}

static void update_ledges(rp_world *world) {
    rp_actor player = rp_find(world, "player");
    platformer_hero *hero = RP_GET(world, platformer_hero, player);
    bool shown = hero->fate == platformer_fate_alive || hero->fate == platformer_fate_safe;
    rp_fixed hero_x = rp_position(world, player).x;
    rp_actor ridden = hero->riding;
    hero->riding = RP_NO_ACTOR;
    RP_EACH_AWAKE (actor, world, platformer_ledge) {
        platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
        rp_vec2 was = rp_position(world, actor);
        move_ledge(world, actor, ledge);
        if (shown && hero->riding == RP_NO_ACTOR &&
            rp_abs(was.x - hero_x) < ledge->width + RP_FIXED(64)) {
            carry(world, player, actor, was, actor == ridden);
        }
    }
}

// A map places it by the middle of its cell.
static void start_ledge(rp_world *world, rp_actor actor) {
    platformer_ledge *ledge = RP_GET(world, platformer_ledge, actor);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    at->y -= ledge->launch > 0 ? 0 : rp_world_map(world)->tile_size / 2;
    ledge->home = *at;
}

const rp_component platformer_ledge_component = {
    .name = "ledge",
    RP_DESCRIBES(platformer_ledge, PLATFORMER_LEDGE),
    .start = start_ledge,
    .update_all = update_ledges,
};

const rp_component platformer_sign_component = {
    .name = "sign",
    RP_DESCRIBES(platformer_sign, PLATFORMER_SIGN),
};
