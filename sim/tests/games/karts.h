// What the tests of Harvest Derby share.
//
// The yard is level road, 3,780 units a side, with grass north of y = 1,440. Column c is at
// x = 60 c - 1,890, and row r at y = 1,890 - 60 r. Its line goes anticlockwise through (510, -510),
// (510, 690), (-690, 690) and (-690, -510), and starts at x = -90.
#ifndef REPRISE_TESTS_KARTS_H
#define REPRISE_TESTS_KARTS_H

#include <math.h>

#include "kart/kart.h"
#include "support/worlds.h"

#define YARD "kart/rules/yard"
#define GAS (1U << KART_GAS)
#define LEFT (1U << KART_LEFT)
#define RIGHT (1U << KART_RIGHT)
#define BRAKE (1U << KART_BRAKE)
#define DRIFT (1U << KART_DRIFT)
#define ITEM (1U << KART_ITEM)
#define RESCUE (1U << KART_RESCUE)

// The player, facing along row 48 from column 2, with more keys for its `kart`.
#define PLAYER_WITH(keys) \
    "{'prefab': 'pip', 'components': {'transform': {'x': -1770, 'y': -990}, 'kart': {" keys "}}}"
#define PLAYER PLAYER_WITH("")

enum { COUNTDOWN = 240 };

static inline rp_world *start_race(int rules, const char *level, uint64_t seed) {
    rp_setup setup = setup_of(&kart_game, level, seed);
    setup.rules = rules;
    return start(setup);
}

static inline const char *refusal(int rules, const char *level) {
    static rp_error error;
    rp_setup setup = setup_of(&kart_game, level, 0);
    setup.rules = rules;
    ASSERT(rp_setup_load(&setup, test_library(), &error) == NULL, "the content loaded");
    return error.text;
}

// `race` is more of its keys, each followed by a comma.
static inline void put_yard(const char *race, const char *actors) {
    put_json("replays/level.json",
             "{'terrain': {'heightmap': '" YARD ".csv', 'side_length': 3780},"
             " 'race': {%s 'nodes': '" YARD ".nodes.csv', 'checkpoints': '" YARD
             ".checkpoints.csv'}, 'actors': [%s, {'prefab': 'camera'}]}",
             race, actors);
}

// Under the second edition's rules, as the race starts.
static inline rp_world *yard_with(const char *race, const char *actors) {
    put_yard(race, actors);
    rp_world *world = start_race(2, "replays/level.json", 0);
    step(world, COUNTDOWN);
    return world;
}

static inline kart_kart *kart_of(rp_world *world, const char *name) {
    return RP_GET(world, kart_kart, rp_find(world, name));
}

static inline rp_vec3 *place_of(rp_world *world, const char *name) {
    return &RP_GET(world, rp_transform, rp_find(world, name))->position;
}

static inline const kart_racer *racer_of(const rp_world *world, const char *name) {
    return RP_GET(world, kart_racer, rp_find(world, name));
}

static inline double speed_of(rp_world *world, const char *name) {
    return real(rp_vec2_length(kart_of(world, name)->velocity.xy));
}

// Radians to the left.
static inline double bearing(const rp_world *world, rp_vec2 target) {
    const rp_transform *kart = RP_GET(world, rp_transform, rp_find(world, "player"));
    rp_angle way = rp_vec2_angle(rp_vec2_sub(target, kart->position.xy));
    return (int32_t)(way - kart->rotation) * M_PI / RP_HALF_TURN;
}

// This driver sees the road a quarter of a second late, misjudges it by up to 11 degrees, allows
// for none of that, and only taps the steering. It neither drifts nor uses an item.
static inline void drive_clumsily(rp_world *world, uint64_t seed) {
    enum { LATE = 15, TAP_EVERY = 12 };
    const kart_line *line = kart_track_of(world)->lines;
    masher luck = masher_of(seed);
    double seen[LATE] = {0};
    double error = 0;
    // It taps for longer in a kart that turns less.
    double tap = 8 / (1 - real(RP_TUNING(world, kart_tuning)->understeer));
    step(world, COUNTDOWN);
    for (int tick = 0; rp_in_scene(world, "race"); tick++) {
        int32_t node = kart_nearest_stretch(line, rp_position(world, rp_find(world, "player")));
        if (tick % TAP_EVERY == 0) {
            error = seen[tick % LATE] + rp_random_range(luck.random, -200, 200) / 1000.0;
        }
        seen[tick % LATE] = bearing(world, kart_node_of(line, node + 3)->at);
        uint32_t turn = error > 0 ? LEFT : RIGHT;
        hold(world, GAS | (tick % TAP_EVERY < fabs(error) * tap - 0.5 ? turn : 0), 1);
    }
}

#endif
