// A game for the tests alone, of two source files. A digger walks right. `dig` turns the tile
// ahead to floor and `build` to wall; a trap costs a life and restarts the level.
#ifndef DIGGER_H
#define DIGGER_H

#include <reprise/reprise.h>

RP_ENUM(button, right, dig, build);
RP_COMPONENTS(components, miner, rp_body, rp_collider, trap, rp_sprite);

#define STATE(F, A) F(INT, lives, "left", .initial = 3) F(INT, dug, "tiles", .per_level = true)
RP_STRUCT(digger_state, STATE);

#endif
