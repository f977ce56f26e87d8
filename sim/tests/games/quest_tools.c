// The tools and the puzzles. The middle of column N is at 32 N + 16.
#include "quest_stage.h"

// The eye's cell starts 144 from the hero: 18 ticks at 480.
TEST(an_arrow_crosses_water_and_shuts_an_eye_which_opens_the_room) {
    rp_world *world = stage("@~~~~E .|-..c", "yard,0,0,5,1\n");
    use_tool(world, quest_tool_bow);
    step(world, 17);
    ASSERT_TILE(world, 1, 1, "bars");
    step(world, 1);
    ASSERT_TILE(world, 1, 1, "bars_down");
    ASSERT_TILE(world, 2, 1, "deck");
    ASSERT_TILE(world, 5, 1, "bars_down");
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 0);
    ASSERT_NO_FAULT(world);
}

TEST(the_bow_shoots_every_30_ticks_and_a_press_counts_for_16) {
    rp_world *world = stage("@...................", "");
    use_tool(world, quest_tool_bow);
    step(world, 14);
    hold(world, USE, 1);
    step(world, 14);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 1);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, quest_missile), 2);
}

TEST(a_vane_turns_an_arrow_and_the_sword_turns_a_vane) {
    rp_world *world = stage("#E. @\\. ..|", "yard,0,0,2,2\n");
    use_tool(world, quest_tool_bow);
    step(world, 30);
    ASSERT_TILE(world, 2, 2, "bars");
    hold(world, ATTACK, 15);
    ASSERT_TILE(world, 1, 1, "rising_vane");
    use_tool(world, quest_tool_bow);
    step(world, 30);
    ASSERT_TILE(world, 2, 2, "bars_down");
}

TEST_ROWS(a_quick_eye_stays_shut_for_6_seconds_over_the_pace, 3) {
    static const char *const skills[] = {"easy", "normal", "hard"};
    static const int ticks[] = {480, 360, 288};
    rp_world *world = stage_at(skills[row], "@e .E", "yard,0,0,1,1\n");
    const quest_switch *eye = RP_GET(world, quest_switch, RP_FIRST(world, quest_switch));
    use_tool(world, quest_tool_bow);
    step(world, 2);
    ck_assert(eye->on);
    step(world, ticks[row] - 2); // the tick in which it shut was the first
    ck_assert(eye->on);
    step(world, 1);
    ck_assert(!eye->on);
}

// The hero walks 6 to the block in 3 ticks, and then leans for 10.
TEST(a_block_moves_along_slabs_and_stays_on_its_plate) {
    rp_world *world = stage("@Bo_ ...|", "yard,0,0,3,1\n");
    hold(world, RIGHT, 12);
    ASSERT_TILE(world, 1, 0, "block");
    hold(world, RIGHT, 1);
    ASSERT_TILE(world, 1, 0, "slab");
    ASSERT_TILE(world, 3, 1, "bars_down");
    hold(world, RIGHT, 60);
    ASSERT_TILE(world, 2, 0, "block");
}

TEST(one_block_cannot_hold_two_plates_and_leaves_no_slab) {
    rp_world *world = stage("@Boo. ....|", "yard,0,0,4,1\n");
    hold(world, RIGHT, 120);
    ASSERT_TILE(world, 3, 0, "block");
    ASSERT_TILE(world, 4, 1, "bars");
}

TEST(blocks_go_home_at_a_reset_and_when_the_hero_has_gone) {
    rp_world *world = stage(".....@B_ .......o", "yard,5,0,7,1\n");
    hold(world, RIGHT, 40);
    hold(world, RESET, 39);
    ASSERT_TILE(world, 7, 0, "block");
    hold(world, RESET, 1);
    ASSERT_TILE(world, 6, 0, "block");
    ASSERT_TILE(world, 7, 0, "slab");
    ck_assert_double_le(hero_x(world), 176 + 2.5);
    hold(world, RIGHT, 40);
    hold(world, LEFT, 36);
    ASSERT_TILE(world, 7, 0, "block");
    hold(world, LEFT, 20);
    ASSERT_TILE(world, 6, 0, "block");
}

TEST(a_bomb_goes_off_after_90_ticks_and_hurts_the_hero_too) {
    rp_world *world = stage(".X.X @.G. .%..", "yard,0,0,3,2\n");
    use_tool(world, quest_tool_bombs);
    step(world, 40);
    use_tool(world, quest_tool_bombs);
    step(world, 48);
    ck_assert_int_eq(RP_COUNT(world, quest_bomb), 1);
    ASSERT_TILE(world, 1, 0, "cracked");
    step(world, 1);
    ASSERT_TILE(world, 1, 0, "rubble");
    ASSERT_TILE(world, 1, 2, "stump");
    ASSERT_TILE(world, 3, 0, "cracked");
    ck_assert(RP_GET(world, quest_switch, RP_FIRST(world, quest_switch))->on);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 4);
    ASSERT_NO_FAULT(world);
}

// From 36 it flies 198, and its blast reaches 44 more: to 278, in column 8.
TEST_ROWS(a_batted_bomb_flies_over_pits, 2) {
    rp_world *world = stage(row == 0 ? "@.::::::X" : "@.:::::::X", "");
    use_tool(world, quest_tool_bombs);
    step(world, 10);
    hold(world, ATTACK, 1);
    step(world, 36);
    ASSERT_TILE(world, 8 + row, 0, row == 0 ? "rubble" : "cracked");
    ck_assert_int_eq(RP_COUNT(world, quest_bomb), 0);
    ck_assert_int_eq(hearts_of(world, quest_player(world)), 5);
}

// Each cell takes 8 ticks, and each keg 16.
TEST(fire_runs_along_wicks_webs_and_bushes_to_kegs) {
    rp_world *world = stage("@,w%KKX", "");
    use_tool(world, quest_tool_lantern);
    step(world, 8);
    ASSERT_TILE(world, 2, 0, "scorch");
    ASSERT_TILE(world, 3, 0, "bush");
    step(world, 8 + 8 + 16 + 15);
    ASSERT_TILE(world, 6, 0, "cracked");
    step(world, 1);
    ASSERT_TILE(world, 6, 0, "rubble");
    ASSERT_NO_FAULT(world);
}

TEST_ROWS(only_an_arrow_that_has_passed_a_flame_lights_a_lamp, 2) {
    rp_world *world = stage(row == 0 ? "@:::L ....|" : "@:*:L ....|", "yard,0,0,4,1\n");
    use_tool(world, quest_tool_bow);
    step(world, 30);
    ASSERT_TILE(world, 4, 1, row == 0 ? "bars" : "bars_down");
}

TEST(a_lamp_that_the_lantern_has_lit_passes_its_flame_on) {
    rp_world *world = stage("@L::L ....|", "yard,0,0,4,1\n");
    use_tool(world, quest_tool_lantern);
    step(world, 30);
    ASSERT_TILE(world, 4, 1, "bars");
    use_tool(world, quest_tool_bow);
    step(world, 30);
    ASSERT_TILE(world, 4, 1, "bars_down");
}

TEST_ROWS(the_hook_pulls_to_a_post_within_8_cells_that_has_floor_before_it, 3) {
    static const char *const drawings[] = {"@::~~::.P", "@::~~:::.P", "@::~~::P."};
    rp_world *world = stage(drawings[row], "");
    use_tool(world, quest_tool_hook);
    step(world, 90);
    ck_assert_double_eq(hero_x(world), row == 0 ? 7 * 32 + 16 : 16);
    ck_assert(rp_is_active(world, quest_player(world)));
    ASSERT_NO_FAULT(world);
}

TEST(a_reset_brings_the_hero_off_an_island) {
    rp_world *world = stage("@::.P ::::.", "room,0,0,4,1\nkey,3,0\n");
    use_tool(world, quest_tool_hook);
    step(world, 40);
    use_tool(world, quest_tool_hook);
    step(world, 40);
    ASSERT_FIELD(world, "game.keys", "1");
    ck_assert_double_eq(hero_x(world), 112);
    hold(world, RESET, 40);
    ck_assert_double_eq(hero_x(world), 16);
}

TEST(the_hook_drags_a_block_one_cell) {
    rp_world *world = stage("@::__B", "");
    use_tool(world, quest_tool_hook);
    step(world, 60);
    ASSERT_TILE(world, 4, 0, "block");
    ASSERT_TILE(world, 5, 0, "slab");
}

TEST(swap_goes_round_the_tools_in_hand) {
    rp_world *world = stage("@.", "");
    RP_STATE(world, quest_state)->tools = 1U << quest_tool_bow | 1U << quest_tool_lantern;
    hold(world, SWAP, 5);
    ASSERT_FIELD(world, "game.tool", "lantern");
    step(world, 1);
    hold(world, SWAP, 1);
    ASSERT_FIELD(world, "game.tool", "bow");
}

// It comes onto the ice at 33.5, and then goes 4.5 a tick.
TEST(ice_carries_the_hero_whatever_is_held_until_something_stops_it) {
    rp_world *world = stage("@iiii# iiiii.", "");
    hold(world, RIGHT, 7);
    hold(world, LEFT | DOWN, 10);
    ck_assert_double_eq(hero_x(world), 33.5 + 45);
    step(world, 30);
    ck_assert_double_eq(hero_x(world), 160 - 10);
    ASSERT_FIELD(world, "player.transform.y", "16");
}

TEST(a_hole_under_a_bush_leads_to_a_secret_which_counts_once) {
    rp_world *world =
        stage("@%#.. ..#..", "room,0,0,1,1\nsecret_room,3,0,4,1\nhole,1,0,3,0\ndoorway,4,0,0,0\n");
    hold(world, RIGHT, 20);
    ck_assert_double_eq(hero_x(world), 22);
    hold(world, ATTACK, 15);
    hold(world, RIGHT, 4);
    ck_assert_double_eq(hero_x(world), 112);
    ASSERT_FIELD(world, "game.secrets", "1");
    hold(world, RIGHT, 7);
    ck_assert_double_eq(hero_x(world), 16);
    hold(world, RIGHT, 7);
    ck_assert_double_eq(hero_x(world), 112);
    ASSERT_FIELD(world, "game.secrets", "1");
    ASSERT_NO_FAULT(world);
}

TEST(a_ware_is_bought_with_a_press_and_enough_gems) {
    rp_world *world = stage("@.", "ware_blade,0,0\nware_blade,0,0\njewel,0,0\njewel,0,0\n");
    step(world, 1);
    hold(world, ATTACK, 1);
    ASSERT_FIELD(world, "game.gems", "20");
    RP_STATE(world, quest_state)->gems = 65;
    hold(world, ATTACK, 20);
    ASSERT_FIELD(world, "game.perks", "none");
    for (int press = 0; press < 2; press++) {
        step(world, 1);
        hold(world, ATTACK, 1);
        ASSERT_FIELD(world, "game.gems", "35");
        ASSERT_FIELD(world, "player.hero.reach", "56");
    }
}

TEST(perks_and_gems_last_into_the_next_level) {
    rp_world *world = play(&quest_game, "vale");
    RP_STATE(world, quest_state)->perks = quest_perk_boots | quest_perk_spark | quest_perk_blade;
    RP_STATE(world, quest_state)->gems = 7;
    rp_go_to_scene(world, "descent");
    step(world, 70);
    ASSERT_FIELD(world, "game.level", "barrow");
    ASSERT_FIELD(world, "player.hero.speed", "180");
    ASSERT_FIELD(world, "player.hero.reach", "56");
    ASSERT_FIELD(world, "game.sparks", "3");
    ASSERT_FIELD(world, "game.gems", "7");
}

TEST(a_tonic_fills_the_hearts_once) {
    rp_world *world = stage("@.", "");
    RP_STATE(world, quest_state)->perks = quest_perk_tonic;
    for (int round = 0; round < 2; round++) {
        rp_set_health(world, quest_player(world), 0);
        step(world, 1);
        ck_assert_int_eq(hearts_of(world, quest_player(world)), round == 0 ? 5 : 0);
    }
    ASSERT_NO_FAULT(world);
}
