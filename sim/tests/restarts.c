// Starting a level again.
#include "support/maps.h"

#define STATE(F, A)                                              \
    TOY_STATE(F, A)                                              \
    F(INT, clock, "the file's", .initial = 9, .per_level = true) \
    F(INT, combo, "no file's", .initial = 1, .per_level = true)
RP_STRUCT(state, STATE);

static const rp_field *const state_fields = RP_FIELDS(STATE);

static void step_with(rp_world *world, rp_world_hook *update) {
    script.update = update;
    step(world, 1);
    script.update = NULL;
}

static void go_to_two(rp_world *world) {
    rp_go_to_scene(world, "two");
}

static rp_world *play_level(void) {
    toy.state = state_fields;
    put_json("assets/toy/levels/a.json",
             "{'state': {'lives': 5, 'score': 1, 'clock': 60, 'hero': 'p', 'music': 'song'},"
             " 'actors': [{'name': 'p', 'components': {'transform': {'x': 7}}}]}");
    return play(&toy, "a");
}

static void play_on(rp_world *world) {
    *RP_STATE(world, state) = (state){.lives = 4, .keys = 2, .clock = 3, .combo = 8};
    RP_CORE(world)->score = 50;
    rp_set_music(world, "");
    rp_roll(world, 1, 6);
    RP_GET(world, rp_transform, rp_find(world, "p"))->position.x = RP_FIXED(99);
    spawn(world, "dot");
    step_with(world, go_to_two);
}

TEST(a_restart_takes_back_the_level_and_keeps_the_rest) {
    rp_world *world = play_level();
    rp_actor old = rp_find(world, "p");
    play_on(world);
    uint32_t random = RP_CORE(world)->random[0];
    script.note_scenes = true;
    step_with(world, rp_restart_level);
    ASSERT_JOURNAL("update:two settle:two leave:two level:one enter:one");
    ASSERT_FIELD(world, "p.transform.x", "7");
    ASSERT_FIELD(world, "count.dot", "0");
    ASSERT_FIELD(world, "game.music", "song");
    ASSERT_FIELD(world, "game.clock", "60");
    ASSERT_FIELD(world, "game.combo", "1");
    ck_assert(!rp_is_active(world, old));
    ck_assert_uint_eq(RP_STATE(world, state)->hero, rp_find(world, "p"));
    ASSERT_FIELD(world, "game.lives", "4");
    ASSERT_FIELD(world, "game.keys", "2");
    ASSERT_FIELD(world, "game.score", "50");
    ASSERT_FIELD(world, "game.cleared", "0");
    ASSERT_FIELD(world, "game.level", "a");
    ASSERT_FIELD(world, "game.tick", "2");
    ck_assert_uint_eq(RP_CORE(world)->random[0], random);
    ASSERT_NO_FAULT(world);
}

TEST(the_next_level_starts_a_per_level_field_afresh) {
    rp_world *world = play_level();
    play_on(world);
    step_with(world, rp_finish_level);
    ASSERT_FIELD(world, "game.clock", "9");
    ASSERT_FIELD(world, "game.keys", "2");
}

static void restart_and_finish(rp_world *world) {
    rp_restart_level(world);
    rp_finish_level(world);
    rp_restart_level(world);
}

static void restart_and_lose(rp_world *world) {
    rp_restart_level(world);
    rp_go_to_scene(world, "two");
    rp_end_game(world, RP_LOST);
}

TEST(finishing_a_level_or_the_game_cancels_a_restart) {
    rp_world *world = play_level();
    step_with(world, restart_and_finish);
    ASSERT_FIELD(world, "game.level", "b");
    spawn(world, "dot");
    step_with(world, restart_and_finish);
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "count.dot", "1");

    world = play_level();
    spawn(world, "dot");
    step_with(world, restart_and_lose);
    ASSERT_FIELD(world, "game.scene", "two");
    ASSERT_FIELD(world, "count.dot", "1");
}

TEST(restarting_for_ever_is_a_fault) {
    script.start_level = rp_restart_level;
    ASSERT_CONTAINS(fault_text(play_level()), "keeps changing scene");
}

TEST(a_restart_puts_spent_tiles_back) {
    rp_world *world = play_map("Pbo");
    ck_assert(rp_spend_tile(world, (rp_cell){2, 0}));
    step_with(world, rp_restart_level);
    ASSERT_FIELD(world, "tile[2][0]", "coin");
}

TEST(a_written_world_restarts_as_its_play_would) {
    rp_world *world = play_level();
    play_on(world);
    rp_world *copy = reread(world);
    step_with(world, rp_restart_level);
    step_with(copy, rp_restart_level);
    ck_assert_uint_eq(rp_world_hash(copy), rp_world_hash(world));
}

TEST(a_written_world_that_has_no_start_goes_back_to_its_own_moment) {
    put_json("mine/cut.json",
             "{'resume': true, 'state': {'level': 'custom', 'scene': 'two', 'tick': 30,"
             " 'scene_entered': 20, 'generation': 1, 'lives': 2}, 'actors': [{'handle': '#0:1',"
             " 'name': 'p', 'components': {'transform': {'x': 7}}}]}");
    rp_world *world = play(&toy, "mine/cut.json");
    RP_STATE(world, toy_state)->lives = 1;
    rp_destroy(world, rp_find(world, "p"));
    step_with(world, rp_restart_level);
    ASSERT_FIELD(world, "p.transform.x", "7");
    ASSERT_FIELD(world, "game.scene", "two");
    ASSERT_FIELD(world, "game.lives", "1");
    ck_assert_int_eq(rp_scene_ticks(world), 10);
}

TEST(only_the_games_state_can_be_per_level) {
    toy.tuning = state_fields;
    ASSERT_CONTAINS(load_error(&toy, "a"), "tuning.clock is per_level, which is only for");
}
