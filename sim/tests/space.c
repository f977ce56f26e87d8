// 3D maths against the same in doubles.
#include <math.h>

#include "support/toy.h"

enum { TRIALS = 20000 };

static double unit(rp_unit value) {
    return (double)value / RP_UNIT_ONE;
}

static double radians(rp_angle angle) {
    return angle * (2 * M_PI / 4294967296.0);
}

static double gap(rp_dir a, rp_dir b) {
    return hypot(hypot(unit(a.x) - unit(b.x), unit(a.y) - unit(b.y)), unit(a.z) - unit(b.z));
}

static double axes_gap(rp_axes a, rp_axes b) {
    return fmax(gap(a.forward, b.forward), fmax(gap(a.left, b.left), gap(a.up, b.up)));
}

// A third of them are quarter turns, or just beside one.
static rp_angles any_angles(uint32_t *random) {
    rp_angle parts[3];
    for (int i = 0; i < 3; i++) {
        parts[i] = rp_random_next(random);
        if (parts[i] % 3 == 0) {
            parts[i] = (parts[i] & 0xC0000000U) + (parts[i] % 2 == 0 ? 0 : parts[i] % 4096);
        }
    }
    return (rp_angles){parts[0], parts[1], parts[2]};
}

TEST(angles_give_the_axes_that_they_name) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    for (int i = 0; i < TRIALS; i++) {
        rp_angles angles = any_angles(random);
        double yaw = radians(angles.rotation);
        double pitch = radians(angles.pitch);
        rp_axes axes = rp_axes_of_angles(angles);
        ASSERT(fabs(unit(axes.forward.x) - cos(yaw) * cos(pitch)) < 1e-8 &&
                   fabs(unit(axes.forward.y) - sin(yaw) * cos(pitch)) < 1e-8 &&
                   fabs(unit(axes.forward.z) - sin(pitch)) < 1e-8 &&
                   fabs(unit(axes.left.z) - sin(radians(angles.roll)) * cos(pitch)) < 1e-8,
               "trial %d", i);
        ASSERT(gap(rp_dir_cross(axes.forward, axes.left), axes.up) < 1e-7, "trial %d", i);
        ASSERT(axes_gap(axes, rp_quat_axes(rp_quat_of_angles(angles))) < 1e-7, "trial %d", i);
        ASSERT(axes_gap(axes, rp_axes_of_angles(rp_axes_angles(axes))) < 1e-6, "trial %d", i);
    }
}

TEST(a_long_vector_turned_there_and_back_barely_drifts) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 2);
    for (int i = 0; i < TRIALS; i++) {
        rp_vec3 start = rp_dir_times(rp_axes_of_angles(any_angles(random)).up, RP_FIXED(1000));
        rp_quat turn = rp_quat_of_angles(any_angles(random));
        rp_vec3 back = rp_quat_rotate(rp_quat_inverse(turn), rp_quat_rotate(turn, start));
        ASSERT(real(rp_vec3_length(rp_vec3_sub(back, start))) < 0.0001, "trial %d", i);
    }
}

TEST(the_turn_between_two_directions_leads_from_one_to_the_other) {
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 3);
    for (int i = 0; i < TRIALS; i++) {
        rp_dir from = rp_axes_of_angles(any_angles(random)).forward;
        rp_dir other = rp_axes_of_angles(any_angles(random)).forward;
        rp_dir targets[] = {other, from, rp_dir_opposite(from)};
        rp_axes turned = rp_quat_axes(rp_quat_between(from, targets[i % 3]));
        ASSERT(gap(rp_axes_dir_out(&turned, from), targets[i % 3]) < 1e-6, "trial %d", i);
    }
    rp_axes about_face = rp_quat_axes(rp_quat_between(RP_FORWARD, rp_dir_opposite(RP_FORWARD)));
    ck_assert(gap(about_face.up, RP_UPWARD) < 1e-8);
}

TEST(the_least_and_the_greatest_vectors_have_exact_directions) {
    rp_dir wanted = {RP_UNIT_ONE / 7 * 2, -RP_UNIT_ONE / 7 * 3, RP_UNIT_ONE / 7 * 6};
    ck_assert(gap(rp_direction_of(2, -3, 6), wanted) < 1e-8);
    ck_assert(gap(rp_direction_of(2LL << 60, -(3LL << 60), 6LL << 60), wanted) < 1e-8);
    ck_assert(gap(rp_direction_of(0, 0, 0), RP_FORWARD) == 0);
}

// With its nose straight up, a parent's +x is the world's +z, and its +z the world's -x.
TEST(a_child_follows_a_tilted_parent) {
    rp_world *world = play_actors(
        "{'components': {'transform': {'x': 100, 'pitch': 90}}, 'children': [{'name': 'kid',"
        " 'components': {'transform': {'x': 10, 'z': 3, 'rotation': 90}}}]}");
    rp_space kid = rp_transform_space(RP_GET(world, rp_transform, rp_find(world, "kid")));
    ASSERT_FIELD(world, "kid.transform.x", "97");
    ASSERT_FIELD(world, "kid.transform.z", "10");
    ck_assert(gap(kid.axes.forward, RP_LEFTWARD) < 1e-6);
    ck_assert(gap(kid.axes.up, rp_dir_opposite(RP_FORWARD)) < 1e-6);
}
