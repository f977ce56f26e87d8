// What can be seen in a dark maze. Ghosts fade by it, and the artist shades the floor by it.
#include "maze.h"

// Pixels over which a pool of light fades out at its edge.
enum { RIM = 32 };

static rp_fixed pool(rp_vec2 offset, rp_fixed reach) {
    if (!rp_vec2_shorter_than(offset, reach)) {
        return 0;
    }
    return rp_vec2_shorter_than(offset, reach - RP_FIXED(RIM))
               ? RP_ONE
               : (reach - rp_vec2_length(offset)) / RIM;
}

// A blue flame lights the whole maze, and then dims while the ghosts flash.
static rp_fixed blaze(const rp_world *world) {
    int32_t left = RP_STATE(world, maze_state)->fright_ticks;
    int32_t dimming = rp_max(RP_TUNING(world, maze_tuning)->flashing_ticks / 2, 1);
    return rp_clamp(left, 0, dimming) * RP_ONE / dimming;
}

rp_fixed maze_light_at(const rp_world *world, rp_vec2 at) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    const maze_plan *plan = maze_plan_of(world);
    if (plan->lamp_count == 0) {
        return RP_ONE;
    }
    rp_vec2 to_candle = rp_vec2_sub(rp_position(world, rp_find(world, "player")), at);
    rp_fixed light = rp_max(blaze(world), pool(to_candle, tuning->candle_reach[maze_skill(world)]));
    for (int i = 0; i < plan->lamp_count && light < RP_ONE; i++) {
        if (!maze_is_lamp(rp_tile_at(world, plan->lamps[i]))) {
            rp_vec2 lamp = rp_cell_centre(rp_world_map(world), plan->lamps[i]);
            light = rp_max(light, pool(rp_vec2_sub(lamp, at), tuning->lamp_reach));
        }
    }
    return light;
}
