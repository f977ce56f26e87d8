#include <reprise/graph.h>

static uint64_t distance_squared(const rp_graph *graph, int32_t node, rp_vec2 point) {
    return rp_vec2_length_squared(rp_vec2_sub(graph->nodes[node].position, point));
}

int32_t rp_graph_nearest(const rp_graph *graph, rp_vec2 point, uint32_t kinds) {
    int32_t nearest = RP_NO_NODE;
    uint64_t least = UINT64_MAX;
    for (int32_t node = 0; node < graph->count; node++) {
        if ((graph->nodes[node].kind & kinds) != 0 &&
            distance_squared(graph, node, point) < least) {
            least = distance_squared(graph, node, point);
            nearest = node;
        }
    }
    return nearest;
}

uint32_t rp_graph_exits(const rp_graph *graph, int32_t node, uint32_t kinds) {
    uint32_t exits = 0;
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        int32_t next = graph->nodes[node].links[heading];
        exits |= next != RP_NO_NODE && (graph->nodes[next].kind & kinds) != 0 ? 1U << heading : 0;
    }
    return exits;
}

rp_heading rp_graph_steer(const rp_graph *graph, int32_t node, uint32_t exits, rp_vec2 target) {
    rp_heading best = RP_HEADINGS;
    uint64_t least = UINT64_MAX;
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        int32_t next = graph->nodes[node].links[heading];
        if ((exits >> heading & 1U) != 0 && distance_squared(graph, next, target) < least) {
            least = distance_squared(graph, next, target);
            best = (rp_heading)heading;
        }
    }
    return best;
}

rp_heading rp_graph_descend(const rp_graph *graph, int32_t node, const int32_t *steps) {
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        int32_t next = graph->nodes[node].links[heading];
        if (next != RP_NO_NODE && steps[next] >= 0 && steps[next] < steps[node]) {
            return (rp_heading)heading;
        }
    }
    return RP_HEADINGS;
}

void rp_graph_spread(const rp_graph *graph, uint32_t kinds, int32_t *steps, int32_t *queue) {
    int32_t queued = 0;
    for (int32_t node = 0; node < graph->count; node++) {
        if (steps[node] == 0) {
            queue[queued++] = node;
        }
    }
    for (int32_t at = 0; at < queued; at++) {
        uint32_t exits = rp_graph_exits(graph, queue[at], kinds);
        for (int heading = 0; heading < RP_HEADINGS; heading++) {
            int32_t next = graph->nodes[queue[at]].links[heading];
            if ((exits >> heading & 1U) != 0 && steps[next] < 0) {
                steps[next] = steps[queue[at]] + 1;
                queue[queued++] = next;
            }
        }
    }
}
