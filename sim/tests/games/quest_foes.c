// The second edition's foes, ambushes and bosses. The middle of column N is at 32 N + 16.
#include <stdio.h>

#include "quest_stage.h"

#define ARENA "=@....... #........ #........ #........"

static rp_actor foe_of(const rp_world *world) {
    return RP_FIRST(world, quest_foe);
}

static rp_world *arena(const char *skill, const char *boss, const char *more) {
    char objects[128];
    (void)snprintf(objects, sizeof objects, "ambush,1,0,8,3\n%s,5,1\n%s", boss, more);
    rp_world *world = stage_at(skill, ARENA, objects);
    RP_GET(world, rp_health, quest_player(world))->exposure = 0;
    step(world, 2);
    return world;
}

// Holds the boss in one move, in line with the hero and within reach of all its tools.
static void pose(rp_world *world, quest_move move) {
    quest_boss *boss = RP_GET(world, quest_boss, foe_of(world));
    boss->move = (int32_t)move;
    boss->age = 0;
    boss->speed = 0;
    boss->ticks[move] = 9999;
    RP_GET(world, rp_transform, foe_of(world))->position.xy = point(110, 24);
}

TEST_ROWS(skill_sets_hearts_sparks_and_pace, 3) {
    static const char *const skills[] = {"easy", "normal", "hard"};
    rp_world *world = stage_at(skills[row], "@#...........", "soldier,2,0,12,0\nsaw,2,0,12,0\n");
    static const int hearts[] = {7, 5, 4};
    static const int sparks[] = {4, 2, 1};
    double pace = 0.75 + 0.25 * row;
    step(world, 60);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), hearts[row]);
    ck_assert_int_eq(RP_STATE(world, quest_state)->sparks, sparks[row]);
    ck_assert_double_eq_tol(real(rp_position(world, foe_of(world)).x), 80 + 75 * pace, 0.01);
    ck_assert_double_eq_tol(real(rp_position(world, RP_FIRST(world, quest_saw)).x), 80 + 120 * pace,
                            0.01);
}

TEST(an_ambush_shuts_until_its_foes_fall_and_a_reset_is_no_way_out) {
    rp_world *world = stage("@=....c ##.....", "ambush,2,0,6,1\nthistle,4,0\n");
    hold(world, RIGHT, 23); // to 73.5, with half a pixel still in the doorway
    ck_assert(!rp_tile_at(world, (rp_cell){1, 0})->solid);
    hold(world, RIGHT, 1);
    ck_assert(rp_tile_at(world, (rp_cell){1, 0})->solid);
    hold(world, RIGHT, 8);
    hold(world, RESET, 45);
    ck_assert_double_eq(hero_x(world), 96);
    hold(world, ATTACK, 15);
    ASSERT_TILE(world, 6, 0, "bars");
    hold(world, ATTACK, 15);
    ASSERT_TILE(world, 6, 0, "bars_down");
    ck_assert(!rp_tile_at(world, (rp_cell){1, 0})->solid);
}

TEST(foes_wait_while_the_hero_is_in_another_room_and_never_leave_their_own) {
    rp_world *world =
        stage("@......... ..........", "room,0,0,1,1\nroom,4,0,9,1\nsoldier,8,0,0,0\n");
    step(world, 60);
    ck_assert_int_eq(rp_position(world, foe_of(world)).x, RP_FIXED(272));
    hold(world, RIGHT, 34); // to 101, which is nearer to the second room
    step(world, 200);
    ck_assert_int_eq(rp_position(world, foe_of(world)).x, RP_FIXED(128 + 11));
    hold(world, LEFT, 20);
    hold(world, RIGHT, 20);
    ck_assert_int_gt(rp_position(world, foe_of(world)).x, RP_FIXED(272 - 20 * 75 / 60));
}

TEST(a_boar_paws_for_42_ticks_runs_straight_and_is_dazed_by_a_wall) {
    rp_world *world = stage("@..... ......", "boar,5,0\n");
    hold(world, DOWN, 42);
    ck_assert_int_eq(rp_position(world, foe_of(world)).x, RP_FIXED(176));
    step(world, 10);
    ck_assert_int_eq(rp_position(world, foe_of(world)).x, RP_FIXED(176 - 45));
    ck_assert(!quest_is_dazed(world, foe_of(world)));
    step(world, 30);
    ck_assert(quest_is_dazed(world, foe_of(world)));
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 5);
}

TEST_ROWS(a_thistle_spits_every_170_ticks_over_water_but_not_through_a_wall, 2) {
    rp_world *world = stage(row == 0 ? "@~~~." : "@~#~.", "thistle,4,0\n");
    step(world, 169);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 0);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 1 - row);
    step(world, 60);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 4 + row);
}

TEST_ROWS(a_sentry_fires_its_own_way_and_the_sword_stops_the_shot, 2) {
    rp_world *world = stage("@...#", "sentry,4,0,3,0\n");
    hold(world, row == 0 ? 0 : ATTACK, 110 + 60);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 4 + row);
}

TEST_ROWS(barbs_double_an_arrow, 2) {
    rp_world *world = stage("@~~.", "thistle,3,0\n");
    RP_STATE(world, quest_state)->perks = row == 0 ? 0 : quest_perk_barbs;
    use_tool(world, quest_tool_bow);
    step(world, 20);
    ck_assert_int_eq(RP_CORE(world)->score, row == 0 ? 0 : 20);
}

static const struct {
    const char *foe;
    uint32_t tools; // that daze it
} armoured[] = {{"shellback", 1U << quest_tool_bombs},
                {"shade", 1U << quest_tool_lantern},
                {"knight", 1U << quest_tool_bombs | 1U << quest_tool_hook},
                {"watcher", 1U << quest_tool_bow},
                {"ironback", 1U << quest_tool_bombs},
                {"draught", 0},
                {"snuffer", 1U << quest_tool_hook}};

// Each tool is tried from the same snapshot.
static uint32_t tools_that_daze(rp_world *world) {
    snapshot before = save(world);
    uint32_t found = 0;
    for (int tool = 0; tool < QUEST_TOOLS; tool++) {
        ck_assert(rp_snapshot_restore(world, before.bytes, before.size));
        use_tool(world, (quest_tool)tool);
        step(world, 91);
        found |= (uint32_t)quest_is_dazed(world, foe_of(world)) << tool;
    }
    ck_assert(rp_snapshot_restore(world, before.bytes, before.size));
    return found;
}

TEST_ROWS(armour_yields_to_its_own_weakness_and_never_to_the_sword, 3) {
    char objects[64];
    (void)snprintf(objects, sizeof objects, "%s,1,0,1,0\n", armoured[row].foe);
    rp_world *world = stage("@.", objects);
    RP_GET(world, rp_health, quest_player(world))->exposure = 0;
    hold(world, ATTACK, 15);
    ck_assert_int_eq(hearts_of(world, foe_of(world)), row == 2 ? 4 : 3);
    ck_assert_uint_eq(tools_that_daze(world), armoured[row].tools);
}

TEST_ROWS(a_boss_yields_to_its_dungeons_tool_only_while_it_rests, 4) {
    rp_world *world = arena("normal", armoured[3 + row].foe, "lamp,8,3\n");
    pose(world, quest_move_stalk);
    ck_assert_uint_eq(tools_that_daze(world), 0);
    pose(world, quest_move_rest);
    ck_assert_uint_eq(tools_that_daze(world), armoured[3 + row].tools);
    ASSERT_NO_FAULT(world);
}

TEST(the_draught_sinks_when_its_lamps_are_lit_and_then_blows_them_out) {
    rp_world *world = arena("normal", "draught", "lamp,2,0\n");
    use_tool(world, quest_tool_lantern);
    step(world, 259);
    ck_assert(quest_is_dazed(world, foe_of(world)));
    step(world, 3);
    ck_assert(!quest_is_dazed(world, foe_of(world)));
    ck_assert(!RP_GET(world, quest_switch, RP_FIRST(world, quest_switch))->on);
}

TEST(a_boss_takes_four_hits_in_a_daze_and_leaves_a_vessel_and_the_old_tune) {
    rp_world *world = arena("normal", "watcher", "");
    ASSERT_FIELD(world, "game.music", "fight");
    for (int left = 8; left >= 0; left -= 4) {
        RP_GET(world, rp_transform, quest_player(world))->position.xy = point(48, 16);
        pose(world, quest_move_rest);
        quest_daze(world, foe_of(world));
        hold(world, ATTACK, 100);
        ck_assert_int_eq(left > 0 ? hearts_of(world, foe_of(world)) : RP_COUNT(world, quest_boss),
                         left);
    }
    ASSERT_FIELD(world, "game.music", "vale");
    ASSERT_FIELD(world, "game.score", "1000");
    ck_assert_int_eq(RP_GET(world, quest_pickup, RP_FIRST(world, quest_pickup))->gift,
                     quest_gift_vessel);
    ck_assert(!quest_is_sealed_in(world));
}

TEST_ROWS(a_fan_has_three_shots_and_five_from_half_health, 2) {
    rp_world *world = arena("normal", "watcher", "");
    rp_set_health(world, foe_of(world), 7 - row);
    pose(world, quest_move_fan);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 3 + 2 * row);
}

// A volley leaves every 10 ticks.
TEST_ROWS(a_spiral_has_two_arms_and_three_from_half_health, 2) {
    rp_world *world = arena("normal", "watcher", "");
    rp_set_health(world, foe_of(world), 7 - row);
    pose(world, quest_move_spiral);
    step(world, 11);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), row == 0 ? 4 : 6);
    int turned = 0;
    RP_EACH (shot, world, quest_missile) {
        turned += RP_GET(world, rp_transform, shot)->rotation == rp_degrees(RP_FIXED(22));
    }
    ck_assert_int_eq(turned, 1);
}

// The Draught walks at 70.
TEST(a_gale_draws_the_hero_in_at_the_bosss_speed_until_it_is_dazed) {
    rp_world *world = stage("@......... ..........", "room,0,0,9,1\nlamp,9,1\ndraught,9,0\n");
    RP_GET(world, quest_boss, foe_of(world))->move = quest_move_gale;
    step(world, 60);
    ck_assert_double_eq_tol(hero_x(world), 16 + 70, 0.01);
    quest_daze(world, foe_of(world));
    step(world, 60);
    ck_assert_double_eq_tol(hero_x(world), 16 + 70, 0.01);
}

TEST_ROWS(a_wall_of_embers_hurts_except_in_its_gap, 2) {
    rp_world *world = stage("................... ................... ................... "
                            "................... ................... ................... "
                            "................... .....@.............",
                            "room,0,0,18,7\nsnuffer,17,1\n");
    pose(world, quest_move_wall);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 19 - 3);
    // Wherever the gap is, it takes in the cells that are two and three toward the middle.
    RP_GET(world, rp_transform, quest_player(world))->position.x += row * RP_FIXED(80);
    step(world, 78);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 4 + row);
}

TEST(a_villager_goes_on_after_five_seconds_or_after_half_of_that_and_a_parting) {
    rp_world *world = stage("@.......", "rabbit,1,0,,,Hello.\n");
    const quest_folk *folk = RP_GET(world, quest_folk, RP_FIRST(world, quest_folk));
    step(world, 300);
    ck_assert_int_eq(folk->line, 0);
    step(world, 1);
    ck_assert_int_eq(folk->line, 1);
    for (int ticks = 100; ticks <= 150; ticks += 50) {
        step(world, ticks);
        quest_place_hero(world, point(240, 16));
        step(world, 1);
        ck_assert_int_eq(folk->line, 1 + (ticks == 150));
        quest_place_hero(world, point(16, 16));
    }
}

TEST_ROWS(a_spark_heals_a_boss_except_on_easy, 2) {
    rp_world *world = arena(row == 0 ? "normal" : "easy", "ironback", "");
    rp_set_health(world, foe_of(world), 3);
    rp_set_health(world, quest_player(world), 0);
    step(world, 122);
    ck_assert(rp_in_scene(world, "explore"));
    ck_assert_int_eq(hearts_of(world, foe_of(world)), row == 0 ? 12 : 3);
}

// Each attack starts with 40 ticks in which the boss only warns.
TEST_ROWS(a_boss_warns_before_every_attack, 4) {
    rp_world *world = arena("normal", armoured[3 + row].foe, "lamp,8,3\n");
    const quest_boss *boss = RP_GET(world, quest_boss, foe_of(world));
    int attacks = 0;
    for (int tick = 0; tick < 1500; tick++) {
        if (boss->move >= quest_move_fan && boss->age == -40) {
            uint32_t spawned = RP_CORE(world)->generation;
            rp_vec2 at = rp_position(world, foe_of(world));
            const quest_hero *hero = RP_GET(world, quest_hero, quest_player(world));
            step(world, 40);
            ck_assert_int_eq(rp_vec2_length(hero->wind), 0);
            ck_assert_uint_eq(RP_CORE(world)->generation, spawned);
            ck_assert_int_eq(rp_position(world, foe_of(world)).x, at.x);
            step(world, 45);
            ck_assert(RP_CORE(world)->generation > spawned || boss->move == quest_move_roll ||
                      rp_vec2_length(hero->wind) > 0);
            attacks++;
        }
        step(world, 1);
    }
    ck_assert_int_ge(attacks, 5);
    ASSERT_NO_FAULT(world);
}
