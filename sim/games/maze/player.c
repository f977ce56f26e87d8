#include "maze.h"

void maze_reset_player(rp_world *world, rp_actor actor) {
    maze_send_home(world, actor);
    *RP_GET(world, maze_player, actor) = (maze_player){0, RP_GET(world, maze_runner, actor)->node};
    rp_show(world, actor, "candle");
}

// A wish lasts until it is granted or replaced. A new press outranks a key that is only held.
static void take_wish(rp_world *world, rp_actor actor) {
    maze_player *player = RP_GET(world, maze_player, actor);
    uint32_t turns = RP_CORE(world)->held[0] & ~(1U << RP_GET(world, maze_runner, actor)->heading);
    bool idle = player->wish == 0 && turns == RP_CORE(world)->held[0];
    for (int heading = 0; heading < RP_HEADINGS; heading++) {
        if (rp_pressed(world, 0, heading) || (idle && (turns >> heading & 1U) != 0)) {
            player->wish = 1U << heading;
        }
    }
}

static rp_heading choose_way(rp_world *world, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    maze_player *player = RP_GET(world, maze_player, actor);
    uint32_t exits = rp_graph_exits(&maze_plan_of(world)->graph, runner->node, MAZE_CORRIDORS);
    uint32_t granted = exits & player->wish;
    player->last_node = runner->node;
    if (granted != 0) {
        player->wish = 0;
        return (rp_heading)__builtin_ctz(granted);
    }
    return runner->moving && (exits >> runner->heading & 1U) != 0 ? (rp_heading)runner->heading
                                                                  : RP_HEADINGS;
}

static void eat_pellet(rp_world *world, rp_actor actor) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    const maze_plan *plan = maze_plan_of(world);
    maze_state *state = RP_STATE(world, maze_state);
    rp_cell cell = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    rp_vec2 at = rp_cell_centre(rp_world_map(world), cell);
    bool power = rp_tile_is(rp_tile_at(world, cell), "power");
    if (!rp_spend_tile(world, cell)) {
        return;
    }
    state->pellets--;
    RP_CORE(world)->score += power ? tuning->power_points : tuning->pellet_points;
    const char *chime = state->pellets % 2 == 0 ? "spark_low" : "spark_high";
    rp_sound(world, power ? "power" : chime, at);
    rp_effect(world, power ? "power" : "spark", at, 0);
    if (power) {
        state->fright_ticks = tuning->fright_ticks;
        state->meals = 0;
        RP_EACH (ghost, world, maze_ghost) {
            maze_frighten(world, ghost);
        }
    }
    if (plan->fruit != RP_NO_NODE &&
        (state->pellets == plan->pellets * 2 / 3 || state->pellets == plan->pellets / 3)) {
        rp_spawn(world, "fruit", plan->graph.nodes[plan->fruit].position);
        rp_effect(world, "fruit", plan->graph.nodes[plan->fruit].position, 0);
    }
}

static void update_player(rp_world *world, rp_actor actor) {
    maze_player *player = RP_GET(world, maze_player, actor);
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    take_wish(world, actor);
    if (!rp_in_scene(world, "play")) {
        return;
    }
    if (runner->moving && player->wish == 1U << rp_opposite((rp_heading)runner->heading)) {
        maze_reverse(world, actor);
    }
    player->wish &= runner->moving ? ~(1U << runner->heading) : ~0U;
    maze_run(world, actor, RP_TUNING(world, maze_tuning)->player_speed, choose_way);
    eat_pellet(world, actor);
    const char *pose = runner->moving ? "candle_run" : "candle";
    rp_show(world, actor, RP_STATE(world, maze_state)->fright_ticks > 0 ? "candle_blaze" : pose);
}

static void award(rp_world *world, rp_actor source, int points, const char *noise) {
    maze_state *state = RP_STATE(world, maze_state);
    RP_CORE(world)->score += points;
    state->bonus = points;
    state->bonus_place = rp_position(world, source);
    state->bonus_tick = rp_now(world);
    rp_sound(world, noise, state->bonus_place);
    rp_effect(world, noise, state->bonus_place, 0);
}

static void touch(rp_world *world, rp_actor actor, const rp_message *message) {
    maze_state *state = RP_STATE(world, maze_state);
    maze_ghost *ghost = RP_FIND(world, maze_ghost, message->from);
    if (message->type != RP_MESSAGE_CONTACT || !rp_in_scene(world, "play")) {
        return;
    }
    if (ghost == NULL) {
        award(world, message->from, state->fruit_points, "fruit");
        rp_destroy(world, message->from);
    } else if (ghost->frightened) {
        int meal = rp_clamp(state->meals++, 0, MAZE_MEALS - 1);
        award(world, message->from, RP_TUNING(world, maze_tuning)->ghost_points[meal],
              "ghost_eaten");
        ghost->frightened = false;
        maze_set_mode(world, message->from, maze_mode_eaten);
    } else if (ghost->mode != maze_mode_eaten && state->pellets > 0) {
        rp_show(world, actor, "candle_out");
        rp_go_to_scene(world, "caught");
    }
}

const rp_component maze_player_component = {
    .name = "player",
    RP_DESCRIBES(maze_player, MAZE_PLAYER),
    .required = RP_LIST("runner", "collider"),
    .update = update_player,
    .receive = touch,
};
