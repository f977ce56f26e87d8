// Setting a cell to any tile.
#include "support/maps.h"

static const rp_cell second = {1, 0};

static void allow(int columns, int rows, int spent_cells) {
    give_toy_maps();
    toy.settable_map.columns = columns;
    toy.settable_map.rows = rows;
    toy.spent_cells = spent_cells;
}

static rp_world *play_grid(const char *grid) {
    put_file("assets/toy/levels/a.txt", grid);
    return play(&toy, "a");
}

TEST(any_cell_takes_any_tile_any_number_of_times) {
    static const char *const names[] = {"empty", "wall", "coin", "bush", "stump"};
    const char *expected[2][3] = {{"empty", "wall", "coin"}, {"bush", "empty", "empty"}};
    allow(4, 3, 40);
    rp_world *world = play_grid("PXo\nb--\n");
    for (int turn = 0; turn < 500; turn++) {
        int32_t at = rp_roll(world, 0, 5);
        const char *name = names[rp_roll(world, 0, 4)];
        ck_assert(rp_set_tile(world, (rp_cell){at % 3, at / 3}, name));
        expected[at / 3][at % 3] = name;
        for (int32_t i = 0; i < 6; i++) {
            ck_assert(
                rp_tile_is(rp_tile_at(world, (rp_cell){i % 3, i / 3}), expected[i / 3][i % 3]));
        }
    }
    ck_assert(rp_tile_is(rp_map_tile(rp_world_map(world), second), "wall"));
    ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
    ASSERT_NO_FAULT(world);
}

TEST(set_tiles_are_hashed_and_snapshotted) {
    allow(4, 3, 40);
    rp_world *world = play_grid("PXX");
    uint64_t fresh = rp_world_hash(world);
    rp_set_tile(world, second, "coin");
    uint64_t with_coin = rp_world_hash(world);
    snapshot saved = save(world);
    ck_assert_uint_ne(with_coin, fresh);
    rp_set_tile(world, second, "empty");
    ck_assert(rp_world_hash(world) != fresh && rp_world_hash(world) != with_coin);
    rp_set_tile(world, second, "wall");
    ck_assert_uint_eq(rp_world_hash(world), fresh);
    rp_set_tile(world, (rp_cell){2, 0}, "coin");
    ck_assert_uint_ne(rp_world_hash(world), with_coin);
    ck_assert(rp_snapshot_restore(world, saved.bytes, saved.size));
    ASSERT_FIELD(world, "tile[1][0]", "coin");
    ASSERT_FIELD(world, "tile[2][0]", "wall");
    ck_assert(rp_restore_tile(world, second) && !rp_restore_tile(world, second));
    ck_assert_uint_eq(rp_world_hash(world), fresh);
    rp_set_tile(world, second, "coin");
    rp_restore_tiles(world);
    ck_assert_uint_eq(rp_world_hash(world), fresh);
}

TEST(the_room_for_set_tiles_changes_no_hash) {
    allow(0, 0, 40);
    uint64_t without = rp_world_hash(play_grid("P-\n-o\n"));
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        allow(3 + 7 * i, 2 + i, 40);
        rp_world *world = play_grid("P-\n-o\n");
        ck_assert_uint_eq(rp_world_hash(world), without);
        rp_set_tile(world, (rp_cell){1, 1}, "wall");
        hashes[i] = rp_world_hash(world);
    }
    ck_assert_uint_eq(hashes[0], hashes[1]);
}

TEST(a_tile_that_was_set_can_be_spent) {
    for (int spent_cells = 0; spent_cells <= 40; spent_cells += 40) {
        allow(4, 1, spent_cells);
        rp_world *world = play_grid("Po-");
        for (int round = 0; round < 2; round++) {
            ck_assert(rp_spend_tile(world, second) && !rp_spend_tile(world, second));
            ASSERT_FIELD(world, "tile[1][0]", "empty");
            rp_set_tile(world, second, "coin");
        }
        for (rp_cell cell = second; cell.x < 3; cell.x++) {
            rp_set_tile(world, cell, "bush");
            ck_assert(rp_spend_tile(world, cell) && !rp_spend_tile(world, cell));
        }
        ck_assert_int_eq(rp_count_tiles(world, "stump"), 2);
    }
}

TEST(the_next_level_has_its_own_tiles) {
    allow(3, 1, 0);
    rp_world *world = play(&toy, "a");
    rp_set_tile(world, second, "bush");
    script.update = rp_finish_level;
    step(world, 1);
    ASSERT_FIELD(world, "tile[1][0]", "wall");
}

TEST(a_cell_outside_the_map_is_left_and_a_wrong_call_is_a_fault) {
    rp_world *world = play_map("P-");
    ck_assert(!rp_set_tile(world, second, "wall"));
    ASSERT_CONTAINS(fault_text(world), "has no settable_map: wall");
    allow(4, 3, 0);
    world = play_grid("P-");
    uint64_t fresh = rp_world_hash(world);
    ck_assert(!rp_set_tile(world, (rp_cell){2, 0}, "wall"));
    ck_assert(!rp_set_tile(world, (rp_cell){0, -1}, "wall"));
    ASSERT_NO_FAULT(world);
    ck_assert(!rp_set_tile(world, second, "wal"));
    ck_assert_str_eq(fault_text(world), "the game asked for an unknown tile: wal");
    ck_assert_uint_eq(rp_world_hash(world), fresh);
}

TEST(what_has_no_room_is_refused) {
    allow(3, 1, 0);
    put_file("mine/mine.txt", "P---\n");
    ASSERT_CONTAINS(load_error(&toy, "mine/mine.txt"),
                    "mine.txt:1:4: this map is 4x1, and toy has room for 3x1 (settable_map)");
    put_json("mine/mine.json", "{'map': 'a.txt', 'state': {'tile': [[1, 0, 'wall']]}}");
    ASSERT_CONTAINS(load_error(&toy, "mine/mine.json"), "state.tile: only a world with \"resume\"");
    allow(257, 256, 0);
    ASSERT_CONTAINS(load_error(&toy, "a"), "settable_map must have");
    allow(3, 0, 0);
    ASSERT_CONTAINS(load_error(&toy, "a"), "settable_map must have");
}
