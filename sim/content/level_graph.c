// Compiling a map to linked nodes.
#include <reprise/level.h>
#include <stdlib.h>

static void link_nodes(const rp_map *map, rp_graph_node *nodes, const int32_t *node_at,
                       uint32_t wrapping) {
    for (int32_t at = 0; at < map->columns * map->rows; at++) {
        for (int heading = 0; node_at[at] != RP_NO_NODE && heading < RP_HEADINGS; heading++) {
            rp_graph_node *node = &nodes[node_at[at]];
            rp_vec2 step = rp_heading_step((rp_heading)heading, 1);
            rp_cell beside = {at % map->columns + step.x, at / map->columns + step.y};
            int32_t next = node_at[rp_wrap(beside.y, map->rows) * map->columns +
                                   rp_wrap(beside.x, map->columns)];
            bool linked =
                next != RP_NO_NODE && next != node_at[at] &&
                (rp_map_contains(map, beside) || (node->kind & nodes[next].kind & wrapping) != 0);
            node->links[heading] = linked ? next : RP_NO_NODE;
        }
    }
}

rp_graph rp_level_graph(rp_level_loader *level, uint32_t (*kind_of)(const rp_tile *tile),
                        uint32_t wrapping) {
    const rp_map *map = rp_level_map(level);
    size_t cells = (size_t)map->columns * (size_t)map->rows;
    int32_t *node_at = rp_allocate(cells, sizeof *node_at);
    rp_graph_node *nodes = rp_level_allocate(level, cells, sizeof *nodes);
    int32_t count = 0;
    for (int32_t at = 0; at < map->columns * map->rows; at++) {
        rp_cell cell = {at % map->columns, at / map->columns};
        nodes[count] = (rp_graph_node){rp_cell_centre(map, cell), kind_of(rp_map_tile(map, cell))};
        node_at[at] = nodes[count].kind != 0 ? count++ : RP_NO_NODE;
    }
    link_nodes(map, nodes, node_at, wrapping);
    free(node_at);
    return (rp_graph){nodes, count};
}

const int32_t *rp_level_steps(rp_level_loader *level, const rp_graph *graph, int32_t from,
                              uint32_t kinds) {
    int32_t *steps = rp_level_allocate(level, (size_t)graph->count, sizeof *steps);
    int32_t *queue = rp_allocate((size_t)graph->count, sizeof *queue);
    for (int32_t node = 0; node < graph->count; node++) {
        steps[node] = node == from ? 0 : -1;
    }
    rp_graph_spread(graph, kinds, steps, queue);
    free(queue);
    return steps;
}
