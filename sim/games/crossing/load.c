// Checks a grid, and turns its runs of letters into vehicles and things that float.
#include <reprise/level.h>

#include "crossing.h"

enum { CAR_COLOURS = 3, SHORTEST_LOG = 2, LONGEST_LOG = 4 };

static bool add_to_lane(rp_level_loader *level, const char *prefab, rp_cell first, int length) {
    const rp_map *map = rp_level_map(level);
    rp_vec2 at = rp_cell_centre(map, first);
    at.x += (length - 1) * map->tile_size / 2;
    int actor = rp_level_add(level, prefab, at, rp_level_place(level, first));
    crossing_lane *lane = RP_LEVEL_GET(level, crossing_lane, actor);
    if (lane != NULL) {
        lane->leftward = first.y % 2;
    }
    return actor >= 0;
}

static bool is_vehicle(int32_t symbol) {
    return symbol == 'C' || symbol == 'T' || symbol == 'F' || symbol == 'D';
}

// Braking only halves a speed, so a faster vehicle would drive through a slower one.
static bool add_own_lane(rp_level_loader *level, rp_cell cell) {
    int32_t symbol = rp_level_symbol(level, cell);
    for (rp_cell other = {0, cell.y}; other.x < CROSSING_SIDE; other.x++) {
        if (is_vehicle(rp_level_symbol(level, other)) && rp_level_symbol(level, other) != symbol) {
            return rp_level_fail(level, other, "a row with %s has no other kind of vehicle",
                                 symbol == 'F' ? "a racing car (F)" : "a tractor (D)");
        }
    }
    return add_to_lane(level, symbol == 'F' ? "racing_car" : "tractor", cell, 1);
}

static bool add_swimmers(rp_level_loader *level, rp_cell cell, int length) {
    static const char *const turtles[2][2] = {{"turtle_pair", "turtle_trio"},
                                              {"diver_pair", "diver_trio"}};
    int32_t symbol = rp_level_symbol(level, cell);
    if (symbol == 'K') {
        return length == 3
                   ? add_to_lane(level, "crocodile", cell, length)
                   : rp_level_fail(level, cell, "a crocodile is three cells long: write KKK");
    }
    return length == 2 || length == 3
               ? add_to_lane(level, turtles[symbol == 'U'][length - 2], cell, length)
               : rp_level_fail(level, cell,
                               "turtles swim in twos and threes, and this row of them has %d",
                               length);
}

// Adds what starts at a cell, and says how many cells it takes; 0 is an error.
static int read_run(rp_level_loader *level, rp_cell cell) {
    static const char *const cars[CAR_COLOURS] = {"car_red", "car_blue", "car_gold"};
    static const char *const logs[] = {"log_short", "log_medium", "log_long"};
    int32_t symbol = rp_level_symbol(level, cell);
    int length = 1;
    while (rp_level_symbol(level, (rp_cell){cell.x + length, cell.y}) == symbol) {
        length++;
    }
    if (symbol == 'C') {
        return add_to_lane(level, cars[(cell.x / 2 + cell.y) % CAR_COLOURS], cell, 1);
    }
    if (symbol == 'F' || symbol == 'D') {
        return add_own_lane(level, cell);
    }
    if (symbol == 'O' || symbol == 'U' || symbol == 'K') {
        return length * add_swimmers(level, cell, length);
    }
    if (symbol == 'T') {
        return length >= 2 ? 2 * add_to_lane(level, "truck", cell, 2)
                           : rp_level_fail(level, cell, "a truck is two cells long: write TT");
    }
    if (symbol == 'L' && (length < SHORTEST_LOG || length > LONGEST_LOG)) {
        return rp_level_fail(level, cell, "a log is %d to %d cells long, and this has %d",
                             SHORTEST_LOG, LONGEST_LOG, length);
    }
    return symbol == 'L' ? length * add_to_lane(level, logs[length - SHORTEST_LOG], cell, length)
                         : 1;
}

// Water can be crossed only in a row that has something afloat.
static bool can_be_crossed(const rp_level_loader *level, int32_t row) {
    for (rp_cell cell = {0, row}; cell.x < CROSSING_SIDE; cell.x++) {
        if (rp_level_symbol(level, cell) != '~' && !rp_map_tile(rp_level_map(level), cell)->solid) {
            return true;
        }
    }
    return false;
}

static bool is_passable(const rp_map *map, rp_cell cell) {
    return !rp_map_tile(map, cell)->solid;
}

static bool check_home(const rp_level_loader *level, rp_cell home, rp_cell start) {
    for (int32_t row = rp_min(home.y, start.y); row <= rp_max(home.y, start.y); row++) {
        if (!can_be_crossed(level, row)) {
            return rp_level_fail(level, (rp_cell){0, row},
                                 "this row cannot be crossed: it has no log and no land");
        }
    }
    return rp_level_connects(level, is_passable, start, home) ||
           rp_level_fail(level, home, "the frog cannot reach this home");
}

bool crossing_load_level(rp_level_loader *level) {
    const rp_map *map = rp_level_map(level);
    int frog = rp_level_find(level, "player");
    if (map->columns != CROSSING_SIDE || map->rows != CROSSING_SIDE) {
        return rp_level_fail(level, (rp_cell){0, 0}, "a grid is %dx%d, and this is %dx%d",
                             CROSSING_SIDE, CROSSING_SIDE, (int)map->columns, (int)map->rows);
    }
    if (frog < 0) {
        return rp_level_fail(level, (rp_cell){0, 0},
                             "there is no player: mark the frog's start with P");
    }
    int homes = 0;
    for (int at = 0, taken = 0; at < CROSSING_SIDE * CROSSING_SIDE; at += taken) {
        rp_cell cell = {at % CROSSING_SIDE, at / CROSSING_SIDE};
        bool home = rp_tile_is(rp_map_tile(map, cell), "home");
        if (home && ++homes > CROSSING_HOMES) {
            return rp_level_fail(level, cell, "a level has %d homes, and this is one more",
                                 CROSSING_HOMES);
        }
        taken = read_run(level, cell);
        if (taken == 0 || (home && !check_home(level, cell, rp_level_actor_cell(level, frog)))) {
            return false;
        }
    }
    return homes == CROSSING_HOMES ||
           rp_level_fail(level, (rp_cell){0, 0}, "a level has %d homes (H), and this has %d",
                         CROSSING_HOMES, homes);
}
