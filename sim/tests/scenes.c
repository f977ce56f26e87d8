// Scenes, and the run of levels.
#include "support/toy.h"

static void go_to_two(rp_world *world) {
    rp_go_to_scene(world, "two");
}

static void step_with(rp_world *world, rp_world_hook *update) {
    script.update = update;
    step(world, 1);
    script.update = NULL;
}

TEST(a_world_starts_the_game_then_the_actors_then_the_level_then_the_scene) {
    script.note_scenes = true;
    put_actors("{'prefab': 'noter'}");
    ASSERT_FIELD(play(&toy, "a"), "game.tick", "0");
    ASSERT_JOURNAL("start: +early#0 +late#0 level:one enter:one");
}

static void note_level(rp_world *world) {
    note("%s,%d", rp_world_level(world)->name, rp_is_last_level(world));
}

TEST(the_games_start_hook_sees_the_chosen_level) {
    script.start = note_level;
    play(&toy, "b");
    ASSERT_JOURNAL("b,1");
}

TEST(a_scene_changes_between_ticks_and_actors_and_state_carry_over) {
    rp_world *world = play_actors("{'prefab': 'noter'}");
    RP_CORE(world)->score = 12;
    script.note_scenes = true;
    step_with(world, go_to_two);
    ASSERT_JOURNAL("update:one early#0 late#0 settle:one leave:one enter:two");
    step(world, 1);
    ASSERT_JOURNAL("update:two early#0 late#0 settle:two");
    ck_assert_int_eq(rp_scene_ticks(world), 1);
    ASSERT_FIELD(world, "game.score", "12");
}

static void spawn_noter(rp_world *world) {
    spawn(world, "noter");
}

TEST(what_an_enter_hook_spawns_updates_in_the_scenes_first_tick) {
    rp_world *world = play_actors("");
    script.enter = spawn_noter;
    step_with(world, go_to_two);
    step(world, 1);
    ASSERT_JOURNAL("+early#0 +late#0 early#0 late#0");
}

TEST(scenes_that_change_for_ever_are_a_fault) {
    rp_world *world = play_actors("");
    script.enter = go_to_two;
    step_with(world, go_to_two);
    ASSERT_CONTAINS(fault_text(world), "keeps changing scene: two");
}

static void finish_twice_and_change_scene(rp_world *world) {
    rp_finish_level(world);
    rp_finish_level(world);
    go_to_two(world);
}

TEST(the_next_level_replaces_the_actors_and_keeps_the_state_that_it_does_not_set) {
    put_json("assets/toy/levels/b.json",
             "{'state': {'keys': 0, 'hero': 'new'}, 'actors': [{'name': 'new'}]}");
    rp_world *world = play_actors("{'name': 'old'}, {'state': 'paused'}");
    rp_actor old = rp_find(world, "old");
    *RP_STATE(world, toy_state) = (toy_state){.lives = 2, .keys = 4};
    script.note_scenes = true;
    step_with(world, finish_twice_and_change_scene);
    ASSERT_JOURNAL("update:one settle:one leave:one level:one enter:one");
    ASSERT_FIELD(world, "game.level", "b");
    ASSERT_FIELD(world, "game.cleared", "1");
    ASSERT_FIELD(world, "game.status", "playing");
    ASSERT_FIELD(world, "game.lives", "2");
    ASSERT_FIELD(world, "game.keys", "0");
    ASSERT_FIELD(world, "game.hero", "#0:3");
    ASSERT_FIELD(world, "#1.actor.state", "absent");
    ck_assert(!rp_is_active(world, old));
}

static void greet_scene(rp_world *world) {
    send_signal(world, RP_NO_ACTOR, 5);
}

TEST(a_scene_that_has_been_left_hears_nothing_from_the_next_level) {
    rp_world *world = play_actors("");
    step_with(world, go_to_two);
    script.start_level = greet_scene;
    step_with(world, rp_finish_level);
    ASSERT_JOURNAL("one<5");
}

TEST(the_game_is_won_after_the_last_level_and_only_once) {
    rp_world *world = play_actors("");
    script.update = rp_finish_level;
    step(world, 5);
    rp_end_game(world, RP_LOST);
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "game.cleared", "2");
    ASSERT_FIELD(world, "game.level", "b");
}

TEST(in_a_loop_the_first_level_follows_the_last) {
    rp_world *world = play_actors("");
    for (int cleared = 1; cleared <= 5; cleared++) {
        step_with(world, rp_finish_level_looping);
        ck_assert_int_eq(RP_CORE(world)->cleared, cleared);
        ASSERT_FIELD(world, "game.level", cleared % 2 == 1 ? "b" : "a");
    }
    ASSERT_FIELD(world, "game.status", "playing");
}

TEST(a_lost_game_clears_no_level) {
    rp_world *world = play_actors("");
    rp_end_game(world, RP_LOST);
    step_with(world, rp_finish_level);
    ASSERT_FIELD(world, "game.status", "lost");
    ASSERT_FIELD(world, "game.cleared", "0");
    ASSERT_FIELD(world, "game.level", "a");
}

static const char *const lone_levels[][2] = {{"free", "free"},
                                             {"assets/toy/levels/a.json", "custom"}};

TEST_ROWS(in_a_loop_a_level_that_stands_alone_follows_itself, COUNT(lone_levels)) {
    rp_world *world = play(&toy, lone_levels[row][0]);
    step_with(world, go_to_two);
    step_with(world, rp_finish_level_looping);
    ASSERT_FIELD(world, "game.status", "playing");
    ASSERT_FIELD(world, "game.cleared", "1");
    ASSERT_FIELD(world, "game.scene", "one");
    ASSERT_FIELD(world, "game.level", lone_levels[row][1]);
}

TEST_ROWS(a_mode_and_a_level_given_by_path_stand_alone, COUNT(lone_levels)) {
    rp_world *world = play(&toy, lone_levels[row][0]);
    step_with(world, rp_finish_level);
    ck_assert(rp_world_level(world)->alone);
    ASSERT_FIELD(world, "game.status", "won");
    ASSERT_FIELD(world, "game.level", lone_levels[row][1]);
}
