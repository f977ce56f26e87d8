// Lilyhop: a frog, some roads and some rivers. docs/games/crossing.md has the rules.
#ifndef REPRISE_GAMES_CROSSING_H
#define REPRISE_GAMES_CROSSING_H

#include <reprise/reprise.h>

RP_COMPONENTS(crossing_components, crossing_cycle, crossing_snake, crossing_lane, rp_move,
              crossing_frog, rp_collider, rp_sprite, rp_camera);

enum { CROSSING_MOST_ACTORS = 192, CROSSING_HURRY_SECONDS = 5 };
enum { CROSSING_UP, CROSSING_DOWN, CROSSING_LEFT, CROSSING_RIGHT, CROSSING_DIRECTIONS };
enum { CROSSING_SIDE = 13, CROSSING_HOMES = 5, CROSSING_SKILLS = 3, CROSSING_PLAYERS = 2 };
enum { CROSSING_SKILL, CROSSING_ROUNDS }; // the options
RP_ENUM(crossing_rounds, one, endless);

#define CROSSING_MOST_PACE RP_FIXED(8)
#define CROSSING_TICKS RP_RANGE(1, 36000)
#define CROSSING_POINTS RP_RANGE(0, 100000)
#define CROSSING_FACTORS RP_RANGE(RP_ONE / 4, RP_FIXED(3)), .since = 2, .off = RP_ONE
#define CROSSING_OF_A_LEVEL .since = 2, .per_level = true

#define CROSSING_TUNING(F, A)                                                                      \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                                 \
    F(INT, hop_ticks, "for one cell", RP_RANGE(1, 60))                                             \
    F(FIXED, nudge, "pixels that a hop may be moved aside to miss the bank",                       \
      RP_RANGE(0, RP_FIXED(32)))                                                                   \
    F(FIXED, wary_angle, "degrees from its heading in which a driver sees the frog",               \
      RP_RANGE(0, RP_FIXED(90)))                                                                   \
    F(FIXED, wary_share, "of its speed that a wary driver keeps", RP_RANGE(0, RP_ONE))             \
    F(INT, pause_ticks, "after a frog is lost or gets home", CROSSING_TICKS)                       \
    F(INT, cheer_ticks, "after the last home is filled", CROSSING_TICKS)                           \
    F(INT, row_points, "for each row further than before", CROSSING_POINTS)                        \
    F(INT, firefly_points, "for each", CROSSING_POINTS)                                            \
    F(INT, home_points, "for each", CROSSING_POINTS)                                               \
    F(INT, second_points, "for each whole second left at a home", CROSSING_POINTS)                 \
    F(INT, level_points, "for filling every home", CROSSING_POINTS)                                \
    A(INT, skill_lives, CROSSING_SKILLS, "more at the start, for each skill", RP_RANGE(0, 9),      \
      .since = 2)                                                                                  \
    A(FIXED, skill_pace, CROSSING_SKILLS, "multiplies the speed of lanes and snakes",              \
      CROSSING_FACTORS)                                                                            \
    A(FIXED, skill_time, CROSSING_SKILLS, "multiplies the time for a frog", CROSSING_FACTORS)      \
    F(FIXED, pace_gain, "the share that each level adds to the pace in an endless play",           \
      RP_RANGE(0, RP_ONE / 4), .since = 2)                                                         \
    F(INT, slack_ticks, "in which the tide slows to a stop, and again to pick up", CROSSING_TICKS, \
      .since = 2, .off = 1)                                                                        \
    F(BOOL, edge_drowns, "whether a frog that lands past the edge is lost", .since = 2)            \
    F(INT, race_homes, "that win a race", RP_RANGE(1, 99), .since = 2, .off = 1)
RP_STRUCT(crossing_tuning, CROSSING_TUNING);

#define CROSSING_STATE(F, A)                                                                       \
    F(INT, lives, "frogs left to lose")                                                            \
    F(INT, homes, "filled in this level")                                                          \
    F(FIXED, pace, "multiplies the speed of every lane", .initial = RP_ONE,                        \
      RP_RANGE(0, CROSSING_MOST_PACE))                                                             \
    F(INT, allowed_ticks, "for each frog", .initial = 45 * RP_TICKS_PER_SECOND, CROSSING_TICKS)    \
    F(INT, level_entered, "the tick at which this level began")                                    \
    F(INT, ticks_left, "for this frog; in a race, for the next home")                              \
    A(FIXED, row_pace, CROSSING_SIDE, "multiplies the speed of each row's lane",                   \
      .initial = RP_ONE, CROSSING_FACTORS, .per_level = true)                                      \
    F(INT, tide_ticks, "from one turn of the rivers to the next; 0 for never", RP_RANGE(0, 36000), \
      CROSSING_OF_A_LEVEL)                                                                         \
    F(INT, briefing_ticks, "for which the goal is shown", RP_RANGE(0, 36000), CROSSING_OF_A_LEVEL) \
    F(BOOL, chorus, "whether the frogs sing when the game is won here", CROSSING_OF_A_LEVEL)
RP_STRUCT(crossing_state, CROSSING_STATE);

RP_ENUM(crossing_fate, alive, run_over, drowned, late, home, bitten);

#define CROSSING_FROG(F, A)                                                                \
    F(ENUM, fate, "how its trip has ended", .choices = RP_WORDS(crossing_fate))            \
    F(VEC2, start, "where each trip begins")                                               \
    F(VEC2, hop, "what is left of this hop, in pixels")                                    \
    F(INT, hop_ticks, "left of this hop", RP_RANGE(0, 60))                                 \
    F(FLAGS, waiting, "a press that waits for the landing", .asset = RP_ASSET_BUTTON)      \
    F(ACTOR, riding, "the log that carries it")                                            \
    F(INT, furthest, "the least row of this trip")                                         \
    F(INT, player, "who steers it, from 0", RP_RANGE(0, CROSSING_PLAYERS - 1), .since = 2) \
    F(INT, ended_ticks, "in a race: since its trip ended", .since = 2)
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

// Something that is dangerous by turns: a turtle dives, a crocodile snaps, another lurks at a home,
// a train passes, or the heron strikes. Each gives a warning first.
RP_ENUM(crossing_threat, dive, snap, lurk, pass, strike);
typedef enum crossing_phase {
    CROSSING_CALM,
    CROSSING_WARNING,
    CROSSING_DANGER,
    CROSSING_AFTER,
    CROSSING_PHASES
} crossing_phase;

#define CROSSING_CYCLE(F, A)                                                                    \
    F(ENUM, threat, "what it does", .choices = RP_WORDS(crossing_threat))                       \
    A(INT, ticks, CROSSING_PHASES, "of calm, warning, danger, and after", .initial = 1,         \
      CROSSING_TICKS)                                                                           \
    A(NAME, looks, CROSSING_PHASES, "a sprite for each; with none it is hidden",                \
      .asset = RP_ASSET_SPRITE)                                                                 \
    A(NAME, sounds, CROSSING_PHASES, "as each begins", .asset = RP_ASSET_SOUND)                 \
    F(ENUM, phase, "the present one", .choices = RP_LIST("calm", "warning", "danger", "after")) \
    F(INT, age, "ticks into that", RP_RANGE(0, 36000))
RP_COMPONENT(crossing_cycle, CROSSING_CYCLE);

#define CROSSING_SNAKE(F, A)                                                                \
    F(FIXED, speed, "pixels a second, at a pace of 1", RP_RANGE(0, RP_FIXED(200)))          \
    F(FIXED, rush, "the same while a frog is ahead in its row", RP_RANGE(0, RP_FIXED(200))) \
    F(BOOL, leftward, "its heading")                                                        \
    F(BOOL, rushing, "whether it has seen a frog")
RP_COMPONENT(crossing_snake, CROSSING_SNAKE);

static inline int crossing_skill(const rp_world *world) {
    return rp_option_value(world, CROSSING_SKILL);
}

static inline bool crossing_is_race(const rp_world *world) {
    return rp_players(world) > 1;
}

static inline bool crossing_is_endless(const rp_world *world) {
    return rp_option_value(world, CROSSING_ROUNDS) == crossing_rounds_endless;
}

static inline int32_t crossing_allowed_ticks(const rp_world *world) {
    rp_fixed share = RP_TUNING(world, crossing_tuning)->skill_time[crossing_skill(world)];
    return rp_max(rp_mul(RP_STATE(world, crossing_state)->allowed_ticks, share), 1);
}

static inline bool crossing_is_alive(const rp_world *world, rp_actor actor) {
    const crossing_frog *frog = RP_FIND(world, crossing_frog, actor);
    return frog != NULL && frog->fate == crossing_fate_alive;
}

extern const rp_game crossing_game;

bool crossing_load_level(rp_level_loader *level);

// Ends a level that another follows, even if it is the last.
void crossing_cheer(rp_world *world);

// Puts the frog at its start, alive.
void crossing_start_trip(rp_world *world, rp_actor actor);
void crossing_end_trip(rp_world *world, rp_actor actor, crossing_fate fate);

// The box of a vehicle or a log on whichever side of the wrapping edge is nearer to `x`.
static inline rp_box crossing_box_near(const rp_world *world, rp_actor actor, rp_fixed x) {
    rp_box box = rp_actor_box(world, actor);
    box.centre.x = x + rp_vec2_wrapped_offset((rp_vec2){x, 0}, box.centre, RP_CORE(world)->arena).x;
    return box;
}

// lane.c

// What multiplies speeds in the row of a place: the level, the row, the skill and an endless play.
rp_fixed crossing_pace(const rp_world *world, rp_vec2 at);

// How the rivers flow, from RP_ONE for their usual way to -RP_ONE.
rp_fixed crossing_tide(const rp_world *world);

// cycle.c

bool crossing_has_dived(const rp_world *world, rp_actor actor);

// The part of it that hurts while it is dangerous, on the side of the edge that is nearer to `x`.
rp_box crossing_threat_box(const rp_world *world, rp_actor actor, rp_fixed x);

// What a crocodile, a train or the heron does to a frog now; `alive` is nothing.
crossing_fate crossing_meet_threats(const rp_world *world, rp_actor frog);

// Calls off a strike on a place, so that no frog starts its trip under one.
void crossing_spare(rp_world *world, rp_vec2 at);

// snake.c
bool crossing_meets_snake(const rp_world *world, rp_actor frog);

// race.c
void crossing_start_race(rp_world *world);
void crossing_settle_race(rp_world *world);

// audit.c
void crossing_audit(const rp_world *world, rp_audit *audit);
rp_progress crossing_progress(const rp_world *world);

#endif
