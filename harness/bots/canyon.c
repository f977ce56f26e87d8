// Heads for the best place on the next sheet: a gem, a gap, or an explosive block to shoot. In a
// raid it lines up on a hornet, and keeps out of the rings of stings.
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

// As rp_bot_reckon, with the height, and in the coordinates of the present.
static rp_vec3 reckon(rp_bot_view *view) {
    rp_bot_reckon(view);
    rp_vec3 at = rp_position_3d(view->scratch->world, rp_find(view->scratch->world, "player"));
    bool shifted = RP_STATE(view->scratch->world, canyon_state)->shifted >
                   RP_STATE(view->world, canyon_state)->shifted;
    at.x += shifted ? RP_FIXED(CANYON_SHIFT) : 0;
    return at;
}

static rp_vec3 best_place(const rp_world *world, rp_actor sheet, rp_vec3 from) {
    rp_cell best = {0, 0};
    int32_t least = INT32_MAX;
    for (int i = 0; i < CANYON_SIDE * CANYON_SIDE; i++) {
        rp_cell cell = {i % CANYON_SIDE, i / CANYON_SIDE};
        int32_t cost = cost_of(world, sheet, cell, from);
        best = cost < least ? cell : best;
        least = rp_min(cost, least);
    }
    return canyon_cell_centre(world, sheet, best);
}

static bool is_threatened(const rp_world *world, rp_vec3 at) {
    enum { SOON_TICKS = 40, BERTH = 44 };
    RP_EACH (actor, world, canyon_sting) {
        const canyon_sting *sting = RP_GET(world, canyon_sting, actor);
        if (sting->left < SOON_TICKS &&
            rp_vec2_shorter_than((rp_vec2){at.y - sting->mark.y, at.z - sting->mark.z},
                                 RP_FIXED(BERTH))) {
            return true;
        }
    }
    return false;
}

static rp_vec3 safe_place_near(const rp_world *world, rp_vec3 goal) {
    enum { STEP = 50 };
    static const rp_cell ways[] = {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, -1}};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        rp_vec3 place =
            rp_vec3_add(goal, RP_VEC3(0, RP_FIXED(ways[i].x * STEP), RP_FIXED(ways[i].y * STEP)));
        if (!is_threatened(world, place)) {
            return place;
        }
    }
    return goal;
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_vec3 at = reckon(view);
    rp_actor sheet = canyon_next_sheet(world, at.x - RP_FIXED(30));
    rp_actor hornet = RP_FIRST(world, canyon_hornet);
    rp_vec3 goal = at;
    bool aimed = false;
    if (hornet != RP_NO_ACTOR && rp_position_3d(world, hornet).z < RP_FIXED(CANYON_WIDTH)) {
        goal = rp_position_3d(world, hornet);
        aimed = canyon_is_in_line(world, hornet, at);
    } else if (sheet != RP_NO_ACTOR) {
        goal = best_place(world, sheet, at);
        aimed = canyon_cell_at(world, sheet, canyon_cells_across(at, at).first) == CANYON_EXPLOSIVE;
    }
    rp_vec3 way = rp_vec3_sub(safe_place_near(world, goal), at);
    rp_fixed stride = canyon_stride(world, tuning->steering);
    bool mends =
        RP_STATE(world, canyon_state)->shields < tuning->shields && rp_now(world) % 40 == 0;
    return (rp_frame){{{toward(way.y, stride, CANYON_RIGHT, CANYON_LEFT) |
                        toward(way.z, stride, CANYON_DOWN, CANYON_UP) |
                        (uint32_t)aimed << CANYON_FIRE | (uint32_t)mends << CANYON_ROLL}}};
}

const rp_bot canyon_bot = {&canyon_game, think};
