// Cost follows the live actors and not the capacity. Each figure is the least thread CPU time of
// many short turns, taken in alternation, so other work on the machine does not show in it.
#include <stdlib.h>
#include <time.h>

#include "support/toy.h"

enum { FEW = 1, SMALL_POOL = 64, TURNS = 60, REPEATS = 100 };

// Equal work gives 1. Even a loop over a large pool's empty words of bits gives more than this.
static const double margin = 2;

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

static double thread_seconds(void) {
    struct timespec now;
    ASSERT(clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now) == 0, "there is no thread clock");
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double cost_ratio(operation *run, rp_world *over, rp_world *under) {
    rp_world *worlds[] = {over, under};
    double least[] = {1e9, 1e9};
    void *room = rp_allocate(rp_snapshot_limit(over), 1);
    for (int turn = 0; turn < 2 * TURNS; turn++) {
        double began = thread_seconds();
        for (int i = 0; i < REPEATS; i++) {
            run(worlds[turn % 2], room);
        }
        double spent = thread_seconds() - began;
        least[turn % 2] = spent < least[turn % 2] ? spent : least[turn % 2];
    }
    free(room);
    return least[0] / least[1];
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
