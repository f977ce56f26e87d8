// Russet Run: a squirrel runs and jumps to the flag. docs/games/platformer.md has the rules.
#ifndef REPRISE_GAMES_PLATFORMER_H
#define REPRISE_GAMES_PLATFORMER_H

#include <reprise/reprise.h>

RP_COMPONENTS(platformer_components, platformer_hero, platformer_walker, platformer_cannon,
              platformer_foe, platformer_boss, platformer_conker, rp_body, platformer_ledge,
              rp_move, rp_collider, platformer_post, platformer_pickup, platformer_sign,
              rp_lifetime, rp_sprite, rp_camera);

enum { PLATFORMER_LEFT, PLATFORMER_RIGHT, PLATFORMER_JUMP, PLATFORMER_THROW };
enum { PLATFORMER_SKILL };
RP_ENUM(platformer_skill, easy, normal, hard);
RP_ENUM(platformer_power, none, conkers, leaf);

#define PLATFORMER_UPWARD (RP_HALF_TURN + RP_QUARTER_TURN)
#define PLATFORMER_TICKS RP_RANGE(1, 360000)
#define PLATFORMER_POINTS RP_RANGE(0, 100000)
#define PLATFORMER_AMOUNT RP_RANGE(0, RP_FIXED(8000))
#define PLATFORMER_SPAN RP_RANGE(RP_FIXED(-8000), RP_FIXED(8000))
#define PLATFORMER_WAIT RP_RANGE(0, 18000)
#define PLATFORMER_PACE RP_RANGE(RP_ONE / 4, RP_FIXED(4))

#define PLATFORMER_TUNING(F, A)                                                                    \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                                 \
    F(FIXED, run, "pixels a second", PLATFORMER_AMOUNT)                                            \
    F(FIXED, gravity, "pixels a second, each second", PLATFORMER_AMOUNT)                           \
    F(FIXED, jump, "pixels a second", PLATFORMER_AMOUNT)                                           \
    F(FIXED, released_jump, "the most that is left of that on letting go", PLATFORMER_AMOUNT)      \
    F(FIXED, bounce, "pixels a second, after a stomp", PLATFORMER_AMOUNT)                          \
    F(INT, buffer_ticks, "for which a press counts, its own included", PLATFORMER_TICKS)           \
    F(INT, grace_ticks, "after one on the ground, in which a jump can start", PLATFORMER_TICKS)    \
    F(FIXED, wake, "pixels from the hero within which walkers and cannons act", PLATFORMER_AMOUNT) \
    F(INT, pause_ticks, "after a life is lost", PLATFORMER_TICKS)                                  \
    F(INT, cheer_ticks, "after the flag", PLATFORMER_TICKS)                                        \
    F(INT, life_coins, "for an extra life", RP_RANGE(1, 1000))                                     \
    F(INT, coin_points, "for each", PLATFORMER_POINTS)                                             \
    F(INT, brick_points, "for each", PLATFORMER_POINTS)                                            \
    F(INT, stomp_points, "times the stomps since the hero left the ground", PLATFORMER_POINTS)     \
    F(INT, flag_points, "for reaching it", PLATFORMER_POINTS)                                      \
    F(INT, second_points, "for each whole second left at the flag", PLATFORMER_POINTS)             \
    F(FIXED, run_up, "speed gained each second; 0 for full speed at once, and a dead stop",        \
      PLATFORMER_AMOUNT, .since = 2)                                                               \
    F(FIXED, slowing, "speed lost each second with no heading", PLATFORMER_AMOUNT, .since = 2)     \
    F(FIXED, skid, "speed lost each second against the heading", PLATFORMER_AMOUNT, .since = 2)    \
    F(FIXED, ice_grip, "multiplies those three on ice", RP_RANGE(0, RP_ONE), .since = 2,           \
      .off = RP_ONE)                                                                               \
    F(FIXED, held_bounce, "pixels a second, after a stomp with jump held", PLATFORMER_AMOUNT,      \
      .since = 2)                                                                                  \
    F(INT, bounce_grace, "ticks after a stomp in which a jump can start", PLATFORMER_WAIT,         \
      .since = 2)                                                                                  \
    F(FIXED, glide, "pixels a second of fall under the leaf", PLATFORMER_AMOUNT, .since = 2)       \
    F(FIXED, draft, "pixels a second of rise under it in a draft", PLATFORMER_AMOUNT, .since = 2)  \
    F(INT, mercy_ticks, "after a hit that cost no life", PLATFORMER_WAIT, .since = 2)              \
    F(INT, acorn_points, "for each", PLATFORMER_POINTS, .since = 2)                                \
    F(INT, gift_points, "for a power, once in a level", PLATFORMER_POINTS, .since = 2)             \
    F(INT, boss_points, "for beating one", PLATFORMER_POINTS, .since = 2)                          \
    F(INT, easy_lives, "at the start", RP_RANGE(1, 99), .since = 2)                                \
    F(INT, hard_lives, "at the start", RP_RANGE(1, 99), .since = 2)                                \
    F(INT, easy_hits, "that each life can take", RP_RANGE(0, 5), .since = 2)                       \
    F(FIXED, easy_pace, "of foes and crumbling", PLATFORMER_PACE, .since = 2)                      \
    F(FIXED, hard_pace, "of foes and crumbling", PLATFORMER_PACE, .since = 2)
RP_STRUCT(platformer_tuning, PLATFORMER_TUNING);

#define PLATFORMER_STATE(F, A)                                                                     \
    F(INT, lives, "left, the present one included")                                                \
    F(INT, coins, "toward the next life")                                                          \
    F(INT, allowed_ticks, "for each life", .initial = 300 * RP_TICKS_PER_SECOND, PLATFORMER_TICKS) \
    F(INT, ticks_left, "for this life")                                                            \
    F(ENUM, power, "what the hero carries", .choices = RP_WORDS(platformer_power), .since = 2)     \
    F(BOOL, gifted, "whether a power has scored in this level", .per_level = true, .since = 2)     \
    F(INT, acorns, "golden ones found", RP_RANGE(0, 100000), .since = 2)                           \
    F(FIXED, gate, "the x that shuts the hero in with a boss; 0 if none does", .per_level = true,  \
      .since = 2)
RP_STRUCT(platformer_state, PLATFORMER_STATE);

RP_ENUM(platformer_fate, alive, hit, fallen, late, safe);

#define PLATFORMER_HERO(F, A)                                                          \
    F(ENUM, fate, "how its run has ended", .choices = RP_WORDS(platformer_fate))       \
    F(VEC2, start, "where each life begins")                                           \
    F(INT, buffer, "ticks for which the last press still counts", RP_RANGE(0, 360000)) \
    F(INT, grace, "ticks in which it can still jump", RP_RANGE(0, 360000))             \
    F(BOOL, jumping, "whether letting go would cut its rise short")                    \
    F(INT, stomps, "since it left the ground", RP_RANGE(0, 100))                       \
    F(INT, spare, "hits that it can take with no power", RP_RANGE(0, 5), .since = 2)   \
    F(INT, mercy, "ticks for which nothing hurts it", PLATFORMER_WAIT, .since = 2)     \
    F(BOOL, gliding, "under the leaf", .since = 2)                                     \
    F(FIXED, feet, "their y before this tick's move", .since = 2)                      \
    F(ACTOR, riding, "the ledge that it stands on", .since = 2)
RP_COMPONENT(platformer_hero, PLATFORMER_HERO);

// One that is stomped or falls is paused, and comes back with the hero's next life.
#define PLATFORMER_WALKER(F, A)                           \
    F(FIXED, speed, "pixels a second", PLATFORMER_AMOUNT) \
    F(BOOL, awake, "whether the hero has come near")      \
    F(BOOL, rightward, "its heading")                     \
    F(VEC2, home, "where it was placed")                  \
    F(BOOL, careful, "whether it turns at a drop", .since = 2)
RP_COMPONENT(platformer_walker, PLATFORMER_WALKER);

#define PLATFORMER_CANNON(F, A)                                                                \
    F(INT, period, "ticks between shots", .initial = 1, PLATFORMER_TICKS)                      \
    F(FIXED, speed, "of a shot, in pixels a second", PLATFORMER_AMOUNT)                        \
    F(FIXED, near, "pixels to either side within which the hero is spared", PLATFORMER_AMOUNT) \
    F(INT, charge, "ticks toward the next shot", RP_RANGE(0, 360000))
RP_COMPONENT(platformer_cannon, PLATFORMER_CANNON);

// An upright line for the hero to touch: the goal, or else a checkpoint.
#define PLATFORMER_POST(F, A)                                                  \
    F(BOOL, goal, "whether it ends the level")                                 \
    F(BOOL, reached, "whether the hero has touched it")                        \
    F(FIXED, above, "pixels that it reaches up", RP_RANGE(0, RP_FIXED(32000))) \
    F(FIXED, below, "pixels that it reaches down", RP_RANGE(0, RP_FIXED(32000)))
RP_COMPONENT(platformer_post, PLATFORMER_POST);

// A foe rests, gives warning, acts and recovers. Its habit says what each of those is.
RP_ENUM(platformer_habit, none, hop, swoop, patrol, lob, charge, drop);
RP_ENUM(platformer_phase, rest, warn, act, recover);
enum { PLATFORMER_PHASES = 4 };

#define PLATFORMER_FOE(F, A)                                                                       \
    F(ENUM, habit, "how it behaves", .choices = RP_WORDS(platformer_habit))                        \
    F(BOOL, spiked, "whether every touch hurts")                                                   \
    F(BOOL, tough, "whether conkers only bounce off it")                                           \
    F(BOOL, scores, "whether beating it gives points; it does once", .initial = 1)                 \
    F(INT, period, "ticks of rest, of recovery, or of a round of its patrol", .initial = 60,       \
      RP_RANGE(1, 18000))                                                                          \
    F(FIXED, speed, "pixels a second", PLATFORMER_AMOUNT)                                          \
    F(VEC2, reach, "how near the hero sets it off; or the far end of its patrol", PLATFORMER_SPAN) \
    F(NAME, shot, "what it lobs", .asset = RP_ASSET_PREFAB)                                        \
    A(NAME, looks, PLATFORMER_PHASES, "its sprite in each phase", .asset = RP_ASSET_SPRITE)        \
    F(NAME, defeat, "the effect when it is beaten", .asset = RP_ASSET_EFFECT)                      \
    F(INT, returns, "ticks until it is back after that; 0 for the hero's next life",               \
      PLATFORMER_WAIT)                                                                             \
    F(ENUM, phase, "at present", .choices = RP_WORDS(platformer_phase))                            \
    F(FIXED, clock, "ticks of that phase, at the skill's pace", RP_RANGE(0, RP_FIXED(18000)))      \
    F(INT, away, "ticks until it returns", PLATFORMER_WAIT)                                        \
    F(VEC2, aim, "the way to the point that it is after")                                          \
    F(VEC2, home, "where it was placed")
RP_COMPONENT(platformer_foe, PLATFORMER_FOE);

// It makes the moves of its script in turn, each after a warning. It hurts while it acts, and can
// be hit while it rests.
RP_ENUM(platformer_move, end, charge, leap, perch, swoop, volley, hail, rest);
enum { PLATFORMER_SCRIPT = 8 };

#define PLATFORMER_BOSS(F, A)                                                               \
    A(ENUM, script, PLATFORMER_SCRIPT, "its moves, which repeat",                           \
      .choices = RP_WORDS(platformer_move))                                                 \
    F(INT, hits, "that beat it", .initial = 3, RP_RANGE(1, 12))                             \
    F(FIXED, speed, "pixels a second, before any hit", .initial = RP_FIXED(300),            \
      RP_RANGE(RP_FIXED(60), RP_FIXED(2000)))                                               \
    F(FIXED, height, "pixels, of a leap or a perch", RP_RANGE(0, RP_FIXED(1000)))           \
    F(INT, rest_ticks, "for which it can be hit", .initial = 150, RP_RANGE(30, 1800))       \
    F(NAME, shot, "what it fires or shakes loose", .asset = RP_ASSET_PREFAB)                \
    A(NAME, looks, PLATFORMER_PHASES, "its sprite in each phase", .asset = RP_ASSET_SPRITE) \
    F(NAME, defeat, "the effect when it is beaten", .asset = RP_ASSET_EFFECT)               \
    F(NAME, tune, "the level's own, which the fight interrupts", .asset = RP_ASSET_MUSIC)   \
    F(INT, taken, "hits so far", RP_RANGE(0, 12))                                           \
    F(INT, step, "in its script", RP_RANGE(0, PLATFORMER_SCRIPT - 1))                       \
    F(ENUM, phase, "it recovers after a hit", .initial = platformer_phase_warn,             \
      .choices = RP_WORDS(platformer_phase))                                                \
    F(INT, clock, "ticks of that phase", PLATFORMER_WAIT)                                   \
    F(INT, length, "ticks that it lasts", PLATFORMER_WAIT)                                  \
    F(VEC2, from, "where the phase began")                                                  \
    F(VEC2, to, "where it ends")                                                            \
    F(VEC2, home, "where it was placed, on the floor")
RP_COMPONENT(platformer_boss, PLATFORMER_BOSS);

// A platform that holds only the hero, and only from above: a lift, a raft, a crumbling slab or a
// spring. Its position is the middle of its top.
#define PLATFORMER_LEDGE(F, A)                                                                   \
    F(FIXED, width, "pixels", PLATFORMER_AMOUNT)                                                 \
    F(VEC2, travel, "to the far end of its trip", PLATFORMER_SPAN)                               \
    F(INT, period, "ticks there and back", .initial = 240, RP_RANGE(2, 18000))                   \
    F(BOOL, waits, "whether it stays at home until it is stood on")                              \
    F(INT, holds, "ticks from the first step on it until it falls; 0 for ever", PLATFORMER_WAIT) \
    F(FIXED, launch, "pixels a second with which it throws the hero up", PLATFORMER_AMOUNT)      \
    A(NAME, looks, 2, "its sprite, and the one while it is used", .asset = RP_ASSET_SPRITE)      \
    F(INT, clock, "ticks into its trip, its crumbling or its recoil", RP_RANGE(0, 100000))       \
    F(VEC2, home, "where it was placed")
RP_COMPONENT(platformer_ledge, PLATFORMER_LEDGE);

#define PLATFORMER_CONKER(F, A)                           \
    F(FIXED, speed, "pixels a second", PLATFORMER_AMOUNT) \
    F(FIXED, bounce, "pixels a second, off the ground", PLATFORMER_AMOUNT)
RP_COMPONENT(platformer_conker, PLATFORMER_CONKER);

RP_ENUM(platformer_prize, coin, acorn, power);
#define PLATFORMER_PICKUP(F, A)                                         \
    F(ENUM, prize, "what it is", .choices = RP_WORDS(platformer_prize)) \
    F(ENUM, power, "which, if it is one", .choices = RP_WORDS(platformer_power))
RP_COMPONENT(platformer_pickup, PLATFORMER_PICKUP);

RP_ENUM(platformer_tip, jump, stomp, secret, burr, conkers, spring, bounce, lift, raft, crumble,
        leaf, draft, ice, boss);
#define PLATFORMER_SIGN(F, A) F(ENUM, tip, "what it says", .choices = RP_WORDS(platformer_tip))
RP_COMPONENT(platformer_sign, PLATFORMER_SIGN);

extern const rp_game platformer_game;

// Classic has no tiles of the later kinds, which rp_tile_is would take for a misspelling.
static inline bool platformer_tile_is(const rp_world *world, rp_cell cell, const char *kind) {
    return rp_tile_at(world, cell)->kind == rp_name_of(kind);
}

static inline rp_vec2 platformer_feet(const rp_world *world, rp_actor actor) {
    rp_box box = rp_actor_box(world, actor);
    return (rp_vec2){box.centre.x, box.centre.y + box.half.y};
}

// From 0 up to 1 and back to 0, slowest at the ends.
static inline rp_fixed platformer_swing(rp_fixed share) {
    return (RP_ONE - rp_mul_unit(RP_ONE, rp_cos((rp_angle)share << 16))) / 2;
}

// From 0 up to 1 and back to 0, as a thrown thing goes.
static inline rp_fixed platformer_arc(rp_fixed share) {
    return 4 * rp_mul(share, RP_ONE - share);
}

// platformer.c: how fast foes go at the chosen skill.
rp_fixed platformer_pace(const rp_world *world);

// load.c
bool platformer_load_level(rp_level_loader *level);

// hero.c. The first puts the hero at its start, alive.
void platformer_start_run(rp_world *world, rp_actor actor);
void platformer_end_run(rp_world *world, rp_actor actor, platformer_fate fate);
void platformer_pose(rp_world *world, rp_actor actor);

// contact.c. A hit takes the hero's power, or else a spare hit, or else its life.
void platformer_meet(rp_world *world, rp_actor actor, const rp_message *message);
void platformer_hurt(rp_world *world, rp_actor actor);

// blocks.c. The second acts on the tiles that the hero touches, and the block that it has bumped.
void platformer_earn_coin(rp_world *world, rp_vec2 at);
void platformer_touch_tiles(rp_world *world, rp_actor hero);

// powers.c
void platformer_give(rp_world *world, rp_vec2 block, platformer_power power);
void platformer_take(rp_world *world, rp_actor actor);
void platformer_use_power(rp_world *world, rp_actor actor);

// foes.c. The first says whether the hero is alive and within waking distance; `apart` leads to it.
bool platformer_senses_hero(const rp_world *world, rp_actor actor, rp_vec2 *apart);
bool platformer_faces_drop(const rp_world *world, rp_actor actor, int heading);
void platformer_stand_in_cell(rp_world *world, rp_actor actor);
void platformer_retire(rp_world *world, rp_actor actor, bool retired);
bool platformer_beat(rp_world *world, rp_actor actor); // whether that scores
void platformer_reset_foes(rp_world *world);

// habits.c
void platformer_reset_foe(rp_world *world, rp_actor actor);
void platformer_return_foes(rp_world *world);
void platformer_fire(rp_world *world, rp_name shot, rp_vec2 from, rp_vec2 velocity);

// boss.c
void platformer_set_gate(rp_world *world, rp_fixed x);
void platformer_hit_boss(rp_world *world, rp_actor actor);
void platformer_reset_boss(rp_world *world, rp_actor actor);

// ledge.c
bool platformer_ledge_holds(const rp_world *world, const platformer_ledge *ledge);
void platformer_reset_ledge(rp_world *world, rp_actor actor);

// audit.c
void platformer_audit(const rp_world *world, rp_audit *audit);
rp_progress platformer_progress(const rp_world *world);

#endif
