#include <reprise/body.h>
#include <reprise/content.h>

static rp_vec2 half_picture(const rp_world *world) {
    const rp_game *game = rp_content_game(rp_world_content(world))->game;
    return (rp_vec2){RP_FIXED(game->width) / 2, RP_FIXED(game->height) / 2};
}

rp_actor rp_world_camera(const rp_world *world) {
    return RP_FIRST(world, rp_camera);
}

rp_fixed rp_camera_zoom(const rp_world *world) {
    rp_actor camera = rp_world_camera(world);
    return camera != RP_NO_ACTOR
               ? rp_clamp(RP_GET(world, rp_transform, camera)->scale, RP_ONE / 4, RP_FIXED(4))
               : RP_ONE;
}

rp_box rp_visible_box(const rp_world *world) {
    rp_actor camera = rp_world_camera(world);
    rp_vec2 half = half_picture(world);
    if (camera != RP_NO_ACTOR) {
        half =
            (rp_vec2){rp_div(half.x, rp_camera_zoom(world)), rp_div(half.y, rp_camera_zoom(world))};
    }
    return (rp_box){camera != RP_NO_ACTOR ? rp_position(world, camera) : half, half};
}

static rp_fixed within(rp_fixed centre, rp_fixed half, rp_fixed size) {
    return size <= 2 * half ? size / 2 : rp_clamp(centre, half, size - half);
}

static rp_fixed approach(rp_fixed from, rp_fixed point, rp_fixed slack, rp_fixed ease) {
    return from + rp_mul(rp_clamp(from, point - slack, point + slack) - from, ease);
}

static void follow(rp_world *world, rp_actor actor, bool at_once) {
    const rp_camera *camera = RP_GET(world, rp_camera, actor);
    const rp_map *map = rp_world_map(world);
    rp_vec2 *at = &RP_GET(world, rp_transform, actor)->position.xy;
    if (!RP_HAS(world, rp_transform, camera->target)) {
        return;
    }
    rp_vec2 to = rp_vec2_add(rp_position(world, camera->target), camera->lead);
    if (!at_once) {
        to = (rp_vec2){approach(at->x, to.x, camera->slack.x, camera->ease),
                       approach(at->y, to.y, camera->slack.y, camera->ease)};
        to.x = camera->forward_only ? rp_max(to.x, at->x) : to.x;
    }
    if (map->columns > 0) {
        to = (rp_vec2){within(to.x, half_picture(world).x, rp_map_size(map).x),
                       within(to.y, half_picture(world).y, rp_map_size(map).y)};
    }
    *at = to;
}

static void start_camera(rp_world *world, rp_actor actor) {
    follow(world, actor, true);
}

static void update_camera(rp_world *world, rp_actor actor) {
    follow(world, actor, false);
}

void rp_snap_camera(rp_world *world) {
    RP_EACH (camera, world, rp_camera) {
        follow(world, camera, true);
    }
}

const rp_component rp_camera_component = {
    .name = "camera",
    RP_DESCRIBES(rp_camera, RP_CAMERA_FIELDS),
    .start = start_camera,
    .update = update_camera,
};
