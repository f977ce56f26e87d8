// The moth, which flies through walls at a candle that has stopped gathering sparks. Ghosts steer
// greedily and can circle past a corner for ever, so it is what makes no place safe.
#include "maze.h"

// It comes from the corner of the picture that is furthest from the candle.
static rp_vec2 far_corner(const rp_world *world) {
    rp_box seen = rp_visible_box(world);
    rp_vec2 at = rp_position(world, rp_find(world, "player"));
    return rp_vec2_add(seen.centre, (rp_vec2){at.x < seen.centre.x ? seen.half.x : -seen.half.x,
                                              at.y < seen.centre.y ? seen.half.y : -seen.half.y});
}

void maze_go_hungry(rp_world *world) {
    int32_t patience = RP_TUNING(world, maze_tuning)->moth_ticks[maze_skill(world)];
    if (patience > 0 && ++RP_STATE(world, maze_state)->hungry_ticks >= patience &&
        RP_COUNT(world, maze_moth) == 0) {
        rp_spawn(world, "moth", far_corner(world));
        rp_sound(world, "moth", far_corner(world));
    }
}

void maze_feed(rp_world *world) {
    RP_STATE(world, maze_state)->hungry_ticks = 0;
    RP_EACH (moth, world, maze_moth) {
        rp_effect(world, "vanish", rp_position(world, moth), 0);
        rp_destroy(world, moth);
    }
}

static void update_moth(rp_world *world, rp_actor actor) {
    maze_moth *moth = RP_GET(world, maze_moth, actor);
    rp_transform *transform = RP_GET(world, rp_transform, actor);
    rp_vec2 to_candle =
        rp_vec2_sub(rp_position(world, rp_find(world, "player")), transform->position.xy);
    if (rp_in_scene(world, "play")) {
        moth->speed = rp_min(moth->speed + rp_per_tick(moth->gain), moth->fastest);
        transform->position.xy =
            rp_vec2_add(transform->position.xy, rp_vec2_limit(to_candle, rp_per_tick(moth->speed)));
        transform->rotation = rp_vec2_angle(to_candle);
    }
}

const rp_component maze_moth_component = {
    .name = "moth",
    RP_DESCRIBES(maze_moth, MAZE_MOTH),
    .update = update_moth,
};
