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

static rp_heading choose_turn(rp_world *world, rp_actor actor) {
    const maze_runner *runner = RP_GET(world, maze_runner, actor);
    maze_player *player = RP_GET(world, maze_player, actor);
    uint32_t exits = maze_exits(world, runner->node);
    uint32_t granted = exits & player->wish;
    player->last_node = runner->node;
    if (granted != 0) {
        player->wish = 0;
        return (rp_heading)__builtin_ctz(granted);
    }
    bool urged = RP_TUNING(world, maze_tuning)->held_sets_off && rp_held(world, 0, runner->heading);
    return (runner->moving || urged) && (exits >> runner->heading & 1U) != 0
               ? (rp_heading)runner->heading
               : RP_HEADINGS;
}

static void eat_pellet(rp_world *world, rp_actor actor) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    const maze_plan *plan = maze_plan_of(world);
    maze_state *state = RP_STATE(world, maze_state);
    rp_cell cell = rp_cell_at(rp_world_map(world), rp_position(world, actor));
    rp_vec2 at = rp_cell_centre(rp_world_map(world), cell);
    bool power = rp_tile_is(rp_tile_at(world, cell), "power");
    bool lamp = maze_is_lamp(rp_tile_at(world, cell));
    if (!rp_spend_tile(world, cell)) {
        return;
    }
    maze_feed(world);
    rp_sound(world, lamp ? "lamp" : "", at);
    rp_effect(world, lamp ? "lamp" : "", at, 0);
    state->pellets--;
    RP_CORE(world)->score += power || lamp ? tuning->power_points : tuning->pellet_points;
    const char *chime = state->pellets % 2 == 0 ? "spark_low" : "spark_high";
    rp_sound(world, power ? "power" : chime, at);
    rp_effect(world, power ? "power" : "spark", at, 0);
    if (power) {
        state->fright_ticks = maze_fright_length(world);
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

rp_fixed maze_player_speed(const rp_world *world, rp_vec2 at) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    const rp_map *map = rp_world_map(world);
    bool blown = maze_draught_of(rp_map_tile(map, rp_cell_at(map, at))) != RP_HEADINGS;
    return maze_raised(world, rp_mul(tuning->player_speed, blown ? tuning->draught_push : RP_ONE),
                       tuning->player_gain);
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
    maze_run(world, actor, maze_player_speed(world, rp_position(world, actor)), choose_turn);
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

static void snuff(rp_world *world, rp_actor actor) {
    if (maze_sparks_left(world) > 0) {
        rp_show(world, actor, "candle_out");
        rp_go_to_scene(world, "caught");
    }
}

static void touch(rp_world *world, rp_actor actor, const rp_message *message) {
    maze_state *state = RP_STATE(world, maze_state);
    maze_ghost *ghost = RP_FIND(world, maze_ghost, message->from);
    if (message->type != RP_MESSAGE_CONTACT || !rp_in_scene(world, "play")) {
        return;
    }
    if (RP_HAS(world, maze_wisp, message->from)) {
        award(world, message->from, RP_GET(world, maze_wisp, message->from)->points, "wisp");
        rp_destroy(world, message->from);
        maze_feed(world);
    } else if (ghost == NULL && !RP_HAS(world, maze_moth, message->from)) {
        award(world, message->from, state->fruit_points, "fruit");
        rp_destroy(world, message->from);
    } else if (ghost != NULL && ghost->frightened) {
        int meal = rp_clamp(state->meals++, 0, MAZE_MEALS - 1);
        award(world, message->from, RP_TUNING(world, maze_tuning)->ghost_points[meal],
              "ghost_eaten");
        ghost->frightened = false;
        maze_set_mode(world, message->from, maze_mode_eaten);
    } else if (ghost == NULL || ghost->mode != maze_mode_eaten) {
        snuff(world, actor);
    }
}

const rp_component maze_player_component = {
    .name = "player",
    RP_DESCRIBES(maze_player, MAZE_PLAYER),
    .required = RP_LIST("runner", "collider"),
    .update = update_player,
    .receive = touch,
};
