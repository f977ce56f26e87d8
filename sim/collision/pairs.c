// The six pairs of solids. A sphere meets a box at the box's nearest point, and boxes are tried on
// separating axes.
#include "collision/axis.h"

enum { FACE_AXES = 6, ALL_AXES = 15 };

static rp_vec3 clamped(rp_vec3 point, rp_vec3 half) {
    return RP_VEC3(rp_clamp(point.x, -half.x, half.x), rp_clamp(point.y, -half.y, half.y),
                   rp_clamp(point.z, -half.z, half.z));
}

rp_vec3 rp_solid_reach(const rp_solid *solid) {
    if (solid->shape != RP_ORIENTED_BOX) {
        return rp_vec3_add(solid->half, RP_VEC3(solid->radius, solid->radius, solid->radius));
    }
    return RP_VEC3(rp_round_unit(rp_box_shadow(solid, RP_FORWARD)) + 1,
                   rp_round_unit(rp_box_shadow(solid, RP_LEFTWARD)) + 1,
                   rp_round_unit(rp_box_shadow(solid, RP_UPWARD)) + 1);
}

rp_vec3 rp_solid_nearest(const rp_solid *solid, rp_vec3 point) {
    rp_vec3 local = rp_in_box(solid, point);
    rp_vec3 offset = solid->shape == RP_SPHERE
                         ? rp_vec3_limit(local, solid->radius)
                         : rp_axes_out(&solid->axes, clamped(local, solid->half));
    return rp_vec3_add(solid->centre, offset);
}

// How far inside each pair of a box's faces a point is; negative for outside.
static rp_vec3 depths_in(const rp_solid *box, rp_vec3 local) {
    return rp_vec3_sub(box->half, RP_VEC3(rp_abs(local.x), rp_abs(local.y), rp_abs(local.z)));
}

static bool sphere_meets_box(const rp_solid *sphere, const rp_solid *box) {
    rp_vec3 local = rp_in_box(box, sphere->centre);
    rp_vec3 depths = depths_in(box, local);
    return (depths.x > 0 && depths.y > 0 && depths.z > 0) ||
           rp_vec3_shorter_than(rp_vec3_sub(local, clamped(local, box->half)), sphere->radius);
}

static int axis_count(const rp_solid *a, const rp_solid *b) {
    return a->shape == RP_ALIGNED_BOX && b->shape == RP_ALIGNED_BOX ? 3 : ALL_AXES;
}

// The faces of each, and then each pair of edges; false for edges that are parallel.
static bool find_axis(const rp_solid *a, const rp_solid *b, int number, rp_dir *axis) {
    if (number < FACE_AXES) {
        *axis = rp_box_axis(number < 3 ? a : b, number % 3);
        return true;
    }
    return rp_cross_axis(rp_as_vec3(rp_box_axis(a, (number - FACE_AXES) / 3)),
                         rp_as_vec3(rp_box_axis(b, number % 3)), axis);
}

static int64_t shadow_overlap(const rp_solid *a, const rp_solid *b, rp_dir axis) {
    return rp_box_shadow(a, axis) + rp_box_shadow(b, axis) -
           rp_abs64(rp_point_shadow(rp_vec3_sub(a->centre, b->centre), axis));
}

static bool solid_boxes_meet(const rp_solid *a, const rp_solid *b) {
    for (int number = 0; number < axis_count(a, b); number++) {
        rp_dir axis;
        if (find_axis(a, b, number, &axis) && shadow_overlap(a, b, axis) <= 0) {
            return false;
        }
    }
    return true;
}

bool rp_solids_overlap(const rp_solid *a, const rp_solid *b) {
    if (a->shape == RP_SPHERE && b->shape == RP_SPHERE) {
        return rp_vec3_shorter_than(rp_vec3_sub(a->centre, b->centre), a->radius + b->radius);
    }
    if (a->shape == RP_SPHERE || b->shape == RP_SPHERE) {
        return a->shape == RP_SPHERE ? sphere_meets_box(a, b) : sphere_meets_box(b, a);
    }
    return solid_boxes_meet(a, b);
}

static rp_push push_from_point(rp_vec3 offset, rp_fixed radius) {
    return (rp_push){rp_vec3_direction(offset), radius - rp_vec3_length(offset)};
}

static rp_push push_sphere_from_box(const rp_solid *sphere, const rp_solid *box) {
    rp_vec3 local = rp_in_box(box, sphere->centre);
    rp_vec3 depths = depths_in(box, local);
    rp_fixed least = rp_min(depths.x, rp_min(depths.y, depths.z));
    rp_push push = {{0, 0, 0}, sphere->radius + least};
    if (least < 0) {
        push = push_from_point(rp_vec3_sub(local, clamped(local, box->half)), sphere->radius);
    } else if (least == depths.z) {
        push.way.z = local.z < 0 ? -RP_UNIT_ONE : RP_UNIT_ONE;
    } else if (least == depths.x) {
        push.way.x = local.x < 0 ? -RP_UNIT_ONE : RP_UNIT_ONE;
    } else {
        push.way.y = local.y < 0 ? -RP_UNIT_ONE : RP_UNIT_ONE;
    }
    push.way = rp_axes_dir_out(&box->axes, push.way);
    return push;
}

static rp_push push_box_from_box(const rp_solid *a, const rp_solid *b) {
    int64_t least = INT64_MAX;
    rp_dir way = RP_UPWARD;
    for (int number = 0; number < axis_count(a, b); number++) {
        rp_dir axis;
        if (!find_axis(a, b, number, &axis)) {
            continue;
        }
        axis = number < FACE_AXES ? axis : rp_direction_of(axis.x, axis.y, axis.z);
        int64_t overlap = shadow_overlap(a, b, axis);
        if (overlap < least) {
            least = overlap;
            way = axis;
        }
    }
    bool behind = rp_point_shadow(rp_vec3_sub(a->centre, b->centre), way) < 0;
    return (rp_push){behind ? rp_dir_opposite(way) : way,
                     (rp_fixed)((least + RP_UNIT_ONE - 1) / RP_UNIT_ONE)};
}

bool rp_solids_push(const rp_solid *a, const rp_solid *b, rp_push *push) {
    if (!rp_solids_overlap(a, b)) {
        return false;
    }
    if (a->shape == RP_SPHERE && b->shape == RP_SPHERE) {
        *push = push_from_point(rp_vec3_sub(a->centre, b->centre), a->radius + b->radius);
    } else if (a->shape == RP_SPHERE) {
        *push = push_sphere_from_box(a, b);
    } else if (b->shape == RP_SPHERE) {
        *push = push_sphere_from_box(b, a);
        push->way = rp_dir_opposite(push->way);
    } else {
        *push = push_box_from_box(a, b);
    }
    return true;
}
