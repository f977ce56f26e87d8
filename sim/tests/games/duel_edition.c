// The rules that the second edition adds. The values are those of docs/games/duel.md.
#include "support/duels.h"

enum { HEALTH = 160, ATTACK = 1U << DUEL_ATTACK, DOWN = 1U << DUEL_DOWN, RIGHT = 1U << DUEL_RIGHT };

static void await_fight(rp_world *world) {
    while (!rp_in_scene(world, "fight")) {
        step(world, 1);
    }
}

static rp_world *fight(rp_setup setup) {
    rp_world *world = start(setup);
    await_fight(world);
    return world;
}

static rp_world *odo_against_odo(const char *level) {
    return fight(match_of(level, 0, "odo", "odo"));
}

static void stand(rp_world *world, int first_x, int second_x) {
    *feet_of(world, "player") = point(first_x, 0);
    *feet_of(world, "player2") = point(second_x, 0);
}

static void wait_until(rp_world *world, int fight_tick) {
    step(world, fight_tick - rp_scene_ticks(world));
}

// One blow at a rival who stands still. Returns its damage.
static int blow(rp_world *world, uint32_t buttons) {
    rp_fighter *rival = duel_fighter(world, 1);
    rival->health = 100;
    stand(world, -40, 40);
    hold(world, buttons, 1);
    step(world, 80);
    return 100 - rival->health;
}

TEST_ROWS(a_move_loses_an_eighth_for_each_use_among_the_last_five, 2) {
    // The haymaker does 19, and what it loses is rounded down.
    static const int damages[2][7] = {{19, 19, 19, 19, 19, 19, 19}, {19, 17, 15, 12, 10, 8, 8}};
    rp_setup setup = match_of("versus_wharf", 0, "odo", "odo");
    setup.rules = row + 1;
    rp_world *world = fight(setup);
    for (int use = 0; use < 7; use++) {
        ck_assert_int_eq(blow(world, RIGHT | ATTACK), damages[row][use]);
    }
    for (int use = 0; use < DUEL_RECENT; use++) {
        blow(world, ATTACK);
    }
    ck_assert_int_eq(blow(world, RIGHT | ATTACK), 19);
}

static void throw_missile(rp_world *world) {
    hold(world, DOWN, 2);
    hold(world, DOWN | RIGHT, 2);
    hold(world, RIGHT | 1U << DUEL_SPECIAL, 1);
}

TEST(a_missile_keeps_the_weakness_that_it_was_thrown_with) {
    rp_world *world = fight(match_of("versus_wharf", 0, "ansel", "odo"));
    for (int use = 0; use < 3; use++) {
        stand(world, -300, 200);
        duel_fighter(world, 1)->health = HEALTH;
        throw_missile(world);
        step(world, 60);
        hold(world, use == 2 ? ATTACK : 0, 1);
        step(world, 140);
    }
    ck_assert_int_eq(duel_fighter(world, 1)->health, HEALTH - (10 - 10 * 2 / 8));
}

TEST_ROWS(the_computer_learns_a_missile_at_its_third_use_and_stops_being_hit, 2) {
    rp_setup setup = match_of("wharf", 0, "isaura", "odo");
    setup.rules = row + 1;
    const rp_content *content = load(&setup);
    int late_hits = 0;
    for (setup.seed = 0; setup.seed < 8; setup.seed++) {
        rp_world *world = create(content, &setup);
        await_fight(world);
        for (int use = 1; use <= 6; use++) {
            stand(world, -220, 220);
            throw_missile(world);
            step(world, 2);
            ck_assert_int_eq(duel_learnt_move(world, 0) != 0, row == 1 && use >= 3);
            for (int tick = 0; tick < 70; tick++) {
                feet_of(world, "player2")->x = RP_FIXED(220);
                step(world, 1);
                late_hits += use >= 3 && duel_fighter(world, 1)->struck_by != 0;
            }
        }
    }
    ASSERT(row == 0 ? late_hits >= 16 : late_hits <= 2, "%d of 32 hit", late_hits);
}

TEST_ROWS(the_computer_is_ready_for_any_move_after_three_misses_until_one_lands, 2) {
    static const uint32_t blows[] = {ATTACK, RIGHT | ATTACK, DOWN | ATTACK, ATTACK};
    rp_setup setup = match_of("versus_wharf", 0, "odo", "odo");
    setup.rules = row + 1;
    rp_world *world = fight(setup);
    for (int use = 1; use <= COUNT(blows); use++) {
        stand(world, -300, 300);
        hold(world, blows[use - 1], 1);
        step(world, 80);
        ck_assert_int_eq(duel_learnt_move(world, 0) != 0, row == 1 && use == 4);
    }
    ck_assert_int_gt(blow(world, RIGHT | ATTACK), 0);
    ck_assert(duel_learnt_move(world, 0) == 0);
}

static void end_match(rp_world *world, int loser) {
    for (int round = 0; round < 2; round++) {
        await_fight(world);
        *feet_of(world, loser == 0 ? "player" : "player2") = point(0, 900);
        step(world, 175);
    }
}

TEST_ROWS(the_ladder_starts_with_the_rival_and_goes_round_all_four, 2) {
    static const char *const orders[2][6] = {{"isaura", "ansel", "odo", "pim", "isaura", "ansel"},
                                             {"pim", "isaura", "ansel", "odo", "pim", "isaura"}};
    rp_world *world = start(match_of("", 0, "odo", orders[row][0]));
    for (int match = 0; match < 6; match++) {
        ASSERT_FIELD(world, "player2.fighter.who", orders[row][match]);
        end_match(world, 1);
    }
    ck_assert(rp_in_scene(world, "ending") && RP_CORE(world)->status == RP_PLAYING);
    step(world, 480);
    ck_assert_int_eq(RP_CORE(world)->status, RP_WON);
    ck_assert(RP_CORE(world)->score == 12 * (500 + 5 * HEALTH));
}

TEST_ROWS(skill_sets_the_rematches_and_the_computers_pace, 3) {
    rp_world *world =
        start(setup_with(&duel_game, "", 0, RP_LIST("skill", RP_WORDS(duel_skill)[row])));
    int think_ticks = 28 * (const int[]){135, 100, 65}[row] / 100;
    for (int left = (const int[]){4, 2, 0}[row]; left >= 0; left--) {
        ck_assert_int_eq(RP_CORE(world)->status, RP_PLAYING);
        ck_assert_int_eq(RP_GET(world, duel_computer, duel_player(world, 1))->think_ticks,
                         think_ticks);
        end_match(world, 0);
    }
    ck_assert_int_eq(RP_CORE(world)->status, RP_LOST);
}

TEST_ROWS(on_easy_the_computers_blows_lose_a_quarter, 2) {
    rp_world *world =
        fight(setup_with(&duel_game, "", 0, RP_LIST("skill", RP_WORDS(duel_skill)[row])));
    while (duel_fighter(world, 1)->move == 0) {
        step(world, 1);
    }
    ck_assert_int_eq(duel_fighter(world, 1)->weakness, row == 0 ? RP_ONE / 4 : 0);
}

TEST(a_rematch_takes_back_the_points_of_the_lost_match) {
    rp_world *world = play(&duel_game, "");
    end_match(world, 1);
    await_fight(world);
    *feet_of(world, "player2") = point(0, 900);
    step(world, 175);
    ck_assert(RP_CORE(world)->score == 3 * (500 + 5 * HEALTH));
    end_match(world, 0);
    ck_assert(RP_CORE(world)->score == 2 * (500 + 5 * HEALTH));
    ASSERT_FIELD(world, "game.level", "shrine");
    ASSERT_FIELD(world, "player2.fighter.who", "ansel");
}

TEST_ROWS(the_ladder_shows_for_seven_seconds_or_until_attack, 2) {
    rp_world *world = play(&duel_game, "");
    step(world, 9);
    hold(world, row == 0 ? 0 : ATTACK, 1);
    await_fight(world);
    ck_assert_int_eq(rp_now(world), (row == 0 ? 420 : 10) + 90);
}

TEST(the_charm_comes_after_six_seconds_heals_20_and_freshens_moves) {
    rp_world *world = odo_against_odo("versus_shrine");
    blow(world, RIGHT | ATTACK);
    duel_fighter(world, 0)->health = 50;
    *feet_of(world, "player") = point(0, -320);
    wait_until(world, 355);
    ck_assert_int_eq(duel_fighter(world, 0)->health, 50);
    wait_until(world, 500);
    ck_assert_int_eq(duel_fighter(world, 0)->health, 70);
    ck_assert_int_eq(blow(world, RIGHT | ATTACK), 19);
}

TEST_ROWS(lightning_marks_the_healthier_and_strikes_through_a_guard_unless_they_leave, 2) {
    rp_world *world = odo_against_odo("versus_spire");
    duel_fighter(world, 1)->health = 100;
    wait_until(world, 420 - DUEL_WARNING_TICKS + 20);
    hold(world, row == 0 ? DOWN : RIGHT, 20);
    hold(world, DOWN, 25);
    ck_assert_int_eq(duel_fighter(world, 0)->health, HEALTH);
    hold(world, DOWN, 10);
    ck_assert_int_eq(duel_fighter(world, 0)->health, row == 0 ? HEALTH - 16 : HEALTH);
    ck_assert_int_eq(duel_fighter(world, 1)->health, 100);
}

// The first drops on the right, and rolls toward the second player's back.
TEST_ROWS(a_barrel_does_12_unless_it_meets_a_guard, 2) {
    rp_world *world = odo_against_odo("versus_tide");
    wait_until(world, 360);
    for (int tick = 0; tick < 150; tick++) {
        rp_step(world, &(rp_frame){{{0}, {row == 0 ? 0 : DOWN}}});
    }
    ck_assert_int_eq(duel_fighter(world, 1)->health, row == 0 ? HEALTH - 12 : HEALTH);
    ck_assert_int_eq(duel_fighter(world, 0)->health, HEALTH);
}

TEST(a_low_blow_sends_a_barrel_at_the_rival) {
    rp_world *world = odo_against_odo("versus_tide");
    rp_actor barrel = RP_NO_ACTOR;
    RP_EACH (actor, world, duel_barrel) {
        barrel = actor;
    }
    stand(world, -200, 200);
    wait_until(world, 420);
    RP_GET(world, rp_transform, barrel)->position.x = RP_FIXED(-20);
    hold(world, DOWN | ATTACK, 1);
    step(world, 14);
    ck_assert_int_eq(RP_GET(world, duel_barrel, barrel)->velocity.x, RP_FIXED(620));
    step(world, 40);
    ck_assert_int_eq(duel_fighter(world, 0)->health, HEALTH);
    ck_assert_int_eq(duel_fighter(world, 1)->health, HEALTH - 12);
}

TEST(a_gust_carries_3_pixels_a_tick_for_150_ticks_but_not_a_guard) {
    rp_world *world = odo_against_odo("versus_blizzard");
    stand(world, -300, 300);
    wait_until(world, 380);
    ck_assert_int_eq(feet_of(world, "player")->x, -RP_FIXED(300));
    for (int tick = 0; tick < 200; tick++) {
        rp_step(world, &(rp_frame){{{0}, {DOWN}}});
    }
    ck_assert_int_eq(feet_of(world, "player")->x, RP_FIXED(-300 + 3 * 150));
    ck_assert_int_eq(feet_of(world, "player2")->x, RP_FIXED(300));
}

TEST(the_hook_pulls_and_the_acrobat_jumps_three_times) {
    rp_world *world = fight(match_of("versus_wharf", 0, "ansel", "pim"));
    stand(world, -100, 100);
    hold(world, DOWN | 1U << DUEL_SPECIAL, 1);
    step(world, 60);
    ck_assert_int_lt(feet_of(world, "player2")->x, RP_FIXED(70));
    for (int tick = 0; tick < 60; tick++) {
        rp_step(world, &(rp_frame){{{0}, {(uint32_t)(tick % 12 == 0) << DUEL_JUMP}}});
    }
    ck_assert_int_eq(duel_fighter(world, 1)->air_jumps, 2);
}
