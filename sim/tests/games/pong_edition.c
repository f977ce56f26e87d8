// The rules that Volley's second edition adds. The values are those of its page in docs/.
#include <math.h>

#include "pong/pong.h"
#include "support/plays.h"

enum { UP = 1 << PONG_UP, DOWN = 1 << PONG_DOWN };

static void wait_for(rp_world *world, const char *scene) {
    for (int ticks = 0; !rp_in_scene(world, scene); ticks++) {
        ASSERT(ticks < 600, "no scene %s", scene);
        step(world, 1);
    }
}

static rp_vec2 *velocity(rp_world *world) {
    return &RP_GET(world, rp_move, rp_find(world, "ball"))->velocity;
}

static void throw_ball(rp_world *world, int x, int y, int across, int down) {
    wait_for(world, "rally");
    RP_GET(world, rp_transform, rp_find(world, "ball"))->position.xy = point(x, y);
    *velocity(world) = point(across, down);
}

static void slide(rp_world *world, int tenths, uint32_t buttons) {
    rp_step(world, &(rp_frame){{{buttons, {(int16_t)tenths}}}});
}

// The ball is behind the paddles, and past any brick.
static void score_point(rp_world *world, bool for_left) {
    throw_ball(world, for_left ? 1020 : 4, 416, for_left ? 600 : -600, 0);
    step(world, 1);
}

TEST(a_slide_moves_the_paddle_by_tenths_and_goes_before_the_buttons) {
    rp_world *world = play(&pong_game, "versus");
    slide(world, 25, DOWN);
    ASSERT_FIELD(world, "player.transform.y", "418.5");
    step(world, 5);
    ASSERT_FIELD(world, "player.transform.y", "418.5");
}

TEST(a_quick_slide_is_made_up_at_the_paddles_speed_but_not_past_a_wall) {
    rp_world *world = play(&pong_game, "versus");
    slide(world, -350, 0);
    ASSERT_FIELD(world, "player.transform.y", "406");
    step(world, 9);
    ASSERT_FIELD(world, "player.transform.y", "381");
    slide(world, -6400, 0);
    step(world, 23);
    ASSERT_FIELD(world, "player.transform.y", "157");
    slide(world, 50, 0);
    ASSERT_FIELD(world, "player.transform.y", "162");
}

static const int slides[] = {-100, 0, 50, 100};

TEST_ROWS(a_moving_paddle_curves_the_ball_its_own_way, COUNT(slides)) {
    rp_world *world = play(&pong_game, "versus");
    throw_ball(world, 65, 416 + slides[row] / 10, -600, 0);
    slide(world, slides[row], 0);
    step(world, 39);
    // 420 a second each second at full speed, less 2% each tick.
    double gained = 420.0 / 60 * slides[row] / 100 * (1 - pow(0.98, 40)) / 0.02;
    ck_assert_double_eq_tol(real(velocity(world)->y), gained, 0.05);
    ck_assert_int_eq(velocity(world)->x, RP_FIXED(635));
}

TEST(a_wall_takes_the_spin_off) {
    rp_world *world = play(&pong_game, "versus");
    throw_ball(world, 300, 106, 600, -300);
    RP_GET(world, pong_ball, rp_find(world, "ball"))->spin = RP_FIXED(400);
    step(world, 20);
    ck_assert_int_eq(velocity(world)->y, RP_FIXED(300));
}

TEST(a_point_scores_100_with_50_for_each_return_and_25_for_spin) {
    rp_world *world = play(&pong_game, "computer");
    for (int i = 0; i < 3; i++) {
        throw_ball(world, 65, 416, -600, 0);
        hold(world, i == 0 ? UP : 0, 1);
    }
    score_point(world, true);
    ck_assert_int_eq(RP_CORE(world)->score, 100 + 3 * 50 + 25);
    ASSERT_FIELD(world, "game.points", "1");
    throw_ball(world, 65, 416, -600, 0);
    step(world, 1);
    score_point(world, false);
    score_point(world, true);
    ck_assert_int_eq(RP_CORE(world)->score, 275 + 100);
}

TEST(the_ladder_is_five_matches_to_4_and_one_to_5_with_250_for_each_point_of_margin) {
    static const char *const levels[] = {"porch", "rink", "parlour", "vents", "yard", "summit"};
    rp_world *world = play(&pong_game, "");
    int score = 0;
    for (int rung = 0; rung < COUNT(levels); rung++) {
        int to_win = rung < 5 ? 4 : 5;
        score_point(world, false);
        for (int point = 0; point < to_win; point++) {
            ASSERT_FIELD(world, "game.level", levels[rung]);
            ASSERT_FIELD(world, "game.winner", "0");
            score_point(world, true);
        }
        score += to_win * 100 + (to_win - 1) * 250;
        ck_assert_int_eq(RP_CORE(world)->score, score);
        ASSERT_FIELD(world, "game.scene", rung < 5 ? "applause" : "over");
    }
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "game.cleared", "6");
}

static const int tops[] = {770, 1100, 1100};

TEST_ROWS(the_top_speed_is_lower_on_easy, PONG_SKILLS) {
    rp_setup setup = setup_of(&pong_game, "versus", 0);
    setup.options[PONG_SKILL] = row;
    rp_world *world = start(setup);
    throw_ball(world, 65, 416, -1090, 0);
    step(world, 1);
    ck_assert_double_eq_tol(real(velocity(world)->x), tops[row], 0.01);
}

TEST_ROWS(a_bumper_turns_the_ball_and_keeps_its_speed_across, 2) {
    rp_world *world = play(&pong_game, "versus_parlour");
    throw_ball(world, 400, row == 0 ? 236 : 236 - 38, 600, 0);
    step(world, 12);
    ck_assert_int_eq(velocity(world)->x, RP_FIXED(row == 0 ? -600 : 600));
    ck_assert(row == 0 ? rp_abs(velocity(world)->y) < RP_ONE : velocity(world)->y < -RP_FIXED(100));
    ck_assert_double_le(fabs(real(velocity(world)->y)), 1.2 * 600);
}

TEST_ROWS(the_wind_pushes_at_700_within_its_band_and_turns_every_7_seconds, 2) {
    rp_world *world = play(&pong_game, "versus_vents");
    while (rp_now(world) < 420 * row) {
        throw_ball(world, 200, 416, 600, 0);
        step(world, 1);
    }
    throw_ball(world, 305, 416, 600, 0);
    step(world, 50);
    // The ball is 16 wide, so it touches the band of 280 for 30 ticks.
    ck_assert_double_eq_tol(real(velocity(world)->y), (row == 0 ? 700 : -700) * 30 / 60.0, 0.01);
}

TEST(a_brick_saves_one_point) {
    rp_world *world = play(&pong_game, "yard");
    throw_ball(world, 985, 160, 600, 0);
    step(world, 10);
    ck_assert_int_eq(RP_COUNT(world, pong_brick), 4);
    ASSERT_FIELD(world, "ball.move.velocity.x", "-600");
    ASSERT_FIELD(world, "game.score", "150");
    ASSERT_FIELD(world, "game.points", "0");
    throw_ball(world, 985, 160, 600, 0);
    step(world, 10);
    ASSERT_FIELD(world, "game.points", "1");
}

TEST(two_bricks_are_mended_for_each_serve) {
    rp_world *world = play(&pong_game, "yard");
    for (int y = 160; y < 736; y += 128) {
        throw_ball(world, 985, y, 600, 0);
        step(world, 1);
    }
    ck_assert_int_eq(RP_COUNT(world, pong_brick), 0);
    score_point(world, true);
    wait_for(world, "rally");
    ck_assert_int_eq(RP_COUNT(world, pong_brick), 2);
}

// The player is below the middle, and the rival makes no error.
static rp_world *returned_by(const char *level) {
    rp_world *world = play(&pong_game, level);
    RP_GET(world, pong_computer, rp_find(world, "player2"))->error = 0;
    hold(world, DOWN, 10);
    throw_ball(world, 660, 416, 300, 0);
    while (velocity(world)->x > 0) {
        step(world, 1);
    }
    return world;
}

TEST(each_style_returns_in_its_own_way) {
    rp_world *dabble = returned_by("porch");
    ASSERT_FIELD(dabble, "ball.move.velocity.y", "0");
    ASSERT_FIELD(dabble, "ball.ball.spin", "0");
    ck_assert_int_eq(velocity(dabble)->x, -RP_FIXED(335));
    rp_world *curlew = returned_by("rink");
    ck_assert_int_lt(RP_GET(curlew, pong_ball, rp_find(curlew, "ball"))->spin, -RP_FIXED(300));
    rp_world *tilt = returned_by("parlour");
    ck_assert_int_lt(velocity(tilt)->y, -RP_FIXED(100));
    ASSERT_FIELD(tilt, "ball.ball.spin", "0");
    ck_assert_int_eq(velocity(returned_by("vents"))->x, -RP_FIXED(335 + 70));
}

TEST_ROWS(a_rival_errs_more_as_a_rally_goes_on, 2) {
    rp_setup setup = setup_of(&pong_game, "porch", 0);
    const rp_content *content = load(&setup);
    double worst = 0;
    for (; setup.seed < 100; setup.seed++) {
        rp_world *world = create(content, &setup);
        throw_ball(world, 100, 416, 800, 0);
        RP_STATE(world, pong_state)->rally = 10 * row;
        step(world, 21);
        worst =
            fmax(worst,
                 fabs(real(RP_GET(world, pong_computer, rp_find(world, "player2"))->target) - 416));
    }
    double limit = 52 * (0.6 + 0.18 * 10 * row);
    ck_assert(worst > 0.9 * limit && worst < limit + 0.01);
}
