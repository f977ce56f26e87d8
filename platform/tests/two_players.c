// Two players on one keyboard, on two pads, or on one of each.
#include "support/navigate.h"

#define ASSERT_JUMPS(first, second)                              \
    do {                                                         \
        ck_assert_int_eq(counts()->presses[JUMP], first);        \
        ck_assert_int_eq(counts()->rival_presses[JUMP], second); \
    } while (0)

TEST(they_share_a_keyboard) {
    open_probe("pair");
    set_key(KEY(A), true);
    set_key(KEY(RIGHT), true);
    press_key(KEY(J));
    press_key(KEY(SPACE));
    ck_assert(is_held(0, LEFT) && !is_held(0, RIGHT) && is_held(1, RIGHT) && !is_held(1, LEFT));
    ASSERT_JUMPS(0, 1);
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    close_app();
    ck_assert(verify_recording(nth_file("user", ".replay", 0)) == hash);
}

TEST(each_keeps_a_pad_whoever_presses_most) {
    open_probe("pair");
    SDL_Joystick *second = plug_pad();
    SDL_Joystick *first = plug_pad();
    press_button(first, BUTTON(A));
    press_button(first, BUTTON(A));
    for (int i = 0; i < 3; i++) {
        press_button(second, BUTTON(A));
    }
    press_button(first, BUTTON(A));
    press_button(first, BUTTON(A));
    ASSERT_JUMPS(4, 3);
}

TEST_ROWS(a_pad_goes_to_the_one_who_is_not_on_the_keyboard, 2) {
    open_probe("pair");
    SDL_Joystick *pad = plug_pad();
    press_key(row == 0 ? KEY(F) : KEY(J));
    press_button(pad, BUTTON(A));
    press_button(pad, BUTTON(A));
    ASSERT_JUMPS(1 + row, 2 - row);
}

TEST(the_second_player_gets_the_pad_even_if_it_was_pressed_first) {
    open_probe("pair");
    SDL_Joystick *pad = plug_pad();
    press_button(pad, BUTTON(LEFTSTICK));
    set_key(KEY(A), true);
    press_button(pad, BUTTON(A));
    ASSERT_JUMPS(0, 1);
    ck_assert(is_held(0, LEFT));
}

TEST_ROWS(a_pad_that_is_plugged_in_again_goes_back_to_its_player, 2) {
    open_probe("pair");
    SDL_Joystick *pads[] = {plug_pad(), NULL};
    pads[1] = plug_pad();
    press_button(pads[0], BUTTON(A));
    press_button(pads[1], BUTTON(A));
    unplug_pad(pads[row]);
    ASSERT_SCREEN(pause);
    pads[row] = plug_pad();
    press_button(pads[1 - row], BUTTON(START));
    press_button(pads[row], BUTTON(A));
    ASSERT_JUMPS(2 - row, 1 + row);
}

TEST(they_keep_their_sides_when_the_second_starts_a_rematch) {
    open_probe("pair");
    SDL_Joystick *first = plug_pad();
    SDL_Joystick *second = use_hand(BY_PAD);
    press_button(first, BUTTON(A));
    press_button(second, BUTTON(A));
    ask_for_pause();
    choose_row(PAUSE_AGAIN);
    choose_row(ANSWER_YES);
    ASSERT_JUMPS(0, 0);
    press_button(second, BUTTON(A));
    ASSERT_JUMPS(0, 1);
    press_button(first, BUTTON(A));
    ASSERT_JUMPS(1, 1);
}
