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
    rp_require(audit, rp_is_within(runner->progress, 0, map->tile_size), actor,
               "is not between its nodes");
    rp_require(audit, !rp_tile_is(tile, "pen") || (ghost != NULL && ghost->mode != MAZE_ROAMING),
               actor, "is in the pen, where it may not be");
    rp_require(audit, ghost == NULL || !ghost->frightened || ghost->mode != MAZE_EATEN, actor,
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

rp_progress maze_progress(const rp_world *world) {
    return (rp_progress){-RP_STATE(world, maze_state)->pellets, 0, rp_in_scene(world, "caught")};
}
