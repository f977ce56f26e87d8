// No separating axes here: convex shapes overlap if an edge of one enters the other.
#include "support/doubles.h"

typedef struct real_box {
    triple centre, axes[3];
    double half[3];
} real_box;

static real_box box_of(const rp_solid *solid, double grown) {
    return (real_box){
        real_point(solid->centre),
        {real_dir(solid->axes.forward), real_dir(solid->axes.left), real_dir(solid->axes.up)},
        {real(solid->half.x) + grown, real(solid->half.y) + grown, real(solid->half.z) + grown}};
}

double signed_distance(const rp_solid *solid, triple point) {
    real_box box = box_of(solid, 0);
    double outside = 0;
    double inside = -INFINITY;
    for (int i = 0; i < 3; i++) {
        double beyond = fabs(dot(plus(point, -1, box.centre), box.axes[i])) - box.half[i];
        outside = hypot(outside, fmax(beyond, 0));
        inside = fmax(inside, beyond);
    }
    return outside + fmin(inside, 0) - real(solid->radius);
}

static triple corner_of(const real_box *box, int number) {
    triple corner = box->centre;
    for (int i = 0; i < 3; i++) {
        corner = plus(corner, number >> i & 1 ? box->half[i] : -box->half[i], box->axes[i]);
    }
    return corner;
}

static bool segment_enters(const real_box *box, triple from, triple to) {
    double enter = 0;
    double leave = 1;
    for (int i = 0; i < 3; i++) {
        double start = dot(plus(from, -1, box->centre), box->axes[i]);
        double change = dot(plus(to, -1, from), box->axes[i]);
        double first = (-box->half[i] - start) / change;
        double second = (box->half[i] - start) / change;
        enter = fmax(enter, fmin(first, second));
        leave = fmin(leave, fmax(first, second));
    }
    return enter <= leave;
}

// The ends of each of 12 edges, and then the same again backward.
static bool any_edge_enters(const real_box *edges, const real_box *box) {
    for (int i = 0; i < 24; i++) {
        if (segment_enters(box, corner_of(edges, i / 3), corner_of(edges, i / 3 ^ 1 << i % 3))) {
            return true;
        }
    }
    return false;
}

bool reference_overlap(const rp_solid *a, const rp_solid *b, double grown) {
    if (a->shape == RP_SPHERE) {
        return signed_distance(b, real_point(a->centre)) < real(a->radius) + 2 * grown;
    }
    if (b->shape == RP_SPHERE) {
        return reference_overlap(b, a, grown);
    }
    real_box first = box_of(a, grown);
    real_box second = box_of(b, grown);
    return any_edge_enters(&first, &second) || any_edge_enters(&second, &first);
}

// In lengths of `way`, by Cramer's rule.
static double line_to_triangle(triple from, triple way, const rp_vec3 corners[3]) {
    triple first = plus(real_point(corners[1]), -1, real_point(corners[0]));
    triple second = plus(real_point(corners[2]), -1, real_point(corners[0]));
    triple offset = plus(from, -1, real_point(corners[0]));
    double whole = dot(first, cross(way, second));
    double u = dot(offset, cross(way, second)) / whole;
    double v = dot(way, cross(offset, first)) / whole;
    bool within = u >= -1e-9 && v >= -1e-9 && u + v <= 1 + 1e-9;
    return within ? dot(second, cross(offset, first)) / whole : INFINITY;
}

double reference_cast_triangle(const rp_ray *ray, const rp_vec3 corners[3]) {
    double distance = line_to_triangle(real_point(ray->from), real_dir(ray->way), corners);
    return distance >= 0 && distance <= real(ray->length) ? distance : INFINITY;
}

static double distance_to_triangle(triple point, const rp_vec3 corners[3]) {
    triple edges[3];
    double least = INFINITY;
    for (int i = 0; i < 3; i++) {
        triple start = real_point(corners[i]);
        edges[i] = plus(real_point(corners[(i + 1) % 3]), -1, start);
        double share = dot(plus(point, -1, start), edges[i]) / dot(edges[i], edges[i]);
        least = fmin(least, apart(point, plus(start, fmin(fmax(share, 0), 1), edges[i])));
    }
    return fmin(least,
                fabs(line_to_triangle(point, of_length_1(cross(edges[0], edges[1])), corners)));
}

bool reference_meets_triangle(const rp_solid *solid, const rp_vec3 corners[3], double grown) {
    real_box box = box_of(solid, grown);
    if (solid->shape == RP_SPHERE) {
        return distance_to_triangle(box.centre, corners) < real(solid->radius) + grown;
    }
    for (int i = 0; i < 24; i++) {
        triple from = corner_of(&box, i / 3);
        triple edge = plus(corner_of(&box, i / 3 ^ 1 << i % 3), -1, from);
        if (fabs(line_to_triangle(from, edge, corners) - 0.5) <= 0.5 ||
            segment_enters(&box, real_point(corners[i % 3]), real_point(corners[(i + 1) % 3]))) {
            return true;
        }
    }
    return false;
}

static rp_vec3 any_between(uint32_t *random, rp_fixed low, rp_fixed high) {
    rp_vec3 point;
    point.x = rp_random_range(random, low, high);
    point.y = rp_random_range(random, low, high);
    point.z = rp_random_range(random, low, high);
    return point;
}

rp_vec3 any_point(uint32_t *random, rp_fixed within) {
    return any_between(random, -within, within);
}

rp_angles any_turn(uint32_t *random) {
    rp_angles angles;
    angles.rotation = rp_random_next(random);
    angles.pitch = rp_random_next(random);
    angles.roll = rp_random_next(random);
    return angles;
}

rp_solid any_solid(uint32_t *random, int shape, rp_vec3 centre, rp_fixed largest) {
    rp_vec3 half = any_between(random, largest / 32, largest);
    if (shape == RP_ORIENTED_BOX) {
        return rp_oriented_box(centre, half, rp_axes_of_angles(any_turn(random)));
    }
    return shape == RP_SPHERE ? rp_sphere(centre, half.x) : rp_aligned_box(centre, half);
}
