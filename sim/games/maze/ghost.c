// How ghosts move. target.c says where to.
#include "maze.h"

void maze_set_mode(rp_world *world, rp_actor actor, maze_mode mode) {
    RP_GET(world, maze_ghost, actor)->mode = (int32_t)mode;
    RP_GET(world, maze_ghost, actor)->mode_ticks = 0;
}

void maze_reset_ghost(rp_world *world, rp_actor actor) {
    maze_ghost *ghost = RP_GET(world, maze_ghost, actor);
    maze_send_home(world, actor);
    maze_set_mode(world, actor, maze_mode_waiting);
    ghost->frightened = false;
    rp_show_sprite(world, actor, ghost->look);
    rp_set_sprite_flag(world, actor, RP_SPRITE_HIDDEN, false);
}

void maze_frighten(rp_world *world, rp_actor actor) {
    maze_ghost *ghost = RP_GET(world, maze_ghost, actor);
    ghost->frightened = ghost->mode != maze_mode_eaten;
    if (ghost->mode == maze_mode_roaming) {
        maze_reverse(world, actor);
    }
}

static rp_heading wander(rp_world *world, uint32_t ways) {
    int count = 0;
    for (uint32_t rest = ways; rest != 0; rest &= rest - 1) {
        count++;
    }
    for (int skipped = rp_roll(world, 0, count - 1); skipped > 0; skipped--) {
        ways &= ways - 1;
    }
    return (rp_heading)__builtin_ctz(ways);
}

static rp_heading choose_way(rp_world *world, rp_actor actor) {
    const maze_plan *plan = maze_plan_of(world);
    const maze_ghost *ghost = RP_GET(world, maze_ghost, actor);
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    int32_t node = runner->node;
    if (ghost->mode == maze_mode_eaten && node == plan->nest) {
        maze_set_mode(world, actor, maze_mode_leaving);
    }
    if (ghost->mode == maze_mode_leaving && plan->graph.nodes[node].kind != MAZE_PEN) {
        maze_set_mode(world, actor, maze_mode_roaming);
    }
    if (ghost->mode == maze_mode_leaving) {
        return rp_graph_descend(&plan->graph, node, plan->to_gate);
    }
    // Greedy steering can circle a block for ever, which eyes may not.
    bool astray = ghost->mode_ticks >= RP_TUNING(world, maze_tuning)->astray_ticks;
    if (ghost->mode == maze_mode_eaten &&
        (node == plan->gate || plan->graph.nodes[node].kind == MAZE_PEN || astray)) {
        return rp_graph_descend(&plan->graph, node, plan->to_nest);
    }
    // No gate or draught holds eyes back.
    uint32_t ways = maze_ways_on(runner, ghost->mode == maze_mode_eaten
                                             ? rp_graph_exits(&plan->graph, node, MAZE_CORRIDORS)
                                             : maze_exits(world, node));
    if ((ways & (ways - 1)) == 0) {
        return ways != 0 ? (rp_heading)__builtin_ctz(ways) : RP_HEADINGS;
    }
    return ghost->frightened ? wander(world, ways)
                             : rp_graph_steer(&plan->graph, node, ways, maze_target(world, actor));
}

rp_fixed maze_hunting_speed(const rp_world *world) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    rp_fixed speed = rp_mul(tuning->ghost_speed, RP_STATE(world, maze_state)->pace);
    return maze_raised(world, rp_mul(speed, tuning->skill_pace[maze_skill(world)]),
                       tuning->ghost_gain);
}

static rp_fixed speed_of(const rp_world *world, const maze_ghost *ghost) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    if (ghost->mode == maze_mode_eaten) {
        return tuning->eaten_speed;
    }
    return ghost->frightened ? tuning->frightened_speed : maze_hunting_speed(world);
}

static rp_name look_of(rp_world *world, const maze_ghost *ghost) {
    bool ending =
        RP_STATE(world, maze_state)->fright_ticks <= RP_TUNING(world, maze_tuning)->flashing_ticks;
    if (ghost->frightened) {
        return rp_asset_name(world, RP_ASSET_SPRITE,
                             ending ? "ghost_flashing" : "ghost_frightened");
    }
    return ghost->mode == maze_mode_eaten ? rp_asset_name(world, RP_ASSET_SPRITE, "ghost_eyes")
                                          : ghost->look;
}

static void fade_in_the_dark(rp_world *world, rp_actor actor) {
    rp_sprite *sprite = RP_FIND(world, rp_sprite, actor);
    if (sprite != NULL && maze_plan_of(world)->lamp_count > 0) {
        rp_fixed light = maze_light_at(world, rp_position(world, actor));
        sprite->tint = (sprite->tint & ~0xFFU) | (uint32_t)rp_mul(0xFF, light);
    }
}

static void update_ghost(rp_world *world, rp_actor actor) {
    maze_ghost *ghost = RP_GET(world, maze_ghost, actor);
    fade_in_the_dark(world, actor);
    if (!rp_in_scene(world, "play")) {
        return;
    }
    ghost->frightened = ghost->frightened && RP_STATE(world, maze_state)->fright_ticks > 0;
    if (ghost->mode == maze_mode_waiting && ghost->mode_ticks >= ghost->wait_ticks) {
        maze_set_mode(world, actor, maze_mode_leaving);
    }
    ghost->mode_ticks++;
    if (ghost->mode != maze_mode_waiting) {
        maze_run(world, actor, speed_of(world, ghost), choose_way);
    }
    rp_show_sprite(world, actor, look_of(world, ghost));
}

const rp_component maze_ghost_component = {
    .name = "ghost",
    RP_DESCRIBES(maze_ghost, MAZE_GHOST),
    .required = RP_LIST("runner"),
    .update = update_ghost,
};
