// Last Light: a candle, a maze of sparks, and four ghosts. docs/games/maze.md has the rules.
#ifndef REPRISE_GAMES_MAZE_H
#define REPRISE_GAMES_MAZE_H

#include <reprise/reprise.h>

RP_COMPONENTS(maze_components, maze_runner, maze_player, maze_gate, maze_ghost, maze_wisp,
              maze_moth, rp_move, rp_collider, rp_lifetime, rp_sprite, rp_camera);

// The buttons are in the order of rp_heading.
enum { MAZE_PHASES = 7, MAZE_MEALS = 4, MAZE_SKILLS = 3, MAZE_MOST_LAMPS = 32 };
enum { MAZE_SKILL, MAZE_ROUNDS }; // the options
RP_ENUM(maze_rounds, one, endless);

// The kinds of node.
enum { MAZE_ORDINARY = 1, MAZE_TUNNEL = 2, MAZE_PEN = 4 };
#define MAZE_CORRIDORS (MAZE_ORDINARY | MAZE_TUNNEL)

#define MAZE_SPEEDS RP_RANGE(RP_ONE, RP_FIXED(400))
#define MAZE_LENGTHS RP_RANGE(0, RP_FIXED(1000))
#define MAZE_TICKS RP_RANGE(0, 36000)
#define MAZE_POINTS RP_RANGE(0, 100000)
#define MAZE_FACTORS RP_RANGE(RP_ONE / 4, RP_FIXED(2)), .since = 2, .off = RP_ONE
#define MAZE_GAINS RP_RANGE(0, RP_ONE / 10), .since = 2

#define MAZE_TUNING(F, A)                                                                          \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                                 \
    F(FIXED, player_speed, "pixels a second", MAZE_SPEEDS)                                         \
    F(FIXED, ghost_speed, "pixels a second, at a pace of 1", MAZE_SPEEDS)                          \
    F(FIXED, frightened_speed, "pixels a second", MAZE_SPEEDS)                                     \
    F(FIXED, eaten_speed, "pixels a second", MAZE_SPEEDS)                                          \
    A(INT, phase_ticks, MAZE_PHASES, "scatter and chase by turns; then chase for good",            \
      MAZE_TICKS)                                                                                  \
    F(FIXED, ambush_lead, "pixels ahead of the player", MAZE_LENGTHS)                              \
    F(FIXED, flank_lead, "pixels ahead of the player", MAZE_LENGTHS)                               \
    F(FIXED, shy_distance, "pixels from the player", MAZE_LENGTHS)                                 \
    F(INT, fright_ticks, "after a power pellet", MAZE_TICKS)                                       \
    F(INT, flashing_ticks, "at the end of a fright", MAZE_TICKS)                                   \
    F(INT, astray_ticks, "after which eyes that are going in circles are shown the way",           \
      MAZE_TICKS)                                                                                  \
    F(INT, ready_ticks, "before each life", MAZE_TICKS)                                            \
    F(INT, pause_ticks, "after a life is lost or a maze is cleared", MAZE_TICKS)                   \
    F(INT, pellet_points, "for each", MAZE_POINTS)                                                 \
    F(INT, power_points, "for each", MAZE_POINTS)                                                  \
    A(INT, ghost_points, MAZE_MEALS, "for each ghost of one fright, in turn", MAZE_POINTS)         \
    A(INT, skill_lives, MAZE_SKILLS, "more at the start, for each skill", RP_RANGE(0, 9),          \
      .since = 2)                                                                                  \
    A(FIXED, skill_pace, MAZE_SKILLS, "multiplies the speed of ghosts that hunt", MAZE_FACTORS)    \
    A(FIXED, skill_fright, MAZE_SKILLS, "multiplies the length of a fright", MAZE_FACTORS)         \
    A(INT, moth_ticks, MAZE_SKILLS, "with no spark until the moth comes; 0 for never", MAZE_TICKS, \
      .since = 2)                                                                                  \
    A(FIXED, candle_reach, MAZE_SKILLS, "pixels that it lights in the dark", MAZE_LENGTHS,         \
      .since = 2)                                                                                  \
    F(FIXED, lamp_reach, "pixels that a lamp lights", MAZE_LENGTHS, .since = 2)                    \
    F(FIXED, draught_push, "multiplies the candle's speed in a draught", MAZE_FACTORS)             \
    F(INT, latch_ticks, "for which a gate stays shut behind the candle", MAZE_TICKS, .since = 2)   \
    F(INT, toll_ticks, "from one stroke of the bell to the next", MAZE_TICKS, .since = 2)          \
    F(INT, rattle_ticks, "of warning before a gate moves", MAZE_TICKS, .since = 2)                 \
    F(FIXED, player_gain, "the share of its speed that each maze adds in an endless play",         \
      MAZE_GAINS)                                                                                  \
    F(FIXED, ghost_gain, "the same for ghosts that hunt", MAZE_GAINS)                              \
    F(BOOL, held_sets_off, "whether a held key starts a candle that already faces its way",        \
      .since = 2)
RP_STRUCT(maze_tuning, MAZE_TUNING);

#define MAZE_STATE(F, A)                                                                           \
    F(INT, lives, "left, the current one included")                                                \
    F(INT, pellets, "left in this maze, power pellets included")                                   \
    F(FIXED, pace, "multiplies the speed of ghosts that hunt", .initial = RP_ONE,                  \
      RP_RANGE(RP_ONE / 4, RP_FIXED(4)))                                                           \
    F(INT, fruit_points, "in this maze", .initial = 100, MAZE_POINTS)                              \
    F(INT, hunt_ticks, "of this life, not counting frights")                                       \
    F(BOOL, chasing, "whether ghosts chase, and do not scatter")                                   \
    F(INT, fright_ticks, "left")                                                                   \
    F(INT, meals, "ghosts eaten in this fright")                                                   \
    F(INT, bonus, "the points of the last ghost or fruit")                                         \
    F(VEC2, bonus_place, "where that was")                                                         \
    F(INT, bonus_tick, "when that was")                                                            \
    F(INT, hungry_ticks, "since the last spark, not counting frights", .since = 2)                 \
    F(INT, toll_ticks, "since the bell last struck", .since = 2, .per_level = true)                \
    F(NAME, tune, "that plays throughout; with none, a fright has a tune of its own",              \
      .asset = RP_ASSET_MUSIC, .since = 2)                                                         \
    F(INT, room, "which window of the house this maze lights, from 1", RP_RANGE(0, 6), .since = 2, \
      .per_level = true)                                                                           \
    F(INT, briefing_ticks, "more before the first life, in which the goal is shown", MAZE_TICKS,   \
      .since = 2, .per_level = true)
RP_STRUCT(maze_state, MAZE_STATE);

// Whatever runs along the corridors.
#define MAZE_RUNNER(F, A)                                    \
    F(INT, home, "the node at which it starts")              \
    F(INT, node, "the one that it is leaving")               \
    F(ENUM, heading, "its way", .choices = RP_HEADING_NAMES) \
    F(FIXED, progress, "pixels from that node")              \
    F(BOOL, moving, "whether the way ahead is open to it")
RP_COMPONENT(maze_runner, MAZE_RUNNER);

#define MAZE_PLAYER(F, A)                                                         \
    F(FLAGS, wish, "the turn to take when it opens", .choices = RP_HEADING_NAMES) \
    F(INT, last_node, "that it reached")
RP_COMPONENT(maze_player, MAZE_PLAYER);

RP_ENUM(maze_nature, direct, ambush, flank, shy);
RP_ENUM(maze_mode, waiting, leaving, roaming, eaten);

#define MAZE_GHOST(F, A)                                                           \
    F(ENUM, nature, "how it chases", .choices = RP_WORDS(maze_nature))             \
    F(VEC2, corner, "its own, as a share of the maze's size", RP_RANGE(0, RP_ONE)) \
    F(INT, wait_ticks, "in the pen at the start of a life", MAZE_TICKS)            \
    F(COLOR, color, "of its target in the overlay")                                \
    F(NAME, look, "its sprite", .asset = RP_ASSET_SPRITE)                          \
    F(ENUM, mode, "what it is doing", .choices = RP_WORDS(maze_mode))              \
    F(INT, mode_ticks, "for which it has been doing that")                         \
    F(BOOL, frightened, "whether it can be eaten")
RP_COMPONENT(maze_ghost, MAZE_GHOST);

// A gate's looks. It rattles before it moves.
enum { MAZE_OPEN, MAZE_SHUTTING, MAZE_SHUT, MAZE_OPENING, MAZE_GATE_LOOKS };

#define MAZE_GATE(F, A)                                                                \
    F(BOOL, tolled, "whether the bell moves it; otherwise it slams behind the candle") \
    F(BOOL, shut, "whether it bars its cell")                                          \
    F(INT, shut_ticks, "left, after a slam", MAZE_TICKS)                               \
    F(BOOL, passing, "whether the candle is in its cell")                              \
    A(NAME, looks, MAZE_GATE_LOOKS, "open, about to shut, shut, and about to open",    \
      .asset = RP_ASSET_SPRITE)
RP_COMPONENT(maze_gate, MAZE_GATE);

// A spark that runs away.
#define MAZE_WISP(F, A)                                                \
    F(FIXED, speed, "pixels a second", .initial = RP_ONE, MAZE_SPEEDS) \
    F(INT, points, "for catching it", MAZE_POINTS)
RP_COMPONENT(maze_wisp, MAZE_WISP);

#define MAZE_MOTH(F, A)                                                            \
    F(FIXED, speed, "pixels a second", .initial = RP_ONE, MAZE_SPEEDS)             \
    F(FIXED, gain, "pixels a second, each second", .initial = RP_ONE, MAZE_SPEEDS) \
    F(FIXED, fastest, "pixels a second", .initial = RP_ONE, MAZE_SPEEDS)
RP_COMPONENT(maze_moth, MAZE_MOTH);

// What the loader works out.
typedef struct maze_plan {
    rp_graph graph;
    rp_graph ways;                    // the same nodes, with no link that goes against a draught
    int32_t gate, nest;               // the node outside the pen's door, and one deep inside
    const int32_t *to_gate, *to_nest; // steps, for each node
    int32_t fruit;                    // a node, or RP_NO_NODE
    int32_t pellets;
    int32_t lamp_count; // a maze that has any is dark
    rp_cell lamps[MAZE_MOST_LAMPS];
} maze_plan;

static inline const maze_plan *maze_plan_of(const rp_world *world) {
    return rp_world_map(world)->data;
}

static inline int maze_skill(const rp_world *world) {
    return rp_option_value(world, MAZE_SKILL);
}

static inline bool maze_is_endless(const rp_world *world) {
    return rp_option_value(world, MAZE_ROUNDS) == maze_rounds_endless;
}

// Pellets and wisps.
static inline int32_t maze_sparks_left(const rp_world *world) {
    return RP_STATE(world, maze_state)->pellets + RP_COUNT(world, maze_wisp);
}

static inline int32_t maze_fright_length(const rp_world *world) {
    const maze_tuning *tuning = RP_TUNING(world, maze_tuning);
    return rp_mul(tuning->fright_ticks, tuning->skill_fright[maze_skill(world)]);
}

// The way that a tile's draught blows, or RP_HEADINGS. Classic has no such tiles, so rp_tile_is
// would be a fault.
static inline rp_heading maze_draught_of(const rp_tile *tile) {
    return tile->kind == rp_name_of("draught_up")      ? RP_NORTH
           : tile->kind == rp_name_of("draught_left")  ? RP_WEST
           : tile->kind == rp_name_of("draught_down")  ? RP_SOUTH
           : tile->kind == rp_name_of("draught_right") ? RP_EAST
                                                       : RP_HEADINGS;
}

static inline bool maze_is_lamp(const rp_tile *tile) {
    return tile->kind == rp_name_of("lamp");
}

extern const rp_game maze_game;

bool maze_load_level(rp_level_loader *level);

// runner.c

// Gives the heading to take from the runner's node, or RP_HEADINGS to stand.
typedef rp_heading maze_chooser(rp_world *world, rp_actor actor);
void maze_run(rp_world *world, rp_actor actor, rp_fixed speed, maze_chooser *choose);

// Turns it back, unless a draught or a shut gate bars that way.
void maze_reverse(rp_world *world, rp_actor actor);
void maze_send_home(rp_world *world, rp_actor actor);

// A bit for each corridor from a node that no draught or shut gate bars.
uint32_t maze_exits(const rp_world *world, int32_t node);

// Of some exits, all but the way back; at a dead end, that one.
uint32_t maze_ways_on(const maze_runner *runner, uint32_t exits);

// A speed as an endless play has raised it, by `gain` for each maze cleared.
rp_fixed maze_raised(const rp_world *world, rp_fixed speed, rp_fixed gain);

// A node's number from state, made safe to look up: a written world may have been edited.
int32_t maze_node(const rp_world *world, int32_t node);

// player.c and ghost.c

void maze_reset_player(rp_world *world, rp_actor actor);
rp_fixed maze_player_speed(const rp_world *world, rp_vec2 at);
rp_fixed maze_hunting_speed(const rp_world *world);
void maze_reset_ghost(rp_world *world, rp_actor actor);
void maze_frighten(rp_world *world, rp_actor actor);
void maze_set_mode(rp_world *world, rp_actor actor, maze_mode mode);

// The place of the node that a ghost steers for, when it is not frightened.
rp_vec2 maze_target(const rp_world *world, rp_actor actor);

// moth.c

// Counts a tick with no spark, and sends the moth when there have been too many.
void maze_go_hungry(rp_world *world);

// Starts that count again, and drives the moth off.
void maze_feed(rp_world *world);

// light.c

// How well a place is lit, from 0 to RP_ONE.
rp_fixed maze_light_at(const rp_world *world, rp_vec2 at);

// audit.c
void maze_audit(const rp_world *world, rp_audit *audit);
rp_progress maze_progress(const rp_world *world);

#endif
