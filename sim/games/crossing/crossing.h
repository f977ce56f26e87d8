// Lilyhop: a frog, some roads and some rivers. docs/games/crossing.md has the rules.
#ifndef REPRISE_GAMES_CROSSING_H
#define REPRISE_GAMES_CROSSING_H

#include <reprise/reprise.h>

RP_COMPONENTS(crossing_components, crossing_lane, rp_move, crossing_frog, rp_collider, rp_sprite,
              rp_camera);

enum { CROSSING_MOST_ACTORS = 192 };
enum { CROSSING_UP, CROSSING_DOWN, CROSSING_LEFT, CROSSING_RIGHT, CROSSING_DIRECTIONS };
enum { CROSSING_SIDE = 13, CROSSING_HOMES = 5 };

#define CROSSING_TICKS RP_RANGE(1, 36000)
#define CROSSING_POINTS RP_RANGE(0, 100000)

#define CROSSING_TUNING(F, A)                                                          \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                     \
    F(INT, hop_ticks, "for one cell", RP_RANGE(1, 60))                                 \
    F(FIXED, nudge, "pixels that a hop may be moved aside to miss the bank",           \
      RP_RANGE(0, RP_FIXED(32)))                                                       \
    F(FIXED, wary_angle, "degrees from its heading in which a driver sees the frog",   \
      RP_RANGE(0, RP_FIXED(90)))                                                       \
    F(FIXED, wary_share, "of its speed that a wary driver keeps", RP_RANGE(0, RP_ONE)) \
    F(INT, pause_ticks, "after a frog is lost or gets home", CROSSING_TICKS)           \
    F(INT, cheer_ticks, "after the last home is filled", CROSSING_TICKS)               \
    F(INT, row_points, "for each row further than before", CROSSING_POINTS)            \
    F(INT, firefly_points, "for each", CROSSING_POINTS)                                \
    F(INT, home_points, "for each", CROSSING_POINTS)                                   \
    F(INT, second_points, "for each whole second left at a home", CROSSING_POINTS)     \
    F(INT, level_points, "for filling every home", CROSSING_POINTS)
RP_STRUCT(crossing_tuning, CROSSING_TUNING);

#define CROSSING_STATE(F, A)                                                                    \
    F(INT, lives, "frogs left to lose")                                                         \
    F(INT, homes, "filled in this level")                                                       \
    F(FIXED, pace, "multiplies the speed of every lane", .initial = RP_ONE,                     \
      RP_RANGE(0, RP_FIXED(8)))                                                                 \
    F(INT, allowed_ticks, "for each frog", .initial = 45 * RP_TICKS_PER_SECOND, CROSSING_TICKS) \
    F(INT, level_entered, "the tick at which this level began")                                 \
    F(INT, ticks_left, "for this frog")
RP_STRUCT(crossing_state, CROSSING_STATE);

RP_ENUM(crossing_fate, alive, run_over, drowned, late, home);

#define CROSSING_FROG(F, A)                                                           \
    F(ENUM, fate, "how its trip has ended", .choices = RP_WORDS(crossing_fate))       \
    F(VEC2, start, "where each trip begins")                                          \
    F(VEC2, hop, "what is left of this hop, in pixels")                               \
    F(INT, hop_ticks, "left of this hop", RP_RANGE(0, 60))                            \
    F(FLAGS, waiting, "a press that waits for the landing", .asset = RP_ASSET_BUTTON) \
    F(ACTOR, riding, "the log that carries it")                                       \
    F(INT, furthest, "the least row of this trip")
RP_COMPONENT(crossing_frog, CROSSING_FROG);

// Something that travels along a lane: a vehicle, or else a log.
#define CROSSING_LANE(F, A)                                                        \
    F(FIXED, speed, "pixels a second, at a pace of 1", RP_RANGE(0, RP_FIXED(900))) \
    F(BOOL, leftward, "its heading")                                               \
    F(BOOL, vehicle, "whether it runs the frog over, and does not carry it")       \
    F(BOOL, wary, "whether a vehicle has slowed")                                  \
    F(NAME, driving, "its sprite", .asset = RP_ASSET_SPRITE)                       \
    F(NAME, braking, "its sprite while it is wary", .asset = RP_ASSET_SPRITE)
RP_COMPONENT(crossing_lane, CROSSING_LANE);

extern const rp_game crossing_game;

bool crossing_load_level(rp_level_loader *level);

// Puts the frog at its start, alive.
void crossing_start_trip(rp_world *world, rp_actor actor);
void crossing_end_trip(rp_world *world, rp_actor actor, crossing_fate fate);

// The box of a vehicle or a log on whichever side of the wrapping edge is nearer to `x`.
static inline rp_box crossing_box_near(const rp_world *world, rp_actor actor, rp_fixed x) {
    rp_box box = rp_actor_box(world, actor);
    box.centre.x = x + rp_vec2_wrapped_offset((rp_vec2){x, 0}, box.centre, RP_CORE(world)->arena).x;
    return box;
}

// audit.c
void crossing_audit(const rp_world *world, rp_audit *audit);
rp_progress crossing_progress(const rp_world *world);

#endif
