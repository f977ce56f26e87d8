// No lazy way of playing the second edition of Nine Lives gets past the second boss.
#include "bossrush/bossrush.h"
#include "support/lazy_ways.h"

enum {
    // Less than the damage that beats the first two bosses on easy, with no bonus.
    GOOD_SCORE = 4500,
    LONGEST_PLAY = 30 * 60 * RP_TICKS_PER_SECOND,
    MASHES = 10,
    UP = 1 << BOSSRUSH_UP,
    ATTACK = 1 << BOSSRUSH_ATTACK
};

// The list of ways is for five buttons, and each pair of the seven is within one of these fives.
static const int fives[][5] = {
    {BOSSRUSH_LEFT, BOSSRUSH_RIGHT, BOSSRUSH_JUMP, BOSSRUSH_ATTACK, BOSSRUSH_DASH},
    {BOSSRUSH_UP, BOSSRUSH_DOWN, BOSSRUSH_JUMP, BOSSRUSH_ATTACK, BOSSRUSH_DASH},
    {BOSSRUSH_LEFT, BOSSRUSH_RIGHT, BOSSRUSH_UP, BOSSRUSH_DOWN, BOSSRUSH_ATTACK}};

static uint32_t spread(uint32_t buttons, const int five[5]) {
    uint32_t result = 0;
    for (int i = 0; i < 5; i++) {
        result |= (buttons >> i & 1U) << five[i];
    }
    return result;
}

// Up only aims a strike, so without attack it plays as a way that is tried already.
static bool is_new(uint32_t used, int five) {
    for (int earlier = 0; earlier < five; earlier++) {
        if ((used & ~spread(UINT32_MAX, fives[earlier])) == 0) {
            return false;
        }
    }
    return (used & (UP | ATTACK)) != UP;
}

static bool goes_on(const rp_world *world) {
    return RP_CORE(world)->status == RP_PLAYING && RP_CORE(world)->cleared < 2 &&
           rp_now(world) < LONGEST_PLAY;
}

static void assert_lost(rp_world *world, const rp_setup *setup, lazy_way way) {
    ASSERT(
        RP_CORE(world)->status == RP_LOST && RP_CORE(world)->score < GOOD_SCORE,
        "seed %d, with %#x held and %#x tapped at %d and %d ticks, beats %d bosses and scores %d",
        (int)setup->seed, way.held, way.tapped, way.down_ticks, way.up_ticks,
        RP_CORE(world)->cleared, RP_CORE(world)->score);
    rp_world_destroy(world);
}

TEST_ROWS(no_button_or_pair_at_any_rhythm_beats_two_bosses, 3 * BOSSRUSH_SKILLS) {
    rp_setup setup = setup_of(&bossrush_game, "", 0);
    setup.options[BOSSRUSH_SKILL] = row / 3;
    const rp_content *content = load(&setup);
    lazy_way ways[MOST_LAZY_WAYS];
    int count = list_lazy_ways(5, ways) - LAZY_MASHES + MASHES;
    for (int i = 0; i < count; i++, setup.seed++) {
        lazy_way way = ways[i];
        way.held = spread(way.held, fives[row % 3]);
        way.tapped = spread(way.tapped, fives[row % 3]);
        if (is_new(way.held | way.tapped, row % 3)) {
            rp_world *world = rp_world_create(content, &setup);
            masher hands = masher_of(setup.seed);
            while (goes_on(world)) {
                hold(world, lazy_buttons(&way, rp_now(world), &hands), 1);
            }
            assert_lost(world, &setup, way);
        }
    }
}

// It keeps to one place and faces the boss, and there holds attack or crouches.
TEST_ROWS(staying_in_any_place_loses, BOSSRUSH_SKILLS) {
    rp_setup setup = setup_of(&bossrush_game, "", 0);
    setup.options[BOSSRUSH_SKILL] = row;
    const rp_content *content = load(&setup);
    for (; setup.seed < 48; setup.seed++) {
        rp_world *world = rp_world_create(content, &setup);
        rp_fixed x = RP_FIXED(20 + 40 * (int)(setup.seed / 2));
        lazy_way way = {setup.seed % 2 == 0 ? ATTACK : 1U << BOSSRUSH_DOWN};
        while (goes_on(world)) {
            rp_actor cat = bossrush_find_cat(world);
            RP_GET(world, rp_transform, cat)->position.x = x;
            RP_GET(world, bossrush_cat, cat)->faces_left =
                rp_position(world, bossrush_find_boss(world)).x < x;
            hold(world, way.held, 1);
        }
        assert_lost(world, &setup, way);
    }
}
