// A solid against a triangle. Corners are taken from the solid's centre.
#include "collision/axis.h"

static rp_vec3 edge_of(const rp_vec3 corners[3], int number) {
    return rp_vec3_sub(corners[(number + 1) % 3], corners[number]);
}

static bool reaches_edge(rp_fixed radius, rp_vec3 start, rp_vec3 edge) {
    rp_dir way = rp_vec3_direction(edge);
    rp_fixed along = rp_clamp(-rp_vec3_along(start, way), 0, rp_vec3_along(edge, way));
    return rp_vec3_shorter_than(rp_vec3_moved(start, way, along), radius);
}

static bool sphere_meets(rp_fixed radius, const rp_vec3 corners[3]) {
    rp_dir normal = RP_UPWARD;
    bool has_face = rp_cross_axis(edge_of(corners, 0), edge_of(corners, 1), &normal);
    normal = rp_direction_of(normal.x, normal.y, normal.z);
    if (has_face && rp_abs(rp_vec3_along(corners[0], normal)) >= radius) {
        return false;
    }
    bool over_face = has_face;
    for (int i = 0; i < 3; i++) {
        rp_dir outward;
        if (has_face && rp_cross_axis(edge_of(corners, i), rp_as_vec3(normal), &outward) &&
            rp_point_shadow(corners[i], outward) >= 0) {
            continue;
        }
        if (reaches_edge(radius, corners[i], edge_of(corners, i))) {
            return true;
        }
        over_face = false;
    }
    return over_face;
}

static bool is_parted_on(const rp_solid *box, const rp_vec3 corners[3], rp_dir axis) {
    int64_t reach = rp_box_shadow(box, axis);
    int above = 0;
    int below = 0;
    for (int i = 0; i < 3; i++) {
        int64_t shadow = rp_point_shadow(corners[i], axis);
        above += shadow >= reach;
        below += shadow <= -reach;
    }
    return above == 3 || below == 3;
}

static bool box_meets(const rp_solid *box, const rp_vec3 corners[3]) {
    rp_dir axis;
    if (rp_cross_axis(edge_of(corners, 0), edge_of(corners, 1), &axis) &&
        is_parted_on(box, corners, axis)) {
        return false;
    }
    for (int side = 0; side < 3; side++) {
        rp_dir own = rp_box_axis(box, side);
        if (is_parted_on(box, corners, own)) {
            return false;
        }
        for (int edge = 0; edge < 3; edge++) {
            if (rp_cross_axis(rp_as_vec3(own), edge_of(corners, edge), &axis) &&
                is_parted_on(box, corners, axis)) {
                return false;
            }
        }
    }
    return true;
}

bool rp_solid_meets_triangle(const rp_solid *solid, const rp_vec3 corners[3]) {
    rp_vec3 near[3];
    for (int i = 0; i < 3; i++) {
        near[i] = rp_vec3_sub(corners[i], solid->centre);
    }
    return solid->shape == RP_SPHERE ? sphere_meets(solid->radius, near) : box_meets(solid, near);
}
