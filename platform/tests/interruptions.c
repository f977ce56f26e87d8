// A pause, a menu, a bundled run or a loss of focus spoils nothing, and leaves no key stuck.
#include "support/navigate.h"

static void pause_game(void) {
    press_key(KEY(RETURN));
}

static void open_settings(void) {
    pause_game();
    press_key(KEY(UP));
    press_key(KEY(UP));
    press_key(KEY(RETURN));
    ASSERT_SCREEN(settings);
}

static void watch_a_run(void) {
    press_key(KEY(P));
    ck_assert_ptr_nonnull(app->demo);
}

static void lose_focus(void) {
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    run_frames(1);
}

static void minimize(void) {
    send_window_event(SDL_WINDOWEVENT_MINIMIZED);
    run_frames(1);
}

static const struct {
    void (*begin)(void);
    bool hears_release; // of a key that is let go meanwhile
} interruptions[] = {{pause_game, true},
                     {open_settings, true},
                     {watch_a_run, true},
                     {lose_focus, false},
                     {minimize, false}};

static void return_to_play(void) {
    for (int i = 0; i < 3 && !rp_is_playing(app); i++) {
        go_back();
    }
    ck_assert(rp_is_playing(app));
}

TEST_ROWS(a_play_waits_and_its_recording_holds, COUNT(interruptions)) {
    open_probe_recording_to("still", "mine.replay");
    press_key(KEY(SPACE));
    set_key(KEY(D), true);
    run_frames(10);
    probe_state before = *counts();
    int tick = session_tick();

    interruptions[row].begin();
    if (interruptions[row].hears_release) {
        set_key(KEY(D), false);
    }
    press_key(KEY(X));
    move_mouse(400, 0);
    run_seconds(0.5);
    ck_assert_int_eq(session_tick(), tick);

    return_to_play();
    run_frames(10);
    ck_assert_mem_eq(counts(), &before, sizeof before);
    press_key(KEY(D));
    ck_assert_int_eq(counts()->presses[RIGHT], 2);

    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    ck_assert(close_app());
    ck_assert(verify_recording("mine.replay") == hash);
    ck_assert(verify_recording(nth_file("user", ".replay", 0)) == hash);
}

TEST(a_playback_ends_in_the_same_world_whatever_happens_to_it) {
    open_probe_recording_to("still", "mine.replay");
    set_frame_rate(10);
    for (int i = 0; i < 10; i++) {
        move_mouse(7 * i, 0);
        press_key(i % 2 == 0 ? KEY(SPACE) : KEY(A));
    }
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    set_frame_rate(60);

    open_replay("mine.replay");
    set_key(KEY(X), true);
    for (int i = 0; i < COUNT(interruptions); i++) {
        press_key(KEY(Q));
        interruptions[i].begin();
        run_frames(5);
        return_to_play();
    }
    run_seconds(3);
    ck_assert(rp_stage_is_at_end(app->session.stage));
    ck_assert(rp_world_hash(app->session.stage->play->world) == hash);
    close_app();
    ck_assert_int_eq(count_files("user/recordings", ".replay"), 1);
}

TEST(a_key_that_is_held_through_a_pause_is_still_held) {
    open_probe("still");
    set_key(KEY(X), true);
    run_frames(3);
    pause_game();
    return_to_play();
    run_frames(3);
    ck_assert(is_held(0, FIRE));
    ck_assert_int_eq(counts()->presses[FIRE], 1);
}

TEST(the_key_that_closes_a_menu_does_nothing_in_the_game_until_pressed_again) {
    write_json("user/bindings/probe.json",
               "{'reprise-bindings': 1, 'keyboard': {'states': {'fire': ['Space']}}}");
    open_probe("still");
    pause_game();
    set_key(KEY(SPACE), true);
    run_frames(5);
    ck_assert(rp_is_playing(app));
    ck_assert_int_eq(counts()->presses[FIRE] + counts()->presses[JUMP], 0);
    set_key(KEY(SPACE), false);
    set_key(KEY(SPACE), true);
    run_frames(5);
    ck_assert(is_held(0, FIRE));
}

TEST(a_bundled_run_starts_clean_and_leaves_the_play_waiting) {
    open_probe("still");
    press_key(KEY(SPACE));
    watch_a_run();
    set_frame_rate(10);
    run_seconds(1);
    ck_assert_int_eq(RP_CORE(app->demo->play->world)->score, 2);
    press_key(KEY(P));
    ck_assert_ptr_null(app->demo);
    ASSERT_SCREEN(pause);
    ck_assert_int_eq(counts()->presses[JUMP], 1);
}

TEST(a_level_with_no_bundled_run_says_so_and_plays_on) {
    open_probe("glide");
    press_key(KEY(P));
    ASSERT_CONTAINS(notices(), "no bundled run");
    ck_assert(rp_is_playing(app));
}

TEST(a_pause_puts_every_tick_so_far_on_the_disk) {
    open_probe_recording_to("still", "mine.replay");
    run_frames(20);
    pause_game();
    ASSERT_CONTAINS(read_text("mine.replay"), text_of("\n%d -\n", session_tick()));
}

TEST(the_overlay_key_changes_nothing_in_the_game) {
    open_probe("still");
    press_key(KEY(1));
    ck_assert(app->overlay && rp_is_playing(app));
    ck_assert_mem_eq(counts(), &(probe_state){0}, sizeof(probe_state));
}
