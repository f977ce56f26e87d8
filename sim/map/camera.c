#include <reprise/body.h>
#include <reprise/content.h>
#include <reprise/players.h>

static rp_vec2 half_viewport(const rp_world *world) {
    const rp_game *game = rp_content_game(rp_world_content(world))->game;
    rp_split split = rp_world_split(world);
    return (rp_vec2){RP_FIXED(game->width) / 2 / split.columns,
                     RP_FIXED(game->height) / 2 / split.rows};
}

static rp_fixed zoom_of(const rp_world *world, rp_actor camera) {
    return camera != RP_NO_ACTOR
               ? rp_clamp(RP_GET(world, rp_transform, camera)->scale, RP_ONE / 4, RP_FIXED(4))
               : RP_ONE;
}

static rp_vec2 half_seen(const rp_world *world, rp_actor camera) {
    rp_vec2 half = half_viewport(world);
    rp_fixed zoom = zoom_of(world, camera);
    return (rp_vec2){rp_div(half.x, zoom), rp_div(half.y, zoom)};
}

rp_actor rp_world_camera(const rp_world *world) {
    return rp_player_camera(world, 0);
}

rp_fixed rp_player_zoom(const rp_world *world, int player) {
    return zoom_of(world, rp_player_camera(world, player));
}

rp_fixed rp_camera_zoom(const rp_world *world) {
    return rp_player_zoom(world, 0);
}

rp_box rp_player_visible_box(const rp_world *world, int player) {
    rp_actor camera = rp_player_camera(world, player);
    rp_vec2 half = half_seen(world, camera);
    return (rp_box){camera != RP_NO_ACTOR ? rp_position(world, camera) : half, half};
}

rp_box rp_visible_box(const rp_world *world) {
    return rp_player_visible_box(world, 0);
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
        // Stored replays pin where a shared camera stops, which is as if it had no zoom.
        rp_vec2 half =
            RP_HAS(world, rp_viewport, actor) ? half_seen(world, actor) : half_viewport(world);
        to = (rp_vec2){within(to.x, half.x, rp_map_size(map).x),
                       within(to.y, half.y, rp_map_size(map).y)};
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
