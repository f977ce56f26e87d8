// Heads for the best place on the next sheet: a gem, a gap, or an explosive block to shoot.
#include <canyon/canyon.h>

#include "bot.h"

static bool is_roomy(const rp_world *world, rp_actor sheet, rp_cell centre) {
    bool roomy = true;
    for (int i = 0; i < 9; i++) {
        canyon_cell found =
            canyon_cell_at(world, sheet, (rp_cell){centre.x + i % 3 - 1, centre.y + i / 3 - 1});
        roomy = roomy && (found == CANYON_EMPTY || found == CANYON_GEM);
    }
    return roomy;
}

// Lower is better, in units of the way there.
static int32_t cost_of(const rp_world *world, rp_actor sheet, rp_cell cell, rp_vec3 from) {
    enum { FAR_ENOUGH_TO_SHOOT = 520, HOPELESS = 100000 };
    rp_vec3 way = rp_vec3_sub(canyon_cell_centre(world, sheet, cell), from);
    int32_t across = rp_floor(rp_max(rp_abs(way.y), rp_abs(way.z)));
    int32_t spare = rp_floor(way.x) - across * 4 / 3;
    canyon_cell found = canyon_cell_at(world, sheet, cell);
    if (found == CANYON_EXPLOSIVE) {
        return spare > FAR_ENOUGH_TO_SHOOT ? across - 200 : across + 600;
    }
    if (!is_roomy(world, sheet, cell)) {
        return HOPELESS;
    }
    return found == CANYON_GEM && spare > 30 ? -100 : across;
}

static uint32_t toward(rp_fixed way, rp_fixed stride, int negative, int positive) {
    return rp_abs(way) * 2 <= stride ? 0 : 1U << (way < 0 ? negative : positive);
}

static rp_frame think(rp_bot_view *view) {
    rp_world *world = rp_bot_rehearse(view);
    for (int i = 0; i < view->late_count; i++) {
        rp_step(world, &view->late[i]);
    }
    rp_vec3 at = rp_position_3d(world, rp_find(world, "player"));
    rp_actor sheet = canyon_next_sheet(world, at.x - RP_FIXED(30));
    rp_frame frame = {0};
    rp_cell best = {0, 0};
    int32_t least = INT32_MAX;
    for (int i = 0; sheet != RP_NO_ACTOR && i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        int32_t cost = cost_of(world, sheet, cell, at);
        best = cost < least ? cell : best;
        least = rp_min(cost, least);
    }
    if (sheet != RP_NO_ACTOR) {
        rp_vec3 way = rp_vec3_sub(canyon_cell_centre(world, sheet, best), at);
        rp_fixed stride = canyon_stride(world, RP_TUNING(world, canyon_tuning)->steering);
        frame.player[0].buttons = toward(way.y, stride, CANYON_RIGHT, CANYON_LEFT) |
                                  toward(way.z, stride, CANYON_DOWN, CANYON_UP);
        bool aimed =
            canyon_cell_at(world, sheet, canyon_cells_across(at, at).first) == CANYON_EXPLOSIVE;
        frame.player[0].buttons |= (uint32_t)aimed << CANYON_FIRE;
    }
    bool hurt = RP_STATE(world, canyon_state)->shields < RP_TUNING(world, canyon_tuning)->shields;
    frame.player[0].buttons |= (uint32_t)(hurt && rp_now(world) % 40 == 0) << CANYON_ROLL;
    return frame;
}

const rp_bot canyon_bot = {&canyon_game, think};
