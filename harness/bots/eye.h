// What a bot of a 3D game has on its screen.
#ifndef REPRISE_HARNESS_EYE_H
#define REPRISE_HARNESS_EYE_H

#include <reprise/reprise.h>

// Whether a point is in the frustum of an actor's eye, on a screen of 16 by 9.
static inline bool rp_bot_frames(const rp_world *world, rp_actor eye, rp_vec3 point) {
    rp_space space = rp_transform_space(RP_GET(world, rp_transform, eye));
    rp_vec3 local = rp_space_in(&space, point);
    rp_angle half = rp_degrees(RP_GET(world, rp_eye, eye)->field / 2);
    int64_t high = (int64_t)local.x * rp_sin(half) / rp_cos(half);
    return rp_abs(local.z) < high && rp_abs(local.y) < high * 16 / 9;
}

#endif
