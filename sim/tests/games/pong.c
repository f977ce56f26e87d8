#include <math.h>

#include "pong/pong.h"
#include "support/plays.h"

enum { REVISIONS = 2 };

// From the rules: a 12x90 paddle and a 16x16 ball meet when their centres are this near.
static const double reach_x = 14;
static const double reach_y = 53;
static const double ball_half = 8;
static const double slack = 0.01;

typedef struct court {
    rp_world *world;
    rp_actor ball, paddles[2];
    rp_vec2 *at, *velocity;
    double highest, lowest; // of the ball's centre
    snapshot rally;
} court;

static rp_world *play_under(int rules, const char *level) {
    rp_setup setup = setup_of(&pong_game, level, 0);
    setup.rules = rules;
    return start(setup);
}

static const char *tuning_file(int rules) {
    return rules == 1 ? "assets/pong/rules/1/game.json" : "assets/pong/game.json";
}

static court in_rally(int rules) {
    rp_world *world = play_under(rules, "versus");
    while (!rp_in_scene(world, "rally")) {
        step(world, 1);
    }
    const pong_tuning *tuning = RP_TUNING(world, pong_tuning);
    rp_actor ball = rp_find(world, "ball");
    return (court){world,
                   ball,
                   {rp_find(world, "player"), rp_find(world, "player2")},
                   &RP_GET(world, rp_transform, ball)->position.xy,
                   &RP_GET(world, rp_move, ball)->velocity,
                   real(tuning->top) + ball_half,
                   real(tuning->bottom) - ball_half,
                   save(world)};
}

static rp_fixed fixed(double value) {
    return (rp_fixed)lround(value * RP_ONE);
}

static double between(masher *source, double low, double high) {
    return low + (high - low) * rp_random_next(source->random) / UINT32_MAX;
}

// Mirrors `y` in the walls, one at a time, and counts them.
static double mirrored(const court *game, double y, int *bounces) {
    for (*bounces = 0; y < game->highest || y > game->lowest; ++*bounces) {
        y = 2 * (y < game->highest ? game->highest : game->lowest) - y;
    }
    return y;
}

static void throw_ball(const court *game, double x, double y, double across, double down) {
    ASSERT(rp_snapshot_restore(game->world, game->rally.bytes, game->rally.size), "refused");
    *game->at = (rp_vec2){fixed(x), fixed(y)};
    *game->velocity = (rp_vec2){fixed(across), fixed(down)};
}

// Its `min` and `max` are what game.json may give.
static const rp_field *tuning_field(const char *name) {
    const rp_field *found = pong_game.tuning;
    while (strcmp(found->name, name) != 0) {
        found++;
    }
    return found;
}

static double most(const char *name) {
    return real(tuning_field(name)->max);
}

static double least(const char *name) {
    return real(tuning_field(name)->min);
}

TEST_ROWS(the_ball_is_served_at_400_along_each_axis, REVISIONS) {
    court game = in_rally(row + 1);
    ck_assert_int_eq(rp_abs(game.velocity->x), RP_FIXED(400));
    ck_assert_int_eq(rp_abs(game.velocity->y), RP_FIXED(400));
}

static const double contacts[] = {-53, -26.5, -1, 0, 10, 53};

TEST_ROWS(the_slope_of_a_return_follows_the_point_of_contact, 2 * COUNT(contacts) * REVISIONS) {
    court game = in_rally(row / (2 * COUNT(contacts)) + 1);
    const pong_tuning *tuning = RP_TUNING(game.world, pong_tuning);
    rp_vec2 paddle = rp_position(game.world, game.paddles[row % 2]);
    double facing = row % 2 == 0 ? 1 : -1;
    double contact = contacts[row / 2 % COUNT(contacts)];
    throw_ball(&game, real(paddle.x) + facing * (reach_x + 5), real(paddle.y) + contact - 2.5,
               -facing * 600, 300);
    step(game.world, 1);
    double speed = 600 + real(tuning->speed_gain);
    ck_assert_double_eq(real(game.velocity->x), facing * speed);
    ck_assert_double_eq_tol(real(game.velocity->y) / speed,
                            real(tuning->steepest) * contact / reach_y, 0.0001);
}

TEST_ROWS(a_return_is_never_faster_than_the_top_speed, REVISIONS) {
    court game = in_rally(row + 1);
    rp_fixed top = RP_TUNING(game.world, pong_tuning)->top_speed;
    throw_ball(&game, 65, 416, 1 - real(top), 0);
    step(game.world, 1);
    ck_assert_int_eq(game.velocity->x, top);
}

// Doubles say where the ball crosses the plane of the face, after any bounces.
TEST_ROWS(at_any_speed_a_ball_is_returned_exactly_if_it_meets_the_face, REVISIONS) {
    court game = in_rally(row + 1);
    masher source = masher_of(1);
    int outcomes[2] = {0};
    for (int trial = 0; trial < 6000; trial++) {
        rp_actor paddle = game.paddles[trial % 2];
        double facing = trial % 2 == 0 ? 1 : -1;
        double speed = between(&source, least("top_speed"), most("top_speed"));
        double slope = between(&source, -most("steepest"), most("steepest"));
        double distance = between(&source, 0, speed / 20);
        double y = between(&source, game.highest, game.lowest);
        int bounces = 0;
        double arrival = mirrored(&game, y + slope * distance, &bounces);
        double centre = fmin(fmax(arrival + between(&source, -90, 90), 157), 675);
        double x = real(rp_position(game.world, paddle).x) + facing * (reach_x + distance);
        throw_ball(&game, x, y, -facing * speed, slope * speed);
        RP_GET(game.world, rp_transform, paddle)->position.y = fixed(centre);
        while (rp_in_scene(game.world, "rally") && facing * game.velocity->x < 0) {
            step(game.world, 1);
        }
        bool returned = rp_in_scene(game.world, "rally");
        double miss = fabs(arrival - centre) - reach_y;
        ASSERT(fabs(miss) < slack || returned == (miss < 0), "trial %d misses by %g", trial, miss);
        outcomes[returned]++;
    }
    ck_assert(outcomes[0] > 1000 && outcomes[1] > 1000);
}

static const double bottoms[] = {736, 300};

TEST_ROWS(the_ball_bounces_off_each_wall_that_it_reaches_in_a_tick, COUNT(bottoms) * REVISIONS) {
    int rules = row / COUNT(bottoms) + 1;
    patch_number(tuning_file(rules), "bottom", bottoms[row % COUNT(bottoms)]);
    court game = in_rally(rules);
    masher source = masher_of(2);
    double fastest = most("top_speed") * most("steepest");
    for (int trial = 0; trial < 5000; trial++) {
        double y = between(&source, game.highest, game.lowest);
        double down = between(&source, -fastest, fastest);
        throw_ball(&game, 512, y, 60, down);
        step(game.world, 1);
        int bounces = 0;
        double wanted = mirrored(&game, y + down / 60, &bounces);
        ASSERT(fabs(real(game.at->y) - wanted) < slack &&
                   game.velocity->y == fixed(bounces % 2 == 0 ? down : -down),
               "from %g at %g, after %d bounces", y, down, bounces);
    }
}

// -1 above the paddle or 1 below it while the ball is alongside, and else 0.
static int side_of(const court *game, rp_actor paddle) {
    rp_vec2 offset = rp_vec2_sub(*game->at, rp_position(game->world, paddle));
    if (fabs(real(offset.x)) > reach_x - slack) {
        return 0;
    }
    ASSERT(fabs(real(offset.y)) > reach_y - slack, "tick %d: the ball is inside a paddle",
           rp_now(game->world));
    return rp_sign(offset.y);
}

// Each row takes the least or the most of three speeds.
TEST_ROWS(under_random_play_the_ball_stays_in_court_and_on_its_side_of_a_paddle, 8 * REVISIONS) {
    int rules = row / 8 + 1;
    static const char *const speeds[] = {"paddle_speed", "serve_speed", "top_speed"};
    for (int i = 0; i < COUNT(speeds); i++) {
        patch_number(tuning_file(rules), speeds[i],
                     (row >> i & 1) != 0 ? most(speeds[i]) : 4 * least(speeds[i]));
    }
    patch_number(tuning_file(rules), "steepest", most("steepest"));
    patch_number(tuning_file(rules), "count_ticks", 1);
    patch_number(tuning_file(rules), "cheer_ticks", 1);
    court game = in_rally(rules);
    masher hands = masher_of((uint64_t)row);
    int sides[2] = {0};
    int returns = 0;
    for (int tick = 0; tick < 40000; tick++) {
        RP_CORE(game.world)->score = RP_STATE(game.world, pong_state)->rival_score = 0;
        RP_STATE(game.world, pong_state)->points = 0;
        rp_fixed before = game.velocity->x;
        rp_step(game.world, mash(&hands));
        returns += rp_sign(before) * rp_sign(game.velocity->x) < 0;
        ASSERT(real(game.at->y) >= game.highest && real(game.at->y) <= game.lowest,
               "tick %d: the ball is in a wall", tick);
        for (int i = 0; i < 2; i++) {
            int side = side_of(&game, game.paddles[i]);
            ASSERT(side * sides[i] >= 0, "tick %d: the ball went through a paddle", tick);
            sides[i] = side;
        }
    }
    ck_assert_int_gt(returns, 0);
    ASSERT_NO_FAULT(game.world);
}

TEST_ROWS(at_any_speed_the_solo_wall_returns_the_ball, REVISIONS) {
    masher source = masher_of(3);
    rp_world *world = play_under(row + 1, "solo");
    while (!rp_in_scene(world, "rally")) {
        step(world, 1);
    }
    rp_actor ball = rp_find(world, "ball");
    double face = real(RP_STATE(world, pong_state)->wall) - ball_half;
    for (int trial = 0; trial < 2000; trial++) {
        double speed = between(&source, least("top_speed"), most("top_speed"));
        double distance = between(&source, 0, speed / 60 - slack);
        RP_GET(world, rp_transform, ball)->position.x = fixed(face - distance);
        RP_GET(world, rp_move, ball)->velocity.x = fixed(speed);
        step(world, 1);
        ASSERT(fabs(real(rp_position(world, ball).x) - (face + distance - speed / 60)) < slack &&
                   RP_GET(world, rp_move, ball)->velocity.x == -fixed(speed),
               "from %g away at %g", distance, speed);
    }
}

TEST_ROWS(random_play_ends_when_one_side_has_seven_with_no_fault, 3 * 3 * REVISIONS) {
    rp_setup setup = real_setup(row % 3, (uint64_t)row);
    setup.options[PONG_SKILL] = row / 3 % 3;
    setup.rules = row / 9 + 1;
    rp_world *world = start(setup);
    masher hands = masher_of((uint64_t)row);
    for (int tick = 0; tick < 20000; tick++) {
        rp_step(world, mash(&hands));
    }
    ASSERT_NO_FAULT(world);
    int left = setup.rules == 1 ? RP_CORE(world)->score : RP_STATE(world, pong_state)->points;
    int right = RP_STATE(world, pong_state)->rival_score;
    ck_assert(rp_max(left, right) == 7 && left != right);
    ASSERT_FIELD(world, "game.status", left > right ? "won" : "lost");
    ASSERT_FIELD(world, "game.winner", left > right ? "1" : "2");
}
