// Every play is recorded: what is kept, and what a full disk does.
#include "user/recordings.h"

#include "support/navigate.h"

static void score(int points) {
    for (int i = 0; i < points; i++) {
        press_key(KEY(SPACE));
    }
}

static void play_again(void) {
    ask_for_pause();
    choose_row(PAUSE_AGAIN);
    agree_if_asked();
}

TEST(the_latest_fifty_and_the_best_are_kept) {
    write_text("user/recordings/keep-this.replay", "renamed");
    open_probe("still");
    score(2);
    play_again();
    score(3);
    uint64_t best = rp_world_hash(app->session.stage->play->world);
    const char *paths[RP_RECORDINGS_KEPT];
    for (int i = 0; i < RP_RECORDINGS_KEPT; i++) {
        play_again();
        paths[i] = text_of("%s", app->session.recording);
    }
    score(1);
    close_app();

    ck_assert_int_eq(count_files("user/recordings", ".replay"), 50 + 1);
    ck_assert_int_eq(count_files("user/recordings", ".golden"), 50);
    ck_assert_str_eq(read_text("user/recordings/keep-this.replay"), "renamed");
    for (int i = 0; i < RP_RECORDINGS_KEPT; i++) {
        verify_recording(paths[i]);
    }
    ck_assert_int_eq(count_files("user/best", ""), 2);
    ck_assert(verify_recording(nth_file("user/best", ".replay", 0)) == best);
}

#define HEAD "reprise-replay 1\ngame probe\n"

static void write_dated(const char *folder, int year) {
    for (int i = 0; i < RP_RECORDINGS_KEPT; i++) {
        const char *path =
            text_of("%s/recordings/%d-01-01-000000-%02d-probe-custom.replay", folder, year, i);
        char *golden = rp_golden_path(path);
        char *level = rp_with_ending(path, RP_LEVEL_COPY_ENDING "/mine.json");
        write_text(path, HEAD "level ./mine.json\n120 -\n");
        write_text(golden, "");
        write_text(level, "");
        free(golden);
        free(level);
    }
}

// Under a folder called replays, the goldens are in another tree.
TEST_ROWS(a_recording_goes_with_its_golden_and_its_level, 2) {
    const char *folder = row == 0 ? "user" : "replays/user";
    const char *newest = text_of("%s/recordings/2002-01-01-000000-00-probe-still.replay", folder);
    write_dated(folder, 2001);
    write_text(newest, HEAD "level still\n60 -\n60 left\n");
    rp_prune_recordings(folder, newest, NULL);
    ck_assert_int_eq(count_files(".", ".replay"), 50);
    ck_assert_int_eq(count_files(".", ".golden"), 49);
    ck_assert_int_eq(count_files(".", "mine.json"), 49);
    ASSERT_CONTAINS(nth_file(".", ".replay", 0), "2001-01-01-000000-01");
}

TEST(a_new_recording_is_kept_though_the_clock_was_once_ahead) {
    write_dated("user", 2999);
    open_probe("still");
    const char *path = text_of("%s", app->session.recording);
    set_frame_rate(10);
    run_seconds(3);
    close_app();
    verify_recording(path);
    ck_assert_int_eq(count_files("user/recordings", ".replay"), 50);
}

TEST(a_win_shows_its_result_and_its_recording_can_be_watched_after_a_restart) {
    open_probe("still");
    score(2);
    press_key(KEY(Q));
    set_frame_rate(10);
    run_seconds(3);
    ASSERT_SCREEN(result);
    ck_assert(app->session.is_best);
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    choose_row(RESULT_REVIEW);
    ASSERT_CONTAINS(app->demo->replay->path, "user/recordings/");
    run_seconds(3.5);
    ck_assert(rp_world_hash(app->demo->play->world) == hash);
    go_back();
    choose_row(RESULT_AGAIN);
    ck_assert(rp_is_playing(app) && counts()->presses[JUMP] == 0);

    open_launcher(0);
    const rp_score *best =
        rp_best_score(&app->scores, &app->titles[0].choice, app->titles[0].content);
    ck_assert(best != NULL && best->score == 2 && best->won);
    choose_row(HOME_PROBE);
    choose_row(GAME_WATCH_BEST);
    ASSERT_CONTAINS(app->demo->replay->path, "user/best/");
    run_seconds(3.5);
    ck_assert(rp_world_hash(app->demo->play->world) == hash);
}

TEST(a_recording_of_a_level_given_by_path_outlasts_edits_to_it) {
    probe_library(0);
    write_text("my levels/mine.json", read_text("assets/probe/levels/glide.json"));
    open_probe_recording_to("my levels/mine.json", "out/my play.replay");
    score(2);
    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    write_text("my levels/mine.json", read_text("assets/probe/levels/still.json"));
    close_app();
    ck_assert(verify_recording("out/my play.replay") == hash);
    ck_assert(remove("my levels/mine.json") == 0 && rename("user", "moved") == 0);
    ck_assert(verify_recording(nth_file("moved", ".replay", 0)) == hash);
}

TEST(a_full_disk_is_reported_and_the_recording_catches_up_when_there_is_room) {
    open_probe_recording_to("still", "mine.replay");
    set_frame_rate(10);
    const char *golden = read_text("mine.golden");
    limit_file_size(strlen(golden) + 10);
    score(10);
    lift_file_limit();
    ASSERT_CONTAINS(notices(), "mine.golden: cannot write");
    ck_assert(rp_is_playing(app) && counts()->presses[JUMP] == 10);
    ck_assert_str_eq(read_text("mine.golden"), golden);

    uint64_t hash = rp_world_hash(app->session.stage->play->world);
    ck_assert(close_app());
    ck_assert(verify_recording("mine.replay") == hash);
}

TEST(a_disk_that_stays_full_leaves_a_replay_that_loads) {
    open_probe_recording_to("still", "mine.replay");
    set_frame_rate(10);
    run_seconds(1.5);
    limit_file_size(strlen(read_text("mine.replay")) + 3);
    score(10);
    bool whole = close_app();
    lift_file_limit();
    ck_assert(!whole);
    rp_error error;
    rp_library library = probe_library(0);
    rp_replay *replay = rp_replay_load(&library, "mine.replay", &error);
    ASSERT(replay != NULL, "%s", error.text);
    ck_assert_int_eq(replay->ticks, 60);
    rp_replay_free(replay);
}
