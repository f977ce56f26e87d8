#include "route.h"

#include <reprise/path.h>

#include "flood.h"
#include "mission.h"

// A search sees only a window of cells, so that its scratch memory suits a browser's small stack.
enum { WINDOW = 32, FARTHEST_GOAL = 24, SCRATCH_WORDS = WINDOW * WINDOW * 4 + 1 };
enum { MOST_STEPS = 64, LONGEST_LEG = 7, NEARBY = 3 };
#define ELBOW_ROOM RP_FIXED(16)
#define NEAR_ENOUGH RP_FIXED(110) // for a goal that is itself solid, or close to something that is

typedef struct chart {
    rp_cell first;
    rp_vec2 origin; // the centre of that cell
    bool closed[WINDOW][WINDOW];
} chart;

static rp_cell cell_at(const rp_world *world, rp_vec2 at) {
    rp_fixed start = rp_world_terrain(world)->start;
    int32_t last = RP_LEVEL_DATA(world, tanks_mission)->cells - 1;
    return (rp_cell){rp_clamp((at.x - start) / TANKS_CELL, 0, last),
                     rp_clamp((at.y - start) / TANKS_CELL, 0, last)};
}

static bool is_cliff(const tanks_mission *mission, rp_cell cell) {
    return (uint32_t)cell.x >= (uint32_t)mission->cells ||
           (uint32_t)cell.y >= (uint32_t)mission->cells ||
           mission->cliffs[cell.y * mission->cells + cell.x];
}

static rp_fixed clearance_of(const rp_volume *volume) {
    return tanks_half_width(volume) + ELBOW_ROOM;
}

// An obstacle as it would be at a height of 0, grown by a margin.
static rp_solid footprint(const rp_world *world, rp_actor actor, rp_fixed margin) {
    rp_solid solid = rp_volume_solid(world, actor);
    solid.centre.z = 0;
    solid.radius += margin;
    solid.half = rp_vec3_add(solid.half, RP_VEC3(margin, margin, margin));
    return solid;
}

static bool crosses_cliff(const rp_world *world, const rp_ray *line) {
    if (RP_TUNING(world, tanks_tuning)->fine_routes) {
        return tanks_crosses_fine_cliff(world, line);
    }
    rp_cell own = cell_at(world, line->from.xy);
    for (rp_fixed along = line->length; along > 0; along -= TANKS_CELL / 2) {
        rp_cell cell = cell_at(world, rp_vec3_moved(line->from, line->way, along).xy);
        if (is_cliff(RP_LEVEL_DATA(world, tanks_mission), cell) && !rp_same_cell(cell, own)) {
            return true;
        }
    }
    return false;
}

static bool crosses(const rp_world *world, const rp_ray *line, rp_actor other, rp_fixed margin) {
    const rp_volume *volume = RP_GET(world, rp_volume, other);
    rp_vec2 at = rp_position(world, other);
    rp_vec3 offset = rp_vec3_sub(RP_VEC3(at.x, at.y, 0), line->from);
    rp_fixed along = rp_clamp(rp_vec3_along(offset, line->way), 0, line->length);
    rp_fixed extent = volume->radius + (volume->size.x + volume->size.y) / 2 +
                      rp_abs(volume->offset.x) + rp_abs(volume->offset.y) + margin * 2;
    if (!rp_vec2_shorter_than(rp_vec3_moved(offset, line->way, -along).xy, extent)) {
        return false;
    }
    rp_solid solid = footprint(world, other, margin);
    rp_hit hit;
    if (!rp_cast_solid(line, &solid, &hit)) {
        return false;
    }
    if (hit.distance > 0) {
        return true;
    }
    // A tank that is within the margin already may go any way but nearer.
    solid = footprint(world, other, 0);
    return rp_vec3_along(rp_vec3_sub(rp_solid_nearest(&solid, line->from), line->from), line->way) >
           0;
}

static bool is_clear(const rp_world *world, rp_actor actor, const rp_ray *line) {
    const rp_volume *own = RP_GET(world, rp_volume, actor);
    rp_fixed margin = clearance_of(own) - ELBOW_ROOM / 2;
    if (crosses_cliff(world, line)) {
        return false;
    }
    RP_EACH (other, world, rp_volume) {
        if (tanks_is_obstacle(world, own, other) && crosses(world, line, other, margin)) {
            return false;
        }
    }
    return true;
}

static rp_ray line_between(rp_vec2 from, rp_vec2 to) {
    return rp_segment(RP_VEC3(from.x, from.y, 0), RP_VEC3(to.x, to.y, 0));
}

bool tanks_can_drive_to(const rp_world *world, rp_actor actor, rp_vec2 to) {
    rp_ray line = line_between(rp_position(world, actor), to);
    return is_clear(world, actor, &line);
}

static rp_vec2 centre_of(const chart *map, rp_cell cell) {
    return (rp_vec2){map->origin.x + cell.x * TANKS_CELL, map->origin.y + cell.y * TANKS_CELL};
}

static void close_under(chart *map, const rp_solid *solid) {
    rp_vec2 reach = rp_solid_reach(solid).xy;
    rp_vec2 at = rp_vec2_sub(solid->centre.xy, map->origin);
    int32_t right = rp_min((at.x + reach.x) / TANKS_CELL, WINDOW - 1);
    int32_t top = rp_min((at.y + reach.y) / TANKS_CELL, WINDOW - 1);
    for (int32_t y = rp_max((at.y - reach.y + TANKS_CELL - 1) / TANKS_CELL, 0); y <= top; y++) {
        for (int32_t x = rp_max((at.x - reach.x + TANKS_CELL - 1) / TANKS_CELL, 0); x <= right;
             x++) {
            rp_vec2 centre = centre_of(map, (rp_cell){x, y});
            rp_solid point = rp_sphere(RP_VEC3(centre.x, centre.y, 0), RP_ONE);
            map->closed[y][x] = map->closed[y][x] || rp_solids_overlap(&point, solid);
        }
    }
}

// Only cliffs are known at loading. Towers and drums come and go, so the rest is read afresh.
static void draw_chart(const rp_world *world, rp_actor actor, chart *map) {
    const tanks_mission *mission = RP_LEVEL_DATA(world, tanks_mission);
    const rp_volume *own = RP_GET(world, rp_volume, actor);
    rp_fixed start = rp_world_terrain(world)->start + TANKS_CELL / 2;
    map->origin = (rp_vec2){start + map->first.x * TANKS_CELL, start + map->first.y * TANKS_CELL};
    for (int32_t y = 0; y < WINDOW; y++) {
        for (int32_t x = 0; x < WINDOW; x++) {
            map->closed[y][x] = is_cliff(mission, (rp_cell){map->first.x + x, map->first.y + y});
        }
    }
    RP_EACH (other, world, rp_volume) {
        if (tanks_is_obstacle(world, own, other)) {
            rp_solid solid = footprint(world, other, clearance_of(own));
            close_under(map, &solid);
        }
    }
}

static bool is_open(const void *context, rp_cell cell) {
    return !((const chart *)context)->closed[cell.y][cell.x];
}

// The open cell of the window that is nearest to a point, of those about its own cell.
static rp_cell open_cell_near(const chart *map, rp_cell own, rp_vec2 at) {
    rp_cell middle = {own.x - map->first.x, own.y - map->first.y};
    rp_cell best = middle;
    uint64_t least = UINT64_MAX;
    for (int32_t y = middle.y - NEARBY; y <= middle.y + NEARBY; y++) {
        for (int32_t x = middle.x - NEARBY; x <= middle.x + NEARBY; x++) {
            rp_cell cell = {x, y};
            uint64_t away = rp_vec2_length_squared(rp_vec2_sub(centre_of(map, cell), at));
            if (away < least && is_open(map, cell)) {
                least = away;
                best = cell;
            }
        }
    }
    return best;
}
_Static_assert(FARTHEST_GOAL / 2 + NEARBY + 1 <= WINDOW / 2, "those cells are in the window");

// Fills the chart, and writes the cells of a way across it. The first is the actor's.
static int32_t search(const rp_world *world, rp_actor actor, rp_vec2 to, chart *map,
                      rp_cell steps[MOST_STEPS]) {
    uint64_t scratch[SCRATCH_WORDS] = {0};
    if (rp_path_scratch_size((size_t)WINDOW * WINDOW) > sizeof scratch) {
        return 0;
    }
    rp_vec2 from = rp_position(world, actor);
    rp_cell own = cell_at(world, from);
    rp_cell goal = cell_at(world, to);
    goal.x = rp_clamp(goal.x, own.x - FARTHEST_GOAL, own.x + FARTHEST_GOAL);
    goal.y = rp_clamp(goal.y, own.y - FARTHEST_GOAL, own.y + FARTHEST_GOAL);
    map->first = (rp_cell){(own.x + goal.x) / 2 - WINDOW / 2, (own.y + goal.y) / 2 - WINDOW / 2};
    draw_chart(world, actor, map);
    steps[0] = open_cell_near(map, own, from);
    rp_path_grid grid = {WINDOW, WINDOW, true, is_open, map};
    rp_route route = rp_find_path(&grid, scratch, steps[0], open_cell_near(map, goal, to),
                                  steps + 1, MOST_STEPS - 1);
    return route.found ? rp_min(1 + route.straights + route.diagonals, MOST_STEPS) : 0;
}

int tanks_find_route(const rp_world *world, rp_actor actor, rp_vec2 to, rp_vec2 *corners,
                     int most) {
    rp_vec2 from = rp_position(world, actor);
    rp_ray line = line_between(from, to);
    line.length -= NEAR_ENOUGH;
    if (line.length <= 0 || is_clear(world, actor, &line)) {
        return 0;
    }
    if (RP_TUNING(world, tanks_tuning)->fine_routes) {
        return tanks_flood_route(world, actor, to, corners, most);
    }
    chart map;
    rp_cell steps[MOST_STEPS];
    int32_t last = search(world, actor, to, &map, steps) - 1;
    int count = 0;
    // Each leg goes to the farthest cell that can be driven to in a straight line.
    for (int32_t reached = 0; reached < last && count < most; count++) {
        int32_t next = rp_min(reached + LONGEST_LEG, last);
        for (; next > reached + 1; next--) {
            line = line_between(from, centre_of(&map, steps[next]));
            if (is_clear(world, actor, &line)) {
                break;
            }
        }
        reached = next;
        from = corners[count] = centre_of(&map, steps[next]);
    }
    return count;
}
