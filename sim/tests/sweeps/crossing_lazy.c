// No lazy play gets anywhere in the second edition of Lilyhop.
#include <crossing/crossing.h>

#include "support/fights.h"
#include "support/grid_habits.h"

static const char *const skills[CROSSING_SKILLS] = {"easy", "normal", "hard"};

// Clearing the first level scores at least its bonus, and five times a home and 12 rows. Good play
// adds 10 for each second left, of which it has 25 or more on any skill.
TEST_ROWS(no_habit_clears_the_first_level_or_scores_as_much, CROSSING_SKILLS) {
    assert_habits_lose(setup_with(&crossing_game, "", 0, RP_LIST("skill", skills[row])), 0,
                       1000 + 5 * (50 + 120 + 250));
}

// Each skill takes a third of the cells of land in the first two levels.
TEST_ROWS(sitting_anywhere_loses, 2 * CROSSING_SKILLS) {
    rp_world *world = start(setup_with(&crossing_game, row % 2 == 0 ? "lane" : "bypass", 0,
                                       RP_LIST("skill", skills[row / 2])));
    snapshot beginning = save(world);
    int tried = 0;
    for (int at = row / 2; at < CROSSING_SIDE * CROSSING_SIDE; at += CROSSING_SKILLS) {
        ASSERT(rp_snapshot_restore(world, beginning.bytes, beginning.size), "no restore");
        rp_cell cell = {at % CROSSING_SIDE, at / CROSSING_SIDE};
        const rp_tile *tile = rp_tile_at(world, cell);
        if (tile->solid || rp_tile_is(tile, "water") || rp_tile_is(tile, "home")) {
            continue;
        }
        RP_GET(world, rp_transform, rp_find(world, "player"))->position.xy =
            rp_cell_centre(rp_world_map(world), cell);
        RP_STATE(world, crossing_state)->lives = 1;
        while (RP_CORE(world)->status == RP_PLAYING && rp_now(world) < 57 * RP_TICKS_PER_SECOND) {
            step(world, 1);
        }
        ASSERT(RP_CORE(world)->status == RP_LOST, "cell (%d, %d) is safe", cell.x, cell.y);
        tried++;
    }
    ck_assert_int_gt(tried, 20);
}
