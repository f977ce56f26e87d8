// Wisps: sparks that run from the candle, by the ghosts' steering turned round.
#include "maze.h"

static rp_heading flee(rp_world *world, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    rp_vec2 candle = rp_position(world, rp_find(world, "player"));
    uint32_t ways = maze_ways_on(runner, maze_exits(world, runner->node));
    while ((ways & (ways - 1)) != 0) {
        ways &= ~(1U << rp_graph_steer(&maze_plan_of(world)->graph, runner->node, ways, candle));
    }
    return ways != 0 ? (rp_heading)__builtin_ctz(ways) : RP_HEADINGS;
}

static void update_wisp(rp_world *world, rp_actor actor) {
    if (rp_in_scene(world, "play")) {
        maze_run(world, actor, RP_GET(world, maze_wisp, actor)->speed, flee);
    }
}

const rp_component maze_wisp_component = {
    .name = "wisp",
    RP_DESCRIBES(maze_wisp, MAZE_WISP),
    .required = RP_LIST("runner", "collider"),
    .update = update_wisp,
};
