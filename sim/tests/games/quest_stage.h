// Small levels of Emberwick, typed as text, for the tests of its second edition's rules.
#ifndef REPRISE_TESTS_QUEST_STAGE_H
#define REPRISE_TESTS_QUEST_STAGE_H

#include "quest/quest.h"
#include "support/worlds.h"

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, ATTACK = 16, USE = 32, SWAP = 64, RESET = 128 };

// A space ends each row of the drawing; quest_stage.c has the legend. `objects` are further rows of
// the table. The hero faces right, and has every tool.
rp_world *stage_at(const char *skill, const char *drawing, const char *objects);

static inline rp_world *stage(const char *drawing, const char *objects) {
    return stage_at("normal", drawing, objects);
}

// The press takes one tick.
static inline void use_tool(rp_world *world, quest_tool tool) {
    RP_STATE(world, quest_state)->tool = (int32_t)tool;
    hold(world, USE, 1);
}

static inline double hero_x(const rp_world *world) {
    return real(rp_position(world, quest_player(world)).x);
}

static inline int hearts_of(const rp_world *world, rp_actor actor) {
    return RP_GET(world, rp_health, actor)->points;
}

#define ASSERT_TILE(world, x, y, kind) ck_assert(quest_is(rp_tile_at(world, (rp_cell){x, y}), kind))

#endif
