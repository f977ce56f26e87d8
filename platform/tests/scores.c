// Which best score stands as assets change, and that none is lost to a change.
#include "support/navigate.h"

#define SCORES "user/scores.json"
#define GLIDE "assets/probe/levels/glide.json"
#define STILL "assets/probe/levels/still.json"

static void score(int points) {
    for (int i = 0; i < points; i++) {
        press_key(KEY(SPACE));
    }
}

static void play_for(int points) {
    open_probe("still");
    score(points);
    close_app();
}

// As a new window shows it, or -1. Its recording must be there.
static int best_shown(void) {
    rp_error error;
    rp_library library = probe_library(0);
    rp_setup setup = rp_default_setup(&probe_game);
    ck_assert(rp_setup_set(&setup, "level", "still", (rp_place){0}, &error));
    rp_content *content = rp_setup_load(&setup, &library, &error);
    rp_scores scores = {0};
    ASSERT(content != NULL && rp_scores_load(&scores, "user", &error), "%s", error.text);
    const rp_score *best = rp_best_score(&scores, &setup, content);
    ck_assert(best == NULL || rp_path_exists(text_of("user/best/%s", best->replay)));
    int points = best != NULL ? best->score : -1;
    rp_scores_free(&scores);
    rp_content_free(content);
    return points;
}

static void write_order(const char *levels) {
    write_json("assets/probe/game.json",
               text_of("{'title': 'Probe', 'levels': [%s], 'modes': ['pair']}", levels));
}

// The level itself, one that the play never reaches, and the order of the levels.
TEST_ROWS(a_play_with_edits_to_the_own_assets_has_a_best_of_its_own, 3) {
    probe_library(0);
    write_order("'still', 'glide', 'noisy'");
    const char *path = RP_LIST(STILL, GLIDE, "assets/probe/game.json")[row];
    const char *original = read_text(path);
    play_for(2);
    if (row < 2) {
        write_text(path, read_text("assets/probe/levels/noisy.json"));
    } else {
        write_order("'still', 'noisy', 'glide'");
    }
    ck_assert_int_eq(best_shown(), -1);
    play_for(5);
    ck_assert_int_eq(best_shown(), 5);
    write_text(path, original);
    ck_assert_int_eq(best_shown(), 2);
    play_for(3);
    ck_assert_int_eq(best_shown(), 3);
    ck_assert_int_eq(count_files("user/best", ".replay"), 2);
}

TEST(new_art_and_an_added_prefab_hide_no_best_and_cost_none) {
    play_for(2);
    write_text("assets/probe/sprites.json", "{\"sky\": {}, \"square\": {\"scale\": 2}}");
    write_json("assets/probe/prefabs/extra.json", "{'components': {'transform': {'x': 1}}}");
    ck_assert_int_eq(best_shown(), 2);
    play_for(1);
    ck_assert_int_eq(best_shown(), 2);
    play_for(4);
    ck_assert_int_eq(best_shown(), 4);
    ck_assert_int_eq(remove("assets/probe/prefabs/extra.json"), 0);
    ck_assert_int_eq(best_shown(), 2);
}

// Its golden names the first of these levels, and not the second.
TEST_ROWS(an_entry_of_0_1_goes_by_its_golden_and_outlasts_edited_plays, 2) {
    play_for(2);
    write_json(SCORES,
               text_of("{'reprise-scores': 1, 'scores': [{'game': 'probe', 'level': 'still',"
                       " 'options': '', 'score': 2, 'won': false, 'ticks': 9, 'replay': '%s'}]}",
                       rp_base_name(nth_file("user/best", ".replay", 0))));
    ck_assert_int_eq(best_shown(), 2);
    const char *path = RP_LIST(STILL, GLIDE)[row];
    const char *original = read_text(path);
    write_text(path, read_text("assets/probe/levels/noisy.json"));
    ck_assert_int_eq(best_shown(), row == 0 ? -1 : 2);
    play_for(5);
    write_text(path, original);
    ck_assert_int_eq(best_shown(), 2);
}

TEST(an_entry_of_other_rules_neither_counts_nor_goes) {
    write_json(SCORES, "{'reprise-scores': 1, 'scores': [{'game': 'probe', 'level': 'still', "
                       "'rules': 2, 'score': 9}]}");
    play_for(1);
    ck_assert_int_eq(best_shown(), 1);
    ASSERT_CONTAINS(read_text(SCORES), "\"rules\": 2, \"score\": 9");
}

TEST(a_pause_and_the_end_of_a_game_store_the_score_at_once) {
    play_for(1);
    open_probe("still");
    score(2);
    ask_for_pause();
    ck_assert_int_eq(best_shown(), 2);
    go_back();
    score(1);
    press_key(KEY(Q));
    ck_assert(rp_is_playing(app));
    ck_assert_int_eq(best_shown(), 3);
    set_frame_rate(10);
    run_seconds(3);
    ck_assert(app->session.over && app->session.is_best);
    ck_assert_int_eq(count_files("user/best", ".replay"), 1);
    verify_recording(nth_file("user/best", ".replay", 0));
}

TEST(a_rewind_takes_that_score_back_and_leaves_the_old_best) {
    play_for(1);
    open_probe("still");
    score(3);
    press_key(KEY(Q));
    set_key(KEY(BACKSPACE), true);
    run_frames(2);
    close_app();
    ck_assert_int_eq(best_shown(), 1);
    ck_assert_int_eq(count_files("user/best", ".replay"), 1);
}
