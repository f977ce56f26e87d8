// Rehearses many short plans of hops, and follows the one that gets furthest and stays alive.
// With a delay it rehearses nothing, and judges one hop at a time by eye.
#include <crossing/crossing.h>

#include "bot.h"

// A plan is a move of three bits for each beat: a direction, or anything above for waiting.
enum { BEAT_TICKS = 12, BEATS = 9, MOVE_BITS = 3, MOVE_MASK = 7, TRIES = 150 };
enum { PLAN, NEXT_LOOK, RANDOM };

#define CAR_MARGIN RP_FIXED(52)
#define LOG_MARGIN RP_FIXED(16)

static rp_frame frame_of(uint32_t plan, int tick) {
    uint32_t move = plan >> tick / BEAT_TICKS * MOVE_BITS & MOVE_MASK;
    return (rp_frame){
        {{.buttons = tick % BEAT_TICKS == 0 && move < CROSSING_DIRECTIONS ? 1U << move : 0}}};
}

static rp_vec2 frog_of(const rp_world *world) {
    return rp_position(world, rp_find(world, "player"));
}

static int32_t distance_home(const rp_world *world, rp_vec2 at) {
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
        rp_play_step(view->scratch, &frame);
        cost += frame.player[0].buttons != 0 ? 8 : 0;
        if (frog->fate != crossing_fate_alive) {
            return frog->fate == crossing_fate_home ? cost + tick - 100000 : 100000 - tick;
        }
        cost +=
            tick % (3 * BEAT_TICKS) == BEAT_TICKS ? distance_home(world, frog_of(world)) / 8 : 0;
    }
    return cost + distance_home(world, frog_of(world)) - RP_CORE(world)->score / 2;
}

static uint32_t random_move(uint32_t *random) {
    static const uint32_t moves[] = {CROSSING_UP,   CROSSING_UP,    CROSSING_UP,
                                     CROSSING_LEFT, CROSSING_RIGHT, CROSSING_DOWN,
                                     MOVE_MASK,     MOVE_MASK,      MOVE_MASK};
    return moves[rp_random_range(random, 0, sizeof moves / sizeof *moves - 1)];
}

// Whether a place looks safe as things stand: well clear of the front of every vehicle, or well
// inside a log. It allows for no time passing but by these margins.
static bool looks_safe(const rp_world *world, rp_vec2 at) {
    const rp_map *map = rp_world_map(world);
    rp_cell cell = rp_cell_at(map, at);
    if (!rp_map_contains(map, cell) || rp_tile_at(world, cell)->solid) {
        return false;
    }
    bool wet = rp_tile_is(rp_tile_at(world, cell), "water");
    RP_EACH (other, world, crossing_lane) {
        rp_box box = crossing_box_near(world, other, at.x);
        int heading = RP_GET(world, crossing_lane, other)->leftward ? -1 : 1;
        rp_fixed ahead = heading * (at.x - box.centre.x);
        if (rp_abs(box.centre.y - at.y) >= map->tile_size / 2) {
            continue;
        }
        if (wet && ahead < box.half.x && ahead > LOG_MARGIN - box.half.x) {
            return rp_map_contains(map,
                                   rp_cell_at(map, (rp_vec2){at.x + heading * CAR_MARGIN, at.y}));
        }
        if (!wet && ahead < box.half.x + CAR_MARGIN && ahead > -box.half.x - map->tile_size / 4) {
            return false;
        }
    }
    return !wet;
}

static rp_frame by_eye(rp_bot_view *view) {
    static const rp_cell steps[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}};
    const rp_world *world = view->world;
    rp_actor log = RP_GET(world, crossing_frog, rp_find(world, "player"))->riding;
    rp_fixed size = rp_world_map(world)->tile_size;
    if (!rp_in_scene(world, "trip") || rp_now(world) < (int32_t)view->memory[NEXT_LOOK]) {
        return (rp_frame){0};
    }
    rp_vec2 at = frog_of(world);
    at.x += log != RP_NO_ACTOR ? RP_GET(world, rp_move, log)->velocity.x / 4 : 0;
    int best = CROSSING_DIRECTIONS;
    int32_t least = INT32_MAX;
    for (int move = CROSSING_DIRECTIONS; move >= 0; move--) {
        rp_vec2 to = {at.x + steps[move].x * size, at.y + steps[move].y * size};
        int32_t cost = distance_home(world, to) + rp_floor(to.y) / 8;
        if (looks_safe(world, to) && cost < least) {
            best = move;
            least = cost;
        }
    }
    // It looks again once it has seen the hop land, and its hands are up to 8 ticks unsteady.
    uint32_t *random = &view->memory[RANDOM];
    rp_random_seed(random, (uint64_t)rp_now(world) + RP_CORE(world)->random[0]);
    int pause = best < CROSSING_DIRECTIONS ? view->late_count + BEAT_TICKS : 1;
    view->memory[NEXT_LOOK] = (uint32_t)(rp_now(world) + pause + rp_random_range(random, 0, 8));
    return frame_of((uint32_t)best, 0);
}

static rp_frame think(rp_bot_view *view) {
    if (view->late_count > 0) {
        return by_eye(view);
    }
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
