// Lazy pilots in the second edition.
#include "canyon/canyon.h"
#include "support/fights.h"
#include "support/lazy_ways.h"

enum { BUTTONS = CANYON_RIGHT + 1, SKILLS = 3, LONGEST_PLAY = 100000 };

// The bundled run has this much by the first gate.
enum { GOOD_SCORE = 40000 };

static rp_setup at_skill(int skill) {
    return setup_with(&canyon_game, "", 0, RP_LIST("skill", RP_WORDS(canyon_skill)[skill]));
}

// Each life starts with `detour` held for so many ticks.
static void assert_loses(const rp_content *content, rp_setup *setup, const lazy_way *way,
                         uint32_t detour, int32_t detour_ticks) {
    rp_world *world = rp_world_create(content, setup);
    const rp_core *core = RP_CORE(world);
    masher hands = masher_of(setup->seed++);
    while (core->status == RP_PLAYING && core->tick < LONGEST_PLAY) {
        bool strays = RP_STATE(world, canyon_state)->flown_ticks < detour_ticks;
        hold(world, strays ? detour : lazy_buttons(way, core->tick, &hands), 1);
    }
    ASSERT(core->status == RP_LOST && core->cleared == 0 && core->score < GOOD_SCORE,
           "seed %d, with %#x held and %#x tapped, clears %d and scores %d", (int)setup->seed - 1,
           way->held, way->tapped, core->cleared, core->score);
    rp_world_destroy(world);
}

// Each skill takes a third of the ways.
TEST_ROWS(no_lazy_way_clears_the_first_gorge, SKILLS) {
    lazy_way ways[MOST_LAZY_WAYS];
    rp_setup setup = at_skill(row);
    const rp_content *content = load(&setup);
    for (int i = row, count = list_lazy_ways(BUTTONS, ways); i < count; i += SKILLS) {
        assert_loses(content, &setup, &ways[i], 0, 0);
    }
}

TEST(firing_and_rolling_in_any_one_place_loses_even_on_easy) {
    const lazy_way way = {1U << CANYON_FIRE, 1U << CANYON_ROLL, 1, 1};
    rp_setup setup = at_skill(canyon_skill_easy);
    const rp_content *content = load(&setup);
    for (int place = 0; place < 9 * 4; place++) {
        static const uint32_t across[] = {0, 1U << CANYON_LEFT, 1U << CANYON_RIGHT};
        static const uint32_t upward[] = {0, 1U << CANYON_UP, 1U << CANYON_DOWN};
        assert_loses(content, &setup, &way, across[place % 3] | upward[place / 3 % 3],
                     12 * (1 + place / 9));
    }
}
