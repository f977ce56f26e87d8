// A shot is a point that flies straight ahead. Its whole stride is tested, so none is too long.
#include "canyon.h"

static bool strikes(rp_world *world, rp_actor sheet, rp_vec3 at) {
    rp_cell cell = canyon_cells_across(at, at).first;
    canyon_cell found = canyon_cell_at(world, sheet, cell);
    if (found == CANYON_EMPTY || found == CANYON_GEM) {
        return false;
    }
    RP_CORE(world)->score += RP_TUNING(world, canyon_tuning)->block_points;
    rp_sound_3d(world, found == CANYON_PLAIN ? "break" : "",
                canyon_cell_centre(world, sheet, cell));
    canyon_destroy_cell(world, sheet, cell);
    return true;
}

void canyon_fly_shot(rp_world *world, rp_actor shot) {
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_fixed half = RP_FIXED(CANYON_BLOCK) / 2;
    rp_vec3 *at = &RP_GET(world, rp_transform, shot)->position;
    rp_actor sheet = canyon_next_sheet(world, at->x);
    at->x += canyon_stride(world, tuning->shot_speed);
    for (; sheet != RP_NO_ACTOR && rp_position(world, sheet).x - half < at->x;
         sheet = canyon_next_sheet(world, rp_position(world, sheet).x + half)) {
        if (strikes(world, sheet, *at)) {
            rp_destroy(world, shot);
            return;
        }
    }
    if (rp_abs(at->x - rp_position(world, rp_find(world, "player")).x) > tuning->shot_reach) {
        rp_destroy(world, shot);
    }
}
