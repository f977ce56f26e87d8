// Running from node to node.
#include "maze.h"

int32_t maze_node(const rp_world *world, int32_t node) {
    return rp_clamp(node, 0, maze_plan_of(world)->graph.count - 1);
}

static int32_t next_node(const rp_world *world, const maze_runner *runner) {
    int32_t node = maze_node(world, runner->node);
    return maze_node(world, maze_plan_of(world)->graph.nodes[node].links[runner->heading]);
}

uint32_t maze_exits(const rp_world *world, int32_t node) {
    const rp_graph *ways = &maze_plan_of(world)->ways;
    uint32_t exits = rp_graph_exits(ways, node, MAZE_CORRIDORS);
    RP_EACH (gate, world, maze_gate) {
        rp_vec2 at = rp_position(world, gate);
        for (int way = 0; way < RP_HEADINGS && RP_GET(world, maze_gate, gate)->shut; way++) {
            int32_t next = ways->nodes[node].links[way];
            if (next != RP_NO_NODE && ways->nodes[next].position.x == at.x &&
                ways->nodes[next].position.y == at.y) {
                exits &= ~(1U << way);
            }
        }
    }
    return exits;
}

uint32_t maze_ways_on(const maze_runner *runner, uint32_t exits) {
    uint32_t onward = exits & ~(1U << rp_opposite((rp_heading)runner->heading));
    return onward != 0 ? onward : exits;
}

rp_fixed maze_raised(const rp_world *world, rp_fixed speed, rp_fixed gain) {
    enum { MOST_GAINS = 30 };
    int32_t gains = maze_is_endless(world) ? rp_clamp(RP_CORE(world)->cleared, 0, MOST_GAINS) : 0;
    return rp_mul(speed, RP_ONE + gains * gain);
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
    rp_heading back = rp_opposite((rp_heading)runner->heading);
    int32_t ahead = next_node(world, runner);
    uint32_t barred = rp_graph_exits(&maze_plan_of(world)->graph, ahead, MAZE_CORRIDORS) &
                      ~maze_exits(world, ahead);
    if (runner->moving && (barred >> back & 1U) == 0) {
        runner->node = ahead;
        runner->heading = (int32_t)back;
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
