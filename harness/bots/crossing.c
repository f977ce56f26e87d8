// Rehearses many short plans of hops, and follows the one that gets furthest and stays alive.
#include <crossing/crossing.h>

#include "bot.h"

// A plan is a move of three bits for each beat: a direction, or anything above for waiting.
enum { BEAT_TICKS = 12, BEATS = 9, MOVE_BITS = 3, MOVE_MASK = 7, TRIES = 150 };
enum { PLAN, RANDOM };

static rp_frame frame_of(uint32_t plan, int tick) {
    uint32_t move = plan >> tick / BEAT_TICKS * MOVE_BITS & MOVE_MASK;
    return (rp_frame){
        {{.buttons = tick % BEAT_TICKS == 0 && move < CROSSING_DIRECTIONS ? 1U << move : 0}}};
}

static int32_t distance_home(const rp_world *world) {
    rp_vec2 at = rp_position(world, rp_find(world, "player"));
    int32_t least = INT32_MAX;
    for (int i = 0; i < CROSSING_SIDE * CROSSING_SIDE; i++) {
        rp_cell cell = {i % CROSSING_SIDE, i / CROSSING_SIDE};
        if (rp_tile_is(rp_tile_at(world, cell), "home")) {
            rp_vec2 apart = rp_vec2_sub(rp_cell_centre(rp_world_map(world), cell), at);
            least = rp_min(least, rp_floor(rp_abs(apart.x) + rp_abs(apart.y)));
        }
    }
    return least;
}

// The less the better.
static int32_t cost_of(rp_bot_view *view, uint32_t plan) {
    rp_world *world = rp_bot_rehearse(view);
    const crossing_frog *frog = RP_GET(world, crossing_frog, rp_find(world, "player"));
    int32_t cost = 0;
    for (int tick = 0; tick < (BEATS + 1) * BEAT_TICKS; tick++) {
        rp_frame frame = frame_of(plan | ~0U << BEATS * MOVE_BITS, tick);
        rp_step(world, &frame);
        cost += frame.player[0].buttons != 0 ? 8 : 0;
        if (frog->fate != CROSSING_ALIVE) {
            return frog->fate == CROSSING_HOME ? cost + tick - 100000 : 100000 - tick;
        }
        cost += tick % (3 * BEAT_TICKS) == BEAT_TICKS ? distance_home(world) / 8 : 0;
    }
    return cost + distance_home(world) - RP_CORE(world)->score / 2;
}

static uint32_t random_move(uint32_t *random) {
    static const uint32_t moves[] = {CROSSING_UP,   CROSSING_UP,    CROSSING_UP,
                                     CROSSING_LEFT, CROSSING_RIGHT, CROSSING_DOWN,
                                     MOVE_MASK,     MOVE_MASK,      MOVE_MASK};
    return moves[rp_random_range(random, 0, sizeof moves / sizeof *moves - 1)];
}

static rp_frame think(rp_bot_view *view) {
    uint32_t *plan = &view->memory[PLAN];
    uint32_t *random = &view->memory[RANDOM];
    if (!rp_in_scene(view->world, "trip") || rp_now(view->world) % BEAT_TICKS != 0) {
        return (rp_frame){0};
    }
    rp_random_seed(random, (uint64_t)rp_now(view->world));
    *plan = *plan >> MOVE_BITS | (uint32_t)MOVE_MASK << (BEATS - 1) * MOVE_BITS;
    int32_t least = cost_of(view, *plan);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        uint32_t tried = *plan;
        for (int change = 0; change <= attempt % BEATS; change++) {
            int shift = rp_random_range(random, 0, BEATS - 1) * MOVE_BITS;
            tried = (tried & ~((uint32_t)MOVE_MASK << shift)) | random_move(random) << shift;
        }
        int32_t cost = cost_of(view, tried);
        *plan = cost < least ? tried : *plan;
        least = rp_min(cost, least);
    }
    return frame_of(*plan, 0);
}

const rp_bot crossing_bot = {&crossing_game, think};
