// Every menu works by keyboard alone, by mouse alone and by pad alone.
#include "support/navigate.h"

static const rp_setup *played(void) {
    ck_assert(rp_is_playing(app));
    return &app->session.stage->play->setup;
}

TEST_ROWS(the_launcher_starts_what_was_chosen, HANDS) {
    open_launcher(0);
    use_hand(row);
    choose_row(HOME_PROBE);
    ASSERT_SCREEN(game);
    choose_row(GAME_WATCH);
    ck_assert_ptr_nonnull(app->demo);
    ASSERT_CONTAINS(app->demo->replay->path, "replays/probe/");
    go_back();
    ck_assert_ptr_null(app->demo);

    change_row(GAME_LEVEL, -1);
    change_row(GAME_MOOD, 1);
    choose_row(GAME_PLAY);
    ck_assert_str_eq(played()->level, "noisy");
    ck_assert_int_eq(played()->options[0], 1);
    ASSERT_CONTAINS(read_text(app->session.recording), "\noption mood wild\n");
    run_frames(3);
    ck_assert_mem_eq(counts(), &(probe_state){0}, sizeof(probe_state));

    ask_for_pause();
    choose_row(PAUSE_LEAVE);
    ASSERT_SCREEN(game);
    change_row(GAME_PLAYERS, 1);
    choose_row(GAME_PLAY);
    ck_assert_str_eq(played()->level, "pair");
    ck_assert_int_eq(played()->players, 2);

    ask_for_pause();
    choose_row(PAUSE_LEAVE);
    go_back();
    go_back();
    ASSERT_SCREEN(home);
    ck_assert(!app->quitting);
    choose_row(HOME_QUIT);
    ck_assert(app->quitting);
}

TEST_ROWS(a_long_list_of_games_scrolls, HANDS) {
    open_launcher(MOST_COPIES);
    use_hand(row);
    choose_row(MOST_COPIES);
    choose_row(GAME_PLAY);
    ck_assert_str_eq(played()->game->id, "copy7");
}

TEST_ROWS(the_pause_menu_resumes_restarts_and_quits, HANDS) {
    open_probe("still");
    use_hand(row);
    run_frames(20);
    ask_for_pause();
    ASSERT_SCREEN(pause);
    choose_row(PAUSE_RESUME);
    ck_assert(rp_is_playing(app) && session_tick() >= 20);
    ask_for_pause();
    choose_row(PAUSE_AGAIN);
    ck_assert(rp_is_playing(app) && session_tick() < 5);
    ask_for_pause();
    choose_row(PAUSE_LEAVE);
    ck_assert(app->quitting);
}

#define ASSERT_SETTINGS(...) \
    ck_assert_str_eq(describe(app->settings), describe((rp_settings){__VA_ARGS__}))

static const char *describe(rp_settings settings) {
    return text_of("%d %d %d %d %d %d %d", settings.music_volume, settings.sound_volume,
                   settings.dead_zone, settings.full_screen, settings.shake, settings.flashes,
                   (int)settings.quality_3d);
}

static bool is_full_screen(void) {
    return (SDL_GetWindowFlags(app->window.window) & SDL_WINDOW_FULLSCREEN) != 0;
}

TEST_ROWS(settings_change_outlast_a_restart_and_reset, HANDS) {
    open_launcher(0);
    use_hand(row);
    choose_row(HOME_SETTINGS);
    change_row(SET_MUSIC, -1);
    for (int i = 0; i < 3; i++) {
        change_row(SET_SOUNDS, 1);
    }
    change_row(SET_DEAD_ZONE, 1);
    choose_row(SET_SHAKE);
    change_row(SET_FLASHES, -1);
    change_row(SET_QUALITY, -1);
    choose_row(SET_FULL_SCREEN);
    ck_assert(is_full_screen());

    open_launcher(0);
    use_hand(row);
    ASSERT_SETTINGS(70, 100, 30, true, false, false, RP_HIGH_QUALITY);
    ck_assert(is_full_screen());
    choose_row(HOME_SETTINGS);
    choose_row(SET_RESET);
    choose_row(SET_BACK);
    ASSERT_SCREEN(home);
    ASSERT_SETTINGS(80, 80, 25, false, true, true, RP_AUTO_QUALITY);
    ck_assert(!is_full_screen());
}

// Each hand has an input that jumps by default, or none, and one that it rebinds to.
static void press_input(int hand, SDL_Joystick *pad, bool rebound) {
    if (hand == BY_PAD) {
        press_button(pad, rebound ? BUTTON(RIGHTSHOULDER) : BUTTON(A));
    } else if (hand == BY_MOUSE && rebound) {
        click_at((rp_point){1, 1}, SDL_BUTTON_MIDDLE);
    } else {
        press_key(rebound ? KEY(K) : KEY(SPACE));
    }
}

static bool jumps(int hand, SDL_Joystick *pad, bool rebound) {
    int before = counts()->presses[JUMP];
    ck_assert(rp_is_playing(app));
    press_input(hand, pad, rebound);
    return counts()->presses[JUMP] > before;
}

static void open_controls(void) {
    ask_for_pause();
    choose_row(PAUSE_CONTROLS);
    ASSERT_SCREEN(controls);
}

static void close_controls(void) {
    choose_row(CONTROLS_BACK);
    choose_row(PAUSE_RESUME);
}

TEST_ROWS(a_rebinding_works_at_once_outlasts_a_restart_and_resets, HANDS) {
    open_probe("still");
    SDL_Joystick *pad = use_hand(row);
    open_controls();
    choose_row(CONTROLS_FIRST + JUMP);
    press_input(row, pad, true);
    close_controls();
    ck_assert(jumps(row, pad, true) && !jumps(row, pad, false));

    open_probe("still");
    pad = use_hand(row);
    ck_assert(jumps(row, pad, true) && !jumps(row, pad, false));
    open_controls();
    choose_row(CONTROLS_RESET);
    close_controls();
    ck_assert(!jumps(row, pad, true) && jumps(row, pad, false));
    close_app();
    ck_assert_ptr_null(strstr(read_text("user/bindings/probe.json"),
                              RP_LIST("\"K\"", "mouse_middle", "pad_rb")[row]));
}

TEST(a_rebinding_is_called_off_by_escape_a_reserved_key_the_wrong_device_or_waiting) {
    open_probe("still");
    SDL_Joystick *pad = plug_pad();
    open_controls();
    choose_row(CONTROLS_FIRST + JUMP);
    press_key(KEY(ESCAPE));
    choose_row(CONTROLS_FIRST + JUMP);
    press_key(KEY(P));
    ck_assert_ptr_null(app->demo);
    choose_row(CONTROLS_FIRST + JUMP);
    press_button(pad, BUTTON(B));
    choose_row(CONTROLS_FIRST + JUMP);
    set_frame_rate(10);
    run_seconds(5);
    press_key(KEY(K));
    ASSERT_SCREEN(controls);
    ck_assert(!app->quitting && !rp_path_exists("user/bindings"));
}

TEST(a_range_is_rebound_to_the_whole_axis_of_a_stick) {
    open_probe("still");
    SDL_Joystick *pad = use_hand(BY_PAD);
    open_controls();
    choose_row(CONTROLS_TURN);
    set_axis(pad, AXIS(RIGHTY), -100);
    set_axis(pad, AXIS(RIGHTY), 0);
    run_frames(1);
    close_controls();
    set_axis(pad, AXIS(RIGHTY), 100);
    run_frames(3);
    ck_assert_int_ge(counts()->turned, 20);
}

TEST(a_held_stick_moves_one_row_and_then_repeats) {
    open_launcher(MOST_COPIES);
    SDL_Joystick *pad = plug_pad();
    set_axis(pad, AXIS(LEFTY), 100);
    run_seconds(0.25);
    ck_assert_int_eq(rp_ui_focus(app), 1);
    run_seconds(0.4);
    int reached = rp_ui_focus(app);
    ck_assert_int_ge(reached, 3);
    unplug_pad(pad);
    run_seconds(0.4);
    ck_assert_int_eq(rp_ui_focus(app), reached);
}

TEST(a_held_key_runs_a_slider_but_flips_a_switch_once) {
    open_launcher(0);
    choose_row(HOME_SETTINGS);
    set_key(KEY(LEFT), true);
    run_seconds(1.5);
    set_key(KEY(LEFT), false);
    ck_assert_int_eq(app->settings.music_volume, 0);
    choose_row(SET_SHAKE);
    set_key(KEY(LEFT), true);
    for (int frame = 0; frame < 60; frame++) {
        run_frames(1);
        ck_assert(app->settings.shake);
    }
}

TEST(escape_pauses_a_game_from_the_launcher_and_quits_only_at_the_top) {
    open_launcher(0);
    choose_row(HOME_PROBE);
    choose_row(GAME_PLAY);
    press_key(KEY(ESCAPE));
    ASSERT_SCREEN(pause);
    choose_row(PAUSE_LEAVE);
    press_key(KEY(ESCAPE));
    ck_assert(!app->quitting);
    press_key(KEY(ESCAPE));
    ck_assert(app->quitting);
}

TEST(a_game_that_does_not_load_is_reported_and_left_out) {
    probe_library(0);
    write_text("assets/copy1/game.json", "{");
    open_launcher(2);
    ASSERT_CONTAINS(notices(), "assets/copy1/game.json:1: ");
    choose_row(1);
    choose_row(GAME_PLAY);
    ck_assert_str_eq(played()->game->id, "copy2");
}
