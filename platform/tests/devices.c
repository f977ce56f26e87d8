// Sticks and triggers as presses and as amounts.
#include "input/devices.h"

#include <math.h>

#include "support/test.h"

enum { PAD = 1, LEFT_X = 0, LEFT_Y, RIGHT_TRIGGER = 5 };

static rp_devices devices = {.dead_zone = 25};

static rp_edges push(int axis, double share) {
    return rp_devices_move_axis(&devices, PAD, axis, (int16_t)(share * RP_AXIS_MAX));
}

static double amount(rp_source source) {
    return (double)rp_devices_amount(&devices, PAD, source) / RP_ONE;
}

TEST(a_press_is_an_edge_only_once) {
    ck_assert_int_eq(rp_devices_press(&devices, PAD, RP_PAD_A, true).count, 1);
    ck_assert_int_eq(rp_devices_press(&devices, PAD, RP_PAD_A, true).count, 0);
    ck_assert_int_eq(rp_devices_press(&devices, PAD + 1, RP_PAD_A, false).count, 0);
    ck_assert_int_eq(rp_devices_press(&devices, PAD, RP_PAD_A, false).count, 1);
}

TEST(a_stick_presses_only_past_the_dead_zone) {
    ck_assert_int_eq(push(LEFT_X, 0.24).count, 0);
    ck_assert(amount(RP_STICK_LEFT_X) == 0);
    rp_edges edges = push(LEFT_X, 0.26);
    ck_assert(edges.count == 1 && edges.items[0].source == RP_STICK_LEFT_RIGHT);
    ck_assert(edges.items[0].down);
    edges = push(LEFT_X, 0.15);
    ck_assert(edges.count == 1 && !edges.items[0].down);
}

TEST(a_stick_that_trembles_at_the_boundary_presses_once) {
    int edges = 0;
    for (int i = 0; i < 20; i++) {
        edges += push(LEFT_X, i % 2 == 0 ? 0.26 : 0.24).count;
    }
    ck_assert_int_eq(edges, 1);
}

TEST(a_stick_has_eight_equal_sectors) {
    static const rp_source order[] = {RP_STICK_LEFT_RIGHT, RP_STICK_LEFT_DOWN, RP_STICK_LEFT_LEFT,
                                      RP_STICK_LEFT_UP};
    for (int degrees = 0; degrees < 360; degrees += 5) {
        // Both axes are in place before either is looked at, as if the stick came from the middle.
        rp_devices_release(&devices, PAD);
        devices.axes[PAD][LEFT_X] = (int16_t)(cos(degrees * M_PI / 180) * RP_AXIS_MAX);
        push(LEFT_Y, sin(degrees * M_PI / 180));
        for (int i = 0; i < COUNT(order); i++) {
            bool wanted = fabs(remainder(degrees - 90 * i, 360)) < 67.5;
            ASSERT(devices.down[PAD][order[i]] == wanted, "%s at %d degrees",
                   rp_source_name(order[i]), degrees);
        }
    }
}

TEST(an_amount_rises_from_the_dead_zone_to_one) {
    push(LEFT_X, 0.625);
    ck_assert_double_eq_tol(amount(RP_STICK_LEFT_X), 0.5, 0.001);
    push(LEFT_X, 1);
    ck_assert(amount(RP_STICK_LEFT_X) == 1);
    rp_devices_move_axis(&devices, PAD, LEFT_X, INT16_MIN);
    ck_assert(amount(RP_STICK_LEFT_X) == -1);
}

TEST(a_corner_is_no_faster_than_an_edge) {
    rp_devices_move_axis(&devices, PAD, LEFT_X, INT16_MIN);
    rp_devices_move_axis(&devices, PAD, LEFT_Y, INT16_MIN);
    ck_assert_double_eq_tol(amount(RP_STICK_LEFT_X), -sqrt(0.5), 0.001);
    ck_assert_double_eq_tol(amount(RP_STICK_LEFT_Y), -sqrt(0.5), 0.001);
}

TEST(a_trigger_is_a_button_past_the_dead_zone) {
    ck_assert_int_eq(push(RIGHT_TRIGGER, 0.15).count, 0);
    rp_edges edges = push(RIGHT_TRIGGER, 0.5);
    ck_assert(edges.count == 1 && edges.items[0].source == RP_PAD_RT);
    ck_assert_int_eq(push(RP_PAD_AXES, 1).count, 0);
}
