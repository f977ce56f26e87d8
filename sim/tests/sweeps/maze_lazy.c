// No lazy play gets anywhere in the second edition of Last Light.
#include <maze/maze.h>

#include "support/fights.h"
#include "support/grid_habits.h"

static const char *const skills[MAZE_SKILLS] = {"easy", "normal", "hard"};
static const char *const mazes[] = {"cellar", "library", "pantry", "crypt", "belfry", "attic"};

// Clearing the first maze scores at least 10 for each of its pellets.
TEST_ROWS(no_habit_clears_the_first_maze_or_scores_as_much, MAZE_SKILLS) {
    rp_setup setup = setup_with(&maze_game, "", 0, RP_LIST("skill", skills[row]));
    assert_habits_lose(setup, 0, 10 * RP_STATE(start(setup), maze_state)->pellets);
}

// A blue flame under the candle holds the moth off for under 9 s. It then waits 15 s at most, and
// crosses the picture in under 10. Each wisp that blunders into the candle starts that again.
static void assert_standing_loses(rp_world *world, int32_t node) {
    int longest = (9 + 25 * (1 + RP_COUNT(world, maze_wisp))) * RP_TICKS_PER_SECOND;
    maze_runner *runner = RP_GET(world, maze_runner, rp_find(world, "player"));
    *runner = (maze_runner){node, node};
    RP_STATE(world, maze_state)->lives = 1;
    for (int tick = 0; tick < longest && RP_CORE(world)->status == RP_PLAYING; tick++) {
        step(world, 1);
    }
    ASSERT(runner->node == node, "the candle moved from node %d", node);
    ASSERT(RP_CORE(world)->status == RP_LOST, "node %d is safe", node);
}

TEST_ROWS(standing_in_any_cell_of_any_maze_loses, COUNT(mazes) * MAZE_SKILLS) {
    rp_world *world = start(setup_with(&maze_game, mazes[row / MAZE_SKILLS], 0,
                                       RP_LIST("skill", skills[row % MAZE_SKILLS])));
    const rp_graph *graph = &maze_plan_of(world)->graph;
    while (!rp_in_scene(world, "play")) {
        step(world, 1);
    }
    snapshot beginning = save(world);
    int tried = 0;
    for (int32_t node = 0; node < graph->count; node++) {
        if (graph->nodes[node].kind != MAZE_PEN) {
            ASSERT(rp_snapshot_restore(world, beginning.bytes, beginning.size), "no restore");
            assert_standing_loses(world, node);
            tried++;
        }
    }
    ck_assert_int_gt(tried, maze_plan_of(world)->pellets);
}
