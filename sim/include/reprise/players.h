// Games for several players: a result for each, and a split screen. docs/players.md is the guide.
// Functions count players from 0; files, and game.winner, count them from 1.
#ifndef REPRISE_PLAYERS_H
#define REPRISE_PLAYERS_H

#include <reprise/actor.h>

// The actor named `player`, `player2`, `player3` or `player4`, or RP_NO_ACTOR.
rp_actor rp_player_actor(const rp_world *world, int player);

// Gives one player their result, if they have none yet, while the others play on. When all have
// one the game ends: its status is the first player's, and its winner the only one who won.
void rp_end_player(rp_world *world, int player, rp_status result);

// What rp_end_player gave. Without that it follows the game: with a winner, that player has won and
// the others have lost; with none, all share the game's status.
rp_status rp_player_result(const rp_world *world, int player);

// Makes a camera, an eye or a bar one player's own. The screen is split while there are several
// players, and one of them has a camera or an eye of their own.
#define RP_VIEWPORT_FIELDS(F, A)                                                     \
    F(INT, player, "whose it is, from 1", .initial = 1, RP_RANGE(1, RP_MAX_PLAYERS)) \
    F(BOOL, side_by_side, "whether two players get the left and right, and not the top and bottom")
RP_COMPONENT(rp_viewport, 18, RP_VIEWPORT_FIELDS);

// How the picture is divided. Viewport i is player i's, in reading order.
typedef struct rp_split {
    int count; // 1 if the screen is not split
    int columns, rows;
} rp_split;
rp_split rp_world_split(const rp_world *world);

// A player's own camera (body.h) or eye (looks.h), or else the first in the world, or RP_NO_ACTOR.
rp_actor rp_player_camera(const rp_world *world, int player);
rp_actor rp_player_eye(const rp_world *world, int player);

#endif
