// What the second edition of Nine Lives adds. The numbers come from docs/games/bossrush.md.
#include <reprise/replay.h>

#include "bossrush/bossrush.h"
#include "support/worlds.h"

enum { LEFT = 1 << BOSSRUSH_LEFT, DOWN = 1 << BOSSRUSH_DOWN, ATTACK = 1 << BOSSRUSH_ATTACK };

// A cat at `x`, and a boss at 800 with 100 health, whose only step is `only` in `prefabs`, if any.
static rp_setup room_for(int players, int x, const char *actors, const char *prefabs) {
    rp_buffer text = {0};
    rp_buffer_printf(
        &text,
        "{'players': %d, 'state': {'intro_ticks': 0}, 'actors': ["
        " {'prefab': 'cat', 'components': {'transform': {'x': %d}}},"
        " {'prefab': 'boss', 'components': {'health': {'most': 100}, 'boss': {'phases': [%s]}}}%s],"
        " 'prefabs': {%s%s}}",
        players, x, *prefabs != '\0' ? "'loop'" : "", actors,
        *prefabs != '\0' ? "'loop': {'components': {'phase': {'steps': ['only']}}}, " : "",
        prefabs);
    put_json("room.json", "%s", text.data);
    rp_buffer_free(&text);
    return setup_of(&bossrush_game, "room.json", 0);
}

static rp_setup room(int x, const char *actors, const char *prefabs) {
    return room_for(1, x, actors, prefabs);
}

static rp_world *together(rp_setup setup) {
    setup.players = 2;
    return start(setup);
}

static void hold_both(rp_world *world, uint32_t first, uint32_t second, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        rp_step(world, &(rp_frame){{{.buttons = first}, {.buttons = second}}});
    }
}

static double x_of(const rp_world *world, const char *name) {
    return real(rp_position(world, rp_find(world, name)).x);
}

TEST_ROWS(holding_attack_strikes_every_14_ticks_but_once_in_classic, 2) {
    rp_setup setup = room(680, "", "");
    setup.rules = 1 + row;
    rp_world *world = start(setup);
    hold(world, ATTACK, 10 * 14);
    ASSERT_FIELD(world, "boss.health.points", row == 0 ? "99" : "90");
}

TEST(a_wind_drags_a_cat_during_the_action_unless_it_crouches) {
    rp_world *world = start(
        room(200, "",
             "'only': {'components': {'step': {'warn': 30, 'act': 60, 'open': 60}}, 'children':"
             " [{'components': {'anchor': {'to': 'boss'}, 'wind': {'pull': 120}}}]}"));
    step(world, 30);
    ASSERT_FIELD(world, "player.transform.x", "200");
    step(world, 5);
    hold(world, DOWN, 20);
    step(world, 80);
    ck_assert_double_eq(x_of(world, "player"), 200 + 2 * (60 - 20));
}

TEST(a_swerving_shot_stops_waits_and_goes_at_the_cat) {
    rp_world *world = start(
        room(200,
             ", {'prefab': 'cog', 'name': 'cog', 'components': {'transform': {'x': 210, 'y': 100},"
             " 'move': {'velocity': [-60, 0]}, 'swerve': {'after': 10, 'wait': 20, 'speed': 120}}}",
             ""));
    step(world, 30);
    ASSERT_FIELD(world, "cog.transform.x", "200");
    ASSERT_FIELD(world, "cog.transform.y", "100");
    step(world, 50);
    ASSERT_FIELD(world, "cog.transform.x", "200");
    ASSERT_FIELD(world, "cog.transform.y", "200");
}

TEST(tea_leaves_a_puddle_that_scalds_and_dries) {
    rp_world *world = start(
        room(270, ", {'prefab': 'tea', 'components': {'transform': {'x': 200, 'y': 473}}}", ""));
    step(world, 2);
    hold(world, LEFT, 7);
    ASSERT_FIELD(world, "game.hits", "0");
    hold(world, LEFT, 1); // 36 along, which is within 28 + 7 of it
    ASSERT_FIELD(world, "game.hits", "1");
    step(world, 190 - 10);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 1);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 0);
}

TEST(a_struck_ball_flies_to_the_boss_and_does_6) {
    rp_world *world = start(
        room(200, ", {'prefab': 'ball', 'components': {'transform': {'x': 250, 'y': 450}}}", ""));
    hold(world, ATTACK, 60);
    ASSERT_FIELD(world, "boss.health.points", "94");
    ASSERT_FIELD(world, "game.hits", "0");
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 0);
}

TEST_ROWS(skill_sets_health_warnings_openings_mercy_and_the_rate_of_falling_shots, 3) {
    static const int wanted[][5] = {
        {75, 50, 80, 120, 31}, {100, 30, 60, 75, 24}, {120, 30, 60, 55, 17}};
    rp_setup setup = room(200, ", {'prefab': 'sky', 'name': 'sky'}",
                          "'only': {'components': {'step': {'warn': 30, 'open': 60}}}");
    setup.options[BOSSRUSH_SKILL] = row;
    rp_world *world = start(setup);
    step(world, 2);
    const bossrush_step *move = RP_GET(world, bossrush_step, RP_FIRST(world, bossrush_step));
    ck_assert_int_eq(rp_observe(world, rp_name_of("boss_health"))->value, wanted[row][0]);
    ck_assert_int_eq(move->warn, wanted[row][1]);
    ck_assert_int_eq(move->open, wanted[row][2]);
    ck_assert_int_eq(RP_GET(world, rp_health, bossrush_find_cat(world))->mercy_ticks,
                     wanted[row][3]);
    ck_assert_int_eq(RP_GET(world, bossrush_emitter, rp_find(world, "sky"))->interval,
                     wanted[row][4]);
    ck_assert_uint_eq(rp_world_hash(reread(world)), rp_world_hash(world));
}

TEST(an_opening_emitter_waits_for_the_opening) {
    rp_world *world = start(room(200, "",
                                 "'only': {'components': {'step': {'warn': 30, 'act': 40, 'open': "
                                 "200}}, 'children': [{'prefab': 'parting'}]}"));
    step(world, 30 + 40 + 24);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 0);
    step(world, 1);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 1);
}

TEST(drifting_shots_outlast_a_step_that_clears_the_room) {
    rp_world *world =
        start(room(200, ", {'prefab': 'sky'}, {'prefab': 'orb'}",
                   "'only': {'components': {'step': {'warn': 0, 'act': 60, 'clears': true}}}"));
    step(world, 59);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 4);
    step(world, 3);
    ck_assert_int_eq(RP_COUNT(world, bossrush_shot), 3);
}

TEST(two_cats_move_apart_and_both_blows_count_on_a_stronger_boss) {
    rp_world *world = together(room_for(2, 780, "", ""));
    hold_both(world, ATTACK, ATTACK, 14);
    ASSERT_FIELD(world, "boss.health.points", "168");
    hold_both(world, 0, LEFT, 10);
    ASSERT_FIELD(world, "player.transform.x", "780");
    ASSERT_FIELD(world, "player2.transform.x", "665");
}

TEST(attacks_aim_at_the_cats_in_turn) {
    rp_world *world =
        together(room_for(2, 200, "", "'only': {'components': {'step': {'warn': 30}}}"));
    step(world, 10);
    ck_assert_double_eq(real(bossrush_target(world).x), 130);
    step(world, 32);
    ck_assert_double_eq(real(bossrush_target(world).x), 200);
}

TEST(a_fallen_cat_lies_until_its_partner_shares_lives_and_the_game_is_lost_with_both) {
    rp_world *world = together(room_for(
        2, 200, ", {'prefab': 'orb', 'components': {'transform': {'x': 130, 'y': 462}}}", ""));
    rp_set_health(world, bossrush_cat_of(world, 1), 1);
    step(world, 1);
    hold_both(world, 0, LEFT, 60);
    ASSERT_FIELD(world, "player2.transform.x", "130");
    ASSERT_FIELD(world, "player2.sprite.image", "grey_down");
    ASSERT_FIELD(world, "player.health.points", "9");
    ASSERT_FIELD(world, "game.status", "playing");
    ck_assert_double_eq(real(bossrush_target(world).x), 200);
    hold(world, LEFT, 8);
    ASSERT_FIELD(world, "player.health.points", "5");
    ASSERT_FIELD(world, "player2.health.points", "4");
    rp_set_health(world, bossrush_cat_of(world, 0), 0);
    rp_set_health(world, bossrush_cat_of(world, 1), 0);
    step(world, 1);
    ASSERT_FIELD(world, "game.status", "lost");
}

TEST(a_fish_feeds_one_cat) {
    rp_world *world = together(room_for(
        2, 20, ", {'prefab': 'fish', 'components': {'transform': {'x': 20, 'y': 462}}}", ""));
    rp_set_health(world, bossrush_cat_of(world, 0), 3);
    rp_set_health(world, bossrush_cat_of(world, 1), 3);
    step(world, 2);
    ck_assert_int_eq(bossrush_team_lives(world), 7);
}

TEST_ROWS(each_cat_carries_its_lives_on_and_a_fallen_one_gets_up, 3) {
    static const int rested[][2] = {{9, 9}, {5, 7}, {3, 5}};
    rp_setup setup = setup_of(&bossrush_game, "", 0);
    setup.options[BOSSRUSH_SKILL] = row;
    rp_world *world = together(setup);
    step(world, 171);
    rp_set_health(world, bossrush_cat_of(world, 0), 0);
    rp_set_health(world, bossrush_cat_of(world, 1), 3);
    rp_set_health(world, bossrush_find_boss(world), 0);
    step(world, 1 + 260);
    ASSERT_FIELD(world, "game.level", "baron");
    ck_assert_int_eq(bossrush_lives(world, 0), rested[row][0]);
    ck_assert_int_eq(bossrush_lives(world, 1), rested[row][1]);
}

// Of the ticks of a whole run, and of those in a strike, the share with 12 actors or fewer.
static void count_empty_moments(const char *path, double *of_all, double *of_strikes) {
    rp_error error;
    rp_library library = *test_library();
    library.games = (const rp_game *const[]){&bossrush_game, NULL};
    rp_replay *run = rp_replay_load(&library, path, &error);
    ASSERT(run != NULL, "%s", error.text);
    rp_world *world = rp_world_create(run->content, &run->setup);
    int empty = 0;
    int strikes = 0;
    int empty_strikes = 0;
    while (RP_CORE(world)->status == RP_PLAYING) {
        rp_step(world, &rp_replay_span(run, rp_now(world) + 1)->frame);
        bool few = RP_COUNT(world, rp_identity) <= 12;
        bool strikes_now = RP_GET(world, bossrush_cat, bossrush_find_cat(world))->striking > 0;
        empty += few;
        strikes += strikes_now;
        empty_strikes += few && strikes_now;
    }
    *of_all = (double)empty / rp_now(world);
    *of_strikes = (double)empty_strikes / strikes;
    rp_world_destroy(world);
    rp_replay_free(run);
}

// The cards before and after each fight are empty by design, and take 7% of the run.
TEST(shots_keep_coming_while_the_cat_strikes_as_they_did_not_in_classic) {
    double of_all = 0;
    double of_strikes = 0;
    count_empty_moments("replays/bossrush/rules-1/suds.replay", &of_all, &of_strikes);
    ck_assert_double_gt(of_all, 0.4);
    ck_assert_double_gt(of_strikes, 0.5);
    count_empty_moments("replays/bossrush/suds.replay", &of_all, &of_strikes);
    ck_assert_double_lt(of_all, 0.12);
    ck_assert_double_lt(of_strikes, 0.01);
}
