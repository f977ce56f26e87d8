// A game's mistakes with handles and names are faults, which leave the world as it was.
#include "support/maps.h"

static const char *const one_mover =
    "{'name': 'player', 'components': {'transform': {'x': 5}, 'move': {}}}";

TEST(a_failed_spawn_is_not_the_first_actor) {
    toy.max_actors = 4;
    rp_world *world = play_actors(one_mover);
    spawn(world, "family");
    uint64_t hash = rp_world_hash(world);
    rp_actor none = spawn(world, "dot");
    ASSERT_NO_FAULT(world);
    RP_GET(world, rp_transform, none)->position.x = RP_FIXED(99);
    ASSERT_FIELD(world, "player.transform.x", "5");
    ck_assert_uint_eq(rp_world_hash(world), hash);
    ck_assert_int_eq(rp_position(world, none).x, 0);
    ck_assert_str_eq(fault_text(world), "the game used a component of no actor, as a failed "
                                        "rp_spawn or rp_find gives: transform");
}

TEST(a_stale_handle_is_not_the_actor_that_took_its_index) {
    rp_world *world = play_actors("");
    rp_actor old = spawn(world, "dot");
    rp_destroy(world, old);
    ck_assert_uint_eq(rp_actor_index(spawn(world, "dot")), rp_actor_index(old));
    RP_GET(world, rp_transform, old)->position.x = RP_FIXED(99);
    ASSERT_FIELD(world, "#0.transform.x", "0");
    ck_assert_str_eq(fault_text(world),
                     "the game used a component of an actor that has been removed: transform");
}

TEST(a_missing_component_has_its_initial_values) {
    const rp_world *world = play_actors(one_mover);
    ck_assert_int_eq(RP_GET(world, toy_early, rp_find(world, "player"))->value, 7);
    ck_assert_str_eq(fault_text(world),
                     "the game used a component that the actor does not have: early");
}

RP_COMPONENT(unlisted, RP_MAX_SLOTS - 1, SAMPLE_FIELDS);

TEST(an_unlisted_component_is_named) {
    rp_world *world = play_actors(one_mover);
    RP_GET(world, unlisted, rp_find(world, "player"))->list[2] = 1;
    ck_assert_str_eq(fault_text(world),
                     "the game used a component that it does not list: unlisted");
}

TEST(a_misspelt_scene_is_a_fault) {
    const rp_world *world = play_actors("");
    ck_assert(rp_in_scene(world, "one") && !rp_in_scene(world, "two"));
    ASSERT_NO_FAULT(world);
    ck_assert(!rp_in_scene(world, "oen"));
    ck_assert_str_eq(fault_text(world), "the game asked for an unknown scene: oen");
}

TEST_ROWS(a_misspelt_kind_of_tile_is_a_fault, 4) {
    const rp_world *world = play_map("Po");
    const rp_tile *tiles[] = {rp_tile_at(world, (rp_cell){1, 0}),
                              rp_tile_at(world, (rp_cell){-1, 0}),
                              rp_map_tile(rp_world_map(world), (rp_cell){1, 0})};
    ck_assert(!rp_tile_is(tiles[0], "bush") && rp_count_tiles(world, "stump") == 0);
    ASSERT_NO_FAULT(world);
    ck_assert(row < 3 ? !rp_tile_is(tiles[row], "cion") : rp_count_tiles(world, "cion") == 0);
    ck_assert_str_eq(fault_text(world), "the game asked for an unknown kind of tile: cion");
}

static void spawn_five(rp_world *world) {
    for (int i = 0; rp_now(world) == 1 && i < 5; i++) {
        spawn(world, i < 3 ? "family" : "dot");
    }
}

// The pool holds one family of three, and one dot.
TEST_ROWS(dropped_spawns_last_until_a_step_or_a_restore, 2) {
    toy.max_actors = 4;
    script.update = spawn_five;
    rp_world *world = play_actors("");
    snapshot before = save(world);
    step(world, 1);
    int count = 0;
    const rp_dropped_spawn *dropped = rp_dropped_spawns(world, &count);
    ck_assert_int_eq(count, 2);
    ck_assert(dropped[0].prefab == rp_name_of("family") && dropped[0].count == 2);
    ck_assert(dropped[1].prefab == rp_name_of("dot") && dropped[1].count == 1);
    if (row == 0) {
        step(world, 1);
    } else {
        ck_assert(rp_snapshot_restore(world, before.bytes, before.size));
    }
    rp_dropped_spawns(world, &count);
    ck_assert_int_eq(count, 0);
    ASSERT_NO_FAULT(world);
}
