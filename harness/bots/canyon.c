// Heads for the best place on the next sheet: a pickup, a gem, a gap, or an explosive block to
// shoot. In a raid it lines up on a foe, and keeps out of the rings of stings. It takes a moving
// sheet to go on as it has, and reads nothing that is not drawn.
#include <canyon/canyon.h>

#include "bot.h"

static bool is_roomy(const rp_world *world, rp_actor sheet, rp_cell centre) {
    bool roomy = true;
    for (int i = 0; i < 9; i++) {
        rp_cell cell = {centre.x + i % 3 - 1, centre.y + i / 3 - 1};
        roomy = roomy && !canyon_is_block(canyon_cell_at(world, sheet, cell));
    }
    return roomy;
}

// Where a cell will be when the plane gets there.
static rp_vec3 arrival_of(const rp_world *world, rp_actor sheet, rp_cell cell) {
    rp_vec2 at = rp_position(world, sheet);
    rp_fixed edge = RP_FIXED(CANYON_WIDTH - CANYON_BLOCK) / 2;
    return RP_VEC3(at.x, at.y + edge - RP_FIXED(cell.x * CANYON_BLOCK),
                   RP_FIXED(CANYON_WIDTH / 2) + edge - RP_FIXED(cell.y * CANYON_BLOCK));
}

// Lower is better, in units of the way there.
static int32_t cost_of(const rp_world *world, rp_actor sheet, rp_cell cell, rp_vec3 from) {
    enum { FAR_ENOUGH_TO_SHOOT = 520, HOPELESS = 100000, MARGIN = 2 };
    rp_vec3 place = arrival_of(world, sheet, cell);
    rp_vec3 way = rp_vec3_sub(place, from);
    int32_t across = rp_floor(rp_max(rp_abs(way.y), rp_abs(way.z)));
    int32_t spare = rp_floor(way.x) - across * 4 / 3;
    canyon_cell found = canyon_cell_at(world, sheet, cell);
    rp_vec3 now = canyon_cell_centre(world, sheet, cell);
    if (found == CANYON_EXPLOSIVE && now.y == place.y && now.z == place.z) {
        return spare > FAR_ENOUGH_TO_SHOOT ? across - 200 : across + 600;
    }
    if (!is_roomy(world, sheet, cell)) {
        return HOPELESS;
    }
    bool by_a_wall = !rp_is_within(cell.x, MARGIN, CANYON_SIDE - 1 - MARGIN);
    return found >= CANYON_GEM && spare > 30 ? -300 : across + 200 * by_a_wall;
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
    return arrival_of(world, sheet, best);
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

// Whether a plane that flies from `from` to `to`, starting in `late` ticks, meets a closing ring.
static bool is_threatened(const rp_world *world, rp_vec3 from, rp_vec3 to, int late) {
    enum { SOON_TICKS = 44, BERTH = 33 };
    rp_fixed stride = canyon_stride(world, RP_TUNING(world, canyon_tuning)->steering);
    RP_EACH (actor, world, canyon_sting) {
        const canyon_sting *sting = RP_GET(world, canyon_sting, actor);
        rp_fixed reach = stride * (sting->left - late);
        rp_vec2 then = {rp_clamp(to.y, from.y - reach, from.y + reach) - sting->mark.y,
                        rp_clamp(to.z, from.z - reach, from.z + reach) - sting->mark.z};
        if (reach > 0 && sting->left - late < SOON_TICKS &&
            rp_vec2_shorter_than(then, RP_FIXED(BERTH))) {
            return true;
        }
    }
    return false;
}

static rp_vec3 within_walls(const rp_world *world, rp_vec3 place, rp_fixed x, rp_fixed margin) {
    rp_fixed middle = canyon_middle(world, x);
    rp_fixed side = RP_FIXED(CANYON_WIDTH / 2) - margin;
    return RP_VEC3(x, rp_clamp(place.y, middle - side, middle + side),
                   rp_clamp(place.z, RP_FIXED(10), RP_FIXED(CANYON_WIDTH - 10)));
}

static rp_vec3 safe_place_near(const rp_world *world, rp_vec3 from, rp_vec3 goal, int late) {
    enum { STEP = 38, RINGS = 4 };
    static const rp_cell ways[] = {{1, 0}, {0, 1},   {-1, 0}, {0, -1},
                                   {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    enum { WAYS = sizeof ways / sizeof *ways };
    rp_vec3 place = within_walls(world, goal, from.x, RP_FIXED(30));
    for (int i = 0; i < RINGS * WAYS && is_threatened(world, from, place, late); i++) {
        rp_fixed step = RP_FIXED(STEP * (1 + i / WAYS));
        place = RP_VEC3(0, goal.y + ways[i % WAYS].x * step, goal.z + ways[i % WAYS].y * step);
        place = within_walls(world, place, from.x, RP_FIXED(30));
    }
    return place;
}

static uint32_t toward(rp_fixed way, rp_fixed stride, int negative, int positive) {
    return rp_abs(way) * 2 <= stride ? 0 : 1U << (way < 0 ? negative : positive);
}

// The one that is easiest to line up on, of those that have come down into the gorge.
static rp_actor choose_foe(const rp_world *world, rp_vec3 at) {
    rp_actor best = RP_NO_ACTOR;
    int32_t least = INT32_MAX;
    RP_EACH (foe, world, canyon_hornet) {
        rp_vec3 place = rp_position_3d(world, foe);
        int32_t cost = RP_GET(world, canyon_hornet, foe)->radius * 4 +
                       rp_max(rp_abs(place.y - at.y), rp_abs(place.z - at.z));
        if (place.z < RP_FIXED(CANYON_WIDTH) && cost < least) {
            best = foe;
            least = cost;
        }
    }
    return best;
}

static rp_frame think(rp_bot_view *view) {
    const rp_world *world = view->world;
    const canyon_tuning *tuning = RP_TUNING(world, canyon_tuning);
    rp_vec3 at = reckon(view);
    rp_actor sheet = canyon_next_sheet(world, at.x - RP_FIXED(30));
    rp_actor foe = choose_foe(world, at);
    rp_vec3 goal = RP_VEC3(at.x, canyon_middle(world, at.x), at.z);
    bool aimed = false;
    if (foe != RP_NO_ACTOR) {
        goal = rp_position_3d(world, foe);
        aimed = canyon_is_in_line(world, foe, at);
    } else if (sheet != RP_NO_ACTOR) {
        goal = best_place(world, sheet, at);
        aimed =
            canyon_cell_at(world, sheet, canyon_cell_under(world, sheet, at)) == CANYON_EXPLOSIVE;
    }
    rp_vec3 way = rp_vec3_sub(safe_place_near(world, at, goal, view->late_count), at);
    rp_fixed stride = canyon_stride(world, tuning->steering);
    bool mends =
        RP_STATE(world, canyon_state)->shields < tuning->shields && rp_now(world) % 40 == 0;
    return (rp_frame){{{toward(way.y, stride, CANYON_RIGHT, CANYON_LEFT) |
                        toward(way.z, stride, CANYON_DOWN, CANYON_UP) |
                        (uint32_t)aimed << CANYON_FIRE | (uint32_t)mends << CANYON_ROLL}}};
}

const rp_bot canyon_bot = {&canyon_game, think};
