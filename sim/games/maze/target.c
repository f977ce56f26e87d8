// Where each ghost wants to be.
#include "maze.h"

static rp_vec2 corner_of(const rp_world *world, rp_actor ghost) {
    rp_vec2 share = RP_GET(world, maze_ghost, ghost)->corner;
    rp_vec2 size = rp_map_size(rp_world_map(world));
    return (rp_vec2){rp_mul(share.x, size.x), rp_mul(share.y, size.y)};
}

static rp_vec2 ahead_of(const rp_world *world, rp_actor player, rp_fixed lead) {
    rp_heading heading = (rp_heading)RP_GET(world, maze_runner, player)->heading;
    return rp_vec2_add(rp_position(world, player), rp_heading_step(heading, lead));
}

static rp_vec2 direct_point(const rp_world *world, rp_actor player) {
    int32_t node = maze_node(world, RP_GET(world, maze_player, player)->last_node);
    return maze_plan_of(world)->graph.nodes[node].position;
}

static rp_vec2 ambush_point(const rp_world *world, rp_actor player) {
    return ahead_of(world, player, RP_TUNING(world, maze_tuning)->ambush_lead);
}

// In a maze with no first ghost, it stands in for that one itself.
static rp_vec2 flank_point(const rp_world *world, rp_actor player, rp_actor ghost) {
    rp_actor first = rp_find(world, "ghost1");
    rp_vec2 pivot = ahead_of(world, player, RP_TUNING(world, maze_tuning)->flank_lead);
    return rp_vec2_sub(rp_vec2_add(pivot, pivot),
                       rp_position(world, first != RP_NO_ACTOR ? first : ghost));
}

static rp_vec2 shy_point(const rp_world *world, rp_actor player, rp_actor ghost) {
    rp_vec2 apart = rp_vec2_sub(rp_position(world, player), rp_position(world, ghost));
    bool near = rp_vec2_shorter_than(apart, RP_TUNING(world, maze_tuning)->shy_distance + 1);
    return near ? corner_of(world, ghost) : rp_position(world, player);
}

static rp_vec2 chase_point(const rp_world *world, rp_actor ghost) {
    rp_actor player = rp_find(world, "player");
    switch (RP_GET(world, maze_ghost, ghost)->nature) {
    case maze_nature_direct:
        return direct_point(world, player);
    case maze_nature_ambush:
        return ambush_point(world, player);
    case maze_nature_flank:
        return flank_point(world, player, ghost);
    default:
        return shy_point(world, player, ghost);
    }
}

rp_vec2 maze_target(const rp_world *world, rp_actor actor) {
    const maze_plan *plan = maze_plan_of(world);
    if (RP_GET(world, maze_ghost, actor)->mode != maze_mode_roaming) {
        return plan->graph.nodes[plan->gate].position;
    }
    rp_vec2 point =
        RP_STATE(world, maze_state)->chasing ? chase_point(world, actor) : corner_of(world, actor);
    return plan->graph.nodes[rp_graph_nearest(&plan->graph, point, MAZE_ORDINARY)].position;
}
