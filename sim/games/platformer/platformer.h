// Russet Run: a squirrel runs and jumps to the flag. docs/games/platformer.md has the rules.
#ifndef REPRISE_GAMES_PLATFORMER_H
#define REPRISE_GAMES_PLATFORMER_H

#include <reprise/reprise.h>

RP_COMPONENTS(platformer_components, platformer_hero, platformer_walker, platformer_cannon, rp_body,
              rp_move, rp_collider, platformer_post, rp_lifetime, rp_sprite, rp_camera);

enum { PLATFORMER_LEFT, PLATFORMER_RIGHT, PLATFORMER_JUMP };

#define PLATFORMER_UPWARD (RP_HALF_TURN + RP_QUARTER_TURN)
#define PLATFORMER_TICKS RP_RANGE(1, 360000)
#define PLATFORMER_POINTS RP_RANGE(0, 100000)
#define PLATFORMER_AMOUNT RP_RANGE(0, RP_FIXED(8000))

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
    F(INT, second_points, "for each whole second left at the flag", PLATFORMER_POINTS)
RP_STRUCT(platformer_tuning, PLATFORMER_TUNING);

#define PLATFORMER_STATE(F, A)                                                                     \
    F(INT, lives, "left, the present one included")                                                \
    F(INT, coins, "toward the next life")                                                          \
    F(INT, allowed_ticks, "for each life", .initial = 300 * RP_TICKS_PER_SECOND, PLATFORMER_TICKS) \
    F(INT, ticks_left, "for this life")
RP_STRUCT(platformer_state, PLATFORMER_STATE);

RP_ENUM(platformer_fate, alive, hit, fallen, late, safe);

#define PLATFORMER_HERO(F, A)                                                          \
    F(ENUM, fate, "how its run has ended", .choices = RP_WORDS(platformer_fate))       \
    F(VEC2, start, "where each life begins")                                           \
    F(INT, buffer, "ticks for which the last press still counts", RP_RANGE(0, 360000)) \
    F(INT, grace, "ticks in which it can still jump", RP_RANGE(0, 360000))             \
    F(BOOL, jumping, "whether letting go would cut its rise short")                    \
    F(INT, stomps, "since it left the ground", RP_RANGE(0, 100))
RP_COMPONENT(platformer_hero, PLATFORMER_HERO);

// One that is stomped or falls is paused, and comes back with the hero's next life.
#define PLATFORMER_WALKER(F, A)                           \
    F(FIXED, speed, "pixels a second", PLATFORMER_AMOUNT) \
    F(BOOL, awake, "whether the hero has come near")      \
    F(BOOL, rightward, "its heading")                     \
    F(VEC2, home, "where it was placed")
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

extern const rp_game platformer_game;

bool platformer_load_level(rp_level_loader *level);

// Puts the hero at its start, alive.
void platformer_start_run(rp_world *world, rp_actor actor);
void platformer_end_run(rp_world *world, rp_actor actor, platformer_fate fate);
void platformer_pose(rp_world *world, rp_actor actor);

// Takes the coins that the hero touches, and strikes the block that it has bumped.
void platformer_touch_tiles(rp_world *world, rp_actor hero);

void platformer_stomp(rp_world *world, rp_actor foe);
void platformer_reset_foes(rp_world *world);

// audit.c
void platformer_audit(const rp_world *world, rp_audit *audit);
rp_progress platformer_progress(const rp_world *world);

#endif
