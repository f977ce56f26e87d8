// A camera hangs behind each player on a critically damped spring.
#include "kart.h"

enum { BEHIND = 112, ABOVE = 62, LEAST_HEIGHT = 26, LOOK_AHEAD = 70, LOOK_ABOVE = 31 };

// Farther than this, the spring pulls no harder, so that its force cannot overflow.
enum { LONGEST_STRETCH = 400 };

const char *const kart_cameras[RP_MAX_PLAYERS] = {"camera", "camera2", "camera3", "camera4"};

static void follow(rp_world *world, int player, rp_vec3 *velocity, bool at_once) {
    const rp_transform *kart = RP_GET(world, rp_transform, rp_player_actor(world, player));
    rp_transform *camera = RP_GET(world, rp_transform, rp_find(world, kart_cameras[player]));
    rp_vec3 *at = &camera->position;
    rp_vec2 forward = rp_vec2_polar(kart->rotation, RP_ONE);
    rp_fixed above = RP_FIXED(ABOVE) + RP_TUNING(world, kart_tuning)->camera_lift;
    rp_vec3 rest =
        rp_vec3_add(kart->position, RP_VEC3(-BEHIND * forward.x, -BEHIND * forward.y, above));
    if (at_once) {
        *at = rest;
    } else {
        rp_fixed spring = RP_TUNING(world, kart_tuning)->spring;
        rp_vec3 stretch = rp_vec3_limit(rp_vec3_sub(rest, *at), RP_FIXED(LONGEST_STRETCH));
        rp_vec3 pull = rp_vec3_sub(rp_vec3_scale(stretch, spring / 2), *velocity);
        *velocity = rp_vec3_add(*velocity, rp_vec3_scale(pull, rp_per_tick(2 * spring)));
        *at = rp_vec3_add(*at, rp_vec3_per_tick(*velocity));
    }
    at->z = rp_max(at->z, rp_terrain_height(&kart_track_of(world)->ground, at->xy) +
                              RP_FIXED(LEAST_HEIGHT));
    rp_vec3 ahead = RP_VEC3(LOOK_AHEAD * forward.x, LOOK_AHEAD * forward.y, RP_FIXED(LOOK_ABOVE));
    rp_vec3 view = rp_vec3_sub(rp_vec3_add(kart->position, ahead), *at);
    camera->rotation = rp_vec2_angle(view.xy);
    camera->pitch = rp_atan2(view.z, rp_vec2_length(view.xy));
}

void kart_follow(rp_world *world, bool at_once) {
    kart_state *state = RP_STATE(world, kart_state);
    follow(world, 0, &state->camera_velocity, at_once);
    for (int player = 1; player < rp_min(rp_players(world), RP_MAX_PLAYERS); player++) {
        follow(world, player, &state->other_cameras[player - 1], at_once);
    }
}
