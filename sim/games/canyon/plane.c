#include "canyon.h"

// Its lean is for the eye alone: the box that it hits with stays level.
enum { BANK_DEGREES = 32, NOSE_DEGREES = 14, LEAN_TICKS = 7, VICTORY_ROLL_TICKS = 100 };

// In hundredths. A stick that is pushed goes before the buttons, which it also presses.
static int32_t wish(const rp_world *world, int range, int negative, int positive) {
    int32_t stick = rp_range_value(world, 0, range);
    return stick != 0 ? stick : CANYON_FULL_STICK * rp_axis(world, 0, negative, positive);
}

// Only a wall that comes toward the plane scrapes it; along a straight one it may fly for ever.
static void scrape(rp_world *world, canyon_plane *plane, bool pushed) {
    enum { RESPITE_TICKS = 60, SPARK_TICKS = 4 };
    rp_actor player = rp_find(world, "player");
    if (!pushed) {
        plane->scraping -= rp_sign(plane->scraping);
    } else if (++plane->scraping >= RP_TUNING(world, canyon_tuning)->scrape_ticks) {
        plane->scraping = -RESPITE_TICKS;
        canyon_lose_shield(world, player);
    } else if (rp_now(world) % SPARK_TICKS == 0) {
        rp_sound_3d(world, "break", rp_position_3d(world, player));
        rp_effect_3d(world, "scrape", rp_position_3d(world, player), 0);
    }
}

static void steer(rp_world *world, rp_transform *transform, canyon_plane *plane, bool free) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    int32_t leftward = free ? -wish(world, CANYON_STEER, CANYON_LEFT, CANYON_RIGHT) : 0;
    int32_t upward = free ? wish(world, CANYON_CLIMB, CANYON_DOWN, CANYON_UP) : 0;
    rp_fixed stride = canyon_stride(world, tuning->steering);
    rp_fixed side = RP_FIXED(CANYON_WIDTH / 2) - tuning->hull.y;
    rp_vec3 from = transform->position;
    rp_fixed x = from.x + canyon_stride(world, tuning->forward);
    rp_fixed middle = canyon_middle(world, x);
    rp_fixed y = from.y + rp_mul_div(stride, leftward, CANYON_FULL_STICK);
    rp_fixed z = from.z + rp_mul_div(stride, upward, CANYON_FULL_STICK);
    transform->position =
        RP_VEC3(x, rp_clamp(y, middle - side, middle + side),
                rp_clamp(z, tuning->hull.z, RP_FIXED(CANYON_WIDTH) - tuning->hull.z));
    int drift = rp_sign(middle - canyon_middle(world, from.x));
    scrape(world, plane, free && drift != 0 && rp_sign(transform->position.y - y) == drift);
    plane->moved = rp_vec3_sub(transform->position, from);
    plane->bank +=
        (rp_mul_div(RP_FIXED(BANK_DEGREES), -leftward, CANYON_FULL_STICK) - plane->bank) /
        LEAN_TICKS;
    rp_angle nose = rp_degrees(rp_mul_div(RP_FIXED(NOSE_DEGREES), upward, CANYON_FULL_STICK));
    transform->pitch += (rp_angle)((int32_t)(nose - transform->pitch) / LEAN_TICKS);
    transform->rotation = rp_degrees(-plane->bank / 3);
    transform->roll =
        rp_degrees(plane->bank - rp_mul_div(RP_FIXED(360), plane->rolling, tuning->roll_ticks));
}

static void roll(rp_world *world, canyon_plane *plane, rp_vec3 at) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    canyon_state *state = RP_STATE(world, canyon_state);
    plane->rolling = tuning->roll_ticks;
    plane->rolls_at = rp_now(world) + tuning->roll_ticks + tuning->roll_rest;
    rp_sound_3d(world, "roll", at);
    if (state->shields < tuning->shields && rp_now(world) >= plane->mends_at) {
        state->shields++;
        plane->mends_at = rp_now(world) + tuning->mend_ticks;
        rp_sound_3d(world, "mended", at);
        rp_effect_3d(world, "mended", at, 0);
    }
}

void canyon_lose_shield(rp_world *world, rp_actor plane) {
    canyon_state *state = RP_STATE(world, canyon_state);
    state->shields = rp_max(state->shields - 1, 0);
    state->streak = 0;
    RP_GET(world, canyon_plane, plane)->struck_at = rp_now(world);
    rp_sound_3d(world, "crash", rp_position_3d(world, plane));
    rp_effect_3d(world, "crash", rp_position_3d(world, plane), 0);
}

static void strike(rp_world *world, rp_actor actor, rp_actor sheet) {
    canyon_sheet *struck = RP_GET(world, canyon_sheet, sheet);
    if (!struck->struck) {
        struck->struck = true;
        canyon_lose_shield(world, actor);
    }
}

static void arm(rp_world *world, int32_t weapon, rp_vec3 at) {
    canyon_state *state = RP_STATE(world, canyon_state);
    state->ammo = RP_TUNING(world, canyon_tuning)->ammo[weapon];
    state->weapon = state->ammo > 0 ? weapon : canyon_weapon_plain;
    rp_sound_3d(world, state->ammo > 0 ? "armed" : "", at);
}

// Where the plane was when it had come to `x` in this tick.
static rp_vec3 passing(rp_vec3 now, rp_vec3 moved, rp_fixed x) {
    rp_fixed back = rp_clamp(now.x - x, 0, moved.x);
    return RP_VEC3(now.x - back, now.y - rp_mul_div(moved.y, back, moved.x),
                   now.z - rp_mul_div(moved.z, back, moved.x));
}

// It tests the whole of the tick's way through the sheet, so no speed is too high.
static void pass_through(rp_world *world, rp_actor actor, rp_actor sheet) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_vec3 now = rp_position_3d(world, actor);
    rp_vec3 moved = RP_GET(world, canyon_plane, actor)->moved;
    rp_fixed reach = RP_FIXED(CANYON_BLOCK) / 2 + tuning->hull.x;
    rp_fixed x = rp_position(world, sheet).x;
    if (now.x <= x - reach || now.x - moved.x >= x + reach) {
        return;
    }
    rp_vec3 in = passing(now, moved, x - reach);
    rp_vec3 out = passing(now, moved, x + reach);
    rp_cell_range range = canyon_cells_across(
        world, sheet,
        rp_vec3_sub(RP_VEC3(0, rp_min(in.y, out.y), rp_min(in.z, out.z)), tuning->hull),
        rp_vec3_add(RP_VEC3(0, rp_max(in.y, out.y), rp_max(in.z, out.z)), tuning->hull));
    for (rp_cell cell = range.first; cell.y <= range.last.y; cell.y++) {
        for (cell.x = range.first.x; cell.x <= range.last.x; cell.x++) {
            canyon_cell found = canyon_cell_at(world, sheet, cell);
            if (found == CANYON_GEM) {
                RP_STATE(world, canyon_state)->gems++;
                canyon_award(world, tuning->gem_points);
                rp_sound_3d(world, "gem", now);
            } else if (found > CANYON_GEM) {
                arm(world, (int32_t)found - CANYON_GEM, now);
            } else if (found != CANYON_EMPTY) {
                strike(world, actor, sheet);
            } else {
                continue;
            }
            canyon_destroy_cell(world, sheet, cell, false);
        }
    }
    if (now.x >= x + reach && !RP_GET(world, canyon_sheet, sheet)->struck) {
        RP_CORE(world)->score += tuning->sheet_points;
        rp_sound_3d(world, "pass", now);
    }
}

static void fly(rp_world *world, rp_actor actor) {
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    canyon_plane *plane = RP_GET(world, canyon_plane, actor);
    bool free = rp_in_scene(world, "flight");
    plane->rolling -= plane->rolling > 0;
    if (free && rp_pressed(world, 0, CANYON_ROLL) && plane->rolling == 0 &&
        rp_now(world) >= plane->rolls_at) {
        roll(world, plane, transform->position);
    } else if (!free && rp_scene_ticks(world) % VICTORY_ROLL_TICKS == 1) {
        plane->rolling = RP_TUNING(world, canyon_tuning)->roll_ticks;
    }
    steer(world, transform, plane, free);
    if (!free) {
        return;
    }
    rp_sound_3d(world, rp_now(world) == plane->mends_at ? "ready" : "", transform->position);
    if (rp_held(world, 0, CANYON_FIRE) && rp_now(world) >= plane->fires_at) {
        plane->fires_at = rp_now(world) + RP_TUNING(world, canyon_tuning)->shot_ticks;
        canyon_fire(world, transform->position);
    }
    RP_EACH (sheet, world, canyon_sheet) {
        pass_through(world, actor, sheet);
    }
}

const rp_component canyon_plane_component = {
    .name = "plane",
    RP_DESCRIBES(canyon_plane, CANYON_PLANE_FIELDS),
    .update = fly,
};
