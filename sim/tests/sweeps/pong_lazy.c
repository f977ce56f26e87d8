// No lazy way of playing Volley's ladder gets past the second match.
#include "pong/pong.h"
#include "support/lazy_ways.h"

// The least for winning two matches 4 to 0 with rallies of five returns.
enum { GOOD_SCORE = 2 * 4 * (100 + 5 * 50 + 250), LONGEST_PLAY = 30 * 60 * RP_TICKS_PER_SECOND };

static bool goes_on(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared < 2 &&
           rp_now(world) < LONGEST_PLAY;
}

static void assert_lost(rp_world *world, const rp_setup *setup) {
    ASSERT(RP_CORE(world)->status == RP_LOST && RP_CORE(world)->score < GOOD_SCORE,
           "seed %d wins %d matches and scores %d", (int)setup->seed, RP_CORE(world)->cleared,
           RP_CORE(world)->score);
    rp_world_destroy(world);
}

TEST_ROWS(no_button_or_pair_at_any_rhythm_wins_two_matches, PONG_SKILLS) {
    rp_setup setup = setup_of(&pong_game, "", 0);
    setup.options[PONG_SKILL] = row;
    const rp_content *content = load(&setup);
    lazy_way ways[MOST_LAZY_WAYS];
    int count = list_lazy_ways(PONG_RIGHT + 1, ways);
    for (int i = 0; i < count; i++, setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        masher hands = masher_of(setup.seed);
        while (goes_on(world)) {
            hold(world, lazy_buttons(&ways[i], rp_now(world), &hands), 1);
        }
        assert_lost(world, &setup);
    }
}

// The mouse takes the paddle to each height in turn. It stays, or swings about that place.
TEST_ROWS(staying_or_swinging_at_any_height_loses, PONG_SKILLS) {
    enum { HEIGHTS = 53, SWINGS = 4 };
    rp_setup setup = setup_of(&pong_game, "", 0);
    setup.options[PONG_SKILL] = row;
    const rp_content *content = load(&setup);
    for (; setup.seed / HEIGHTS < SWINGS; setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        int swing_ticks = (int)(setup.seed / HEIGHTS) * 12;
        while (goes_on(world)) {
            int swing = swing_ticks > 0 ? rp_now(world) / swing_ticks % 2 * swing_ticks * 10 : 0;
            int y = 157 + (int)(setup.seed % HEIGHTS) * 10 + swing;
            int gap =
                rp_clamp(y - rp_floor(rp_position(world, rp_find(world, "player")).y), -10, 10);
            rp_step(world, &(rp_frame){{{.ranges = {(int16_t)(gap * PONG_SLIDES_A_PIXEL)}}}});
        }
        assert_lost(world, &setup);
    }
}
