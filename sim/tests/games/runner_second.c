// What Tumblescale's second edition adds, one rule at a time.
#include "support/courses.h"

static runner_body on_floor(const char *rows, int skill) {
    rp_buffer text = {0};
    rp_buffer_printf(&text, "flat,0,512,,,,8,256\n%s\n", rows);
    rp_world *world = start(at_skill(course_of(text.data), skill));
    rp_buffer_free(&text);
    return hero_of(world);
}

static runner_body with(const char *rows) {
    return on_floor(rows, runner_skill_normal);
}

static runner_state *state_of(runner_body body) {
    return RP_STATE(body.world, runner_state);
}

static void spin_dash(runner_body body) {
    hold(body.world, DOWN, 1);
    hold(body.world, DOWN | JUMP, 1);
    step(body.world, 1);
}

// The highest that the hero's centre gets, above where it is now.
static double rise_of(runner_body body, uint32_t buttons, int ticks) {
    rp_fixed start = body.at->y;
    rp_fixed highest = start;
    for (int tick = 0; tick < ticks; tick++) {
        hold(body.world, buttons, 1);
        highest = rp_min(highest, body.at->y);
    }
    return real(start - highest);
}

// Its face is at 584, and the hero is 9 wide to either side.
TEST(only_a_fast_roll_breaks_a_barrier) {
    runner_body body = with("barrier,600,512");
    hold(body.world, RIGHT, 130);
    hold(body.world, DOWN, 40);
    for (int jump = 0; jump < 3; jump++) {
        hold(body.world, RIGHT | JUMP, 40);
        hold(body.world, RIGHT, 40);
    }
    body.at->x = RP_FIXED(540);
    body.hero->speed = RP_FIXED(10);
    hold(body.world, RIGHT | JUMP, 70);
    ck_assert_double_eq(real(body.at->x), 575);
    spin_dash(body);
    step(body.world, 20);
    ck_assert_double_gt(real(body.at->x), 700);
}

TEST_ROWS(a_box_opens_to_a_ball_alone, 5) {
    static const char *const boxes[] = {"rings_box,200,512", "bubble_box,200,512",
                                        "ember_box,200,512", "magnet_box,200,512",
                                        "life_box,200,512"};
    runner_body walker = with(boxes[row]);
    hold(walker.world, RIGHT, 120);
    ck_assert_int_eq(RP_CORE(walker.world)->score, 0);
    runner_body body = with(boxes[row]);
    spin_dash(body);
    step(body.world, 30);
    ck_assert_int_eq(RP_CORE(body.world)->score, 100);
    ck_assert_int_eq(state_of(body)->rings, row == 0 ? 10 : 0);
    ck_assert_int_eq(state_of(body)->lives, row == 4 ? 5 : 4);
    ck_assert_int_eq(body.hero->shield, row % 4);
}

TEST_ROWS(a_shield_takes_one_hit_and_spares_the_rings, 3) {
    runner_body body = with("spikes,200,512");
    body.hero->shield = 1 + row;
    state_of(body)->rings = 7;
    hold(body.world, RIGHT, 80);
    ck_assert_int_gt(body.hero->mercy, 0);
    ck_assert_int_eq(body.hero->shield, runner_shield_none);
    ck_assert_int_eq(state_of(body)->rings, 7);
}

// A rise at 6 comes to 6 x 6 / (2 x 0.21875), and half of the first tick's 6: 85.
TEST(a_bubble_gives_one_more_jump) {
    runner_body body = with("");
    body.hero->shield = runner_shield_bubble;
    hold(body.world, JUMP, 29);
    step(body.world, 1);
    ck_assert_double_eq_tol(rise_of(body, JUMP, 30), 85, 1);
    step(body.world, 1);
    ck_assert_double_eq(rise_of(body, JUMP, 10), 0);
}

TEST(an_ember_dashes_in_the_air) {
    runner_body body = with("");
    body.hero->shield = runner_shield_ember;
    hold(body.world, JUMP, 20);
    step(body.world, 1);
    hold(body.world, JUMP, 1);
    ck_assert_double_eq(real(body.hero->velocity.x), 9);
}

// It flickers for 30 ticks, or 45 on easy, and then burns.
TEST_ROWS(a_vent_burns_after_its_warning_all_but_an_ember, 3) {
    runner_body body = on_floor("vent,64,512", row == 1 ? runner_skill_easy : runner_skill_normal);
    body.hero->shield = row == 2 ? runner_shield_ember : runner_shield_none;
    step(body.world, row == 1 ? 45 : 30);
    ck_assert_int_eq(body.hero->fate, runner_fate_alive);
    step(body.world, 1);
    ck_assert_int_eq(body.hero->fate, row == 2 ? runner_fate_alive : runner_fate_hit);
}

// It reaches 16 + 8 above its centre at 493, and a magnet 64 more: to 405.
TEST_ROWS(a_magnet_takes_rings_from_afar, 2) {
    runner_body body = with("ring,64,406\nring,64,404");
    body.hero->shield = row == 1 ? runner_shield_magnet : runner_shield_bubble;
    step(body.world, 1);
    ck_assert_int_eq(state_of(body)->rings, row);
}

TEST_ROWS(skill_sets_the_lives_and_what_a_hit_costs, 3) {
    runner_body body = on_floor("spikes,64,512", row);
    state_of(body)->rings = 9;
    step(body.world, 1);
    ck_assert_int_eq(state_of(body)->lives, ((const int[]){6, 4, 3})[row]);
    ck_assert_int_eq(state_of(body)->rings, row == runner_skill_easy ? 4 : 0);
}

TEST(a_plank_holds_for_36_ticks_and_is_back_120_later) {
    runner_body body = hero_of(start(course_of("flat,0,600\nplank,64,512\n")));
    const rp_sprite *sprite = RP_GET(body.world, rp_sprite, RP_FIRST(body.world, runner_platform));
    step(body.world, 37);
    ck_assert(body.hero->grounded);
    step(body.world, 1);
    ck_assert(!body.hero->grounded);
    step(body.world, 118);
    ck_assert((sprite->flags & RP_SPRITE_HIDDEN) != 0);
    step(body.world, 1);
    ck_assert((sprite->flags & RP_SPRITE_HIDDEN) == 0);
}

TEST(a_lift_takes_up_whoever_stands_under_it) {
    ck_assert_double_eq_tol(rise_of(with("lift,64,404"), 0, 260), 108 + 112, 0.1);
}

// A quarter of its period of 260 takes it its reach of 130.
TEST(a_ferry_carries_its_rider) {
    runner_body body = hero_of(start(course_of("flat,0,900\nferry,64,512\n")));
    step(body.world, 65);
    ck_assert(body.hero->grounded);
    ck_assert_double_eq_tol(real(body.at->x), 64 + 130, 0.1);
}

// The wind ends 260 up, where the body's centre is 16 higher, and 5 a tick rises 60 more.
TEST(a_fan_holds_the_hero_up) {
    runner_body body = with("fan,64,512");
    ck_assert_double_eq_tol(rise_of(body, 0, 200), 260 + 16 - 19 + 57, 6);
    step(body.world, 200);
    ck_assert_double_lt(real(body.at->y), FLOOR - 200);
}

TEST(a_bumper_throws_up_at_9) {
    runner_body body = with("bumper,64,400");
    runner_take_off(&body);
    body.at->y = RP_FIXED(400 - 32 - 15);
    step(body.world, 1);
    ck_assert_double_eq(real(body.hero->velocity.y), -9);
}

// Its first tick is a walk of 0.5. It then warns for 35, and charges at 7 times that pace.
TEST(a_beetle_stops_and_then_charges) {
    runner_body body = with("beetle,300,512");
    rp_actor beetle = RP_FIRST(body.world, runner_patrol);
    step(body.world, 36);
    ck_assert_double_eq(real(rp_position(body.world, beetle).x), 299.5);
    step(body.world, 10);
    ck_assert_double_eq(real(rp_position(body.world, beetle).x), 299.5 - 35);
}

// A hop takes 300 / 6 ticks.
TEST(a_hopper_hops_64_high) {
    runner_body body = with("hopper,600,512");
    rp_actor hopper = RP_FIRST(body.world, runner_path);
    step(body.world, 25);
    ck_assert_double_eq_tol(real(rp_position(body.world, hopper).y), FLOOR - 64, 0.2);
    step(body.world, 25);
    ck_assert_double_eq_tol(real(rp_position(body.world, hopper).y), FLOOR, 0.2);
}

TEST(a_mace_goes_round_84_from_its_hub) {
    runner_body body = with("mace,600,412");
    for (int tick = 0; tick < 170; tick++) {
        step(body.world, 1);
        rp_vec2 at = rp_position(body.world, RP_FIRST(body.world, runner_path));
        ck_assert_double_eq_tol(real(rp_vec2_length(rp_vec2_sub(at, point(600, 412)))), 84, 0.1);
    }
}

TEST_ROWS(an_owl_drops_straight_down_and_a_cannon_fires_level, 2) {
    runner_body body = with(row == 0 ? "owl,300,392" : "cannon,300,512");
    step(body.world, 32);
    rp_actor shot = RP_FIRST(body.world, runner_lobbed);
    rp_vec2 before = rp_position(body.world, shot);
    step(body.world, 10);
    rp_vec2 way = rp_vec2_sub(rp_position(body.world, shot), before);
    ck_assert_double_eq(real(way.x), row == 0 ? 0 : -30);
    ck_assert(row == 0 ? way.y > RP_FIXED(10) : way.y == 0);
}

TEST_ROWS(any_hill_can_be_walked_up_from_a_stand_but_in_classic, 2) {
    rp_setup setup = course_of("flat,0,512\nplunge,256,256,,true\nflat,768,256\n");
    setup.rules = 1 + row;
    runner_body body = hero_of(start(setup));
    body.at->x = RP_FIXED(246);
    hold(body.world, RIGHT, 900);
    ck_assert_int_eq(real(body.at->x) > 768, row == 1);
}

static const char *const bosses[] = {"dredger,700,512", "boiler,700,512", "stormowl,700,512"};

// The hero cannot be hurt while it waits.
static void wait_for(runner_body body, const runner_boss *boss, runner_phase phase) {
    for (int tick = 0; boss->phase != (int32_t)phase; tick++) {
        ASSERT(tick < 1000, "it is still %s", RP_WORDS(runner_phase)[boss->phase]);
        body.hero->mercy = 2;
        step(body.world, 1);
    }
}

static void pounce(runner_body body) {
    runner_take_off(&body);
    runner_set_stance(&body, runner_stance_rolled);
    *body.at =
        rp_vec2_sub(rp_position(body.world, RP_FIRST(body.world, runner_boss)), point(0, 40));
    step(body.world, 1);
}

static runner_boss *enter_arena(runner_body body) {
    body.at->x = RP_FIXED(500);
    return RP_GET(body.world, runner_boss, RP_FIRST(body.world, runner_boss));
}

TEST_ROWS(a_boss_bars_the_way_until_it_has_taken_4_6_or_8_hits, 3 * 3) {
    runner_body body = on_floor(bosses[row / 3], row % 3);
    const runner_boss *boss = enter_arena(body);
    body.hero->mercy = 300;
    hold(body.world, RIGHT, 200);
    ck_assert_double_eq(real(body.at->x), 1000);
    for (int hit = 0; hit < 4 + 2 * (row % 3); hit++) {
        wait_for(body, boss, runner_phase_warning);
        pounce(body);
        ck_assert_int_eq(boss->hits, hit);
        wait_for(body, boss, runner_phase_open);
        pounce(body);
        ck_assert_int_eq(boss->hits, hit + 1);
    }
    wait_for(body, boss, runner_phase_beaten);
    ck_assert_int_eq(RP_CORE(body.world)->score, 5000);
    hold(body.world, RIGHT, 300);
    ck_assert_double_gt(real(body.at->x), 1100);
}

TEST_ROWS(a_strike_hurts_a_ball_and_a_lost_life_heals_the_boss_but_on_easy, 2) {
    runner_body body = on_floor(bosses[0], row);
    const runner_boss *boss = enter_arena(body);
    wait_for(body, boss, runner_phase_open);
    pounce(body);
    wait_for(body, boss, runner_phase_striking);
    body.hero->mercy = 0;
    pounce(body);
    ck_assert_int_eq(body.hero->fate, runner_fate_hit);
    step(body.world, 100);
    ck_assert_int_eq(boss->hits, row == runner_skill_easy);
    ck_assert_double_eq(real(body.at->x), 64);
    ASSERT_FIELD(body.world, "game.fight_at.x", "0");
    ck_assert_int_eq(RP_CORE(body.world)->music, 0);
}
