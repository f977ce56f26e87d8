// Gates, which bar a cell to the candle and the ghosts alike. One kind slams behind the candle, and
// the other opens and shuts as the bell strikes.
#include "maze.h"

// A ghost that is on its way in is turned back, so that a slam stops a close pursuer too.
static void shut_out_ghosts(rp_world *world, rp_cell cell) {
    const rp_map *map = rp_world_map(world);
    RP_EACH (ghost, world, maze_ghost) {
        const maze_runner *runner = RP_GET(world, maze_runner, ghost);
        const rp_graph_node *nodes = maze_plan_of(world)->graph.nodes;
        int32_t ahead =
            maze_node(world, nodes[maze_node(world, runner->node)].links[runner->heading]);
        if (RP_GET(world, maze_ghost, ghost)->mode == maze_mode_roaming &&
            rp_same_cell(rp_cell_at(map, nodes[ahead].position), cell)) {
            maze_reverse(world, ghost);
        }
    }
}

static void set_shut(rp_world *world, rp_actor actor, bool shut) {
    RP_GET(world, maze_gate, actor)->shut = shut;
    if (shut) {
        shut_out_ghosts(world, rp_cell_at(rp_world_map(world), rp_position(world, actor)));
        rp_effect(world, "slam", rp_position(world, actor), 0);
    }
}

static void work_latch(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    maze_gate *gate = RP_GET(world, maze_gate, actor);
    rp_vec2 at = rp_position(world, actor);
    bool passing = rp_same_cell(rp_cell_at(map, at),
                                rp_cell_at(map, rp_position(world, rp_find(world, "player"))));
    if (gate->passing && !passing) {
        gate->shut_ticks = RP_TUNING(world, maze_tuning)->latch_ticks;
        set_shut(world, actor, true);
        rp_sound(world, "slam", at);
    } else if (gate->shut_ticks > 1) {
        gate->shut_ticks--;
    } else {
        gate->shut_ticks = 0;
        set_shut(world, actor, false);
    }
    gate->passing = passing;
}

static void show_gate(rp_world *world, rp_actor actor) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    const maze_gate *gate = RP_GET(world, maze_gate, actor);
    int32_t left = gate->tolled ? tuning->toll_ticks - RP_STATE(world, maze_state)->toll_ticks
                                : gate->shut_ticks;
    bool rattles = (gate->tolled || gate->shut) && left <= tuning->rattle_ticks;
    rp_show_sprite(world, actor, gate->looks[(gate->shut ? MAZE_SHUT : MAZE_OPEN) + rattles]);
}

static void update_gates(rp_world *world) {
    maze_state *state = RP_STATE(world, maze_state);
    if (!rp_in_scene(world, "play")) {
        return;
    }
    bool strikes = ++state->toll_ticks >= RP_TUNING(world, maze_tuning)->toll_ticks;
    bool has_bell = false;
    state->toll_ticks = strikes ? 0 : state->toll_ticks;
    RP_EACH_AWAKE (actor, world, maze_gate) {
        const maze_gate *gate = RP_GET(world, maze_gate, actor);
        if (!gate->tolled) {
            work_latch(world, actor);
        } else if (strikes) {
            set_shut(world, actor, !gate->shut);
            has_bell = true;
        }
        show_gate(world, actor);
    }
    if (has_bell) {
        rp_sound(world, "toll", rp_visible_box(world).centre);
    }
}

// It stands in the middle of its cell, across the corridor.
static void start_gate(rp_world *world, rp_actor actor) {
    const rp_map *map = rp_world_map(world);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_cell cell = rp_cell_at(map, transform->position.xy);
    transform->position.xy = rp_cell_centre(map, cell);
    transform->rotation =
        rp_map_tile(map, (rp_cell){cell.x, cell.y - 1})->solid ? RP_QUARTER_TURN : 0;
    show_gate(world, actor);
}

const rp_component maze_gate_component = {
    .name = "gate",
    RP_DESCRIBES(maze_gate, MAZE_GATE),
    .start = start_gate,
    .update_all = update_gates,
};
