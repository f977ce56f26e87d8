#include <stdlib.h>

#include "support/plays.h"
#include "support/toy.h"
#include "world/engine.h"

static void restore(rp_world *world, snapshot saved) {
    ASSERT(rp_snapshot_restore(world, saved.bytes, saved.size), "the snapshot was refused");
}

// The twin strays on other inputs between ticks, so whatever a snapshot leaves out shows.
TEST_ROWS(restoring_and_stepping_again_matches_at_every_tick, REAL_PLAYS) {
    rp_setup setup = real_setup(row, 1);
    const rp_content *content = load(&setup);
    rp_world *world = create(content, &setup);
    rp_world *unbroken = create(content, &setup);
    rp_world *twin = create(content, &setup);
    masher hands = masher_of(2);
    masher other_hands = masher_of(3);
    for (int tick = 0; tick < 3000; tick++) {
        snapshot saved = save(world);
        const rp_frame *frame = mash(&hands);
        rp_step(unbroken, frame);
        rp_step(world, mash(&other_hands));
        rp_step(world, mash(&other_hands));
        restore(world, saved);
        rp_step(world, frame);
        restore(twin, saved);
        rp_step(twin, frame);
        ASSERT(are_alike(world, unbroken) && are_alike(twin, unbroken), "tick %d", tick);
        if (tick % 50 == 0) {
            twin = create(content, &setup);
        }
    }
}

TEST(a_snapshot_restores_into_a_busier_world_and_an_emptier_one) {
    toy.max_actors = 200;
    rp_world *quiet = play_actors("{'prefab': 'noter'}, {'prefab': 'noter', 'state': 'paused'}");
    rp_world *busy = play_actors("");
    while (spawn(busy, "noter") != RP_NO_ACTOR) {
    }
    snapshot of_quiet = save(quiet);
    snapshot of_busy = save(busy);
    uint64_t busy_hash = rp_world_hash(busy);
    ck_assert_uint_le(of_busy.size, rp_snapshot_limit(busy));

    restore(busy, of_quiet);
    for (int i = 2; i < toy.max_actors; i++) {
        ASSERT(spawn(busy, "dot") == spawn(quiet, "dot"), "the handles differ at %d", i);
    }
    ck_assert_uint_eq(rp_world_hash(busy), rp_world_hash(quiet));
    journal();
    step(busy, 1);
    ASSERT_JOURNAL("early#0 late#0");

    rp_world *empty = play_actors("");
    restore(empty, of_busy);
    ck_assert_uint_eq(rp_world_hash(empty), busy_hash);
}

static void assert_refused(rp_world *world, const unsigned char *bytes, size_t size) {
    uint64_t before = rp_world_hash(world);
    ASSERT(!rp_snapshot_restore(world, bytes, size), "%zu bytes were accepted", size);
    ASSERT(rp_world_hash(world) == before, "a refused snapshot changed the world");
}

TEST(a_snapshot_of_any_other_length_is_refused) {
    rp_world *world = play(&asteroids_game, "rings");
    snapshot saved = save(world);
    step(world, 10);
    for (size_t size = 0; size < saved.size + 16; size++) {
        unsigned char *bytes = rp_allocate(size, 1);
        memcpy(bytes, saved.bytes, size < saved.size ? size : saved.size);
        if (size != saved.size) {
            assert_refused(world, bytes, size);
        }
        free(bytes);
    }
}

TEST(a_snapshot_with_an_actor_under_a_wrong_handle_is_refused) {
    rp_world *world = play(&pong_game, "solo");
    snapshot good = save(world);
    rp_identity *ball = RP_GET(world, rp_identity, rp_find(world, "ball"));
    ball->handle += 1000;
    snapshot bad = save(world);
    restore(world, good);
    assert_refused(world, bad.bytes, bad.size);
}

TEST(a_snapshot_of_another_game_is_refused) {
    snapshot saved = save(play(&pong_game, "solo"));
    assert_refused(play(&asteroids_game, "rings"), saved.bytes, saved.size);
}

TEST(a_snapshot_of_more_actors_than_there_is_room_for_is_refused) {
    snapshot saved = save(play_actors("{}, {}, {}, {}"));
    toy.max_actors = 3;
    assert_refused(play_actors(""), saved.bytes, saved.size);
}

// The block does not hold these, so it would play on differently.
TEST(a_snapshot_made_with_other_players_options_or_rules_is_refused) {
    toy.rules = 2;
    put_json("assets/toy/levels/free.json", "{'players': 2, 'actors': []}");
    snapshot saved = save(play(&toy, "a"));
    assert_refused(play(&toy, "free"), saved.bytes, saved.size);
    rp_setup setup = setup_of(&toy, "a", 0);
    setup.options[0] = 0;
    assert_refused(start(setup), saved.bytes, saved.size);
    setup = setup_of(&toy, "a", 0);
    setup.rules = 1;
    assert_refused(start(setup), saved.bytes, saved.size);
    restore(start(setup_of(&toy, "b", 9)), saved);
}

// RP_HAS looks at a pool's owners alone. The bits and the handles are the state that they follow.
static void assert_known_rightly(const rp_world *world, rp_actor actor) {
    uint32_t index = rp_actor_index(actor);
    for (int slot = 0; slot < RP_MAX_SLOTS; slot++) {
        bool has = index < world->capacity && rp_bit(world->pools[slot].bits, index) &&
                   RP_ROW_(world, rp_identity, actor)->handle == actor;
        if (rp_has_slot(world, slot, actor) != has) {
            ASSERT(false, "handle %u, slot %d, tick %d", actor, slot, rp_now(world));
        }
    }
}

// The other world's handles were this one's before it went back, and some of their rows are reused.
static void assert_all_known_rightly(const rp_world *world, const rp_world *other) {
    assert_known_rightly(world, RP_NO_ACTOR);
    assert_known_rightly(world, UINT32_MAX);
    RP_EACH_PRESENT (actor, other, rp_identity) {
        assert_known_rightly(world, actor);
    }
    for (uint32_t index = 0; index < *world->top * 64 && index < world->capacity; index++) {
        rp_actor actor = RP_ROW_(world, rp_identity, index)->handle;
        assert_known_rightly(world, actor);
        assert_known_rightly(world, actor | RP_MAX_ACTORS / 2);
    }
}

TEST_ROWS(a_handle_has_only_its_own_components_after_steps_a_restore_and_a_restart, REAL_PLAYS) {
    rp_setup setup = real_setup(row, 1);
    const rp_content *content = load(&setup);
    rp_world *world = create(content, &setup);
    rp_world *before = create(content, &setup);
    masher hands = masher_of(2);
    snapshot moments[4] = {save(world), save(world), save(world), save(world)};
    for (int round = 0; round < 24; round++) {
        for (int tick = 0; tick < 90; tick++) {
            rp_step(world, mash(&hands));
        }
        assert_all_known_rightly(world, before);
        moments[round % 4] = save(world);
        restore(before, moments[round % 4]);
        restore(world, moments[(round + 1 + round % 3) % 4]);
        assert_all_known_rightly(world, before);
    }
    rp_world_restart(world, &setup);
    assert_all_known_rightly(world, before);
}
