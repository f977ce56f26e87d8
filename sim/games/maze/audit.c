// What must always hold, and how near the end of a level is.
#include "maze.h"

static void audit_runner(const rp_world *world, rp_audit *audit, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    const rp_graph_node *node = &maze_plan_of(world)->graph.nodes[maze_node(world, runner->node)];
    const rp_map *map = rp_world_map(world);
    const rp_tile *tile = rp_tile_at(world, rp_cell_at(map, rp_position(world, actor)));
    const maze_ghost *ghost = RP_FIND(world, maze_ghost, actor);
    rp_require(audit, !tile->solid, actor, "is inside a wall");
    rp_require(audit, !runner->moving || node->links[runner->heading] != RP_NO_NODE, actor,
               "is heading into a wall");
    rp_require(audit,
               !runner->moving || (ghost != NULL && ghost->mode != maze_mode_roaming) ||
                   maze_plan_of(world)
                           ->ways.nodes[maze_node(world, runner->node)]
                           .links[runner->heading] != RP_NO_NODE,
               actor, "is going against a draught");
    rp_require(audit, rp_is_within(runner->progress, 0, map->tile_size), actor,
               "is not between its nodes");
    rp_require(audit,
               !rp_tile_is(tile, "pen") || (ghost != NULL && ghost->mode != maze_mode_roaming),
               actor, "is in the pen, where it may not be");
    rp_require(audit, ghost == NULL || !ghost->frightened || ghost->mode != maze_mode_eaten, actor,
               "is frightened, though it has been eaten");
}

static int32_t spent_tiles(const rp_world *world) {
    int32_t count = 0;
    for (int word = 0; word < maze_game.spent_cells / 32; word++) {
        for (uint32_t rest = world->spent[word]; rest != 0; rest &= rest - 1) {
            count++;
        }
    }
    return count;
}

void maze_audit(const rp_world *world, rp_audit *audit) {
    const maze_state *state = RP_STATE(world, maze_state);
    RP_EACH (actor, world, maze_runner) {
        audit_runner(world, audit, actor);
    }
    rp_audit_wrapping(world, audit, 0);
    rp_audit_lives(world, audit, state->lives);
    rp_require(audit, state->pellets + spent_tiles(world) == maze_plan_of(world)->pellets,
               RP_NO_ACTOR, "the count of pellets differs from the map");
}

static bool has_spark(const rp_world *world, int32_t node) {
    rp_vec2 at = maze_plan_of(world)->graph.nodes[node].position;
    bool found = rp_tile_at(world, rp_cell_at(rp_world_map(world), at))->becomes != 0;
    RP_EACH (wisp, world, maze_wisp) {
        found = found || RP_GET(world, maze_runner, wisp)->node == node;
    }
    return found;
}

// Along the corridors. It looks no further than a maze of the usual size reaches.
static int32_t steps_to_a_spark(const rp_world *world, int32_t from) {
    enum { MOST_NODES = 2048 };
    const rp_graph *graph = &maze_plan_of(world)->ways;
    uint64_t seen[MOST_NODES / 64] = {0};
    int32_t queue[MOST_NODES + 1];
    int32_t steps = 0;
    queue[0] = from;
    for (int32_t at = 0, count = 1, ring_end = 1; at < count; at++) {
        steps += at == ring_end;
        ring_end = at == ring_end ? count : ring_end;
        const rp_graph_node *node = &graph->nodes[queue[at]];
        if (has_spark(world, queue[at])) {
            return steps;
        }
        for (int way = 0; way < RP_HEADINGS; way++) {
            int32_t next = node->links[way];
            if (next != RP_NO_NODE && next < MOST_NODES &&
                (seen[next / 64] >> next % 64 & 1U) == 0) {
                seen[next / 64] |= (uint64_t)1 << next % 64;
                queue[count++] = next;
            }
        }
    }
    return steps;
}

static int32_t outlook(const rp_world *world) {
    enum { A_STEP = 12 };
    int32_t node = maze_node(world, RP_GET(world, maze_runner, rp_find(world, "player"))->node);
    return maze_sparks_left(world) > 0 ? -A_STEP * steps_to_a_spark(world, node) : 0;
}

rp_progress maze_progress(const rp_world *world) {
    return (rp_progress){-maze_sparks_left(world), 0, rp_in_scene(world, "caught"), outlook};
}
