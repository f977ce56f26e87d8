// No single press ends a play that there is something to lose of.
#include "support/navigate.h"

static void start_and_score(void) {
    open_launcher(0);
    choose_row(HOME_PROBE);
    choose_row(GAME_PLAY);
    press_key(KEY(SPACE));
}

static void assert_play_is_kept(void) {
    ck_assert(!app->quitting && !app->session.over && counts()->presses[JUMP] == 1);
}

TEST_ROWS(starting_again_and_leaving_ask_with_no_in_focus, 2 * HANDS) {
    int choice = row < HANDS ? PAUSE_AGAIN : PAUSE_LEAVE;
    start_and_score();
    use_hand(row % HANDS);
    ask_for_pause();
    choose_row(choice);
    ASSERT_SCREEN(question);
    choose_row(rp_ui_focus(app));
    ASSERT_SCREEN(pause);
    choose_row(choice);
    go_back();
    assert_play_is_kept();
    choose_row(choice);
    choose_row(ANSWER_YES);
    if (choice == PAUSE_AGAIN) {
        ck_assert(rp_is_playing(app) && counts()->presses[JUMP] == 0);
    } else {
        ASSERT_SCREEN(game);
    }
}

TEST_ROWS(taking_over_a_demo_asks_while_a_play_waits, HANDS) {
    start_and_score();
    press_key(KEY(P));
    int32_t tick = session_tick();
    run_frames(40);
    press_key(KEY(T));
    ASSERT_SCREEN(question);
    int32_t demo_tick = app->demo->play->tick;
    use_hand(row);
    run_frames(5);
    choose_row(ANSWER_NO);
    assert_play_is_kept();
    ck_assert(rp_is_watching(app) && session_tick() == tick && app->demo->play->tick == demo_tick);
    press_key(KEY(T));
    choose_row(ANSWER_YES);
    ck_assert(rp_is_playing(app) && app->session.assisted && counts()->presses[JUMP] == 2);
}

TEST(the_question_goes_with_its_demo) {
    start_and_score();
    press_key(KEY(P));
    press_key(KEY(T));
    press_key(KEY(P));
    ASSERT_SCREEN(pause);
    assert_play_is_kept();
}

TEST(with_no_launcher_escape_closes_a_demo_and_asks_before_ending_a_long_play) {
    open_probe("still");
    press_key(KEY(SPACE));
    press_key(KEY(P));
    press_key(KEY(ESCAPE));
    ck_assert_ptr_null(app->demo);
    assert_play_is_kept();
    go_back();
    set_frame_rate(10);
    run_seconds(32);
    press_key(KEY(ESCAPE));
    ASSERT_SCREEN(question);
    press_key(KEY(ESCAPE));
    assert_play_is_kept();
    press_key(KEY(ESCAPE));
    choose_row(ANSWER_YES);
    ck_assert(app->quitting);
}
