// Bosses, and what charges, shoots or runs to and fro; a part of quest.h.
#ifndef REPRISE_GAMES_QUEST_THREATS_H
#define REPRISE_GAMES_QUEST_THREATS_H

// It paws the ground, and then runs straight at where the hero was.
RP_ENUM(quest_gait, grazing, pawing, charging);
#define QUEST_CHARGER(F, A)                                             \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS)                    \
    F(FIXED, sight, "pixels within which it charges", QUEST_LENGTHS)    \
    A(INT, ticks, 3, "that each gait lasts", .initial = 1, QUEST_TICKS) \
    F(ENUM, gait, "what it is doing", .choices = RP_WORDS(quest_gait))  \
    F(INT, wait, "ticks left of that")                                  \
    F(VEC2, heading, "the velocity of its charge")
RP_COMPONENT(quest_charger, QUEST_CHARGER);

// A thistle, which aims at the hero, or a sentry, which fires one way.
#define QUEST_GUNNER(F, A)                                                        \
    F(NAME, shot, "what it fires", .asset = RP_ASSET_PREFAB, .having = "missile", \
      .required = true)                                                           \
    F(BOOL, aims, "whether it fires at the hero, and only with a clear shot")     \
    F(FIXED, sight, "pixels within which it fires", QUEST_LENGTHS)                \
    F(INT, period, "in ticks", .initial = 1, QUEST_TICKS)                         \
    F(INT, warning_ticks, "before a shot", .initial = 1, QUEST_TICKS)             \
    A(NAME, looks, 2, "sprites: at rest, and warning", .asset = RP_ASSET_SPRITE)  \
    A(INT, to, 2, "a cell that it faces")                                         \
    F(INT, age, "ticks since it fired")
RP_COMPONENT(quest_gunner, QUEST_GUNNER);

#define QUEST_SAW(F, A)                              \
    F(FIXED, speed, "pixels a second", QUEST_SPEEDS) \
    A(INT, from, 2, "the cell that it last left")    \
    A(INT, to, 2, "the cell that it is bound for")
RP_COMPONENT(quest_saw, QUEST_SAW);

// A boss makes the moves of its script in turn. From `fan` on, each starts with a warning.
RP_ENUM(quest_move, sleep, rouse, reel, rest, stalk, drift, fan, ring, roll, leap, rain, spiral,
        gale, wall);
enum { QUEST_MOVES = quest_move_wall + 1, QUEST_SCRIPT_MOVES = 8, QUEST_LEAP_TICKS = 40 };
RP_ENUM(quest_pose, asleep, moving, warning, attacking, open, dazed);
#define QUEST_BOSS(F, A)                                                                           \
    A(ENUM, script, QUEST_SCRIPT_MOVES, "its moves, up to the first sleep",                        \
      .choices = RP_WORDS(quest_move))                                                             \
    A(ENUM, rage, QUEST_SCRIPT_MOVES, "the same from half health",                                 \
      .choices = RP_WORDS(quest_move))                                                             \
    A(INT, ticks, QUEST_MOVES, "that each move lasts, after any warning", .initial = 1,            \
      QUEST_TICKS)                                                                                 \
    F(INT, warning_ticks, "before an attack", .initial = 1, QUEST_TICKS)                           \
    F(FLAGS, open_in, "the moves in which its weakness dazes it", .choices = RP_WORDS(quest_move)) \
    F(BOOL, shuns_light, "whether lighting all of its room's lamps dazes it")                      \
    F(INT, wounds, "the most hits that it takes in one daze", .initial = 1, RP_RANGE(1, 100))      \
    F(FIXED, speed, "of its walk, in pixels a second", QUEST_SPEEDS)                               \
    F(FIXED, roll_speed, "pixels a second", QUEST_SPEEDS)                                          \
    F(NAME, shot, "what it fires", .asset = RP_ASSET_PREFAB, .having = "missile",                  \
      .required = true)                                                                            \
    F(NAME, stone, "what it rains", .asset = RP_ASSET_PREFAB)                                      \
    A(INT, shots, 2, "in a ring: calm, and enraged", RP_RANGE(0, 32))                              \
    A(NAME, looks, 6, "sprites: asleep, moving, warning, attacking, open and dazed",               \
      .asset = RP_ASSET_SPRITE)                                                                    \
    F(NAME, tune, "of the fight", .asset = RP_ASSET_MUSIC)                                         \
    F(ENUM, move, "what it is doing", .choices = RP_WORDS(quest_move))                             \
    F(INT, age, "ticks of the move so far; below 0 in its warning")                                \
    F(INT, step, "the position in its script of the next move", RP_RANGE(0, QUEST_SCRIPT_MOVES))   \
    F(INT, taken, "hits in this daze")                                                             \
    F(VEC2, mark, "where it is bound; in a roll, its velocity")
RP_COMPONENT(quest_boss, QUEST_BOSS);

// Puts a boss back to sleep. Except on easy, its wounds heal.
void quest_lull_boss(rp_world *world, rp_actor actor);

#endif
