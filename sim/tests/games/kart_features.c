// The second edition of Harvest Derby: what is on a track, and the items.
#include "games/karts.h"

#define FEATURE(keys) "'features': [{" keys "}],"
#define ALONG_ROW_48 "'at': [0, 48], 'to': [63, 48], 'radius': 200"
#define PARKED(name, x, y)                                                                         \
    ", {'prefab': 'pip', 'name': '" name "', 'components': {'transform': {'x': " x ", 'y': " y "}" \
    "}"                                                                                            \
    "}"

// Holds the gas until the player is hit, and gives the x at which it was; or 0 if it never is.
static double x_of_hit(rp_world *world, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        hold(world, GAS, 1);
        if (kart_of(world, "player")->spinning > 0) {
            return real(place_of(world, "player")->x);
        }
    }
    return 0;
}

// The limits are 2500 / 60 * 0.82 / 0.18 and (2500 + 1400) / 60 * 9.
TEST(mud_is_as_slow_as_grass_unless_a_kart_is_boosting) {
    rp_world *world = yard_with(FEATURE("'kind': 'mud', " ALONG_ROW_48),
                                PLAYER_WITH("'item': 'chilli', 'uses': 1"));
    hold(world, GAS, 200);
    ck_assert_double_eq_tol(speed_of(world, "player"), 189.81, 0.05);
    hold(world, GAS | ITEM, 70);
    ck_assert_double_eq_tol(speed_of(world, "player"), 585, 0.5);
    hold(world, GAS, 60);
    ck_assert_double_eq_tol(speed_of(world, "player"), 189.81, 0.05);
}

// With 0.4 of the grip, v = (v + 0.4 push / 60) * (1 - 0.4 * 0.1).
TEST(ice_takes_most_of_the_grip) {
    rp_world *world = yard_with(FEATURE("'kind': 'ice', " ALONG_ROW_48), PLAYER);
    step(world, 1);
    hold(world, GAS, 1);
    ck_assert_double_eq_tol(speed_of(world, "player"), 0.4 * 1000 / 60 * 0.96, 0.01);
    hold(world, GAS, 400);
    ck_assert_double_eq_tol(speed_of(world, "player"), 0.4 * 2500 / 60 * 0.96 / 0.04, 0.2);
}

TEST(a_belt_carries_a_kart_at_its_speed) {
    rp_world *world = yard_with(FEATURE("'kind': 'belt', 'speed': 180, " ALONG_ROW_48), PLAYER);
    step(world, 120);
    ck_assert_double_eq_tol(real(place_of(world, "player")->x), -1770 + 2 * 180, 0.01);
}

// The countdown is one period.
TEST(a_gust_blows_for_the_second_half_of_its_period) {
    rp_world *world =
        yard_with(FEATURE("'kind': 'gust', 'speed': 120, 'ticks': 240, " ALONG_ROW_48), PLAYER);
    step(world, 119);
    ck_assert_double_eq(real(place_of(world, "player")->x), -1770);
    step(world, 200);
    ck_assert_double_eq_tol(real(place_of(world, "player")->x), -1770 + 2 * 120, 0.01);
}

// It rises (360 + 350 + ... + 10) / 60.
TEST(a_spring_throws_a_kart_up_at_its_speed) {
    rp_world *world = yard_with(FEATURE("'kind': 'spring', 'speed': 360, 'at': [2, 48]"), PLAYER);
    step(world, 36);
    ck_assert_double_eq_tol(real(place_of(world, "player")->z), 111, 0.01);
}

// Each starts 600 to the side of the player, and touches it from 20 + 40 away.
TEST_ROWS(what_moves_hits_when_its_period_brings_it_there, 4) {
    static const struct {
        const char *race;
        int tick;
    } cases[] = {
        // It goes 1,200 in half of its period, and so 540 in 54 ticks.
        {FEATURE("'kind': 'walker', 'mesh': 'sheep', 'radius': 40, 'at': [2, 38], 'to': [2, 58]"),
         55},
        {FEATURE("'kind': 'roller', 'mesh': 'bale', 'radius': 40, 'at': [2, 38], 'to': [2, 58]"),
         109},
        // From the west to the south is a quarter turn, less asin(60 / 600).
        {FEATURE("'kind': 'sweeper', 'radius': 40, 'at': [2, 38], 'to': [13, 38], 'phase': 120"),
         57},
        {FEATURE("'kind': 'geyser', 'at': [2, 48]"), 168},
    };
    rp_world *world = yard_with(cases[row].race, PLAYER);
    int tick = 0;
    for (; kart_of(world, "player")->spinning == 0 && tick < 240; tick++) {
        step(world, 1);
    }
    ck_assert_double_eq_tol(tick, cases[row].tick, 1.5);
}

TEST(a_hit_takes_the_controls_for_40_ticks_and_then_spares_the_kart_for_60) {
    rp_world *world = yard_with("", PLAYER);
    rp_actor player = rp_find(world, "player");
    ck_assert(kart_hit(world, player));
    hold(world, GAS | LEFT, 40);
    ck_assert_double_eq(speed_of(world, "player"), 0);
    ck_assert_int_eq(kart_of(world, "player")->spin, 0);
    hold(world, GAS, 59);
    ck_assert_double_gt(speed_of(world, "player"), 200);
    ck_assert(!kart_hit(world, player));
    hold(world, GAS, 1);
    ck_assert(kart_hit(world, player));
}

// The level is -10 + 30 (1 - cos) / 2 over the road, so it is 0 at a fifth of the period and 14 at
// 0.352 of it.
TEST(the_tide_first_slows_a_kart_and_then_sinks_it) {
    rp_world *world =
        yard_with("'sea': 'water', 'sea_level': -10, 'tide': 30, 'tide_ticks': 2400,", PLAYER);
    hold(world, GAS, 225);
    ck_assert_double_eq_tol(speed_of(world, "player"), 375, 0.1);
    hold(world, GAS, 75);
    ck_assert_double_eq_tol(speed_of(world, "player"), 189.81, 0.05);
    step(world, 304);
    ASSERT_FIELD(world, "player.kart.carried", "0");
    step(world, 4);
    ck_assert_int_gt(kart_of(world, "player")->carried, 0);
}

TEST(a_crate_gives_an_item_after_45_ticks_and_is_whole_again_after_as_many) {
    rp_world *world = yard_with("'features': [{'kind': 'crates', 'at': [2, 48]}],", PLAYER);
    step(world, 1);
    ck_assert_int_ne(kart_of(world, "player")->item, kart_item_none);
    kart_of(world, "player")->item = kart_item_cloche;
    step(world, 43);
    hold(world, ITEM, 1);
    ASSERT_FIELD(world, "player.kart.cloche", "0");
    ASSERT_FIELD(world, "game.crate_back[0]", "46");
    step(world, 1);
    ASSERT_FIELD(world, "game.crate_back[0]", "91");
    ASSERT_FIELD(world, "player.kart.item", "cloche");
    hold(world, ITEM, 1);
    ASSERT_FIELD(world, "player.kart.item", "none");
}

TEST_ROWS(the_odds_of_each_item_go_by_the_place, 2) {
    enum { DRAWS = 10000 };
    static const int percents[2][KART_ITEMS] = {{5, 35, 40, 20, 0}, {60, 18, 0, 8, 14}};
    rp_world *world = start_race(2, "hayfield", 0);
    rp_actor player = rp_find(world, "player");
    kart_kart *kart = kart_of(world, "player");
    int counts[1 + KART_ITEMS] = {0};
    RP_GET(world, kart_racer, player)->place = row == 0 ? 1 : 8;
    for (int i = 0; i < DRAWS; i++) {
        kart->item = kart_item_none;
        kart_draw_item(world, player);
        counts[kart->item]++;
        ASSERT(kart->uses == (kart->item == kart_item_chilli && row == 1 ? 3 : 1), "%d",
               kart->uses);
    }
    for (int i = 0; i < KART_ITEMS; i++) {
        ck_assert_double_eq_tol(100.0 * counts[1 + i] / DRAWS, percents[row][i],
                                percents[row][i] > 0 ? 1.5 : 1e-9);
    }
}

// The first is 100 to the side after 500, which it can veer to; the second is out of its sights.
TEST_ROWS(a_conker_veers_toward_a_kart_ahead_and_spins_it_out, 2) {
    rp_world *world =
        yard_with("", row == 0 ? PLAYER_WITH("'item': 'conker'") PARKED("other", "-1230", "-890")
                               : PLAYER_WITH("'item': 'conker'") PARKED("other", "-1230", "-790"));
    hold(world, ITEM, 45);
    ck_assert_int_eq(kart_of(world, "other")->spinning > 0, row == 0);
    ck_assert_int_eq(RP_COUNT(world, kart_shot), row);
    ASSERT_FIELD(world, "player.kart.spinning", "0");
}

// It lies 40 behind, and reaches 18 + 20.
TEST(honey_stays_where_it_is_dropped_until_a_kart_meets_it) {
    rp_world *world = yard_with("", PLAYER PARKED("other", "-1000", "-990"));
    kart_of(world, "other")->item = kart_item_honey;
    kart_of(world, "other")->buttons = ITEM;
    step(world, 600);
    ck_assert_double_eq_tol(x_of_hit(world, 200), -1040 - 38 + 3.5, 3.5);
    ck_assert_int_eq(RP_COUNT(world, kart_shot), 0);
}

TEST_ROWS(a_cloche_takes_one_hit_within_ten_seconds, 2) {
    rp_world *world = yard_with("", PLAYER_WITH("'item': 'cloche'"));
    hold(world, ITEM, 599 + row);
    ck_assert(kart_hit(world, rp_find(world, "player")));
    ck_assert_int_eq(kart_of(world, "player")->spinning, row == 0 ? 0 : 40);
    ASSERT_FIELD(world, "player.kart.cloche", "0");
}

// The wasp flies 1,000 a second, so it is there within a second, and hovers for 100 ticks.
TEST_ROWS(a_wasp_stings_the_leader_unless_it_is_boosting, 2) {
    rp_world *world = yard_with("", PLAYER_WITH("'item': 'wasp'") PARKED("second", "-1500", "-990")
                                        PARKED("leader", "-740", "-990"));
    ASSERT_FIELD(world, "leader.racer.place", "1");
    hold(world, ITEM, 155);
    ck_assert_int_eq(RP_COUNT(world, kart_shot), 1);
    kart_of(world, "leader")->boost = 20 * row;
    step(world, 10);
    ck_assert_int_eq(RP_COUNT(world, kart_shot), 0);
    ck_assert_int_eq(kart_of(world, "leader")->spinning > 0, row == 0);
    ASSERT_FIELD(world, "second.kart.spinning", "0");
}

#define EIGHT_CRATES "{'kind': 'crates', 'at': [1, 9], 'to': [9, 9], 'count': 8}, "

TEST_ROWS(a_broken_feature_is_refused_with_its_place, 7) {
    static const char *const cases[][2] = {
        {FEATURE("'kind': 'lava', 'at': [1, 1]"), "race.features[0].kind: "},
        {FEATURE("'kind': 'mud'"), "\"at\""},
        {FEATURE("'kind': 'mud', 'at': [1, 63.5]"), "race.features[0].at: this is off the map"},
        {FEATURE("'kind': 'belt', 'at': [1, 1]"), "\"to\""},
        {FEATURE("'kind': 'walker', 'at': [1, 1], 'to': [2, 2]"), "\"mesh\""},
        {"'features': [" EIGHT_CRATES EIGHT_CRATES EIGHT_CRATES EIGHT_CRATES EIGHT_CRATES
             EIGHT_CRATES "{'kind': 'crates', 'at': [1, 1]}],",
         "race.features[6]: a track may have 48 crates at most"},
        {FEATURE("'kind': 'mud', 'at': [1, 1]"), "this key came with rules 2"},
    };
    put_yard(cases[row][0], PLAYER);
    const char *error = refusal(row == COUNT(cases) - 1 ? 1 : 2, "replays/level.json");
    ASSERT_CONTAINS(error, cases[row][1]);
}

// The sheep all but stands still on the rival's line, at (510, 270). Its lanes reach 88 to each
// side, so it has no way round one with a radius of 120.
TEST_ROWS(a_rival_steers_round_a_hazard_if_there_is_room, 2) {
    put_file("replays/n.csv",
             "column,row\n40,40\n40,37\n40,34\n40,31\n40,28\n40,25\n40,22\n40,20\n20,20\n20,40\n");
    put_json(
        "replays/level.json",
        "{'terrain': {'heightmap': '" YARD ".csv', 'side_length': 3780},"
        " 'race': {'nodes': 'n.csv', 'checkpoints': '" YARD ".checkpoints.csv', 'features':"
        " [{'kind': 'walker', 'mesh': 'sheep', 'at': [40, 27], 'to': [40, 27.1], 'radius': %d}]},"
        " 'actors': [" PLAYER ", {'prefab': 'camera'}, {'prefab': 'tops', 'components':"
        " {'transform': {'x': 510, 'y': -500, 'rotation': 90}, 'rival': {'node': 1}}}]}",
        row == 0 ? 24 : 120);
    rp_world *world = start_race(2, "replays/level.json", 0);
    bool hit = false;
    for (int tick = 0; tick < 600 && !hit && place_of(world, "tops")->y < RP_FIXED(400); tick++) {
        step(world, 1);
        hit = kart_of(world, "tops")->spinning > 0;
    }
    ck_assert_int_eq(hit, row);
    ck_assert_int_eq(place_of(world, "tops")->y >= RP_FIXED(400), !row);
}
