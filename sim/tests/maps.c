// Loading maps, and the tiles that change.
#include "support/maps.h"

#include <reprise/level.h>
#include <reprise/reading.h>

TEST(a_grid_becomes_tiles_and_actors) {
    rp_world *world = play_map("-oX\nEP-\n");
    ck_assert_int_eq(rp_world_map(world)->columns, 3);
    ck_assert_int_eq(rp_world_map(world)->rows, 2);
    ck_assert(rp_tile_is(rp_tile_at(world, (rp_cell){1, 0}), "coin"));
    ck_assert(rp_tile_at(world, (rp_cell){2, 0})->solid);
    ck_assert(rp_tile_is(rp_tile_at(world, (rp_cell){3, 0}), "empty"));
    ASSERT_FIELD(world, "player.transform.x", "48");
    ASSERT_FIELD(world, "player.transform.y", "48");
    ASSERT_FIELD(world, "#0.transform.x", "16");
    ck_assert_str_eq(rp_world_level(world)->title, "Yours");
}

TEST(a_point_left_of_the_map_is_in_a_negative_cell) {
    const rp_map *map = rp_world_map(play_map("P"));
    ck_assert(rp_same_cell(rp_cell_at(map, (rp_vec2){-1, RP_FIXED(32) - 1}), (rp_cell){-1, 0}));
    ck_assert(rp_same_cell(rp_cell_at(map, point(-32, 32)), (rp_cell){-1, 1}));
}

static const char *const same_grids[] = {"Po\r\nX-\r\n", "Po\rX-", "\xEF\xBB\xBFPo\nX-\n",
                                         "\n \nPo  \nX-\t\n\n\n"};

TEST_ROWS(a_grid_reads_the_same_however_it_was_saved, COUNT(same_grids)) {
    rp_world *world = play_map(same_grids[row]);
    ck_assert_uint_eq(rp_world_hash(world), rp_world_hash(play_map("Po\nX-\n")));
    ck_assert(rp_world_map(world)->columns == 2 && rp_world_map(world)->rows == 2);
    ck_assert(rp_tile_at(world, (rp_cell){0, 1})->solid);
}

static const struct {
    const char *grid, *error;
} broken[] = {
    {"\nP--\n-?-\n", "mine/mine.txt:3:2: unknown character \"?\"; choose from: - E P X b o"},
    {"P--\n--\n", "mine/mine.txt:2:3: this row has 2 cells, and the first has 3"},
    {"P--\n\n---\n", "mine/mine.txt:2:1: this row has 0 cells"},
    {"P\xC3\xA9-\n", "mine/mine.txt:1:2: a grid has only printable ASCII"},
    {"---\n", "mine/mine.txt:1:1: toy needs an actor called \"player\""},
    {"P-\n-P\n", "mine/mine.txt:2:2: a level has only one \"player\""},
    {"\n", "mine/mine.txt:1:1: this map is empty"},
    {"Pooooooooooooooooooo\noooooooooooooooooooo\n-oo-----------------\n",
     "mine/mine.txt:3:3: too many tiles that can change: toy has room for 40"},
};

TEST_ROWS(a_broken_grid_is_refused_at_its_place, COUNT(broken)) {
    give_toy_maps();
    put_file("mine/mine.txt", broken[row].grid);
    ASSERT_CONTAINS(load_error(&toy, "mine/mine.txt"), broken[row].error);
}

TEST(too_many_actors_and_too_wide_a_map_are_refused) {
    char grid[1100] = "PEEE";
    give_toy_maps();
    toy.max_actors = 3;
    put_file("mine/mine.txt", grid);
    ASSERT_CONTAINS(load_error(&toy, "mine/mine.txt"), "mine.txt:1:4: too many actors");
    // 30,000 pixels are 937 tiles of 32.
    memset(grid + 1, '-', 937);
    put_file("mine/mine.txt", grid);
    ASSERT_CONTAINS(load_error(&toy, "mine/mine.txt"),
                    "mine.txt:1:938: a map may have 937 columns");
}

TEST(a_world_file_finds_its_map_beside_it) {
    give_toy_maps();
    put_json("mine/level.json", "{'map': 'a.txt'}");
    ck_assert_int_eq(rp_world_map(play(&toy, "mine/level.json"))->columns, 2);
    put_file("mine/a.txt", "P---");
    const rp_world *world = play(&toy, "mine/level.json");
    ck_assert_int_eq(rp_world_map(world)->columns, 4);
    rp_strings files = {0};
    rp_content_level_files(rp_world_content(world), &files);
    ck_assert_uint_eq(files.count, 2);
    ck_assert_str_eq(files.items[1], "a.txt");
    rp_strings_free(&files);
    put_json("mine/level.json", "{'map': 'c.txt'}");
    ASSERT_CONTAINS(load_error(&toy, "mine/level.json"),
                    "level.json:1: map: there is no map \"c.txt\"");
    put_json("mine/level.json", "{'map': 'a.txt', 'theme': 'ice'}");
    ASSERT_CONTAINS(load_error(&toy, "mine/level.json"), "unknown theme");
    ASSERT_CONTAINS(load_error(&toy, "mine/level.csv"),
                    "is a .txt, .tmx or .tmj map or a .json world file; a .csv needs \"ids\"");
}

TEST(a_tile_is_spent_once_and_that_is_state) {
    rp_world *world = play_map("PbXo");
    uint64_t fresh = rp_world_hash(world);
    snapshot before = save(world);
    ck_assert(!rp_spend_tile(world, (rp_cell){2, 0}) && !rp_spend_tile(world, (rp_cell){9, 9}));
    ck_assert(rp_spend_tile(world, (rp_cell){1, 0}) && !rp_spend_tile(world, (rp_cell){1, 0}));
    ck_assert(rp_tile_is(rp_tile_at(world, (rp_cell){1, 0}), "stump"));
    ck_assert_int_eq(rp_count_tiles(world, "coin"), 1);
    ck_assert_uint_ne(rp_world_hash(world), fresh);
    ck_assert(rp_snapshot_restore(world, before.bytes, before.size));
    ck_assert(rp_tile_at(world, (rp_cell){1, 0})->solid);
}

TEST(a_restored_tile_is_as_if_never_spent) {
    rp_world *world = play_map("PbXo");
    uint64_t fresh = rp_world_hash(world);
    rp_cell bush = {1, 0};
    ck_assert(!rp_restore_tile(world, bush) && !rp_restore_tile(world, (rp_cell){2, 0}));
    ck_assert(!rp_restore_tile(world, (rp_cell){9, 9}));
    for (int round = 0; round < 2; round++) {
        ck_assert(rp_spend_tile(world, bush) && rp_restore_tile(world, bush));
        ck_assert_uint_eq(rp_world_hash(world), fresh);
    }
    ck_assert(rp_spend_tile(world, bush) && rp_spend_tile(world, (rp_cell){3, 0}));
    ck_assert(rp_restore_tile(world, bush));
    ck_assert_int_eq(rp_count_tiles(world, "coin"), 0);
}

TEST(the_map_follows_the_level_through_a_change_and_a_snapshot) {
    give_toy_maps();
    rp_world *world = play(&toy, "a");
    rp_spend_tile(world, (rp_cell){1, 0});
    snapshot in_a = save(world);
    ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
    script.update = rp_finish_level;
    step(world, 1);
    ck_assert_int_eq(rp_world_map(world)->columns, 3);
    ck_assert_int_eq(rp_count_tiles(world, "coin"), 1);
    ck_assert(rp_snapshot_restore(world, in_a.bytes, in_a.size));
    ck_assert_int_eq(rp_world_map(world)->columns, 2);
    ck_assert_int_eq(rp_count_tiles(world, "coin"), 0);
}

static bool is_clear(const rp_map *map, rp_cell cell) {
    return !rp_map_tile(map, cell)->solid;
}

static bool demand_a_way_home(rp_level_loader *level) {
    rp_cell start = rp_level_actor_cell(level, rp_level_find(level, "player"));
    *(rp_cell *)rp_level_keep(level, sizeof start) = start;
    bool bundled = rp_level_map(level)->rows == 1;
    return bundled || rp_level_connects(level, is_clear, start, (rp_cell){0, 0}) ||
           rp_level_fail(level, start, "no way home");
}

TEST(a_game_checks_a_level_and_keeps_what_it_learns) {
    toy.load_level = demand_a_way_home;
    ck_assert_int_eq(((const rp_cell *)rp_world_map(play_map("-XP\n---"))->data)->x, 2);
    put_file("mine/mine.txt", "-XP\n-X-");
    ck_assert_str_eq(load_error(&toy, "mine/mine.txt"), "mine/mine.txt:1:3: no way home");
}

TEST(sight_stops_at_solid_tiles) {
    rp_world *world = play_map("P---\n--b-\n----");
    ck_assert(rp_map_sees(world, point(16, 16), point(112, 20)));
    ck_assert(rp_map_sees(world, point(16, 16), point(48, 80)));
    ck_assert(!rp_map_sees(world, point(16, 16), point(112, 80)));
    ck_assert(!rp_map_sees(world, point(80, 80), point(80, 16)));
    rp_spend_tile(world, (rp_cell){2, 1});
    ck_assert(rp_map_sees(world, point(112, 80), point(16, 16)));
}

// The picture is 320x160, and the map 640x96.
TEST(a_camera_follows_within_the_map) {
    give_toy_maps();
    put_file("mine/a.txt", "--------------------\nP-------------------\n--------------------");
    put_json("mine/level.json",
             "{'map': 'a.txt', 'actors': [{'name': 'eye', 'components': {'camera':"
             " {'target': 'player', 'slack': [20, 0], 'forward_only': true}}}]}");
    rp_world *world = play(&toy, "mine/level.json");
    rp_fixed *x = &RP_GET(world, rp_transform, rp_find(world, "player"))->position.x;
    ASSERT_FIELD(world, "eye.transform.x", "160");
    ASSERT_FIELD(world, "eye.transform.y", "48");
    static const int walk[][2] = {{300, 280}, {310, 290}, {200, 290}, {630, 480}};
    for (int i = 0; i < COUNT(walk); i++) {
        *x = RP_FIXED(walk[i][0]);
        step(world, 1);
        ck_assert_double_eq(real(rp_visible_box(world).centre.x), walk[i][1]);
    }
    *x = RP_FIXED(200);
    rp_snap_camera(world);
    ASSERT_FIELD(world, "eye.transform.x", "200");
}
