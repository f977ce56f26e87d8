// The rules that both editions of Last Light keep: even rows run under rules 1, and odd ones
// under 2. Cells are 20 across, so the node of cell (c, r) is at (20c + 10, 20r + 10).
#include <maze/maze.h>

#include "support/worlds.h"

enum { READY_TICKS = 120 };

static const char room[] = "#####################\n"
                           "#1234+###############\n"
                           "#####=###############\n"
                           "#------------------.#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "T-------oP----------T\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#-------------------#\n"
                           "#####################\n";

static rp_world *play_room(int row) {
    put_file("mine/maze.txt", room);
    rp_setup setup = setup_of(&maze_game, "mine/maze.txt", 0);
    setup.rules = 1 + row % 2;
    rp_world *world = start(setup);
    step(world, READY_TICKS);
    return world;
}

static rp_actor put(rp_world *world, const char *name, int x, int y, rp_heading heading) {
    rp_actor actor = rp_find(world, name);
    maze_runner *runner = RP_GET(world, maze_runner, actor);
    *runner = (maze_runner){
        runner->home, rp_graph_nearest(&maze_plan_of(world)->graph, point(x, y), MAZE_CORRIDORS),
        (int32_t)heading};
    RP_GET(world, rp_transform, actor)->position.xy = point(x, y);
    if (RP_HAS(world, maze_ghost, actor)) {
        maze_set_mode(world, actor, maze_mode_roaming);
    }
    return actor;
}

// The player's last node is its start, (190, 170), and the first ghost is at (130, 110).
static const struct {
    const char *ghost;
    bool chasing;
    int player_x, player_y;
    rp_heading heading;
    int ghost_x, ghost_y, target_x, target_y;
} targets[] = {
    {"ghost1", true, 207, 170, RP_EAST, 130, 110, 190, 170},
    {"ghost2", true, 210, 170, RP_EAST, 50, 70, 290, 170},
    {"ghost2", true, 210, 163, RP_NORTH, 50, 70, 210, 90},
    {"ghost2", true, 210, 250, RP_SOUTH, 50, 70, 210, 270}, // beyond the wall
    {"ghost2", true, 90, 170, RP_WEST, 50, 70, 30, 170},    // a tunnel is no ordinary node
    {"ghost2", true, 110, 130, RP_NORTH, 50, 70, 110, 70},  // nor is the pen's door
    {"ghost3", true, 210, 170, RP_EAST, 50, 70, 370, 230},
    {"ghost3", true, 210, 170, RP_NORTH, 50, 70, 290, 150},
    {"ghost4", true, 210, 190, RP_EAST, 300, 69, 210, 190}, // 150.8 away
    {"ghost4", true, 210, 190, RP_EAST, 300, 70, 30, 270},  // 150 away
    {"ghost1", false, 210, 170, RP_EAST, 130, 110, 390, 70},
    {"ghost2", false, 210, 170, RP_EAST, 50, 70, 30, 70},
    {"ghost3", false, 210, 170, RP_EAST, 50, 70, 390, 270},
    {"ghost4", false, 210, 170, RP_EAST, 390, 70, 30, 270},
};

TEST_ROWS(each_ghost_has_its_own_target, 2 * COUNT(targets)) {
    int which = row / 2;
    rp_world *world = play_room(row);
    RP_STATE(world, maze_state)->chasing = targets[which].chasing;
    put(world, "player", targets[which].player_x, targets[which].player_y, targets[which].heading);
    put(world, "ghost1", 130, 110, RP_EAST);
    rp_vec2 target = maze_target(world, put(world, targets[which].ghost, targets[which].ghost_x,
                                            targets[which].ghost_y, RP_EAST));
    ck_assert_double_eq(real(target.x), targets[which].target_x);
    ck_assert_double_eq(real(target.y), targets[which].target_y);
}

// The first ghost, chasing the player at (190, 170).
static const struct {
    int x, y;
    rp_heading came, goes;
} turns[] = {
    {250, 190, RP_NORTH, RP_WEST}, {230, 210, RP_NORTH, RP_NORTH}, // up ties with left
    {230, 130, RP_SOUTH, RP_WEST},                                 // left ties with down
    {150, 130, RP_EAST, RP_SOUTH},                                 // down ties with right
    {250, 170, RP_EAST, RP_NORTH},                                 // the way back would be best
    {190, 110, RP_NORTH, RP_WEST},
};

TEST_ROWS(steering_is_greedy_and_never_back, 2 * COUNT(turns)) {
    rp_world *world = play_room(row);
    RP_STATE(world, maze_state)->hunt_ticks = 7 * RP_TICKS_PER_SECOND;
    rp_actor ghost = put(world, "ghost1", turns[row / 2].x, turns[row / 2].y, turns[row / 2].came);
    step(world, 1);
    ck_assert_int_eq(RP_GET(world, maze_runner, ghost)->heading, turns[row / 2].goes);
}

TEST_ROWS(a_frightened_ghost_takes_every_way_but_back, 2) {
    int taken[RP_HEADINGS] = {0};
    rp_world *world = play_room(row);
    for (int trial = 0; trial < 300; trial++) {
        rp_actor ghost = put(world, "ghost1", 330, 110, RP_EAST);
        RP_GET(world, maze_ghost, ghost)->frightened = true;
        RP_STATE(world, maze_state)->fright_ticks = 9;
        step(world, 1);
        taken[RP_GET(world, maze_runner, ghost)->heading]++;
    }
    ck_assert(taken[RP_WEST] == 0 && taken[RP_NORTH] > 70 && taken[RP_SOUTH] > 70 &&
              taken[RP_EAST] > 70);
}

TEST_ROWS(a_fright_lasts_seven_seconds_and_flashes_for_two, 2) {
    rp_world *world = play_room(row);
    hold(world, 1U << RP_WEST, 7);
    ASSERT_FIELD(world, "ghost4.sprite.image", "ghost_frightened");
    rp_set_paused(world, rp_find(world, "player"), true);
    step(world, 299);
    ASSERT_FIELD(world, "ghost4.sprite.image", "ghost_frightened");
    step(world, 1);
    ASSERT_FIELD(world, "ghost4.sprite.image", "ghost_flashing");
    step(world, 119);
    ASSERT_FIELD(world, "ghost1.ghost.frightened", "true");
    step(world, 1);
    ASSERT_FIELD(world, "ghost1.ghost.frightened", "false");
    ASSERT_FIELD(world, "game.hunt_ticks", "7");
}

TEST_ROWS(the_ghosts_of_one_fright_double_in_worth, 2) {
    static const char *const ghosts[] = {"ghost1", "ghost2", "ghost3", "ghost4"};
    rp_world *world = play_room(row);
    hold(world, 1U << RP_WEST, 7);
    for (int meal = 0; meal < COUNT(ghosts); meal++) {
        int32_t before = RP_CORE(world)->score;
        put(world, "player", 330, 230, RP_EAST);
        put(world, ghosts[meal], 330, 230, RP_EAST);
        step(world, 1);
        ck_assert_int_eq(RP_CORE(world)->score - before, 200 << meal);
    }
}

static const struct {
    const char *level;
    int rules;
} mazes[] = {{"cellar", 1}, {"library", 1}, {"belfry", 1}, {"cellar", 2}, {"library", 2},
             {"pantry", 2}, {"crypt", 2},   {"belfry", 2}, {"attic", 2}};

static rp_world *play_maze(int maze, uint64_t seed) {
    rp_setup setup = setup_of(&maze_game, mazes[maze].level, seed);
    setup.rules = mazes[maze].rules;
    return start(setup);
}

TEST_ROWS(eyes_get_home_from_every_node, COUNT(mazes)) {
    rp_world *world = play_maze(row, 0);
    const rp_graph *graph = &maze_plan_of(world)->graph;
    step(world, READY_TICKS + RP_STATE(world, maze_state)->briefing_ticks);
    rp_set_paused(world, rp_find(world, "player"), true);
    for (int32_t node = 0; node < graph->count; node++) {
        rp_vec2 at = graph->nodes[node].position;
        rp_actor ghost =
            put(world, "ghost1", rp_floor(at.x), rp_floor(at.y), (rp_heading)(node % RP_HEADINGS));
        maze_set_mode(world, ghost, maze_mode_eaten);
        for (int tick = 0; RP_GET(world, maze_ghost, ghost)->mode == maze_mode_eaten; tick++) {
            ASSERT(tick < 15 * RP_TICKS_PER_SECOND, "lost from node %d", node);
            step(world, 1);
        }
        ASSERT(rp_tile_is(
                   rp_tile_at(world, rp_cell_at(rp_world_map(world), rp_position(world, ghost))),
                   "pen"),
               "not in the pen");
    }
}

TEST_ROWS(nobody_leaves_the_corridors, 2 * COUNT(mazes)) {
    rp_world *world = play_maze(row / 2, (uint64_t)row);
    masher hands = masher_of((uint64_t)row);
    for (int tick = 0; tick < 6000; tick++) {
        rp_step(world, mash(&hands));
        RP_EACH (actor, world, maze_runner) {
            const rp_tile *tile =
                rp_tile_at(world, rp_cell_at(rp_world_map(world), rp_position(world, actor)));
            ASSERT(!tile->solid && !(RP_HAS(world, maze_player, actor) && rp_tile_is(tile, "pen")),
                   "astray at tick %d", tick);
        }
    }
    ASSERT_NO_FAULT(world);
}

static const struct {
    const char *grid, *error;
} broken[] = {
    {"#####\n#P.x#\n#####", "maze.txt:2:4: unknown character \"x\""},
    {"#####\n#...#\n#####", "maze.txt:1:1: there is no player"},
    {"#####\n#P--#\n#####", "maze.txt:1:1: a maze needs a pellet"},
    {"#####\n#P#.#\n#####", "maze.txt:2:4: the player cannot reach this pellet"},
    {"#####\nTP..#\n#####", "maze.txt:2:1: a tunnel is a T at an edge"},
    {"#######\n#P.#+1#\n#######", "maze.txt:2:6: this ghost cannot reach the maze"},
    {"########\n#P.=1#2#\n########", "maze.txt:2:7: this ghost cannot reach the maze"},
    {"#######\n#P.=11#\n#######", "maze.txt:2:6: a level has only one \"ghost1\""},
    {"######\n#P<..#\n######", "maze.txt:2:4: the player cannot reach this pellet"},
    {"######\n#P>..#\n######", "maze.txt:2:3: the draughts leave the player no way back from here"},
    {"######\n#P.#W#\n######", "maze.txt:2:5: the player cannot reach this wisp"},
    {"PLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL", "maze.txt:1:34: a maze has 32 lamps at most"},
};

TEST_ROWS(a_broken_maze_is_refused_at_its_place, COUNT(broken)) {
    put_file("mine/maze.txt", broken[row].grid);
    ASSERT_CONTAINS(load_error(&maze_game, "mine/maze.txt"), broken[row].error);
}
