// Cost follows the live actors and not the capacity. The measure is the number of the engine's
// basic blocks that run, which is the same every time. It leaves out memcpy, so a snapshot's size
// is checked too.
#include <stdlib.h>

#include "support/toy.h"

enum { FEW = 1, SMALL_POOL = 64, REPEATS = 10 };

// Equal work gives 1. Even a loop over a large pool's empty words of bits gives more than this.
static const double margin = 1.25;

typedef void operation(rp_world *world, void *room);

static void step_with_churn(rp_world *world, void *room) {
    (void)room;
    rp_destroy(world, spawn(world, "mover"));
    step(world, 1);
}

static void hash(rp_world *world, void *room) {
    *(uint64_t *)room = rp_world_hash(world);
}

static void save_and_restore(rp_world *world, void *room) {
    ASSERT(rp_snapshot_restore(world, room, rp_snapshot_save(world, room)), "refused");
}

static operation *const operations[] = {step_with_churn, hash, save_and_restore};

static uint64_t blocks_run;

// The compiler chooses this name, for -fsanitize-coverage=trace-pc.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void __sanitizer_cov_trace_pc(void) {
    blocks_run++;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static double cost_of(operation *run, rp_world *world) {
    void *room = rp_allocate(rp_snapshot_limit(world), 1);
    blocks_run = 0;
    for (int i = 0; i < REPEATS; i++) {
        run(world, room);
    }
    free(room);
    ASSERT(blocks_run > 0, "nothing was counted");
    return (double)blocks_run;
}

static double cost_ratio(operation *run, rp_world *over, rp_world *under) {
    return cost_of(run, over) / cost_of(run, under);
}

static rp_world *world_of(int capacity, int actors) {
    toy.max_actors = capacity;
    put_json("assets/toy/prefabs/mover.json",
             "{'components': {'move': {'velocity': [1, 2]}, 'sprite': {}, 'collider': {}}}");
    rp_world *world = play_actors("");
    for (int i = 0; i < actors; i++) {
        spawn(world, "mover");
    }
    return world;
}

// The large pool has been full, so what it leaves behind is measured too.
TEST_ROWS(a_large_pool_costs_no_more_than_a_small_one, COUNT(operations)) {
    rp_world *small = world_of(SMALL_POOL, FEW);
    rp_world *large = world_of(RP_MAX_ACTORS, RP_MAX_ACTORS);
    RP_EACH (actor, large, rp_identity) {
        if (rp_actor_index(actor) >= FEW) {
            rp_destroy(large, actor);
        }
    }
    ck_assert_uint_eq(save(large).size, save(small).size);
    ck_assert_double_lt(cost_ratio(operations[row], large, small), margin);
}

TEST_ROWS(the_measure_sees_more_actors, COUNT(operations)) {
    rp_world *few = world_of(1024, FEW);
    rp_world *many = world_of(1024, 1000);
    ck_assert_double_gt(cost_ratio(operations[row], many, few), margin);
}

static void step_alone(rp_world *world, void *room) {
    (void)room;
    step(world, 1);
}

typedef enum crowd { EVEN, WRAPPING, POINTS, WITH_GIANTS, FAR_APART, CROWDS } crowd;

// Every other actor seeks the rest. They have the same room each, however many they are.
static rp_world *crowd_of(crowd kind, int side) {
    toy.max_actors = 1024;
    put_json("assets/toy/prefabs/body.json", "{'components': {'move': {}, 'collider': {}}}");
    rp_world *world = play_actors("");
    RP_CORE(world)->arena = point(side * 30, side * 30);
    for (int i = 0; i < side * side; i++) {
        int x = rp_roll(world, 0, side * 30 - 1) + (kind == FAR_APART && i % 4 < 2 ? 30000 : 0);
        rp_actor actor = rp_spawn(world, "body", point(x, rp_roll(world, 0, side * 30 - 1)));
        rp_collider *collider = RP_GET(world, rp_collider, actor);
        *(i % 2 == 0 ? &collider->layers : &collider->hits) = 1;
        collider->radius = kind == POINTS && i % 2 == 0 ? 0 : RP_FIXED(6);
        collider->radius = kind == WITH_GIANTS && i < 2 ? RP_FIXED(8000) : collider->radius;
        RP_GET(world, rp_move, actor)->wrap = kind == WRAPPING;
    }
    return world;
}

// Sixteen times the actors would cost 256 times as much by brute force. The limit is halfway to
// that, by ratio.
TEST_ROWS(contacts_cost_by_the_colliders_and_not_by_their_pairs, CROWDS) {
    rp_world *few = crowd_of((crowd)row, 8);
    rp_world *many = crowd_of((crowd)row, 32);
    ck_assert_double_lt(cost_ratio(step_alone, many, few), 64);
    ASSERT_NO_FAULT(many);
}

TEST(contacts_cost_no_more_in_a_large_pool) {
    rp_world *small = crowd_of(EVEN, 6);
    rp_world *large = world_of(RP_MAX_ACTORS, 0);
    RP_EACH (actor, small, rp_collider) {
        rp_actor twin = rp_spawn(large, "body", rp_position(small, actor));
        *RP_GET(large, rp_collider, twin) = *RP_GET(small, rp_collider, actor);
    }
    ck_assert_double_lt(cost_ratio(step_alone, large, small), margin);
}
