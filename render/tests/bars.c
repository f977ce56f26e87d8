#include "support/toy.h"
#include "view/internal.h"

static float reach_after(const rp_world *world, int ticks) {
    static rp_bar_trail bars[1];
    static rp_view view = {.bars = bars};
    for (int tick = 0; tick < ticks; tick++) {
        rp_follow_bars(&view, world);
    }
    return bars[0].reach;
}

// It shrinks by 0.4% of the most each tick, which here is 1.
TEST(a_trailing_chunk_waits_half_a_second_then_shrinks_and_never_follows_a_rise) {
    rp_world *world =
        play_actors("{'components': {'bar': {'observes': 'fuel'}}},"
                    "{'components': {'published': {'name': 'fuel', 'value': 200, 'most': 250}}}");
    rp_published *fuel = RP_GET(world, rp_published, RP_FIRST(world, rp_published));
    ck_assert_float_eq(reach_after(world, 1), 200);
    fuel->value = 150;
    ck_assert_float_eq(reach_after(world, 30), 200);
    ck_assert_float_eq_tol(reach_after(world, 10), 190, 0.01F);
    ck_assert_float_eq(reach_after(world, 100), 150);
    fuel->value = 240;
    ck_assert_float_eq(reach_after(world, 1), 240);
}
