// Snakes, which go to and fro on a strip of grass and rush at a frog that is ahead of them.
#include "crossing.h"

static bool is_open_ground(const rp_world *world, rp_vec2 at) {
    rp_cell cell = rp_cell_at(rp_world_map(world), at);
    const rp_tile *tile = rp_tile_at(world, cell);
    return rp_map_contains(rp_world_map(world), cell) && !tile->solid && !rp_tile_is(tile, "water");
}

static bool sees_frog(const rp_world *world, rp_box own, int heading) {
    const rp_map *map = rp_world_map(world);
    RP_EACH (frog, world, crossing_frog) {
        rp_vec2 at = rp_position(world, frog);
        if (!crossing_is_alive(world, frog) ||
            rp_cell_at(map, at).y != rp_cell_at(map, own.centre).y) {
            continue;
        }
        for (rp_vec2 ahead = own.centre; is_open_ground(world, ahead);
             ahead.x += heading * map->tile_size) {
            if (rp_cell_at(map, ahead).x == rp_cell_at(map, at).x) {
                return true;
            }
        }
    }
    return false;
}

bool crossing_meets_snake(const rp_world *world, rp_actor frog) {
    RP_EACH (snake, world, crossing_snake) {
        if (rp_box_overlap(rp_actor_box(world, frog), rp_actor_box(world, snake), RP_ALL_SIDES)
                .side != RP_NO_SIDE) {
            return true;
        }
    }
    return false;
}

static void update_snake(rp_world *world, rp_actor actor) {
    crossing_snake *snake = RP_GET(world, crossing_snake, actor);
    rp_box own = rp_actor_box(world, actor);
    rp_vec2 nose = {own.centre.x + (snake->leftward ? -own.half.x : own.half.x), own.centre.y};
    snake->leftward = (snake->leftward != 0) == is_open_ground(world, nose);
    int heading = snake->leftward ? -1 : 1;
    bool rushing = sees_frog(world, own, heading);
    rp_sound(world, rushing && !snake->rushing ? "hiss" : "", own.centre);
    snake->rushing = rushing;
    RP_GET(world, rp_move, actor)->velocity.x =
        heading * rp_mul(rushing ? snake->rush : snake->speed, crossing_pace(world, own.centre));
    rp_show(world, actor, rushing ? "snake_rushing" : "snake");
    rp_set_sprite_flag(world, actor, RP_SPRITE_MIRRORED, snake->leftward);
}

const rp_component crossing_snake_component = {
    .name = "snake",
    RP_DESCRIBES(crossing_snake, CROSSING_SNAKE),
    .required = RP_LIST("move", "collider"),
    .update = update_snake,
};
