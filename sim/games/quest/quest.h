// Emberwick: a fox with a sword goes after a stolen flame. docs/games/quest.md has the rules.
#ifndef REPRISE_GAMES_QUEST_H
#define REPRISE_GAMES_QUEST_H

#include <reprise/reprise.h>

RP_COMPONENTS(quest_components, rp_health, quest_soldier, quest_critter, quest_guardian, quest_trap,
              quest_hero, quest_figure, rp_body, rp_collider, rp_hazard, quest_pickup, quest_foe,
              rp_lifetime, rp_sprite, rp_camera);

// The buttons. The first four are also the ways that a figure can face.
enum { QUEST_UP, QUEST_DOWN, QUEST_LEFT, QUEST_RIGHT, QUEST_ATTACK };

#define QUEST_SPEEDS RP_RANGE(0, RP_FIXED(500))
#define QUEST_LENGTHS RP_RANGE(0, RP_FIXED(1000))
#define QUEST_TICKS RP_RANGE(1, 36000)

enum { QUEST_MOST_HEARTS = 12, QUEST_MOST_SPARKS = 5 };

#define QUEST_TUNING(F, A)                                                          \
    F(INT, hearts, "at the start", RP_RANGE(1, QUEST_MOST_HEARTS))                  \
    F(INT, sparks, "times in each level that the hero is rekindled",                \
      RP_RANGE(0, QUEST_MOST_SPARKS))                                               \
    F(INT, faint_ticks, "from the last heart to the rekindling", QUEST_TICKS)       \
    F(FIXED, recoil_speed, "of whoever is hit, in pixels a second", QUEST_SPEEDS)   \
    F(INT, recoil_ticks, "for which a hit pushes", QUEST_TICKS)                     \
    F(INT, heart_chance, "percent of fallen foes that leave one", RP_RANGE(0, 100)) \
    F(INT, descent_ticks, "from the stairs to the next level", QUEST_TICKS)         \
    F(INT, ending_ticks, "from taking the flame to the level's end", QUEST_TICKS)
RP_STRUCT(quest_tuning, QUEST_TUNING);

#define QUEST_STATE(F, A)                                                             \
    F(INT, keys, "in hand", RP_RANGE(0, 99))                                          \
    F(INT, sparks, "rekindlings left in this level", RP_RANGE(0, QUEST_MOST_SPARKS))  \
    F(VEC2, refuge, "where the hero last took a key or opened a door, or else began") \
    F(INT, vessels, "hearts gained for good", RP_RANGE(0, QUEST_MOST_HEARTS))
RP_STRUCT(quest_state, QUEST_STATE);

// Someone who walks, faces one of four ways, and recoils from a hit. Each list of sprites is seen
// from behind, from the front, and facing right.
enum { QUEST_VIEWS = 3 };
#define QUEST_FIGURE(F, A)                                              \
    F(ENUM, facing, "where it looks", .initial = QUEST_DOWN,            \
      .choices = RP_LIST("up", "down", "left", "right"))                \
    F(BOOL, busy, "whether it swings, or is stunned")                   \
    F(INT, recoil, "ticks left of being pushed back")                   \
    F(VEC2, push, "pixels a second, meanwhile")                         \
    A(NAME, standing, QUEST_VIEWS, "sprites", .asset = RP_ASSET_SPRITE) \
    A(NAME, walking, QUEST_VIEWS, "sprites", .asset = RP_ASSET_SPRITE)  \
    A(NAME, acting, QUEST_VIEWS, "sprites for when it is busy", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(quest_figure, QUEST_FIGURE);

#define QUEST_HERO(F, A)                                                      \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS)                          \
    F(INT, swing_ticks, "that a swing takes", .initial = 1, QUEST_TICKS)      \
    F(FIXED, reach, "pixels from the hero to the blade's tip", QUEST_LENGTHS) \
    F(FIXED, sweep, "the width of a swing, in pixels", QUEST_LENGTHS)         \
    F(INT, swing, "ticks left of the swing, the current one included")        \
    F(BOOL, eager, "whether another swing was asked for during this one")
RP_COMPONENT(quest_hero, QUEST_HERO);

// Something that the sword hurts.
#define QUEST_FOE(F, A)                                                                     \
    F(INT, points, "for felling it", RP_RANGE(0, 100000))                                   \
    F(NAME, prize, "what it leaves; by default, perhaps a heart", .asset = RP_ASSET_PREFAB) \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)                                   \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)
RP_COMPONENT(quest_foe, QUEST_FOE);

// A longer path is asked for again when this much of it has been walked.
enum { QUEST_ROUTE_CELLS = 64 };
enum { QUEST_PATROLLING, QUEST_CHASING, QUEST_STUNNED };
#define QUEST_SOLDIER(F, A)                                                                     \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS)                                            \
    F(FIXED, sight, "pixels that it sees ahead", QUEST_LENGTHS)                                 \
    F(FIXED, notice, "pixels that it sees behind", QUEST_LENGTHS)                               \
    F(FIXED, closest, "pixels from the hero at which it halts", QUEST_LENGTHS)                  \
    F(INT, stun_ticks, "after a hit", .initial = 1, QUEST_TICKS)                                \
    F(INT, memory_ticks, "that a chase lasts out of sight", .initial = 1, QUEST_TICKS)          \
    A(INT, from, 2, "the cell that its patrol last left")                                       \
    A(INT, to, 2, "the cell that its patrol is bound for")                                      \
    F(ENUM, duty, "what it is doing", .choices = RP_LIST("patrol", "chase", "stunned"))         \
    F(INT, wait, "ticks left of the stun or the chase")                                         \
    F(INT, next, "the position in its route of the cell ahead", RP_RANGE(0, QUEST_ROUTE_CELLS)) \
    F(INT, length, "of its route", RP_RANGE(0, QUEST_ROUTE_CELLS))                              \
    A(INT, route, QUEST_ROUTE_CELLS, "cells, each as 1024 * row + column")
RP_COMPONENT(quest_soldier, QUEST_SOLDIER);

// A small pest that moves in bursts.
#define QUEST_CRITTER(F, A)                                                                     \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS)                                            \
    F(FIXED, sight, "pixels within which it wakes", QUEST_LENGTHS)                              \
    F(FIXED, stray, "the most degrees by which it misses the hero", RP_RANGE(0, RP_FIXED(180))) \
    F(INT, dart_ticks, "that a burst lasts", .initial = 1, QUEST_TICKS)                         \
    F(INT, rest_ticks, "between bursts, at least", .initial = 1, QUEST_TICKS)                   \
    F(INT, wait, "ticks left of the burst or the rest")                                         \
    F(BOOL, darting, "whether it is moving")
RP_COMPONENT(quest_critter, QUEST_CRITTER);

enum { QUEST_ASLEEP, QUEST_STALKING, QUEST_CROUCHING, QUEST_LEAPING, QUEST_DAZED, QUEST_PHASES };
#define QUEST_GUARDIAN(F, A)                                                             \
    F(FIXED, speed, "of its walk, in pixels a second", QUEST_SPEEDS)                     \
    F(FIXED, sight, "pixels within which it wakes, and that it can leap", QUEST_LENGTHS) \
    F(FIXED, ember_speed, "pixels a second", QUEST_SPEEDS)                               \
    A(INT, embers, 2, "from a landing: calm, and enraged", RP_RANGE(0, 32))              \
    A(INT, ticks, QUEST_PHASES, "that each phase lasts", .initial = 1, QUEST_TICKS)      \
    A(NAME, looks, QUEST_PHASES, "each phase's sprite", .asset = RP_ASSET_SPRITE)        \
    F(ENUM, phase, "what it is doing",                                                   \
      .choices = RP_LIST("asleep", "stalking", "crouching", "leaping", "dazed"))         \
    F(INT, wait, "ticks left of the phase")                                              \
    F(INT, leaps, "since it was last dazed")                                             \
    F(VEC2, mark, "where it will land")
RP_COMPONENT(quest_guardian, QUEST_GUARDIAN);

// Spikes, which are a hazard for the last part of each period.
#define QUEST_TRAP(F, A)                                                 \
    F(INT, period, "in ticks", .initial = 1, QUEST_TICKS)                \
    F(INT, armed_ticks, "for which it hurts", .initial = 1, QUEST_TICKS) \
    F(INT, warning_ticks, "before that", .initial = 1, QUEST_TICKS)      \
    A(NAME, looks, 3, "sprites: safe, warning and armed", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(quest_trap, QUEST_TRAP);

RP_ENUM(quest_gift, heart, key, gem, vessel, flame);
#define QUEST_PICKUP(F, A)                                       \
    F(ENUM, gift, "what it is", .choices = RP_WORDS(quest_gift)) \
    F(INT, points, "for taking it", RP_RANGE(0, 100000))         \
    F(NAME, sound, "of its taking", .asset = RP_ASSET_SOUND)     \
    F(NAME, effect, "of its taking", .asset = RP_ASSET_EFFECT)
RP_COMPONENT(quest_pickup, QUEST_PICKUP);

// What a level keeps as its map's data: the words that are shown near certain cells.
typedef struct quest_notice {
    rp_cell cell;
    const char *text;
} quest_notice;

typedef struct quest_notices {
    int count;
    quest_notice *items;
} quest_notices;

extern const rp_game quest_game;
bool quest_load_level(rp_level_loader *level);

static inline rp_actor quest_player(const rp_world *world) {
    return rp_find(world, "player");
}

static inline rp_vec2 quest_way_to_player(const rp_world *world, rp_actor from) {
    return rp_vec2_sub(rp_position(world, quest_player(world)), rp_position(world, from));
}

static inline rp_cell quest_cell_of(const rp_world *world, rp_actor actor) {
    return rp_cell_at(rp_world_map(world), rp_position(world, actor));
}

// One step in the direction of a facing.
static inline rp_cell quest_ahead(int facing) {
    return (rp_cell){(facing == QUEST_RIGHT) - (facing == QUEST_LEFT),
                     (facing == QUEST_DOWN) - (facing == QUEST_UP)};
}

static inline int quest_facing_of(rp_vec2 way) {
    if (rp_abs(way.x) >= rp_abs(way.y)) {
        return way.x < 0 ? QUEST_LEFT : QUEST_RIGHT;
    }
    return way.y < 0 ? QUEST_UP : QUEST_DOWN;
}

static inline rp_cell quest_route_cell(const quest_soldier *soldier, int position) {
    return (rp_cell){soldier->route[position] % RP_MAX_MAP_SIDE,
                     soldier->route[position] / RP_MAX_MAP_SIDE};
}

// A velocity in the direction of `way`; zero if that is.
rp_vec2 quest_along(rp_vec2 way, rp_fixed speed);

// Whether the hero is in play, within `range` of an actor, and not behind a solid tile.
bool quest_sees_player(const rp_world *world, rp_actor actor, rp_fixed range);

// What a swing covers.
rp_box quest_blade(const rp_world *world, rp_actor actor, int facing);
void quest_strike(rp_world *world, rp_actor actor);

// Opens the door or the chest in a cell, if there is one and it can be opened.
void quest_open(rp_world *world, rp_cell cell);
void quest_take(rp_world *world, rp_actor actor);

// Puts the guardian back to sleep, with its wounds healed.
void quest_lull_guardian(rp_world *world, rp_actor actor);
void quest_update_ember(rp_world *world, rp_actor actor);

// audit.c
void quest_audit(const rp_world *world, rp_audit *audit);
rp_progress quest_progress(const rp_world *world);

#endif
