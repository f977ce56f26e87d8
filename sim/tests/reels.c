#include <reprise/reel.h>

#include "asteroids/asteroids.h"
#include "support/worlds.h"

enum { TICKS = 20000 };

static void wind(rp_reel *reel, rp_world *world, int32_t to) {
    for (int32_t tick = rp_reel_approach(reel, world, rp_now(world), to); tick < to; tick++) {
        rp_step(world, rp_reel_frame(reel, tick + 1));
    }
}

TEST(a_reel_stays_within_its_budget_and_still_reaches_every_tick) {
    enum { BUDGET = 20000 };
    static uint64_t hashes[TICKS + 1];
    rp_world *world = play(&asteroids_game, "endless");
    rp_reel *reel = rp_reel_start(world, BUDGET);
    masher hands = masher_of(1);
    hashes[0] = rp_world_hash(world);
    for (int tick = 1; tick <= TICKS; tick++) {
        const rp_frame *frame = mash(&hands);
        rp_step(world, frame);
        rp_reel_add(reel, frame, world);
        hashes[tick] = rp_world_hash(world);
        ASSERT(rp_reel_about(reel).bytes <= BUDGET, "tick %d", tick);
    }
    ck_assert_uint_gt(rp_snapshot_save(world, save(world).bytes) * TICKS / RP_REEL_INTERVAL,
                      (size_t)BUDGET * 2);
    for (int tick = TICKS; tick >= 0; tick -= 625) {
        wind(reel, world, tick);
        ASSERT(rp_world_hash(world) == hashes[tick], "tick %d", tick);
    }
    rp_reel_free(reel);
}
