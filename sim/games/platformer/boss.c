// A boss holds the last screenful of its map. Each phase of a move is a path from one point to
// another, so it needs no body.
#include "platformer.h"

enum { WARNING_TICKS = 48, RECOVERY_TICKS = 60, SINK_TICKS = 24, LEAP_TICKS = 64 };
enum { PERCH_TICKS = 50, VOLLEY_SHOTS = 3, SHOT_TICKS = 36, HAIL_TICKS = 70, HAIL_STONES = 7 };
#define HASTE RP_FIXED(0.1) // more pace for each hit taken
#define GATE_WIDTH RP_FIXED(32)
#define HAIL_GAP RP_FIXED(120)

static rp_fixed gate_x(const rp_world *world) {
    return rp_max(rp_map_size(rp_world_map(world)).x - RP_FIXED(platformer_game.width), 0) +
           GATE_WIDTH;
}

// As far as it can go to the left or to the right.
static rp_fixed wall_x(const rp_world *world, rp_actor actor, bool right) {
    rp_fixed half = rp_actor_box(world, actor).half.x;
    return right ? rp_map_size(rp_world_map(world)).x - half : gate_x(world) + half;
}

static rp_fixed pace_of(const rp_world *world, const platformer_boss *boss) {
    return rp_mul(platformer_pace(world), RP_ONE + boss->taken * HASTE);
}

static void enter(rp_world *world, rp_actor actor, platformer_phase phase, int32_t ticks) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    boss->phase = (int32_t)phase;
    boss->clock = 0;
    boss->length = rp_clamp(rp_div(ticks, pace_of(world, boss)), 1, 18000);
    boss->from = boss->to = rp_position(world, actor);
    rp_show_sprite(world, actor, boss->looks[phase]);
}

// Where a move will end is settled as its warning begins, and it turns to face that way.
static rp_vec2 destination(const rp_world *world, rp_actor actor, rp_vec2 hero) {
    const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_fixed left = wall_x(world, actor, false);
    rp_fixed right = wall_x(world, actor, true);
    rp_fixed far = at.x - left < right - at.x ? right : left;
    switch (boss->script[boss->step]) {
    case platformer_move_charge:
        return (rp_vec2){far, boss->home.y};
    case platformer_move_leap:
        return (rp_vec2){rp_clamp(hero.x, left, right), boss->home.y};
    case platformer_move_perch:
        return (rp_vec2){hero.x - left < right - hero.x ? right : left,
                         boss->home.y - boss->height};
    case platformer_move_swoop:
        return (rp_vec2){far, at.y};
    default:
        return at;
    }
}

static void begin_move(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    rp_vec2 hero = rp_position(world, rp_find(world, "player"));
    if (boss->script[boss->step] == platformer_move_rest) {
        enter(world, actor, platformer_phase_rest, boss->rest_ticks);
        boss->to.y = boss->home.y;
        return;
    }
    enter(world, actor, platformer_phase_warn, WARNING_TICKS);
    boss->to = destination(world, actor, hero);
    rp_fixed facing = boss->to.x != boss->from.x ? boss->to.x : hero.x;
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, facing > boss->from.x);
}

static void next_move(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    bool last =
        boss->step + 1 == PLATFORMER_SCRIPT || boss->script[boss->step + 1] == platformer_move_end;
    boss->step = last ? 0 : boss->step + 1;
    begin_move(world, actor);
}

static void shake_loose(rp_world *world, const platformer_boss *boss) {
    rp_box seen = rp_visible_box(world);
    rp_fixed over_hero = rp_position(world, rp_find(world, "player")).x;
    rp_sound(world, "thud", boss->from);
    rp_effect(world, "thud", boss->from, PLATFORMER_UPWARD);
    for (int i = 0; i < HAIL_STONES; i++) {
        rp_fixed x = gate_x(world) + rp_wrap(over_hero - gate_x(world), HAIL_GAP) + i * HAIL_GAP;
        platformer_fire(world, boss->shot, (rp_vec2){x, seen.centre.y - seen.half.y}, (rp_vec2){0});
    }
}

static void begin_acting(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    rp_vec2 to = boss->to;
    int32_t crossing = rp_abs(to.x - boss->from.x) / rp_per_tick(boss->speed);
    const int32_t ticks[] = {
        [platformer_move_end] = 1,           [platformer_move_charge] = crossing,
        [platformer_move_leap] = LEAP_TICKS, [platformer_move_perch] = PERCH_TICKS,
        [platformer_move_swoop] = crossing,  [platformer_move_volley] = VOLLEY_SHOTS * SHOT_TICKS,
        [platformer_move_hail] = HAIL_TICKS, [platformer_move_rest] = 1};
    enter(world, actor, platformer_phase_act, ticks[boss->script[boss->step]]);
    boss->to = to;
    rp_sound(world, "rush", boss->from);
    if (boss->script[boss->step] == platformer_move_hail) {
        shake_loose(world, boss);
    }
}

static void follow_path(rp_world *world, rp_actor actor, int32_t ticks, rp_fixed rise) {
    const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    rp_fixed share = rp_min(rp_div(boss->clock, ticks), RP_ONE);
    rp_vec2 at = rp_vec2_add(boss->from, rp_vec2_scale(rp_vec2_sub(boss->to, boss->from), share));
    at.y = rp_min(at.y - rp_mul(rise, platformer_arc(share)), boss->home.y);
    RP_GET(world, rp_transform, actor)->position.xy = at;
}

static void fire_at_hero(rp_world *world, const platformer_boss *boss) {
    rp_vec2 apart = rp_vec2_sub(rp_position(world, rp_find(world, "player")), boss->from);
    rp_fixed speed = rp_mul(boss->speed, platformer_pace(world));
    platformer_fire(world, boss->shot, boss->from, rp_vec2_polar(rp_vec2_angle(apart), speed));
    rp_sound(world, "cannon", boss->from);
}

static void act(rp_world *world, rp_actor actor) {
    const platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    int32_t move = boss->script[boss->step];
    rp_fixed dip = move == platformer_move_swoop ? boss->from.y - boss->home.y : 0;
    follow_path(world, actor, boss->length, move == platformer_move_leap ? boss->height : dip);
    if (move == platformer_move_volley && boss->clock % (boss->length / VOLLEY_SHOTS + 1) == 1) {
        fire_at_hero(world, boss);
    }
    if (boss->clock < boss->length ||
        (move != platformer_move_charge && move != platformer_move_leap)) {
        return;
    }
    rp_vec2 feet = platformer_feet(world, actor);
    rp_sound(world, "thud", feet);
    rp_effect(world, "thud", feet, PLATFORMER_UPWARD);
    rp_fixed speed = rp_mul(boss->speed, platformer_pace(world));
    for (int way = -1; move == platformer_move_leap && way <= 1; way += 2) {
        rp_vec2 from = {feet.x, feet.y - rp_world_map(world)->tile_size / 3};
        platformer_fire(world, boss->shot, from, (rp_vec2){way * speed, 0});
    }
}

// The camera is kept inside the map, so looking a screen ahead shows the whole arena.
void platformer_set_gate(rp_world *world, rp_fixed x) {
    platformer_state *state = RP_STATE(world, platformer_state);
    rp_camera *camera = RP_FIND(world, rp_camera, rp_world_camera(world));
    if (camera != NULL) {
        camera->lead.x += ((x != 0) - (state->gate != 0)) * RP_FIXED(platformer_game.width);
    }
    state->gate = x;
}

static void wake(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    platformer_set_gate(world, gate_x(world));
    boss->tune = RP_CORE(world)->music;
    rp_set_music(world, "showdown");
    rp_sound(world, "roar", boss->home);
    rp_effect(world, "thud", platformer_feet(world, actor), PLATFORMER_UPWARD);
    begin_move(world, actor);
}

static void update_boss(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    if (!rp_in_scene(world, "run")) {
        return;
    }
    if (RP_STATE(world, platformer_state)->gate == 0) {
        if (rp_position(world, rp_find(world, "player")).x > gate_x(world) + 2 * GATE_WIDTH) {
            wake(world, actor);
        }
        return;
    }
    boss->clock = rp_min(boss->clock + 1, boss->length);
    if (boss->phase == platformer_phase_act) {
        act(world, actor);
    } else if (boss->phase != platformer_phase_warn) {
        follow_path(world, actor, SINK_TICKS, 0);
    }
    if (boss->clock < boss->length) {
        return;
    }
    if (boss->phase == platformer_phase_warn) {
        begin_acting(world, actor);
    } else {
        next_move(world, actor);
    }
}

void platformer_hit_boss(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    rp_vec2 at = rp_position(world, actor);
    rp_sound(world, "roar", at);
    rp_effect(world, "ouch", at, PLATFORMER_UPWARD);
    if (++boss->taken < boss->hits) {
        enter(world, actor, platformer_phase_recover, RECOVERY_TICKS);
        boss->to.y = boss->home.y;
        return;
    }
    RP_CORE(world)->score += RP_TUNING(world, platformer_tuning)->boss_points;
    RP_CORE(world)->music = boss->tune;
    rp_effect(world, rp_text(world, boss->defeat), at, PLATFORMER_UPWARD);
    rp_destroy(world, actor);
    rp_set_sprite_flag(world, rp_find(world, "goal"), RP_SPRITE_HIDDEN, false);
    RP_EACH (shot, world, rp_lifetime) {
        rp_destroy(world, shot);
    }
}

// On easy it keeps its wounds.
void platformer_reset_boss(rp_world *world, rp_actor actor) {
    platformer_boss *boss = RP_GET(world, platformer_boss, actor);
    if (RP_STATE(world, platformer_state)->gate != 0) {
        RP_CORE(world)->music = boss->tune;
    }
    boss->taken *= rp_option_value(world, PLATFORMER_SKILL) == platformer_skill_easy;
    boss->step = 0;
    RP_GET(world, rp_transform, actor)->position.xy = boss->home;
    enter(world, actor, platformer_phase_warn, WARNING_TICKS);
}

static void start_boss(rp_world *world, rp_actor actor) {
    platformer_stand_in_cell(world, actor);
    RP_GET(world, platformer_boss, actor)->home = rp_position(world, actor);
}

const rp_component platformer_boss_component = {
    .name = "boss",
    RP_DESCRIBES(platformer_boss, PLATFORMER_BOSS),
    .required = RP_LIST("collider"),
    .start = start_boss,
    .update = update_boss,
};
