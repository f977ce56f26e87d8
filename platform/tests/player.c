// The replay player, rewinding and taking over, with the probe.
#include "support/ear.h"
#include "support/navigate.h"

#define HEAD "reprise-replay 1\ngame probe\n"

static void open_long(const char *inputs) {
    write_text("long.replay", text_of(HEAD "level still\n%s", inputs));
    open_replay("long.replay");
}

static rp_point in_points(rp_rect box, float along) {
    rp_rect shown = app->skin.shown;
    float scale = rp_window_points(&app->window).x / shown.width;
    return (rp_point){(box.x + box.width * along - shown.x) * scale,
                      (box.y + box.height / 2 - shown.y) * scale};
}

static void give(int hand, SDL_Joystick *pad, rp_player_command command) {
    static const int ways[][2] = {[RP_TICK_BACK] = {KEY(LEFT), BUTTON(DPAD_LEFT)},
                                  [RP_PLAY_OR_PAUSE] = {KEY(SPACE), BUTTON(A)},
                                  [RP_TICK_ON] = {KEY(RIGHT), BUTTON(DPAD_RIGHT)},
                                  [RP_GO_TO_START] = {KEY(HOME), BUTTON(LEFTSTICK)},
                                  [RP_FASTER] = {KEY(UP), BUTTON(DPAD_UP)},
                                  [RP_INSPECT] = {KEY(I), BUTTON(Y)},
                                  [RP_TAKE_OVER] = {KEY(T), BUTTON(X)}};
    if (hand == BY_MOUSE) {
        click_at(in_points(rp_button_box(&app->player, command), 0.5F), SDL_BUTTON_LEFT);
    } else if (hand == BY_PAD) {
        press_button(pad, (SDL_GameControllerButton)ways[command][1]);
    } else {
        press_key((SDL_Scancode)ways[command][0]);
    }
}

TEST_ROWS(one_device_alone_works_the_player, HANDS) {
    open_long("1000 right\n");
    SDL_Joystick *pad = use_hand(row);
    give(row, pad, RP_PLAY_OR_PAUSE);
    give(row, pad, RP_GO_TO_START);
    run_frames(5);
    ck_assert_int_eq(session_tick(), 0);
    for (int i = 0; i < 3; i++) {
        give(row, pad, RP_TICK_ON);
    }
    give(row, pad, RP_TICK_BACK);
    ck_assert_int_eq(counts()->held_ticks[RIGHT], 2);
    give(row, pad, RP_FASTER);
    give(row, pad, RP_INSPECT);
    ck_assert(app->player.speed == 1 && app->player.inspecting);
    give(row, pad, RP_TAKE_OVER);
    run_frames(5);
    ck_assert(rp_is_playing(app) && app->session.stage->replay == NULL);
    ck_assert_int_eq(counts()->held_ticks[RIGHT], 2);
    ck_assert_int_eq(counts()->presses[JUMP] + counts()->presses[FIRE], 0);
}

TEST_ROWS(a_speed_is_so_many_ticks_a_second, RP_FASTEST - RP_SLOWEST + 1) {
    open_long("100000 -\n");
    for (int i = 0; i < 5; i++) {
        press_key(KEY(DOWN));
    }
    for (int i = 0; i < row; i++) {
        press_key(KEY(UP));
    }
    int from = session_tick();
    run_frames(64);
    ck_assert_int_eq(session_tick() - from, 8 << row);
}

TEST(the_timeline_is_clicked_and_dragged) {
    open_long("6000 right\n");
    press_key(KEY(SPACE));
    rp_point start = in_points(rp_timeline_box(&app->player), 0.75F);
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                          .x = (int)start.x, .y = (int)start.y}});
    run_frames(2);
    // A point of the window is about 20 ticks.
    ck_assert_double_eq_tol(session_tick(), 4500, 25);
    point_at(in_points(rp_timeline_box(&app->player), 0.25F));
    run_frames(2);
    ck_assert_double_eq_tol(session_tick(), 1500, 25);
    ck_assert_int_eq(counts()->held_ticks[RIGHT], session_tick());
    SDL_PushEvent(&(SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    run_frames(1);
    point_at(in_points(rp_timeline_box(&app->player), 0.9F));
    run_frames(2);
    ck_assert_double_eq_tol(session_tick(), 1500, 25);
}

TEST(a_seek_in_an_hour_costs_at_most_300_steps) {
    enum { HOUR = 3600 * RP_TICKS_PER_SECOND };
    open_long(text_of("%d fire\n", HOUR));
    rp_stage *stage = app->session.stage;
    while (stage->checked < HOUR) {
        run_frames(1);
    }
    uint32_t random[RP_RANDOM_WORDS];
    rp_random_seed(random, 1);
    for (int i = 0; i < 2000; i++) {
        int32_t tick = rp_random_range(random, 0, HOUR);
        int64_t before = stage->play->steps;
        rp_player_seek(&app->player, tick);
        ASSERT(stage->play->steps - before <= 300, "%d steps to tick %d",
               (int)(stage->play->steps - before), tick);
        ASSERT(counts()->held_ticks[FIRE] == tick, "tick %d", tick);
    }
}

TEST(the_mark_is_where_the_run_leaves_its_golden) {
    open_probe_recording_to("still", "mine.replay");
    run_frames(200);
    close_app();
    open_replay("mine.replay");
    const rp_stage *stage = app->session.stage;
    ck_assert(stage->golden != NULL && rp_verdict_tick(&stage->verdict) == -1);
    write_text("mine.replay",
               text_of(HEAD "level still\n130 -\n%d left\n", stage->play->ticks - 130));
    open_replay("mine.replay");
    press_key(KEY(G));
    ck_assert_int_eq(session_tick(), 131);
    ck_assert(app->player.paused);
}

TEST(a_click_on_an_actor_inspects_it) {
    open_long("100 -\n");
    rp_rect picture = rp_player_picture(&app->player);
    click_at(in_points(picture, 0.5F), SDL_BUTTON_LEFT);
    ck_assert(app->player.inspecting);
    ck_assert_uint_eq(app->player.inspected, rp_find(app->session.stage->play->world, "player"));
    press_key(KEY(A));
    ck_assert_uint_eq(app->player.inspected, RP_NO_ACTOR);
}

// The first press of fire starts a sound of 2 s.
TEST(a_seek_fires_no_sound_and_leaves_the_loops_right) {
    start_listening();
    write_text("long.replay", HEAD "level noisy\n100 -\n50 right\n1 fire\n50 right\n400 -\n");
    open_replay("long.replay");
    run_frames(10);
    double nearest = listen_now().left;
    ck_assert_double_gt(nearest, TONE_LEVEL / 4.0);
    // The player is then beyond the hum's reach, and at tick 150 half way to that.
    rp_player_seek(&app->player, 202);
    run_frames(6);
    ck_assert_int_eq(listen_now().peak, 0);
    rp_player_seek(&app->player, 150);
    rp_audio_update(app->audio, 1);
    ck_assert_double_eq_tol(listen_now().left / nearest, 0.5, 0.03);
}

TEST_ROWS(a_rewind_cuts_the_recording_back, 2) {
    open_probe_recording_to("still", "mine.replay");
    SDL_Joystick *pad = row == 1 ? plug_pad() : NULL;
    run_frames(230);
    press_key(KEY(SPACE));
    run_frames(300);
    press_key(KEY(SPACE));
    int from = session_tick();
    row == 1 ? set_button(pad, BUTTON(BACK), true) : set_key(KEY(BACKSPACE), true);
    run_frames(100);
    ck_assert_double_eq_tol(session_tick(), from - 200, 5);
    ck_assert_int_eq(counts()->presses[JUMP], 1);
    row == 1 ? set_button(pad, BUTTON(BACK), false) : set_key(KEY(BACKSPACE), false);
    run_frames(3);
    // What is on the disk is cut at once.
    ck_assert_ptr_null(strstr(strstr(read_text("mine.replay"), "jump") + 1, "jump"));
    press_key(KEY(Q));
    set_frame_rate(10);
    run_seconds(3);
    ASSERT_SCREEN(result);
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    ck_assert(!app->session.is_best && close_app());
    ck_assert(verify_recording("mine.replay") == hash);
    ck_assert(verify_recording(nth_file("user/recordings", ".replay", 0)) == hash);
}

TEST(quitting_in_the_middle_of_a_rewind_keeps_what_is_left) {
    open_probe_recording_to("glide", "mine.replay");
    run_frames(100);
    set_key(KEY(BACKSPACE), true);
    run_frames(80);
    ck_assert_int_eq(session_tick(), 0);
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    ck_assert(close_app() && verify_recording("mine.replay") == hash);
}

static void drop_file(const char *path) {
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup(path)}};
    SDL_PushEvent(&event);
    run_frames(1); // NOLINT(clang-analyzer-unix.Malloc): the app frees a dropped file's name
}

TEST(the_launcher_lists_recordings_and_plays_a_dropped_file) {
    write_text("user/recordings/2026-01-01-000000-00-probe-still.replay",
               HEAD "level still\n7 -\n");
    write_text("user/recordings/2026-01-02-000000-00-probe-glide.replay",
               HEAD "level glide\n8 -\n");
    write_text("user/recordings/kept.replay", HEAD "9 -\n");
    write_text("dropped.replay", HEAD "10 -\n");
    open_launcher(0);
    choose_row(HOME_RECORDINGS);
    for (int i = 0; i < 3; i++) {
        choose_row(i);
        ck_assert_int_eq(app->demo->replay->ticks, 9 - i);
        go_back();
    }
    drop_file("dropped.replay");
    ck_assert_int_eq(app->demo->replay->ticks, 10);
    drop_file(BEEP);
    ASSERT_CONTAINS(notices(), BEEP);
}
