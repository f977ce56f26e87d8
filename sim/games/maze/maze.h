// Last Light: a candle, a maze of sparks, and four ghosts. docs/games/maze.md has the rules.
#ifndef REPRISE_GAMES_MAZE_H
#define REPRISE_GAMES_MAZE_H

#include <reprise/reprise.h>

RP_COMPONENTS(maze_components, maze_runner, maze_player, maze_ghost, rp_move, rp_collider,
              rp_lifetime, rp_sprite, rp_camera);

// The buttons are in the order of rp_heading.
enum { MAZE_PHASES = 7, MAZE_MEALS = 4 };

// The kinds of node.
enum { MAZE_ORDINARY = 1, MAZE_TUNNEL = 2, MAZE_PEN = 4 };
#define MAZE_CORRIDORS (MAZE_ORDINARY | MAZE_TUNNEL)

#define MAZE_SPEEDS RP_RANGE(RP_ONE, RP_FIXED(400))
#define MAZE_LENGTHS RP_RANGE(0, RP_FIXED(1000))
#define MAZE_TICKS RP_RANGE(0, 36000)
#define MAZE_POINTS RP_RANGE(0, 100000)

#define MAZE_TUNING(F, A)                                                                \
    F(INT, lives, "at the start", RP_RANGE(1, 99))                                       \
    F(FIXED, player_speed, "pixels a second", MAZE_SPEEDS)                               \
    F(FIXED, ghost_speed, "pixels a second, at a pace of 1", MAZE_SPEEDS)                \
    F(FIXED, frightened_speed, "pixels a second", MAZE_SPEEDS)                           \
    F(FIXED, eaten_speed, "pixels a second", MAZE_SPEEDS)                                \
    A(INT, phase_ticks, MAZE_PHASES, "scatter and chase by turns; then chase for good",  \
      MAZE_TICKS)                                                                        \
    F(FIXED, ambush_lead, "pixels ahead of the player", MAZE_LENGTHS)                    \
    F(FIXED, flank_lead, "pixels ahead of the player", MAZE_LENGTHS)                     \
    F(FIXED, shy_distance, "pixels from the player", MAZE_LENGTHS)                       \
    F(INT, fright_ticks, "after a power pellet", MAZE_TICKS)                             \
    F(INT, flashing_ticks, "at the end of a fright", MAZE_TICKS)                         \
    F(INT, astray_ticks, "after which eyes that are going in circles are shown the way", \
      MAZE_TICKS)                                                                        \
    F(INT, ready_ticks, "before each life", MAZE_TICKS)                                  \
    F(INT, pause_ticks, "after a life is lost or a maze is cleared", MAZE_TICKS)         \
    F(INT, pellet_points, "for each", MAZE_POINTS)                                       \
    F(INT, power_points, "for each", MAZE_POINTS)                                        \
    A(INT, ghost_points, MAZE_MEALS, "for each ghost of one fright, in turn", MAZE_POINTS)
RP_STRUCT(maze_tuning, MAZE_TUNING);

#define MAZE_STATE(F, A)                                                          \
    F(INT, lives, "left, the current one included")                               \
    F(INT, pellets, "left in this maze, power pellets included")                  \
    F(FIXED, pace, "multiplies the speed of ghosts that hunt", .initial = RP_ONE, \
      RP_RANGE(RP_ONE / 4, RP_FIXED(4)))                                          \
    F(INT, fruit_points, "in this maze", .initial = 100, MAZE_POINTS)             \
    F(INT, hunt_ticks, "of this life, not counting frights")                      \
    F(BOOL, chasing, "whether ghosts chase, and do not scatter")                  \
    F(INT, fright_ticks, "left")                                                  \
    F(INT, meals, "ghosts eaten in this fright")                                  \
    F(INT, bonus, "the points of the last ghost or fruit")                        \
    F(VEC2, bonus_place, "where that was")                                        \
    F(INT, bonus_tick, "when that was")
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

// What the loader works out.
typedef struct maze_plan {
    rp_graph graph;
    int32_t gate, nest;               // the node outside the pen's door, and one deep inside
    const int32_t *to_gate, *to_nest; // steps, for each node
    int32_t fruit;                    // a node, or RP_NO_NODE
    int32_t pellets;
} maze_plan;

static inline const maze_plan *maze_plan_of(const rp_world *world) {
    return rp_world_map(world)->data;
}

extern const rp_game maze_game;

bool maze_load_level(rp_level_loader *level);

// runner.c

// Gives the heading to take from the runner's node, or RP_HEADINGS to stand.
typedef rp_heading maze_chooser(rp_world *world, rp_actor actor);
void maze_run(rp_world *world, rp_actor actor, rp_fixed speed, maze_chooser *choose);
void maze_reverse(rp_world *world, rp_actor actor);
void maze_send_home(rp_world *world, rp_actor actor);

// A node's number from state, made safe to look up: a written world may have been edited.
int32_t maze_node(const rp_world *world, int32_t node);

// player.c and ghost.c

void maze_reset_player(rp_world *world, rp_actor actor);
void maze_reset_ghost(rp_world *world, rp_actor actor);
void maze_frighten(rp_world *world, rp_actor actor);
void maze_set_mode(rp_world *world, rp_actor actor, maze_mode mode);

// The place of the node that a ghost steers for, when it is not frightened.
rp_vec2 maze_target(const rp_world *world, rp_actor actor);

// audit.c
void maze_audit(const rp_world *world, rp_audit *audit);
rp_progress maze_progress(const rp_world *world);

#endif
