// Running from node to node.
#include "maze.h"

int32_t maze_node(const rp_world *world, int32_t node) {
    return rp_clamp(node, 0, maze_plan_of(world)->graph.count - 1);
}

static int32_t next_node(const rp_world *world, const maze_runner *runner) {
    int32_t node = maze_node(world, runner->node);
    return maze_node(world, maze_plan_of(world)->graph.nodes[node].links[runner->heading]);
}

static void place(rp_world *world, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    rp_vec2 from = maze_plan_of(world)->graph.nodes[maze_node(world, runner->node)].position;
    rp_vec2 at = rp_vec2_add(from, rp_heading_step((rp_heading)runner->heading, runner->progress));
    rp_vec2 arena = RP_CORE(world)->arena;
    RP_GET(world, rp_transform, actor)->position.xy =
        (rp_vec2){rp_wrap(at.x, arena.x), rp_wrap(at.y, arena.y)};
    if (runner->heading == RP_WEST || runner->heading == RP_EAST) {
        rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, runner->heading == RP_WEST);
    }
}

static void set_off(rp_world *world, rp_actor actor, maze_chooser *choose) {
    maze_runner *runner = RP_GET(world, maze_runner, actor);
    runner->node = maze_node(world, runner->node);
    rp_heading heading = choose(world, actor);
    runner->moving = heading != RP_HEADINGS;
    runner->heading = runner->moving ? (int32_t)heading : runner->heading;
}

// What is left of a tick's travel at a node is spent on the next corridor, so turning costs
// nothing.
void maze_run(rp_world *world, rp_actor actor, rp_fixed speed, maze_chooser *choose) {
    maze_runner *runner = RP_GET(world, maze_runner, actor);
    rp_fixed length = rp_world_map(world)->tile_size;
    if (!runner->moving) {
        set_off(world, actor, choose);
    }
    runner->progress += runner->moving ? rp_per_tick(speed) : 0;
    while (runner->moving && runner->progress >= length) {
        runner->node = next_node(world, runner);
        runner->progress -= length;
        set_off(world, actor, choose);
    }
    runner->progress = runner->moving ? runner->progress : 0;
    place(world, actor);
}

void maze_reverse(rp_world *world, rp_actor actor) {
    maze_runner *runner = RP_GET(world, maze_runner, actor);
    if (runner->moving) {
        runner->node = next_node(world, runner);
        runner->heading = (int32_t)rp_opposite((rp_heading)runner->heading);
        runner->progress = rp_world_map(world)->tile_size - runner->progress;
    }
}

void maze_send_home(rp_world *world, rp_actor actor) {
    maze_runner *runner = RP_GET(world, maze_runner, actor);
    *runner = (maze_runner){runner->home, runner->home, RP_EAST};
    place(world, actor);
}

const rp_component maze_runner_component = {
    .name = "runner",
    RP_DESCRIBES(maze_runner, MAZE_RUNNER),
};
