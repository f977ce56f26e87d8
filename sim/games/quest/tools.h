// The hero's tools, and what they put into the world; a part of quest.h.
//
// Each deals a blow (rooms.h) to the cells and foes that it reaches, and blows.c says what follows.
// None can run out.
#ifndef REPRISE_GAMES_QUEST_TOOLS_H
#define REPRISE_GAMES_QUEST_TOOLS_H

RP_ENUM(quest_tool, bow, bombs, lantern, hook);
enum { QUEST_TOOLS = 4 };

// An arrow, or with no blows a foe's shot. It flies over what is low.
#define QUEST_MISSILE(F, A)                                           \
    F(FIXED, speed, "pixels a second", RP_RANGE(0, RP_FIXED(900)))    \
    F(FLAGS, blows, "that it deals", .choices = RP_WORDS(quest_blow)) \
    F(BOOL, frail, "whether the sword stops it")                      \
    F(VEC2, velocity, "pixels a second")
RP_COMPONENT(quest_missile, QUEST_MISSILE);

// A bomb, a keg that is about to go up, or the shadow of a falling stone.
#define QUEST_BOMB(F, A)                                                                   \
    F(INT, fuse, "ticks left", .initial = 1, RP_RANGE(0, 36000))                           \
    F(FIXED, radius, "pixels within which it breaks things and hurts foes", QUEST_LENGTHS) \
    F(FIXED, harm, "pixels within which it hurts the hero", QUEST_LENGTHS)                 \
    F(INT, damage, "to a foe", RP_RANGE(0, 100))                                           \
    F(FIXED, speed, "when it is batted, in pixels a second", QUEST_SPEEDS)                 \
    F(INT, flight_ticks, "its fuse once it is batted", .initial = 1, QUEST_TICKS)          \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)                                  \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)                                \
    F(VEC2, velocity, "pixels a second")
RP_COMPONENT(quest_bomb, QUEST_BOMB);

// A burning cell.
#define QUEST_FIRE(F, A) F(INT, wait, "ticks until it spreads", RP_RANGE(0, 36000), .initial = 1)
RP_COMPONENT(quest_fire, QUEST_FIRE);

RP_ENUM(quest_chain, going, returning, pulling);
#define QUEST_HOOK(F, A)                                                                        \
    F(FIXED, speed, "of its flight, in pixels a second", RP_RANGE(RP_FIXED(60), RP_FIXED(900))) \
    F(FIXED, pull_speed, "of the hero's", RP_RANGE(RP_FIXED(60), RP_FIXED(900)))                \
    F(INT, reach, "in cells", .initial = 1, RP_RANGE(1, 32))                                    \
    F(ENUM, chain, "what it is doing", .choices = RP_WORDS(quest_chain))                        \
    F(ENUM, facing, "where it flies", .choices = RP_LIST("up", "down", "left", "right"))        \
    F(INT, flown, "cells so far")
RP_COMPONENT(quest_hook, QUEST_HOOK);

// What an arrow, a bomb or the hook covers.
static inline rp_box quest_box_at(rp_vec2 at) {
    return (rp_box){at, {RP_FIXED(8), RP_FIXED(8)}};
}

// tools.c. The first takes the `steps`th tool in hand from the present one.
void quest_choose_tool(rp_world *world, int steps);
void quest_handle_tools(rp_world *world, rp_actor actor);
bool quest_use_tool(rp_world *world, rp_actor actor);
void quest_clear_the_air(rp_world *world); // of shots, falling stones, a gale and the hook

// blows.c. The second says whether any foe was in the box.
void quest_hit_cell(rp_world *world, rp_cell cell, uint32_t blows);
bool quest_hit_foes(rp_world *world, rp_actor source, rp_box box, uint32_t blows, int damage);

// missile.c
void quest_launch(rp_world *world, const char *prefab, rp_vec2 from, rp_angle direction);
bool quest_has_clear_shot(const rp_world *world, rp_vec2 from, rp_vec2 to);

// bomb.c
void quest_bat_bomb(rp_world *world, rp_actor actor, int facing);

#endif
