// A map's open cells as linked nodes, for things that run along corridors.
#ifndef REPRISE_GRAPH_H
#define REPRISE_GRAPH_H

#include <reprise/map.h>

// In the order in which ties are broken.
typedef enum rp_heading { RP_NORTH, RP_WEST, RP_SOUTH, RP_EAST, RP_HEADINGS } rp_heading;
#define RP_HEADING_NAMES RP_LIST("up", "left", "down", "right")

// The number of no node.
#define RP_NO_NODE (-1)

// An open cell, and its neighbour each way.
typedef struct rp_graph_node {
    rp_vec2 position;
    uint32_t kind;              // a flag of the game's choosing
    int32_t links[RP_HEADINGS]; // or RP_NO_NODE
} rp_graph_node;

// rp_level_graph builds one. Nodes are numbered row by row.
typedef struct rp_graph {
    const rp_graph_node *nodes;
    int32_t count;
} rp_graph;

// The way back.
static inline rp_heading rp_opposite(rp_heading heading) {
    return (rp_heading)((heading + 2) % RP_HEADINGS);
}

// A step of some length along a heading.
static inline rp_vec2 rp_heading_step(rp_heading heading, rp_fixed length) {
    rp_fixed along = heading < RP_SOUTH ? -length : length;
    return heading % 2 == 0 ? (rp_vec2){0, along} : (rp_vec2){along, 0};
}

// The nearest node of any of some kinds, and the first of equals; RP_NO_NODE if there is none.
int32_t rp_graph_nearest(const rp_graph *graph, rp_vec2 point, uint32_t kinds);

// A bit for each heading that leads to a node of any of some kinds.
uint32_t rp_graph_exits(const rp_graph *graph, int32_t node, uint32_t kinds);

// Of some exits, the one whose next node is nearest to a target in a straight line. With none it
// gives RP_HEADINGS.
rp_heading rp_graph_steer(const rp_graph *graph, int32_t node, uint32_t exits, rp_vec2 target);

// The first exit that leads to a lower number in a table with one for each node, or RP_HEADINGS.
rp_heading rp_graph_descend(const rp_graph *graph, int32_t node, const int32_t *steps);

// Counts the steps to each node from the nearest of some, over nodes of any of some kinds.
// On entry `steps` is 0 for those and -1 for the rest, as it stays where there is no way.
// `queue` is scratch, with room for every node.
void rp_graph_spread(const rp_graph *graph, uint32_t kinds, int32_t *steps, int32_t *queue);

#endif
