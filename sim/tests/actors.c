#include "support/toy.h"

TEST(a_handle_goes_stale_and_does_not_reach_the_next_actor_at_its_index) {
    rp_world *world = play_actors("");
    rp_actor old = spawn(world, "noter");
    rp_destroy(world, old);
    rp_actor heir = spawn(world, "noter");
    ck_assert_uint_eq(rp_actor_index(heir), rp_actor_index(old));
    ck_assert_ptr_null(RP_FIND(world, toy_early, old));
    ck_assert_ptr_null(RP_ADD(world, rp_move, old));
    rp_destroy(world, old);
    rp_set_paused(world, old, true);
    RP_REMOVE(world, toy_late, old);
    ck_assert(rp_is_active(world, heir) && RP_HAS(world, toy_late, heir));
    ck_assert(!rp_is_active(world, RP_NO_ACTOR) && !rp_is_active(world, UINT32_MAX));
    ASSERT_NO_FAULT(world);
}

TEST(no_handle_is_zero_when_the_generations_run_out) {
    rp_world *world = play_actors("");
    RP_CORE(world)->generation = UINT32_MAX >> RP_INDEX_BITS;
    ck_assert_uint_eq(spawn(world, "dot"), 1U << RP_INDEX_BITS);
}

TEST(an_actor_takes_the_lowest_free_index) {
    toy.max_actors = 130;
    rp_world *world = play_actors("");
    rp_actor actors[130];
    for (uint32_t i = 0; i < 130; i++) {
        actors[i] = spawn(world, "dot");
        ck_assert_uint_eq(rp_actor_index(actors[i]), i);
    }
    rp_destroy(world, actors[129]);
    rp_destroy(world, actors[3]);
    rp_destroy(world, actors[64]);
    ck_assert_int_eq(RP_COUNT(world, rp_transform), 127);
    ck_assert_uint_eq(rp_actor_index(spawn(world, "dot")), 3);
    ck_assert_uint_eq(rp_actor_index(spawn(world, "dot")), 64);
    ck_assert_uint_eq(rp_actor_index(spawn(world, "dot")), 129);
}

TEST(a_new_actor_has_nothing_of_the_last_one_at_its_index) {
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'old', 'state': 'paused'}");
    rp_destroy(world, rp_find(world, "old"));
    rp_actor heir = spawn(world, "dot");
    ck_assert(rp_is_active(world, heir) && !RP_HAS(world, toy_early, heir));
    ck_assert_uint_eq(rp_find(world, "old"), RP_NO_ACTOR);
}

static const int capacities[] = {3, 63, 64, 65, 128, RP_MAX_ACTORS};

TEST_ROWS(a_full_pool_places_nothing_and_no_part_of_a_family, COUNT(capacities)) {
    toy.max_actors = capacities[row];
    rp_world *world = play_actors("");
    for (int i = 0; i < toy.max_actors - 2; i++) {
        ASSERT(spawn(world, "dot") != RP_NO_ACTOR, "no room for actor %d", i);
    }
    uint64_t before = rp_world_hash(world);
    ck_assert_uint_eq(spawn(world, "family"), RP_NO_ACTOR);
    ck_assert_uint_eq(rp_world_hash(world), before);
    ck_assert_uint_ne(spawn(world, "dot"), RP_NO_ACTOR);
    ck_assert_uint_ne(spawn(world, "dot"), RP_NO_ACTOR);
    ck_assert_uint_eq(spawn(world, "dot"), RP_NO_ACTOR);
    ck_assert_int_eq(RP_COUNT(world, rp_identity), toy.max_actors);
    ASSERT_NO_FAULT(world);
}

TEST(a_tick_runs_the_scene_then_components_as_declared_then_kinds) {
    rp_world *world = play_actors("{'prefab': 'noter', 'kind': 'noisy'}, {'prefab': 'noter'},"
                                  "{'kind': 'noisy'}");
    script.note_scenes = true;
    step(world, 1);
    ASSERT_JOURNAL("update:one early#0 early#1 late#0 late#1 kind#0 kind#2 settle:one");
}

TEST(an_actor_that_the_game_needs_outlives_its_parent_and_its_own_end) {
    toy.roles = (const rp_role[]){{"player", "transform"}, {0}};
    const char *level = "{'actors': [{'name': 'top', 'children': [{'name': 'player'}]}]}";
    put_json("assets/toy/levels/a.json", "%s", level);
    put_json("assets/toy/levels/b.json", "%s", level);
    put_json("assets/toy/levels/free.json", "%s", level);
    rp_world *world = play(&toy, "a");
    rp_destroy(world, rp_find(world, "top"));
    rp_destroy(world, rp_find(world, "player"));
    ck_assert_uint_eq(rp_find(world, "top"), RP_NO_ACTOR);
    ck_assert_uint_ne(rp_find(world, "player"), RP_NO_ACTOR);
    ck_assert_str_eq(fault_text(world), "the game cannot go on if this actor is destroyed: player");
}

TEST(a_paused_actor_is_present_but_does_not_update) {
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'p', 'kind': 'noisy'}");
    rp_set_paused(world, rp_find(world, "p"), true);
    step(world, 1);
    ASSERT_JOURNAL("");
    ASSERT_FIELD(world, "p.actor.state", "paused");
    ck_assert_int_eq(RP_COUNT(world, toy_early), 0);
}

static void resume_p(rp_world *world) {
    rp_set_paused(world, rp_find(world, "p"), false);
}

TEST(a_resumed_actor_updates_from_the_next_tick) {
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'p', 'state': 'paused'}");
    script.update = resume_p;
    step(world, 1);
    ASSERT_JOURNAL("");
    step(world, 1);
    ASSERT_JOURNAL("early#0 late#0");
}

static void destroy_victim(rp_world *world, rp_actor actor) {
    (void)actor;
    rp_actor victim = rp_find(world, "victim");
    if (victim != RP_NO_ACTOR) {
        rp_destroy(world, victim);
        rp_set_paused(world, victim, false);
        note("value=%d",
             RP_HAS(world, toy_early, victim) ? RP_GET(world, toy_early, victim)->value : 0);
        note("new#%u", rp_actor_index(spawn(world, "dot")));
    }
}

TEST(a_destroyed_actor_stops_at_once_and_keeps_its_rows_until_the_tick_ends) {
    rp_world *world = play_actors("{'prefab': 'noter'}, {'prefab': 'noter', 'name': 'victim'}");
    script.early_update = destroy_victim;
    step(world, 1);
    ASSERT_JOURNAL("early#0 value=7 new#2 late#0");
    ASSERT_FIELD(world, "#1.actor.state", "absent");
}

static void spawn_noter_once(rp_world *world) {
    if (rp_now(world) == 1) {
        spawn(world, "noter");
    }
}

TEST(a_spawned_actor_starts_at_once_and_first_updates_in_the_next_tick) {
    rp_world *world = play_actors("");
    script.update = spawn_noter_once;
    step(world, 1);
    ASSERT_JOURNAL("+early#0 +late#0");
    step(world, 1);
    ASSERT_JOURNAL("early#0 late#0");
}

static void spawn_another(rp_world *world, rp_actor actor) {
    (void)actor;
    spawn(world, "noter");
}

TEST(start_hooks_that_spawn_without_end_stop_at_a_full_pool) {
    toy.max_actors = 3;
    rp_world *world = play_actors("");
    script.early_start = spawn_another;
    ck_assert_uint_eq(rp_actor_index(spawn(world, "noter")), 0);
    ASSERT_JOURNAL("+early#0 +early#1 +early#2 +late#2 +late#1 +late#0");
}

TEST(destroying_a_parent_takes_its_descendants_whatever_their_indexes) {
    rp_world *world = play_actors("{'state': 'paused', 'components': {'attach': {'parent': 'b'}}},"
                                  "{'name': 'b', 'components': {'attach': {'parent': 'grandkid'}}},"
                                  "{'prefab': 'family', 'name': 'top'}, {'name': 'bystander'}");
    rp_destroy(world, rp_find(world, "top"));
    RP_EACH_PRESENT (actor, world, rp_identity) {
        note("#%u", rp_actor_index(actor));
    }
    ASSERT_JOURNAL("#5");
}

TEST(adding_a_component_gives_initial_values_and_starts_it_once) {
    rp_world *world = play_actors("");
    rp_actor actor = spawn(world, "dot");
    RP_ADD(world, toy_early, actor)->value = 9;
    ck_assert_int_eq(RP_ADD(world, toy_early, actor)->value, 9);
    ASSERT_JOURNAL("+early#0");
    RP_REMOVE(world, toy_early, actor);
    step(world, 1);
    ASSERT_JOURNAL("");
    ck_assert_int_eq(RP_ADD(world, toy_early, actor)->value, 7);
    ASSERT_NO_FAULT(world);
}

TEST(adding_without_a_requirement_is_a_fault_and_changes_nothing) {
    rp_world *world = play_actors("{'name': 'p'}");
    uint64_t before = rp_world_hash(world);
    ck_assert_ptr_null(RP_ADD(world, toy_late, rp_find(world, "p")));
    ASSERT_CONTAINS(fault_text(world), "without those that it requires: late");
    ck_assert_uint_eq(rp_world_hash(world), before);
}

TEST(removing_a_requirement_is_a_fault_and_changes_nothing) {
    rp_world *world = play_actors("{'prefab': 'noter', 'name': 'p'}");
    uint64_t before = rp_world_hash(world);
    RP_REMOVE(world, toy_early, rp_find(world, "p"));
    RP_REMOVE(world, rp_transform, rp_find(world, "p"));
    RP_REMOVE(world, rp_identity, rp_find(world, "p"));
    ASSERT_CONTAINS(fault_text(world), "removed a component that is required: early");
    ck_assert_uint_eq(rp_world_hash(world), before);
}

TEST(a_component_that_the_game_does_not_list_is_absent_and_cannot_be_added) {
    rp_world *world = play_actors("{'name': 'p'}");
    ck_assert(!rp_has_slot(world, RP_MAX_SLOTS - 1, rp_find(world, "p")));
    ck_assert_int_eq(rp_count_slot(world, RP_MAX_SLOTS - 1), 0);
    ck_assert_ptr_null(rp_add_slot(world, RP_MAX_SLOTS - 1, rp_find(world, "p")));
    ASSERT_CONTAINS(fault_text(world), "does not list");
}

TEST(finding_a_component_evaluates_its_actor_once) {
    rp_world *world = play_actors("");
    ck_assert_int_eq(RP_FIND(world, toy_early, spawn(world, "noter"))->value, 7);
    ck_assert_int_eq(RP_COUNT(world, rp_identity), 1);
}
