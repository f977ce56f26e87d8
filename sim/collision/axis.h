// Separating axes. Two convex shapes are apart if their shadows on some axis are. Any axis is a
// fair trial so long as the shadows are exact, so a cross product is only scaled up, and edges that
// are nearly parallel need no tolerance.
#ifndef REPRISE_COLLISION_AXIS_H
#define REPRISE_COLLISION_AXIS_H

#include <reprise/solid.h>

static inline int64_t rp_abs64(int64_t a) {
    return a < 0 ? -a : a;
}

static inline rp_vec3 rp_as_vec3(rp_dir a) {
    return RP_VEC3(a.x, a.y, a.z);
}

// Gives a x b with a largest part of 30 bits, so a length from 1/2 to 2; false if there is none.
static inline bool rp_cross_axis(rp_vec3 a, rp_vec3 b, rp_dir *axis) {
    int64_t parts[3] = {(int64_t)a.y * b.z - (int64_t)a.z * b.y,
                        (int64_t)a.z * b.x - (int64_t)a.x * b.z,
                        (int64_t)a.x * b.y - (int64_t)a.y * b.x};
    uint64_t all =
        (uint64_t)rp_abs64(parts[0]) | (uint64_t)rp_abs64(parts[1]) | (uint64_t)rp_abs64(parts[2]);
    if (all == 0) {
        return false;
    }
    for (int i = 0; i < 3; i++) {
        int64_t size = (int64_t)((uint64_t)rp_abs64(parts[i]) << __builtin_clzll(all) >> 34);
        parts[i] = parts[i] < 0 ? -size : size;
    }
    *axis = (rp_dir){(rp_unit)parts[0], (rp_unit)parts[1], (rp_unit)parts[2]};
    return true;
}

// Shadows are in 2^-46 of a unit.
static inline int64_t rp_point_shadow(rp_vec3 point, rp_dir axis) {
    return (int64_t)point.x * axis.x + (int64_t)point.y * axis.y + (int64_t)point.z * axis.z;
}

// From the centre's to either end.
static inline int64_t rp_box_shadow(const rp_solid *box, rp_dir axis) {
    rp_dir local = box->shape == RP_ORIENTED_BOX ? rp_axes_dir_in(&box->axes, axis) : axis;
    return rp_point_shadow(box->half, (rp_dir){rp_abs(local.x), rp_abs(local.y), rp_abs(local.z)});
}

static inline rp_dir rp_box_axis(const rp_solid *box, int number) {
    if (number == 0) {
        return box->axes.forward;
    }
    return number == 1 ? box->axes.left : box->axes.up;
}

// A point of the world, from the box's centre and along its axes.
static inline rp_vec3 rp_in_box(const rp_solid *box, rp_vec3 point) {
    rp_vec3 offset = rp_vec3_sub(point, box->centre);
    return box->shape == RP_ORIENTED_BOX ? rp_axes_in(&box->axes, offset) : offset;
}

#endif
