// Compiles a grid to nodes, and checks that it can be played.
#include <reprise/level.h>

#include "maze.h"

static uint32_t kind_of(const rp_tile *tile) {
    if (rp_tile_is(tile, "pen")) {
        return MAZE_PEN;
    }
    if (rp_tile_is(tile, "tunnel")) {
        return MAZE_TUNNEL;
    }
    return tile->solid ? 0 : MAZE_ORDINARY;
}

static rp_cell cell_of(const rp_level_loader *level, const maze_plan *plan, int32_t node) {
    return rp_cell_at(rp_level_map(level), plan->graph.nodes[node].position);
}

static bool has_other_end(const rp_level_loader *level, const maze_plan *plan, int32_t node) {
    rp_cell cell = cell_of(level, plan, node);
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        rp_vec2 step = rp_heading_step((rp_heading)heading, 1);
        if (!rp_map_contains(rp_level_map(level), (rp_cell){cell.x + step.x, cell.y + step.y}) &&
            plan->graph.nodes[node].links[heading] != RP_NO_NODE) {
            return true;
        }
    }
    return false;
}

static bool goes_against(const rp_level_loader *level, const maze_plan *plan, int32_t node,
                         rp_heading heading) {
    const rp_tile *tile = rp_map_tile(rp_level_map(level), cell_of(level, plan, node));
    return maze_draught_of(tile) == rp_opposite(heading);
}

// The graph less its links against a draught; or with `backward`, less those along one.
static rp_graph one_way_graph(rp_level_loader *level, const maze_plan *plan, bool backward) {
    rp_graph_node *nodes = rp_level_allocate(level, (size_t)plan->graph.count, sizeof *nodes);
    for (int32_t node = 0; node < plan->graph.count; node++) {
        nodes[node] = plan->graph.nodes[node];
        for (int way = 0; way < RP_HEADINGS; way++) {
            int32_t next = nodes[node].links[way];
            rp_heading heading = backward ? rp_opposite((rp_heading)way) : (rp_heading)way;
            if (next != RP_NO_NODE && (goes_against(level, plan, node, heading) ||
                                       goes_against(level, plan, next, heading))) {
                nodes[node].links[way] = RP_NO_NODE;
            }
        }
    }
    return (rp_graph){nodes, plan->graph.count};
}

static bool check_ways_back(rp_level_loader *level, const maze_plan *plan, int32_t start,
                            const int32_t *reached) {
    rp_graph backward = one_way_graph(level, plan, true);
    const int32_t *returns = rp_level_steps(level, &backward, start, MAZE_CORRIDORS);
    for (int32_t node = 0; node < plan->graph.count; node++) {
        if (reached[node] >= 0 && returns[node] < 0) {
            return rp_level_fail(level, cell_of(level, plan, node),
                                 "the draughts leave the player no way back from here");
        }
    }
    return true;
}

static bool check_wisps(rp_level_loader *level, const int32_t *reached) {
    for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
        const maze_runner *runner = RP_LEVEL_GET(level, maze_runner, actor);
        if (RP_LEVEL_GET(level, maze_wisp, actor) != NULL && runner != NULL &&
            reached[runner->home] < 0) {
            return rp_level_fail(level, rp_level_actor_cell(level, actor),
                                 "the player cannot reach this wisp");
        }
    }
    return true;
}

static bool note_lamp(rp_level_loader *level, maze_plan *plan, rp_cell cell) {
    if (plan->lamp_count == MAZE_MOST_LAMPS) {
        return rp_level_fail(level, cell, "a maze has %d lamps at most, and this is one more",
                             MAZE_MOST_LAMPS);
    }
    plan->lamps[plan->lamp_count++] = cell;
    return true;
}

// `reached` has the steps from the player.
static bool survey(rp_level_loader *level, maze_plan *plan, const int32_t *reached) {
    for (int32_t node = 0; node < plan->graph.count; node++) {
        rp_cell cell = cell_of(level, plan, node);
        int32_t symbol = rp_level_symbol(level, cell);
        bool pellet = rp_map_tile(rp_level_map(level), cell)->becomes != 0;
        plan->pellets += pellet;
        plan->fruit = symbol == 'F' ? node : plan->fruit;
        if ((pellet || symbol == 'F') && reached[node] < 0) {
            return rp_level_fail(level, cell, "the player cannot reach this %s",
                                 pellet ? "pellet" : "fruit");
        }
        if (plan->graph.nodes[node].kind == MAZE_TUNNEL && !has_other_end(level, plan, node)) {
            return rp_level_fail(level, cell,
                                 "a tunnel is a T at an edge, and another at the opposite edge");
        }
        if (maze_is_lamp(rp_map_tile(rp_level_map(level), cell)) && !note_lamp(level, plan, cell)) {
            return false;
        }
        if (plan->gate == RP_NO_NODE && reached[node] >= 0 &&
            rp_graph_exits(&plan->graph, node, MAZE_PEN) != 0) {
            plan->gate = node;
        }
    }
    return plan->pellets > 0 || rp_level_fail(level, (rp_cell){0, 0}, "a maze needs a pellet");
}

// A ghost must get from its place to the gate within the pen. Eyes return to the first ghost's.
static bool place_ghosts(rp_level_loader *level, maze_plan *plan) {
    plan->to_gate = rp_level_steps(level, &plan->graph, plan->gate, MAZE_PEN);
    for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
        const maze_runner *runner = RP_LEVEL_GET(level, maze_runner, actor);
        if (RP_LEVEL_GET(level, maze_ghost, actor) == NULL || runner == NULL) {
            continue;
        }
        if (plan->to_gate[runner->home] <= 0) {
            return rp_level_fail(level, rp_level_actor_cell(level, actor),
                                 "this ghost cannot reach the maze: its pen needs a door (=) onto "
                                 "the player's corridors");
        }
        plan->nest = plan->nest == RP_NO_NODE ? runner->home : plan->nest;
    }
    plan->to_nest = rp_level_steps(level, &plan->graph, plan->nest, MAZE_CORRIDORS | MAZE_PEN);
    return true;
}

bool maze_load_level(rp_level_loader *level) {
    maze_plan *plan = rp_level_keep(level, sizeof *plan);
    *plan = (maze_plan){rp_level_graph(level, kind_of, MAZE_TUNNEL), .gate = RP_NO_NODE,
                        .nest = RP_NO_NODE, .fruit = RP_NO_NODE};
    plan->ways = one_way_graph(level, plan, false);
    const maze_runner *player = RP_LEVEL_GET(level, maze_runner, rp_level_find(level, "player"));
    if (player == NULL ||
        rp_graph_nearest(&plan->graph, (rp_vec2){0, 0}, MAZE_ORDINARY) == RP_NO_NODE) {
        return rp_level_fail(level, (rp_cell){0, 0}, "there is no player: mark its start with P");
    }
    for (int actor = 0; actor < rp_level_actor_count(level); actor++) {
        maze_runner *runner = RP_LEVEL_GET(level, maze_runner, actor);
        rp_vec2 at = rp_cell_centre(rp_level_map(level), rp_level_actor_cell(level, actor));
        if (runner != NULL) {
            runner->home =
                rp_graph_nearest(&plan->graph, at, runner == player ? MAZE_ORDINARY : ~0U);
        }
    }
    const int32_t *reached = rp_level_steps(level, &plan->ways, player->home, MAZE_CORRIDORS);
    return survey(level, plan, reached) && check_ways_back(level, plan, player->home, reached) &&
           check_wisps(level, reached) && place_ghosts(level, plan);
}
