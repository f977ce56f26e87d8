// What the second edition of Last Light adds. The candle covers a cell of 20 in 12 ticks, and the
// node of cell (c, r) is at (20c + 10, 20r + 10).
#include <maze/maze.h>

#include "support/fights.h"

enum { READY_TICKS = 120, LEFT = 1 << RP_WEST, RIGHT = 1 << RP_EAST };

static const char *const skills[MAZE_SKILLS] = {"easy", "normal", "hard"};

static rp_world *play_with(const char *grid, const char *option, const char *value) {
    put_file("mine/maze.txt", grid);
    rp_world *world = start(setup_with(&maze_game, "mine/maze.txt", 0, RP_LIST(option, value)));
    step(world, READY_TICKS);
    return world;
}

static rp_world *play_grid(const char *grid) {
    return play_with(grid, "skill", "normal");
}

static double x_of(const rp_world *world, const char *name) {
    return real(rp_position(world, rp_find(world, name)).x);
}

static const char loop[] = "#########\n"
                           "#P>>>>--#\n"
                           "#-#####-#\n"
                           "#---.---#\n"
                           "#########\n";

TEST(a_draught_carries_the_candle_half_as_fast_again_and_never_back) {
    rp_world *world = play_grid(loop);
    hold(world, RIGHT, 12);
    double before = x_of(world, "player");
    hold(world, LEFT, 12);
    ck_assert_double_eq_tol(x_of(world, "player") - before, 30, 0.01);
    hold(world, LEFT, 120);
    ck_assert_double_eq(x_of(world, "player"), 130);
}

// Without the draught it would be on the candle in 2 s.
TEST(a_ghost_goes_the_long_way_round_a_draught) {
    rp_world *world = play_grid("##########\n"
                                "#P>>>>-=1#\n"
                                "#-####-###\n"
                                "#---.--###\n"
                                "##########\n");
    step(world, 120);
    ASSERT_FIELD(world, "ghost1.transform.y", "70");
    ASSERT_FIELD(world, "game.lives", "3");
}

static const char gated[] = "###################\n"
                            "#1=---PG-#.########\n"
                            "#####-####-########\n"
                            "#####------########\n"
                            "###################\n";

TEST(a_gate_slams_behind_the_candle_for_three_seconds_and_rattles_for_the_last) {
    rp_world *world = play_grid("########\n#.PG--.#\n########\n");
    hold(world, RIGHT, 18);
    ASSERT_FIELD(world, "#2.gate.shut", "false");
    hold(world, RIGHT, 1);
    ASSERT_FIELD(world, "#2.gate.shut", "true");
    hold(world, LEFT, 119);
    ASSERT_FIELD(world, "#2.sprite.image", "gate_shut");
    hold(world, LEFT, 60);
    ASSERT_FIELD(world, "#2.sprite.image", "gate_opening");
    ck_assert_double_eq(x_of(world, "player"), 90);
    hold(world, LEFT, 1);
    ASSERT_FIELD(world, "#2.gate.shut", "false");
    hold(world, LEFT, 6);
    ck_assert_double_eq_tol(x_of(world, "player"), 80, 0.01);
}

// The gate is at x = 150. The ghost, at 90, is at most 20 behind when the candle is through.
TEST_ROWS(a_slam_keeps_a_ghost_out_however_close, 8) {
    rp_world *world = play_grid(gated);
    step(world, 50 + row);
    for (int tick = 0; tick < 190; tick++) {
        hold(world, RIGHT, 1);
        ASSERT(x_of(world, "ghost1") < 150 ||
                   rp_position(world, rp_find(world, "ghost1")).y > RP_FIXED(30),
               "it is through at tick %d", tick);
    }
    ASSERT_FIELD(world, "game.lives", "3");
}

TEST(the_bell_swaps_sun_and_moon_gates_every_four_seconds) {
    rp_world *world = play_grid("#########\n#.S-PM-.#\n#########\n");
    hold(world, RIGHT, 179);
    ASSERT_FIELD(world, "#1.sprite.image", "sun_open");
    hold(world, RIGHT, 60);
    ASSERT_FIELD(world, "#1.sprite.image", "sun_shutting");
    ck_assert_double_eq(x_of(world, "player"), 90);
    hold(world, RIGHT, 13);
    ASSERT_FIELD(world, "#1.sprite.image", "sun_shut");
    ck_assert_double_eq_tol(x_of(world, "player"), 110, 0.01);
    hold(world, LEFT, 227);
    ck_assert_double_eq(x_of(world, "player"), 70);
    step(world, 1);
    ASSERT_FIELD(world, "#1.gate.shut", "false");
}

static const char dark[] = "########################\n"
                           "#o-PL-----------------.#\n"
                           "############-###########\n"
                           "############=###########\n"
                           "#########4++++##########\n"
                           "########################\n";

static double light_at(const rp_world *world, int x) {
    return real(maze_light_at(world, point(x, 30)));
}

// Its light fades out over the last 32 pixels.
TEST_ROWS(in_the_dark_the_candle_lights_as_far_as_the_skill_allows, MAZE_SKILLS) {
    static const int reach[MAZE_SKILLS] = {170, 140, 115};
    rp_world *world = play_with(dark, "skill", skills[row]);
    ck_assert_double_eq(light_at(world, 70 + reach[row] - 32), 1);
    ck_assert_double_eq(light_at(world, 70 + reach[row] - 16), 0.5);
    ck_assert_double_eq(light_at(world, 70 + reach[row]), 0);
}

TEST(a_lamp_stays_lit_and_a_ghost_beyond_the_light_is_unseen) {
    rp_world *world = play_grid(dark);
    hold(world, RIGHT, 216);
    ASSERT_FIELD(world, "game.score", "50");
    ck_assert_double_eq(light_at(world, 90 + 58), 1);
    ck_assert_double_eq(light_at(world, 90 + 90), 0);
    ASSERT_FIELD(world, "ghost4.sprite.tint", "#ffffff00");
}

TEST(a_blue_flame_lights_the_whole_maze) {
    rp_world *world = play_grid(dark);
    hold(world, LEFT, 24);
    ck_assert_double_eq(light_at(world, 450), 1);
    ck_assert_uint_eq(RP_GET(world, rp_sprite, rp_find(world, "ghost4"))->tint, 0xFFFFFFFFU);
}

// The wisp has a start of 60, and the candle gains 40 a second until they are under 14 apart.
TEST(a_wisp_runs_from_the_candle_and_must_be_caught) {
    rp_world *world = play_grid("################\n#P.-W----------#\n################\n");
    hold(world, RIGHT, 69);
    ASSERT_FIELD(world, "game.pellets", "0");
    ASSERT_FIELD(world, "game.status", "playing");
    hold(world, RIGHT, 1);
    ASSERT_FIELD(world, "game.score", "310");
    ASSERT_FIELD(world, "game.status", "won");
}

TEST(at_a_fork_a_wisp_takes_the_way_that_is_further_from_the_candle) {
    rp_world *world = play_grid("######\n#P---#\n####-#\n###W-#\n####-#\n####.#\n######\n");
    step(world, 30);
    ASSERT_FIELD(world, "#2.runner.heading", "down");
}

TEST_ROWS(the_moth_comes_when_no_spark_is_gathered_and_snuffs_the_candle, MAZE_SKILLS) {
    static const int seconds[MAZE_SKILLS] = {15, 12, 8};
    rp_world *world = play_with(loop, "skill", skills[row]);
    int32_t lives = RP_STATE(world, maze_state)->lives;
    ck_assert_int_eq(lives, row == 0 ? 5 : 3);
    step(world, seconds[row] * RP_TICKS_PER_SECOND - 1);
    ASSERT_FIELD(world, "count.moth", "0");
    step(world, 1);
    ASSERT_FIELD(world, "count.moth", "1");
    // From (400, 312) it is 465 to the candle, and 30t + 6t^2 = 465 - 12 at t = 6.54 s.
    step(world, 390);
    ASSERT_FIELD(world, "game.scene", "play");
    step(world, 5);
    ck_assert_int_eq(RP_STATE(world, maze_state)->lives, lives - 1);
    ASSERT_FIELD(world, "count.moth", "0");
}

TEST(a_spark_drives_the_moth_off) {
    rp_world *world = play_grid("######\n#.P..#\n######\n");
    step(world, 800);
    ASSERT_FIELD(world, "count.moth", "1");
    hold(world, LEFT, 7);
    ASSERT_FIELD(world, "count.moth", "0");
    step(world, 719);
    ASSERT_FIELD(world, "count.moth", "0");
}

static const char gallery[] = "########################\n"
                              "#.oP----------------=1##\n"
                              "########################\n";

TEST_ROWS(the_skill_sets_the_speed_of_ghosts_and_the_length_of_a_fright, MAZE_SKILLS) {
    static const double speeds[MAZE_SKILLS] = {72, 90, 97.2};
    static const int frights[MAZE_SKILLS] = {525, 420, 315};
    rp_world *world = play_with(gallery, "skill", skills[row]);
    step(world, 60);
    ck_assert_double_eq_tol(430 - x_of(world, "ghost1"), speeds[row], 0.01);
    hold(world, LEFT, 7);
    ck_assert_int_eq(RP_STATE(world, maze_state)->fright_ticks, frights[row]);
}

TEST(an_endless_play_goes_round_with_both_sides_faster_each_time) {
    rp_world *world = play_with(
        "####################\n#.P--------------=1#\n####################\n", "rounds", "endless");
    for (int round = 1; round <= 3; round++) {
        hold(world, LEFT, 7);
        ASSERT_FIELD(world, "game.scene", "cleared");
        while (!rp_in_scene(world, "play")) {
            step(world, 1);
        }
        ck_assert_int_eq(RP_CORE(world)->cleared, round);
        ASSERT_FIELD(world, "game.pellets", "1");
    }
    hold(world, RIGHT, 60);
    ck_assert_double_eq_tol(x_of(world, "player") - 50, 100 * 1.09, 0.02);
    ck_assert_double_eq_tol(370 - x_of(world, "ghost1"), 90 * 1.12, 0.02);
    ASSERT_FIELD(world, "game.lives", "6");
}
