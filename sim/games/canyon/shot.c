// A shot is a point that flies straight ahead. Its whole stride is tested, so none is too long.
#include "canyon.h"

static bool strikes(rp_world *world, rp_actor sheet, rp_vec3 at) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_cell cell = canyon_cells_across(at, at).first;
    canyon_cell found = canyon_cell_at(world, sheet, cell);
    if (found == CANYON_EMPTY || found == CANYON_GEM) {
        return false;
    }
    RP_CORE(world)->score += tuning->block_points;
    rp_sound_3d(world, found == CANYON_PLAIN ? "break" : "",
                canyon_cell_centre(world, sheet, cell));
    if (canyon_destroy_cell(world, sheet, cell) >= tuning->chain_blasts) {
        canyon_award(world, tuning->chain_points);
    }
    return true;
}

bool canyon_is_in_line(const rp_world *world, rp_actor hornet, rp_vec3 at) {
    rp_vec3 way = rp_vec3_sub(rp_position_3d(world, hornet), at);
    return rp_vec2_shorter_than((rp_vec2){way.y, way.z},
                                RP_GET(world, canyon_hornet, hornet)->radius);
}

static bool wounds(rp_world *world, rp_fixed from, rp_vec3 to) {
    RP_EACH (hornet, world, canyon_hornet) {
        rp_fixed x = rp_position(world, hornet).x;
        if (from <= x && x <= to.x && canyon_is_in_line(world, hornet, to)) {
            canyon_wound(world, hornet);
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
        if (strikes(world, sheet, *at)) {
            rp_destroy(world, shot);
            return;
        }
    }
    if (wounds(world, from, *at) ||
        rp_abs(at->x - rp_position(world, rp_find(world, "player")).x) > tuning->shot_reach) {
        rp_destroy(world, shot);
    }
}
