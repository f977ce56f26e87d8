// Pair tests and casts against the references of support/doubles.c.
#include "support/doubles.h"

enum { TRIALS = 1500 };
#define TOLERANCE (8.0 / RP_ONE)

static const rp_fixed scales[] = {RP_ONE, RP_FIXED(100), RP_SPACE_LIMIT};

static rp_solid moved(rp_solid solid, triple way, double length) {
    solid.centre = fixed_point(plus(real_point(solid.centre), length, way));
    return solid;
}

static bool is_in_space(rp_vec3 a) {
    return rp_max(rp_abs(a.x), rp_max(rp_abs(a.y), rp_abs(a.z))) <= RP_SPACE_LIMIT;
}

static bool checked_overlap(const rp_solid *a, const rp_solid *b) {
    bool overlap = rp_solids_overlap(a, b);
    ASSERT(overlap == rp_solids_overlap(b, a), "the order matters");
    ASSERT(reference_overlap(a, b, overlap ? TOLERANCE : -TOLERANCE) == overlap,
           "shapes %d and %d: the engine says %d", a->shape, b->shape, overlap);
    return overlap;
}

// Halves its way to where `a`, leaving the centre of `b`, just parts from it: the hardest place.
static void check_on_the_way_to_touching(rp_solid a, const rp_solid *b) {
    triple way = plus(real_point(a.centre), -1, real_point(b->centre));
    double inside = 0;
    double outside = 1;
    a.centre = b->centre;
    for (int i = 0; i < 30; i++) {
        rp_solid trial = moved(a, way, (inside + outside) / 2);
        *(checked_overlap(&trial, b) ? &inside : &outside) = (inside + outside) / 2;
    }
}

TEST_ROWS(every_pair_of_shapes_overlaps_when_the_reference_does, 9) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row);
    int overlaps = 0;
    for (int i = 0; i < TRIALS; i++) {
        rp_fixed scale = scales[i % 3];
        rp_solid a = any_solid(random, row / 3, any_point(random, scale), scale);
        rp_solid b = any_solid(random, row % 3, any_point(random, scale), scale);
        if (checked_overlap(&a, &b)) {
            overlaps++;
        } else if (i % 4 == 0) {
            check_on_the_way_to_touching(a, &b);
        }
    }
    ASSERT(overlaps > TRIALS / 8 && overlaps < TRIALS * 7 / 8, "%d overlaps", overlaps);
}

TEST(nearly_parallel_boxes_overlap_when_the_reference_does) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 10);
    for (int i = 0; i < TRIALS; i++) {
        rp_fixed scale = scales[i % 3];
        rp_angles turn = i % 5 == 0 ? (rp_angles){0} : any_turn(random);
        rp_vec3 twist = any_point(random, (1 << i % 23) - 1);
        rp_solid a = any_solid(random, RP_ORIENTED_BOX, any_point(random, scale), scale / 4);
        rp_solid b = any_solid(random, RP_ORIENTED_BOX, any_point(random, scale), scale / 4);
        a.axes = rp_axes_of_angles(turn);
        b.axes = rp_axes_of_angles((rp_angles){turn.rotation + (rp_angle)twist.x,
                                               turn.pitch + (rp_angle)twist.y,
                                               turn.roll + (rp_angle)twist.z});
        check_on_the_way_to_touching(a, &b);
    }
}

// Two bars of side 2, each turned an edge upward, one laid across the other. No face parts them.
TEST_ROWS(crossed_edges_touch_at_twice_the_root_of_two, 6) {
    static const int crossings[] = {90, 60, 30, 5, 1, 135};
    rp_vec3 half = RP_VEC3(RP_FIXED(500), RP_ONE, RP_ONE);
    rp_angle eighth = RP_QUARTER_TURN / 2;
    rp_solid under =
        rp_oriented_box(RP_VEC3(0, 0, 0), half, rp_axes_of_angles((rp_angles){0, 0, eighth}));
    rp_solid over = rp_oriented_box(
        under.centre, half,
        rp_axes_of_angles((rp_angles){rp_degrees(RP_FIXED(crossings[row])), 0, eighth}));
    rp_solid clear = moved(over, (triple){0, 0, 1}, 2 * M_SQRT2 + TOLERANCE);
    rp_solid sunk = moved(over, (triple){0, 0, 1}, 2 * M_SQRT2 - 0.01);
    rp_push push;
    ck_assert(!rp_solids_overlap(&clear, &under));
    ck_assert(rp_solids_push(&sunk, &under, &push));
    ck_assert_double_eq_tol(real(push.depth), 0.01, TOLERANCE);
    ck_assert_double_eq_tol(real_dir(push.way).z, 1, 1e-6);
}

TEST_ROWS(solids_that_only_touch_do_not_overlap, 9) {
    rp_solid solids[2];
    for (int i = 0; i < 2; i++) {
        rp_vec3 centre = RP_VEC3(RP_FIXED(2 * i), 0, 0);
        rp_vec3 half = RP_VEC3(RP_ONE, RP_ONE, RP_ONE);
        rp_axes quarter = rp_axes_of_angles((rp_angles){RP_QUARTER_TURN, 0, 0});
        const rp_solid shapes[] = {rp_sphere(centre, RP_ONE), rp_aligned_box(centre, half),
                                   rp_oriented_box(centre, half, quarter)};
        solids[i] = shapes[i == 0 ? row / 3 : row % 3];
    }
    ck_assert(!rp_solids_overlap(&solids[0], &solids[1]));
    solids[1].centre.x--;
    ck_assert(rp_solids_overlap(&solids[0], &solids[1]));
}

TEST_ROWS(a_push_parts_a_pair_and_no_shorter_one_does, 9) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row + 20);
    int pushes = 0;
    for (int i = 0; i < TRIALS; i++) {
        rp_fixed scale = scales[i % 3] / 2;
        rp_solid a = any_solid(random, row / 3, any_point(random, scale), scale);
        rp_solid b = any_solid(random, row % 3, any_point(random, scale), scale);
        rp_push push;
        if (!rp_solids_push(&a, &b, &push)) {
            continue;
        }
        pushes++;
        rp_solid parted = moved(a, real_dir(push.way), real(push.depth));
        ASSERT(!reference_overlap(&parted, &b, -TOLERANCE), "trial %d still overlaps", i);
        for (int j = 0; j < 20; j++) {
            triple stray = real_point(any_point(random, RP_ONE));
            triple way = of_length_1(plus(real_dir(push.way), j * j / 50.0, stray));
            rp_solid short_of = moved(a, way, real(push.depth));
            ASSERT(reference_overlap(&short_of, &b, TOLERANCE), "trial %d has a shorter way", i);
        }
    }
    ck_assert_int_gt(pushes, TRIALS / 8);
}

TEST_ROWS(a_solid_meets_a_triangle_when_the_reference_does, 3) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row + 30);
    for (int i = 0; i < TRIALS; i++) {
        rp_fixed scale = scales[i % 3];
        rp_vec3 corners[3];
        for (int j = 0; j < 3; j++) {
            corners[j] = any_point(random, scale);
        }
        rp_solid solid = any_solid(random, row, any_point(random, scale), scale / 2);
        triple way = plus(real_point(corners[0]), -1, real_point(solid.centre));
        double outside = 0;
        double inside = 1;
        for (int j = 0; j < 24; j++) {
            rp_solid trial = moved(solid, way, (inside + outside) / 2);
            bool meets = rp_solid_meets_triangle(&trial, corners);
            ASSERT(reference_meets_triangle(&trial, corners, meets ? TOLERANCE : -TOLERANCE) ==
                       meets,
                   "trial %d: the engine says %d", i, meets);
            *(meets ? &inside : &outside) = (inside + outside) / 2;
        }
    }
}

// The distance to a convex solid has one dip along a line, so thirds close in on it.
static double deepest_along(const rp_ray *ray, double length, const rp_solid *solid) {
    double low = 0;
    double high = length;
    double depths[2] = {0, 0};
    for (int i = 0; i < 70; i++) {
        double thirds[2] = {(2 * low + high) / 3, (low + 2 * high) / 3};
        for (int j = 0; j < 2; j++) {
            depths[j] =
                -signed_distance(solid, plus(real_point(ray->from), thirds[j], real_dir(ray->way)));
        }
        *(depths[0] < depths[1] ? &low : &high) = thirds[depths[0] >= depths[1]];
    }
    return depths[0];
}

static void check_hit(const rp_ray *ray, const rp_solid *solid, rp_hit hit) {
    triple point = plus(real_point(ray->from), real(hit.distance), real_dir(ray->way));
    double out = real(rp_vec3_length(solid->half) + solid->radius);
    ASSERT(hit.distance <= ray->length && apart(point, real_point(hit.point)) < TOLERANCE, "point");
    ASSERT(fabs(signed_distance(solid, point)) < TOLERANCE, "it is not on the surface");
    ASSERT(deepest_along(ray, real(hit.distance), solid) < TOLERANCE, "it is not the first");
    ASSERT(rp_dir_dot(hit.normal, ray->way) <= 0, "the normal faces away");
    // Only straight out from the surface is a point as far from the solid as it has gone.
    double gone = signed_distance(solid, plus(point, out, real_dir(hit.normal)));
    ASSERT(fabs(gone - out) < 2 * TOLERANCE, "the normal is askew");
}

TEST_ROWS(a_cast_finds_the_first_point_of_the_surface_and_its_normal, 3) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row + 40);
    int hits = 0;
    for (int i = 0; i < TRIALS * 2; i++) {
        rp_fixed scale = scales[i % 3];
        rp_solid solid = any_solid(random, row, any_point(random, RP_SPACE_LIMIT), scale);
        rp_vec3 to = rp_vec3_add(solid.centre, any_point(random, scale));
        rp_ray ray = rp_segment(any_point(random, RP_SPACE_LIMIT), to);
        if (!is_in_space(to) || signed_distance(&solid, real_point(ray.from)) < TOLERANCE) {
            continue;
        }
        ray.length = i % 2 == 0 ? ray.length : RP_ENDLESS;
        rp_hit hit;
        if (rp_cast_solid(&ray, &solid, &hit)) {
            check_hit(&ray, &solid, hit);
            hits++;
        } else {
            ASSERT(deepest_along(&ray, real(ray.length), &solid) < TOLERANCE, "trial %d", i);
        }
    }
    ASSERT(hits > TRIALS / 8 && hits < TRIALS * 7 / 4, "%d hits", hits);
}

TEST_ROWS(a_ray_from_inside_hits_at_once_and_one_that_leaves_the_surface_misses, 2) {
    rp_vec3 origin = RP_VEC3(0, 0, 0);
    rp_solid solid = row == 0 ? rp_sphere(origin, RP_ONE)
                              : rp_aligned_box(origin, RP_VEC3(RP_ONE, RP_ONE, RP_ONE));
    rp_hit hit;
    ck_assert(rp_cast_solid(&(rp_ray){origin, RP_UPWARD, RP_ENDLESS}, &solid, &hit));
    ck_assert(hit.distance == 0 && hit.normal.z == -RP_UNIT_ONE);
    ck_assert(!rp_cast_solid(&(rp_ray){RP_VEC3(0, 0, RP_ONE), RP_UPWARD, RP_ONE}, &solid, &hit));
    ck_assert(rp_cast_solid(&(rp_ray){RP_VEC3(0, 0, -RP_ONE), RP_UPWARD, RP_ONE}, &solid, &hit));
    ck_assert(hit.distance == 0 && hit.normal.z == -RP_UNIT_ONE);
}

TEST_ROWS(the_nearest_point_and_the_reach_agree_with_the_reference, 3) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, (uint64_t)row + 50);
    for (int i = 0; i < TRIALS; i++) {
        rp_fixed scale = scales[i % 3];
        rp_solid solid = any_solid(random, row, any_point(random, scale), scale);
        rp_vec3 point = any_point(random, scale);
        triple nearest = real_point(rp_solid_nearest(&solid, point));
        double distance = fmax(signed_distance(&solid, real_point(point)), 0);
        ASSERT(fabs(apart(nearest, real_point(point)) - distance) < TOLERANCE, "trial %d", i);
        rp_solid around = rp_aligned_box(solid.centre, rp_solid_reach(&solid));
        ASSERT(signed_distance(&solid, nearest) < TOLERANCE &&
                   signed_distance(&around, nearest) < TOLERANCE,
               "trial %d", i);
    }
}
