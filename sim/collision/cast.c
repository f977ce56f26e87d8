#include "collision/axis.h"
#include "collision/slab.h"

// Going by the ray's nearest point to the centre keeps a small, distant sphere exact.
static bool cast_sphere(const rp_ray *ray, const rp_solid *sphere, rp_hit *hit) {
    rp_vec3 offset = rp_vec3_sub(sphere->centre, ray->from);
    if (rp_vec3_shorter_than(offset, sphere->radius)) {
        *hit = rp_hit_at(ray, 0, rp_dir_opposite(ray->way));
        return true;
    }
    rp_fixed along = rp_vec3_along(offset, ray->way);
    rp_vec3 aside = rp_vec3_moved(offset, ray->way, -along);
    if (along <= 0 || !rp_vec3_shorter_than(aside, sphere->radius)) {
        return false;
    }
    uint64_t squared = (uint64_t)((int64_t)sphere->radius * sphere->radius);
    rp_fixed distance =
        rp_max(along - (rp_fixed)rp_isqrt(squared - rp_vec3_length_squared(aside)), 0);
    if (distance > ray->length) {
        return false;
    }
    *hit = rp_hit_at(ray, distance, RP_UPWARD);
    hit->normal = rp_vec3_direction(rp_vec3_sub(hit->point, sphere->centre));
    return true;
}

static bool cast_box(const rp_ray *ray, const rp_solid *box, rp_hit *hit) {
    rp_vec3 local = rp_in_box(box, ray->from);
    rp_dir way = box->shape == RP_ORIENTED_BOX ? rp_axes_dir_in(&box->axes, ray->way) : ray->way;
    const rp_fixed from[3] = {local.x, local.y, local.z};
    const rp_unit rate[3] = {way.x, way.y, way.z};
    const rp_fixed half[3] = {box->half.x, box->half.y, box->half.z};
    rp_stretch inside = {-1, INT64_MAX};
    rp_dir normal = rp_dir_opposite(ray->way);
    for (int i = 0; i < 3; i++) {
        int64_t before = inside.enter;
        rp_clip_to_slab(&inside, from[i], rate[i], -half[i], half[i]);
        if (inside.enter > inside.leave || inside.leave <= 0 || inside.enter > ray->length) {
            return false;
        }
        if (inside.enter != before) {
            normal = rate[i] > 0 ? rp_dir_opposite(rp_box_axis(box, i)) : rp_box_axis(box, i);
        }
    }
    *hit = rp_hit_at(ray, rp_max((rp_fixed)inside.enter, 0), normal);
    return true;
}

bool rp_cast_solid(const rp_ray *ray, const rp_solid *solid, rp_hit *hit) {
    return solid->shape == RP_SPHERE ? cast_sphere(ray, solid, hit) : cast_box(ray, solid, hit);
}
