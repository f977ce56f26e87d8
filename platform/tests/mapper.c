// From edges to input frames, tick by tick.
#include "support/rig.h"

static rp_devices devices = {.dead_zone = 25};
static rp_bindings bindings;
static rp_mapper mapper;

static void start(const char *changes) {
    rp_error error;
    rp_library library = probe_library(0);
    write_json("changes.json", text_of("{'reprise-bindings': 1, 'keyboard': {%s}}", changes));
    ASSERT(rp_default_bindings(&bindings, &library, &probe_game, &error) &&
               rp_bindings_read(&bindings, &library.reader, "changes.json", &error),
           "%s", error.text);
    mapper = rp_mapper_start(&devices, &bindings, 1, RP_KEYBOARD_DEVICE);
}

static void set(rp_source key, bool down) {
    rp_mapper_edge(&mapper, rp_devices_press(&devices, RP_KEYBOARD_DEVICE, key, down).items[0]);
}

// A # for each tick in which the button is down.
static const char *ticks_of(int button, int count) {
    char ticks[32] = "";
    for (int i = 0; i < count; i++) {
        ticks[i] = (rp_mapper_frame(&mapper, 1).player[0].buttons >> button & 1U) != 0 ? '#' : '.';
    }
    return text_of("%s", ticks);
}

static int next_turn(int ticks_due) {
    return rp_mapper_frame(&mapper, ticks_due).player[0].ranges[0];
}

TEST(a_release_and_a_press_within_a_tick_are_both_seen) {
    start("");
    set(RP_KEY_A, true);
    ck_assert_str_eq(ticks_of(LEFT, 2), "##");
    set(RP_KEY_A, false);
    set(RP_KEY_A, true);
    ck_assert_str_eq(ticks_of(LEFT, 3), ".##");
}

TEST(a_state_is_held_while_either_of_its_keys_is) {
    start("");
    set(RP_KEY_A, true);
    ck_assert_str_eq(ticks_of(LEFT, 1), "#");
    set(RP_KEY_LEFT, true);
    set(RP_KEY_A, false);
    ck_assert_str_eq(ticks_of(LEFT, 2), "##");
    set(RP_KEY_LEFT, false);
    ck_assert_str_eq(ticks_of(LEFT, 1), ".");
}

TEST(each_key_of_an_action_presses_it_while_the_other_is_held) {
    start("'actions': {'jump': ['W', 'S']}");
    set(RP_KEY_W, true);
    set(RP_KEY_S, true);
    ck_assert_str_eq(ticks_of(JUMP, 5), "#.#..");
}

TEST(a_frames_travel_is_shared_among_its_ticks) {
    start("");
    rp_mapper_move_mouse(&mapper, 4 * 30, 99);
    for (int due = 3; due > 0; due--) {
        ck_assert_int_eq(next_turn(due), 10);
    }
    ck_assert_int_eq(next_turn(1), 0);
}

TEST(keys_drive_a_range_by_their_scales) {
    start("'ranges': {'turn': {'W': 1.5, 'S': -1000}}");
    set(RP_KEY_W, true);
    ck_assert_int_eq(next_turn(1), 1);
    ck_assert_int_eq(next_turn(1), 2);
    set(RP_KEY_S, true);
    ck_assert_int_eq(next_turn(1), -MOST_TURN);
    set(RP_KEY_S, false);
    set(RP_KEY_W, false);
    ck_assert_int_eq(next_turn(1), 0);
}

TEST(the_largest_scales_and_moves_do_not_overflow) {
    start("'ranges': {'turn': {'W': 32767, 'S': 32767, 'A': 32767, 'mouse_x': 32767}}");
    set(RP_KEY_W, true);
    set(RP_KEY_S, true);
    set(RP_KEY_A, true);
    rp_mapper_move_mouse(&mapper, 100000, 0);
    ck_assert_int_eq(next_turn(1), MOST_TURN);
}

TEST(nothing_from_before_a_menu_comes_out_after_it) {
    start("");
    set(RP_KEY_SPACE, true);
    rp_mapper_move_mouse(&mapper, 4000, 0);
    rp_mapper_resume(&mapper, (rp_edge){0});
    rp_input input = rp_mapper_frame(&mapper, 1).player[0];
    ck_assert(input.buttons == 0 && input.ranges[0] == 0);
}
