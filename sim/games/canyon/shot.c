// A shot is a point that flies straight ahead. Its whole stride is tested, so none is too long.
#include "canyon.h"

enum { MUZZLE = 24, TWIN_APART = 17 };

// A pickup's shots are prefabs named after it.
static bool is_of(const rp_world *world, rp_actor shot, int weapon) {
    return RP_GET(world, rp_identity, shot)->kind == rp_name_of(RP_WORDS(canyon_weapon)[weapon]);
}

void canyon_fire(rp_world *world, rp_vec3 from) {
    canyon_state *state = RP_STATE(world, canyon_state);
    bool special = state->weapon > canyon_weapon_twin;
    rp_vec3 at = rp_vec3_moved(from, RP_FORWARD, RP_FIXED(MUZZLE));
    if (state->weapon == canyon_weapon_twin) {
        rp_spawn_3d(world, "shot", RP_VEC3(at.x, at.y + RP_FIXED(TWIN_APART), at.z));
        at.y -= RP_FIXED(TWIN_APART);
    }
    rp_spawn_3d(world, special ? RP_WORDS(canyon_weapon)[state->weapon] : "shot", at);
    rp_sound_3d(world, special ? "heavy_shot" : "shot", from);
    if (state->ammo > 0 && --state->ammo == 0) {
        state->weapon = canyon_weapon_plain;
    }
}

static bool strikes(rp_world *world, rp_actor shot, rp_actor sheet, rp_vec3 at) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_cell cell = canyon_cell_under(world, sheet, at);
    canyon_cell found = canyon_cell_at(world, sheet, cell);
    if (!canyon_is_block(found)) {
        return false;
    }
    RP_CORE(world)->score += tuning->block_points;
    rp_sound_3d(world, found == CANYON_PLAIN ? "break" : "",
                canyon_cell_centre(world, sheet, cell));
    if (canyon_destroy_cell(world, sheet, cell, is_of(world, shot, canyon_weapon_burst)) >=
        tuning->chain_blasts) {
        canyon_award(world, tuning->chain_points);
    }
    return !is_of(world, shot, canyon_weapon_lance);
}

bool canyon_is_in_line(const rp_world *world, rp_actor hornet, rp_vec3 at) {
    rp_vec3 way = rp_vec3_sub(rp_position_3d(world, hornet), at);
    return rp_vec2_shorter_than((rp_vec2){way.y, way.z},
                                RP_GET(world, canyon_hornet, hornet)->radius);
}

static bool wounds(rp_world *world, rp_actor shot, rp_fixed from, rp_vec3 to) {
    RP_EACH (hornet, world, canyon_hornet) {
        rp_fixed x = rp_position(world, hornet).x;
        if (from <= x && x <= to.x && canyon_is_in_line(world, hornet, to)) {
            canyon_wound(world, hornet, is_of(world, shot, canyon_weapon_lance));
            return true;
        }
    }
    return false;
}

void canyon_fly_shot(rp_world *world, rp_actor shot) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_fixed half = RP_FIXED(CANYON_BLOCK) / 2;
    rp_vec3 *at = &RP_GET(world, rp_transform, shot)->position;
    rp_actor sheet = canyon_next_sheet(world, at->x);
    rp_fixed from = at->x;
    at->x += canyon_stride(world, tuning->shot_speed);
    for (; sheet != RP_NO_ACTOR && rp_position(world, sheet).x - half < at->x;
         sheet = canyon_next_sheet(world, rp_position(world, sheet).x + half)) {
        if (strikes(world, shot, sheet, *at)) {
            rp_destroy(world, shot);
            return;
        }
    }
    if (wounds(world, shot, from, *at) ||
        rp_abs(at->x - rp_position(world, rp_find(world, "player")).x) > tuning->shot_reach) {
        rp_destroy(world, shot);
    }
}
