// What the second edition of Lilyhop adds. The frog starts at (208, 400), in cell (6, 12), and a
// hop is 32 in 8 ticks. Odd rows go left.
#include <crossing/crossing.h>

#include "support/fights.h"

enum { UP = 1 << CROSSING_UP, LEFT = 1 << CROSSING_LEFT, RIGHT = 1 << CROSSING_RIGHT };

static const char *const skills[CROSSING_SKILLS] = {"easy", "normal", "hard"};
static const char doorstep[] = "....HHHHH....";

// A lawn, with one row of the caller's above the start. `state` is the level's.
static rp_setup lawn_with(const char *row, const char *state, const char *const *options) {
    rp_buffer grid = {0};
    rp_buffer_printf(&grid, "%s\n", strchr(row, 'H') != NULL ? "............." : doorstep);
    for (int i = 1; i < CROSSING_SIDE - 2; i++) {
        rp_buffer_add(&grid, ".............\n");
    }
    rp_buffer_printf(&grid, "%s\n......P......\n", row);
    put_file("mine/lawn.txt", grid.data);
    rp_buffer_free(&grid);
    put_json("mine/lawn.json", "{'map': 'lawn.txt', 'players': [1, 2], 'state': {%s}}", state);
    return setup_with(&crossing_game, "mine/lawn.json", 0, options);
}

static rp_world *play_row(const char *row, const char *state) {
    return start(lawn_with(row, state, NULL));
}

static void hop_both(rp_world *world, uint32_t first, uint32_t second) {
    rp_step(world, &(rp_frame){{{first}, {second}}});
    step(world, 7);
}

static void hop(rp_world *world, uint32_t button) {
    hop_both(world, button, 0);
}

static double lane_speed(const rp_world *world) {
    return real(RP_GET(world, rp_move, RP_FIRST(world, crossing_lane))->velocity.x);
}

// The frog is alive after one tick, and meets its fate in the next.
static void assert_ends_after(rp_world *world, int tick, const char *fate) {
    step(world, tick - rp_now(world));
    ASSERT_FIELD(world, "player.frog.fate", "alive");
    step(world, 1);
    ASSERT_FIELD(world, "player.frog.fate", fate);
    ASSERT_FIELD(world, "game.lives", "3");
}

// The vehicles drive away from the frog, but for the last.
static const struct {
    const char *row, *state;
    double speed;
} speeds[] = {
    {"==F==========", "", -125},
    {"==D==========", "", -28},
    {"==C==========", "'pace': 2, 'row_pace': [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1.5, 1]", -150},
    {"~OO~~~~~~~~~~", "'row_pace': [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 0.5, 3]", -18.75},
    {"============F", "", -62.5},
};

TEST_ROWS(each_lane_has_its_own_speed, COUNT(speeds)) {
    rp_world *world = play_row(speeds[row].row, speeds[row].state);
    step(world, 1);
    ck_assert_double_eq(lane_speed(world), speeds[row].speed);
}

TEST_ROWS(the_skill_sets_the_lives_the_pace_and_the_time, CROSSING_SKILLS) {
    static const double wanted[CROSSING_SKILLS][3] = {
        {6, -40, 56.25}, {4, -50, 45}, {4, -62.5, 33.75}};
    rp_world *world = start(lawn_with("==C==========", "", RP_LIST("skill", skills[row])));
    ck_assert_double_eq(RP_STATE(world, crossing_state)->ticks_left, 60 * wanted[row][2]);
    step(world, 1);
    ck_assert_double_eq(RP_STATE(world, crossing_state)->lives, wanted[row][0]);
    ck_assert_double_eq_tol(lane_speed(world), wanted[row][1], 0.001);
}

// In column 6, 96 of its 210 ticks of calm are over. It then sinks for 80, and is under for 80.
TEST(a_turtle_carries_the_frog_while_it_sinks_and_drowns_it_when_under) {
    rp_world *world = play_row("~~~~~UUU~~~~~", "'pace': 0");
    hop(world, UP);
    step(world, 114 - 8);
    ASSERT_FIELD(world, "#1.sprite.image", "diver_trio_sinking");
    assert_ends_after(world, 114 + 79, "drowned");
}

TEST_ROWS(a_turtle_cannot_be_boarded_until_it_rises, 2) {
    rp_world *world = play_row("~~~~~UUU~~~~~", "'pace': 0");
    step(world, 114 + 80 + 79 - 8 + row);
    hop(world, UP);
    ASSERT_FIELD(world, "player.frog.fate", row == 0 ? "drowned" : "alive");
}

TEST(a_brown_turtle_never_dives) {
    rp_world *world = play_row("~~~~~OOO~~~~~", "'pace': 0");
    hop(world, UP);
    assert_ends_after(world, 2699, "late");
}

// Its middle is in column 7, so 59 of its 110 ticks of calm are over. It stirs for 60.
TEST(a_crocodile_bites_a_frog_on_its_head_when_its_jaws_open) {
    rp_world *world = play_row("~~~~~~KKK~~~~", "'pace': 0");
    hop(world, UP);
    assert_ends_after(world, 51 + 59, "bitten");
}

TEST_ROWS(a_crocodiles_back_and_tail_are_safe, 2) {
    rp_world *world = play_row(row == 0 ? "~~~~~KKK~~~~~" : "~~~~KKK~~~~~~", "'pace': 0");
    hop(world, UP);
    assert_ends_after(world, 2699, "late");
}

// 92 of its 200 ticks of calm are over. Its eyes show for 60, and its jaws for 140.
static const struct {
    int landing;
    bool bitten;
} visits[] = {{8, false}, {167, false}, {168, true}, {307, true}, {308, false}};

TEST_ROWS(a_home_with_open_jaws_in_it_bites_and_stays_empty, COUNT(visits)) {
    rp_world *world = play_row("....HHhHH....", "");
    step(world, visits[row].landing - 8);
    hop(world, UP);
    ASSERT_FIELD(world, "player.frog.fate", visits[row].bitten ? "bitten" : "home");
    step(world, 1);
    ASSERT_FIELD(world, "game.homes", visits[row].bitten ? "0" : "1");
    ASSERT_FIELD(world, "count.lurker", visits[row].bitten ? "1" : "0");
}

// After 200 ticks of calm and 80 of signals, its front comes from x = 424 at 8 a tick, and is past
// the frog's side, at 218, in the 26th.
TEST(a_train_comes_after_its_signal_and_does_not_brake) {
    rp_world *world = play_row("E############", "");
    hop(world, UP);
    step(world, 200 - 8);
    ck_assert_int_eq(RP_GET(world, crossing_cycle, RP_FIRST(world, crossing_cycle))->phase,
                     CROSSING_WARNING);
    assert_ends_after(world, 280 + 25, "run_over");
}

TEST(a_snake_turns_at_a_rock_and_at_the_edge) {
    rp_world *world = play_row("..S...R......", "");
    double least = 80;
    double most = 80;
    for (int tick = 0; tick < 600; tick++) {
        step(world, 1);
        double x = real(rp_position(world, RP_FIRST(world, crossing_snake)).x);
        least = x < least ? x : least;
        most = x > most ? x : most;
    }
    ck_assert_double_eq_tol(most, 192 - 22, 0.6);
    ck_assert_double_eq_tol(least, 22, 0.6);
}

static const struct {
    const char *row;
    double speed;
} sightings[] = {{".S...........", 70}, {".S..R........", 35}, {".........S...", 35}};

TEST_ROWS(a_snake_rushes_only_at_a_frog_in_plain_sight_ahead, COUNT(sightings)) {
    rp_world *world = play_row(sightings[row].row, "");
    hop(world, UP);
    ck_assert_double_eq(real(RP_GET(world, rp_move, RP_FIRST(world, crossing_snake))->velocity.x),
                        sightings[row].speed);
}

// It has 128 to go: 5 ticks at 35 while the frog is in its own row, and 107.2 at 70.
TEST(a_snake_bites) {
    rp_world *world = play_row(".S...........", "");
    hop(world, UP);
    assert_ends_after(world, 112, "bitten");
}

TEST(the_tide_slows_the_rivers_for_a_second_and_turns_them_round) {
    static const double flows[][2] = {{150, -37.5}, {180, -18.75}, {210, 0},    {240, 18.75},
                                      {570, 37.5},  {630, 0},      {690, -37.5}};
    rp_world *world = play_row("LLL~~~~~~~~~~", "'tide_ticks': 420");
    for (int i = 0; i < COUNT(flows); i++) {
        step(world, (int)flows[i][0] - rp_now(world));
        ck_assert_double_eq(lane_speed(world), flows[i][1]);
    }
}

TEST(the_heron_strikes_where_the_frog_was_when_its_shadow_fell) {
    rp_world *world = play_row("B............", "");
    hop(world, RIGHT);
    assert_ends_after(world, 180 + 79, "bitten");
}

TEST(one_hop_escapes_the_heron) {
    rp_world *world = play_row("B............", "");
    step(world, 180 + 72);
    hop(world, LEFT);
    step(world, 100);
    ASSERT_FIELD(world, "player.frog.fate", "alive");
}

// From the start, to the home in column 4 to 8.
static void go_home(rp_world *world, int player, int column) {
    for (int at = 6; at != column; at += rp_sign(column - at)) {
        uint32_t button = column < at ? LEFT : RIGHT;
        hop_both(world, player == 0 ? button : 0, player == 1 ? button : 0);
    }
    hop_both(world, player == 0 ? UP : 0, player == 1 ? UP : 0);
    step(world, 51);
}

TEST(an_endless_play_goes_round_a_twentieth_faster_each_time) {
    rp_world *world = start(lawn_with("C=..HHHHH....", "", RP_LIST("rounds", "endless")));
    rp_actor car = RP_FIRST(world, crossing_lane);
    rp_set_paused(world, car, true);
    for (int column = 4; column <= 8; column++) {
        go_home(world, 0, column);
    }
    step(world, 130);
    ASSERT_FIELD(world, "game.status", "playing");
    ASSERT_FIELD(world, "game.cleared", "1");
    ASSERT_FIELD(world, "game.homes", "0");
    ASSERT_FIELD(world, "game.lives", "5");
    ck_assert_double_eq_tol(lane_speed(world), -52.5, 0.001);
}

static rp_world *race_on(const char *row) {
    rp_setup setup = lawn_with(row, "", NULL);
    setup.players = 2;
    return start(setup);
}

TEST_ROWS(the_first_to_eight_homes_wins_a_race_over_as_many_levels_as_it_takes, 2) {
    rp_world *world = race_on(doorstep);
    for (int home = 0; home < 10; home++) {
        ASSERT_FIELD(world, "game.status", "playing");
        go_home(world, home < 2 ? 1 - row : row, 4 + home % 5);
        step(world, home == 4 ? 130 : 0);
    }
    ck_assert_int_eq(RP_CORE(world)->score_of[row], 8);
    ck_assert_int_eq(RP_CORE(world)->score_of[1 - row], 2);
    ck_assert_int_eq(RP_CORE(world)->winner, row + 1);
    ck_assert_int_eq(rp_player_result(world, row), RP_WON);
}

TEST(a_dead_heat_gives_both_the_home) {
    rp_world *world = race_on(doorstep);
    hop_both(world, UP, UP);
    ck_assert(RP_CORE(world)->score_of[0] == 1 && RP_CORE(world)->score_of[1] == 1);
    ASSERT_FIELD(world, "game.homes", "1");
}

TEST_ROWS(a_frog_that_is_a_tick_behind_falls_in_and_starts_again_at_no_cost, 2) {
    rp_world *world = race_on(doorstep);
    rp_frame frame = {0};
    frame.player[row].buttons = UP;
    rp_step(world, &frame);
    hop_both(world, UP, UP);
    const crossing_frog *second = RP_GET(world, crossing_frog, rp_player_actor(world, 1 - row));
    ck_assert_int_eq(second->fate, crossing_fate_drowned);
    ck_assert(RP_CORE(world)->score_of[row] == 1 && RP_CORE(world)->score_of[1 - row] == 0);
    step(world, 50);
    ck_assert_int_eq(second->fate, crossing_fate_alive);
    ASSERT_FIELD(world, "game.lives", "4");
}

TEST_ROWS(a_race_ends_when_no_home_is_filled_in_time_and_the_leader_wins, 2) {
    rp_world *world = race_on(doorstep);
    if (row == 1) {
        hop_both(world, 0, UP);
    }
    step(world, 2699);
    ASSERT_FIELD(world, "game.status", "playing");
    step(world, 1);
    ASSERT_FIELD(world, "game.status", "lost");
    ck_assert_int_eq(RP_CORE(world)->winner, row == 1 ? 2 : 0);
}

// The second frog goes to where the car is heading, and the first stays behind it.
TEST(drivers_brake_for_the_second_frog_too) {
    rp_world *world = race_on("=====C=======");
    for (int hops = 0; hops < 5; hops++) {
        hop_both(world, 0, LEFT);
    }
    ck_assert_double_eq(lane_speed(world), -25);
}
