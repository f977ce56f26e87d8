// No lazy way of playing Driftrock's second edition gets past the second wave.
#include "asteroids/asteroids.h"
#include "support/lazy_ways.h"

// Breaking every rock of the first two waves, with no bonus: 21 large ones and 3 geodes.
enum { GOOD_SCORE = 21 * 520 + 3 * 100, LONGEST_PLAY = 30 * 60 * RP_TICKS_PER_SECOND };

static bool goes_on(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared < 2 &&
           rp_now(world) < LONGEST_PLAY;
}

static void assert_lost(rp_world *world, const rp_setup *setup, lazy_way way) {
    ASSERT(
        RP_CORE(world)->status == RP_LOST && RP_CORE(world)->score < GOOD_SCORE,
        "seed %d, with %#x held and %#x tapped at %d and %d ticks, clears %d waves and scores %d",
        (int)setup->seed, way.held, way.tapped, way.down_ticks, way.up_ticks,
        RP_CORE(world)->cleared, RP_CORE(world)->score);
    ASSERT(RP_CORE(world)->cleared == 0 || (way.held & 1U << ASTEROIDS_FIRE) == 0,
           "spraying clears a wave with the seed %d", (int)setup->seed);
    rp_world_destroy(world);
}

TEST_ROWS(no_button_or_pair_at_any_rhythm_clears_two_waves, ASTEROIDS_SKILLS) {
    rp_setup setup = setup_of(&asteroids_game, "", 0);
    setup.options[ASTEROIDS_SKILL] = row;
    const rp_content *content = load(&setup);
    lazy_way ways[MOST_LAZY_WAYS];
    int count = list_lazy_ways(ASTEROIDS_HYPERSPACE + 1, ways);
    for (int i = 0; i < count; i++, setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        masher hands = masher_of(setup.seed);
        while (goes_on(world)) {
            hold(world, lazy_buttons(&ways[i], rp_now(world), &hands), 1);
        }
        assert_lost(world, &setup, ways[i]);
    }
}

// Each life starts with a flight to some place. From there it waits, or spins and fires.
TEST_ROWS(staying_in_any_place_loses, ASTEROIDS_SKILLS) {
    rp_setup setup = setup_of(&asteroids_game, "", 0);
    setup.options[ASTEROIDS_SKILL] = row;
    const rp_content *content = load(&setup);
    for (; setup.seed < 48; setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        lazy_way way = {setup.seed % 4 == 0 ? 0 : 1U << ASTEROIDS_RIGHT | 1U << ASTEROIDS_FIRE};
        int turn_ticks = 5 * (int)(setup.seed / 2);
        for (int flown = 0; goes_on(world); flown++) {
            flown = asteroids_lost_ticks(world, 0) > 0 || rp_in_scene(world, "rest") ? 0 : flown;
            uint32_t flight = flown < turn_ticks ? 1U << ASTEROIDS_LEFT : 1U << ASTEROIDS_THRUST;
            hold(world, flown < turn_ticks + 4 + (int)setup.seed % 7 * 3 ? flight : way.held, 1);
        }
        assert_lost(world, &setup, way);
    }
}
