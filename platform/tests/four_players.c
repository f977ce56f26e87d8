// Up to four players through the window: their devices, their results and their recording.
#include "support/dash.h"
#include "support/eye.h"
#include "ui/widgets.h"

enum { RUN };

static SDL_Joystick *pads[RP_MAX_PLAYERS];

static void open_race(int game, int players, int pad_count) {
    open_dash_launcher();
    for (int i = 0; i < pad_count; i++) {
        pads[i] = plug_pad();
    }
    start_dash(game, "lanes", players);
}

static const char *honks(void) {
    const int32_t *scores = RP_CORE(dash_world())->score_of;
    return text_of("%d %d %d %d", scores[0], scores[1], scores[2], scores[3]);
}

// They set off in the order 3, 2, 4, 1.
TEST_ROWS(four_record_from_keys_and_pads_in_split_screen_and_it_verifies, 2) {
    open_race(row, 4, 2);
    set_button(pads[0], BUTTON(DPAD_RIGHT), true);
    run_frames(4);
    set_key(KEY(RIGHT), true);
    run_frames(4);
    set_button(pads[1], BUTTON(DPAD_RIGHT), true);
    run_frames(4);
    set_key(KEY(D), true);
    run_frames(4);
    save_dash_picture(text_of("hints-%d", row));
    press_button(pads[1], BUTTON(A));
    set_axis(pads[0], AXIS(RIGHTX), 100);
    set_frame_rate(10);
    run_seconds(5);
    ASSERT_SCREEN(result);
    save_dash_picture(text_of("result-%d", row));

    const int32_t *places = RP_CORE(dash_world())->place_of;
    ck_assert(places[2] == 1 && places[1] == 2 && places[3] == 3 && places[0] == 4);
    ck_assert_str_eq(honks(), "0 0 0 1");
    ck_assert_str_eq(rp_result_headline(dash_world()), "Player 3 wins");
    ck_assert(dash_huds[3].calls > 0 && dash_huds[3].size.x == DASH_WIDTH / 2.0F);
    uint64_t hash = rp_world_hash(dash_world());
    close_app();
    const char *recording = nth_file("user", ".replay", 0);
    rp_library library = dash_library();
    ASSERT_CONTAINS(read_text(recording), "players 4\n");
    ASSERT_CONTAINS(read_text(recording), " run p2.run p3.run p4.run p4.honk\n");
    ASSERT_CONTAINS(read_text(recording), " p3.drift=4 ");
    ck_assert(verify_recording_of(&library, recording) == hash);
}

TEST_ROWS(pads_go_in_order_but_first_to_those_who_have_no_keys, 3) {
    static const char *const wanted[] = {"0 0 1 2", "1 0 2 3", "1 2 3 4"};
    const char *seats = wanted[row];
    open_race(DASH_2D, 4, row + 2);
    for (int pad = 0; pad < row + 2; pad++) {
        for (int press = 0; press <= pad; press++) {
            press_button(pads[pad], BUTTON(A));
        }
    }
    ck_assert_str_eq(honks(), seats);
}

TEST(each_hud_has_its_own_players_keys_and_pages) {
    open_race(DASH_2D, 3, 1);
    press_button(pads[0], BUTTON(LEFTSHOULDER));
    ck_assert_str_eq(dash_huds[0].run_key, "D");
    ck_assert_str_ne(dash_huds[1].run_key, "D");
    ck_assert(dash_huds[0].page_turns == 0 && dash_huds[2].page_turns == 1);
}

TEST(too_few_devices_pause_the_play_and_it_says_so) {
    open_race(DASH_2D, 4, 1);
    ASSERT_SCREEN(pause);
    ASSERT_CONTAINS(notices(), "too few devices");
    save_dash_picture("too-few");
}

TEST(an_unplugged_pad_is_named_and_goes_back_to_its_player) {
    open_race(DASH_2D, 4, 4);
    for (int pad = 0; pad < 4; pad++) {
        press_button(pads[pad], BUTTON(A));
    }
    unplug_pad(pads[2]);
    ASSERT_SCREEN(pause);
    ASSERT_CONTAINS(notices(), "Player 3's gamepad is unplugged. Plug it in again.");
    pads[2] = plug_pad();
    press_button(pads[0], BUTTON(START));
    press_button(pads[2], BUTTON(A));
    ck_assert_str_eq(honks(), "1 1 2 1");
}

TEST(keys_given_to_a_third_player_work_and_are_kept) {
    enum { GAME_ROW = 1 }; // the page has one, as there are two games
    open_race(DASH_2D, 3, 0);
    choose_row(PAUSE_CONTROLS);
    change_row(GAME_ROW + CONTROLS_DEVICE, 1);
    change_row(GAME_ROW + CONTROLS_DEVICE, 1);
    choose_row(GAME_ROW + CONTROLS_FIRST + RUN);
    press_key(KEY(KP_6));
    save_dash_picture("controls");
    open_race(DASH_2D, 3, 0);
    set_key(KEY(KP_6), true);
    run_frames(2);
    ck_assert(rp_is_playing(app) && is_held(2, RUN) && !is_held(0, RUN) && !is_held(1, RUN));
}

TEST(the_launcher_offers_each_number_from_the_games_least) {
    open_dash_launcher();
    choose_row(0);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(app->titles[0].choice.players, 2 + i % 3);
        change_row(GAME_PLAYERS, 1);
    }
    save_dash_picture("launcher");
    choose_row(GAME_PLAY);
    ck_assert_int_eq(rp_players(dash_world()), 4);
}
