// No press and no travel of the mouse is lost or counted twice, at any frame rate.
#include "support/hands.h"

static const int rates[] = {30, 60, 144, 240};

static void open_at(int rate) {
    set_frame_rate(rate);
    open_probe("still");
}

TEST_ROWS(a_tap_within_a_frame_counts_once_and_two_count_twice, COUNT(rates)) {
    open_at(rates[row]);
    for (int taps = 1, total = 1; taps <= 2; taps++, total += taps) {
        for (int i = 0; i < taps; i++) {
            tap_key(KEY(SPACE));
            tap_key(KEY(X));
        }
        run_seconds(0.2);
        ck_assert_int_eq(counts()->presses[JUMP], total);
        ck_assert_int_eq(counts()->presses[FIRE], total);
        ck_assert_int_eq(counts()->held_ticks[FIRE], total);
    }
    SDL_Joystick *pad = plug_pad();
    tap_button(pad, BUTTON(A));
    tap_button(pad, BUTTON(A));
    set_axis(pad, AXIS(TRIGGERRIGHT), 100);
    set_axis(pad, AXIS(TRIGGERRIGHT), -100);
    run_seconds(0.2);
    ck_assert_int_eq(counts()->presses[JUMP], 5);
    ck_assert_int_eq(counts()->presses[FIRE], 4);
}

TEST_ROWS(ten_presses_are_ten_actions, COUNT(rates)) {
    open_at(rates[row]);
    // Each is down for so many frames, and up for as many.
    static const int lengths[] = {1, 3};
    for (int round = 0; round < COUNT(lengths); round++) {
        for (int i = 0; i < 20; i++) {
            set_key(KEY(SPACE), i % 2 == 0);
            set_key(KEY(X), i % 2 == 0);
            run_frames(lengths[round]);
        }
        run_seconds(0.4);
        int total = 10 * (round + 1);
        ck_assert_int_eq(counts()->presses[JUMP], total);
        ck_assert_int_eq(counts()->held_ticks[JUMP], total);
        ck_assert_int_eq(counts()->presses[FIRE], total);
    }
}

// 480 counts a second come one at a time, and each is a quarter of a unit.
static void sweep_mouse(int rate, int direction) {
    for (int frame = 0; frame < rate / 2; frame++) {
        for (int count = 480 * frame / rate; count < 480 * (frame + 1) / rate; count++) {
            move_mouse(direction, 0);
        }
        run_frames(1);
    }
    run_seconds(0.1);
}

TEST_ROWS(the_same_travel_of_the_mouse_turns_the_same, COUNT(rates)) {
    open_at(rates[row]);
    sweep_mouse(rates[row], 1);
    ck_assert_int_eq(counts()->turned, 60);
    sweep_mouse(rates[row], -1);
    ck_assert_int_eq(counts()->turned, 0);

    // A flick is more than a tick's range can hold.
    move_mouse(4 * 5 * MOST_TURN, 0);
    run_seconds(0.2);
    ck_assert_int_eq(counts()->turned, (intmax_t)5 * MOST_TURN);
}

// Ticks take the travel of two frames and then of three, but the view is given every frame's share.
TEST_ROWS(the_view_keeps_up_with_the_mouse_in_every_frame, COUNT(rates)) {
    open_at(rates[row]);
    for (int frame = 1; frame <= 100; frame++) {
        float lead[RP_MAX_RANGES];
        move_mouse(3, 0);
        run_frames(1);
        rp_mapper_lead(&app->session.mapper, 0, app->blend, lead);
        ck_assert_double_eq_tol(counts()->turned + (double)lead[0], frame * 3 / 4.0, 0.001);
    }
}

TEST(a_slow_mouse_takes_over_from_a_pad_and_loses_no_travel) {
    open_at(60);
    press_button(plug_pad(), BUTTON(A));
    sweep_mouse(60, 1);
    ck_assert_int_eq(counts()->turned, 60);
    ck_assert_int_eq(app->skin.device, RP_KEYBOARD_DEVICE);
}

TEST(a_state_lasts_as_long_as_its_key_and_an_action_one_tick) {
    open_at(144);
    set_key(KEY(SPACE), true);
    set_key(KEY(X), true);
    int from = session_tick();
    for (int i = 0; i < 10; i++) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {KEY(SPACE)}}});
        run_seconds(0.05);
    }
    int ticks = session_tick() - from;
    set_key(KEY(X), false);
    run_seconds(0.1);
    ck_assert_int_eq(counts()->held_ticks[FIRE], ticks);
    ck_assert_int_eq(counts()->held_ticks[JUMP], 1);
}

TEST(a_key_with_no_name_and_a_fifth_mouse_button_do_nothing) {
    open_at(60);
    uint64_t presses = app->session.mapper.press_count;
    press_key(KEY(UNKNOWN));
    press_key(KEY(VOLUMEUP));
    press_key(KEY(AUDIOPLAY));
    click_at((rp_point){1, 1}, SDL_BUTTON_X2);
    ck_assert(rp_is_playing(app));
    ck_assert_uint_eq(app->session.mapper.press_count, presses);
}
