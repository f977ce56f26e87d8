#include "digger.h"

#define TRAP(F, A) F(INT, cost, "in lives", .initial = 1)
RP_COMPONENT(trap, TRAP);

static void spring(rp_world *world, rp_actor actor) {
    digger_state *state = RP_STATE(world, digger_state);
    rp_actor player = rp_find(world, "player");
    if (RP_CORE(world)->status == RP_PLAYING &&
        rp_position(world, player).x >= rp_position(world, actor).x) {
        state->lives -= RP_GET(world, trap, actor)->cost;
        rp_restart_level(world);
        if (state->lives <= 0) {
            rp_end_game(world, RP_LOST);
        }
    }
}

const rp_component trap_component = {"trap", RP_DESCRIBES(trap, TRAP), .update = spring};

const rp_game digger_game = {
    .id = "digger",
    .rules = 1,
    .players = 1,
    .max_actors = 8,
    .width = 320,
    .height = 180,
    .buttons = RP_WORDS(button),
    .state = RP_FIELDS(STATE),
    .components = components,
    .scenes = (const rp_scene[]){{.name = "play"}, {0}},
    .roles = (const rp_role[]){{"player", "miner"}, {0}},
    .settable_map = {10, 4},
};
