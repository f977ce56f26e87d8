// Up to four players: how many a play has, a result for each, and a viewport for each.
#include "support/maps.h"

static rp_setup setup_for(const char *level, int players) {
    rp_setup setup = setup_of(&toy, level, 0);
    setup.players = players;
    return setup;
}

static rp_world *play_with(int players) {
    toy.players = 4;
    put_json("assets/toy/levels/free.json", "{'players': [1, 4], 'actors': []}");
    return start(setup_for("free", players));
}

static const char *results(const rp_world *world) {
    static const char *const paths[] = {"game.result_of[0]", "game.result_of[1]",
                                        "game.result_of[2]", "game.result_of[3]",
                                        "game.status",       "game.winner"};
    for (int i = 0; i < COUNT(paths); i++) {
        note("%s", field(world, paths[i]));
    }
    return journal();
}

TEST_ROWS(only_those_who_play_are_heard, 4) {
    rp_world *world = play_with(row + 1);
    rp_step(world, &(rp_frame){{{1, {1}}, {1, {2}}, {1, {3}}, {1, {4}}}});
    for (int player = 0; player < 4; player++) {
        ck_assert_int_eq(rp_pressed(world, player, 0), player <= row);
        ck_assert_int_eq(rp_range_value(world, player, 0), player <= row ? player + 1 : 0);
    }
}

TEST(the_last_players_buttons_are_hashed) {
    rp_world *idle = play_with(4);
    rp_world *busy = play_with(4);
    step(idle, 1);
    rp_step(busy, &(rp_frame){.player[3].buttons = 1});
    ck_assert(rp_world_hash(idle) != rp_world_hash(busy));
}

TEST(a_level_has_the_games_least_number_unless_it_says) {
    toy.players = 4;
    toy.least_players = 3;
    ck_assert_int_eq(rp_players(play(&toy, "a")), 3);
}

TEST_ROWS(a_levels_numbers_must_suit_the_game, 5) {
    static const char *const rows[][2] = {{"1", "from 2 to 4"},
                                          {"[2, 5]", "from 2 to 4"},
                                          {"[4, 3]", "from 4 to 4"},
                                          {"[2, 3, 4]", "[fewest, most]"},
                                          {"[]", "whole number"}};
    toy.players = 4;
    toy.least_players = 2;
    put_json("assets/toy/levels/a.json", "{'players': %s, 'actors': []}", rows[row][0]);
    const char *error = load_error(&toy, "a");
    ASSERT_CONTAINS(error, "a.json");
    ASSERT_CONTAINS(error, rows[row][1]);
}

TEST(the_number_must_suit_the_later_levels_too) {
    rp_error error;
    toy.players = 4;
    put_json("assets/toy/levels/a.json", "{'players': [1, 4], 'actors': []}");
    put_json("assets/toy/levels/b.json", "{'players': [1, 3], 'actors': []}");
    ck_assert_int_eq(rp_players(start(setup_for("a", 3))), 3);
    rp_setup setup = setup_for("a", 4);
    ck_assert_ptr_null(rp_setup_load(&setup, test_library(), &error));
    ASSERT_CONTAINS(error.text, "the later level \"b\" is for 1 to 3 players");
}

TEST(the_game_goes_on_until_each_has_a_result) {
    rp_world *world = play_with(3);
    rp_end_player(world, 0, RP_LOST);
    rp_end_player(world, 2, RP_WON);
    rp_end_player(world, 2, RP_LOST);
    ck_assert_str_eq(results(world), "lost playing won absent playing 0");
    rp_end_player(world, 1, RP_LOST);
    ck_assert_str_eq(results(world), "lost lost won absent lost 3");
    ASSERT_NO_FAULT(world);
}

TEST(a_team_that_wins_has_no_one_winner) {
    rp_world *world = play_with(4);
    for (int player = 0; player < 4; player++) {
        rp_end_player(world, player, player % 2 == 0 ? RP_WON : RP_LOST);
    }
    ck_assert_str_eq(results(world), "won lost won lost won 0");
}

TEST(ending_the_game_gives_a_result_to_those_who_have_none) {
    rp_world *world = play_with(4);
    rp_end_player(world, 1, RP_LOST);
    rp_end_game(world, RP_WON);
    ck_assert_str_eq(results(world), "won lost won won won 0");
}

TEST(a_winner_alone_decides_every_result) {
    rp_world *world = play_with(4);
    RP_CORE(world)->winner = 4;
    ck_assert_str_eq(results(world), "playing playing playing playing playing 4");
    rp_end_game(world, RP_LOST);
    ck_assert_str_eq(results(world), "lost lost lost won lost 4");
}

TEST(ending_one_who_is_not_playing_is_a_fault) {
    rp_world *world = play_with(3);
    rp_end_player(world, 3, RP_WON);
    ck_assert_str_eq(fault_text(world), "there is no such player: rp_end_player");
}

TEST(a_written_world_keeps_its_players_and_their_results) {
    rp_world *world = play_with(3);
    rp_end_player(world, 2, RP_WON);
    RP_CORE(world)->score_of[2] = 7;
    rp_world *again = reread(world);
    ck_assert_str_eq(results(again), "playing playing won absent playing 0");
    ck_assert(rp_world_hash(again) == rp_world_hash(world));
}

// The picture is 320x160, and the map 640x320. The second player's camera follows the corner at the
// origin, and so stops where its viewport just shows that.
TEST_ROWS(a_camera_keeps_its_own_viewport_within_the_map, 6) {
    static const struct {
        int players;
        const char *side_by_side, *zoom;
        int half_width, half_height;
    } rows[] = {{1, "false", "1", 160, 80}, {2, "false", "1", 160, 40},
                {2, "true", "1", 80, 80},   {3, "false", "1", 80, 40},
                {4, "true", "1", 80, 40},   {4, "false", "0.5", 160, 80}};
    static const rp_component *const components[] = {&rp_body_component, &rp_collider_component,
                                                     &rp_camera_component, &rp_viewport_component,
                                                     NULL};
    give_toy_maps();
    toy.components = components;
    toy.players = 4;
    put_file("mine/wide.txt", "P-------------------\n--------------------\n--------------------\n"
                              "--------------------\n--------------------\n--------------------\n"
                              "--------------------\n--------------------\n--------------------\n"
                              "--------------------\n");
    put_json("mine/wide.json",
             "{'players': [1, 4], 'map': 'wide.txt', 'actors': [{'name': 'corner'},"
             " {'name': 'first', 'components': {'camera': {'target': 'corner'}}},"
             " {'name': 'second', 'components': {'transform': {'scale': %s},"
             "  'camera': {'target': 'corner'}, 'viewport': {'player': 2, 'side_by_side': %s}}}]}",
             rows[row].zoom, rows[row].side_by_side);
    rp_world *world = start(setup_for("mine/wide.json", rows[row].players));
    step(world, 1);
    rp_vec2 half = point(rows[row].half_width, rows[row].half_height);
    rp_box seen = rp_player_visible_box(world, 1);
    ck_assert_int_eq(rp_world_split(world).count, rows[row].players);
    ck_assert(seen.half.x == half.x && seen.half.y == half.y);
    ck_assert(seen.centre.x == half.x && seen.centre.y == half.y);
    ck_assert(rp_player_camera(world, 1) == rp_find(world, "second"));
    ck_assert(rp_player_camera(world, 2) == rp_find(world, "first"));
}
