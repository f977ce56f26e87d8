// The camera hangs behind the player on a critically damped spring.
#include "kart.h"

enum { BEHIND = 112, ABOVE = 62, LEAST_HEIGHT = 26, LOOK_AHEAD = 70, LOOK_ABOVE = 31 };

// Farther than this, the spring pulls no harder, so that its force cannot overflow.
enum { LONGEST_STRETCH = 400 };

void kart_follow(rp_world *world, bool at_once) {
    const rp_transform *kart = RP_GET(world, rp_transform, rp_find(world, "player"));
    rp_transform *camera = RP_GET(world, rp_transform, rp_find(world, "camera"));
    rp_vec3 *velocity = &RP_STATE(world, kart_state)->camera_velocity;
    rp_vec3 *at = &camera->position;
    rp_vec2 forward = rp_vec2_polar(kart->rotation, RP_ONE);
    rp_vec3 rest = rp_vec3_add(kart->position,
                               RP_VEC3(-BEHIND * forward.x, -BEHIND * forward.y, RP_FIXED(ABOVE)));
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
