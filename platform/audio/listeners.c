#include "audio/listeners.h"

#include <math.h>
#include <reprise/canvas.h>

// A sound at the edge of the picture is still heard in both ears.
#define WIDEST_PAN 0.55F

// In 3D, a sound that is this near the eye is in the middle.
#define HEAD_RADIUS 40.0F

static rp_placed_sound heard_by(const rp_world *world, int player, rp_vec3 at) {
    rp_actor eye = rp_player_eye(world, player);
    if (eye == RP_NO_ACTOR) {
        rp_box visible = rp_player_visible_box(world, player);
        rp_point way = rp_to_point(rp_vec2_sub(at.xy, visible.centre));
        float across = way.x / rp_to_float(visible.half.x);
        return (rp_placed_sound){{1, fminf(fmaxf(across, -1), 1) * WIDEST_PAN},
                                 hypotf(way.x, way.y)};
    }
    rp_space space = rp_transform_space(RP_GET(world, rp_transform, eye));
    rp_vec3 way = rp_space_in(&space, at);
    float distance = rp_to_float(rp_vec3_length(way));
    float hearing = rp_to_float(RP_GET(world, rp_eye, eye)->hearing);
    return (rp_placed_sound){{hearing > 0 ? hearing / (hearing + distance) : 1,
                              -rp_to_float(way.y) / (distance + HEAD_RADIUS) * WIDEST_PAN},
                             distance};
}

rp_placed_sound rp_place_sound(const rp_world *world, rp_vec3 at) {
    rp_placed_sound nearest = heard_by(world, 0, at);
    for (int player = 1; player < rp_world_split(world).count; player++) {
        rp_placed_sound other = heard_by(world, player, at);
        nearest = other.distance < nearest.distance ? other : nearest;
    }
    return nearest;
}

float rp_distance_from_players(const rp_world *world, rp_actor actor) {
    float nearest = INFINITY;
    for (int player = 0; player < rp_players(world); player++) {
        rp_actor listener = rp_player_actor(world, player);
        if (listener != RP_NO_ACTOR) {
            rp_point across = rp_to_point(rp_offset_between(world, listener, actor));
            float up =
                rp_to_float(rp_position_3d(world, actor).z - rp_position_3d(world, listener).z);
            nearest = fminf(nearest, hypotf(hypotf(across.x, across.y), up));
        }
    }
    return isinf(nearest) ? 0 : nearest;
}
