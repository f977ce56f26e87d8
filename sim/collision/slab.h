// The stretch of a ray that lies between pairs of planes.
#ifndef REPRISE_COLLISION_SLAB_H
#define REPRISE_COLLISION_SLAB_H

#include <reprise/solid.h>

typedef struct rp_stretch {
    int64_t enter, leave;
} rp_stretch;

// Narrows it to where a coordinate, which begins at `from` and changes by `rate`, is from `low` to
// `high`. It is empty once `enter` is past `leave`.
static inline void rp_clip_to_slab(rp_stretch *stretch, rp_fixed from, rp_unit rate, rp_fixed low,
                                   rp_fixed high) {
    if (rate == 0) {
        stretch->leave = from < low || from > high ? INT64_MIN : stretch->leave;
        return;
    }
    int64_t enter = ((int64_t)(rate > 0 ? low : high) - from) * RP_UNIT_ONE / rate;
    int64_t leave = ((int64_t)(rate > 0 ? high : low) - from) * RP_UNIT_ONE / rate;
    stretch->enter = enter > stretch->enter ? enter : stretch->enter;
    stretch->leave = leave < stretch->leave ? leave : stretch->leave;
}

static inline rp_hit rp_hit_at(const rp_ray *ray, rp_fixed distance, rp_dir normal) {
    return (rp_hit){distance, rp_vec3_moved(ray->from, ray->way, distance), normal};
}

#endif
