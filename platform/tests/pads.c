// One player's devices: which is active, a worn stick, and a cable that comes out.
#include "support/eye.h"
#include "support/navigate.h"

TEST(a_stick_resting_at_15_percent_neither_moves_nor_takes_over) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    set_key(KEY(A), true);
    run_frames(3);
    for (int i = 0; i < 10; i++) {
        for (int axis = AXIS(LEFTX); axis <= AXIS(RIGHTY); axis++) {
            set_axis(pad, axis, 15 + i % 2);
        }
        run_frames(1);
        ck_assert(is_held(0, LEFT));
    }
    ck_assert_int_eq(app->skin.device, RP_KEYBOARD_DEVICE);
    press_button(pad, BUTTON(A));
    run_frames(10);
    ck_assert_int_eq(counts()->presses[JUMP], 1);
    ck_assert_int_eq(counts()->held_ticks[RIGHT], 0);
    ck_assert_int_eq(counts()->turned, 0);
}

TEST(a_wider_dead_zone_lets_go_of_a_stick_that_rests_inside_it) {
    open_probe("still");
    SDL_Joystick *pad = use_hand(BY_PAD);
    set_axis(pad, AXIS(LEFTX), 28);
    run_frames(3);
    ck_assert(is_held(0, RIGHT));
    ask_for_pause();
    choose_row(PAUSE_SETTINGS);
    change_row(SET_DEAD_ZONE, 1);
    change_row(SET_DEAD_ZONE, 1);
    go_back();
    go_back();
    run_frames(3);
    ck_assert(rp_is_playing(app) && !is_held(0, RIGHT));
}

TEST(a_stick_turns_by_its_scale_each_tick) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    int from = session_tick();
    set_axis(pad, AXIS(RIGHTX), -100);
    run_frames(10);
    ck_assert_int_eq(counts()->turned, (intmax_t)-10 * (session_tick() - from));
}

TEST(only_the_device_that_was_last_pressed_plays) {
    open_probe("still");
    SDL_Joystick *first = plug_pad();
    SDL_Joystick *second = plug_pad();
    set_key(KEY(A), true);
    run_frames(2);
    ck_assert(is_held(0, LEFT));

    set_axis(first, AXIS(LEFTX), 40);
    run_frames(2);
    ck_assert(is_held(0, RIGHT) && !is_held(0, LEFT));

    set_button(second, BUTTON(DPAD_LEFT), true);
    run_frames(2);
    ck_assert(is_held(0, LEFT) && !is_held(0, RIGHT));

    // Letting go is no claim.
    set_axis(first, AXIS(LEFTX), 0);
    set_key(KEY(A), false);
    run_frames(2);
    ck_assert(is_held(0, LEFT));

    set_key(KEY(X), true);
    run_frames(2);
    ck_assert(is_held(0, FIRE) && !is_held(0, LEFT));
}

TEST(knocks_on_the_desk_do_not_take_over_from_a_pad) {
    open_probe("still");
    set_button(plug_pad(), BUTTON(DPAD_LEFT), true);
    for (int i = 0; i < 20; i++) {
        move_mouse(i % 2 == 0 ? 3 : -3, 1);
        run_frames(1);
    }
    ck_assert(is_held(0, LEFT));
    ck_assert_int_ne(app->skin.device, RP_KEYBOARD_DEVICE);
}

static bool differ(picture a, picture b) {
    return box_of_change(a, b, b).width > 0;
}

// These presses do nothing in the game or the menu, so only the prompts can change.
TEST_ROWS(the_prompts_follow_the_device, 2) {
    open_probe("still");
    resize_window(640, 360, 1);
    SDL_Joystick *pad = plug_pad();
    if (row == 1) {
        ask_for_pause();
    }
    picture keys = take_picture();
    press_button(pad, BUTTON(LEFTSTICK));
    picture buttons = take_picture();
    ck_assert(differ(keys, buttons));
    press_key(KEY(TAB));
    ck_assert(!differ(keys, take_picture()));

    press_button(pad, BUTTON(LEFTSTICK));
    move_mouse(50, 0);
    run_frames(1);
    ck_assert(!differ(keys, take_picture()));
}

TEST(the_controls_show_again_on_a_change_of_device) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    set_frame_rate(10);
    run_seconds(6);
    picture bare = take_picture();
    press_button(pad, BUTTON(LEFTSTICK));
    ck_assert(differ(bare, take_picture()));
    run_seconds(6);
    ck_assert(!differ(bare, take_picture()));
    move_mouse(50, 0);
    run_frames(1);
    ck_assert(differ(bare, take_picture()));
}

TEST(a_pad_unplugged_with_its_stick_held_pauses_and_works_when_plugged_in_again) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    set_axis(pad, AXIS(LEFTX), 100);
    set_axis(pad, AXIS(RIGHTX), 100);
    run_frames(3);
    ck_assert(is_held(0, RIGHT));
    int tick = session_tick();
    unplug_pad(pad);
    run_seconds(0.5);
    ASSERT_SCREEN(pause);
    ASSERT_CONTAINS(notices(), "unplugged");
    ck_assert_int_eq(session_tick(), tick);

    probe_state before = *counts();
    pad = plug_pad();
    press_button(pad, BUTTON(A));
    ck_assert_int_gt(session_tick(), tick);
    ck_assert_mem_eq(counts(), &before, sizeof before);
    set_axis(pad, AXIS(LEFTX), -100);
    run_frames(2);
    ck_assert(is_held(0, LEFT));
}

TEST(the_keyboard_can_go_on_after_a_pad_is_unplugged) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    set_button(pad, BUTTON(DPAD_RIGHT), true);
    run_frames(3);
    unplug_pad(pad);
    press_key(KEY(RETURN));
    ck_assert(rp_is_playing(app) && !is_held(0, RIGHT));
}

TEST(a_pad_that_is_not_in_use_comes_and_goes_without_a_pause) {
    open_probe("still");
    SDL_Joystick *spare = plug_pad();
    SDL_Joystick *pad = plug_pad();
    set_button(pad, BUTTON(DPAD_RIGHT), true);
    unplug_pad(spare);
    plug_pad();
    run_frames(2);
    ck_assert(rp_is_playing(app) && is_held(0, RIGHT));
}

TEST(more_pads_than_there_is_room_for_are_passed_over) {
    open_probe("still");
    for (int i = 1; i < RP_DEVICES; i++) {
        press_button(plug_pad(), BUTTON(A));
    }
    SDL_Joystick *extra = plug_pad();
    press_button(extra, BUTTON(A));
    unplug_pad(extra);
    ck_assert(rp_is_playing(app));
    ck_assert_int_eq(counts()->presses[JUMP], RP_DEVICES - 1);
}
