// What a play sounds like.
#include "support/ear.h"
#include "support/navigate.h"

static void open_heard(const char *level) {
    start_listening();
    open_probe(level);
    run_frames(10);
}

// After a menu's own sounds are over.
static int level_now(void) {
    listen_for(1);
    return listen_now().left;
}

static void walk(SDL_Scancode key, int pixels) {
    for (int i = 0; i < pixels / 2; i++) {
        tap_key(key);
        run_frames(2);
    }
    run_frames(2);
}

TEST(a_hum_falls_in_a_straight_line_with_distance) {
    open_heard("noisy");
    double nearest = listen_now().left;
    ck_assert_double_gt(nearest, TONE_LEVEL / 4.0);
    for (int quarter = 1; quarter <= 4; quarter++) {
        walk(KEY(D), 50);
        run_frames(5);
        ck_assert_double_eq_tol(listen_now().left / nearest, 1 - quarter / 4.0, 0.03);
    }
    walk(KEY(A), 100);
    ck_assert_double_eq_tol(listen_now().left / nearest, 0.5, 0.03);
}

TEST(a_sound_comes_from_its_side_of_the_picture) {
    open_heard("still");
    walk(KEY(A), 140);
    press_key(KEY(X));
    heard sound = listen_now();
    ck_assert(sound.right > 0 && sound.left > sound.right * 3 / 2);
}

TEST(a_hum_waits_through_a_pause_and_ends_with_its_play) {
    open_heard("noisy");
    int level = level_now();
    ask_for_pause();
    ck_assert_int_eq(level_now(), 0);
    go_back();
    ck_assert_int_eq(level_now(), level);
    ask_for_pause();
    choose_row(PAUSE_AGAIN);
    run_frames(10);
    ck_assert_int_eq(level_now(), level);
    press_key(KEY(Q));
    set_frame_rate(10);
    run_seconds(3);
    ck_assert_int_eq(level_now(), 0);
}

TEST(a_long_sound_waits_through_a_pause_however_many_came_after_it) {
    open_heard("still");
    press_key(KEY(X));
    for (int i = 0; i < 30; i++) {
        press_key(KEY(X));
        listen_for(0.02);
    }
    ask_for_pause();
    listen_for(0.3);
    ck_assert_int_eq(listen_now().left, 0);
    listen_for(3);
    go_back();
    listen_for(0.6);
    ck_assert_int_gt(listen_now().left, TONE_LEVEL / 4);
}

TEST(the_volume_setting_is_heard) {
    open_heard("noisy");
    double before = level_now();
    ask_for_pause();
    choose_row(PAUSE_SETTINGS);
    for (int i = 0; i < 4; i++) {
        change_row(SET_SOUNDS, -1);
    }
    go_back();
    go_back();
    ck_assert_double_eq_tol(level_now() / before, 0.5, 0.03);
}

TEST(with_no_audio_device_the_game_runs_silent) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    open_probe("noisy");
    press_key(KEY(X));
    ask_for_pause();
    go_back();
    ck_assert(rp_audio_is_silent(app->audio) && rp_is_playing(app));
    ck_assert_int_eq(counts()->presses[FIRE], 1);
}
