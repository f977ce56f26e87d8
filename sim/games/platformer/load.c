// Checks a grid's start and goal, and supplies those that it leaves out.
#include <reprise/level.h>

#include "platformer.h"

static bool has_floor_below(const rp_map *map, rp_cell cell) {
    while (cell.y < map->rows && !rp_map_tile(map, cell)->solid) {
        cell.y++;
    }
    return cell.y < map->rows;
}

// The lowest free cell of a column that rests on ground; its row is -1 if there is none.
static rp_cell footing(const rp_map *map, int32_t column) {
    rp_cell cell = {column, map->rows - 2};
    while (cell.y >= 0 &&
           (rp_map_tile(map, cell)->solid ||
            !rp_tile_is(rp_map_tile(map, (rp_cell){column, cell.y + 1}), "ground"))) {
        cell.y--;
    }
    return cell;
}

static int add(rp_level_loader *level, const char *prefab, rp_cell cell) {
    return rp_level_add(level, prefab, rp_cell_centre(rp_level_map(level), cell),
                        rp_level_place(level, cell));
}

static bool place_start(rp_level_loader *level) {
    const rp_map *map = rp_level_map(level);
    int hero = rp_level_find(level, "player");
    if (hero >= 0) {
        rp_cell start = rp_level_actor_cell(level, hero);
        return has_floor_below(map, start) ||
               rp_level_fail(level, start, "there is no ground under the start");
    }
    for (int32_t column = 0; column < map->columns; column++) {
        if (footing(map, column).y >= 0) {
            return add(level, "hero", footing(map, column)) >= 0;
        }
    }
    return rp_level_fail(level, (rp_cell){0, map->rows - 1},
                         "there is no ground to start on: put an X under an empty cell");
}

// A camera that never goes back shows at first at least this many columns left of the start.
static bool check_goal(rp_level_loader *level, rp_cell goal) {
    enum { COLUMNS_BEHIND = 10 };
    int named = rp_level_find(level, "camera");
    const rp_camera *camera = named >= 0 ? RP_LEVEL_GET(level, rp_camera, named) : NULL;
    if (camera != NULL && !camera->forward_only) {
        return true;
    }
    const rp_map *map = rp_level_map(level);
    rp_cell start = rp_level_actor_cell(level, rp_level_find(level, "player"));
    int32_t shown = RP_FIXED(platformer_game.width) / map->tile_size;
    return goal.x >= rp_min(start.x - COLUMNS_BEHIND, map->columns - shown) ||
           rp_level_fail(level, goal,
                         "the goal is too far left of the start: the view never scrolls back");
}

// The default goal is the whole of the last column.
static bool place_goal(rp_level_loader *level) {
    const rp_map *map = rp_level_map(level);
    int goal = rp_level_find(level, "goal");
    if (goal >= 0) {
        return check_goal(level, rp_level_actor_cell(level, goal));
    }
    rp_cell cell = footing(map, map->columns - 1);
    cell.y = cell.y >= 0 ? cell.y : map->rows - 1;
    int flag = add(level, "flag", cell);
    platformer_post *post = flag >= 0 ? RP_LEVEL_GET(level, platformer_post, flag) : NULL;
    if (post != NULL) {
        post->above = RP_FIXED(32000);
        post->below = RP_FIXED(32000);
    }
    return flag >= 0;
}

bool platformer_load_level(rp_level_loader *level) {
    return place_start(level) && place_goal(level);
}
