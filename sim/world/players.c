// The end of the game, for all its players or for one.
#include <reprise/players.h>

#include "world/engine.h"

rp_actor rp_player_actor(const rp_world *world, int player) {
    const rp_name names[RP_MAX_PLAYERS] = {rp_name_of("player"), rp_name_of("player2"),
                                           rp_name_of("player3"), rp_name_of("player4")};
    return player >= 0 && player < RP_MAX_PLAYERS ? rp_find_named(world, names[player])
                                                  : RP_NO_ACTOR;
}

static bool check_player(const rp_world *world, int player, const char *function) {
    bool playing = player >= 0 && player < rp_players(world);
    if (!playing) {
        rp_raise_fault(world, "there is no such player", function);
    }
    return playing;
}

static rp_status result_by_winner(const rp_world *world, int player, rp_status status) {
    int32_t winner = world->core->winner;
    if (winner == 0 || status == RP_PLAYING || rp_players(world) == 1) {
        return status;
    }
    return winner == player + 1 ? RP_WON : RP_LOST;
}

rp_status rp_player_result(const rp_world *world, int player) {
    if (!check_player(world, player, "rp_player_result")) {
        return RP_PLAYING;
    }
    const rp_core *core = world->core;
    return core->end_of[player] != RP_PLAYING
               ? (rp_status)core->end_of[player]
               : result_by_winner(world, player, (rp_status)core->status);
}

static int count_ended(const rp_world *world, rp_status result) {
    int count = 0;
    for (int player = 0; player < rp_players(world); player++) {
        count += world->core->end_of[player] == (int32_t)result;
    }
    return count;
}

static void conclude(rp_world *world) {
    rp_core *core = world->core;
    core->status = core->end_of[0];
    bool names_winner = core->winner == 0 && count_ended(world, RP_WON) == 1;
    for (int player = 0; names_winner && player < rp_players(world); player++) {
        core->winner = core->end_of[player] == RP_WON ? player + 1 : core->winner;
    }
}

void rp_end_player(rp_world *world, int player, rp_status result) {
    if (!check_player(world, player, "rp_end_player") ||
        rp_player_result(world, player) != RP_PLAYING) {
        return;
    }
    world->core->end_of[player] = (int32_t)result;
    if (count_ended(world, RP_PLAYING) == 0) {
        conclude(world);
    }
}

// A game that never ends one player alone leaves `end_of` at zero, which the hash ignores.
void rp_end_game(rp_world *world, rp_status status) {
    if (world->core->status != RP_PLAYING) {
        return;
    }
    if (count_ended(world, RP_PLAYING) == rp_players(world)) {
        world->core->status = (int32_t)status;
        return;
    }
    for (int player = 0; player < rp_players(world); player++) {
        rp_end_player(world, player, result_by_winner(world, player, status));
    }
}
