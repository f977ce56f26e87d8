// Emberwick: a fox with a sword goes after a stolen flame. docs/games/quest.md has the rules.
// This header has the hero, the foes on foot and the treasure. It includes the rest: tools.h for
// what the hero carries, rooms.h for the puzzles, and threats.h for bosses and what shoots.
#ifndef REPRISE_GAMES_QUEST_H
#define REPRISE_GAMES_QUEST_H

#include <reprise/reprise.h>

RP_COMPONENTS(quest_components, rp_health, quest_soldier, quest_critter, quest_guardian, quest_boss,
              quest_charger, quest_gunner, quest_saw, quest_trap, quest_hero, quest_missile,
              quest_hook, quest_bomb, quest_fire, quest_figure, rp_body, quest_warp, quest_room,
              quest_switch, rp_collider, rp_hazard, quest_pickup, quest_foe, quest_folk,
              rp_lifetime, rp_sprite, rp_camera);

// The buttons. The first four are also the ways that a figure can face.
enum {
    QUEST_UP,
    QUEST_DOWN,
    QUEST_LEFT,
    QUEST_RIGHT,
    QUEST_ATTACK,
    QUEST_USE,
    QUEST_SWAP,
    QUEST_RESET
};

enum { QUEST_SKILL }; // the option
RP_ENUM(quest_skill, easy, normal, hard);

#define QUEST_SPEEDS RP_RANGE(0, RP_FIXED(500))
#define QUEST_LENGTHS RP_RANGE(0, RP_FIXED(1000))
#define QUEST_TICKS RP_RANGE(1, 36000)

enum { QUEST_MOST_HEARTS = 12, QUEST_MOST_SPARKS = 5, QUEST_MOST_GEMS = 999 };

#include "rooms.h"
#include "threats.h"
#include "tools.h"

// What a shop sells, beside vessels. The tonic is used up.
RP_FLAGS(quest_perk, blade, boots, barbs, spark, tonic);

#define QUEST_TUNING(F, A)                                                                    \
    F(INT, hearts, "at the start", RP_RANGE(1, QUEST_MOST_HEARTS))                            \
    F(INT, sparks, "times in each level that the hero is rekindled",                          \
      RP_RANGE(0, QUEST_MOST_SPARKS))                                                         \
    F(INT, faint_ticks, "from the last heart to the rekindling", QUEST_TICKS)                 \
    F(FIXED, recoil_speed, "of whoever is hit, in pixels a second", QUEST_SPEEDS)             \
    F(INT, recoil_ticks, "for which a hit pushes", QUEST_TICKS)                               \
    F(INT, heart_chance, "percent of fallen foes that leave one", RP_RANGE(0, 100))           \
    F(INT, descent_ticks, "from the stairs to the next level", QUEST_TICKS)                   \
    F(INT, ending_ticks, "from taking the flame to the level's end", QUEST_TICKS)             \
    F(INT, gem_chance, "percent of fallen foes that leave one", RP_RANGE(0, 100), .since = 2) \
    F(BOOL, purse, "whether gems are counted to be spent, and shown so", .since = 2)          \
    F(BOOL, any_prefab, "whether a map's object may be any prefab", .since = 2)               \
    F(INT, reset_ticks, "for which `reset` must be held", QUEST_TICKS, .since = 2)            \
    F(INT, push_ticks, "of leaning on a block until it moves", QUEST_TICKS, .since = 2)       \
    F(FIXED, slide_speed, "on ice, in pixels a second", QUEST_SPEEDS, .since = 2)             \
    F(FIXED, blade_reach, "pixels that the long blade adds", QUEST_LENGTHS, .since = 2)       \
    F(FIXED, boots_speed, "pixels a second that the boots add", QUEST_SPEEDS, .since = 2)     \
    A(INT, skill_hearts, 3, "added on each skill", RP_RANGE(-4, 4), .since = 2)               \
    A(INT, skill_sparks, 3, "added on each skill", RP_RANGE(-4, 4), .since = 2)               \
    A(FIXED, skill_pace, 3, "multiplies the speed of foes and of their clocks",               \
      RP_RANGE(RP_ONE / 2, RP_FIXED(2)), .since = 2, .off = RP_ONE)
RP_STRUCT(quest_tuning, QUEST_TUNING);

#define QUEST_STATE(F, A)                                                                        \
    F(INT, keys, "in hand", RP_RANGE(0, 99))                                                     \
    F(INT, sparks, "rekindlings left in this level", RP_RANGE(0, QUEST_MOST_SPARKS))             \
    F(VEC2, refuge, "where the hero last took a key or opened a door, or else began")            \
    F(INT, vessels, "hearts gained for good", RP_RANGE(0, QUEST_MOST_HEARTS))                    \
    F(INT, due_vessels, "the fewest that the level starts with", RP_RANGE(0, QUEST_MOST_HEARTS), \
      .since = 2)                                                                                \
    F(VEC2, entrance, "where the hero last came into a room, or else began", .since = 2)         \
    F(INT, gems, "in hand", RP_RANGE(0, QUEST_MOST_GEMS), .since = 2)                            \
    F(INT, secrets, "found", RP_RANGE(0, 9999), .since = 2)                                      \
    F(FLAGS, tools, "that the hero has", .choices = RP_WORDS(quest_tool), .since = 2)            \
    F(ENUM, tool, "the one that `use` works", .choices = RP_WORDS(quest_tool), .since = 2)       \
    F(FLAGS, perks, "bought", .choices = RP_WORDS(quest_perk), .since = 2)                       \
    F(ENUM, found, "the tool that was last found", .choices = RP_WORDS(quest_tool), .since = 2)  \
    F(INT, found_at, "the tick at which a tool was found", .since = 2, .per_level = true)        \
    F(INT, warped_at, "the tick of the last door, or reset", .since = 2, .per_level = true)      \
    F(ACTOR, room, "the one that the picture is kept to", .since = 2, .per_level = true)         \
    F(NAME, tune, "the level's, while a boss's plays", .asset = RP_ASSET_MUSIC, .since = 2)      \
    F(INT, pushed_at, "the tick at which a block last moved", .since = 2, .per_level = true)     \
    A(INT, pushed, 4, "the cells that it went from and to", .since = 2, .per_level = true)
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

#define QUEST_HERO(F, A)                                                                         \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS)                                             \
    F(INT, swing_ticks, "that a swing takes", .initial = 1, QUEST_TICKS)                         \
    F(FIXED, reach, "pixels from the hero to the blade's tip", QUEST_LENGTHS)                    \
    F(FIXED, sweep, "the width of a swing, in pixels", QUEST_LENGTHS)                            \
    F(INT, swing, "ticks left of the swing, the current one included")                           \
    F(BOOL, eager, "whether another swing was asked for during this one")                        \
    F(BOOL, tireless, "whether holding `attack` asks for one", .since = 2)                       \
    F(FIXED, swing_pace, "the share of its speed that it keeps in a swing", RP_RANGE(0, RP_ONE), \
      .since = 2)                                                                                \
    F(INT, use_ticks, "for which a tool holds the hero still", RP_RANGE(0, 600), .since = 2)     \
    A(INT, reload_ticks, QUEST_TOOLS, "from using each tool until the next", RP_RANGE(0, 600),   \
      .since = 2)                                                                                \
    F(INT, use, "ticks left of using a tool", .since = 2)                                        \
    F(INT, reload, "ticks until a tool can be used", .since = 2)                                 \
    F(INT, asked, "ticks for which a press of `use` still counts", .since = 2)                   \
    F(INT, leaning, "ticks for which it has pushed at a block", .since = 2)                      \
    F(INT, homing, "ticks for which `reset` has been held", .since = 2)                          \
    A(INT, cell, 2, "where it was a tick ago", .since = 2)                                       \
    A(INT, slide, 2, "the step that ice carries it along", RP_RANGE(-1, 1), .since = 2)          \
    F(VEC2, wind, "pixels a second that a boss's gale adds to its walk", .since = 2)
RP_COMPONENT(quest_hero, QUEST_HERO);

// Something that the sword hurts.
#define QUEST_FOE(F, A)                                                                     \
    F(INT, points, "for felling it", RP_RANGE(0, 100000))                                   \
    F(NAME, prize, "what it leaves; by default, perhaps a heart", .asset = RP_ASSET_PREFAB) \
    F(NAME, sound, "of its end", .asset = RP_ASSET_SOUND)                                   \
    F(NAME, effect, "of its end", .asset = RP_ASSET_EFFECT)                                 \
    F(BOOL, armoured, "whether it can be hurt only while it is dazed", .since = 2)          \
    F(FLAGS, weakness, "the blows that daze it", .choices = RP_WORDS(quest_blow),           \
      .initial = quest_blow_hook, .since = 2)                                               \
    F(INT, daze_ticks, "that a daze lasts", .initial = 90, QUEST_TICKS, .since = 2)         \
    F(INT, dazed, "ticks left of that", .since = 2)                                         \
    F(VEC2, home, "where it is whenever the hero comes into its room", .since = 2)          \
    F(ACTOR, room, "the one that it cannot leave", .since = 2)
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

RP_ENUM(quest_gift, heart, key, gem, vessel, flame, tool, perk);
#define QUEST_PICKUP(F, A)                                                              \
    F(ENUM, gift, "what it is", .choices = RP_WORDS(quest_gift))                        \
    F(INT, points, "for taking it", RP_RANGE(0, 100000))                                \
    F(NAME, sound, "of its taking", .asset = RP_ASSET_SOUND)                            \
    F(NAME, effect, "of its taking", .asset = RP_ASSET_EFFECT)                          \
    F(INT, worth, "of a gem", .initial = 1, RP_RANGE(0, QUEST_MOST_GEMS), .since = 2)   \
    F(INT, price, "if not 0, it is bought with `attack`", RP_RANGE(0, QUEST_MOST_GEMS), \
      .since = 2)                                                                       \
    F(ENUM, tool, "which one it is", .choices = RP_WORDS(quest_tool), .since = 2)       \
    F(FLAGS, perk, "which one it is", .choices = RP_WORDS(quest_perk), .since = 2)
RP_COMPONENT(quest_pickup, QUEST_PICKUP);

// A villager, whose lines are the level's notices on its cell. It says them in turn.
#define QUEST_EARSHOT RP_FIXED(90)
enum { QUEST_LINE_TICKS = 300 };
#define QUEST_FOLK(F, A)                                                        \
    F(FIXED, notice, "pixels within which it turns to the hero", QUEST_LENGTHS) \
    F(INT, line, "how many it has said", RP_RANGE(0, 1 << 30))                  \
    F(INT, spoken, "ticks of the present one", RP_RANGE(0, QUEST_LINE_TICKS))
RP_COMPONENT(quest_folk, QUEST_FOLK);

// What a level keeps as its map's data: the words that are shown near certain cells.
enum { QUEST_SIGN, QUEST_SPEECH, QUEST_LABEL, QUEST_ROOM_NAME }; // its sorts
typedef struct quest_notice {
    rp_cell cell;
    const char *text;
    int sort;
} quest_notice;

typedef struct quest_notices {
    int count;
    quest_notice *items;
} quest_notices;

extern const rp_game quest_game;

// The layers of a boss on the ground and in the air.
enum { QUEST_BEHIND_HERO = 1, QUEST_OVER_HERO = 4 };

static inline bool quest_is_enraged(const rp_world *world, rp_actor actor) {
    const rp_health *health = RP_GET(world, rp_health, actor);
    return 2 * health->points <= health->most;
}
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

static inline rp_cell quest_beside(rp_cell cell, int facing) {
    return (rp_cell){cell.x + quest_ahead(facing).x, cell.y + quest_ahead(facing).y};
}

static inline rp_vec2 quest_toward(int facing, rp_fixed length) {
    return (rp_vec2){quest_ahead(facing).x * length, quest_ahead(facing).y * length};
}

static inline rp_vec2 quest_centre(const rp_world *world, rp_cell cell) {
    return rp_cell_centre(rp_world_map(world), cell);
}

static inline bool quest_boxes_meet(rp_box a, rp_box b) {
    return rp_box_overlap(a, b, RP_ALL_SIDES).side != RP_NO_SIDE;
}

// A foe's speed, and the length of one of its waits, at the chosen skill.
static inline rp_fixed quest_paced(const rp_world *world, rp_fixed speed) {
    return rp_mul(speed,
                  RP_TUNING(world, quest_tuning)->skill_pace[rp_option_value(world, QUEST_SKILL)]);
}

static inline int32_t quest_paced_ticks(const rp_world *world, int32_t ticks) {
    return rp_max(rp_div(ticks, quest_paced(world, RP_ONE)), 1);
}

static inline bool quest_is_dazed(const rp_world *world, rp_actor actor) {
    const quest_foe *foe = RP_FIND(world, quest_foe, actor);
    return foe != NULL && foe->dazed > 0;
}

// A sound and an effect of one name.
static inline void quest_cue(rp_world *world, const char *name, rp_vec2 at) {
    rp_sound(world, name, at);
    rp_effect(world, name, at, 0);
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

// Moves an actor a tick's way toward a point, through anything, and says whether it has arrived.
bool quest_approach(rp_world *world, rp_actor actor, rp_vec2 to, rp_fixed speed);

// Whether the hero is in play, within `range` of an actor, and not behind a solid tile.
bool quest_sees_player(const rp_world *world, rp_actor actor, rp_fixed range);

// What a swing covers.
rp_box quest_blade(const quest_hero *hero, rp_vec2 at, int facing);
void quest_strike(rp_world *world, rp_actor actor);

// Fells the bush or the pot in a cell, or opens its chest.
void quest_cut(rp_world *world, rp_cell cell);

// Opens the door or the chest in a cell, if there is one and it can be opened.
void quest_open(rp_world *world, rp_cell cell);
void quest_take(rp_world *world, rp_actor actor);

// Gives the hero what some perks add to it.
void quest_equip(rp_world *world, uint32_t perks);

// The ware that the hero stands at, or RP_NO_ACTOR.
rp_actor quest_ware_at_hand(const rp_world *world);
bool quest_can_buy(const rp_world *world, rp_actor ware);

// Puts the hero down somewhere, at rest.
void quest_place_hero(rp_world *world, rp_vec2 at);

// Makes the hero's place the refuge, unless something could come to stand there.
void quest_mark_refuge(rp_world *world);

void quest_daze(rp_world *world, rp_actor actor);
void quest_end_daze(rp_world *world, rp_actor actor);

// Puts the guardian back to sleep, with its wounds healed.
void quest_lull_guardian(rp_world *world, rp_actor actor);
void quest_update_ember(rp_world *world, rp_actor actor);

// audit.c
void quest_audit(const rp_world *world, rp_audit *audit);
rp_progress quest_progress(const rp_world *world);

#endif
