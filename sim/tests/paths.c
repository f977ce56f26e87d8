#include <math.h>
#include <stdlib.h>

#include "support/maps.h"

enum { COLUMNS = 23, ROWS = 17, CELLS = COLUMNS * ROWS };

static bool is_open(const void *open, rp_cell cell) {
    return cell.x >= 0 && cell.x < COLUMNS && cell.y >= 0 && cell.y < ROWS &&
           ((const bool *)open)[cell.y * COLUMNS + cell.x];
}

// The length of one step, or infinity if it is not allowed.
static double step_length(const rp_path_grid *grid, rp_cell from, rp_cell to) {
    int across = abs(to.x - from.x);
    int down = abs(to.y - from.y);
    if (across + down == 1 && is_open(grid->context, to)) {
        return 1;
    }
    bool round_no_corner = is_open(grid->context, to) &&
                           is_open(grid->context, (rp_cell){from.x, to.y}) &&
                           is_open(grid->context, (rp_cell){to.x, from.y});
    return grid->diagonals && across == 1 && down == 1 && round_no_corner ? sqrt(2) : INFINITY;
}

static rp_cell cell_of(int index) {
    return (rp_cell){index % COLUMNS, index / COLUMNS};
}

static void dijkstra(const rp_path_grid *grid, int from, double distances[CELLS]) {
    bool done[CELLS] = {false};
    for (int i = 0; i < CELLS; i++) {
        distances[i] = i == from ? 0 : INFINITY;
    }
    for (int round = 0; round < CELLS; round++) {
        int nearest = -1;
        for (int i = 0; i < CELLS; i++) {
            nearest = !done[i] && (nearest < 0 || distances[i] < distances[nearest]) ? i : nearest;
        }
        done[nearest] = true;
        for (int i = 0; i < CELLS; i++) {
            distances[i] = fmin(distances[i], distances[nearest] +
                                                  step_length(grid, cell_of(nearest), cell_of(i)));
        }
    }
}

TEST_ROWS(a_path_is_legal_and_as_short_as_dijkstras, 24) {
    uint32_t random[RP_RANDOM_WORDS];
    bool open[CELLS];
    double distances[CELLS];
    rp_random_seed(random, (uint64_t)row);
    for (int i = 0; i < CELLS; i++) {
        open[i] = rp_random_range(random, 0, 99) >= 2 * row;
    }
    int from = rp_random_range(random, 0, CELLS - 1);
    open[from] = true;
    rp_path_grid grid = {COLUMNS, ROWS, row % 2 == 1, is_open, open};
    void *scratch = calloc(rp_path_scratch_size(CELLS), 1);
    dijkstra(&grid, from, distances);
    for (int to = 0; to < CELLS; to++) {
        rp_cell steps[CELLS + 1] = {cell_of(from)};
        rp_route route = rp_find_path(&grid, scratch, cell_of(from), cell_of(to), steps + 1, CELLS);
        int count = route.straights + route.diagonals;
        double walked = 0;
        for (int i = 0; i < count; i++) {
            walked += step_length(&grid, steps[i], steps[i + 1]);
        }
        ASSERT(route.found == (distances[to] < INFINITY), "cell %d: found is %d", to, route.found);
        ASSERT(!route.found || (fabs(walked - distances[to]) < 1e-9 &&
                                rp_same_cell(steps[count], cell_of(to)) &&
                                fabs(route.straights + route.diagonals * sqrt(2) - walked) < 1e-9),
               "cell %d: walked %f of %f", to, walked, distances[to]);
    }
    free(scratch);
}

TEST(ties_go_to_the_nearest_to_the_goal_and_then_by_row) {
    rp_world *world = play_map("P--\n---\n---");
    for (int again = 0; again < 2; again++) {
        rp_cell steps[3] = {0};
        rp_route route = rp_map_find_path(world, false, (rp_cell){0, 0}, (rp_cell){2, 2}, steps, 2);
        ck_assert_int_eq(route.straights, 4);
        ck_assert_int_eq(route.searched, 5);
        ck_assert(rp_same_cell(steps[1], (rp_cell){2, 0}) &&
                  rp_same_cell(steps[2], (rp_cell){0, 0}));
    }
}

TEST(a_cut_bush_opens_a_path) {
    rp_world *world = play_map("Pb-\nX--");
    ck_assert(!rp_map_find_path(world, true, (rp_cell){0, 0}, (rp_cell){2, 1}, NULL, 0).found);
    rp_spend_tile(world, (rp_cell){1, 0});
    rp_route route = rp_map_find_path(world, true, (rp_cell){0, 0}, (rp_cell){2, 1}, NULL, 0);
    ck_assert(route.found && route.straights == 1 && route.diagonals == 1);
    ck_assert(!rp_map_find_path(world, true, (rp_cell){0, 0}, (rp_cell){3, 0}, NULL, 0).found);
}
