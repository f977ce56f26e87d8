// A small game whose descriptor, files and hooks a test may change before it loads.
//
// Its levels are "a" then "b", with the mode "free"; all are empty. It has the prefabs "dot"
// (bare), "noter" (early and late) and "family" (a parent, "kid" and "grandkid"), the sprites "red"
// and "blue", the effect "puff", the sound "beep", the tune "song", and the layers "near" and
// "far".
#ifndef REPRISE_TESTS_TOY_H
#define REPRISE_TESTS_TOY_H

#include "support/worlds.h"

// These two note each hook that they get in the journal. `late` requires `early`, and updates after
// it although its slot is lower. The kind "noisy" notes its hooks too.
#define NOTER_FIELDS(F, A) F(INT, value, "anything", .initial = 7)
RP_COMPONENT(toy_early, RP_FIRST_GAME_SLOT + 1, NOTER_FIELDS);
RP_COMPONENT(toy_late, RP_FIRST_GAME_SLOT, NOTER_FIELDS);

// One field of each type, all zero at first.
#define SAMPLE_FIELDS(F, A)                                                \
    F(INT, whole, "a count")                                               \
    F(INT, die, "pips", RP_RANGE(1, 6))                                    \
    F(BOOL, on, "a switch")                                                \
    F(FIXED, length, "pixels")                                             \
    F(ANGLE, angle, "degrees")                                             \
    F(BITS, bits, "a word")                                                \
    F(ENUM, mood, "a choice", .choices = RP_LIST("calm", "cross"))         \
    F(FLAGS, marks, "some choices", .choices = RP_LIST("x", "y", "z"))     \
    F(NAME, label, "a free name")                                          \
    F(NAME, shot, "a prefab", .asset = RP_ASSET_PREFAB, .having = "early") \
    F(ACTOR, friend, "a link")                                             \
    F(COLOR, tint, "a colour")                                             \
    F(VEC3, corner, "a point")                                             \
    A(INT, list, 3, "numbers")                                             \
    A(VEC2, path, 2, "points")
RP_COMPONENT(toy_sample, RP_FIRST_GAME_SLOT + 2, SAMPLE_FIELDS);

#define TOY_STATE(F, A)                    \
    F(INT, lives, "a count", .initial = 3) \
    F(INT, keys, "another")                \
    F(ACTOR, hero, "a link")
RP_STRUCT(toy_state, TOY_STATE);

#define TOY_TUNING(F, A) F(INT, power, "a constant", RP_RANGE(0, 9))
RP_STRUCT(toy_tuning, TOY_TUNING);

// What a test adds to the game's hooks. The scenes are "one" and "two".
typedef struct toy_script {
    rp_world_hook *start, *start_level;
    rp_world_hook *enter, *update, *settle, *leave;
    rp_actor_hook *early_start, *early_update;
    rp_message_hook *early_receive;
    bool note_scenes;
} toy_script;

extern rp_game toy;
extern toy_script script;
void reset_toy(void);

// Puts the level "a" with these entries for actors. play_actors starts it, with an empty journal.
void put_actors(const char *entries);
rp_world *play_actors(const char *entries);

rp_actor spawn(rp_world *world, const char *prefab);
void send_signal(rp_world *world, rp_actor to, int what);

// Hooks are noted as "early#0" (an update of actor 0), "+early#0" (a start), "early#0<5" (signal
// 5), "early#0<contact#1", "early#0<damage2#1" (of 2, with actor 1 to blame) and "early#0<hurt2".
void note(const char *format, ...) RP_PRINTF(1, 2);

// The notes since the last call, with spaces between.
const char *journal(void);
void free_journal(void);
#define ASSERT_JOURNAL(text) ck_assert_str_eq(journal(), text)

#endif
