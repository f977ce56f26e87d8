// The grid against brute force.
#include <reprise/grid.h>
#include <stdlib.h>

#include "support/worlds.h"

typedef enum scatter {
    EQUAL,
    MIXED,
    EVERY_SIZE,
    CROWDED,
    CLUSTERS,
    RANGE_ENDS,
    LATTICE,
    ROW,
    COLUMN,
    SCATTERS
} scatter;

enum { MOST = 1500, QUERIES = 200, FIRST_ID = 7000 };

static uint32_t dice[RP_RANDOM_WORDS];
static rp_grid_box boxes[MOST];
static uint32_t box_count;

static int32_t roll(int32_t low, int32_t high) {
    return rp_random_range(dice, low, high);
}

static int32_t held_in_range(int64_t value) {
    return (int32_t)(value > INT32_MAX ? INT32_MAX : value);
}

static int32_t place(scatter kind, bool is_x) {
    static const int32_t ends[] = {INT32_MIN, -20, INT32_MAX - 40};
    int32_t end = ends[roll(0, 2)];
    switch (kind) {
    case EVERY_SIZE:
        return (int32_t)rp_random_next(dice);
    case CROWDED:
        return roll(-2, 2);
    case CLUSTERS:
        return end / 2 + roll(0, 200);
    case RANGE_ENDS:
        return end + roll(0, 40);
    case LATTICE:
        return roll(-20, 20) * 16;
    case ROW:
    case COLUMN:
        return is_x == (kind == ROW) ? roll(-9000, 9000) : 0;
    default:
        return roll(-500, 500);
    }
}

static int64_t side(scatter kind) {
    switch (kind) {
    case MIXED:
        return roll(0, 9) == 0 ? roll(0, 900) : roll(-1, 9);
    case EVERY_SIZE: {
        int32_t shift = roll(0, 31);
        return rp_random_next(dice) >> shift;
    }
    case CROWDED:
    case RANGE_ENDS:
        return roll(0, 4);
    default:
        return 16;
    }
}

static rp_bounds random_bounds(scatter kind) {
    if (roll(0, 299) == 0) {
        return (rp_bounds){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}};
    }
    rp_bounds bounds;
    bounds.min.x = place(kind, true);
    bounds.min.y = place(kind, false);
    bounds.max.x = held_in_range(bounds.min.x + side(kind));
    bounds.max.y = held_in_range(bounds.min.y + side(kind));
    return bounds;
}

static bool meet(rp_bounds a, rp_bounds b) {
    return rp_max(a.min.x, b.min.x) <= rp_min(a.max.x, b.max.x) &&
           rp_max(a.min.y, b.min.y) <= rp_min(a.max.y, b.max.y);
}

// Ids fall, so that the order of adding is not theirs.
static void add_random(rp_grid *grid, scatter kind) {
    rp_grid_box *box = &boxes[box_count];
    box->bounds = random_bounds(kind);
    box->id = FIRST_ID - box_count++;
    box->layers = (uint32_t)roll(0, 7);
    ASSERT(rp_grid_add(grid, box->bounds, box->id, box->layers), "the grid is full");
}

static void check_queries(const rp_grid *grid, scatter kind) {
    uint32_t *found = rp_allocate(box_count, sizeof *found);
    for (int query = 0; query < QUERIES; query++) {
        rp_bounds bounds = random_bounds(query % 4 == 0 ? MIXED : kind);
        uint32_t layers = (uint32_t)roll(0, 7);
        uint32_t count = rp_grid_query(grid, bounds, layers, found);
        uint32_t expected = 0;
        for (const rp_grid_box *box = boxes; box < boxes + box_count; box++) {
            if ((box->layers & layers) != 0 && meet(box->bounds, bounds)) {
                ASSERT(expected < count && found[expected] == box->id, "%u is missed", box->id);
                expected++;
            }
        }
        ASSERT(count == expected, "%u found for %u", count, expected);
    }
    free(found);
}

typedef struct pair_walk {
    uint32_t a_layers, b_layers;
    uint32_t next; // a * box_count + b
} pair_walk;

static bool fits(const pair_walk *walk, uint32_t a, uint32_t b) {
    return (boxes[a].layers & walk->a_layers) != 0 && (boxes[b].layers & walk->b_layers) != 0;
}

static bool next_pair(pair_walk *walk, uint32_t *a, uint32_t *b) {
    while (walk->next < box_count * box_count) {
        *a = walk->next / box_count;
        *b = walk->next++ % box_count;
        if (*a != *b && fits(walk, *a, *b) && (*a < *b || !fits(walk, *b, *a)) &&
            meet(boxes[*a].bounds, boxes[*b].bounds)) {
            return true;
        }
    }
    return false;
}

static void expect_pair(void *walk, uint32_t a_id, uint32_t b_id) {
    uint32_t a = 0;
    uint32_t b = 0;
    ASSERT(next_pair(walk, &a, &b) && boxes[a].id == a_id && boxes[b].id == b_id,
           "%u and %u came for %u and %u", a_id, b_id, boxes[a].id, boxes[b].id);
}

static void check_pairs(rp_grid *grid, uint32_t a_layers, uint32_t b_layers) {
    pair_walk walk = {a_layers, b_layers, 0};
    uint32_t a = 0;
    uint32_t b = 0;
    rp_grid_pairs(grid, a_layers, b_layers, expect_pair, &walk);
    ASSERT(!next_pair(&walk, &a, &b), "boxes %u and %u are missed", a, b);
}

// Memory of the exact size lets the sanitizers see a write past the end.
TEST_ROWS(queries_and_pairs_are_those_of_brute_force_in_the_order_of_adding, SCATTERS * 3) {
    static const uint32_t counts[] = {1, 5, 13, 17, 33, 65, 257, 600, MOST};
    scatter kind = (scatter)(row % SCATTERS);
    rp_random_seed(dice, (uint64_t)row);
    for (int i = 0; i < COUNT(counts); i++) {
        uint32_t *memory = rp_allocate(RP_GRID_WORDS(counts[i]), sizeof *memory);
        memset(memory, 0xA5, RP_GRID_WORDS(counts[i]) * sizeof *memory);
        rp_grid grid = rp_grid_in(memory, counts[i]);
        for (box_count = 0; box_count < counts[i] - 1;) {
            add_random(&grid, kind);
        }
        rp_grid_build(&grid);
        add_random(&grid, kind);
        check_queries(&grid, kind);
        rp_grid_build(&grid);
        check_pairs(&grid, RP_ALL_LAYERS, RP_ALL_LAYERS);
        check_pairs(&grid, 3, 6);
        check_queries(&grid, kind);
        free(memory);
    }
}

TEST(a_full_grid_refuses_a_box_and_a_cleared_one_has_none) {
    const rp_bounds dot = {{3, 3}, {3, 3}};
    uint32_t memory[RP_GRID_WORDS(2)];
    uint32_t found[2];
    rp_grid grid = rp_grid_in(memory, 2);
    ck_assert(rp_grid_add(&grid, dot, 9, 1) && rp_grid_add(&grid, dot, 9, 1));
    ck_assert(!rp_grid_add(&grid, dot, 8, 1));
    rp_grid_build(&grid);
    ck_assert_uint_eq(rp_grid_query(&grid, dot, 1, found), 2);
    ck_assert(found[0] == 9 && found[1] == 9);
    rp_grid_clear(&grid);
    rp_grid_build(&grid);
    ck_assert_uint_eq(rp_grid_query(&grid, dot, 1, found), 0);
}

static rp_bounds middle_of(rp_bounds bounds) {
    rp_vec2 at = {(int32_t)(bounds.min.x + ((int64_t)bounds.max.x - bounds.min.x) / 2),
                  (int32_t)(bounds.min.y + ((int64_t)bounds.max.y - bounds.min.y) / 2)};
    return (rp_bounds){at, at};
}

TEST_ROWS(the_occupied_cells_are_those_of_the_centres_each_once, SCATTERS) {
    enum { BOXES = 200 };
    static uint32_t memory[RP_GRID_WORDS(BOXES)];
    rp_bounds cells[BOXES];
    bool occupied[BOXES] = {false};
    rp_grid grid = rp_grid_in(memory, BOXES);
    rp_random_seed(dice, 1);
    for (box_count = 0; box_count < BOXES;) {
        add_random(&grid, (scatter)row);
    }
    rp_grid_build(&grid);
    uint32_t count = rp_grid_cells(&grid, cells);
    for (const rp_grid_box *box = boxes; box < boxes + BOXES; box++) {
        bool shown = box->layers == 0 || rp_bounds_are_empty(box->bounds);
        for (uint32_t i = 0; i < count; i++) {
            bool inside = meet(middle_of(box->bounds), cells[i]);
            occupied[i] |= inside;
            shown |= inside;
        }
        ASSERT(shown, "box %u has no cell", box->id);
    }
    for (uint32_t i = 0; i < count; i++) {
        ASSERT(occupied[i], "cell %u is empty", i);
        ASSERT(i == 0 || memcmp(&cells[i], &cells[i - 1], sizeof *cells) != 0, "a cell repeats");
    }
}
