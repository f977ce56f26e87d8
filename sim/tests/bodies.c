// Smallest-overlap collision, and bodies among tiles.
#include "support/maps.h"

// A box of 20x20 against a tile of 32x32 at the origin: they overlap within 26 on each axis.
static const struct {
    int x, y;
    uint32_t open;
    rp_side side;
    int push_x, push_y;
} overlaps[] = {
    {3, -21, RP_ALL_SIDES, RP_TOP_SIDE, 0, -5},
    {-3, 24, RP_ALL_SIDES, RP_BOTTOM_SIDE, 0, 2},
    {-22, -21, RP_ALL_SIDES, RP_LEFT_SIDE, -4, 0},
    {25, 20, RP_ALL_SIDES, RP_RIGHT_SIDE, 1, 0},
    {-22, -22, RP_ALL_SIDES, RP_TOP_SIDE, 0, -4},
    {-25, -21, RP_ALL_SIDES & ~(uint32_t)RP_LEFT_SIDE, RP_TOP_SIDE, 0, -5},
    {26, 0, RP_ALL_SIDES, RP_NO_SIDE, 0, 0},
    {0, -27, RP_ALL_SIDES, RP_NO_SIDE, 0, 0},
};

TEST_ROWS(the_smallest_overlap_gives_the_side_and_the_offset, COUNT(overlaps)) {
    rp_overlap overlap =
        rp_box_overlap((rp_box){point(overlaps[row].x, overlaps[row].y), point(10, 10)},
                       (rp_box){point(0, 0), point(16, 16)}, overlaps[row].open);
    ck_assert_int_eq(overlap.side, overlaps[row].side);
    ck_assert_double_eq(real(overlap.offset.x), overlaps[row].push_x);
    ck_assert_double_eq(real(overlap.offset.y), overlaps[row].push_y);
}

static rp_body *body_of(rp_world *world) {
    return RP_GET(world, rp_body, rp_find(world, "player"));
}

static rp_vec2 where(const rp_world *world) {
    return rp_position(world, rp_find(world, "player"));
}

static rp_world *play_rows(const char *first, const char *middle, int count, const char *last) {
    rp_buffer grid = {0};
    rp_buffer_add(&grid, first);
    for (int i = 0; i < count; i++) {
        rp_buffer_add(&grid, middle);
    }
    rp_buffer_add(&grid, last);
    rp_world *world = play_map(grid.data);
    rp_buffer_free(&grid);
    body_of(world)->gravity = RP_FIXED(2000);
    return world;
}

TEST(a_tick_moves_first_and_then_applies_gravity) {
    rp_world *world = play_map("P");
    *body_of(world) = (rp_body){point(0, -600), RP_FIXED(1200)};
    step(world, 1);
    ASSERT_FIELD(world, "player.transform.y", "6");
    ASSERT_FIELD(world, "player.body.velocity.y", "-580");
}

TEST(a_body_slides_down_a_wall_as_fast_as_it_falls) {
    rp_world *world = play_rows("PX\n", "-X\n", 200, "XX");
    rp_world *free_fall = play_rows("P-\n", "--\n", 200, "XX");
    for (int tick = 0; tick < 200; tick++) {
        body_of(world)->velocity.x = RP_FIXED(300);
        step(world, 1);
        step(free_fall, 1);
        ASSERT(where(world).y == where(free_fall).y && where(world).x == RP_FIXED(20),
               "caught at tick %d", tick);
    }
}

TEST(a_body_lands_on_one_tile_after_a_long_fall) {
    rp_world *world = play_rows("P\n", "-\n", 200, "X\n-\n");
    step(world, 300);
    ck_assert_double_eq(real(where(world).y), 201 * 32 - 14);
    ck_assert(rp_on_ground(body_of(world)));
}

TEST(a_tall_body_is_stopped_by_a_block_at_its_middle) {
    rp_world *world = play_map("----\nP-X-\n----");
    RP_GET(world, rp_collider, rp_find(world, "player"))->size = point(24, 90);
    body_of(world)->velocity.x = RP_FIXED(300);
    step(world, 8);
    ASSERT_FIELD(world, "player.body.met", "left");
    step(world, 20);
    ASSERT_FIELD(world, "player.transform.x", "52");
    ASSERT_FIELD(world, "player.transform.y", "48");
}

TEST(a_rising_body_bumps_the_tile_that_it_is_most_under) {
    rp_world *world = play_map("XXX\n---\n-P-");
    RP_GET(world, rp_transform, rp_find(world, "player"))->position.x = RP_FIXED(66);
    body_of(world)->velocity.y = RP_FIXED(-2400);
    step(world, 1);
    ASSERT_FIELD(world, "player.body.met", "bottom");
    ASSERT_FIELD(world, "player.body.bumped[0]", "2");
    ASSERT_FIELD(world, "player.body.velocity.y", "0");
    ASSERT_FIELD(world, "player.transform.y", "46");
}

TEST(fences_are_the_edges_of_the_map) {
    rp_world *world = play_map("P-");
    *body_of(world) = (rp_body){point(-300, -300), .fences = RP_LEFT_SIDE};
    step(world, 10);
    ASSERT_FIELD(world, "player.transform.x", "12");
    ASSERT_FIELD(world, "player.transform.y", "-34");
}

TEST_ROWS(no_speed_leaves_a_body_in_a_wall_or_out_of_its_room, 20) {
    enum { SIDE = 12 };
    uint32_t random[RP_RANDOM_WORDS];
    char grid[SIDE * (SIDE + 1) + 1] = "";
    rp_random_seed(random, (uint64_t)row);
    for (int i = 0; i < SIDE * (SIDE + 1); i++) {
        int x = i % (SIDE + 1);
        int y = i / (SIDE + 1);
        bool wall =
            x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || rp_random_range(random, 0, 3) == 0;
        grid[i] = "-X\n"[x == SIDE ? 2 : wall];
    }
    grid[5 * (SIDE + 1) + 5] = 'P';
    rp_world *world = play_map(grid);
    const rp_map *map = rp_world_map(world);
    for (int tick = 0; tick < 2000; tick++) {
        rp_fixed top = RP_FIXED(tick % 2 == 0 ? 600 : 30000);
        body_of(world)->velocity.x = rp_random_range(random, -top, top);
        body_of(world)->velocity.y = rp_random_range(random, -top, top);
        step(world, 1);
        rp_cell_range range = rp_cells_under(map, rp_actor_box(world, rp_find(world, "player")));
        for (int corner = 0; corner < 4; corner++) {
            rp_cell cell = {corner % 2 ? range.last.x : range.first.x,
                            corner / 2 ? range.last.y : range.first.y};
            ASSERT(rp_map_contains(map, cell) && !rp_tile_at(world, cell)->solid,
                   "in a wall at tick %d", tick);
        }
    }
}
