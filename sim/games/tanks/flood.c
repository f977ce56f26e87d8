#include "flood.h"

#include "mission.h"
#include "route.h"

enum { FINE_NEARBY = 6, SHORTEST_LEG = 5, LONGEST_FINE_LEG = 36 }; // in cells
#define FINE_ELBOW_ROOM RP_FIXED(8)

// The cells that a search has reached, by their steps from the goal modulo 3. That is enough to
// tell which neighbour of a cell is the nearer.
typedef struct flood {
    tanks_board open, reached[3];
    rp_fixed start, side;
} flood;

typedef struct span {
    int32_t low, high;
} span;
static const span none = {TANKS_BOARD, 0};

void tanks_fill_row(tanks_board *board, int32_t y, int32_t first, int32_t last, bool set) {
    for (int32_t word = 0; (uint32_t)y < TANKS_BOARD && word < TANKS_BOARD_WORDS; word++) {
        int32_t low = rp_max(first - word * 64, 0);
        int32_t high = rp_min(last - word * 64, 63);
        if (low <= high) {
            uint64_t bits = UINT64_MAX << low & UINT64_MAX >> (63 - high);
            board->rows[y][word] = set ? board->rows[y][word] | bits : board->rows[y][word] & ~bits;
        }
    }
}

static bool has(const tanks_board *board, rp_cell cell) {
    return (uint32_t)cell.x < TANKS_BOARD && (uint32_t)cell.y < TANKS_BOARD &&
           (board->rows[cell.y][cell.x / 64] >> cell.x % 64 & 1U) != 0;
}

static rp_cell fine_cell_at(rp_fixed start, rp_fixed side, rp_vec2 at) {
    return (rp_cell){(at.x - start) / side, (at.y - start) / side};
}

static rp_vec2 fine_centre_of(const flood *map, rp_cell cell) {
    rp_fixed first = map->start + map->side / 2;
    return (rp_vec2){first + cell.x * map->side, first + cell.y * map->side};
}

// The first cells are passed over, so that a tank at the foot of a cliff may drive away from it.
bool tanks_crosses_fine_cliff(const rp_world *world, const rp_ray *line) {
    const rp_terrain *terrain = rp_world_terrain(world);
    const tanks_board *open = RP_LEVEL_DATA(world, tanks_mission)->open;
    rp_fixed side = tanks_fine_cell(terrain);
    for (rp_fixed along = line->length; along > side * 2; along -= side) {
        if (!has(open, fine_cell_at(terrain->start, side,
                                    rp_vec3_moved(line->from, line->way, along).xy))) {
            return true;
        }
    }
    return false;
}

// Closes the cells whose centres are within `margin` of a solid, as seen from above.
static void close_fine_cells(flood *map, const rp_solid *solid, rp_fixed margin) {
    rp_vec2 reach = rp_vec2_add(rp_solid_reach(solid).xy, (rp_vec2){margin, margin});
    rp_cell low = fine_cell_at(map->start, map->side, rp_vec2_sub(solid->centre.xy, reach));
    rp_cell high = fine_cell_at(map->start, map->side, rp_vec2_add(solid->centre.xy, reach));
    rp_dir along = solid->axes.forward;
    for (int32_t y = rp_max(low.y, 0); y <= rp_min(high.y, TANKS_BOARD - 1); y++) {
        for (int32_t x = rp_max(low.x, 0); x <= rp_min(high.x, TANKS_BOARD - 1); x++) {
            rp_vec2 way = rp_vec2_sub(fine_centre_of(map, (rp_cell){x, y}), solid->centre.xy);
            rp_fixed ahead = rp_mul_unit(way.x, along.x) + rp_mul_unit(way.y, along.y);
            rp_fixed aside = rp_mul_unit(way.y, along.x) - rp_mul_unit(way.x, along.y);
            rp_vec2 out = {rp_max(rp_abs(ahead) - solid->half.x, 0),
                           rp_max(rp_abs(aside) - solid->half.y, 0)};
            if (rp_vec2_shorter_than(out, solid->radius + margin)) {
                map->open.rows[y][x / 64] &= ~((uint64_t)1 << x % 64);
            }
        }
    }
}

// Only cliffs are known at loading. Towers and drums come and go, so the rest is read afresh.
static void close_obstacles(flood *map, const rp_world *world, rp_actor actor) {
    const rp_volume *own = RP_GET(world, rp_volume, actor);
    RP_EACH (other, world, rp_volume) {
        if (tanks_is_obstacle(world, own, other)) {
            rp_solid solid = rp_volume_solid(world, other);
            close_fine_cells(map, &solid, tanks_half_width(own) + FINE_ELBOW_ROOM);
        }
    }
}

// It is false if no open cell is near.
static bool find_open_cell(const flood *map, rp_vec2 at, rp_cell *found) {
    rp_cell middle = fine_cell_at(map->start, map->side, at);
    uint64_t least = UINT64_MAX;
    *found = middle;
    for (int32_t y = -FINE_NEARBY; y <= FINE_NEARBY && !has(&map->open, middle); y++) {
        for (int32_t x = -FINE_NEARBY; x <= FINE_NEARBY; x++) {
            rp_cell cell = {middle.x + x, middle.y + y};
            uint64_t away = rp_vec2_length_squared(rp_vec2_sub(fine_centre_of(map, cell), at));
            if (away < least && has(&map->open, cell)) {
                least = away;
                *found = cell;
            }
        }
    }
    return has(&map->open, *found);
}

// Adds to `next` the unseen neighbours of `last` in one column of words, and widens `found` to the
// rows that had any.
static void spread_column(tanks_board *unseen, const tanks_board *last, tanks_board *next, int word,
                          span rows, span *found) {
    for (int32_t y = rows.low; y <= rows.high; y++) {
        const uint64_t *row = last->rows[y];
        uint64_t bits =
            row[word] << 1 | row[word] >> 1 | last->rows[y - 1][word] | last->rows[y + 1][word];
        bits |= word > 0 ? row[word - 1] >> 63 : 0;
        bits |= word < TANKS_BOARD_WORDS - 1 ? row[word + 1] << 63 : 0;
        bits &= unseen->rows[y][word];
        if (bits != 0) {
            unseen->rows[y][word] ^= bits;
            next->rows[y][word] |= bits;
            *found = (span){rp_min(found->low, y), y};
        }
    }
}

// The steps from `goal` to `from`, or -1 if there is no way.
static int32_t spread(flood *map, rp_cell goal, rp_cell from) {
    tanks_board unseen = map->open;
    tanks_fill_row(&unseen, goal.y, goal.x, goal.x, false);
    tanks_fill_row(&map->reached[0], goal.y, goal.x, goal.x, true);
    span rows = {goal.y, goal.y};
    int32_t steps = 0;
    for (; rows.low <= rows.high && has(&unseen, from); steps++) {
        span around = {rp_max(rows.low - 1, 1), rp_min(rows.high + 1, TANKS_BOARD - 2)};
        rows = none;
        for (int word = 0; word < TANKS_BOARD_WORDS; word++) {
            // So many steps reach only a diamond round the goal.
            int32_t reach =
                steps + 1 - rp_max(rp_max(word * 64 - goal.x, goal.x - word * 64 - 63), 0);
            span within = {rp_max(around.low, goal.y - reach), rp_min(around.high, goal.y + reach)};
            span found = none;
            spread_column(&unseen, &map->reached[steps % 3], &map->reached[(steps + 1) % 3], word,
                          within, &found);
            rows = (span){rp_min(rows.low, found.low), rp_max(rows.high, found.high)};
        }
    }
    return has(&unseen, from) ? -1 : steps;
}

// The neighbour that is `steps` from the goal. Of several, it takes the nearest as the crow flies.
static rp_cell step_toward(const flood *map, rp_cell cell, int32_t steps, rp_cell goal) {
    static const rp_cell ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    rp_cell best = cell;
    int32_t least = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        rp_cell next = {cell.x + ways[i].x, cell.y + ways[i].y};
        int32_t away =
            (next.x - goal.x) * (next.x - goal.x) + (next.y - goal.y) * (next.y - goal.y);
        if (away < least && has(&map->reached[steps % 3], next)) {
            least = away;
            best = next;
        }
    }
    return best;
}

static bool is_in_sight(const flood *map, rp_cell from, rp_cell to) {
    int32_t count = rp_max(rp_abs(to.x - from.x), rp_abs(to.y - from.y));
    for (int32_t i = 1; i < count; i++) {
        rp_cell cell = {(from.x * (count - i) + to.x * i + count / 2) / count,
                        (from.y * (count - i) + to.y * i + count / 2) / count};
        if (!has(&map->open, cell)) {
            return false;
        }
    }
    return true;
}

int tanks_flood_route(const rp_world *world, rp_actor actor, rp_vec2 to, rp_vec2 *corners,
                      int most) {
    const rp_terrain *terrain = rp_world_terrain(world);
    flood map = {*RP_LEVEL_DATA(world, tanks_mission)->open, .start = terrain->start,
                 .side = tanks_fine_cell(terrain)};
    close_obstacles(&map, world, actor);
    rp_cell cell;
    rp_cell goal;
    if (!find_open_cell(&map, rp_position(world, actor), &cell) ||
        !find_open_cell(&map, to, &goal)) {
        return 0;
    }
    int32_t left = spread(&map, goal, cell);
    int count = 0;
    // Each leg follows the cells for as long as its end is in sight of its start.
    for (; left > 0 && count < most; count++) {
        rp_cell from = cell;
        for (int32_t leg = 0; left > 0 && leg < LONGEST_FINE_LEG; leg++, left--) {
            rp_cell next = step_toward(&map, cell, left - 1, goal);
            if (leg >= SHORTEST_LEG && !is_in_sight(&map, from, next)) {
                break;
            }
            cell = next;
        }
        corners[count] = fine_centre_of(&map, cell);
    }
    return count;
}
